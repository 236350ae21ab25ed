"""How creatures get in the way of a walk."""

from mypy_extensions import i64, mypyc_attr

from fracas.core.board.compass import is_diagonal, turned
from fracas.core.board.step_costs import BARRED, StepCosts


@mypyc_attr(allow_interpreted_subclasses=True)
class Crowd:
    """Everyone but the mover, as the mover finds them. This base class is an empty map.

    Its methods run in the middle of a search: they may measure and look, but not find paths.
    """

    def blocks(self, square: i64) -> bool:
        """Whether a foe is there, who cannot be crossed."""
        return False

    def taken(self, square: i64) -> bool:
        """Whether anyone is there, so that a walk cannot end on it."""
        return False

    def risk(self, a: int, b: int) -> int:
        """The danger of one step, 0 or more. It breaks ties between equally cheap paths."""
        return 0


def is_free(steps: StepCosts, crowd: Crowd, square: i64) -> bool:
    """Whether a walk may end there."""
    if steps.size == 1:
        return not crowd.taken(square) and not crowd.blocks(square)
    for row in range(steps.size):
        first = square + row * steps.terrain.columns
        for part in range(first, first + steps.size):
            if crowd.taken(part) or crowd.blocks(part):
                return False
    return True


def lets_pass(steps: StepCosts, crowd: Crowd, square: i64, facing: i64) -> bool:
    """Whether the foes allow a step that the map allows."""
    if _meets_foe(steps, crowd, square, facing):
        return False
    if not is_diagonal(facing):
        return True
    left, right = turned(facing, -1), turned(facing, 1)
    exits = steps.exits(square)
    if exits[left] == BARRED:
        return exits[right] == BARRED or not _meets_foe(steps, crowd, square, right)
    if not _meets_foe(steps, crowd, square, left):
        return True
    return exits[right] != BARRED and not _meets_foe(steps, crowd, square, right)


def _meets_foe(steps: StepCosts, crowd: Crowd, square: i64, facing: i64) -> bool:
    after = steps.after(square, facing)
    if steps.size == 1:
        return crowd.blocks(after)
    return _large_meets_foe(steps, crowd, square, after)


def _large_meets_foe(steps: StepCosts, crowd: Crowd, square: i64, after: i64) -> bool:
    for row in range(steps.size):
        first = after + row * steps.terrain.columns
        for part in range(first, first + steps.size):
            # A foe who is already underfoot does not pin a large creature down.
            if crowd.blocks(part) and part not in steps.terrain.footprint(square, steps.size):
                return True
    return False
