"""What line of sight adds to a move: 60 by 60 squares, 2,000 wall segments, six heroes.

A move is a walk of six squares at the table, saved, with the players' view that follows it. The
same moves are timed with vision on and off, in turns. Run it on the source, uncompiled.
"""

import json
import tempfile
from math import cos, pi, sin
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import fracas
from fracas.table.seats import ONLOOKER
from fracas.table.views.view import ViewParts

SIDE, SEGMENTS, HEROES, STRIDE = 60, 2000, 6, 6
Point = tuple[float, float]


def rooms() -> list[list[Point]]:
    """Rooms of ten by ten with open doorways, whose walls are in short pieces."""
    lines = range(10, SIDE, 10)
    pieces = [(a, b / 4) for a in lines for b in range(4 * SIDE) if not 4 <= b / 4 % 10 < 7]
    return [[(a, b), (a, b + 0.25)] for a, b in pieces] + [
        [(b, a), (b + 0.25, a)] for a, b in pieces
    ]


def pillars(count: int) -> list[list[Point]]:
    """Octagons, on the corners of squares."""
    random = Random(1)
    corners = [(x, y) for x in range(1, SIDE) for y in range(1, SIDE) if not 3 <= y % 10 <= 8]
    return [
        [(x + 0.3 * cos(n * pi / 4), y + 0.3 * sin(n * pi / 4)) for n in range(9)]
        for x, y in random.sample(corners, count)
    ]


def table_on(walls: list[list[Point]], vision: bool, folder: Path) -> fracas.Table:
    lines = [[{"x": x, "y": y} for x, y in wall] for wall in walls]
    size = {"map_size": {"x": SIDE, "y": SIDE}}
    (folder / "map.uvtt").write_text(json.dumps({"resolution": size, "line_of_sight": lines}))
    heroes = [
        {"name": f"H{n}", "side": "heroes", "hp": 9, "initiative": 9 - n, "at": f"A{10 * n + 6}"}
        for n in range(HEROES)
    ]
    fight = {"system": "aubaine", "map": "map.uvtt", "vision": vision, "combatants": heroes}
    (folder / "fight.json").write_text(json.dumps(fight))
    return fracas.Table(
        fracas.load(folder / "fight.json"), seed=1, save=folder / f"{vision}.fracas"
    )


def move(table: fracas.Table) -> float:
    fight = table.live.fight
    assert fight.grid is not None
    goal = fight.grid.name(fight.fighters[fight.active].square + STRIDE)
    start = perf_counter()
    table.do(f"move {goal}")
    table.live.view(ONLOOKER, 30, ViewParts(scene=True, menu=""))
    spent = perf_counter() - start
    table.do("end")
    return spent * 1000


def main() -> None:
    walled = rooms()
    maps = {
        "rooms": walled + pillars((SEGMENTS - len(walled)) // 8),
        "one hall": pillars(SEGMENTS // 8),
    }
    for name, walls in maps.items():
        with tempfile.TemporaryDirectory() as folder:
            off, on = (table_on(walls, vision, Path(folder)) for vision in (False, True))
            times = [(move(off), move(on)) for _ in range(HEROES * 8)]
        without, added = median(a for a, _ in times), sorted(b - a for a, b in times)
        print(
            f"{name}: {without:.1f} ms without; vision adds {median(added):.1f} ms"
            f" (9 in 10 under {added[len(added) * 9 // 10]:.1f})"
        )


if __name__ == "__main__":
    main()
