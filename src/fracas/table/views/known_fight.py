"""A copy of the fight without what a seat cannot see, in which to work out ranges and odds."""

import re

from fracas.core.state.conditions import TRAIT
from fracas.core.state.effects import Zone
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DOWN, GONE, UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.table.commands.answers import PossibleAnswer, possible_answers
from fracas.table.history.records import PendingQuestion
from fracas.table.seats import Seat, square_in_sight
from fracas.table.views.known_ground import covered_squares, known_grid

_UNKNOWN = "?"
_ENDLESS_HP = 9999


def as_known(fight: Fight, seat: Seat) -> Fight:
    """Creatures out of sight are gone, and ground never seen is taken for bare floor."""
    if seat.gm:
        return fight
    known = fight.copy()
    known.conditions = {}
    for fighter in known.fighters:
        if not seat.knows(fight, fighter):
            fighter.name, fighter.status, fighter.effects = _UNKNOWN, GONE, []
            fighter.hidden, fighter.square = True, -1
    known.fog, known.vision, known.unaware = covered_squares(fight), None, frozenset()
    known.grid = fight.grid and known_grid(fight, fight.grid, known.fog)
    if fight.vision is not None or fight.fog:
        known.zones = tuple(zone for zone in fight.zones if zone_in_sight(fight, zone))
    return known


def zone_in_sight(fight: Fight, zone: Zone) -> bool:
    return not zone.squares or any(square_in_sight(fight, square) for square in zone.squares)


def strip_defences(fighter: Fighter) -> None:
    """Leave only what anyone can see of a creature, so that odds against it tell nothing."""
    sheet = fighter.sheet
    fighter.sheet = Sheet(sheet.name, _ENDLESS_HP, sheet.unarmed, size=sheet.size)
    fighter.hp, fighter.held, fighter.cards, fighter.counters = _ENDLESS_HP, (), (), {}
    if fighter.status == DOWN:  # or a blow would kill it, and seem to take all those HP
        fighter.status = UP
    fighter.effects = [effect for effect in fighter.effects if effect.condition.kind != TRAIT]


def known_answers(fight: Fight, question: PendingQuestion, seat: Seat) -> list[PossibleAnswer]:
    """The answers that are not aimed at a creature out of sight, by its name or its square."""
    secret = [fighter for fighter in fight.fighters if not seat.knows(fight, fighter)]
    if question["form"] != "command" or not secret:
        return possible_answers(fight, question, seat)
    squares = [fight.grid.name(f.square) for f in secret if fight.grid and f.square >= 0]
    revealing = any_of([*squares, *(fighter.name for fighter in secret)])
    return [
        each
        for each in possible_answers(fight, question, seat)
        if not revealing.search(each.answer)
    ]


def any_of(names: list[str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)
