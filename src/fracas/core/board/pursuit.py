"""Walks towards another creature."""

from typing import Final

from fracas.core.board.compass import bearing, turned
from fracas.core.board.crowd import Crowd, is_free, lets_pass
from fracas.core.board.grid import Grid, grid_for
from fracas.core.board.paths import cheapest_path
from fracas.core.board.search import FAR, Field, Frontier, Trail
from fracas.core.board.steps import BARRED, STRAIGHT

_STRAIGHTEST_FIRST: Final = [0, 1, -1, 2, -2, 3, -3, 4]


def approach(
    grid: Grid,
    crowd: Crowd,
    start: int,
    size: int,
    target: int,
    target_size: int,
    reach: int,
    budget: int,
) -> list[int]:
    """The steps to take now towards a free square that has the target in reach and in sight.

    When creatures bar every way, the walker closes in as far as it can. When closed doors do,
    it goes up to the first of them.
    """
    if _in_reach(grid, start, size, target, target_size, reach):
        return []
    field = _field(grid, size, target, target_size, reach)
    if field.cost(start) < FAR:
        path = _advance(grid, grid, field, crowd, start, target, budget)
    elif len(grid.opened) < len(grid.layout.doors):
        unlocked = grid_for(grid.layout, frozenset(range(len(grid.layout.doors))))
        # Contact, since an archer who saw through the doors would never walk up to them.
        beyond = _field(unlocked, size, target, target_size, 1)
        path = _advance(grid, unlocked, beyond, crowd, start, target, budget)
        unlocked.fields.charge(beyond.growth())
    else:
        path = []
    grid.fields.charge(field.growth())
    return _safest(grid, crowd, start, size, path)


def nearest_in_reach(
    grid: Grid, crowd: Crowd, start: int, size: int, target: int, target_size: int, reach: int
) -> int:
    """The cheapest square to walk to that has the target in reach and in sight, or -1."""
    if _in_reach(grid, start, size, target, target_size, reach):
        return start
    field = _field(grid, size, target, target_size, reach)
    route = _route(grid, field, crowd, start, target, 0)
    grid.fields.charge(field.growth())
    return route[-1] if route else -1


def _in_reach(
    grid: Grid, square: int, size: int, target: int, target_size: int, reach: int
) -> bool:
    if grid.distance(square, size, target, target_size) > reach:
        return False
    return grid.sees(square, size, target, target_size)


def _field(grid: Grid, size: int, target: int, target_size: int, reach: int) -> Field:
    key = grid.key(grid.key(reach, 0, size), target, target_size)
    field = grid.fields.get(key)
    if field is None:
        goals = [
            square
            for square in grid.terrain.around(target, target_size, reach + size - 1, reach)
            if grid.fits(square, size)
            and not grid.overlap(square, size, target, target_size)
            and _in_reach(grid, square, size, target, target_size, reach)
        ]
        field = Field(grid.steps(size), goals)
        grid.fields.put(key, field, field.growth())
    return field


def _advance(
    grid: Grid, planned_on: Grid, field: Field, crowd: Crowd, start: int, target: int, budget: int
) -> list[int]:
    size = field.steps.size
    path = _cut(
        grid, crowd, start, size, _route(planned_on, field, crowd, start, target, budget), budget
    )
    if path or field.cost(start) == FAR:
        return path
    return _cut(grid, crowd, start, size, _close_in(field, crowd, start, budget), budget)


def _route(
    grid: Grid, field: Field, crowd: Crowd, start: int, target: int, budget: int
) -> list[int]:
    """A cheapest way to a free goal, or nothing."""
    if field.cost(start) == FAR:
        return []
    for goal in field.goals:
        if is_free(field.steps, crowd, goal):
            return _descend(grid, field, crowd, start, target, budget) or _detour(
                field, crowd, start
            )
    return []


def _descend(
    grid: Grid, field: Field, crowd: Crowd, start: int, target: int, budget: int
) -> list[int]:
    """The way straight down the field, or nothing if creatures spoil it.

    It runs past the budget to the goal, so that nobody walks into a dead end turn after turn.
    """
    steps = field.steps
    path: list[int] = []
    square, to_go = start, field.cost(start)
    last_stop = to_go - budget  # what will be left to go once the budget is spent
    while to_go > 0:
        east, south = grid.offset(square, 1, target, 1)
        ahead = bearing(east, south)
        exits = steps.exits(square)
        chosen = -1
        for turn in _STRAIGHTEST_FIRST:
            facing = turned(ahead, turn)
            after, left = square + steps.offsets[facing], to_go - exits[facing]
            if exits[facing] == BARRED or field.known_cost(after) != left:
                continue
            if not lets_pass(steps, crowd, square, facing):
                continue
            stops = left == 0 or last_stop <= left < last_stop + STRAIGHT
            if not stops or is_free(steps, crowd, after):
                chosen = facing
                break
            if left > 0 and chosen < 0:
                chosen = facing
        if chosen < 0:
            return []
        square += steps.offsets[chosen]
        to_go -= exits[chosen]
        path.append(square)
    return path


def _detour(field: Field, crowd: Crowd, start: int) -> list[int]:
    """An A* search round the creatures, ranked by what each way costs beyond the field's."""
    steps = field.steps
    direct = field.cost(start)
    trail = Trail(steps, start)
    frontier = Frontier()
    frontier.push(start, 0)
    while (square := frontier.pop()) >= 0:
        paid, to_go = trail.cost(square), field.cost(square)
        if paid + to_go - direct != frontier.rank:
            continue
        if to_go == 0 and is_free(steps, crowd, square):
            return trail.path_to(square)
        exits = steps.exits(square)
        for facing in range(8):
            if exits[facing] == BARRED:
                continue
            after, cost = square + steps.offsets[facing], paid + exits[facing]
            if cost < trail.cost(after) and lets_pass(steps, crowd, square, facing):
                trail.record(after, cost, facing)
                frontier.push(after, cost + field.cost(after) - direct)
    return []


def _close_in(field: Field, crowd: Crowd, start: int, budget: int) -> list[int]:
    """The way to the free square nearest the goals, within the budget and never backing off."""
    steps = field.steps
    trail = Trail(steps, start)
    frontier = Frontier()
    frontier.push(start, 0)
    best, best_to_go = start, field.cost(start)
    while (square := frontier.pop()) >= 0:
        if trail.cost(square) != frontier.rank:
            continue
        to_go = field.known_cost(square)
        if to_go < best_to_go and is_free(steps, crowd, square):
            best, best_to_go = square, to_go
        exits = steps.exits(square)
        for facing in range(8):
            after, cost = square + steps.offsets[facing], frontier.rank + exits[facing]
            if exits[facing] == BARRED or cost > budget or field.known_cost(after) > to_go:
                continue
            if cost < trail.cost(after) and lets_pass(steps, crowd, square, facing):
                trail.record(after, cost, facing)
                frontier.push(after, cost)
    return trail.path_to(best)


def _cut(
    grid: Grid, crowd: Crowd, start: int, size: int, route: list[int], budget: int
) -> list[int]:
    """As much of a route as can be walked now, ending on a free square."""
    walked, square = 0, start
    for after in route:
        cost = grid.step_cost(square, after, size)
        if cost < 0 or cost > budget:
            break
        budget -= cost
        walked, square = walked + 1, after
    while walked > 0 and not is_free(grid.steps(size), crowd, route[walked - 1]):
        walked -= 1
    return route if walked == len(route) else route[:walked]


def _safest(grid: Grid, crowd: Crowd, start: int, size: int, path: list[int]) -> list[int]:
    """Weighing risks takes a slower search, so it is done only for a path that has some."""
    square = start
    for after in path:
        if crowd.risk(square, after) > 0:
            return cheapest_path(grid, crowd, start, size, path[-1]) or path
        square = after
    return path
