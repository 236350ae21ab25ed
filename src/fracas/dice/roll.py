"""The base classes of rolls, which can be sampled once or list all their outcomes."""

from dataclasses import fields
from functools import lru_cache
from typing import Any, cast

from mypy_extensions import mypyc_attr

from fracas.dice.distributions import Budget
from fracas.dice.outcomes import Outcomes
from fracas.dice.random_sources import Source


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

    def __repr__(self) -> str:
        kind: Any = type(self)
        # The default `str` would call this method again.
        notation = "" if kind.__str__ is object.__str__ else f" {self}"
        return f"<{kind.__name__}{notation}>"


class Expression(Roll):
    """A roll that the notation can spell."""

    def outcomes(self) -> Outcomes:
        """Raises `InputError` if working them out would take more than a few seconds."""
        return _outcomes_within_budget(self)

    def operands(self) -> tuple[Roll, ...]:
        return ()

    def pay_for_dice(self, budget: Budget) -> None:
        """Done for the whole expression first, so that one too costly is refused at once."""
        for operand in self.operands():
            if isinstance(operand, Expression):
                operand.pay_for_dice(budget)

    def distribution(self, budget: Budget) -> Outcomes:
        """The outcomes, once the dice are paid for."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        # Once compiled, a frozen class can only be copied or pickled through its constructor.
        return type(self), tuple([getattr(self, field.name) for field in fields(cast(Any, self))])


def distribution_of(roll: Roll, budget: Budget) -> Outcomes:
    """A game's own roll works out its outcomes by itself."""
    return roll.distribution(budget) if isinstance(roll, Expression) else roll.outcomes()


@lru_cache(maxsize=1024)
def _outcomes_within_budget(expression: Expression) -> Outcomes:
    budget = Budget()
    expression.pay_for_dice(budget)
    return expression.distribution(budget)
