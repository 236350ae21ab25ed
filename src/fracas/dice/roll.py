"""What every roll can do: be sampled once, or list all its outcomes."""

from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, cast

from mypy_extensions import mypyc_attr

from fracas.dice.sources import Source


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


@mypyc_attr(allow_interpreted_subclasses=True)
class Roll:
    """Anything that can be rolled. A roll never changes once it is made."""

    _average: float | None = None

    def sample(self, source: Source) -> int:
        raise NotImplementedError

    def outcomes(self) -> Outcomes:
        raise NotImplementedError

    def highest(self) -> int:
        """The result with every die at its maximum, and no explosion."""
        raise NotImplementedError


class Node(Roll):
    """A roll that the notation can spell."""

    def outcomes(self) -> Outcomes:
        """Raises `InputError` if working them out would take more than a few seconds."""
        from fracas.dice.distributions import outcomes_of

        return outcomes_of(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # Once compiled, a frozen class can only be copied or pickled through its constructor.
        return type(self), tuple([getattr(self, field.name) for field in fields(cast(Any, self))])
