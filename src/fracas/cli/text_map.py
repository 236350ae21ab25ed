"""The map in plain text."""

from string import ascii_lowercase, ascii_uppercase

from fracas.core.board import DOOR_SIGNS, LOCKED, Grid
from fracas.core.state.fighter import HEROES
from fracas.locales import fold
from fracas.table.view_types import StateView

# A larger map is shown around whoever acts.
_COLUMNS = 26
_ROWS = 22


def map_lines(grid: Grid, state: StateView, tokens: dict[str, str]) -> list[str]:
    signs = _signs(grid, state, tokens)
    focus = next((state["combatants"][name]["at"] for name in state["actors"]), "A1")
    row, column = divmod(grid.square(focus or ""), grid.columns)
    columns, rows = _around(column, grid.columns, _COLUMNS), _around(row, grid.rows, _ROWS)
    lines = ["    " + "".join(f"{grid.name(column)[:-1]:<3}" for column in columns)]
    for row in rows:
        squares = [row * grid.columns + column for column in columns]
        cells = [signs.get(s, grid.layout.ground[s]) + _edges(grid, s) for s in squares]
        lines.append(f"{row + 1:>3} {''.join(cells)}".rstrip())
    return lines


def _signs(grid: Grid, state: StateView, tokens: dict[str, str]) -> dict[int, str]:
    """What covers the ground: zones, then doors, then the dead, then the living."""
    signs = dict.fromkeys(
        (grid.square(at) for zone in state["zones"] for at in zone["squares"]), "*"
    )
    for number, door in enumerate(grid.layout.doors):
        shut = "x" if door.kind == LOCKED else DOOR_SIGNS[door.kind]  # its own sign is a zone's
        signs |= dict.fromkeys(grid.door_squares(number), "/" if number in grid.opened else shut)
    creatures = sorted(state["combatants"].items(), key=lambda item: item[1]["status"] != "dead")
    for name, shown in creatures:
        sign = "†" if shown["status"] == "dead" else tokens[name]
        signs |= dict.fromkeys(grid.footprint(grid.square(shown["at"] or ""), shown["size"]), sign)
    return signs


def tokens_for(state: StateView) -> dict[str, str]:
    """A letter for each creature: capitals for the heroes. Its initial, if that is free."""
    tokens: dict[str, str] = {}
    for name, shown in state["combatants"].items():
        letters = ascii_uppercase if shown["side"] == HEROES else ascii_lowercase
        wanted = [letter for letter in letters if letter.lower() == fold(name)[:1]]
        tokens[name] = next(
            (each for each in (*wanted, *letters) if each not in tokens.values()), "@"
        )
    return tokens


def _around(middle: int, length: int, window: int) -> range:
    first = max(0, min(middle - window // 2, length - window))
    return range(first, min(length, first + window))


def _edges(grid: Grid, square: int) -> str:
    """Wall lines below the square and to its right."""
    if not grid.layout.walls:
        return "  "
    row, column = divmod(square, grid.columns)
    below = row + 1 < grid.rows and grid.step_cost(square, square + grid.columns, 1) < 0
    beside = column + 1 < grid.columns and grid.step_cost(square, square + 1, 1) < 0
    return ("_" if below else " ") + ("|" if beside else " ")
