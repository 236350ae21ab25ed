"""A copy of the fight without what a seat cannot see, in which to work out ranges and odds."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise

from fracas.core.board import UNIT, Grid, Segment
from fracas.core.state.conditions import TRAIT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import GONE, Fighter
from fracas.core.state.sheet import Sheet
from fracas.table.commands.answers import PossibleAnswer, possible_answers
from fracas.table.history.records import PendingQuestion
from fracas.table.seats import Seat

_UNKNOWN = "?"
_ENDLESS_HP = 9999
_PIECE = UNIT // 4  # a wall is shown or covered in pieces of about this length


def as_known(fight: Fight, seat: Seat) -> Fight:
    """Creatures out of sight are gone, and the ground under the fog is taken for bare floor."""
    if seat.gm:
        return fight
    known = fight.copy()
    known.conditions = {}
    for fighter in known.fighters:
        if not seat.knows(fight, fighter):
            fighter.name, fighter.status, fighter.effects = _UNKNOWN, GONE, []
            fighter.hidden, fighter.square = True, -1
    if fight.grid is not None and fight.fog:
        known.grid = _grid_outside_fog(fight.grid, fight.fog)
    return known


def strip_defences(fighter: Fighter) -> None:
    """Leave only what anyone can see of a creature, so that odds against it tell nothing."""
    sheet = fighter.sheet
    fighter.sheet = Sheet(sheet.name, _ENDLESS_HP, sheet.unarmed, size=sheet.size)
    fighter.hp, fighter.held, fighter.cards, fighter.counters = _ENDLESS_HP, (), (), {}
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


@lru_cache(maxsize=2)
def _grid_outside_fog(grid: Grid, fog: frozenset[int]) -> Grid:
    layout = grid.layout
    ground = "".join("." if square in fog else sign for square, sign in enumerate(layout.ground))
    doors = [n for n in range(len(layout.doors)) if not fog.issuperset(grid.door_squares(n))]
    seen = replace(
        layout,
        ground=ground,
        walls=tuple(part for wall in layout.walls for part in _uncovered(wall, grid, fog)),
        doors=tuple(layout.doors[n] for n in doors),
    )
    return Grid(seen, frozenset(place for place, n in enumerate(doors) if n in grid.opened))


def _uncovered(wall: Segment, grid: Grid, fog: frozenset[int]) -> Iterator[Segment]:
    """The stretches of a wall that lie in, or along, a square that can be seen."""

    def in_sight(piece: tuple[tuple[int, int], tuple[int, int]]) -> bool:
        (x1, y1), (x2, y2) = piece
        x, y = (x1 + x2) // 2, (y1 + y2) // 2
        around = {
            grid.square_at((x + a) // UNIT, (y + b) // UNIT) for a in (-1, 1) for b in (-1, 1)
        }
        return not (around - {-1}) <= fog

    east, south = wall.x2 - wall.x1, wall.y2 - wall.y1
    count = max(1, min(4000, max(abs(east), abs(south)) // _PIECE))
    points = [(wall.x1 + east * n // count, wall.y1 + south * n // count) for n in range(count + 1)]
    for seen, run in groupby(pairwise(points), in_sight):
        pieces = list(run)
        if seen:
            yield Segment(*pieces[0][0], *pieces[-1][1])
