"""Who stands in a creature's way, who watches it go by, and where there is room for it."""

from mypy_extensions import i64

from fracas.core.board import Crowd, Grid, nearest_free
from fracas.core.board.occupied_squares import BLOCKED, EMPTY, TAKEN
from fracas.core.rules.movement.obstacles import walled_off
from fracas.core.state.conditions import PASSES_THROUGH
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, UP, Fighter


class Bystanders(Crowd):
    """The other creatures, as a mover knows them: hidden foes are not in its way until met."""

    def __init__(
        self, fight: Fight, grid: Grid, mover: Fighter, wary: bool = False, everyone: bool = False
    ) -> None:
        self.fight = fight
        self.mover = mover
        self.passing = False  # the goal is only a waypoint, so an ally may stand on it
        self.watchers = watchers(fight, mover) if wary else []
        self._grid = grid
        self._floor = grid.floor
        self._everyone = everyone
        self._sweep: i64 = -1

    def blocks(self, square: i64) -> bool:
        return self._at(square) == BLOCKED

    def taken(self, square: i64) -> bool:
        return not self.passing and self._at(square) != EMPTY

    def _at(self, square: i64) -> i64:
        if self._sweep != self._floor.sweeps:
            self._mark()
        return self._floor.at(square)

    def _mark(self) -> None:
        floor, mover = self._floor, self.mover
        self._sweep = floor.sweep()
        solid = mover.flagged(PASSES_THROUGH) is None
        for other in self.fight.fighters:
            foe = other.side != mover.side
            if (
                other.alive
                and other is not mover
                and (self._everyone or self.fight.knows_of(mover, other))
            ):
                mark = BLOCKED if foe and solid and other.status == UP else TAKEN
                if other.size == 1:
                    floor.mark(other.square, mark)
                else:
                    for square in self._grid.footprint(other.square, other.size):
                        floor.mark(square, mark)
        if self.fight.zones:
            for square in walled_off(self.fight, mover):
                floor.mark(square, BLOCKED)

    def risk(self, a: int, b: int) -> int:
        fight = self.fight
        return sum(
            fight.knows_of(self.mover, watcher)
            and fight.game.provokes(fight, watcher, self.mover, a, b)
            for watcher in self.watchers
        )


def occupant(fight: Fight, grid: Grid, mover: Fighter, square: int) -> Fighter:
    """Whoever is in the way of the mover's standing on a square, hidden or not; else NOBODY."""
    for other in fight.near(square, mover.size, 0):
        if (
            other.alive
            and other is not mover
            and grid.overlap(square, mover.size, other.square, other.size)
        ):
            return other
    return NOBODY


def watchers(fight: Fight, mover: Fighter) -> list[Fighter]:
    """The foes that could make an opportunity attack on it."""
    game = fight.game
    return [
        other
        for other in fight.fighters
        if other.alive and other.side != mover.side and game.threat(fight, other, mover) > 0
    ]


def landing(fight: Fight, fighter: Fighter, square: int) -> int:
    """Where it would end up if it were set down there: beside whoever is in the way."""
    grid = fight.grid
    if grid is None or occupant(fight, grid, fighter, square) is NOBODY:
        return square
    free = room_near(fight, grid, fighter, square)
    return square if free < 0 else free


def room_near(fight: Fight, grid: Grid, fighter: Fighter, square: int) -> int:
    """The nearest square on which it is in nobody's way, hidden or not; -1 if there is none."""
    crowd = Bystanders(fight, grid, fighter, everyone=True)
    return nearest_free(grid, crowd, square, fighter.size)
