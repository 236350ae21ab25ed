"""What the searches share. Each takes only as long as the part of the map that it visits."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.board.compass import opposite
from fracas.core.board.step_costs import BARRED, StepCosts

FAR: Final = 1 << 26
"""More than any cost."""

_NO_WAY: Final = FAR << 3


@final
class SquareNumbers:
    """A number for each square, FAR until it is set. Each takes a byte, until one needs three."""

    def __init__(self, squares: int) -> None:
        self._low = bytearray(squares)  # of one more than the number, so that 0 is none
        self._high: bytearray | None = None

    def get(self, square: i64) -> i64:
        kept: i64 = self._low[square]
        if self._high is not None:
            kept += (self._high[2 * square] << 16) + (self._high[2 * square + 1] << 8)
        return kept - 1 if kept else FAR

    def set(self, square: i64, mark: i64) -> None:
        kept = mark + 1
        self._low[square] = kept & 255
        if self._high is None and kept > 255:
            self._high = bytearray(2 * len(self._low))
        if self._high is not None:
            self._high[2 * square], self._high[2 * square + 1] = kept >> 16, kept >> 8 & 255

    def weight(self) -> i64:
        """In bytes."""
        return len(self._low) * (1 if self._high is None else 3)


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

    def path_to(self, steps: StepCosts, square: i64) -> list[int]:
        path: list[int] = []
        while self.cost(square) > 0:
            path.append(square)
            square = steps.after(square, opposite(self._ways[square] & 7))
        path.reverse()
        return path


@final
class DistanceField:
    """The cost from any square to the nearest of some goals, on a map with no creatures.

    It spreads from the goals only as far as it has been asked to.
    """

    def __init__(self, steps: StepCosts, goals: list[int]) -> None:
        self.steps = steps
        self.goals = goals
        self._costs = SquareNumbers(steps.terrain.columns * steps.terrain.rows)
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
        weight = self._costs.weight() + 40 * len(self.goals) + 2000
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
