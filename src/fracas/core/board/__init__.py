"""The geometry of a square grid. It knows no creature and no game.

A square is the int `row * columns + column`. A creature of size n covers n by n squares from its
top-left one. Costs and budgets are in half squares: a walk of cost c spends `c // 2` squares.
The hot paths are typed `i64`, which is `int` to Python and a machine integer once compiled.
"""

from fracas.core.board.areas import Template, covered
from fracas.core.board.compass import FACINGS
from fracas.core.board.crowd import Crowd
from fracas.core.board.facing import (
    direction,
    is_behind,
    neighbour,
    ray,
    squares_between,
    straight_path,
)
from fracas.core.board.grid import Grid, grid_for, roughened
from fracas.core.board.layout import (
    DOOR_SIGNS,
    LOCKED,
    PLAIN,
    SECRET,
    UNIT,
    WINDOW,
    Area,
    Door,
    Layout,
    Segment,
    coordinates,
    squares_in,
)
from fracas.core.board.paths import cheapest_path, nearest_free, reachable
from fracas.core.board.pursuit import approach, nearest_in_reach

__all__ = [
    "DOOR_SIGNS",
    "FACINGS",
    "LOCKED",
    "PLAIN",
    "SECRET",
    "UNIT",
    "WINDOW",
    "Area",
    "Crowd",
    "Door",
    "Grid",
    "Layout",
    "Segment",
    "Template",
    "approach",
    "cheapest_path",
    "coordinates",
    "covered",
    "direction",
    "grid_for",
    "is_behind",
    "nearest_free",
    "nearest_in_reach",
    "neighbour",
    "ray",
    "reachable",
    "roughened",
    "squares_between",
    "squares_in",
    "straight_path",
]
