"""The live table under load: 7 browsers, 20 creatures, a 40x40 map, early and late in a fight.

Times are taken inside the pages, from the click to the frame that follows the change. The
browsers share this machine with the server, as phones would not.

    python benchmarks/web_table.py [--turns 40] [--late 2000]
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sysconfig
import tempfile
from pathlib import Path

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

HEROES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
FOES = 14
SIDE = 40
EARLY = 20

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

    def measure(self, turns: int) -> dict[str, list[float]]:
        pages = [self.open(address) for address in self.addresses]
        gm = pages[0]

        def timed(selector: str, mark: str, watched: list[Page]) -> float:
            gm.click(selector)
            gm.wait_for_timeout(250)  # asking the pages at once would slow them down
            clicked = gm.evaluate("window.clicked")
            ready = f"window.{mark} > {clicked} && window.{mark}"
            return max(page.wait_for_function(ready).json_value() for page in watched) - clicked

        times: dict[str, list[float]] = {"update": [], "odds": []}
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


def report(start: int, times: dict[str, list[float]]) -> None:
    for name, label in (("update", "click to all 7 screens"), ("odds", "click to odds")):
        median, p95 = statistics.median(times[name]), statistics.quantiles(times[name], n=20)[-1]
        figures = f"median {median:.0f} ms, p95 {p95:.0f} ms, n = {len(times[name])}"
        print(f"from command {start}, {label}: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=40)
    parser.add_argument("--late", type=int, default=2000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder) / "ranks.yaml"
        file.write_text(encounter())
        fracas = Path(sysconfig.get_path("scripts")) / "fracas"
        server = subprocess.Popen(
            [fracas, "serve", file, "--port", "0", "--no-browser", "--seed", "1"],
            env=os.environ | {"FRACAS_DATA": folder},
            stdout=subprocess.PIPE,
            text=True,
        )
        try:
            gm, players = (server.stdout.readline().split()[1] for _ in range(2))
            program = os.environ.get("CHROMIUM") or shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
            session, medians = Session(browser, gm, players), []
            for start in (EARLY, options.late):
                session.play_until(start)
                times = session.measure(options.turns)
                report(start, times)
                medians.append(statistics.median(times["update"]))
            print(f"late over early, by the medians: {medians[1] / medians[0]:.2f}")
            print(f"the server's peak memory: {peak_megabytes(server.pid):.0f} MB")
            print(f"load on {os.cpu_count()} cores: {os.getloadavg()[0]:.1f}")
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
