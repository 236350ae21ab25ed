"""Mourant, at 0 HP, and the Plaies (wounds) that it brings."""

from typing import Final

from fracas.kit import BY_GM, Action, Context, Effect, Fighter, Harm, Order, add_effect
from fracas.systems.plaies.conditions.definitions import DYING, is_dying
from fracas.systems.plaies.death_and_last_action import FATAL_WOUNDS, WOUNDS, perish
from fracas.systems.plaies.rolls import passes, roll
from fracas.systems.plaies.scars import place_of
from fracas.systems.plaies.stats import ENDURANCE
from fracas.systems.plaies.turns import cut_to_one_action

EFFORT_DIFFICULTY: Final = 10


def wound(ctx: Context, fighter: Fighter, count: int, rule: str) -> None:
    total = fighter.counters[WOUNDS] = min(FATAL_WOUNDS, fighter.count(WOUNDS) + count)
    ctx.emit("wounds", rule, fighter, amount=total)
    if total == FATAL_WOUNDS:
        perish(ctx, fighter)


def begin_dying(ctx: Context, harm: Harm) -> None:
    fighter = harm.target
    ctx.first_time(fighter)  # the action that felled it gives no more Plaies
    add_effect(ctx, fighter, Effect(DYING, note=place_of(harm)))
    cut_to_one_action(fighter)
    # One who is brought into the fight at 0 HP, with Plaies, has already taken this one.
    carried_in = not harm.amount and fighter.id not in ctx.fight.order and fighter.count(WOUNDS)
    wound(ctx, fighter, 0 if carried_in else 1, "plaies.dying")


def bleed(ctx: Context, fighter: Fighter) -> None:
    """As each of its own turns ends."""
    if is_dying(fighter):
        wound(ctx, fighter, 1, "plaies.dying-turn")


def let_time_pass(ctx: Context) -> None:
    """Minutes hold more turns than the dying have, so whoever was not saved bleeds to death."""
    for fighter in ctx.fight.fighters.copy():
        if is_dying(fighter):
            ctx.emit("untended", "plaies.dying-turn", fighter)
            for _ in range(FATAL_WOUNDS):
                bleed(ctx, fighter)


def _wait(ctx: Context, order: Order) -> None:
    let_time_pass(ctx)


def hurt_while_down(ctx: Context, harm: Harm) -> None:
    """Damage has got through to a creature at 0 HP."""
    if not is_dying(harm.target):
        begin_dying(ctx, harm)
    elif ctx.first_time(harm.target):
        wound(ctx, harm.target, 3 if harm.critical else 2, "plaies.dying-damage")


def roll_for_effort(ctx: Context, fighter: Fighter) -> None:
    """Before a spell, or after an attack. One that has saved its maker costs nothing."""
    rule = "plaies.dying-effort"
    if is_dying(fighter):
        total = roll(ctx, fighter, ENDURANCE)
        if not passes(ctx, fighter, total, EFFORT_DIFFICULTY, rule):
            wound(ctx, fighter, 1, rule)


def track(fighter: Fighter) -> tuple[str, int] | None:
    return (WOUNDS, FATAL_WOUNDS) if is_dying(fighter) else None


def die_if_too_wounded(ctx: Context, fighter: Fighter) -> None:
    if fighter.alive and fighter.count(WOUNDS) >= FATAL_WOUNDS:
        wound(ctx, fighter, 0, "plaies.death")


WAIT_ACTION: Final = Action("wait", "plaies.dying-turn", _wait, timing=BY_GM, in_camp=False)
