import pytest

from fracas.core.board import Crowd, Door, Grid, Layout, Segment


class Scene(Crowd):
    """A map drawn as rows, on which `x` is a foe and `o` a friend of whoever moves."""

    def __init__(self, drawing, walls=(), doors=(), **options):
        rows = drawing.split()
        marks = "".join(rows)
        self.foes = {square for square, mark in enumerate(marks) if mark == "x"}
        self.friends = {square for square, mark in enumerate(marks) if mark == "o"}
        self.risks = {}
        layout = Layout(
            len(rows[0]),
            len(rows),
            marks.replace("x", ".").replace("o", "."),
            tuple(Segment(*wall) for wall in walls),
            tuple(Door(square) for square, mark in enumerate(marks) if mark == "+")
            + tuple(Door(line=Segment(*door)) for door in doors),
            **options,
        )
        self.grid = Grid(layout)

    def blocks(self, square):
        return square in self.foes

    def taken(self, square):
        return square in self.foes or square in self.friends

    def risk(self, a, b):
        return self.risks.get(b, 0)

    def __getitem__(self, name):
        square = self.grid.square(name)
        assert square >= 0, name
        return square

    def names(self, squares):
        return " ".join(self.grid.name(square) for square in squares)

    def drawn(self, squares):
        columns = self.grid.columns
        return " ".join(
            "".join("*" if row * columns + x in squares else "." for x in range(columns))
            for row in range(self.grid.rows)
        )


@pytest.fixture
def scene():
    return Scene
