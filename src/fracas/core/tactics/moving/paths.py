"""Paths towards a foe, away from one and out of a zone, and what walking them costs in HP."""

from typing import Final

from fracas.core.board import Grid, approach, direction
from fracas.core.play.actions import Order
from fracas.core.rules.auras import zone_affects
from fracas.core.rules.movement.approach import move_along, move_toward
from fracas.core.rules.movement.occupancy import Bystanders, occupant
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.effects import Zone
from fracas.core.state.event_kinds import TURN_END
from fracas.core.state.fighter import NOBODY, UP, Fighter
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.estimator import NEAR
from fracas.core.tactics.scoring.hp import hp_weight
from fracas.core.tactics.turn_state import TurnState

UNREACHABLE: Final = 1e9
LEAVING_COST: Final = "leaving"  # in `TurnState.known`

_LONGEST_THREAT: Final = 3  # squares
_ALLY_HURT: Final = 1.5
_AWAY: Final = [0, 1, 7, 2, 6]  # eighths of a turn from straight away


def _opportunity_attack_cost(turn: TurnState, foe: Fighter) -> float:
    matchup = turn.against(foe)
    attacks = turn.tactics.uses_per_turn(foe.first_sheet, matchup.target_attack)
    damage = matchup.target_deals / attacks
    return damage * hp_weight(matchup.actor_deals, max(damage, float(turn.actor.hp)))


def _zone_cost(turn: TurnState, zone: Zone) -> float:
    if not zone.steps or not zone_affects(turn.fight, zone, turn.actor):
        return 0.0
    maker = turn.fight.fighters[zone.source].first_sheet
    return turn.estimates.zone_damage(zone, maker, turn.repertoire.sheet)


def leaving_cost(turn: TurnState) -> float:
    """Of the opportunity attacks that it would take by walking away."""
    cost = turn.known.get(LEAVING_COST)
    if cost is None:
        fight, actor, cost = turn.fight, turn.actor, 0.0
        if turn.nearest_distance <= _LONGEST_THREAT:
            for foe in turn.foes:
                distance = fight.distance(actor, foe)
                if distance <= _LONGEST_THREAT and distance <= fight.game.threat(fight, foe, actor):
                    cost += _opportunity_attack_cost(turn, foe)
        turn.known[LEAVING_COST] = cost
    return cost


def path_cost(turn: TurnState, path: list[int]) -> float:
    """Of the opportunity attacks along it, and of the zones that it enters."""
    fight, actor, grid, cost = turn.fight, turn.actor, turn.fight.grid, 0.0
    if grid is None:
        return cost
    for zone in fight.zones:
        outside = not zone.touches(grid, actor.square, 1)
        if outside and any(zone.touches(grid, square, 1) for square in path):
            cost += _zone_cost(turn, zone)
    for foe in turn.foes:
        if grid.apart(actor.square, actor.size, foe.square, foe.size) > len(path) + _LONGEST_THREAT:
            continue
        here = actor.square
        for square in path:
            near = grid.distance(foe.square, foe.size, here, actor.size) <= _LONGEST_THREAT
            if near and fight.game.provokes(fight, foe, actor, here, square):
                cost += _opportunity_attack_cost(turn, foe)
                break
            here = square
    return cost


def move_to(
    turn: TurnState, target: Fighter, reach: int, budget: int
) -> tuple[Order | None, float]:
    """The move towards a target, and its cost. A safer way is sought if it is still wanted."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    move = move_toward(fight, actor, target, reach, budget)
    if move is None or move.path is None or grid is None:
        return None, UNREACHABLE
    cost = path_cost(turn, move.path)
    wanted = target.id in turn.path_costs or target in turn.favourites
    if wanted and len(move.path) > 1 and cost > leaving_cost(turn):
        crowd = Bystanders(fight, grid, actor, wary=True)
        here, size = actor.square, actor.size
        path = approach(grid, crowd, here, size, target.square, target.size, reach, budget)
        if path and (safer := path_cost(turn, path)) < cost:
            return move_along(actor, path), safer
    return move, cost


def ends_in_reach(turn: TurnState, move: Order, target: Fighter, reach: int) -> bool:
    grid, size = turn.fight.grid, turn.actor.size
    return (
        grid is not None
        and grid.distance(move.square, size, target.square, target.size) <= reach
        and grid.sees(move.square, size, target.square, target.size)
    )


def path_away(turn: TurnState, foe: Fighter, wanted: int, budget: int) -> list[int]:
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
                if further > distance and _is_safe(turn, grid, square, further):
                    here, distance, budget = square, further, budget - cost
                    path.append(square)
                    break
        else:
            break
    return path


def _is_safe(turn: TurnState, grid: Grid, square: int, distance: int) -> bool:
    """Free as far as it knows, out of harm, and not nearer to another foe."""
    actor = turn.actor
    for foe in turn.foes:
        if foe.status == UP and grid.distance(square, actor.size, foe.square, foe.size) < min(
            distance, _LONGEST_THREAT
        ):
            return False
    return _is_free(turn, grid, square) and not _is_in_harmful_zone(turn, grid, square)


def _is_free(turn: TurnState, grid: Grid, square: int) -> bool:
    other = occupant(turn.fight, grid, turn.actor, square)
    return other is NOBODY or not turn.fight.knows_of(turn.actor, other)


def _is_in_harmful_zone(turn: TurnState, grid: Grid, square: int) -> bool:
    actor = turn.actor
    for zone in turn.fight.zones:
        if zone.touches(grid, square, actor.size) and _is_harmful(turn, zone):
            return True
    return False


def _is_harmful(turn: TurnState, zone: Zone) -> bool:
    afflicts = zone.gives is not None and zone.gives.harmful
    harms = afflicts or any(step.hostile for step in zone.steps)
    return harms and zone_affects(turn.fight, zone, turn.actor)


def path_out_of_zones(turn: TurnState) -> list[int]:
    """The shortest straight walk out of a harmful zone that costs no opportunity attack."""
    fight, actor, grid = turn.fight, turn.actor, turn.fight.grid
    best: list[int] = []
    if grid is None or not _is_in_harmful_zone(turn, grid, actor.square):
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
            if not _is_in_harmful_zone(turn, grid, here):
                best = best if path_cost(turn, path) else path
                break
    return best


def path_sparing_allies(turn: TurnState) -> list[int]:
    """One step to where what it gives off as its turn ends does better, by whom it catches."""
    actor, grid = turn.actor, turn.fight.grid
    if grid is None or not actor.sheet.triggered:
        return []
    radius = max([each.radius for each in turn.repertoire.candidates if _burns_around(each)] or [0])
    here = _worth_of_catching(turn, grid, actor.square, radius) if radius else 0.0
    best, best_worth = -1, here
    steps, budget = grid.steps(actor.size), walk_budget(turn.fight, actor)
    for facing in range(8 if radius else 0):
        square = steps.after(actor.square, facing)
        if 0 < steps.exits(actor.square)[facing] <= budget and _is_free(turn, grid, square):
            worth = _worth_of_catching(turn, grid, square, radius)
            if worth > best_worth and not path_cost(turn, [square]):
                best, best_worth = square, worth
    return [best] if best >= 0 else []


def _burns_around(candidate: Candidate) -> bool:
    ability, area = candidate.ability, candidate.area
    ends_turns = ability is not None and ability.trigger in TURN_END.doer
    return ends_turns and candidate.hostile and area is not None and area.shape == "around"


def _worth_of_catching(turn: TurnState, grid: Grid, square: int, radius: int) -> float:
    """A foe counts for one. An ally that it can hurt counts for more, against it."""
    actor, worth = turn.actor, 0.0
    burn = next(each for each in turn.repertoire.candidates if _burns_around(each))
    for other in turn.fight.living():
        near = grid.distance(square, actor.size, other.square, other.size) <= radius
        caught = near and other is not actor and turn.knows_of(other)
        if caught and turn.estimates.estimate(turn.against(other).plain, burn, NEAR).damage > 0.0:
            worth += 1.0 if other.side != turn.side else -_ALLY_HURT
    return worth
