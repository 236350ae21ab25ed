"""The arithmetic in dice expressions: numbers, stats, sums, products and comparisons."""

import operator
from dataclasses import dataclass

from fracas.dice.distributions import Budget, constant
from fracas.dice.outcomes import Outcomes
from fracas.dice.random_sources import Source
from fracas.dice.roll import Expression, Roll, distribution_of


@dataclass(frozen=True, repr=False)
class Number(Expression):
    value: int

    def sample(self, source: Source) -> int:
        return self.value

    def distribution(self, budget: Budget) -> Outcomes:
        return constant(self.value)

    def highest(self) -> int:
        return self.value

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, repr=False)
class Stat(Expression):
    """A creature's number, which remembers the id of the stat that it came from."""

    name: str
    value: int

    def sample(self, source: Source) -> int:
        return self.value

    def distribution(self, budget: Budget) -> Outcomes:
        return constant(self.value)

    def highest(self) -> int:
        return self.value

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, repr=False)
class Negative(Expression):
    term: Roll

    def operands(self) -> tuple[Roll, ...]:
        return (self.term,)

    def sample(self, source: Source) -> int:
        return -self.term.sample(source)

    def distribution(self, budget: Budget) -> Outcomes:
        return budget.combine(constant(0), distribution_of(self.term, budget), operator.sub)

    def highest(self) -> int:
        return -self.term.highest()

    def __str__(self) -> str:
        return f"-{_factor(self.term)}"


@dataclass(frozen=True, repr=False)
class Sum(Expression):
    terms: tuple[Roll, ...]

    def operands(self) -> tuple[Roll, ...]:
        return self.terms

    def sample(self, source: Source) -> int:
        total = 0
        for term in self.terms:
            total += term.sample(source)
        return total

    def distribution(self, budget: Budget) -> Outcomes:
        total = constant(0)
        for term in self.terms:
            total = budget.combine(total, distribution_of(term, budget), operator.add)
        return total

    def highest(self) -> int:
        total = 0
        for term in self.terms:
            total += term.highest()
        return total

    def __str__(self) -> str:
        text = _term(self.terms[0]) if self.terms else "0"
        for term in self.terms[1:]:
            text += f" - {_term(negated(term))}" if is_subtracted(term) else f" + {_term(term)}"
        return text


@dataclass(frozen=True, repr=False)
class Operation(Expression):
    """Two rolls, the left one rolled first, whose results `apply` turns into one."""

    left: Roll
    right: Roll

    def operands(self) -> tuple[Roll, ...]:
        return (self.left, self.right)

    def apply(self, left: int, right: int) -> int:
        raise NotImplementedError

    def sample(self, source: Source) -> int:
        return self.apply(self.left.sample(source), self.right.sample(source))

    def distribution(self, budget: Budget) -> Outcomes:
        left, right = distribution_of(self.left, budget), distribution_of(self.right, budget)
        return budget.combine(left, right, self.apply)

    def highest(self) -> int:
        return self.apply(self.left.highest(), self.right.highest())


@dataclass(frozen=True, repr=False)
class Product(Operation):
    def apply(self, left: int, right: int) -> int:
        return left * right

    def __str__(self) -> str:
        return f"{_term(self.left)} * {_factor(self.right)}"


@dataclass(frozen=True, repr=False)
class Quotient(Operation):
    """A division, rounded down."""

    def apply(self, left: int, right: int) -> int:
        return left // right

    def __str__(self) -> str:
        return f"{_term(self.left)} / {_factor(self.right)}"


@dataclass(frozen=True, repr=False)
class Comparison(Operation):
    """A test, worth 1 or 0. Its `sign` is one of `<`, `<=`, `=`, `>=` and `>`."""

    sign: str

    def apply(self, left: int, right: int) -> int:
        found = "<" if left < right else ">" if left > right else "="
        return 1 if found in self.sign else 0

    def __str__(self) -> str:
        return f"{_side(self.left)} {self.sign} {_side(self.right)}"


@dataclass(frozen=True, repr=False)
class Extreme(Operation):
    """The higher of two rolls, or the lower."""

    higher: bool

    def apply(self, left: int, right: int) -> int:
        return max(left, right) if self.higher else min(left, right)

    def __str__(self) -> str:
        return f"{'max' if self.higher else 'min'}({self.left}, {self.right})"


def negated(roll: Roll) -> Roll:
    if isinstance(roll, Number):
        return Number(-roll.value)
    return roll.term if isinstance(roll, Negative) else Negative(roll)


def is_subtracted(term: Roll) -> bool:
    return isinstance(term, Negative) or (isinstance(term, Number) and term.value < 0)


def _side(roll: Roll) -> str:
    return f"({roll})" if isinstance(roll, Comparison) else str(roll)


def _term(roll: Roll) -> str:
    return f"({roll})" if isinstance(roll, (Sum, Comparison)) else str(roll)


def _factor(roll: Roll) -> str:
    return f"({roll})" if isinstance(roll, (Sum, Product, Quotient, Comparison)) else str(roll)
