"""The descriptions of a creature's abilities, traits and conditions that a seat may read."""

from fracas.core.descriptions.explanations import explain_condition, explained
from fracas.core.state.conditions import QUIET, TRAIT
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.description_types import Description, NamedDescription
from fracas.locales import Words
from fracas.table.seats import Seat


class AbilityDescription(NamedDescription):
    """An ability, an item or a trait, with how many uses are `left` if they are counted."""

    left: int | None


def _is_listed(effect: Effect) -> bool:
    """Traits are shown apart, and a game's quiet marks not at all."""
    return effect.condition.kind != TRAIT and QUIET not in effect.condition.flags


def listed_effects(fight: Fight, seat: Seat, bearer: Fighter) -> list[Effect]:
    """Less those that are about a creature which the seat does not know of."""
    return [
        effect
        for effect in bearer.effects
        if _is_listed(effect) and (effect.about < 0 or seat.name_of(fight, effect.about))
    ]


def abilities_explained(
    fight: Fight, seat: Seat, name: str, words: Words
) -> list[AbilityDescription]:
    """A creature's abilities, items and traits. Empty unless the seat may see its numbers."""
    fighter = next((each for each in seat.known(fight) if each.name == name), NOBODY)
    if fighter is NOBODY or not seat.sees_numbers(fighter):
        return []
    return [
        {"name": thing, "left": fighter.stock.get(thing), **explanation.said(words)}
        for thing, explanation in explained(fight, fighter).items()
    ]


def effects_explained(
    fight: Fight, seat: Seat, bearer: Fighter, words: Words
) -> dict[str, Description]:
    """By id. What foes put on each other is secret, unless it is one of the game's."""

    def is_open(effect: Effect) -> bool:
        source = fight.fighter(effect.source)
        known = seat.sees_numbers(bearer) or (source is not NOBODY and seat.sees_numbers(source))
        return known or effect.condition.id in fight.game.conditions

    return {
        effect.condition.id: explain_condition(fight, effect.condition).said(words)
        for effect in listed_effects(fight, seat, bearer)
        if is_open(effect)
    }
