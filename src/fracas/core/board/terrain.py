"""What stands on each square, for one state of the doors."""

from typing import Final, final

from mypy_extensions import i64

from fracas.core.board.layout import WINDOW, Layout
from fracas.core.board.wall_lines import CLEAR, CROSSED, WallLines, centre

_WALL: Final = ord("#")
_DOOR: Final = ord("+")
_WINDOW: Final = ord("=")
_DIFFICULT: Final = ord("~")
_FLOOR: Final = ord(".")
_HEIGHTS: Final = bytes.maketrans(b".#~+=123456789", bytes([0, 0, 0, 0, 0, *range(1, 10)]))


@final
class Terrain:
    def __init__(
        self, layout: Layout, opened: frozenset[int], rough: frozenset[int] | None
    ) -> None:
        self._rough = rough  # difficult besides the map's own ground; None if nothing is
        ground = bytearray(layout.ground, "ascii")
        lines, panes = list(layout.walls), []
        for index, door in enumerate(layout.doors):
            if door.line is None:
                shut = _WINDOW if door.kind == WINDOW else _DOOR
                ground[door.square] = _FLOOR if index in opened else shut
            elif door.kind == WINDOW:
                panes.append(door.line)
            elif index not in opened:
                lines.append(door.line)
        self.columns: i64 = layout.columns
        self.rows: i64 = layout.rows
        self.screens = WallLines(lines, layout.columns, layout.rows)  # the lines that stop sight
        self.lines = WallLines(lines + panes, self.columns, self.rows) if panes else self.screens
        self._ground = bytes(ground)
        self._heights = bytes(ground).translate(_HEIGHTS)
        self.flat = self._heights.count(0) == len(ground)
        self.has_solids = _WALL in ground or _DOOR in ground or _WINDOW in ground
        self.bare = not self.lines.any and not self.has_solids

    def solid(self, square: i64) -> bool:
        return self._ground[square] in (_WALL, _DOOR, _WINDOW)

    def opaque(self, square: i64) -> bool:
        return self._ground[square] in (_WALL, _DOOR)

    def footprint(self, square: int, size: int) -> list[int]:
        """The squares covered, less any that would lie off the map."""
        row, column = square // self.columns, square % self.columns
        return [
            y * self.columns + x
            for y in range(row, min(row + size, self.rows))
            for x in range(column, min(column + size, self.columns))
        ]

    def around(self, square: int, size: int, before: int, after: int) -> list[int]:
        """The footprint, grown by `before` up and left and by `after` down and right."""
        row, column = square // self.columns, square % self.columns
        return [
            y * self.columns + x
            for y in range(max(0, row - before), min(row + size + after, self.rows))
            for x in range(max(0, column - before), min(column + size + after, self.columns))
        ]

    def height(self, square: i64, size: i64) -> i64:
        """A large creature stands on the highest ground under it."""
        highest = self._heights[square]
        if size > 1 and not self.flat:
            for part in self.footprint(square, size):
                highest = max(highest, self._heights[part])
        return highest

    def difficult(self, square: int, size: int) -> bool:
        rough = self._rough
        return rough is not None and any(
            self._ground[part] == _DIFFICULT or part in rough
            for part in self.footprint(square, size)
        )

    def fits(self, square: i64, size: i64) -> bool:
        """A line bars a creature when it runs through or between the centres of its squares."""
        columns = self.columns
        if square < 0 or square % columns + size > columns or square // columns + size > self.rows:
            return False
        if size == 1:
            return not self.solid(square) and not self.lines.cover_centre(square)
        for part in self.footprint(square, size):
            if not self.fits(part, 1):
                return False
        return not self.lines.any or not any(
            self._divided(corner) for corner in self.footprint(square, size - 1)
        )

    def _divided(self, corner: int) -> bool:
        """Whether a line comes between any two of a block of four squares."""
        block = self.footprint(corner, 2)
        return any(self.lines.between(a, b) != CLEAR for a in block for b in block if a < b)

    def clear_ray(self, a: i64, b: i64) -> bool:
        """Whether nothing stands between two centres. A ray may graze a corner, but not a joint."""
        columns, lines = self.columns, self.screens
        ax, ay, bx, by = a % columns, a // columns, b % columns, b // columns
        across, down = abs(bx - ax), abs(by - ay)
        step_across = 1 if bx > ax else -1
        step_down = columns if by > ay else -columns
        lead = across - down  # positive when the ray next leaves by a side, 0 by a corner
        sides = CLEAR
        square = a
        while True:
            if lines.any:
                sides |= lines.contact(square, centre(ax), centre(ay), centre(bx), centre(by))
                if sides == CROSSED:
                    return False
            if square == b:
                return True
            if square != a and self.opaque(square):
                return False
            if lead > 0:
                square += step_across
                lead -= 2 * down
            elif lead < 0:
                square += step_down
                lead += 2 * across
            elif self.opaque(square + step_across) and self.opaque(square + step_down):
                return False
            else:
                square += step_across + step_down
                lead += 2 * (across - down)
