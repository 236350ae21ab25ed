"""Unconsciousness, HP below zero, and first aid."""

from typing import Final

from fracas.kit import (
    ALLY,
    BY_GM,
    DOWN,
    TARGET,
    UP,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    add_effect,
    cure,
    die,
    other_refusal,
    regain_hp,
)
from fracas.systems.nx.conditions.definitions import STANCE, UNCONSCIOUS
from fracas.systems.nx.rolls import roll_stat
from fracas.systems.nx.stats import LEVEL, WISDOM
from fracas.systems.nx.turns.action_economy import A

BELOW_ZERO: Final = "below_zero"
HIT_DICE: Final = "hit_dice"
FIRST_AID: Final = "nx.stabilise"
_MOST_TURNS: Final = 100  # that are played out: odd hit dice may nearly always show 0


def _fatal_depth(fighter: Fighter) -> int:
    """The fewest HP below zero that kill: one more than twice the most that its hit dice show."""
    return 2 * fighter.sheet.dice[HIT_DICE].highest() + 1


def beaten(fighter: Fighter) -> bool:
    """The unconscious fight no more."""
    return fighter.status != UP


def track(fighter: Fighter) -> tuple[str, int] | None:
    return (BELOW_ZERO, _fatal_depth(fighter)) if fighter.status == DOWN else None


def faint(ctx: Context, fighter: Fighter) -> None:
    cure(ctx, fighter, STANCE)
    add_effect(ctx, fighter, Effect(UNCONSCIOUS))


def wake(ctx: Context, fighter: Fighter) -> None:
    fighter.counters[BELOW_ZERO] = 0
    cure(ctx, fighter, UNCONSCIOUS)


def deteriorate(ctx: Context, fighter: Fighter) -> None:
    """As each of its turns starts."""
    if fighter.status == DOWN:
        lose_hp_below_zero(ctx, fighter, ctx.roll(fighter.sheet.dice[HIT_DICE], fighter, HIT_DICE))


def let_time_pass(ctx: Context) -> None:
    """Hours hold more turns than the dying have, so whoever was not stabilised rolls until dead."""
    for fighter in ctx.fight.fighters.copy():
        if fighter.status == DOWN:
            ctx.emit("untended", UNCONSCIOUS.rule, fighter)
            for _ in range(_MOST_TURNS):
                deteriorate(ctx, fighter)
        if fighter.status == DOWN:
            die(ctx, fighter, UNCONSCIOUS.rule)


def _wait(ctx: Context, order: Order) -> None:
    let_time_pass(ctx)


def lose_hp_below_zero(
    ctx: Context, fighter: Fighter, amount: int, rule: str = UNCONSCIOUS.rule
) -> None:
    fighter.gain(BELOW_ZERO, max(0, amount))
    ctx.emit("sinks", rule, fighter, amount=fighter.count(BELOW_ZERO))
    die_if_too_deep(ctx, fighter)


def die_if_too_deep(ctx: Context, fighter: Fighter) -> None:
    if fighter.status == DOWN and fighter.count(BELOW_ZERO) >= _fatal_depth(fighter):
        die(ctx, fighter, UNCONSCIOUS.rule)


def _check_first_aid(fight: Fight, order: Order) -> Refusal | None:
    patient = order.target
    if patient.status != DOWN:
        return Refusal("not_down" if patient.alive else "dead", FIRST_AID, patient, firm=True)
    return other_refusal(fight, order.actor, patient, 0.0, FIRST_AID)


def _first_aid(ctx: Context, order: Order) -> None:
    healer, patient = order.actor, order.target
    threshold = order.number("difficulty", ctx.fight.number("stabilise_threshold"))
    ctx.emit("tends", FIRST_AID, healer, patient, threshold)
    result = roll_stat(ctx, healer, WISDOM, FIRST_AID)
    if result.reaches(threshold):
        hp = max(1, patient.sheet.hp // 2) if result.critical else 1
        regain_hp(ctx, healer, patient, hp, FIRST_AID)
        return
    ctx.emit("fails", FIRST_AID, healer)
    if result.fumble:
        lose_hp_below_zero(ctx, patient, healer.stat(LEVEL), FIRST_AID)


def _anyone_down(fight: Fight, healer: Fighter) -> bool:
    return any(ally.status == DOWN for ally in fight.allies(healer))


STABILISE: Final = Action(
    "stabilise",
    FIRST_AID,
    _first_aid,
    A,
    (TARGET, Param("number", "difficulty", "against", optional=True)),
    check=_check_first_aid,
    applies=_anyone_down,
    aims=ALLY,
)
WAIT_ACTION: Final = Action("wait", UNCONSCIOUS.rule, _wait, timing=BY_GM, in_camp=False)
