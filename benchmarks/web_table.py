"""The live table under load: 7 browsers, 20 creatures, a 40x40 map, early and late in a fight.

Times are taken inside the pages, from the click to the frame that follows the change. The
browsers share this machine with the server, as phones would not.

    python benchmarks/web_table.py [--turns 40] [--late 2000] [--against CHECKOUT]
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

HEROES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
FOES = 14
SIDE = 40
EARLY = 20
BLOCK = 5  # the turns that one checkout plays before the other's
HERE, OTHER = "this checkout", "the other"
LABELS = {"update": "click to all 7 screens", "odds": "click to odds"}
Times = dict[str, list[float]]

STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
const watch = (name, read) => {
  let last = read();
  new MutationObserver(() => {
    const value = read();
    if (value && value !== last) requestAnimationFrame(() => (window[name] = now()));
    last = value;
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-stamp"] });
};
const note = (event) => (window.clicked = performance.timeOrigin + event.timeStamp);
addEventListener("pointerup", note, true);
watch("updated", () => document.querySelector(".table")?.dataset.stamp);
watch("weighed", () => Boolean(document.querySelector(".odds")));
"""


def encounter() -> str:
    """Two ranks of archers who are too tough to fall, in a field of rocks and bogs."""
    chance = random.Random(1)
    rows = [
        "".join(chance.choices(".#~", (1, 0, 0) if 14 < row < 22 else (12, 1, 2), k=SIDE))
        for row in range(SIDE)
    ]
    bow = "hp: 90000, weapons: [{name: Bow, roll: dexterity + aim, damage: 2d6, range: 60 m}]"
    ranks = [(name, "heroes", f"{'NPRTVX'[n]}16") for n, name in enumerate(HEROES)]
    ranks += [(f"Orc {n + 1}", "foes", f"{chr(ord('L') + n)}21") for n in range(FOES)]
    lines = [f"  - {{name: {name}, side: {side}, at: {at}, {bow}}}" for name, side, at in ranks]
    return "\n".join(["system: aubaine", f"map: {rows}", "combatants:", *lines])


class Session:
    def __init__(self, browser: Browser, gm: str, players: str) -> None:
        root, _, token = gm.partition("/gm/")
        self.api = httpx.Client(base_url=f"{root}/api", params={"token": token}, trust_env=False)
        seats = [self.api.post("/seats", json={"hero": name}).json()["token"] for name in HEROES]
        self.addresses = [gm, *(f"{players}/seat/{seat}" for seat in seats)]
        self.browser = browser
        self.commands = 0

    def attack_line(self) -> tuple[str, str]:
        actor = self.api.get("/view").json()["active"]
        return actor, "Orc 7" if actor in HEROES else "Cy"

    def play_until(self, count: int) -> None:
        """Through the JSON routes, to get there sooner."""
        while self.commands < count:
            for line in (f"attack {self.attack_line()[1]}", "end"):
                self.api.post("/commands", json={"line": line}).raise_for_status()
                self.commands += 1

    def open(self, address: str) -> Page:
        width, height = (1366, 768) if "/gm/" in address else (390, 844)
        page = self.browser.new_page(viewport={"width": width, "height": height})
        page.add_init_script(STOPWATCH)
        page.goto(address)
        page.wait_for_function("window.did_handshake && window.updated")
        return page

    def measure(self, turns: int) -> Times:
        pages = [self.open(address) for address in self.addresses]
        gm = pages[0]

        def timed(selector: str, mark: str, watched: list[Page]) -> float:
            gm.click(selector)
            gm.wait_for_timeout(250)  # asking the pages at once would slow them down
            clicked = gm.evaluate("window.clicked")
            ready = f"window.{mark} > {clicked} && window.{mark}"
            return max(page.wait_for_function(ready).json_value() for page in watched) - clicked

        times: Times = {"update": [], "odds": []}
        for _ in range(turns):
            target = f'.order [data-creature="{self.attack_line()[1]}"]'
            times["odds"].append(timed(target, "weighed", [gm]))
            for button in (".go .primary", ".turn .primary"):
                times["update"].append(timed(button, "updated", pages))
                self.commands += 1
        for page in pages:
            page.close()
        return times


def peak_megabytes(pid: int) -> float:
    """As Linux counts it."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def served(browser: Browser, checkout: Path) -> Iterator[tuple[Session, int]]:
    """A fight on that checkout's source, with its server's process id."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "ranks.yaml"
        file.write_text(encounter())
        serve = ["serve", file, "--port", "0", "--no-browser", "--seed", "1"]
        with subprocess.Popen(
            [sys.executable, "-m", "fracas", *serve],
            env=os.environ | {"FRACAS_DATA": folder, "PYTHONPATH": str(checkout / "src")},
            cwd=folder,
            stdout=subprocess.PIPE,
            text=True,
        ) as server:
            try:
                gm, players = (server.stdout.readline().split()[1] for _ in range(2))
                yield Session(browser, gm, players), server.pid
            finally:
                server.terminate()


def in_turns(sessions: dict[str, Session], turns: int) -> dict[str, Times]:
    """A few turns each, in the order A B B A, so that a drift in the load falls on both."""
    times: dict[str, Times] = {name: {"update": [], "odds": []} for name in sessions}
    order, block = list(sessions), BLOCK if len(sessions) > 1 else turns
    for done in range(0, turns, block):
        for name in order:
            for kind, taken in sessions[name].measure(min(block, turns - done)).items():
                times[name][kind] += taken
        order.reverse()
    return times


def report(title: str, times: Times) -> None:
    for name, label in LABELS.items():
        median, p95 = statistics.median(times[name]), statistics.quantiles(times[name], n=20)[-1]
        figures = f"median {median:.0f} ms, p95 {p95:.0f} ms, n = {len(times[name])}"
        print(f"{title}, {label}: {figures}", flush=True)


def ratio(times: Times, other: Times) -> str:
    return f"{statistics.median(times['update']) / statistics.median(other['update']):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=40)
    parser.add_argument("--late", type=int, default=2000, help="0 leaves out the late half")
    parser.add_argument("--against", type=Path, help="another checkout, to take turns with")
    options = parser.parse_args()
    if options.turns < 2:
        parser.error("--turns must be at least 2")
    checkouts = {HERE: Path(__file__).resolve().parents[1]}
    if options.against:
        if not (options.against / "src" / "fracas").is_dir():
            parser.error(f"{options.against} has no src/fracas: give the top of a checkout")
        checkouts[OTHER] = options.against.resolve()
    with sync_playwright() as playwright, ExitStack() as stack:
        program = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        sessions, pids, stages = {}, {}, []
        for name, checkout in checkouts.items():
            sessions[name], pids[name] = stack.enter_context(served(browser, checkout))
        for start in filter(None, (EARLY, options.late)):
            for session in sessions.values():
                session.play_until(start)
            times = in_turns(sessions, options.turns)
            for name in sessions:
                report(f"{name}, from command {start}", times[name])
            if options.against:
                print(f"{HERE} over {OTHER}, by the medians: {ratio(times[HERE], times[OTHER])}")
            stages.append(times[HERE])
        if options.late:
            print(f"late over early, by the medians: {ratio(stages[1], stages[0])}")
        for name, pid in pids.items():
            print(f"{name}, the server's peak memory: {peak_megabytes(pid):.0f} MB")
        print(f"load on {os.cpu_count()} cores: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
