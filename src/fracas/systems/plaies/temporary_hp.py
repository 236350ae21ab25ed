"""Temporary HP, which never add up."""

from typing import Final

from fracas.kit import TEMPORARY_HP, Context, Fighter, Question

KEEP: Final = "keep"
REPLACE: Final = "replace"


def grant_temporary_hp(ctx: Context, target: Fighter, amount: int) -> None:
    """Temporary HP never add up: their owner picks which to keep."""
    rule, held = "plaies.temporary-hp", target.count(TEMPORARY_HP)
    if held and amount and held != amount:
        question = Question(TEMPORARY_HP, rule, target, amount=amount, what=str(held))
        larger_first = (REPLACE, KEEP) if amount > held else (KEEP, REPLACE)
        amount = held if ctx.ask(target, question, larger_first) == KEEP else amount
    target.counters[TEMPORARY_HP] = amount or held
    ctx.emit("shielded", rule, target, amount=amount or held)
