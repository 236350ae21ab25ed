"""Closing in on a foe, keeping a shooter's range, and backing off."""

from fracas.core.play.actions import Order, attempt
from fracas.core.play.context import Context
from fracas.core.rules.movement.approach import move_along
from fracas.core.rules.movement.doors import OPEN
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import SPEED
from fracas.core.tactics.moving.ability_moves import teleport_away
from fracas.core.tactics.moving.paths import leaving_cost, move_to, path_away, path_cost
from fracas.core.tactics.turn_state import TurnState


def approach(ctx: Context, turn: TurnState, target: Fighter, reach: int, budget: int) -> bool:
    """Walk towards the target, through a door if need be. True if that changed anything."""
    fight, actor = ctx.fight, turn.actor
    before = walk_budget(fight, actor)
    move = move_to(turn, target, reach, budget)[0]
    moved = move is not None and attempt(ctx, move)
    grid = fight.grid
    shut = grid is not None and len(grid.shut) > 0
    if shut and not fight.sees(actor, target) and attempt(ctx, Order(OPEN, actor)):
        left = budget - (before - walk_budget(fight, actor))
        move = move_to(turn, target, reach, left)[0]
        if move is not None:
            attempt(ctx, move)
        return True
    return moved


def keep_range(ctx: Context, turn: TurnState, foe: Fighter) -> None:
    fight, actor = ctx.fight, turn.actor
    distance, attack = fight.distance(actor, foe), turn.against(foe).target_attack
    if attack.ranged:
        reach = turn.preferred_range(foe)
        if distance > reach and leaving_cost(turn) == 0.0:
            approach(ctx, turn, foe, reach, walk_budget(fight, actor))
    elif turn.would_rather_shoot(foe):
        safe = min(turn.preferred_range(foe), foe.stat(SPEED) + attack.reach + 1)
        if distance <= attack.reach:
            if (teleport := teleport_away(turn, foe)) is not None:
                attempt(ctx, teleport)
        elif actor.stat(SPEED) > foe.stat(SPEED):  # it can keep away from one who runs, too
            back_off(ctx, turn, turn.preferred_range(foe), walk_budget(fight, actor))
        # Half a retreat is none: the foe would catch up all the same.
        elif 0 < safe - distance <= (budget := walk_budget(fight, actor)) // 2:
            back_off(ctx, turn, safe, budget)


def back_off(ctx: Context, turn: TurnState, wanted: int, budget: int) -> bool:
    """Step away from the nearest foe, unless that gives anyone an opportunity attack."""
    path = path_away(turn, turn.nearest, wanted, budget)
    if not path or path_cost(turn, path) > 0.0:
        return False
    return attempt(ctx, move_along(turn.actor, path))
