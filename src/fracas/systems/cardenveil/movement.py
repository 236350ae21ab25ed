"""Speed, the two parts of a Movement, getting up from prone, and grapples."""

from typing import Final

from fracas.kit import (
    MAX_NESTING,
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
    afflict,
    bonus_to,
    cure,
    has_positions,
    hindrance,
    lift,
    place,
)
from fracas.systems.cardenveil import hiding
from fracas.systems.cardenveil.budget import BONUS_ACTION, MOVES
from fracas.systems.cardenveil.conditions import GRAPPLED, PRONE, SLOWED, is_afflicted
from fracas.systems.cardenveil.marks import DASHING, GRAPPLING
from fracas.systems.cardenveil.rolls import difficulty_of, gear, passes, prevails
from fracas.systems.cardenveil.weapons import CONTROL

RULE: Final = "cardenveil.movement"
PARTS: Final = 2


def speed(fighter: Fighter) -> int:
    """In squares, before any Dash. A sheet's speed includes its boots."""
    squares = fighter.stat(SPEED) + bonus_to(fighter, SPEED)
    if is_afflicted(fighter):
        if fighter.flagged(NO_MOVEMENT) is not None:
            return 0
        squares += gear(fighter, "boots") - fighter.stat("boots")
        if fighter.has(SLOWED):
            squares //= 2
    return max(0, squares)


def _unspent(fighter: Fighter, dashing: bool) -> int:
    squares = speed(fighter)
    return max(0, squares + (squares // 2 if dashing else 0) - fighter.count(MOVED))


def movement_left(fighter: Fighter) -> int:
    dashing = fighter.has(DASHING)
    return _unspent(fighter, dashing) if fighter.count(MOVES) < PARTS + int(dashing) else 0


def forfeit_movement(fighter: Fighter) -> None:
    fighter.counters[MOVES] = PARTS + 1


def _can_dash(fight: Fight, fighter: Fighter) -> Refusal | None:
    if fighter.has(DASHING):
        return Refusal("already_has", DASHING.rule, fighter, what=DASHING.id)
    return hindrance(fighter, NO_MOVEMENT)


def _dash(ctx: Context, order: Order) -> None:
    afflict(ctx, order.actor, Effect(DASHING, ends=(ctx.fight.round_end(),)))


def can_stand(fight: Fight, fighter: Fighter) -> Refusal | None:
    if not fighter.has(PRONE):
        return Refusal("lacks_condition", PRONE.rule, fighter, what=PRONE.id, firm=True)
    if speed(fighter) == 0 or _unspent(fighter, fighter.has(DASHING)) < speed(fighter) // 2:
        return hindrance(fighter, NO_MOVEMENT) or Refusal("no_movement", PRONE.rule, fighter)
    return None


def stand(ctx: Context, order: Order) -> None:
    order.actor.gain(MOVED, speed(order.actor) // 2)
    cure(ctx, order.actor, PRONE)


def _is_prone(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(PRONE)


def holds_of(fight: Fight, grappler: Fighter) -> list[tuple[Fighter, Effect]]:
    return [
        (held, effect)
        for held in fight.fighters
        for effect in held.effects
        if effect.condition is GRAPPLED and effect.source == grappler.id
    ]


def after_step(ctx: Context, fighter: Fighter, came_from: int) -> None:
    if fighter.effects:
        _drag(ctx, fighter, came_from)
        _tear_free(ctx, fighter, came_from)
        hiding.after_step(ctx, fighter, came_from)


def _drag(ctx: Context, grappler: Fighter, came_from: int) -> None:
    """Those whom it holds follow in its steps. Where they cannot, they are let go."""
    fight = ctx.fight
    grid = fight.grid
    if grid is None or not grappler.has(GRAPPLING):
        return
    east, south = grid.offset(came_from, 1, grappler.square, 1)
    for held, effect in holds_of(fight, grappler):
        if fight.distance(grappler, held) <= 1 or ctx.depth >= MAX_NESTING:
            continue
        square = came_from
        if grid.distance(came_from, grappler.size, held.square, held.size) > 1:
            row, column = divmod(held.square, grid.columns)
            square = grid.square_at(column + east, row + south)
        if max(abs(east), abs(south)) > 1 or square < 0 or not grid.fits(square, held.size):
            lift(ctx, held, effect)
        else:
            outer = ctx.begin()
            place(ctx, held, square, GRAPPLED.rule)
            ctx.finish(outer)


def _tear_free(ctx: Context, held: Fighter, came_from: int) -> None:
    """Being thrown out of its holder's reach ends a grapple."""
    fight = ctx.fight
    grid = fight.grid
    if grid is None or not held.has(GRAPPLED):
        return
    for hold in [e for e in held.effects if e.condition is GRAPPLED and e.source >= 0]:
        holder = fight.fighters[hold.source]
        before = grid.distance(came_from, held.size, holder.square, holder.size)
        if fight.distance(held, holder) > max(before, fight.squares(CONTROL)):
            lift(ctx, held, hold)


def slip_free(ctx: Context, held: Fighter) -> None:
    """A holder who has left the fight holds nobody."""
    hold = held.effect(GRAPPLED)
    if hold is not None and hold.source >= 0 and not ctx.fight.fighters[hold.source].alive:
        lift(ctx, held, hold)


def _is_grappled(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(GRAPPLED)


def _can_escape(fight: Fight, fighter: Fighter) -> Refusal | None:
    if fighter.has(GRAPPLED):
        return None
    return Refusal("lacks_condition", GRAPPLED.rule, fighter, what=GRAPPLED.id, firm=True)


def pry_loose(ctx: Context, actor: Fighter, held: Fighter) -> None:
    """Athletics against the hold's DC, or else its holder's Athletics."""
    fight, rule = ctx.fight, GRAPPLED.rule
    hold = held.effect(GRAPPLED)
    if hold is None:
        return
    if hold.difficulty or hold.source < 0 or not fight.fighters[hold.source].alive:
        free = passes(ctx, actor, "athletics", difficulty_of(fight, hold), rule)
    else:
        free = prevails(ctx, actor, "athletics", fight.fighters[hold.source], "athletics", rule)
    if free:
        lift(ctx, held, hold)


def _escape(ctx: Context, order: Order) -> None:
    pry_loose(ctx, order.actor, order.actor)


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
    Action("escape", GRAPPLED.rule, _escape, BONUS_ACTION, ready=_can_escape, applies=_is_grappled),
)
