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
from itertools import chain, product
from pathlib import Path

import builds

HERE = Path(__file__).parent
GAMES = sorted(path.stem for path in (HERE / "encounters").glob("*.yaml"))
GROUNDS = {"map": "map", "none": "no positions"}
BUILDS = ("compiled", "uncompiled")
WITHOUT_ADVANTAGE = ("nx",)
PARTS = ("speed", "crowd", "workers", "memory", "start")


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


def run(folder: Path | None, script: str, *arguments: object) -> dict[str, float]:
    """In a fresh process, with that folder first on the path; with none, the editable install."""
    command = [sys.executable, str(HERE / script), *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(folder or HERE)}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout.splitlines()[-1])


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
        self._rates: dict[tuple[str, ...], dict[str, float]] = {}

    def measure(self, build: str, *arguments: object) -> dict[str, float]:
        found = run(self.folders[build], "measure.py", *arguments)
        if found["compiled"] != (build == "compiled"):
            sys.exit(f"What should be the {build} build is not. Run this with the Python of .venv.")
        return found

    def rates(self, build: str, *case: str) -> dict[str, float]:
        if (build, *case) not in self._rates:
            self._rates[build, *case] = self.measure(build, "rates", *case, self.chosen.seconds)
        return self._rates[build, *case]

    def speed(self) -> None:
        """The peer runs before and after each game, and ratios are to its best run."""
        chosen, folder = self.chosen, builds.peer()
        peers = [run(folder, "peer.py", chosen.seconds)]
        found: dict[str, list[dict[str, float]]] = {}
        for game in chosen.game:
            print(f"Measuring {game}...", file=sys.stderr)
            for tactics, ground in product(chosen.tactics, chosen.ground):
                label = f"{game}, {tactics}, {GROUNDS[ground]}"
                found[label] = [self.rates(build, game, tactics, ground) for build in self.folders]
            peers.append(run(folder, "peer.py", chosen.seconds))
        slowest, *_, peer = sorted(peers, key=lambda each: each["attacks"])
        table(
            "4 against 4",
            *(h for b in self.folders for h in (f"{b} attacks/s", "fights/s", "× peer")),
        )
        for label, results in found.items():
            cells = [
                (r["attacks"], r["fights"], f"{r['attacks'] / peer['attacks']:.1f}")
                for r in results
            ]
            row(label, *chain(*cells))
        print(
            f"\nThe peer, {builds.PEER}: {peer['attacks']:,.0f} attacks/s and {peer['fights']:,.0f}"
            f" fights/s at best; {slowest['attacks']:,.0f} attacks/s at worst."
        )

    def crowd(self) -> None:
        table(f"40 against 40, {self.fastest}", "attacks/s", "cost of an attack, × 4 against 4")
        for case in product(self.chosen.game, self.chosen.tactics):
            few, many = (self.rates(self.fastest, *case, g)["attacks"] for g in ("map", "crowd"))
            row(", ".join(case), many, f"{few / many:.1f}")

    def workers(self) -> None:
        case = (self.chosen.game[0], self.chosen.tactics[0])
        fights = round(self.rates(self.fastest, *case, "map")["fights"] * 2 * self.chosen.seconds)
        tries = [
            [self.measure(self.fastest, "workers", *case, n, fights)["fights"] for n in (1, 2)]
            for _ in range(3)
        ]
        one, two = map(max, zip(*tries, strict=True))
        table(f"{', '.join(case)}, {self.fastest}", "fights/s", "× one worker")
        row("one worker", one, "1.00")
        row("two workers", two, f"{two / one:.2f}")

    def memory(self) -> None:
        case = (self.chosen.game[0], self.chosen.tactics[0])
        table(f"{', '.join(case)}, {self.fastest}", "peak MB of a worker")
        for fights in (self.chosen.fights // 100, self.chosen.fights):
            row(
                f"{fights:,} fights",
                self.measure(self.fastest, "workers", *case, 2, fights)["memory"],
            )

    def start(self) -> None:
        """The editable install, with its bytecode cached as an installed package's is."""
        table("`fracas odds`, uncompiled", "seconds", "of which processor time")
        with tempfile.TemporaryDirectory() as cache:
            environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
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
