"""How time and memory grow when the creatures, the map or the log are ten times as large.

python benchmarks/growth.py prints the ratios, and exits 1 if one grows faster than its job.
"""

import base64
import gc
import json
import os
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from io import BytesIO

from PIL import Image

import fracas
from fracas.campaign import export_save, find_save, import_save, log_as_markdown
from fracas.core.board.layout import square_name
from fracas.files.encounters.uploads import read_upload

TIMES = 10
SLACK = 1.5  # for noise: a ratio of 15 passes as linear, where a quadratic one would be near 100
REPEATS = 3

Job = Callable[[], object]


def army(count: int) -> dict[str, bytes]:
    """NX, since each of its creatures also looks for the nearest foe to face."""
    rows = [
        f"C{n};{'foes' if n % 2 else 'heroes'};{square_name(n % 25 * 2, n // 25 * 2)};20;2;Axe;1d8"
        for n in range(count)
    ]
    sheet = "\n".join(["Nom;Camp;Case;PV;FOR;Arme;Dégâts", *rows])
    return {"e.yaml": b"system: nx\ncombatants: [army.csv]", "army.csv": sheet.encode()}


def dungeon(squares: int) -> dict[str, bytes]:
    """A short wall for every ten squares, and a picture of 500 bytes a square."""
    side = round(squares**0.5)
    corners = [(n % side, n // side) for n in range(3 * side, side * side, 10)]
    Image.new("1", (9, 9)).save(png := BytesIO(), "PNG")
    picture = png.getvalue() + bytes(500 * squares)
    plan = {
        "resolution": {"map_size": {"x": side, "y": side}},
        "line_of_sight": [[{"x": x, "y": y}, {"x": x + 1, "y": y}] for x, y in corners],
        "image": base64.b64encode(picture).decode(),
    }
    fight = """{system: nx, map: m.uvtt, combatants: [
      {name: C0, side: heroes, hp: 20, at: A1}, {name: C1, side: foes, hp: 20, at: C1}]}"""
    return {"e.yaml": fight.encode(), "m.uvtt": json.dumps(plan).encode()}


def saved(files: dict[str, bytes], commands: int = 0) -> fracas.Table:
    table = fracas.Table(read_upload(files), seed=1, save=True)
    for number in range(commands):
        table.do("heal C1 1" if number % 2 else "damage C1 1")
    return table


def jobs(kind: str, size: int) -> dict[str, Job]:
    files = dungeon(size) if kind == "map" else army(size if kind == "creatures" else 8)
    table = saved(files, size if kind == "log" else 0)
    save = find_save(table.path.stem)
    reading: dict[str, Job] = {"read the files": lambda: read_upload(files)}
    history: dict[str, Job] = {"write the log": lambda: log_as_markdown(table)}
    return (history if kind == "log" else reading | {"open a table": lambda: saved(files)}) | {
        "resume": lambda: fracas.Table.resume(table.path),
        "export and import": lambda: import_save(export_save(save), "save"),
        "ten commands": lambda: [table.do("end") for _ in range(10)],
    }


def seconds(job: Job, runs: int) -> float:
    """Processor time for one run. The garbage of earlier jobs is not this one's to collect."""
    gc.collect()
    start = time.process_time()
    for _ in range(runs):
        job()
    return (time.process_time() - start) / runs


def timed(small: Job, large: Job) -> tuple[float, float]:
    """The least time of each, taken in turns over equal amounts of work.

    A short run alone can slip between two collections or two disturbances, as a long one cannot.
    """
    turns = [(seconds(small, TIMES), seconds(large, 1)) for _ in range(REPEATS)]
    return min(short for short, _ in turns), min(long for _, long in turns)


def peak_memory(job: Job) -> int:
    """Python's own."""
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> int:
    too_fast = False
    print("| ten times the | job | time | ratio | memory | ratio |\n|---|---|--:|--:|--:|--:|")
    for kind, usual in (("creatures", 50), ("map", 4_000), ("log", 300)):
        small, large = jobs(kind, usual), jobs(kind, usual * TIMES)
        for name in small:
            short, long = timed(small[name], large[name])
            before, peak = peak_memory(small[name]), peak_memory(large[name])
            slower, larger = long / short, peak / before
            too_fast |= max(slower, larger) > TIMES * SLACK
            print(
                f"| {kind} ({usual * TIMES:,}) | {name} | {long * 1000:,.0f} ms | {slower:.1f} "
                f"| {peak / 1e6:.1f} MB | {larger:.1f} |",
                flush=True,
            )
    return int(too_fast)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FRACAS_DATA"] = folder
        sys.exit(main())
