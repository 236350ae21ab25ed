"""The walls and doors of a draft's uploaded map, with the GM's changes, for the page to draw."""

from typing_extensions import TypedDict

from fracas.core.board import Segment
from fracas.core.board.regions import indoors
from fracas.files.creatures.building import usual_reading
from fracas.files.encounters.maps import read_map
from fracas.files.formats import Document
from fracas.files.linked_files import Opener
from fracas.files.problems import problems_of
from fracas.library.drafts import Draft, DraftMap, opener_of
from fracas.library.uploaded_maps import stand_in

Ends = tuple[int, int, int, int]  # in hundredths of a square


class Portal(TypedDict):
    line: Ends
    kind: str


class MapGeometry(TypedDict):
    walls: list[Ends]
    doors: list[Portal]  # in the order of their numbers
    indoors: str  # a 1 for each square on which to set a creature down


def light_opener(draft: Draft) -> Opener:
    """As `opener_of`, but that the map has no picture."""
    map, opener = draft.map, opener_of(draft)
    return lambda name, limit: (
        stand_in(map.digest, name) if map.digest and name == map.file else opener(name, limit)
    )


def geometry_of(system: str, map: DraftMap, language: str) -> MapGeometry:
    unpainted = map.model_copy(update={"ground": "." * len(map.ground)})
    draft = Draft(system=system, map=unpainted)
    problems, reading = problems_of(Document(map.file, {})), usual_reading(draft.game, language)
    grid = None
    with problems.noting("map"):
        grid = read_map(unpainted.key(), reading, light_opener(draft), map.windows, [])
    if grid is None:
        problems.give_up()
    inside = indoors(grid) if grid.layout.walls else set()
    return {
        "walls": [_ends(wall) for wall in grid.layout.walls],
        "doors": [{"line": _ends(d.line), "kind": d.kind} for d in grid.layout.doors if d.line],
        "indoors": "".join("01"[n in inside] for n in range(len(map.ground) if inside else 0)),
    }


def _ends(line: Segment) -> Ends:
    return line.x1, line.y1, line.x2, line.y2
