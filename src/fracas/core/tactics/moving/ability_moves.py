"""Where to end the move that an ability gives: a teleport, a leap or a charge."""

from typing import Final

from fracas.core.board import direction, nearest_free, neighbour
from fracas.core.play.actions import Order, aim_refusal, refusal
from fracas.core.rules.movement.occupancy import Bystanders
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.moving.paths import path_away
from fracas.core.tactics.turn_state import TurnState

_AROUND: Final = [0, 1, 7, 2, 6, 3, 5, 4]  # eighths of a turn from straight ahead


def teleport_to(turn: TurnState, target: Fighter) -> Order | None:
    """One that ends beside the target, if it has any that goes so far."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    for candidate in turn.repertoire.self_moves:
        if grid is not None and candidate.move_squares >= fight.distance(actor, target) - 1 > 0:
            way = direction(grid, target.square, target.size, actor.square, actor.size)
            beside = neighbour(grid, target.square, way)
            order = candidate.order(actor)
            crowd = Bystanders(fight, grid, actor)
            order.square = -1 if beside < 0 else nearest_free(grid, crowd, beside, actor.size)
            if order.square >= 0 and refusal(fight, order) is None:
                return order
    return None


def teleport_away(turn: TurnState, foe: Fighter) -> Order | None:
    """Straight away from the foe, which gives no opportunity attack."""
    for candidate in turn.repertoire.self_moves:
        if turn.can_use(candidate):
            squares = candidate.move_squares
            path = path_away(turn, foe, min(squares + 1, turn.preferred_range(foe)), 2 * squares)
            if len(path) > 1:
                order = candidate.order(turn.actor)
                order.square = path[-1]
                if refusal(turn.fight, order) is None:
                    return order
    return None


def charge_destination(turn: TurnState, candidate: Candidate, foe: Fighter) -> int:
    """Beyond the foe, so as to cross it, or else beside it; -1 if there is none."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    if grid is None:
        return -1
    order = candidate.order(actor)
    candidate.aim(order, foe)
    ahead = direction(grid, actor.square, actor.size, foe.square, foe.size)
    for eighths in _AROUND:
        order.square = neighbour(grid, foe.square, (ahead + eighths) % 8)
        if order.square >= 0 and aim_refusal(fight, order) is None:
            return order.square
    return -1


def default_destination(turn: TurnState, candidate: Candidate) -> int:
    """Where nothing else decides, a shooter gets out of a foe's reach, and any other stays."""
    foe, squares = turn.nearest, candidate.move_squares
    shoots = foe is not NOBODY and turn.would_rather_shoot(foe)
    if shoots and turn.nearest_distance <= turn.against(foe).target_attack.reach:
        path = path_away(turn, foe, squares + 1, 2 * squares)
        if path:
            return path[-1]
    return turn.actor.square
