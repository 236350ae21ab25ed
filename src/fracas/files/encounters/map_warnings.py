"""What `check` and the builder say of a map that loads, but would not play as it looks."""

from fracas.core.board import UNIT, WINDOW, Grid
from fracas.core.board.regions import leads_somewhere, walk_from, with_every_door_open
from fracas.files.encounters.encounter import Encounter
from fracas.locales import Message, Words

_LISTED = 8


def map_warnings(encounter: Encounter, language: str | None) -> list[str]:
    grid = encounter.fight.grid or encounter.map
    if grid is None or (grid.terrain.bare and grid.terrain.flat):
        return []
    opened, found = with_every_door_open(grid), []
    cut_off = _cut_off(encounter, opened) if encounter.fight.grid else []
    if cut_off:
        found.append(Message("map.unreachable", names=_some(cut_off)))
    idle = [
        grid.name(grid.square_of_door(index))
        for index, door in enumerate(grid.layout.doors)
        if door.kind != WINDOW and grid.door_squares(index) and not leads_somewhere(opened, index)
    ]
    if idle:
        found.append(Message("map.door_to_nowhere", squares=_some(idle)))
    halfway, between = _straight_walls(grid)
    if halfway > (0 if cut_off else between):
        found.append(Message("map.half_squares"))
    return [Words(language).say(each) for each in found]


def _cut_off(encounter: Encounter, opened: Grid) -> list[str]:
    """Those whom the first of the heroes cannot walk up to, nor they to that hero."""
    fighters = [f for f in encounter.fight.fighters if f.alive or f.wave]
    starts = [*(f.square for f in fighters if f.hero), *encounter.party_at]
    starts = starts or [fighter.square for fighter in fighters]
    left = {square: f.name for f in fighters for square in opened.footprint(f.square, f.size)}
    for square in walk_from(opened, starts[:1]):
        if name := left.get(square):
            left = {place: other for place, other in left.items() if other != name}
        if not left:
            return []
    apart = {name: square for square, name in left.items()}
    if opened.terrain.flat:  # on heights, one may come down a way that nobody can go up
        return list(apart)
    return [name for name, at in apart.items() if starts[0] not in walk_from(opened, [at])]


def _straight_walls(grid: Grid) -> tuple[int, int]:
    """The lengths of those that run through the middles of squares, and between squares."""
    lengths = {0: 0, UNIT // 2: 0}
    for wall in grid.layout.walls:
        offset = (wall.x1 if wall.x1 == wall.x2 else wall.y1) % UNIT
        if offset in lengths and (wall.x1 == wall.x2 or wall.y1 == wall.y2):
            lengths[offset] += abs(wall.x2 - wall.x1) + abs(wall.y2 - wall.y1)
    return lengths[UNIT // 2], lengths[0]


def _some(names: list[str]) -> str:
    return ", ".join(names[:_LISTED]) + ("…" if names[_LISTED:] else "")
