"""Ways down a field, among creatures."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.board.compass import bearing, turned
from fracas.core.board.crowd import Crowd, is_free, lets_pass
from fracas.core.board.grid import Grid
from fracas.core.board.search_structures import FAR, DistanceField, Frontier, Trail
from fracas.core.board.step_costs import BARRED, STRAIGHT

_STRAIGHTEST_FIRST: Final = [0, 1, -1, 2, -2, 3, -3, 4]
_SHORT_SEARCH: Final = 48  # squares
_FEW_GOALS: Final = 24


def find_route(
    grid: Grid, field: DistanceField, crowd: Crowd, start: i64, target: i64, budget: i64
) -> list[int]:
    """A cheapest way to a free goal, or nothing. The budget only says where a turn will end."""
    if field.cost(start) == FAR:
        return []
    for goal in field.goals:
        if is_free(field.steps, crowd, goal):
            direct = _descend(grid, field, crowd, start, target, budget)
            return direct or _detour(grid, field, crowd, start)
    return []


def _descend(
    grid: Grid, field: DistanceField, crowd: Crowd, start: i64, target: i64, budget: i64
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
        chosen: i64 = -1
        for turn in _STRAIGHTEST_FIRST:
            facing = turned(ahead, turn)
            toll: i64 = exits[facing]
            after, left = steps.after(square, facing), to_go - toll
            if toll == BARRED or field.known_cost(after) != left:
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
        square = steps.after(square, chosen)
        to_go -= exits[chosen]
        path.append(square)
    return path


def _detour(grid: Grid, field: DistanceField, crowd: Crowd, start: i64) -> list[int]:
    """An A* search round the creatures, ranked by what each way costs beyond the least possible."""
    steps = field.steps
    few_goals = _free_goals(field, crowd) if len(field.goals) <= _FEW_GOALS else []
    least = _estimate(grid, field, few_goals, start)
    trail = grid.trail.begin(start)
    frontier = Frontier()
    frontier.push(start, 0)
    searched: i64 = 0
    pocket: _Pocket | None = None
    while (square := frontier.pop()) >= 0:
        paid = trail.cost(square)
        if field.known_cost(square) == 0 and is_free(steps, crowd, square):
            return trail.path_to(steps, square)
        searched += 1
        if searched == _SHORT_SEARCH:
            pocket = _Pocket(field, crowd)
        if pocket is not None and pocket.proves_shut(trail):
            break
        exits = steps.exits(square)
        for facing in range(i64(8)):
            toll: i64 = exits[facing]
            if toll == BARRED:
                continue
            after, cost = steps.after(square, facing), paid + toll
            if cost < trail.cost(after) and lets_pass(steps, crowd, square, facing):
                trail.record(after, cost, facing)
                frontier.push(after, cost + _estimate(grid, field, few_goals, after) - least)
    return []


def _free_goals(field: DistanceField, crowd: Crowd) -> list[int]:
    return [goal for goal in field.goals if is_free(field.steps, crowd, goal)]


def _estimate(grid: Grid, field: DistanceField, free_goals: list[int], square: i64) -> i64:
    """The field knows the map but not which goals are taken; a straight line knows the reverse."""
    by_field = field.cost(square)
    by_line: i64 = FAR if free_goals else 0
    for goal in free_goals:
        east, south = grid.offset(square, 1, goal, 1)
        by_line = min(by_line, grid.least_cost(east, south))
        if by_line <= by_field:
            break
    return max(by_field, by_line)


@final
class _Pocket:
    """Spreads from the free goals, so that a search for fenced-in ones need not cross the map."""

    def __init__(self, field: DistanceField, crowd: Crowd) -> None:
        self._steps = field.steps
        self._crowd = crowd
        self._edge = _free_goals(field, crowd)
        self._inside = set(self._edge)
        self._done = 0
        self._open = False

    def proves_shut(self, search: Trail) -> bool:
        """Spreads by one square; true once it has run out of room without meeting the search."""
        if self._open:
            return False
        if self._done == len(self._edge):
            return True
        square = self._edge[self._done]
        self._done += 1
        self._open = search.cost(square) != FAR
        exits = self._steps.exits(square)
        for facing in range(i64(8)):
            after: int = self._steps.after(square, facing)
            if exits[facing] == BARRED or after in self._inside:
                continue
            if lets_pass(self._steps, self._crowd, square, facing):
                self._inside.add(after)
                self._edge.append(after)
        return False


def close_in(grid: Grid, field: DistanceField, crowd: Crowd, start: i64, budget: i64) -> list[int]:
    """The way to the free square nearest the goals, by steps that each get nearer."""
    steps = field.steps
    trail = grid.trail.begin(start)
    best, best_to_go = start, field.cost(start)
    ideal = best_to_go - budget
    waiting: list[int] = [start]
    while waiting and best_to_go > ideal and best_to_go > STRAIGHT:
        square: i64 = waiting.pop()
        paid, to_go = trail.cost(square), field.known_cost(square)
        exits = steps.exits(square)
        for facing in range(i64(8)):
            toll: i64 = exits[facing]
            if toll == BARRED or paid + toll > budget:
                continue
            after = steps.after(square, facing)
            left = field.known_cost(after)
            if left >= to_go or paid + toll >= trail.cost(after):
                continue
            if lets_pass(steps, crowd, square, facing):
                trail.record(after, paid + toll, facing)
                waiting.append(after)
                if left < best_to_go and is_free(steps, crowd, after):
                    best, best_to_go = after, left
    return trail.path_to(steps, best)
