"""The exact distribution of a roll's results, as whole weights."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Outcomes:
    """Each result comes `weights[result]` times in `denominator`. Cached, so never alter one."""

    weights: dict[int, int]
    denominator: int

    def chances(self) -> dict[int, Fraction]:
        """The chance of each result, lowest result first."""
        return {
            result: Fraction(weight, self.denominator)
            for result, weight in sorted(self.weights.items())
        }

    @property
    def mean(self) -> Fraction:
        """The expected result, leaving out what is unresolved."""
        total = sum(result * weight for result, weight in self.weights.items())
        return Fraction(total, self.denominator)

    @property
    def unresolved(self) -> Fraction:
        """The chance that dice explode further than they were followed."""
        return Fraction(self.denominator - sum(self.weights.values()), self.denominator)
