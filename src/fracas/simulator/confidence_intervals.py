"""95% confidence intervals, for a rate and for a difference of two."""

from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Proportion:
    """How often something happened. For a mean of shares, the interval is on the wide side."""

    count: float
    fights: int

    @property
    def rate(self) -> float:
        return self.count / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays honest at 0 and at 100%."""
        count, fights = self.count, self.fights
        centre = (count + Z * Z / 2) / (fights + Z * Z)
        spread = Z * sqrt(count * (fights - count) / fights + Z * Z / 4) / (fights + Z * Z)
        return (centre - spread if count else 0.0, centre + spread if count < fights else 1.0)


def fights_for(rate: float, precision: float) -> int:
    """About how many fights measure such a rate within ±`precision`."""
    return ceil(Z * Z * max(rate * (1 - rate), precision) / precision**2)


def paired_interval(gained: int, lost: int, pairs: int) -> tuple[float, float]:
    """For a difference of rates, from the pairs that disagree (Bonett and Price's interval)."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    spread = Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return (max(-1.0, up - down - spread), min(1.0, up - down + spread))


def margin(interval: tuple[float, float]) -> float:
    return (interval[1] - interval[0]) / 2
