"""The whole state of a fight: ids and values, and nothing else."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from fracas.core.board import Grid, squares_between, squares_in
from fracas.core.state.conditions import INVISIBLE, REFERENCE, SUMMONED, Condition
from fracas.core.state.effects import ROUND, Moment, Zone
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.vision import Vision

if TYPE_CHECKING:
    from fracas.core.play.game import Game

DRAW: Final = "draw"
CAMP: Final = "camp"  # the phase of a party between fights
FULL: Final = "full"  # the paces of a table: every legal reaction is asked about, or few are
QUICK: Final = "quick"
PACES: Final = (FULL, QUICK)
_A_CROWD: Final = 12  # creatures: among fewer, sifting out the far ones costs more than it saves
Setting = bool | int | float | str


class Fight:
    def __init__(
        self,
        game: Game,
        name: str,
        options: dict[str, Setting],
        conditions: dict[str, Condition],
        square_metres: float,
        grid: Grid | None,
    ) -> None:
        self.game = game
        self.name = name
        self.options = options  # every house rule, defaults included
        self.conditions = conditions  # those that the encounter declares
        self.square_metres = square_metres
        self.grid = grid  # None in a fight with no positions
        self.fighters: list[Fighter] = []
        self.order: list[int] = []
        self.waiting: list[int] = []  # whose turn is still to come this round
        self.actors: list[int] = []  # whose turn is open
        self.active = -1
        self.round = 0
        self.phase = ""
        self.pace = FULL
        self.counters: dict[str, int] = {}
        self.piles: dict[str, list[int]] = {}
        self.zones: tuple[Zone, ...] = ()
        self.fog: frozenset[int] = frozenset()  # squares that the GM has covered
        self.vision: Vision | None = None  # None if the players see all that is not covered
        self.unaware: frozenset[int] = frozenset()  # who has noticed nobody, and takes no turn
        self.withheld = False  # the GM has yet to put it on the players' screens
        self.campaign: dict[str, Any] = {}  # ties to a party, which no rule reads
        # No part of the state: by clock, whose effects wait on it. None until that is looked up.
        self.timed: dict[int, list[int]] | None = None

    def __repr__(self) -> str:
        now = f"round {self.round}, {len(self.fighters)} creatures"
        return f"<Fight {self.name!r}: {self.game.id}, {now}>"

    def copy(self) -> Fight:
        twin = Fight(
            self.game, self.name, self.options, self.conditions, self.square_metres, self.grid
        )
        twin.fighters = [fighter.copy() for fighter in self.fighters]
        twin.order = self.order.copy()
        twin.waiting = self.waiting.copy()
        twin.actors = self.actors.copy()
        twin.active = self.active
        twin.round = self.round
        twin.phase = self.phase
        twin.pace = self.pace
        twin.counters = self.counters.copy()
        twin.piles = {name: pile.copy() for name, pile in self.piles.items()}
        twin.zones = self.zones
        twin.fog = self.fog
        twin.vision = self.vision
        twin.unaware = self.unaware
        twin.withheld = self.withheld
        twin.campaign = self.campaign
        return twin

    def fighter(self, id: int) -> Fighter:
        return self.fighters[id] if id >= 0 else NOBODY

    def in_full(self, condition: Condition) -> Condition:
        """Conditions know each other by name alone, so that two can give each other."""
        if condition.rule != REFERENCE:
            return condition
        return self.conditions.get(condition.id) or self.game.conditions.get(
            condition.id, condition
        )

    def living(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.alive]

    def foes(self, of: Fighter) -> list[Fighter]:
        return [other for other in self.fighters if other.alive and other.side != of.side]

    def allies(self, of: Fighter) -> list[Fighter]:
        return [o for o in self.fighters if o.alive and o.side == of.side and o is not of]

    def winner(self) -> str | None:
        return self.winner_among(self.fighters)

    def winner_among(self, fighters: list[Fighter]) -> str | None:
        """A wave to come keeps its side in the fight. What the side has summoned does not."""
        last: Fighter | None = None
        for fighter in fighters:
            if (not self.game.beaten(fighter) and not fighter.has(SUMMONED)) or fighter.wave:
                if last is not None and fighter.side != last.side:
                    return None
                last = fighter
        if last is None:
            return DRAW
        return last.side if any(other.side != last.side for other in fighters) else None

    def passed(self, moment: Moment) -> bool:
        who, reading = moment
        return self.round > reading if who == ROUND else self.fighters[who].clock >= reading

    def round_end(self, later: int = 0) -> Moment:
        return (ROUND, self.round + later)

    # Who perceives whom

    def perceives(self, observer: Fighter, other: Fighter) -> bool:
        """Can it pick the other out? Whether a wall stands in the way of a blow is for `sees`."""
        return self.knows_of(observer, other) and not self._eludes(other, observer)

    def knows_of(self, observer: Fighter, other: Fighter) -> bool:
        """The half of `perceives` that no rule of a game changes: a foe that hides still exists."""
        if other.side == observer.side:
            return True
        if self.vision is not None and observer.hero:
            return self.in_view(other)
        return not other.hidden

    def _eludes(self, other: Fighter, observer: Fighter) -> bool:
        if other.side == observer.side or not other.effects:
            return False
        hiding = self.game.hiding
        hides = hiding is not None and other.has(hiding, observer.id)
        return hides or other.flagged(INVISIBLE) is not None

    def in_view(self, other: Fighter) -> bool:
        """Is it where the players can look, and not hidden by the GM?"""
        vision, grid = self.vision, self.grid
        if other.hidden or other.square in self.fog:
            return False
        return (
            vision is None or grid is None or grid.touches(other.square, other.size, vision.sight)
        )

    def perceived_by_heroes(self, other: Fighter) -> bool:
        if not self.in_view(other):
            return False
        hiding = self.game.hiding
        if other.flagged(INVISIBLE) is None and (hiding is None or not other.has(hiding)):
            return True
        return any(hero.hero and self.perceives(hero, other) for hero in self.living())

    # House rules, each read as its type

    def flag(self, option: str) -> bool:
        return self.options[option] is True

    def number(self, option: str) -> int:
        value = self.options[option]
        return value if isinstance(value, int) else int(value)

    def length(self, option: str) -> float:
        return float(self.options[option])

    def word(self, option: str) -> str:
        return str(self.options[option])

    def rows(self, option: str) -> list[Any]:
        """A house rule that is a table; empty if the encounter gives none."""
        text = self.word(option)
        rows: list[Any] = json.loads(text) if text else []
        return rows

    # Distances

    def squares(self, metres: float) -> int:
        """The whole squares that fit in a distance. Contact is always one."""
        return max(1, squares_in(metres, self.square_metres))

    def distance(self, one: Fighter, other: Fighter) -> int:
        """In squares. With no positions, everyone is at contact."""
        grid = self.grid
        if grid is None:
            return 1
        return grid.distance(one.square, one.size, other.square, other.size)

    def near(self, square: i64, size: i64, squares: i64) -> list[Fighter]:
        """All who are within so many squares of a place, and maybe others: the caller measures."""
        grid = self.grid
        if grid is None or len(self.fighters) < _A_CROWD:
            return self.fighters
        row: i64 = grid.columns
        before, beyond = square - squares * row, square + (size + squares) * row
        return [
            other
            for other in self.fighters
            if other.square < beyond and other.square + other.size * row > before
        ]

    def sees(self, one: Fighter, other: Fighter) -> bool:
        grid = self.grid
        if grid is None:
            return True
        clear = grid.sees(one.square, one.size, other.square, other.size)
        return clear and not (len(self.zones) > 0 and self.screened(one.square, other.square))

    def screened(self, one: int, other: int) -> bool:
        """Does an opaque zone lie between two squares?"""
        grid = self.grid
        for zone in self.zones:
            if zone.opaque and grid is not None:
                between = squares_between(grid, min(one, other), max(one, other))
                if not zone.squares.isdisjoint(between):
                    return True
        return False

    def reaches(self, one: Fighter, other: Fighter, metres: float = 0.0) -> bool:
        """Near enough, with nothing solid between."""
        return self.distance(one, other) <= self.squares(metres) and self.sees(one, other)

    def close(self, attacker: Fighter, target: Fighter, metres: float, ranged: bool) -> bool:
        """Is the attack made from so near? With no positions, melee is and shooting is not."""
        if self.grid is None:
            return not ranged
        return self.distance(attacker, target) <= self.squares(metres)

    def is_in(self, fighter: Fighter, zone: Zone) -> bool:
        grid = self.grid
        covered = grid is not None and zone.touches(grid, fighter.square, fighter.size)
        return covered or (len(zone.members) > 0 and fighter.id in zone.members)

    def height(self, fighter: Fighter) -> int:
        grid = self.grid
        if grid is None:
            return 0
        return grid.height(fighter.square)
