"""`Odds`: the chance of each outcome, and its histogram as text."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from pathlib import Path

from fracas.locales import Message, Words

_BAR = 40
_MAX_ROWS = 60
_WORTH_A_ROW = Fraction(1, 20_000)  # anything rarer would print as 0.0%
_WIDEST_FRACTION = 24


@dataclass(frozen=True)
class Odds:
    """The chance of each outcome: a total, or the HP that a target loses. It prints as a chart.

    `hit`, `critical` and `drop` are for attacks, and `at` is the square that the attacker had
    to move to, if it had to. Odds that are not `exact` are the shares of so many `samples`.
    """

    outcomes: dict[int, Fraction]
    hit: Fraction | None = None
    critical: Fraction | None = None
    drop: Fraction | None = None
    at: str | None = None
    _title: Message = field(default=Message("hint.none"), compare=False)
    _catalogues: Path | None = field(default=None, compare=False)
    samples: int = 0
    _notes: tuple[Message, ...] = field(default=(), compare=False)

    @property
    def exact(self) -> bool:
        return self.samples == 0

    @property
    def mean(self) -> Fraction:
        return sum((value * chance for value, chance in self.outcomes.items()), Fraction(0))

    @property
    def unresolved(self) -> Fraction:
        """The tail of exploding dice that was not followed: under one in a billion."""
        return 1 - sum(self.outcomes.values(), Fraction(0))

    def rows(self) -> list[dict[str, float]]:
        """One row for each outcome, as a data frame takes them."""
        return [{"outcome": value, "chance": float(p)} for value, p in self.outcomes.items()]

    def say(self, language: str | None = None) -> str:
        words = Words(language, self._catalogues)
        lines = [words.say(line) for line in (self._title, *self._notes)]
        if self.at:
            lines.append(words("odds.from", square=self.at))
        if not self.exact:
            margin = words.percent(1 / sqrt(self.samples))  # two standard errors, at the worst
            lines.append(words("odds.sampled", count=self.samples, margin=margin))
        lines += ["", *_histogram(self.outcomes, self.exact, words), ""]
        lines.append(words("odds.mean", mean=float(self.mean)))
        for name in ("hit", "critical", "drop"):
            if (chance := getattr(self, name)) is not None:
                lines.append(words(f"odds.{name}", chance=words.percent(float(chance))))
        if self.unresolved:
            lines.append(words("odds.unresolved"))
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        span = f"{min(self.outcomes, default=0)} to {max(self.outcomes, default=0)}"
        method = "exact" if self.exact else f"{self.samples} samples"
        return f"<Odds: {span}, mean {float(self.mean):.4g}, {method}>"


def _histogram(outcomes: dict[int, Fraction], exact: bool, words: Words) -> list[str]:
    rows = _rows(outcomes)
    tallest = max(chance for _, chance in rows)
    label_width = max(len(label) for label, _ in rows)
    fractions = [_as_fraction(chance) if exact else "" for _, chance in rows]
    return [
        f"{label:>{label_width}} {words.percent(float(chance)):>7} "
        f"{'█' * round(_BAR * chance / tallest):<{_BAR}} {fraction}".rstrip()
        for (label, chance), fraction in zip(rows, fractions, strict=True)
    ]


def _as_fraction(chance: Fraction) -> str:
    """Nothing if it is too wide. A long chain's may have more digits than Python will write."""
    written = str(chance) if chance.denominator < 10**_WIDEST_FRACTION else ""
    return written if len(written) <= _WIDEST_FRACTION else ""


def _rows(outcomes: dict[int, Fraction]) -> list[tuple[str, Fraction]]:
    """One row an outcome; past a screenful, neighbours and faint tails share a row."""
    values = list(outcomes)
    if len(values) <= _MAX_ROWS // 2:
        groups = [[value] for value in values]
    else:
        seen = [n for n, value in enumerate(values) if outcomes[value] >= _WORTH_A_ROW]
        first, last = (seen[0], seen[-1] + 1) if seen else (0, len(values))
        size = -(-(last - first) // _MAX_ROWS)
        middle = [values[n : min(n + size, last)] for n in range(first, last, size)]
        groups = [group for group in (values[:first], *middle, values[last:]) if group]
    return [
        (
            f"{group[0]}…{group[-1]}" if len(group) > 1 else str(group[0]),
            sum((outcomes[value] for value in group), Fraction(0)),
        )
        for group in groups
    ]
