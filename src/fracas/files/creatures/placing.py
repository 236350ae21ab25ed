"""Puts a file's creatures on their starting squares, facing their nearest foes."""

from fracas.core.board import Grid, coordinates
from fracas.core.rules.movement.move_action import face
from fracas.core.schema.reading import ProblemError, below
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter


def place_fighters(
    fight: Fight, fighters: list[Fighter], squares: tuple[str, ...], taken: dict[int, str]
) -> None:
    """Put each fighter on its square. `taken` holds who stands on each square so far."""
    grid = fight.grid
    if grid is None:
        return
    if len(squares) != len(fighters):
        key = "file.squares_count" if squares else "file.needs_square"
        raise ProblemError(key, "at", count=len(fighters), given=len(squares))
    for index, (fighter, name) in enumerate(zip(fighters, squares, strict=True)):
        with below("at", index):
            square = square_named(grid, name)
            if not grid.fits(square, fighter.size):
                raise ProblemError("file.no_room", word=name, who=fighter.name)
            covered = grid.footprint(square, fighter.size)
            if others := [taken[each] for each in covered if each in taken]:
                raise ProblemError("file.square_taken", word=name, who=others[0])
            taken |= dict.fromkeys(covered, fighter.name)
            fighter.square = square


def square_named(grid: Grid, name: str) -> int:
    square = grid.square(name)
    if square < 0:
        key = "file.off_the_map" if coordinates(name) else "file.not_a_square"
        raise ProblemError(key, word=name[:80], last=grid.name(grid.columns * grid.rows - 1))
    return square


def face_nearest_foes(fight: Fight, fighters: list[Fighter]) -> None:
    """Turn each to the nearest foe that is not hidden; of several, the first in the file."""
    grid = fight.grid
    if grid is None or not fight.game.has_facing:
        return
    rows: list[list[Fighter]] = [[] for _ in range(grid.rows)]
    for other in fight.living():
        if not other.hidden:
            rows[other.square // grid.columns].append(other)
    largest = max(other.size for other in fight.fighters)
    for fighter in fighters:
        foe = _nearest_foe(fight, fighter, rows, fighter.square // grid.columns, largest)
        if foe is not NOBODY:
            face(fight, fighter, foe)


def _nearest_foe(
    fight: Fight, fighter: Fighter, rows: list[list[Fighter]], row: int, largest: int
) -> Fighter:
    """Looks outwards from its own row, and stops where even the largest would be farther."""
    nearest: tuple[int, int] | None = None  # a distance and an id
    for gap in range(len(rows)):
        if nearest is not None and gap - largest >= nearest[0]:
            break
        for each in {row - gap, row + gap}:
            for other in rows[each] if 0 <= each < len(rows) else ():
                if other.side != fighter.side:
                    found = (fight.distance(fighter, other), other.id)
                    nearest = min(found, nearest or found)
    return NOBODY if nearest is None else fight.fighters[nearest[1]]
