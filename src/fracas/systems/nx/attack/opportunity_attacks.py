"""Leaving melee: the opportunity attack, and disengaging, which avoids it."""

from typing import Final

from fracas.kit import (
    NO_ACTION,
    NO_REACTION,
    OPPORTUNITY,
    UP,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Question,
    add_effect,
    face,
    has_positions,
    is_behind,
    melee_weapon,
    slip_behind,
)
from fracas.systems.nx.attack.attack_kinds import OPPORTUNITY_ATTACK, Swing
from fracas.systems.nx.attack.resolution import strike
from fracas.systems.nx.conditions.definitions import DISENGAGED
from fracas.systems.nx.turns.action_economy import A

RULE: Final = "nx.opportunity"
HAVE_STRUCK: Final = "have_struck"  # the fight's pile of those who took theirs this turn


def start_turn(fight: Fight) -> None:
    """Everyone has one again in each creature's turn."""
    if HAVE_STRUCK in fight.piles:
        del fight.piles[HAVE_STRUCK]


def threat(fight: Fight, watcher: Fighter, mover: Fighter) -> int:
    if watcher.flagged(NO_ACTION) or watcher.flagged(NO_REACTION):
        return 0
    if mover.has(DISENGAGED):
        return 0
    struck = fight.piles.get(HAVE_STRUCK)
    if struck is not None and watcher.id in struck:
        return 0
    return fight.squares(melee_weapon(watcher).reach)


def has_its_back_to(fight: Fight, watcher: Fighter, mover: Fighter, square: int) -> bool:
    grid = fight.grid
    return grid is not None and is_behind(
        grid, watcher.square, watcher.size, watcher.facing, square, mover.size
    )


def opportunity_attack(ctx: Context, watcher: Fighter, mover: Fighter) -> None:
    ctx.fight.piles.setdefault(HAVE_STRUCK, []).append(watcher.id)
    face(ctx.fight, watcher, mover)
    strike(ctx, Swing(watcher, melee_weapon(watcher), OPPORTUNITY_ATTACK), mover)


def break_away(ctx: Context, mover: Fighter, square: int) -> None:
    """The opportunity attacks on a creature that leaves for a square in one bound."""
    fight = ctx.fight
    slip_behind(ctx, mover, square, fight.foes(mover))
    question = Question(OPPORTUNITY, RULE, mover, mover)
    for watcher in fight.foes(mover):
        if not watcher.hidden and ctx.game.provokes(fight, watcher, mover, mover.square, square):
            question.offer(watcher, OPPORTUNITY)
    while mover.status == UP and (choice := ctx.react(question)) is not None:
        ctx.emit(OPPORTUNITY, RULE, choice.who, mover)
        opportunity_attack(ctx, choice.who, mover)


def _disengage(ctx: Context, order: Order) -> None:
    actor = order.actor
    add_effect(ctx, actor, Effect(DISENGAGED, actor.id, (actor.this_end(),)))


DISENGAGE: Final = Action(
    "disengage", DISENGAGED.rule, _disengage, A, applies=has_positions, quiet=True
)
