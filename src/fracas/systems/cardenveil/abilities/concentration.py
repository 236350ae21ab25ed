"""Keeping an ability going through damage and conditions."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    CONCENTRATING,
    SAVE,
    Action,
    Context,
    Fight,
    Fighter,
    Refusal,
    condition_refusal,
    cure,
    report_check,
)
from fracas.systems.cardenveil.cards import totems
from fracas.systems.cardenveil.conditions.definitions import NO_CONCENTRATION, TESTS_CONCENTRATION
from fracas.systems.cardenveil.creatures.stats import stated
from fracas.systems.cardenveil.rolls import difficulty_of, gear_bonus, roll_d20, skill_tally

RULE: Final = "cardenveil.concentration"
_MORE: Final = "cardenveil.concentration-more"
_STATED_WILL: Final = stated("will")


def _let_go(ctx: Context, fighter: Fighter) -> None:
    cure(ctx, fighter, CONCENTRATING)
    totems.free_finished(ctx)


def _hold_on(ctx: Context, fighter: Fighter, difficulty: int) -> None:
    tally = skill_tally(ctx, fighter, "resilience", SAVE)
    tally.add(gear_bonus(fighter, "will"), "will", "cardenveil.armour")
    if _STATED_WILL in fighter.sheet.stats:
        usual = fighter.stat("resilience") + fighter.stat("will")
        tally.add(fighter.stat(_STATED_WILL) - usual, "stated", RULE)
    if not report_check(
        ctx, fighter, roll_d20(ctx, fighter, "resilience", SAVE, tally) >= difficulty, RULE
    ):
        _let_go(ctx, fighter)


def after_damage(ctx: Context, fighter: Fighter, amount: int) -> None:
    if fighter.has(CONCENTRATING):
        _hold_on(ctx, fighter, amount // 2)


def at_turn_end(ctx: Context, fighter: Fighter) -> None:
    strain = fighter.flagged(TESTS_CONCENTRATION)
    if strain is not None and fighter.has(CONCENTRATING):
        _hold_on(ctx, fighter, difficulty_of(ctx.fight, strain))


def drop_if_unable(ctx: Context, fighter: Fighter) -> None:
    if fighter.flagged(NO_CONCENTRATION) is not None:
        _let_go(ctx, fighter)


def _concentrates(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(CONCENTRATING)


def _can_release(fight: Fight, fighter: Fighter) -> Refusal | None:
    return condition_refusal(fighter, CONCENTRATING, _MORE)


RELEASE: Final = Action(
    "release",
    _MORE,
    lambda ctx, order: _let_go(ctx, order.actor),
    ready=_can_release,
    timing=ANY_TIME,
    applies=_concentrates,
    quiet=True,
    in_camp=False,
)
