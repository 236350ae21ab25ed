"""A party as its page shows it: the heroes, the game's commands between fights, and the story."""

from contextlib import suppress

from typing_extensions import TypedDict

from fracas.campaign import Party
from fracas.campaign.calibration import calibration_of
from fracas.core.abilities.legal_orders import offers, offers_of
from fracas.core.play.actions import ANY_TIME, BY_GM, Action, Order
from fracas.core.rules.joining import heroes_of
from fracas.core.rules.limited_uses import ROUND, TURN
from fracas.core.schema.reading import Tree
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import ALLY, SELF, Ability
from fracas.errors import StorageError
from fracas.files.bundled_content import bundled_entries
from fracas.files.creatures.building import BELONGINGS, creature_model
from fracas.files.creatures.portraits import portrait_url
from fracas.library.from_encounter import draft_rules
from fracas.locales import Words
from fracas.storage import records
from fracas.table.card_wording import with_suit_symbols
from fracas.table.commands.registry import commands
from fracas.table.lines.writing import line_of
from fracas.table.seats import GM
from fracas.table.view_types import CombatantView
from fracas.table.views.menu import form_of
from fracas.table.views.view import ViewParts
from fracas.table.wording import camp_story
from fracas.web.builder.forms import game_title, label
from fracas.web.table import menu_wording, view_wording
from fracas.web.table.frame_types import (
    CreatureBase,
    Gauge,
    WordedField,
    WordedForm,
    WordedQuestion,
)

_ACTIONS_TOLD = 30
# Of the rulings that every game has, those that mean something with no turns and no map.
_RULINGS = ("heal", "damage", "set", "condition", "clear", "kill")


class Belonging(TypedDict):
    label: str
    amount: int | str  # a count, or cards


class PartyHero(CreatureBase):
    resources: list[Gauge | Belonging]
    abilities: list[str]
    portrait: str  # a data URL, or nothing


class ProposingField(WordedField):
    proposed: list[str]  # any other text will do too


class HeroCommand(WordedForm):
    actors: dict[str, list[WordedField]]  # the fields for each hero who can give it


class UseCommand(TypedDict):
    """Whole `lines` to pick from, in place of fields."""

    action: str
    verb: str
    fields: list[WordedField]
    lines: list[str]


class PartyView(TypedDict):
    id: str
    name: str
    system: str
    edition: str
    game: str
    state_keys: tuple[str, ...]
    rules: Tree  # as a draft has them
    heroes: list[PartyHero]
    commands: list[WordedForm | HeroCommand | UseCommand]
    question: WordedQuestion | None
    story: list[list[str]]  # the latest action first
    mistakes: str  # its players', in words, if they have been estimated
    can_undo: bool
    can_redo: bool


def party_view(party: Party, language: str) -> PartyView:
    camp = party.live.fight
    words = Words(language, camp.game.catalogues)
    state = party.live.view(GM, _ACTIONS_TOLD, ViewParts(scene=True, language=words.language))
    return {
        "id": party.path.stem if party.path else "",
        "name": party.name,
        "system": camp.game.id,
        "edition": camp.game.edition,
        "game": game_title(camp.game, language),
        "state_keys": creature_model(camp.game).state_keys,
        "rules": draft_rules(camp),
        "heroes": [_hero(hero, state["combatants"][hero.name], words) for hero in heroes_of(camp)],
        "commands": _commands(camp, words),
        "question": view_wording.question(state["question"], words) if state["question"] else None,
        "story": camp_story(state["log"], words),
        "mistakes": calibration.say(language) if (calibration := calibration_of(party)) else "",
        "can_undo": state["can_undo"],
        "can_redo": state["can_redo"],
    }


def _hero(hero: Fighter, seen: CombatantView, words: Words) -> PartyHero:
    belongings: list[Belonging] = [
        {"label": label(words, key, "counter"), "amount": hero.count(key)}
        for key in BELONGINGS
        if hero.count(key)
    ]
    shown = view_wording.creature(hero.name, None, seen, words)
    own = [each for each in shown["resources"] if each["id"] not in BELONGINGS]
    every = hero.sheet.abilities + hero.sheet.triggered  # each mode is one, under the same name
    lasting = {each.name for each in every if each.per not in (TURN, ROUND)}
    uses = {name: f"\N{NO-BREAK SPACE}×{hero.stock[name]}" for name in lasting & hero.stock.keys()}
    abilities = list(dict.fromkeys(a.name + uses.get(a.name, "") for a in every if not a.item))
    items = {a.name: hero.stock.get(a.name, 0) for a in every if a.item}
    cards: list[Belonging] = [
        {
            "label": label(words, place, "card_place"),
            "amount": with_suit_symbols(" ".join(names), words),
        }
        for place, names in seen["set_aside"].items()
    ]
    resources: list[Gauge | Belonging] = [*own, *cards, *belongings]
    return {
        **shown,
        "resources": resources,
        "abilities": abilities,
        "stock": list(items.items()),
        "portrait": portrait_url(hero.sheet),
    }


def _commands(camp: Fight, words: Words) -> list[WordedForm | HeroCommand | UseCommand]:
    """Rests come first. Rulings, and what no hero can do now, are set `aside` in a list."""
    every, living = commands(camp.game), [hero for hero in heroes_of(camp) if hero.alive]
    forms: list[WordedForm | HeroCommand] = []
    listed = [action for action in camp.game.actions.values() if action.in_camp]
    for action in sorted(listed, key=lambda action: action.id != "rest"):
        if action.timing == BY_GM:
            forms.append(_command(camp, action, NOBODY, words))
        elif action.timing == ANY_TIME and living:
            able = _concerned(camp, action, living)
            by_hero = {hero.name: _command(camp, action, hero, words)["fields"] for hero in able}
            possible = any(o.refusal is None for h in living for o in offers_of(camp, h, action))
            form = _command(camp, action, able[0], words)
            forms.append(HeroCommand({**form, "actors": by_hero, "aside": not possible}))
    rulings: list[WordedForm] = [
        {**_command(camp, every[id], NOBODY, words), "aside": True} for id in _RULINGS
    ]
    return [
        *forms[:1],
        _award(camp, words),
        *forms[1:],
        *_helpful_uses(camp, living, words),
        *rulings,
    ]


def _concerned(camp: Fight, action: Action, living: list[Fighter]) -> list[Fighter]:
    return [h for h in living if action.applies is None or action.applies(camp, h)] or living


def _fitting(camp: Fight, action: Action, actor: Fighter) -> list[Ability]:
    """Less those that the action can never take, such as for buying what has no price."""

    def fits(ability: Ability) -> bool:
        order = Order(action, actor)
        order.ability = ability
        refusal = action.check(camp, order) if action.check else None
        return refusal is None or not refusal.firm

    return list(filter(fits, actor.sheet.abilities)) or list(actor.sheet.abilities)


def _command(camp: Fight, action: Action, actor: Fighter, words: Words) -> WordedForm:
    data = form_of(camp, action, actor, action.params)
    for param in data["params"]:
        if param["kind"] == "ability":
            items_first = sorted(_fitting(camp, action, actor), key=lambda each: not each.item)
            param["options"] = [(name, "") for name in dict.fromkeys(a.name for a in items_first)]
    form = menu_wording.form(data, words)
    for field in form["fields"]:
        if field["kind"] == "targets" and field["marker"]:
            field["label"] = label(words, field["marker"], "marker")
    return form


def _award(camp: Fight, words: Words) -> WordedForm:
    form = _command(camp, commands(camp.game)["award"], NOBODY, words)
    items = [entry["name"] for entry in bundled_entries(camp.game, "items", words.language)]
    with suppress(StorageError), records.reading() as library:  # the home page says why
        items += [each.name for each in library.search(kind=records.ITEM, system=camp.game.id)]
    counters = (*BELONGINGS, *camp.game.awards)
    proposed = [*(label(words, key, "counter") for key in counters), *dict.fromkeys(items)]
    form["fields"][-1] = ProposingField({**form["fields"][-1], "proposed": proposed})
    return {**form, "help": words("campaign.camp.award_help")}


def _helpful_uses(camp: Fight, living: list[Fighter], words: Words) -> list[UseCommand]:
    """The abilities and items that the heroes can use on their own side, as whole lines."""
    lines = [
        line_of(camp, offer.order, words)
        for hero in living
        for offer in offers(camp, hero)
        if offer.refusal is None and not offer.blanks and offer.order.action.id == "use"
        if offer.order.ability is not None and offer.order.ability.target in (ALLY, SELF)
    ]
    verb = words("campaign.camp.use")
    return [{"action": "use", "verb": verb, "fields": [], "lines": lines}] if lines else []
