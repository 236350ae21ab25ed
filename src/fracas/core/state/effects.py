"""A condition on a creature, or a zone on the ground, with the moment at which it ends."""

from typing import Final

from mypy_extensions import i64

from fracas.core.board import Grid
from fracas.core.state.conditions import Condition
from fracas.core.state.sheet import Ability
from fracas.core.state.step import Step
from fracas.dice import Roll

# A creature's id and a reading of its clock, or ROUND and the last round of the effect.
Moment = tuple[int, int]
ROUND: Final = -1


class Effect:
    """Never changed once it is on a creature. It ends when all of `ends` have passed."""

    def __init__(
        self,
        condition: Condition,
        source: int = -1,
        ends: tuple[Moment, ...] = (),
        level: int = 1,
        about: int = -1,
        difficulty: int = 0,
        note: str = "",
        since: int = 0,
        sustained: bool = False,
        tick: Roll | None = None,
    ) -> None:
        self.condition = condition
        self.source = source
        self.ends = ends
        self.first_end: Moment = ends[0] if ends else (ROUND, 0)  # unboxed, for a quick look
        self.level = level
        self.about = about  # if set, it only counts against this creature
        self.difficulty = difficulty
        self.note = note  # a word that completes it: a stat, a damage type, an ability
        self.since = since  # the game's own reading of when it began
        self.sustained = sustained  # it ends with its source's concentration
        self.tick = tick  # damage of type `note` as each of the bearer's turns starts
        # What it remembers of the use that gave it.
        self.held = 0
        self.card = -1
        self.square = -1
        self.answers: Condition | None = None  # whose coming or going set that use off

    def __repr__(self) -> str:
        return f"<Effect {self.condition.id!r}: level {self.level}, source {self.source}>"

    def changed(self, level: int, ends: tuple[Moment, ...]) -> "Effect":
        twin = Effect(
            self.condition,
            self.source,
            ends,
            level,
            self.about,
            self.difficulty,
            self.note,
            self.since,
            self.sustained,
            self.tick,
        )
        twin.held, twin.card, twin.square = self.held, self.card, self.square
        twin.answers = self.answers
        return twin

    def lent_as(self, condition: Condition, owner: int) -> "Effect":
        """What its aura puts on those around its bearer."""
        lent = Effect(condition, owner, level=self.level, difficulty=self.difficulty)
        lent.held, lent.card, lent.square = self.held, self.card, self.square
        return lent

    def key(self) -> tuple[object, ...]:
        """Equal for two effects that nothing could tell apart."""
        given = (self.source, self.ends, self.level, self.about, self.difficulty, self.note)
        rest = (self.since, self.sustained, self.tick, self.held, self.card, self.square)
        return (self.condition, *given, *rest, self.answers)


class Zone:
    """`members` stands for `squares` in a fight with no positions."""

    def __init__(
        self,
        ability: Ability,
        steps: tuple[Step, ...],
        source: int,
        squares: frozenset[int],
        members: frozenset[int],
        difficulty: int,
        last_round: int,
    ) -> None:
        self.ability = ability
        self.steps = steps
        self.source = source
        self.squares = squares
        self.members = members
        self.difficulty = difficulty
        self.last_round = last_round  # 0: until something ends it
        self.name = ability.name  # a marker has its own
        self.wall = False
        self.difficult = False
        self.opaque = False
        self.gives: Condition | None = None  # to whoever is in it
        self.follows = False  # it is an aura's, and is laid anew as its owner moves
        self.held = 0
        self.card = -1
        self._first: i64 = 1 << 30  # of its squares, row after row
        self._last: i64 = -1
        for square in squares:
            self._first, self._last = min(self._first, i64(square)), max(self._last, i64(square))

    def __repr__(self) -> str:
        return f"<Zone {self.name!r}: {len(self.squares)} squares, source {self.source}>"

    def key(self) -> tuple[object, ...]:
        laid = (self.ability, self.steps, self.source, self.squares, self.members, self.difficulty)
        ground = (self.wall, self.difficult, self.opaque, self.gives, self.follows)
        return (*laid, self.last_round, self.name, *ground, self.held, self.card)

    def touches(self, grid: Grid, square: i64, size: i64) -> bool:
        """Whether any part of a creature standing there is on it."""
        beside = square > self._last or (size == 1 and square < self._first)
        return not beside and grid.touches(square, size, self.squares)
