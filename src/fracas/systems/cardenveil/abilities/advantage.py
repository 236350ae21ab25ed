"""Advantage on an ability's dice: the whole roll is made several times, and one is kept."""

from fracas.kit import Outcomes, Recorder, Roll, Source


class BestOf(Roll):
    """A whole roll, made twice more for each advantage; the worst is kept for disadvantages."""

    def __init__(self, roll: Roll, advantage: int) -> None:
        self.roll = roll
        self.advantage = advantage
        self.times = 1 + 2 * abs(advantage)
        self.sign = 1 if advantage > 0 else -1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BestOf) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[Roll, int]:
        return (self.roll, self.advantage)

    def sample(self, source: Source) -> int:
        if source.records:
            return self._keep_and_tell(source)
        best = self.sign * self.roll.sample(source)
        for _ in range(self.times - 1):
            best = max(best, self.sign * self.roll.sample(source))
        return self.sign * best

    def _keep_and_tell(self, source: Source) -> int:
        recorder = Recorder(source)
        tries: list[tuple[int, int, int]] = []
        for _ in range(self.times):
            start = len(recorder.dice)
            value = self.roll.sample(recorder)
            tries.append((-self.sign * value, start, len(recorder.dice)))
        tries.sort()
        for _, start, end in tries[1:]:
            for index in range(start, end):
                source.drop(len(recorder.dice) - 1 - index)
        return -self.sign * tries[0][0]

    def outcomes(self) -> Outcomes:
        once = self.roll.outcomes()
        weights: dict[int, int] = {}
        beaten = 0
        for result in sorted(once.weights, reverse=self.sign < 0):
            reached = beaten + once.weights[result]
            weights[result] = reached**self.times - beaten**self.times
            beaten = reached
        return Outcomes(dict(sorted(weights.items())), once.denominator**self.times)

    def highest(self) -> int:
        return self.roll.highest()

    def __str__(self) -> str:
        return f"{'max' if self.sign > 0 else 'min'}({self.times} × {self.roll})"

    def __repr__(self) -> str:
        return f"<BestOf {self}>"


def best_of(roll: Roll, advantage: int) -> Roll:
    return BestOf(roll, advantage) if advantage else roll
