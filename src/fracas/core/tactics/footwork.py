"""Where to stand, and what getting there costs."""

from typing import Final

from fracas.core.board import Grid, approach, direction
from fracas.core.play.actions import Order
from fracas.core.rules.auras import zone_affects
from fracas.core.rules.movement.approach import move_along, move_toward
from fracas.core.rules.movement.occupancy import Bystanders, occupant
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.effects import Zone
from fracas.core.state.fighter import NOBODY, UP, Fighter
from fracas.core.tactics.hazards import sting
from fracas.core.tactics.prices import weight
from fracas.core.tactics.turn import Turn

OUT_OF_REACH: Final = 1e9

_LONGEST_THREAT: Final = 3  # squares
_AWAY: Final = [0, 1, 7, 2, 6]  # eighths of a turn from straight away


def _blow_from(turn: Turn, foe: Fighter) -> float:
    """What an opportunity attack by the foe would cost."""
    matchup = turn.matchup(foe)
    blow = matchup.menace / turn.tactics.volley(foe.first_sheet, matchup.reply)
    return blow * weight(matchup.blow, max(blow, float(turn.actor.hp)))


def exposure(turn: Turn) -> float:
    """What it would cost to walk away from the foes that now threaten it."""
    if turn.exposure < 0.0:
        fight, actor, turn.exposure = turn.fight, turn.actor, 0.0
        if turn.gap <= _LONGEST_THREAT:
            for foe in turn.foes:
                distance = fight.distance(actor, foe)
                if distance <= _LONGEST_THREAT and distance <= fight.game.threat(fight, foe, actor):
                    turn.exposure += _blow_from(turn, foe)
    return turn.exposure


def toll(turn: Turn, path: list[int]) -> float:
    """What the opportunity attacks along a path would cost, and the zones that it enters."""
    fight, actor, grid, cost = turn.fight, turn.actor, turn.fight.grid, 0.0
    if grid is None:
        return cost
    for zone in fight.zones:
        outside = not zone.touches(grid, actor.square, 1)
        if outside and any(zone.touches(grid, square, 1) for square in path):
            cost += sting(turn, zone)
    for foe in turn.foes:
        if grid.apart(actor.square, actor.size, foe.square, foe.size) > len(path) + _LONGEST_THREAT:
            continue
        here = actor.square
        for square in path:
            near = grid.distance(foe.square, foe.size, here, actor.size) <= _LONGEST_THREAT
            if near and fight.game.provokes(fight, foe, actor, here, square):
                cost += _blow_from(turn, foe)
                break
            here = square
    return cost


def way_to(turn: Turn, target: Fighter, reach: int, budget: int) -> tuple[Order | None, float]:
    """The move towards a target, and its toll. A safer way is sought if it is still wanted."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    move = move_toward(fight, actor, target, reach, budget)
    if move is None or move.path is None or grid is None:
        return None, OUT_OF_REACH
    cost = toll(turn, move.path)
    wanted = target.id in turn.tolls or target in turn.favourites
    if wanted and len(move.path) > 1 and cost > exposure(turn):
        crowd = Bystanders(fight, grid, actor, wary=True)
        here, size = actor.square, actor.size
        path = approach(grid, crowd, here, size, target.square, target.size, reach, budget)
        if path and (safer := toll(turn, path)) < cost:
            return move_along(actor, path), safer
    return move, cost


def arrives(turn: Turn, move: Order, target: Fighter, reach: int) -> bool:
    grid, size = turn.fight.grid, turn.actor.size
    return (
        grid is not None
        and grid.distance(move.square, size, target.square, target.size) <= reach
        and grid.sees(move.square, size, target.square, target.size)
    )


def retreat(turn: Turn, foe: Fighter, wanted: int, budget: int) -> list[int]:
    """Steps that each lead further from the foe, until it is `wanted` squares off."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    path: list[int] = []
    if grid is None:
        return path
    steps, here, size = grid.steps(actor.size), actor.square, actor.size
    away = direction(grid, foe.square, foe.size, here, size)
    distance = fight.distance(actor, foe)
    while distance < wanted:
        exits = steps.exits(here)
        for eighths in _AWAY:
            facing = (away + eighths) % 8
            cost, square = exits[facing], steps.after(here, facing)
            if 0 < cost <= budget:
                further = grid.distance(square, size, foe.square, foe.size)
                if further > distance and _is_clear(turn, grid, square, further):
                    here, distance, budget = square, further, budget - cost
                    path.append(square)
                    break
        else:
            break
    return path


def _is_clear(turn: Turn, grid: Grid, square: int, distance: int) -> bool:
    """Free as far as it knows, out of harm, and not nearer to another foe."""
    actor = turn.actor
    for foe in turn.foes:
        if foe.status == UP and grid.distance(square, actor.size, foe.square, foe.size) < min(
            distance, _LONGEST_THREAT
        ):
            return False
    return _is_free(turn, grid, square) and not _in_harm(turn, grid, square)


def _is_free(turn: Turn, grid: Grid, square: int) -> bool:
    other = occupant(turn.fight, grid, turn.actor, square)
    return other is NOBODY or (other.hidden and other.side != turn.actor.side)


def _in_harm(turn: Turn, grid: Grid, square: int) -> bool:
    actor = turn.actor
    for zone in turn.fight.zones:
        if zone.touches(grid, square, actor.size) and _is_harmful(turn, zone):
            return True
    return False


def _is_harmful(turn: Turn, zone: Zone) -> bool:
    banes = zone.gives is not None and zone.gives.harmful
    harms = banes or any(step.hostile for step in zone.steps)
    return harms and zone_affects(turn.fight, zone, turn.actor)


def way_out(turn: Turn) -> list[int]:
    """The shortest straight walk out of a harmful zone that costs no opportunity attack."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    best: list[int] = []
    if grid is None or not _in_harm(turn, grid, actor.square):
        return best
    steps, budget = grid.steps(actor.size), walk_budget(fight, actor)
    for facing in range(8):
        path: list[int] = []
        here, left = actor.square, budget
        while (not best or len(path) + 1 < len(best)) and 0 < steps.exits(here)[facing] <= left:
            left -= steps.exits(here)[facing]
            here = steps.after(here, facing)
            if not _is_free(turn, grid, here):
                break
            path.append(here)
            if not _in_harm(turn, grid, here):
                best = best if toll(turn, path) else path
                break
    return best
