"""A game's schema and catalogues as forms, which `static/form.js` draws."""

import re
from functools import cache
from typing import Any

from fracas.core.play.game import Game, HouseRule
from fracas.core.play.questions import ASK, EVERY_REACTION
from fracas.core.rulebook import bookkeeping
from fracas.core.schema.ability import AbilityEntry
from fracas.core.schema.clauses import FactEntry, PlaceEntry, TriggerEntry, WhoEntry
from fracas.core.schema.conditions import AuraEntry, ConditionEntry
from fracas.core.schema.creature import PLACEMENT, BorneEntry, CreatureEntry
from fracas.core.schema.entry import Entry
from fracas.core.schema.modifiers import ModifierEntry
from fracas.core.schema.steps import BLOCKS, StepEntry
from fracas.core.schema.weapon import WeaponEntry
from fracas.core.state.event_kinds import BY_NAME
from fracas.core.state.fighter import FOES, HEROES
from fracas.core.state.sheet import Sheet
from fracas.files.bundled_content import bundled_entries
from fracas.files.content.sources import reader_of
from fracas.files.creatures.building import BELONGINGS, creature_model, usual_reading
from fracas.files.creatures.key_types import KeyType, key_types, kinds_of, row_model
from fracas.locales import Vocabulary, Words
from fracas.table.history.own_dice import REAL_DICE
from fracas.web.builder.form_types import (
    Control,
    FormField,
    GameForms,
    Kind,
    LabelledControl,
    Options,
    Starter,
)
from fracas.web.builder.shown_keys import HEADINGS, SHOWN_INNER_KEYS, goes_with, heading, shown_keys
from fracas.web.table.phrases import capitalised

# A block's section under `form_label` and `form_help` in the catalogues.
_EXPLAINED_AS: dict[type[Entry], str] = {
    CreatureEntry: "creature",
    WeaponEntry: "weapon",
    AbilityEntry: "ability",
    StepEntry: "step",
    BLOCKS["inflicts"]: "inflicted",
    BorneEntry: "inflicted",
    ConditionEntry: "condition",
    AuraEntry: "aura",
    ModifierEntry: "modifier",
    TriggerEntry: "trigger",
    PlaceEntry: "place",
    WhoEntry: "who",
    FactEntry: "fact",
    **{BLOCKS[key]: key for key in ("terrain", "marker", "summon", "gives")},
}
_EVENT_TAGS = ("event_tag", "situation", "damage_type")
# Words to propose for the common keys that also take a user's own.
_PROPOSED = {
    "clears": ("condition",),
    "condition": ("condition",),
    "has": ("condition",),
    "resistances": ("damage_type",),
    "vulnerabilities": ("damage_type",),
    "event": _EVENT_TAGS,
    "tag": ("tag",),
    "immunities": ("damage_type", "condition"),
    "tags": ("tag",),
    "double_against": ("tag",),
    "place": ("place",),
    "scar": ("place",),
    "prefers": ("preference",),
    "expertise": ("skill",),
}
_NOT_BY_TIER = ("name", "base", "level", "tiers")
_NOT_BY_MODE = ("modes", "tiers", "level")
_NOT_SUMMONED = (*PLACEMENT, "side", "dies_at_zero", *BELONGINGS)
_NOT_REACTIONS = (EVERY_REACTION, REAL_DICE)
_PROSE = ("notes", "text", "gm")
_ELISION = re.compile(r"\b([dl]) (?=[aeéèêiouh])")  # points_d_action
_ABBREVIATED = 2  # letters: HP, AC


def game_title(game: Game, language: str) -> str:
    return Words(language, game.catalogues).term(game.id, "game")


def label(words: Words, term: str, group: str) -> str:
    """A term as a heading: `phys_def` is shown by the first of its spellings that reads well."""
    if group == "key" and f"builder.key.{term}" in words.entries:
        return words(f"builder.key.{term}")
    known = words.entries.get(f"terms.{group}.{term}", words.term(term))
    spellings = [known] if isinstance(known, str) else known
    name = str(next((each for each in spellings if "_" not in each), spellings[0]))
    if group == "key" and len(name) <= _ABBREVIATED:
        return name.upper()
    name = _ELISION.sub(r"\1’", name.replace("_", " ")) if "_" in name else name
    return re.sub(r"\b(hp|pv)\b|^.", lambda found: found[0].upper(), name)


def _typed_as(key: str, kinds: set[Any]) -> Kind:
    if kinds == {Any}:
        return "yaml"
    if key == "picture":
        return "picture"
    return "prose" if key in _PROSE else "number" if kinds == {int} else "text"


@cache
def forms_of(game: Game, language: str) -> GameForms:
    writer = _FormWriter(game, language)
    return {
        "system": game.id,
        "edition": game.edition,
        "square_metres": game.square_metres,
        "facing": game.has_facing,
        "content": reader_of(game) is not None,
        "creature": writer.model(creature_model(game)),
        "condition": writer.model(ConditionEntry),
        "models": writer.models,
        "headings": HEADINGS,
        "house_rules": [writer.house_rule(*each) for each in game.house_rules().items()],
        "starters": writer.starters(),
    }


class _FormWriter:
    def __init__(self, game: Game, language: str) -> None:
        self.models: dict[str, list[FormField]] = {}
        self._game = game
        self._words = Words(language, game.catalogues)
        self._vocabulary = Vocabulary(game.catalogues)

    def model(self, model: type[Entry]) -> str:
        name = f"{model.__module__}.{model.__name__}"
        if name not in self.models:
            self.models[name] = []  # a zone's steps hold steps
            usual = shown_keys(model, [key for key in model.model_fields if self._help(model, key)])
            known = key_types(model, self._game)
            self.models[name] = [
                self._field(model, key, known[key], key in usual)
                for key in dict.fromkeys([*usual, *model.model_fields])
                if key not in ("imported", "picked") and (key != "base" or not model.shelves)
            ]
        return name

    def _field(self, model: type[Entry], key: str, shape: KeyType, usual: bool) -> FormField:
        return {
            "key": key,
            "label": self._said("form_label", model, key) or label(self._words, key, "key"),
            "help": self._help(model, key),
            "needed": model.model_fields[key].is_required(),
            "heading": heading(model, key),
            "goes_with": goes_with(model, key),
            **(self._nested_control(model, key) or self._control(model, key, shape)),
            "usual": usual,
        }

    def _control(self, model: type[Entry], key: str, shape: KeyType) -> Control:
        info = model.model_fields[key]
        kinds = kinds_of(info.annotation)
        if shape.scores:
            terms = self._terms((shape.scores.group,))
            return {"kind": "scores", "options": terms, "invented": shape.scores.invented}
        if shape.costs:
            payable = self._terms(("condition",)) + self._counters(self._game.resources)
            summons = ("summons", label(self._words, "summons", "who"))
            return {"kind": "costs", "options": [summons, *payable], "open": True}
        if shape.entry:
            return self._holding(key, shape, shape.entry)
        if kinds == {bool}:
            return {
                "kind": "flag" if info.default is False else "choice",
                "options": self._yes_no(),
            }
        options = self._terms(shape.groups or _PROPOSED.get(key, ()))
        if shape.groups == ("trigger",):
            options = self._events(dict(options))
        if issubclass(model, TriggerEntry) and key == "tags":
            options = self._terms(_EVENT_TAGS)
        if issubclass(model, BLOCKS["gives"]) and key == "resource":
            options = self._counters(self._game.budget)
        if key == "name" and model.named_from:
            options = [(name, name) for name in self._bundled_names(model.named_from)]
        if key == "side":
            options = [(side, label(self._words, side, "side")) for side in (HEROES, FOES)]
        return {
            "options": options,
            "open": not shape.groups,
            "hint": self._hint(key, info.default),
            "kind": "words" if shape.listed else "choice" if options else _typed_as(key, kinds),
        }

    def _holding(self, key: str, shape: KeyType, entry: type[Entry]) -> Control:
        control: Control = {
            "kind": "blocks" if shape.listed else "block",
            "model": self.model(entry),
            "ready": self._bundled_names(key) if key in entry.shelves else [],
        }
        if shape.inner and key == "modes":
            control["without"] = _NOT_BY_MODE
        elif shape.inner:
            control["nameless"] = True
        if key in SHOWN_INNER_KEYS and (shape.inner or not shape.listed):
            control["in_sight"] = SHOWN_INNER_KEYS[key]
        return control

    def _events(self, names: dict[str, str]) -> list[tuple[str, str]]:
        """In the order in which they come, and in full: `Dropped` and `Drops` would be alike."""
        who, near = self._words("explain.party.it"), self._words("builder.form.near")
        return [
            (id, capitalised(self._words(f"explain.when.{id}", who=who, within=near)))
            for id in BY_NAME
            if id in names
        ]

    def _counters(self, ids: tuple[str, ...]) -> list[tuple[str, str]]:
        return [(id, label(self._words, id, "counter")) for id in ids]

    def _nested_control(self, model: type[Entry], key: str) -> Control | None:
        """For `static/nested.js`."""
        if issubclass(model, AbilityEntry) and key == "tiers":
            return {"kind": "tiers", "model": self.model(model), "without": _NOT_BY_TIER}
        if issubclass(model, BLOCKS["summon"]) and key == "creature":
            names = [(name, name) for name in self._bundled_names("creatures")]
            return {"kind": "summoned", "options": names, "without": _NOT_SUMMONED}
        if issubclass(model, CreatureEntry) and key == "react":
            reactions = self._terms(("reaction",))
            return {
                "kind": "answers",
                "options": self._terms(("standing",)),
                "reactions": [each for each in reactions if each[0] not in _NOT_REACTIONS],
                "hint": label(self._words, ASK, "standing"),
            }
        return None

    def _help(self, model: type[Entry], key: str) -> str:
        return self._said("form_help", model, key)

    def _said(self, section: str, model: type[Entry], key: str) -> str:
        ids = (f"{section}.{_EXPLAINED_AS.get(each)}.{key}" for each in model.__mro__)
        return next((self._words(id) for id in ids if id in self._words.entries), "")

    def _hint(self, key: str, default: object) -> str:
        if f"builder.hint.{key}" in self._words.entries:
            return self._words(f"builder.hint.{key}")
        return self._words.term(str(default)) if isinstance(default, int | str) else ""

    def _yes_no(self) -> Options:
        answers = ((True, "yes"), (False, "no"))
        return [(value, label(self._words, id, "answer")) for value, id in answers]

    def _terms(self, groups: tuple[str, ...]) -> list[tuple[str, str]]:
        listed = self._game.conditions.keys() - bookkeeping(self._game)
        terms = {
            term: label(self._words, term, group)
            for group in groups
            for term in self._vocabulary.ids(group)
            if group != "condition" or term in listed
        }
        return list(terms.items())

    def _bundled_names(self, kind: str) -> list[str]:
        return [entry["name"] for entry in bundled_entries(self._game, kind, self._words.language)]

    def starters(self) -> list[Starter]:
        reading = usual_reading(self._game, self._words.language)
        model = creature_model(self._game)
        entries = [
            model.model_validate({"base": name}, context=reading)
            for name in self._bundled_names("creatures")
        ]
        return [
            {
                "name": entry.name,
                "side": entry.side,
                "size": entry.size,
                "hp": sheet.hp,
                "means": list(dict.fromkeys(self._means(sheet))),
                "notes": entry.notes,
            }
            for entry in entries
            for sheet in [entry.build(reading)]
        ]

    def _means(self, sheet: Sheet) -> list[str]:
        weapons = [capitalised(self._words.term(each.name, "weapon")) for each in sheet.weapons]
        return weapons + [each.name for each in sheet.abilities if not each.item]

    def house_rule(self, name: str, rule: HouseRule) -> LabelledControl:
        named = label(self._words, name, "option")
        return {"key": name, "label": named, "usual": True, **self._setting(name, rule)}

    def _setting(self, name: str, rule: HouseRule) -> Control:
        words = self._words
        if rule.table and (row := row_model(self._game, name)):
            advice = words("builder.form.own_table")
            return {"help": advice, "kind": "blocks", "model": self.model(row), "ready": []}
        if rule.table:
            return {"kind": "yaml", "hint": words("builder.hint.table")}
        if isinstance(rule.default, bool):
            usual = label(words, "yes" if rule.default else "no", "answer")
            return {"kind": "choice", "hint": usual, "options": self._yes_no()}
        if rule.choices:
            choices = [(str(each), label(words, str(each), "setting")) for each in rule.choices]
            usual = label(words, str(rule.default), "setting")
            return {"kind": "choice", "options": choices, "hint": usual}
        if isinstance(rule.default, float):
            return {"kind": "text", "hint": f"{words.decimal(rule.default)} m"}
        boundless = rule.unlimited and not rule.default
        usual = words.term("unlimited", "setting") if boundless else str(rule.default)
        return {"kind": "text", "hint": usual}
