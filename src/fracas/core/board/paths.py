"""Walks to a chosen square, and the squares that can be chosen."""

from heapq import heappop, heappush
from typing import Final

from mypy_extensions import i64

from fracas.core.board.compass import is_diagonal, magnitude
from fracas.core.board.crowd import Crowd, is_free, lets_pass
from fracas.core.board.grid import Grid
from fracas.core.board.search_structures import FAR, DistanceField, Frontier
from fracas.core.board.step_costs import BARRED

# True lengths in tenths of a square, whatever the rule for diagonals.
_SIDE: Final = 10
_DIAGONAL: Final = 14


def cheapest_path(
    grid: Grid,
    crowd: Crowd,
    start: int,
    size: int,
    goal: int,
    jumping: bool = False,
    at_most: i64 = FAR,
) -> list[int] | None:
    """The steps to a free square: the cheapest, then the least risky, then the straightest.

    `at_most` is the cost of a way that is already known, which narrows the search.
    """
    if goal == start:
        return []
    steps = grid.steps(size, jumping)
    if not grid.fits(goal, size) or not is_free(steps, crowd, goal):
        return None
    line_east, line_south = grid.offset(start, 1, goal, 1)
    trail = grid.trail.begin(start)
    # A way is judged by its cost (with the least still to pay), risk, length and drift.
    best: dict[int, tuple[int, int, int, int]] = {start: (0, 0, 0, 0)}
    queue = [(0, 0, 0, 0, start)]
    while queue:
        estimate, risk, length, drift, square = heappop(queue)
        if square == goal:
            return trail.path_to(steps, goal)
        if best[square] != (estimate, risk, length, drift):
            continue
        exits = steps.exits(square)
        for facing in range(i64(8)):
            if exits[facing] == BARRED:
                continue
            after = steps.after(square, facing)
            cost = trail.cost(square) + exits[facing]
            east, south = grid.offset(after, 1, goal, 1)
            least = cost + grid.least_cost(east, south)
            dearer = cost > trail.cost(after) or least > at_most
            if dearer or not lets_pass(steps, crowd, square, facing):
                continue
            way: tuple[int, int, int, int] = (
                least,
                risk + crowd.risk(square, after),
                length + (_DIAGONAL if is_diagonal(facing) else _SIDE),
                drift + magnitude(east * line_south - south * line_east),
            )
            if after not in best or way < best[after]:
                best[after] = way
                trail.record(after, cost, facing)
                heappush(queue, (way[0], way[1], way[2], way[3], after))
    return None


def reachable(grid: Grid, crowd: Crowd, start: i64, size: i64, budget: i64) -> dict[int, int]:
    """The cost of each square on which a walk may end, cheapest first, the start included."""
    steps = grid.steps(size)
    trail = grid.trail.begin(start)
    frontier = Frontier()
    frontier.push(start, 0)
    ends: dict[int, int] = {}
    while (square := frontier.pop()) >= 0:
        if trail.cost(square) != frontier.rank:
            continue
        if is_free(steps, crowd, square):
            ends[square] = frontier.rank
        exits = steps.exits(square)
        for facing in range(i64(8)):
            cost = frontier.rank + exits[facing]
            if exits[facing] == BARRED or cost > budget:
                continue
            after = steps.after(square, facing)
            if cost < trail.cost(after) and lets_pass(steps, crowd, square, facing):
                trail.record(after, cost, facing)
                frontier.push(after, cost)
    return ends


def nearest_free(grid: Grid, crowd: Crowd, square: int, size: int) -> int:
    """Where to set a creature down, on this side of the walls if there is room; -1 if nowhere."""
    steps = grid.steps(size)
    if grid.fits(square, size) and is_free(steps, crowd, square):
        return square
    walk = _field_from(grid, square)
    radius = 1
    while True:
        whole_map = radius >= max(grid.columns, grid.rows)
        best, least_cost, least_span = -1, 0, 0
        for spot in grid.terrain.around(square, 1, radius, radius):
            if grid.fits(spot, size) and is_free(steps, crowd, spot):
                east, south = grid.offset(square, 1, spot, 1)
                cost, span = walk.cost(spot), east * east + south * south
                if best < 0 or cost < least_cost or (cost == least_cost and span < least_span):
                    best, least_cost, least_span = spot, cost, span
        # Any square beyond the radius costs more than this, unless there is no way out at all.
        if whole_map or (best >= 0 and (least_cost <= 2 * radius or not grid.fits(square, 1))):
            grid.fields.charge(walk.growth())
            return best
        radius *= 2


def _field_from(grid: Grid, square: int) -> DistanceField:
    key: int = grid.key(0, 1, square, 0)  # no pursuit has a target of no size
    field = grid.fields.get(key)
    if field is None:
        field = DistanceField(grid.steps(1), [square])
        grid.fields.put(key, field, field.growth())
    return field
