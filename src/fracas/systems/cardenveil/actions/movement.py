"""Speed, the two parts of a Movement, the Dash, and getting up from prone."""

from typing import Final

from fracas.kit import (
    MOVED,
    NO_MOVEMENT,
    SPEED,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Refusal,
    add_effect,
    bonus_to,
    condition_refusal,
    cure,
    has_positions,
    hindrance,
)
from fracas.systems.cardenveil.actions import hiding
from fracas.systems.cardenveil.conditions.definitions import ERODED, PRONE, SLOWED
from fracas.systems.cardenveil.conditions.grappling import ESCAPE, drag, tear_free
from fracas.systems.cardenveil.conditions.marks import DASHING
from fracas.systems.cardenveil.creatures.changed_scores import speed_change
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION, MOVES

RULE: Final = "cardenveil.movement"
PARTS: Final = 2


def speed(fighter: Fighter) -> int:
    """In squares, before any Dash. A sheet's speed includes its boots, which can be eroded."""
    if fighter.flagged(NO_MOVEMENT) is not None:
        return 0
    squares = fighter.stat(SPEED) + bonus_to(fighter, SPEED) + speed_change(fighter)
    if fighter.has(ERODED):
        squares -= fighter.stat("boots")
    return max(0, squares // 2 if fighter.has(SLOWED) else squares)


def _unspent(fighter: Fighter, dashing: bool) -> int:
    squares = speed(fighter)
    return max(0, squares + (squares // 2 if dashing else 0) - fighter.count(MOVED))


def _square_cost(fighter: Fighter) -> int:
    """The prone crawl at half speed."""
    return 2 if fighter.has(PRONE) else 1


def movement_left(fighter: Fighter) -> int:
    dashing = fighter.has(DASHING)
    if fighter.count(MOVES) >= PARTS + int(dashing):
        return 0
    return _unspent(fighter, dashing) // _square_cost(fighter)


def spend_movement(fighter: Fighter, squares: int) -> None:
    fighter.gain(MOVED, squares * _square_cost(fighter))


def forfeit_movement(fighter: Fighter) -> None:
    fighter.counters[MOVES] = PARTS + 1


def _can_dash(fight: Fight, fighter: Fighter) -> Refusal | None:
    if fighter.has(DASHING):
        return Refusal("already_has", DASHING.rule, fighter, what=DASHING.id)
    return hindrance(fighter, NO_MOVEMENT)


def _dash(ctx: Context, order: Order) -> None:
    add_effect(ctx, order.actor, Effect(DASHING, ends=(ctx.fight.round_end(),)))


def can_stand(fight: Fight, fighter: Fighter) -> Refusal | None:
    if (refused := condition_refusal(fighter, PRONE)) is not None:
        return refused
    if speed(fighter) == 0 or _unspent(fighter, fighter.has(DASHING)) < speed(fighter) // 2:
        return hindrance(fighter, NO_MOVEMENT) or Refusal("no_movement", PRONE.rule, fighter)
    return None


def stand(ctx: Context, order: Order) -> None:
    order.actor.gain(MOVED, speed(order.actor) // 2)
    cure(ctx, order.actor, PRONE)


def _is_prone(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(PRONE)


def after_step(ctx: Context, fighter: Fighter, came_from: int) -> None:
    drag(ctx, fighter, came_from)
    tear_free(ctx, fighter, came_from)
    hiding.after_step(ctx, fighter, came_from)


MOVEMENT_ACTIONS: Final = (
    Action(
        "dash",
        DASHING.rule,
        _dash,
        BONUS_ACTION,
        ready=_can_dash,
        applies=has_positions,
        quiet=True,
    ),
    Action(
        "stand", PRONE.rule, stand, BONUS_ACTION, ready=can_stand, applies=_is_prone, quiet=True
    ),
    ESCAPE,
)
