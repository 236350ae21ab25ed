"""What the searches share. Each costs only as much as the part of the map that it visits."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.board.compass import opposite
from fracas.core.board.step_costs import BARRED, Steps

FAR: Final = 1 << 26
"""More than any cost."""

_NO_WAY: Final = FAR << 3
_UNSET: Final = 0
_LARGE: Final = 255


@final
class Marks:
    """A number for each square, FAR until it is set. Most fit in a byte, and take no more."""

    def __init__(self, squares: int) -> None:
        self._small = bytearray(squares)  # one more than the number
        self._large: dict[int, int] = {}

    def get(self, square: i64) -> i64:
        small: i64 = self._small[square]
        if small == _UNSET:
            return FAR
        return self._large[square] if small == _LARGE else small - 1

    def set(self, square: i64, mark: i64) -> None:
        self._small[square] = min(mark + 1, _LARGE)
        if mark + 1 >= _LARGE:
            self._large[square] = mark

    def weight(self) -> i64:
        """Roughly, in bytes."""
        return len(self._small) + 100 * len(self._large)


@final
class Frontier:
    """Squares waiting by rank, lowest first and then latest first. Ranks never go back down."""

    def __init__(self) -> None:
        self.rank: i64 = 0
        self._waiting: list[list[int]] = []  # from that rank on

    def push(self, square: i64, rank: i64) -> None:
        while len(self._waiting) <= rank - self.rank:
            self._waiting.append([])
        self._waiting[rank - self.rank].append(square)

    def pop(self) -> i64:
        """The next square, or -1."""
        while self._waiting:
            if self._waiting[0]:
                return self._waiting[0].pop()
            self._waiting.pop(0)
            self.rank += 1
        return -1


@final
class Trail:
    """The cheapest known way from one start to each square. It serves search after search."""

    def __init__(self, squares: i64) -> None:
        self._ways = [_NO_WAY] * squares  # a cost, then three bits for the last step's facing
        self._visited: list[int] = []

    def begin(self, start: i64) -> "Trail":
        for square in self._visited:
            self._ways[square] = _NO_WAY
        self._visited.clear()
        self.record(start, 0, 0)
        return self

    def cost(self, square: i64) -> i64:
        """FAR until a way is recorded."""
        return i64(self._ways[square]) >> 3

    def record(self, square: i64, cost: i64, entered_facing: i64) -> None:
        self._ways[square] = cost << 3 | entered_facing
        self._visited.append(square)

    def path_to(self, steps: Steps, square: i64) -> list[int]:
        path: list[int] = []
        while self.cost(square) > 0:
            path.append(square)
            square = steps.after(square, opposite(self._ways[square] & 7))
        path.reverse()
        return path


@final
class Field:
    """The cost from any square to the nearest of some goals, on a map with no creatures.

    It spreads from the goals only as far as it has been asked to.
    """

    def __init__(self, steps: Steps, goals: list[int]) -> None:
        self.steps = steps
        self.goals = goals
        self._costs = Marks(steps.terrain.columns * steps.terrain.rows)
        self._frontier = Frontier()
        self._spent = False
        self._weighed: i64 = 0
        for goal in goals:
            self._costs.set(goal, 0)
            self._frontier.push(goal, 0)

    def cost(self, square: i64) -> i64:
        """FAR if no goal can be reached."""
        while (cost := self._costs.get(square)) > self._frontier.rank and not self._spent:
            self._spread()
        return cost

    def known_cost(self, square: i64) -> i64:
        """Exact for a square no dearer than one already asked for; never too low for the rest."""
        return self._costs.get(square)

    def growth(self) -> i64:
        """Roughly the bytes of memory taken since the last call."""
        weight = self._costs.weight() + 40 * len(self.goals) + 100 * self._frontier.rank + 1000
        grown = weight - self._weighed
        self._weighed = weight
        return grown

    def _spread(self) -> None:
        steps, costs, frontier = self.steps, self._costs, self._frontier
        square = frontier.pop()
        if square < 0:
            self._spent = True
        elif costs.get(square) == frontier.rank:
            exits = steps.exits(square)
            for facing in range(i64(8)):
                if exits[facing] == BARRED:
                    continue
                before = steps.after(square, facing)
                known = costs.get(before)
                if known <= frontier.rank:
                    continue
                cost = frontier.rank + steps.exits(before)[opposite(facing)]
                if cost < known:
                    costs.set(before, cost)
                    frontier.push(before, cost)
