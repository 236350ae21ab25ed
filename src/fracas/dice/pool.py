"""A pool of like dice, such as `4d6kh3`: keeping, rerolling, exploding, floor and ceiling."""

from dataclasses import dataclass, field
from functools import lru_cache

from fracas.dice.distributions import Budget, die_outcomes, face_outcomes, pool_outcomes
from fracas.dice.outcomes import Outcomes
from fracas.dice.random_sources import Recorder, Source
from fracas.dice.roll import Expression
from fracas.errors import InputError
from fracas.locales import Message


@dataclass(frozen=True, repr=False)
class Pool(Expression):
    """`count` dice, added up. An option left at 0 does nothing.

    In order: a face from `reroll_from` to `reroll_to` is rolled again, once or, with
    `reroll_always`, until it is another. With `explode`, a face from `explode_from` to
    `explode_to`, where 0 is the top face, adds one more such roll to the same die. The die is held
    between `floor` and `ceiling`. Then a positive `keep` keeps that many of the highest dice, and
    a negative one of the lowest.
    """

    count: int
    sides: int
    keep: int = 0
    explode: bool = False
    reroll_from: int = 0
    reroll_to: int = 0
    reroll_always: bool = False
    floor: int = 0
    ceiling: int = 0
    score: str = field(default="", compare=False)  # that gave `count`, as in `(spirit)d6`
    explode_from: int = 0
    explode_to: int = 0

    def __post_init__(self) -> None:
        if self.count < 0 or self.sides < 1:
            raise InputError(Message("dice.error.no_dice", dice=str(self)))
        if self.lowest_face() > self.sides:
            raise InputError(Message("dice.error.endless_reroll", dice=str(self)))
        if self.explode and not self._can_stop():
            raise InputError(Message("dice.error.endless_explosion", dice=str(self)))

    def with_advantage(self, advantage: int) -> "Pool":
        """As many plain dice, kept among one more for each advantage or disadvantage."""
        return _kept_among_more(self.count, self.sides, advantage) if advantage else self

    def kept(self) -> int:
        """How many dice count."""
        wanted = self.keep if self.keep > 0 else -self.keep
        return wanted if 0 < wanted < self.count else self.count

    def rerolls(self, face: int) -> bool:
        return face <= self.reroll_to and face >= self.reroll_from

    def exploding_faces(self) -> tuple[int, int]:
        """The first and the last, if it explodes."""
        return self.explode_from or self.sides, self.explode_to or self.sides

    def explodes(self, face: int) -> bool:
        return (
            self.explode
            and face >= (self.explode_from or self.sides)
            and face <= (self.explode_to or self.sides)
        )

    def _can_stop(self) -> bool:
        for face in range(1, self.sides + 1):
            if not (self.explodes(face) or (self.reroll_always and self.rerolls(face))):
                return True
        return False

    def lowest_face(self) -> int:
        return self.reroll_to + 1 if self.reroll_always and self.rerolls(1) else 1

    def highest_face(self) -> int:
        barred = self.reroll_always and self.rerolls(self.sides)
        return self.reroll_from - 1 if barred else self.sides

    def held(self, value: int) -> int:
        """A die's value once the floor and the ceiling apply."""
        if value < self.floor:
            return self.floor
        return self.ceiling if 0 < self.ceiling < value else value

    def highest(self) -> int:
        return self.kept() * self.held(self.highest_face())

    def sample(self, source: Source) -> int:
        if self.keep == 0 or self.kept() == self.count:
            total = 0
            for _ in range(self.count):
                total += self._die(source)
            return total
        if source.records:
            return self._keep_and_record(source)
        if self.kept() <= 2:
            return self._keep_one_or_two(source)
        values = sorted([self._die(source) for _ in range(self.count)])
        return sum(values[-self.keep :] if self.keep > 0 else values[: -self.keep])

    def pay_for_dice(self, budget: Budget) -> None:
        budget.pay_for_pool(_one_die(self), self.count, self.kept(), self.sides)

    def distribution(self, budget: Budget) -> Outcomes:
        return _all_dice(self)

    def _die(self, source: Source) -> int:
        if not (self.explode or self.reroll_to or self.floor or self.ceiling):
            return source.face(self.sides)
        value = face = self._face(source)
        while self.explodes(face):
            face = self._face(source)
            value += face
        return self.held(value)

    def _face(self, source: Source) -> int:
        face = source.face(self.sides)
        while self.rerolls(face):
            source.drop(0)
            face = source.face(self.sides)
            if not self.reroll_always:
                break
        return face

    def _keep_one_or_two(self, source: Source) -> int:
        """Advantage and its opposite, which are too common to pay for a list."""
        sign = 1 if self.keep > 0 else -1
        best = sign * self._die(source)
        second = sign * self._die(source)
        if second > best:
            best, second = second, best
        for _ in range(self.count - 2):
            value = sign * self._die(source)
            if value > best:
                best, second = value, best
            elif value > second:
                second = value
        return sign * (best if self.kept() == 1 else best + second)

    def _keep_and_record(self, source: Source) -> int:
        """Tells the source of every face of the dropped dice. Of equal dice, the first is kept."""
        sign = 1 if self.keep > 0 else -1
        recorder = Recorder(source)
        ranked: list[tuple[int, int, int]] = []
        for _ in range(self.count):
            start = len(recorder.dice)
            value = self._die(recorder)
            ranked.append((-sign * value, start, len(recorder.dice)))
        ranked.sort()
        for _, start, end in ranked[self.kept() :]:
            for index in range(start, end):
                if recorder.dice[index].kept:
                    source.drop(len(recorder.dice) - 1 - index)
        return -sign * sum([rank for rank, _, _ in ranked[: self.kept()]])

    def __str__(self) -> str:
        text = f"{self.count}d{self.sides}"
        if self.reroll_to:
            text += "rr" if self.reroll_always else "ro"
            text += _faces(self.reroll_from, self.reroll_to)
        if self.explode:
            first, last = self.exploding_faces()
            text += "!" if first == self.sides else f"!{_faces(first, last)}"
        if self.floor:
            text += f"min{self.floor}"
        if self.ceiling:
            text += f"max{self.ceiling}"
        if self.keep:
            text += f"kh{self.kept()}" if self.keep > 0 else f"kl{self.kept()}"
        return text


def _faces(first: int, last: int) -> str:
    return str(last) if first == last else f"<={last}" if first <= 1 else f">={first}"


def _one_die(pool: Pool) -> Outcomes:
    face = face_outcomes(pool.sides, pool.rerolls, pool.reroll_always)
    return die_outcomes(face, pool.explodes, pool.held, pool.ceiling, pool.count)


@lru_cache(maxsize=256)
def _all_dice(pool: Pool) -> Outcomes:
    return pool_outcomes(_one_die(pool), pool.count, pool.kept(), pool.keep > 0)


@lru_cache(maxsize=256)
def _kept_among_more(count: int, sides: int, advantage: int) -> Pool:
    return Pool(count + abs(advantage), sides, count if advantage > 0 else -count)
