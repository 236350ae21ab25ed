import pytest

from fracas.core.board import Area, covered

OPEN = "..... " * 5


@pytest.mark.parametrize(
    ("area", "origin", "size", "aim", "picture"),
    [
        (Area("around", 1), "B2", 2, "E5", "****. ****. ****. ****. ....."),
        (Area("circle", 1), "A1", 1, "D4", "..... ..... ..*** ..*** ..***"),
        (Area("square", 3), "A1", 1, "E1", "...** ...** ..... ..... ....."),
        (Area("square", 2), "A1", 1, "C3", "..... ..... ..**. ..**. ....."),
        (Area("cone", 3), "A3", 1, "B3", "..... ..**. .***. ..**. ....."),
        (Area("cone", 3), "A1", 1, "E5", "..... .***. .***. .***. ....."),
        (Area("line", 3), "A3", 1, "E3", "..... ..... .***. ..... ....."),
        (Area("line", 9), "A1", 1, "D2", ".*... ..*** ..... ..... ....."),
        (Area("line", 2, 3), "A3", 1, "E3", "..... .**.. .**.. .**.. ....."),
        (Area("line", 2, 2), "A3", 1, "E3", "..... ..... .**.. .**.. ....."),
        (Area("line", 2), "A1", 2, "E2", "..... ..**. ..... ..... ....."),
        (Area("cone", 3), "A1", 2, "B2", "..... ..... ..... ..... ....."),
    ],
)
def test_shapes(scene, area, origin, size, aim, picture):
    s = scene(OPEN)
    assert s.drawn(covered(s.grid, area, s[origin], size, s[aim])) == picture


def test_a_circle_follows_the_size_of_squares_and_the_rule_for_diagonals(scene):
    s = scene(OPEN, square_metres=1.5, diagonals="alternating")
    assert s.drawn(covered(s.grid, Area("circle", 4), 0, 1, s["C3"])) == (
        ".***. ***** ***** ***** .***."
    )


def test_walls_shield(scene):
    s = scene("..#.. ..#..")
    assert s.drawn(covered(s.grid, Area("circle", 9), s["E1"], 1, s["B1"])) == "**... **..."
    assert s.drawn(covered(s.grid, Area("line", 9), s["A1"], 1, s["E1"])) == ".*... ....."
    assert not covered(s.grid, Area("circle", 9), s["A1"], 1, s["C1"])


def test_an_unknown_shape_is_refused(scene):
    with pytest.raises(ValueError, match="blob"):
        covered(scene(".").grid, Area("blob", 1), 0, 1, 0)
