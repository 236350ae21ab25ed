"""How fast the simulator is, beside a peer measured in the same run. Prints Markdown tables.

python benchmarks/speed.py
python benchmarks/speed.py --game nx --tactics simple --ground map --only speed
"""

import argparse
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from subprocess import PIPE

import builds
from gifts import GIFTS
from timing import SLICE, Rates

HERE = Path(__file__).parent
SOURCE = HERE.resolve().parent / "src"
GAMES = sorted(path.stem for path in (HERE / "encounters").glob("*.yaml"))
GROUNDS = {"map": "map", "none": "no positions"}
BUILDS = ("compiled", "uncompiled")
WITHOUT_ADVANTAGE = ("nx",)
PARTS = ("speed", "crowd", "abilities", "workers", "memory", "start")
WARM_UP = 1.5  # seconds
WARM_UP_OF_A_CROWD = 8  # a large map has more to cache
WARM_UP_OF_GIFTS = 6  # and so have twenty abilities
WARM_UP_OF_WORKERS = 4
Asker = Callable[[], Rates]


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for flag, choices in {
        "--game": GAMES,
        "--tactics": ["simple", "skilled"],
        "--ground": list(GROUNDS),
        "--build": BUILDS,
        "--only": PARTS,
    }.items():
        parser.add_argument(flag, nargs="+", choices=choices, default=choices)
    parser.add_argument("--seconds", type=float, default=3, help="measured for each figure")
    parser.add_argument("--fights", type=int, default=1_000_000, help="in the long memory run")
    parser.add_argument("--reuse", action="store_true", help="take the last build, even if stale")
    return parser.parse_args()


@contextmanager
def started(folder: Path | None, script: str, *arguments: object) -> Iterator[Asker]:
    """A fresh process, with that folder first on the path; with none, the source."""
    command = [sys.executable, str(HERE / script), *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(folder or SOURCE)}
    with subprocess.Popen(command, env=environment, stdin=PIPE, stdout=PIPE, bufsize=0) as process:

        def ask() -> Rates:
            process.stdin.write(b"\n")
            found = json.loads(process.stdout.readline() or sys.exit(f"{script} failed."))
            if found.get("compiled", bool(folder)) != bool(folder):
                sys.exit("That is not the build asked for. Run this with the Python of .venv.")
            return found

        yield ask


def in_turns(one: Asker, other: Asker, seconds: float) -> list[tuple[Rates, Rates]]:
    """A shared machine's speed drifts within seconds, so only neighbouring slices are compared."""
    one(), other()  # each warms up alone
    return [(one(), other()) for _ in range(max(2, round(seconds / SLICE)))]


def ratios(pairs: list[tuple[Rates, Rates]], digits: int = 1) -> str:
    """The median, and the two quartiles."""
    low, middle, high = quantiles([a["attacks"] / b["attacks"] for a, b in pairs])
    return f"{middle:.{digits}f} ({low:.{digits}f}–{high:.{digits}f})"


def typical(rates: Iterable[Rates], key: str) -> float:
    return median(each[key] for each in rates)


def row(*cells: object) -> None:
    shown = [f"{cell:,.0f}" if isinstance(cell, int | float) else cell for cell in cells]
    print("| " + " | ".join(shown) + " |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


class Bench:
    def __init__(self, chosen: argparse.Namespace) -> None:
        self.chosen = chosen
        self.folders = {
            build: builds.compiled(chosen.reuse) if build == "compiled" else None
            for build in BUILDS
            if build in chosen.build
        }
        self.fastest = next(iter(self.folders))

    def timed(self, build: str, *case: str) -> AbstractContextManager[Asker]:
        warm_up = WARM_UP_OF_A_CROWD if "crowd" in case else WARM_UP
        return self.measured("rates", *case, warm_up, build=build)

    def measured(self, *arguments: object, build: str = "") -> AbstractContextManager[Asker]:
        return started(self.folders[build or self.fastest], "measure.py", *arguments)

    def speed(self) -> None:
        chosen, peers = self.chosen, []
        columns = [h for b in self.folders for h in (f"{b} attacks/s", "fights/s", "× peer")]
        with started(builds.peer(), "peer.py", WARM_UP) as peer:
            table("4 against 4", *columns)
            for game, tactics, ground in product(chosen.game, chosen.tactics, chosen.ground):
                cells = []
                for build in self.folders:
                    with self.timed(build, game, tactics, ground) as fracas:
                        pairs = in_turns(fracas, peer, chosen.seconds)
                    ours = [pair[0] for pair in pairs]
                    peers += [pair[1] for pair in pairs]
                    cells += [typical(ours, "attacks"), typical(ours, "fights"), ratios(pairs)]
                row(f"{game}, {tactics}, {GROUNDS[ground]}", *cells)
        attacks = sorted(each["attacks"] for each in peers)
        print(
            f"\nThe peer, {builds.PEER}: {median(attacks):,.0f} attacks/s"
            f" (from {attacks[0]:,.0f} to {attacks[-1]:,.0f})"
            f" and {typical(peers, 'fights'):,.0f} fights/s."
        )

    def crowd(self) -> None:
        table(f"40 against 40, {self.fastest}", "attacks/s", "cost of an attack, × 4 against 4")
        for case in product(self.chosen.game, self.chosen.tactics):
            with (
                self.timed(self.fastest, *case, "map") as few,
                self.timed(self.fastest, *case, "crowd") as many,
            ):
                pairs = in_turns(few, many, self.chosen.seconds)
            row(", ".join(case), typical((pair[1] for pair in pairs), "attacks"), ratios(pairs))

    def abilities(self) -> None:
        table(f"five abilities a hero, {self.fastest}", "turns/s", "cost of a turn, × starter")
        for game in (each for each in self.chosen.game if each in GIFTS):
            with (
                self.measured("turns", game, "starter", WARM_UP) as starter,
                self.measured("turns", game, "gifted", WARM_UP_OF_GIFTS) as gifted,
            ):
                pairs = in_turns(starter, gifted, self.chosen.seconds)
            row(game, typical((pair[1] for pair in pairs), "attacks"), ratios(pairs))

    def workers(self) -> None:
        table(f"{self.fastest}, fights/s", "one worker", "two workers", "× one worker")
        for case in product(self.chosen.game[:1], self.chosen.tactics):
            with (
                self.measured("workers", *case, 1, WARM_UP_OF_WORKERS) as one,
                self.measured("workers", *case, 2, WARM_UP_OF_WORKERS) as two,
            ):
                pairs = in_turns(two, one, self.chosen.seconds)
            rates = [typical((pair[which] for pair in pairs), "fights") for which in (1, 0)]
            row(", ".join(case), *rates, ratios(pairs, digits=2))

    def memory(self) -> None:
        case = (self.chosen.game[0], self.chosen.tactics[-1])
        table(f"{', '.join(case)}, {self.fastest}", "peak MB of a worker")
        for fights in (self.chosen.fights // 100, self.chosen.fights):
            with self.measured("memory", *case, fights) as ask:
                row(f"{fights:,} fights", ask()["memory"])

    def start(self) -> None:
        """The source, with its bytecode cached as an installed package's is."""
        table("`fracas odds`, uncompiled", "seconds", "of which processor time")
        with tempfile.TemporaryDirectory() as cache:
            environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
            environment["PYTHONPATH"] = str(SOURCE)
            for game in self.chosen.game:
                tries = [cold_odds(game, environment) for _ in range(5)]
                row(game, *(f"{min(each):.2f}" for each in zip(*tries, strict=True)))


def cold_odds(game: str, environment: dict[str, str]) -> tuple[float, float]:
    """Seconds by the clock and of processor time, for the first hero against the last foe."""
    path = HERE / "encounters" / f"{game}.yaml"
    hero, *_, foe = re.findall(r"base: ([^,]+)", path.read_text(encoding="utf-8"))
    command = [sys.executable, "-m", "fracas", "odds", str(path), "--attacker", hero]
    command += ["--target", foe, "--advantage", "0" if game in WITHOUT_ADVANTAGE else "10"]
    clock, before = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - clock, sum(os.times()[2:4]) - before


def main() -> None:
    bench = Bench(options())
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for part in bench.chosen.only:
        getattr(bench, part)()


if __name__ == "__main__":
    main()
