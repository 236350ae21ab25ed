"""The `fog` and `vision` keys: what the players do not see as a fight opens."""

from fracas.core.board import Grid
from fracas.core.schema.reading import ProblemError, Tree, below
from fracas.core.schema.values import flag, text
from fracas.core.state.fight import Fight
from fracas.core.state.vision import Vision
from fracas.files.creatures.placing import square_named
from fracas.files.encounters.top_level_keys import squares_listed
from fracas.files.problems import Problems

_MAX_RECTANGLES = 2000


def cover(fight: Fight, tree: Tree, problems: Problems) -> None:
    """In a fight with no positions, neither has anything to cover."""
    with problems.noting("vision"):
        if flag(text(tree.get("vision", False))) and fight.grid is not None:
            fight.vision = Vision()
    with problems.noting("fog"):
        if "fog" in tree and fight.grid is not None:
            fight.fog = _fog(fight.grid, tree["fog"])


def fog_rectangles(fight: Fight) -> list[str]:
    """Its fog, as the key would write it."""
    grid, left, rectangles = fight.grid, set(fight.fog), []
    for first in sorted(fight.fog):
        if grid is not None and first in left:
            last = first
            while (last + 1) % grid.columns and last + 1 in left:
                last += 1
            width = last - first
            while left.issuperset(range(last + grid.columns - width, last + grid.columns + 1)):
                last += grid.columns
            left -= grid.rectangle((first, last))
            rectangles.append(f"{grid.name(first)} {grid.name(last)}")
    return rectangles


def _fog(grid: Grid, written: object) -> frozenset[int]:
    rectangles = written if isinstance(written, list) else [written]
    if len(rectangles) > _MAX_RECTANGLES:
        raise ProblemError("file.fog", limit=_MAX_RECTANGLES)
    covered: set[int] = set()
    for index, rectangle in enumerate(rectangles):
        with below(index):
            names = squares_listed(rectangle)
            if len(names) not in (1, 2):
                raise ProblemError("file.fog", limit=_MAX_RECTANGLES)
            covered |= grid.rectangle(tuple(square_named(grid, text(name)) for name in names))
    return frozenset(covered)
