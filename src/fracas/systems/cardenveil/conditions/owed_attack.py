"""The attack that the enraged and the provoked owe each round."""

from fracas.kit import (
    NO_ACTION,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    attempt,
    compelled_move_toward,
    refusal,
    walk_budget,
)
from fracas.systems.cardenveil.conditions.definitions import COMPELLED, RULE
from fracas.systems.cardenveil.conditions.mental import provoker, quarries
from fracas.systems.cardenveil.turns.action_economy import has_attacked


def _owed_to(fight: Fight, actor: Fighter) -> list[Fighter]:
    owes = actor.flagged(COMPELLED) is not None and not has_attacked(actor)
    return quarries(fight, actor) if owes else []


def _approach(fight: Fight, actor: Fighter, target: Fighter) -> Order | None:
    """Into its weapon's reach; or if it may not go that way, toward contact."""
    for reach in (fight.squares(actor.weapon.reach), 1):
        move = compelled_move_toward(fight, actor, target, reach, walk_budget(fight, actor))
        if move is None or fight.game.path_refusal(fight, actor, move.path or []) is None:
            return move
    return None


def _could_attack(fight: Fight, actor: Fighter, target: Fighter) -> bool:
    """From where it stands, or after the movement that it has left."""
    grid, attack = fight.grid, Order(fight.game.actions["attack"], actor, target)
    if refusal(fight, attack) is None:
        return True
    move = _approach(fight, actor, target)
    if grid is None or move is None or fight.game.order_refusal(fight, attack) is not None:
        return False
    gap = grid.distance(move.square, actor.size, target.square, target.size)
    in_sight = grid.sees(move.square, actor.size, target.square, target.size)
    return in_sight and gap <= fight.squares(actor.weapon.reach)


def action_refusal(fight: Fight, order: Order) -> Refusal | None:
    """For an order that takes the Action and is no attack. The provoked may aim it at their foe."""
    actor = order.actor
    for target in _owed_to(fight, actor):
        aimed = order.target is target and target is provoker(fight, actor)
        if not aimed and _could_attack(fight, actor, target):
            return Refusal("must_target", RULE, actor, target)
    return None


def approach_and_attack(ctx: Context, actor: Fighter, target: Fighter) -> None:
    fight = ctx.fight
    if not fight.reaches(actor, target, actor.weapon.reach):
        move = _approach(fight, actor, target)
        if move is not None:
            attempt(ctx, move)
    attempt(ctx, Order(ctx.game.actions["attack"], actor, target))


def at_turn_end(ctx: Context, actor: Fighter) -> None:
    """If it has not attacked, it closes in, and attacks if it then can."""
    owed = _owed_to(ctx.fight, actor)
    if owed and actor.flagged(NO_ACTION) is None:
        approach_and_attack(ctx, actor, owed[0])
