"""A grapple: dragging those who are held, and the ways out of it."""

from typing import Final

from fracas.kit import (
    IMMOVABLE,
    MAX_NESTING,
    NO_ACTION,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Refusal,
    condition_refusal,
    cure,
    end_effect,
    place,
)
from fracas.systems.cardenveil.conditions.definitions import GRAPPLED
from fracas.systems.cardenveil.conditions.marks import DODGING, GRAPPLING
from fracas.systems.cardenveil.rolls import difficulty_of, passes, wins_opposed_roll
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION
from fracas.systems.cardenveil.weapons.properties import CONTROL


def holds_of(fight: Fight, grappler: Fighter) -> list[tuple[Fighter, Effect]]:
    return [
        (held, effect)
        for held in fight.fighters
        for effect in held.effects
        if effect.condition is GRAPPLED and effect.source == grappler.id
    ]


def drag(ctx: Context, grappler: Fighter, came_from: int) -> None:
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
        stuck = held.flagged(IMMOVABLE) is not None
        if (
            stuck
            or max(abs(east), abs(south)) > 1
            or square < 0
            or not grid.fits(square, held.size)
        ):
            end_effect(ctx, held, effect)
        else:
            outer = ctx.begin()
            place(ctx, held, square, GRAPPLED.rule)
            ctx.finish(outer)


def tear_free(ctx: Context, held: Fighter, came_from: int) -> None:
    """Being thrown out of its holder's reach ends a grapple."""
    fight = ctx.fight
    grid = fight.grid
    if grid is None or not held.has(GRAPPLED):
        return
    for hold in [e for e in held.effects if e.condition is GRAPPLED and e.source >= 0]:
        holder = fight.fighters[hold.source]
        before = grid.distance(came_from, held.size, holder.square, holder.size)
        if fight.distance(held, holder) > max(before, fight.squares(CONTROL)):
            end_effect(ctx, held, hold)


def slip_free(ctx: Context, held: Fighter) -> None:
    """A holder who has left the fight holds nobody."""
    hold = held.effect(GRAPPLED)
    if hold is not None and hold.source >= 0 and not ctx.fight.fighters[hold.source].alive:
        end_effect(ctx, held, hold)


def let_go_if_unable(ctx: Context, fighter: Fighter) -> None:
    """Whoever cannot act keeps up neither a hold nor a Dodge."""
    if fighter.flagged(NO_ACTION) is not None:
        cure(ctx, fighter, GRAPPLING)
        cure(ctx, fighter, DODGING)


def _is_grappled(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(GRAPPLED)


def _can_escape(fight: Fight, fighter: Fighter) -> Refusal | None:
    return condition_refusal(fighter, GRAPPLED)


def pry_loose(ctx: Context, actor: Fighter, held: Fighter) -> None:
    """Athletics against the hold's DC, or else its holder's Athletics."""
    fight, rule = ctx.fight, GRAPPLED.rule
    hold = held.effect(GRAPPLED)
    if hold is None:
        return
    if hold.difficulty or hold.source < 0 or not fight.fighters[hold.source].alive:
        free = passes(ctx, actor, "athletics", difficulty_of(fight, hold), rule)
    else:
        free = wins_opposed_roll(
            ctx, actor, "athletics", fight.fighters[hold.source], "athletics", rule
        )
    if free:
        end_effect(ctx, held, hold)


def _escape(ctx: Context, order: Order) -> None:
    pry_loose(ctx, order.actor, order.actor)


ESCAPE: Final = Action(
    "escape", GRAPPLED.rule, _escape, BONUS_ACTION, ready=_can_escape, applies=_is_grappled
)
