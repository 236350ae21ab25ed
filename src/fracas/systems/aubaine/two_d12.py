"""The dice of a Roll in 2d12: their criticals, and what fleeing makes of them."""

from functools import lru_cache
from math import comb
from typing import Final

from fracas.kit import Outcomes, Pool, Recorder, Roll, Source

DICE: Final = Pool(2, 12)
TWO_ONES: Final = 2
TWO_TWELVES: Final = 24
STUMBLE: Final = 3  # whoever flees fails critically if no kept die is higher


def critical(natural: int) -> int:
    return 1 if natural == TWO_TWELVES else -1 if natural == TWO_ONES else 0


class FleeingDice(Roll):
    """Two kept dice of 3 or less count as two 1s, which their sum alone could not tell."""

    def __init__(self, advantage: int) -> None:
        self.advantage = advantage
        self.pool = DICE.with_advantage(advantage)

    def __str__(self) -> str:
        return str(self.pool)

    def highest(self) -> int:
        return TWO_TWELVES

    def sample(self, source: Source) -> int:
        recorder = Recorder(source)
        total = self.pool.sample(recorder)
        highest_kept = max([die.face for die in recorder.dice if die.kept])
        return TWO_ONES if highest_kept <= STUMBLE else total

    def outcomes(self) -> Outcomes:
        count = self.pool.count
        weights = _ways(self.pool)
        for low in range(count if self.advantage > 0 else 2, count + 1):
            others = comb(count, low) * (DICE.sides - STUMBLE) ** (count - low)
            for result, ways in _ways(Pool(low, STUMBLE, self.pool.keep)).items():
                weights[result] -= others * ways
                weights[TWO_ONES] += others * ways
        return Outcomes({result: n for result, n in weights.items() if n}, DICE.sides**count)


@lru_cache(maxsize=64)
def fleeing_dice(advantage: int) -> Roll:
    return FleeingDice(advantage)


def _ways(pool: Pool) -> dict[int, int]:
    """How many of the ways that its dice can fall give each result."""
    outcomes, falls = pool.outcomes(), pool.sides**pool.count
    return {result: n * falls // outcomes.denominator for result, n in outcomes.weights.items()}
