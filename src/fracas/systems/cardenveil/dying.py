"""Falling to 0 HP, being hit while down, and getting up."""

from typing import Final

from fracas.kit import (
    BY_ATTACK,
    DOWN,
    SAVE,
    UP,
    Condition,
    Context,
    Effect,
    Fighter,
    Harm,
    Refusal,
    add_effect,
    cure,
    regain_hp,
)
from fracas.systems.cardenveil.conditions.definitions import DOWNED, PRONE
from fracas.systems.cardenveil.conditions.grappling import let_go_if_unable
from fracas.systems.cardenveil.conditions.marks import HIDDEN, INTERVENING
from fracas.systems.cardenveil.creatures.stats import STRENGTH
from fracas.systems.cardenveil.fatigue import DEADLY_FATIGUE, FATIGUE, gain_fatigue
from fracas.systems.cardenveil.rolls import passes
from fracas.systems.cardenveil.turns.action_economy import forfeit_actions

RULE: Final = DOWNED.rule
GET_UP_DIFFICULTY: Final = 15

_LOST_IN_A_FALL: Final = [INTERVENING, HIDDEN]


def is_beaten(fighter: Fighter) -> bool:
    """A side whose members are all down has lost, though they might yet get up."""
    return fighter.status != UP


def track(fighter: Fighter) -> tuple[str, int] | None:
    return (FATIGUE, DEADLY_FATIGUE) if fighter.status == DOWN else None


def cure_refusal(bearer: Fighter, condition: Condition) -> Refusal | None:
    if bearer.status == DOWN and condition is DOWNED:
        return Refusal("needs_healing", RULE, bearer, firm=True)
    return None


def go_down(ctx: Context, fighter: Fighter) -> None:
    ctx.first_time(fighter)  # the rest of the ability that felled it is the same blow
    add_effect(ctx, fighter, Effect(DOWNED), quietly=True)
    let_go_if_unable(ctx, fighter)
    for mark in _LOST_IN_A_FALL:
        cure(ctx, fighter, mark)
    if ctx.fight.round or not fighter.count(FATIGUE):  # one who starts down may have it already
        gain_fatigue(ctx, fighter)


def hurt_while_down(ctx: Context, harm: Harm) -> None:
    """One more level for each hit, and for each other action that hurts it."""
    if ctx.first_time(harm.target) or harm.cause == BY_ATTACK:
        gain_fatigue(ctx, harm.target)


def try_to_get_up(ctx: Context, fighter: Fighter) -> None:
    if passes(ctx, fighter, STRENGTH, GET_UP_DIFFICULTY, RULE, SAVE):
        regain_hp(ctx, fighter, fighter, 1, RULE)


def get_up(ctx: Context, fighter: Fighter) -> None:
    """However it comes about, it takes the round's Action and Bonus Action."""
    cure(ctx, fighter, DOWNED)
    cure(ctx, fighter, PRONE)
    forfeit_actions(fighter)
