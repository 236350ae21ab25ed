"""How soon a player's preview answers, and how long the GM waits meanwhile, on a real server.

python benchmarks/previews.py [--tries 5] [FILE HERO LINE]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from time import perf_counter

import httpx

ENCOUNTER = """
system: aubaine
map: [......, ......, ......]
combatants:
  - name: Ada
    side: heroes
    at: B2
    initiative: 20
    weapons: [{name: Mace, damage: 1d8}]
    abilities:
      - name: Tempest
        with_weapon: true
        steps: [{damage: 2d6, type: fire}, {damage: 2d6, type: cold}, {damage: 2d6, type: acid}]
      - {name: Nova, area: around 3 m, dc: 13, resist: dexterity, damage: 4d6}
  - name: Bo
    side: heroes
    at: F2
    initiative: 10
    weapons: [{name: Mace, damage: 1d8}]
    abilities: [{name: Backswing, when: hit, with_weapon: true}]
  - {name: Orc, side: foes, count: 5, at: [C2, C1, C3, A1, A3], hp: 120, initiative: 1}
  - {name: Ogre, side: foes, at: E2, hp: 120, initiative: 1}
"""
CASES = (
    ("a plain attack", "Ada", "attack Orc 1"),
    ("an attack, then three steps of 2d6", "Ada", "use Tempest on Orc 1"),
    ("an attack that sets off another", "Bo", "attack Ogre"),
    ("4d6 on five creatures who each save", "Ada", "use Nova"),
)


def measure(file: Path, hero: str, line: str) -> tuple[float, float, float, bool]:
    """In a new server: the seconds to a preview, to its final odds, and the GM's longest wait."""
    command = [sys.executable, "-m", "fracas", "serve", file, "--no-browser", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"FRACAS_DATA": data}
        ) as server,
    ):
        try:
            root, _, token = server.stdout.readline().removeprefix("GM: ").partition("/gm/")
            return _time_requests(f"{root}/api", token.strip(), hero, line)
        finally:
            server.terminate()


def _time_requests(api: str, token: str, hero: str, line: str) -> tuple[float, float, float, bool]:
    gm = httpx.Client(base_url=api, params={"token": token}, trust_env=False, timeout=120)
    while gm.get("/view").json()["active"] != hero:
        gm.post("/commands", json={"line": "end"}).raise_for_status()
    seat = gm.post("/seats", json={"hero": hero}).json()["token"]
    player = httpx.Client(base_url=api, params={"token": seat}, trust_env=False, timeout=120)

    def preview() -> tuple[float, float, bool]:
        start = perf_counter()
        odds = player.get("/preview", params={"line": line}).json()["odds"][0]
        first = perf_counter() - start
        if not odds["exact"]:
            odds = player.get("/preview", params={"line": line, "wait": True}).json()["odds"][0]
        return first, perf_counter() - start, odds["exact"]

    with ThreadPoolExecutor(1) as pool:
        asked, longest = pool.submit(preview), 0.0
        while not asked.done():
            start = perf_counter()
            gm.get("/view").raise_for_status()
            longest = max(longest, perf_counter() - start)
    first, final, exact = asked.result()
    return first, final, longest, exact


def report(label: str, file: Path, hero: str, line: str, tries: int) -> None:
    first, final, waits, exact = zip(
        *(measure(file, hero, line) for _ in range(tries)), strict=True
    )
    kind = "exact" if all(exact) else "sampled"
    print(
        f"| {label} | {median(first) * 1000:.0f}, {max(first) * 1000:.0f} ms "
        f"| {median(final):.2f} s, {kind} | {max(waits) * 1000:.0f} ms |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=5)
    parser.add_argument("own", nargs="*", metavar="FILE HERO LINE")
    arguments = parser.parse_args()
    print("| preview of | first answer: median, worst | final odds | the GM's longest wait |")
    print("|---|---|---|---|")
    if arguments.own:
        file, hero, line = arguments.own
        report(line, Path(file), hero, line, arguments.tries)
        return
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "fight.yaml"
        file.write_text(ENCOUNTER, encoding="utf-8")
        for label, hero, line in CASES:
            report(label, file, hero, line, arguments.tries)


if __name__ == "__main__":
    main()
