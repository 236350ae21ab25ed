"""What the odds say of one creature."""

from fractions import Fraction
from typing import Final, final

from fracas.core.branching.weights import Shares

# What is measured.
LOSS: Final = "loss"
TOTAL: Final = "total"
HIT: Final = "hit"
CRITICAL: Final = "critical"
DROP: Final = "drop"
REACTED: Final = "reacted"


@final
class Forecast:
    """Exact chances, unless they are the shares of so many `samples`."""

    def __init__(self, shares: Shares, who: int, samples: int = 0) -> None:
        self.samples = samples
        self.losses = _chances(shares, who, LOSS)  # by HP lost, net of what it regains
        self.totals = _chances(shares, who, TOTAL)  # of the attack roll, which players are shown
        self.hit = _chance(shares, who, HIT)
        self.critical = _chance(shares, who, CRITICAL)
        self.drop = _chance(shares, who, DROP)
        self.reacted = _chance(shares, who, REACTED) > 0  # was the reaction ever on offer?

    @property
    def exact(self) -> bool:
        return self.samples == 0

    @property
    def mean(self) -> Fraction:
        return sum([loss * chance for loss, chance in self.losses.items()], Fraction(0))


def _chances(shares: Shares, who: int, measure: str) -> dict[int, Fraction]:
    return {
        value: Fraction(weight, shares.denominator)
        for (whose, measured, value), weight in sorted(shares.weights.items())
        if whose == who and measured == measure
    }


def _chance(shares: Shares, who: int, measure: str) -> Fraction:
    return Fraction(shares.weights.get((who, measure, 0), 0), shares.denominator)
