"""The dying can move or attack, not both, so skilled tactics end a turn out of their reach."""

from fracas.kit import (
    DOWN,
    MOVE,
    Context,
    Fighter,
    Order,
    TurnState,
    carry_out,
    destinations,
    refusal,
    walk_budget,
)
from fracas.systems.plaies.conditions.definitions import is_dying


def avoid_the_dying(ctx: Context, turn: TurnState) -> None:
    """Go to the nearest square where the weapons in their hands would do the least harm."""
    fight, actor = ctx.fight, turn.actor
    dying = [other for other in fight.fighters if other.status == DOWN and _fights_on(turn, other)]
    if not dying:
        return
    best, least = actor.square, _damage_at(turn, dying, actor.square)
    if least == 0.0 or not walk_budget(fight, actor):
        return
    for square in destinations(fight, actor):
        damage = _damage_at(turn, dying, square)
        if damage < least and not _enters_a_zone(turn, [square]):
            best, least = square, damage
            if least == 0.0:
                break
    move = Order(MOVE, actor, square=best)
    legal = best != actor.square and refusal(fight, move) is None
    if legal and not _enters_a_zone(turn, move.path or []):
        carry_out(ctx, move)


def _fights_on(turn: TurnState, other: Fighter) -> bool:
    return other.side != turn.side and not other.hidden and is_dying(other)


def _damage_at(turn: TurnState, dying: list[Fighter], square: int) -> float:
    fight, grid, damage = turn.fight, turn.fight.grid, 0.0
    if grid is not None:
        for foe in dying:
            distance = grid.distance(foe.square, foe.size, square, turn.actor.size)
            if distance <= fight.squares(foe.weapon.reach):
                damage += turn.against(foe).target_deals
    return damage


def _enters_a_zone(turn: TurnState, path: list[int]) -> bool:
    fight, actor = turn.fight, turn.actor
    grid = fight.grid
    return grid is not None and any(
        zone.source != actor.id and zone.touches(grid, square, actor.size)
        for zone in fight.zones
        for square in path
    )
