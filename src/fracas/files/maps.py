"""The `map` key: a drawing in text, or a Universal VTT file."""

import base64
from collections.abc import Callable

from fracas.core.board import Door, Grid, Layout, Segment, coordinates, grid_for
from fracas.core.schema.reading import ProblemError
from fracas.files.formats import MAX_MAP_BYTES, picture_type, read_uvtt

MAX_SIDE = 500
_GROUND = ".#~+123456789"
_VTT = (".dd2vtt", ".uvtt", ".df2vtt")
_OPEN_MARGIN = 20  # squares of open ground beyond the farthest creature

# Gives the bytes of a file that an encounter names, up to a limit.
Opener = Callable[[str, int], bytes]


def read_map(value: object, square_metres: float, diagonals: str, opener: Opener) -> Grid:
    if not isinstance(value, str | list) or not all(isinstance(row, str) for row in value):
        raise ProblemError("file.not_a_map")
    drawing = value if isinstance(value, str) else "\n".join(value)
    if drawing.strip().lower().endswith(_VTT):
        return _from_vtt(drawing.strip(), square_metres, diagonals, opener)
    rows = drawing.replace("…", "...").split()
    if not rows or max(len(rows), *map(len, rows)) > MAX_SIDE:
        raise ProblemError("file.map_size", limit=MAX_SIDE)
    for number, row in enumerate(rows, 1):
        if strange := [sign for sign in row if sign not in _GROUND]:
            raise ProblemError("file.map_sign", row=number, sign=strange[0])
        if len(row) != len(rows[0]):
            raise ProblemError("file.map_row", row=number, length=len(row), first=len(rows[0]))
    ground = "".join(rows)
    doors = tuple(Door(square) for square, sign in enumerate(ground) if sign == "+")
    layout = Layout(len(rows[0]), len(rows), ground, (), doors, square_metres, diagonals)
    return grid_for(layout, frozenset())


def _from_vtt(name: str, square_metres: float, diagonals: str, opener: Opener) -> Grid:
    plan = read_uvtt(opener(name, MAX_MAP_BYTES), name)
    layout = Layout(
        plan.columns,
        plan.rows,
        "." * (plan.columns * plan.rows),
        tuple(Segment(*wall) for wall in plan.walls),
        tuple(Door(line=Segment(*door)) for door in plan.doors),
        square_metres,
        diagonals,
        picture=_data_url(plan.picture, name),
    )
    return grid_for(layout, frozenset(plan.open_doors))


def _data_url(picture: bytes, name: str) -> str:
    if not picture:
        return ""
    return f"data:{picture_type(picture, name)};base64,{base64.b64encode(picture).decode()}"


def open_ground(squares: list[str], square_metres: float, diagonals: str) -> Grid:
    """Bare floor, with room around the squares that are named."""
    places = [place for place in map(coordinates, squares) if place] or [(0, 0)]
    columns, rows = (
        min(MAX_SIDE, max(axis) + 1 + _OPEN_MARGIN) for axis in zip(*places, strict=True)
    )
    layout = Layout(columns, rows, "." * (columns * rows), (), (), square_metres, diagonals, True)
    return grid_for(layout, frozenset())
