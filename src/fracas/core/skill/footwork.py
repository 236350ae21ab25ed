"""Where to stand, and what getting there costs."""

from typing import Final

from fracas.core.actions import Order
from fracas.core.board import Grid, approach, direction, nearest_free
from fracas.core.fighter import UP, Fighter
from fracas.core.movement import MOVE, Bystanders, allowance, destinations, occupant, toward
from fracas.core.skill.means import harms
from fracas.core.skill.turn import Turn
from fracas.core.skill.worth import weight
from fracas.core.targeting import stands_in

OUT_OF_REACH: Final = 1e9

_LONGEST_THREAT: Final = 3  # squares
_AWAY: Final = (0, 1, 7, 2, 6)  # eighths of a turn from straight away


def _blow_from(turn: Turn, foe: Fighter) -> float:
    """What an opportunity attack by the foe would cost."""
    matchup = turn.matchup(foe)
    blow = matchup.menace / turn.tactics.volley(foe.first_sheet, matchup.reply)
    return blow * weight(matchup.blow, max(blow, float(turn.actor.hp)))


def exposure(turn: Turn) -> float:
    """What it would cost to walk away from the foes that now threaten it."""
    fight, actor, cost = turn.fight, turn.actor, 0.0
    if turn.gap <= _LONGEST_THREAT:
        for foe in turn.foes:
            distance = fight.distance(actor, foe)
            if distance <= _LONGEST_THREAT and distance <= fight.game.threat(fight, foe, actor):
                cost += _blow_from(turn, foe)
    return cost


def toll(turn: Turn, path: list[int]) -> float:
    """What the opportunity attacks along a path would cost."""
    fight, actor, grid, cost = turn.fight, turn.actor, turn.fight.grid, 0.0
    if grid is None:
        return cost
    for foe in turn.foes:
        if fight.distance(actor, foe) > len(path) + _LONGEST_THREAT:
            continue
        threat = fight.game.threat(fight, foe, actor)
        here = actor.square
        for square in path:
            near = grid.distance(foe.square, foe.size, here, actor.size) <= threat + 1
            if threat and near and fight.game.provokes(fight, foe, actor, here, square):
                cost += _blow_from(turn, foe)
                break
            here = square
    return cost


def along(actor: Fighter, path: list[int]) -> Order:
    order = Order(MOVE, actor, square=path[-1])
    order.path = path
    return order


def way_to(turn: Turn, target: Fighter, reach: int, budget: int) -> tuple[Order | None, float]:
    """The move towards a target, round the foes' reach if that is no longer, and its toll."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    move = toward(fight, actor, target, reach, budget)
    if move is None or move.path is None or grid is None:
        return None, OUT_OF_REACH
    cost = toll(turn, move.path)
    if cost > 0.0 and len(move.path) > 1:
        crowd = Bystanders(fight, grid, actor, wary=True)
        here, size = actor.square, actor.size
        path = approach(grid, crowd, here, size, target.square, target.size, reach, budget)
        if path and (safer := toll(turn, path)) < cost:
            return along(actor, path), safer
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
    other = occupant(turn.fight, grid, actor, square)
    free = other.id < 0 or (other.hidden and other.side != actor.side)
    return free and not (turn.fight.zones and square in hazards(turn))


def hazards(turn: Turn) -> frozenset[int]:
    """The squares of the zones that would harm it."""
    found: frozenset[int] = frozenset()
    for zone in turn.fight.zones:
        if zone.source != turn.actor.id and any(harms(step) for step in zone.steps):
            found |= zone.squares
    return found


def way_out(turn: Turn) -> Order | None:
    """The shortest move out of a harmful zone that costs no opportunity attack."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    harmful = hazards(turn)
    if grid is None or not stands_in(fight, actor, harmful) or allowance(fight, actor) < 2:
        return None
    mark, pinned = turn.nearest, exposure(turn) > 0.0
    for square in destinations(fight, actor):
        if harmful.isdisjoint(grid.footprint(square, actor.size)) and not (
            pinned and grid.distance(square, actor.size, mark.square, mark.size) > turn.gap
        ):
            return Order(MOVE, actor, square=square)
    return None


def leap_to(turn: Turn, target: Fighter) -> Order | None:
    """A teleport that lands beside the target, if it has one that goes so far."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    for means in turn.profile.means:
        if (
            grid is not None
            and means.unaimed
            and means.leap >= fight.distance(actor, target) - 1 > 0
        ):
            way = direction(grid, target.square, target.size, actor.square, actor.size)
            beside = grid.steps(1).after(target.square, way)
            order = means.order(actor)
            order.square = nearest_free(grid, Bystanders(fight, grid, actor), beside, actor.size)
            return order if order.square >= 0 else None
    return None
