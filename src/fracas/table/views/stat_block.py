"""What a seat may read on a creature's sheet: its numbers, its abilities, its conditions' ends."""

from typing_extensions import TypedDict

from fracas.core.descriptions.explanations import explained
from fracas.core.descriptions.game_wording import explainer_of
from fracas.core.descriptions.steps import costs
from fracas.core.play.context import Context
from fracas.core.state.effects import ROUND, Effect, Moment
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import Ability
from fracas.locales import Words
from fracas.table.seats import Seat
from fracas.table.views.descriptions import AbilityDescription, listed_effects

# Kinds of ability, besides the costs
TRIGGERED, ITEMS, TRAITS = "triggered", "items", "traits"


class SheetAbility(AbilityDescription):
    """`kind` is its cost, `triggered`, `items` or `traits`. Its modes may differ in price or DC."""

    kind: str
    prices: list[str]
    difficulties: list[int]


class Ending(TypedDict):
    """At the `start` or `end` of a turn of `whose`, or with a `round`: so many after this one."""

    at: str
    whose: str | None
    count: int


class ConditionOrigin(TypedDict):
    id: str
    source: str | None
    ends: Ending | None
    sustained: bool
    difficulty: int


class StatBlock(TypedDict):
    """All but the `conditions` are empty unless the seat may see the creature's numbers."""

    numbers: dict[str, int]
    stats: dict[str, int]
    abilities: list[SheetAbility]
    conditions: list[ConditionOrigin]


def stat_block(fight: Fight, seat: Seat, name: str, words: Words) -> StatBlock:
    fighter = next((each for each in seat.known(fight) if each.name == name), NOBODY)
    conditions = [
        _origin(fight, seat, fighter, effect) for effect in listed_effects(fight, seat, fighter)
    ]
    if fighter is NOBODY or not seat.sees_numbers(fighter):
        return {"numbers": {}, "stats": {}, "abilities": [], "conditions": conditions}
    twin = fight.copy()
    return {
        "numbers": fight.game.key_numbers(Context(twin), twin.fighters[fighter.id]),
        "stats": fighter.sheet.stats,
        "abilities": _abilities(fight, fighter, words),
        "conditions": conditions,
    }


def _abilities(fight: Fight, fighter: Fighter, words: Words) -> list[SheetAbility]:
    sheet, explainer = fighter.sheet, explainer_of(fight)
    found: list[SheetAbility] = []
    for name, explanation in explained(fight, fighter).items():
        modes = [each for each in sheet.abilities + sheet.triggered if each.name == name]
        paid = [(*explainer.price(fighter, each), *costs(each.consumes)) for each in modes]
        prices = [words.say(price) for each in paid for price in each]
        difficulties = {explainer.difficulty(fighter, each) for each in modes if each.save}
        found.append(
            {
                "name": name,
                "left": fighter.stock.get(name),
                "kind": _kind(fight, modes[0]) if modes else TRAITS,
                "prices": list(dict.fromkeys(prices)),
                "difficulties": sorted(difficulties - {0}),
                **explanation.said(words),
            }
        )
    return found


def _kind(fight: Fight, ability: Ability) -> str:
    if ability.item:
        return ITEMS
    if explainer_of(fight).is_passive(ability):
        return TRAITS
    return TRIGGERED if ability.trigger and ability.cost in fight.game.free_costs else ability.cost


def _origin(fight: Fight, seat: Seat, bearer: Fighter, effect: Effect) -> ConditionOrigin:
    """How long foes' effects on each other last is secret, as is any foe's DC."""
    source = fight.fighter(effect.source)
    knows_source = source is not NOBODY and seat.sees_numbers(source)
    timed = knows_source or seat.sees_numbers(bearer)
    endings = [_ending(fight, seat, moment) for moment in effect.ends if timed]
    return {
        "id": effect.condition.id,
        "source": None if source is bearer else seat.name_of(fight, effect.source),
        "ends": max(endings, key=lambda ending: ending["count"], default=None),
        "sustained": timed and effect.sustained,
        "difficulty": effect.difficulty if knows_source or seat.gm else 0,
    }


def _ending(fight: Fight, seat: Seat, moment: Moment) -> Ending:
    """A clock is odd while its creature's turn is under way."""
    who, reading = moment
    if who == ROUND:
        return {"at": "round", "whose": None, "count": reading - fight.round}
    clock = fight.fighter(who).clock
    return {
        "at": "start" if reading % 2 else "end",
        "whose": seat.name_of(fight, who),
        "count": (reading + 1) // 2 - (clock + 1) // 2 if reading > clock else -1,
    }
