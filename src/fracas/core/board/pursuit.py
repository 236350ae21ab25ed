"""Walks towards another creature."""

from mypy_extensions import i64

from fracas.core.board.crowd import Crowd, is_free
from fracas.core.board.grid import Grid
from fracas.core.board.paths import cheapest_path
from fracas.core.board.routes_round_creatures import close_in, find_route
from fracas.core.board.search_structures import FAR, DistanceField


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
    elif grid.shut:
        unlocked = grid.thrown_open()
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
    route = find_route(grid, field, crowd, start, target, 0)
    grid.fields.charge(field.growth())
    return route[-1] if route else -1


def _in_reach(
    grid: Grid, square: i64, size: i64, target: i64, target_size: i64, reach: i64
) -> bool:
    if grid.distance(square, size, target, target_size) > reach:
        return False
    return grid.sees(square, size, target, target_size)


def _field(grid: Grid, size: i64, target: i64, target_size: i64, reach: i64) -> DistanceField:
    key: int = grid.key(reach, size, target, target_size)
    field = grid.fields.get(key)
    if field is None:
        goals = [
            square
            for square in grid.terrain.around(target, target_size, reach + size - 1, reach)
            if grid.fits(square, size)
            and not grid.overlap(square, size, target, target_size)
            and _in_reach(grid, square, size, target, target_size, reach)
        ]
        field = DistanceField(grid.steps(size), goals)
        grid.fields.put(key, field, field.growth())
    return field


def _advance(
    grid: Grid,
    planned_on: Grid,
    field: DistanceField,
    crowd: Crowd,
    start: i64,
    target: i64,
    budget: i64,
) -> list[int]:
    size = field.steps.size
    path = _cut(
        grid,
        crowd,
        start,
        size,
        find_route(planned_on, field, crowd, start, target, budget),
        budget,
    )
    if path or field.cost(start) == FAR:
        return path
    return _cut(grid, crowd, start, size, close_in(planned_on, field, crowd, start, budget), budget)


def _cut(
    grid: Grid, crowd: Crowd, start: i64, size: i64, route: list[int], budget: i64
) -> list[int]:
    """As much of a route as can be walked now, ending on a free square."""
    walked: i64 = 0
    square = start
    for after in route:
        cost = grid.step_cost(square, after, size)
        if cost < 0 or cost > budget:
            break
        budget -= cost
        walked, square = walked + 1, after
    while walked > 0 and not is_free(grid.steps(size), crowd, route[walked - 1]):
        walked -= 1
    return route if walked == len(route) else route[:walked]


def _safest(grid: Grid, crowd: Crowd, start: i64, size: i64, path: list[int]) -> list[int]:
    """Weighing risks takes a slower search, so it is done only for a path that has some."""
    square = start
    for after in path:
        if crowd.risk(square, after) > 0:
            cost = grid.path_cost(start, size, path)
            return cheapest_path(grid, crowd, start, size, path[-1], at_most=cost) or path
        square = after
    return path
