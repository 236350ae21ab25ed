"""Where the move of an ability ends."""

from typing import Final

from fracas.core.board import direction, nearest_free, neighbour
from fracas.core.play.actions import Order, aim_refusal, refusal
from fracas.core.rules.movement.occupancy import Bystanders
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.footwork import retreat
from fracas.core.tactics.means import Means
from fracas.core.tactics.turn import Turn

_AROUND: Final = [0, 1, 7, 2, 6, 3, 5, 4]  # eighths of a turn from straight ahead


def leap_to(turn: Turn, target: Fighter) -> Order | None:
    """A teleport that lands beside the target, if it has one that goes so far."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    for means in turn.profile.leaps:
        if grid is not None and means.leap >= fight.distance(actor, target) - 1 > 0:
            way = direction(grid, target.square, target.size, actor.square, actor.size)
            beside = neighbour(grid, target.square, way)
            order = means.order(actor)
            crowd = Bystanders(fight, grid, actor)
            order.square = -1 if beside < 0 else nearest_free(grid, crowd, beside, actor.size)
            if order.square >= 0 and refusal(fight, order) is None:
                return order
    return None


def landing_by(turn: Turn, means: Means, foe: Fighter) -> int:
    """Where a charge ends: beyond the foe, so as to cross it, or else beside it; -1 if nowhere."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    if grid is None:
        return -1
    order = means.order(actor)
    means.aim(order, foe)
    ahead = direction(grid, actor.square, actor.size, foe.square, foe.size)
    for eighths in _AROUND:
        order.square = neighbour(grid, foe.square, (ahead + eighths) % 8)
        if order.square >= 0 and aim_refusal(fight, order) is None:
            return order.square
    return -1


def leap_from(turn: Turn, foe: Fighter) -> Order | None:
    """A teleport straight away from the foe, which gives no opportunity attack."""
    for means in turn.profile.leaps:
        if turn.can_pay(means) and turn.tactics.esteem(turn, means) > 0.0:
            path = retreat(turn, foe, min(means.leap + 1, turn.range_for(foe)), 2 * means.leap)
            if len(path) > 1:
                order = means.order(turn.actor)
                order.square = path[-1]
                if refusal(turn.fight, order) is None:
                    return order
    return None


def refuge(turn: Turn, means: Means) -> int:
    """Where nothing else decides: a shooter gets away, and any other stays."""
    foe = turn.nearest
    if foe is not NOBODY and turn.keeps_away(foe) and turn.gap <= turn.matchup(foe).reply.reach:
        path = retreat(turn, foe, means.leap + 1, 2 * means.leap)
        if path:
            return path[-1]
    return turn.actor.square
