"""The d20, its natural thresholds, and tests of a stat."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.kit import CHECK, ROLL, Context, Fighter, Pool, Tally, report_check
from fracas.systems.nx.conditions.definitions import WEAKENED

_D20: Final = Pool(1, 20)
_D12: Final = Pool(1, 12)


def d20(ctx: Context, who: Fighter, purpose: str) -> int:
    return ctx.roll(_D12 if who.has(WEAKENED) else _D20, who, purpose)


def is_critical(who: Fighter, natural: int) -> bool:
    return natural >= who.stat("critical_on") and not who.has(WEAKENED)


def is_fumble(who: Fighter, natural: int) -> bool:
    return natural <= who.stat("fumble_on")


def add_modifiers(
    tally: Tally, who: Fighter, purpose: str, tags: tuple[str, ...], about: int = -1
) -> None:
    """Those on this kind of roll, and those on every roll."""
    tally.gather(who, purpose, tags, about)
    tally.gather(who, ROLL, tags, about)


@mypyc_attr(acyclic=True, free_list_len=1)
class Result:
    """A d20 as it fell, and its total."""

    def __init__(self, who: Fighter, natural: int, bonus: int) -> None:
        self.total = natural + bonus
        self.critical = is_critical(who, natural)
        self.fumble = is_fumble(who, natural)

    def __repr__(self) -> str:
        verdict = ": critical" if self.critical else ": fumble" if self.fumble else ""
        return f"<Result {self.total}{verdict}>"

    def reaches(self, number: int) -> bool:
        return self.critical or (not self.fumble and self.total >= number)


def roll_stat(ctx: Context, who: Fighter, stat: str, rule: str, purpose: str = CHECK) -> Result:
    """A d20 and the stat. The level only counts in attacks, dodges and parries."""
    natural = d20(ctx, who, purpose)
    tally = ctx.tally(who, purpose)
    tally.add(who.stat(stat), stat, rule)
    add_modifiers(tally, who, purpose, (stat,))
    result = Result(who, natural, tally.total)
    kind = "test_critical" if result.critical else "test_fumble" if result.fumble else "total"
    ctx.emit(kind, rule, who, amount=result.total, what=stat)
    return result


def passes(
    ctx: Context, who: Fighter, stat: str, difficulty: int, rule: str, purpose: str = CHECK
) -> bool:
    return report_check(
        ctx, who, roll_stat(ctx, who, stat, rule, purpose).reaches(difficulty), rule
    )
