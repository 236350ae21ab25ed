"""The `map` key: a drawing in text, a Universal VTT file, or a picture with its grid."""

import base64
from dataclasses import replace
from typing import Annotated, Any

from fracas.core.board import (
    DOOR_SIGNS,
    PLAIN,
    WINDOW,
    Door,
    Grid,
    Layout,
    Segment,
    coordinates,
    grid_for,
)
from fracas.core.board.doorways import with_doorways
from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import ProblemError, Reading, below
from fracas.core.schema.values import Text, between, term
from fracas.files.encounters.map_edits import shifted, with_door_kinds, with_walls
from fracas.files.formats import MAX_MAP_BYTES, picture_size, picture_type, read_uvtt, uvtt
from fracas.files.formats.pictures import can_be_shown
from fracas.files.linked_files import Opener
from fracas.locales import Message

MAX_SIDE = uvtt.MAX_SIDE
MAX_PICTURE_BYTES = 100_000_000
_GROUND = ".#~+*?=123456789"
_DOOR_KINDS = {sign: kind for kind, sign in DOOR_SIGNS.items()}
_VTT = (".dd2vtt", ".uvtt", ".df2vtt")
_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_OPEN_MARGIN = 20  # squares of open ground beyond the farthest creature


class PictureEntry(Entry):
    """A plain picture. One of its sizes is enough; `ground` draws walls over it and gives both."""

    picture: Text
    columns: Annotated[int, between(1, MAX_SIDE)] = 0
    rows: Annotated[int, between(1, MAX_SIDE)] = 0
    pixels: Annotated[int, between(1, 10_000)] = 0  # along a square's side
    ground: Any = None
    doors: Any = None
    walls: Any = None
    erase: Any = None
    shift: Annotated[str, term("shift")] = ""

    def size(self, width: int, height: int) -> tuple[int, int]:
        if self.columns or self.rows:
            side = width / self.columns if self.columns else height / self.rows
        elif not (side := self.pixels):
            raise ProblemError("file.picture_size")
        columns = self.columns or max(1, round(width / side))
        rows = self.rows or max(1, round(height / side))
        if max(columns, rows) > MAX_SIDE:
            raise ProblemError("file.map_size", limit=MAX_SIDE)
        return columns, rows


def is_vtt(name: str) -> bool:
    return name.strip().lower().endswith(_VTT)


def is_picture(name: str) -> bool:
    return name.strip().lower().endswith(_PICTURES)


def read_map(
    value: object, reading: Reading, opener: Opener, windows: bool | None, warnings: list[Message]
) -> Grid:
    """`windows` is None if the file does not say."""
    opened: frozenset[int] = frozenset()
    kinds = None
    if isinstance(value, dict):
        entry = PictureEntry.model_validate(value, context=reading)
        kinds = entry.doors
        if is_vtt(entry.picture):
            with below("picture"):
                layout, opened = _from_vtt(entry.picture, opener, windows, warnings)
            layout = shifted(with_walls(layout, entry.walls, entry.erase), entry.shift)
            layout = layout if entry.ground is None else _drawn_over(layout, entry.ground)
        else:
            layout = _from_picture(entry, opener, warnings)
    elif isinstance(value, str) and is_vtt(value):
        layout, opened = _from_vtt(value.strip(), opener, windows, warnings)
    elif isinstance(value, str) and is_picture(value):
        raise ProblemError("file.picture_size")
    else:
        layout = _from_drawing(value)
    diagonals = str(reading.options["diagonals"])
    layout = replace(
        with_doorways(layout), square_metres=reading.square_metres, diagonals=diagonals
    )
    with below("doors"):
        grid = with_door_kinds(grid_for(layout, opened), kinds, reading)
    return grid_for(grid.layout, grid.opened)


def _bare(columns: int, rows: int) -> Layout:
    return Layout(columns, rows, "." * (columns * rows))


def _from_drawing(value: object) -> Layout:
    if not isinstance(value, str | list) or not all(isinstance(row, str) for row in value):
        raise ProblemError("file.not_a_map")
    rows = (value if isinstance(value, str) else "\n".join(value)).replace("…", "...").split()
    if not rows or max(len(rows), *map(len, rows)) > MAX_SIDE:
        raise ProblemError("file.map_size", limit=MAX_SIDE)
    for number, row in enumerate(rows, 1):
        if strange := [sign for sign in row if sign not in _GROUND]:
            raise ProblemError("file.map_sign", row=number, sign=strange[0])
        if len(row) != len(rows[0]):
            raise ProblemError("file.map_row", row=number, length=len(row), first=len(rows[0]))
    ground = "".join(rows)
    doors = [
        Door(n, kind=_DOOR_KINDS[sign]) for n, sign in enumerate(ground) if sign in _DOOR_KINDS
    ]
    bare = ground.translate(dict.fromkeys(map(ord, _DOOR_KINDS), DOOR_SIGNS[PLAIN]))
    return Layout(len(rows[0]), len(rows), bare, doors=tuple(doors))


def drawing_of(layout: Layout) -> str:
    """Its ground, with the sign of each door's kind."""
    signs = {door.square: DOOR_SIGNS[door.kind] for door in layout.doors}
    return "".join(signs.get(square, sign) for square, sign in enumerate(layout.ground))


def _from_picture(entry: PictureEntry, opener: Opener, warnings: list[Message]) -> Layout:
    if entry.shift:
        raise ProblemError("file.shift_needs_vtt", "shift")
    with below("picture"):
        picture = opener(entry.picture, MAX_PICTURE_BYTES)
        width, height = picture_size(picture, entry.picture)
    if entry.ground is None:
        layout = _bare(*entry.size(width, height))
    else:
        with below("ground"):
            layout = _from_drawing(entry.ground)
        if entry.columns not in (0, layout.columns) or entry.rows not in (0, layout.rows):
            raise ProblemError("file.ground_size", "ground", wide=layout.columns, high=layout.rows)
    layout = replace(layout, picture=_data_url(picture, entry.picture, warnings))
    return with_walls(layout, entry.walls, entry.erase)


def _drawn_over(layout: Layout, ground: object) -> Layout:
    """A Universal VTT file has no difficult ground and no heights; a drawing adds them."""
    with below("ground"):
        drawn = _from_drawing(ground)
    if (drawn.columns, drawn.rows) != (layout.columns, layout.rows):
        raise ProblemError("file.ground_size", "ground", wide=drawn.columns, high=drawn.rows)
    return replace(layout, ground=drawn.ground, doors=layout.doors + drawn.doors)


def map_alone(name: str, data: bytes, warnings: list[Message]) -> Layout:
    """A Universal VTT file with no encounter around it."""
    layout, _ = _from_vtt(name, lambda _name, _limit: data, None, warnings)
    return layout


def _from_vtt(
    name: str, opener: Opener, windows: bool | None, warnings: list[Message]
) -> tuple[Layout, frozenset[int]]:
    """The map, and the doors that start open."""
    vtt = read_uvtt(opener(name, MAX_MAP_BYTES), name)
    if vtt.names_picture:
        warnings.append(Message("map.names_picture", file=name))
    if vtt.open_doors and windows is None:
        warnings.append(Message("map.maybe_windows", file=name, count=len(vtt.open_doors)))
    panes = frozenset(vtt.open_doors if windows else ())
    layout = replace(
        _bare(vtt.columns, vtt.rows),
        walls=tuple(Segment(*wall) for wall in vtt.walls),
        doors=tuple(
            Door(line=Segment(*door), kind=WINDOW if number in panes else PLAIN)
            for number, door in enumerate(vtt.doors)
        ),
        picture=_data_url(vtt.picture, name, warnings),
    )
    return layout, frozenset(vtt.open_doors) - panes


def _data_url(picture: bytes, name: str, warnings: list[Message]) -> str:
    if not picture:
        return ""
    if not can_be_shown(picture, name):
        warnings.append(Message("map.picture_too_large", file=name))
    return f"data:{picture_type(picture, name)};base64,{base64.b64encode(picture).decode()}"


def open_ground(squares: list[str], square_metres: float, diagonals: str) -> Grid:
    """Bare floor, with room around the squares that are named."""
    places = [place for place in map(coordinates, squares) if place] or [(0, 0)]
    columns, rows = (
        min(MAX_SIDE, max(axis) + 1 + _OPEN_MARGIN) for axis in zip(*places, strict=True)
    )
    layout = replace(_bare(columns, rows), square_metres=square_metres, diagonals=diagonals)
    return grid_for(replace(layout, open_ground=True))
