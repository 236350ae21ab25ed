"""A JSON Schema of encounter files, for editors' completion. `fracas check` has the last word."""

from collections.abc import Iterable
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from fracas.core.codec import Json
from fracas.core.play.game import Game, HouseRule
from fracas.core.schema.conditions import ConditionEntry
from fracas.core.schema.entry import Entry
from fracas.files.bundled_content import bundled_by_name
from fracas.files.creatures.building import creature_model
from fracas.files.creatures.key_types import KeyType, key_types
from fracas.files.creatures.party_places import PartyPlaceEntry
from fracas.files.encounters.maps import PictureEntry
from fracas.files.encounters.top_level_keys import KEYS
from fracas.locales import LANGUAGES, Vocabulary, Words

_SCALAR: Json = {"type": ["string", "number", "boolean", "null"]}

# Other schemas may refer to these definitions, so they keep the names that they were released with.
_RELEASED_NAMES = {
    "AubaineAbility": "Skill",
    "AubaineArmour": "Armour",
    "CardenveilAbility": "Power",
    "CardenveilArmour": "Armour",
    "CardenveilWeapon": "Arm",
    "PlaiesArmour": "Armour",
}


def json_schema(games: Iterable[Game]) -> Json:
    """With several games, the file's `system` says whose keys are offered."""
    definitions: Json = {}
    encounters = {game: _SchemaWriter(game, definitions).encounter() for game in games}
    system_keys = [Words(language).term("system", "key") for language in LANGUAGES]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Fracas",
        "type": "object",
        "properties": {key: {"examples": [game.id for game in encounters]} for key in system_keys},
        "allOf": [
            {
                "if": {
                    "anyOf": [
                        {"properties": {key: {"const": game.id}}, "required": [key]}
                        for key in system_keys
                    ]
                },
                "then": encounter,
            }
            for game, encounter in encounters.items()
        ],
        "definitions": definitions,
    }


class _SchemaWriter:
    """Keys are read in any case and accent, which no schema can say: others are not forbidden."""

    def __init__(self, game: Game, definitions: Json) -> None:
        self._game = game
        self._editions = list(game.editions.values()) or [game]  # the keys of all are offered
        self._definitions = definitions
        self._translators = [Words(language, game.catalogues) for language in LANGUAGES]
        self._vocabulary = Vocabulary(game.catalogues)

    def encounter(self) -> Json:
        files = [words.term("file", "key") for words in self._translators]
        brought = self._block({"file": {"type": "string"}}, "key") | {
            "anyOf": [{"required": [key]} for key in files]
        }
        creature = {"anyOf": [self._entry(creature_model(self._game)), brought]}
        options = {
            name: _option(option)
            for game in (*self._editions, self._game)
            for name, option in game.house_rules().items()
        }
        rows = _one_or_more({"type": "string"})
        keys = dict.fromkeys(KEYS, _SCALAR) | {
            "house_rules": self._block(options, "option"),
            "map": {"anyOf": [rows, self._entry(PictureEntry)]},
            "fog": _one_or_more(rows),
            "pace": _SCALAR | _examples([*self._vocabulary.names("pace")]),
            "party_at": _one_or_more(self._entry(PartyPlaceEntry)),
            "conditions": {"type": "array", "items": self._entry(ConditionEntry)},
            "creatures": rows,
            "combatants": {"type": "array", "items": creature},
        }
        if self._game.edition:
            names = [*self._game.editions, *self._vocabulary.names("edition")]
            keys["edition"] = _SCALAR | {"default": self._game.edition} | _examples(names)
        else:
            del keys["edition"]
        return self._block(keys, "key")

    def _block(self, keys: Json, group: str) -> Json:
        properties = {
            spelling: schema
            for key, schema in keys.items()
            for spelling in (key, *(words.term(key, group) for words in self._translators))
        }
        return {"type": ["object", "null"], "properties": properties}

    def _entry(self, model: type[Entry]) -> Json:
        name = f"{self._game.id}.{_RELEASED_NAMES.get(model.__name__, model.__name__)}"
        if name not in self._definitions:
            self._definitions[name] = {}  # a zone's steps hold steps
            known = key_types(model, self._game)
            keys = {key: self._value(model, key, key_type) for key, key_type in known.items()}
            short = _SCALAR | self._ready_made(model)
            if model.short_lists:
                short = keys[model.short_key]
            block = self._block(keys | ({"base": short} if model.shelves else {}), "key")
            self._definitions[name] = {"anyOf": [block, short]} if model.short_key else block
        return {"$ref": f"#/definitions/{name}"}

    def _ready_made(self, model: type[Entry]) -> Json:
        bundled = [
            each
            for kind in filter(None, (*model.shelves, model.named_from))
            for game in self._editions
            for each in bundled_by_name(game, "en", kind).values()
        ]
        return _examples(name for each in bundled for name in each.names)

    def _value(self, model: type[Entry], key: str, key_type: KeyType) -> Json:
        if key_type.scores:
            terms = self._vocabulary.ids(key_type.scores.group)
            return self._block(dict.fromkeys(terms, _SCALAR), key_type.scores.group)
        if key_type.costs:
            amounts = {"type": "object", "additionalProperties": _SCALAR}
            return {"anyOf": [amounts, _one_or_more(_SCALAR)]}
        if key_type.entry:
            return (
                _one_or_more(self._entry(key_type.entry))
                if key_type.listed
                else self._entry(key_type.entry)
            )
        names = _examples(name for g in key_type.groups for name in self._vocabulary.names(g))
        if key_type.listed:
            return _one_or_more(_SCALAR | names)
        kinds = _kinds(model.model_fields[key].annotation)
        if bool in kinds:
            return _SCALAR | {"examples": [True, False]}
        return _SCALAR | names if kinds <= {int, float, str, type(None)} else {}


def _kinds(annotation: Any) -> set[Any]:
    origin, inside = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _kinds(inside[0])
    if origin in (Union, UnionType):
        return {kind for each in inside for kind in _kinds(each)}
    return {origin or annotation}


def _examples(names: Iterable[str]) -> Json:
    listed = list(dict.fromkeys(names))
    return {"examples": listed} if listed else {}


def _one_or_more(item: Json) -> Json:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _option(option: HouseRule) -> Json:
    if option.table:
        return {"type": "array"}
    usual = [True, False] if isinstance(option.default, bool) else list(option.choices)
    return _SCALAR | {"default": option.default} | ({"examples": usual} if usual else {})
