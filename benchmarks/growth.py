"""How time and memory grow when the creatures, the map or the log are ten times as large.

python benchmarks/growth.py prints the ratios, and exits 1 if one grows faster than its job.
"""

import base64
import json
import os
import struct
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable

import fracas
from fracas.campaign import export_save, find_save, import_save, log_as_markdown
from fracas.core.board.layout import square_name
from fracas.files.uploads import read_upload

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
    picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 9, 9) + bytes(500 * squares)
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
    files = {"creatures": army, "map": dungeon, "log": lambda _: army(8)}[kind](size)
    table = saved(files, size if kind == "log" else 0)
    save = find_save(table.path.stem)
    reading: dict[str, Job] = {"read the files": lambda: read_upload(files)}
    history: dict[str, Job] = {"write the log": lambda: log_as_markdown(table)}
    return (history if kind == "log" else reading | {"open a table": lambda: saved(files)}) | {
        "resume": lambda: fracas.Table.resume(table.path),
        "export and import": lambda: import_save(export_save(save), "save"),
        "ten commands": lambda: [table.do("end") for _ in range(10)],
    }


def measured(job: Job) -> tuple[float, int]:
    """The least processor time of a few runs, and the peak of Python's own memory."""
    seconds = []
    for _ in range(REPEATS):
        start = time.process_time()
        job()
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def main() -> int:
    too_fast = False
    print("| ten times the | job | time | ratio | memory | ratio |\n|---|---|--:|--:|--:|--:|")
    for kind, usual in (("creatures", 50), ("map", 4_000), ("log", 300)):
        small, large = jobs(kind, usual), jobs(kind, usual * TIMES)
        for name in small:
            (time_before, before), (seconds, peak) = measured(small[name]), measured(large[name])
            slower, larger = seconds / time_before, peak / before
            too_fast |= max(slower, larger) > TIMES * SLACK
            print(
                f"| {kind} ({usual * TIMES:,}) | {name} | {seconds * 1000:,.0f} ms | {slower:.1f} "
                f"| {peak / 1e6:.1f} MB | {larger:.1f} |",
                flush=True,
            )
    return int(too_fast)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FRACAS_DATA"] = folder
        sys.exit(main())
