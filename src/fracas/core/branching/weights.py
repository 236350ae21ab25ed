"""Exact chances as whole weights over one denominator, since fractions are slow to add."""

from math import gcd
from typing import Final, final

# What holds in a branch: a creature's id, what is measured of it, and the value.
Observation = tuple[int, str, int]
RESOLVED: Final[Observation] = (
    -1,
    "",
    0,
)  # holds in every branch; exploding dice leave a few unfollowed


@final
class Shares:
    """Each fact holds `weights[fact]` times in `denominator`. Shared, so never altered."""

    def __init__(self, weights: dict[Observation, int], denominator: int) -> None:
        self.weights = weights
        self.denominator = denominator

    def given(self, facts: list[Observation]) -> "Shares":
        """With more facts, which hold throughout."""
        weights = self.weights.copy()
        for fact in facts:
            weights[fact] = weights[RESOLVED]
        return Shares(weights, self.denominator)

    def equals(self, other: "Shares") -> bool:
        return len(self.weights) == len(other.weights) and all(
            weight * other.denominator == other.weights.get(fact, 0) * self.denominator
            for fact, weight in self.weights.items()
        )


def certain(facts: list[Observation]) -> Shares:
    weights = {RESOLVED: 1}
    for fact in facts:
        weights[fact] = 1
    return Shares(weights, 1)


def mixed(parts: list[Shares], weights: list[int], denominator: int) -> Shares:
    """Each part comes about `weights[n]` times in `denominator`."""
    common = 1
    for part in parts:
        if common % part.denominator:
            common *= part.denominator // gcd(common, part.denominator)
    total: dict[Observation, int] = {}
    for n, part in enumerate(parts):
        scale = weights[n] * (common // part.denominator)
        for fact, weight in part.weights.items():
            total[fact] = total.get(fact, 0) + scale * weight
    return Shares(total, common * denominator)
