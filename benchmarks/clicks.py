"""The GM's clicks for a round of twelve foes at the quick pace, in a real browser, in each game.

Four heroes face three kinds of foe, four of each, with initiative as it falls. The page counts
the clicks that it receives. The players answer through the JSON routes, from their own seats:
they decline each reaction for the rest of the round, and end their turns.

    python benchmarks/clicks.py [GAME...]
"""

import argparse
import json
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import Browser, Page, sync_playwright
from ruamel.yaml import YAML
from serving import serving

ENCOUNTERS = Path(__file__).parent / "encounters"
COPIES = 4
TARGETS = {"Play the foes": 1, "by hand": 15}
PLAY = '.foes button:has-text("Play the foes")'
COUNTER = "window.clicks = 0; addEventListener('click', () => window.clicks++, true)"


def encounter(game: str) -> dict[str, object]:
    """The speed benchmark's cast, with heroes too tough to fall in a round."""
    cast = YAML(typ="safe").load(ENCOUNTERS / f"{game}.yaml")["combatants"]
    heroes = [{"base": h["base"], "hp": 500, "at": f"C{2 * n + 1}"} for n, h in enumerate(cast[:4])]
    foes = [
        {
            "base": foe["base"],
            "count": COPIES,
            "at": [f"{column}{2 * n + 1}" for n in range(COPIES)],
        }
        for foe, column in zip(cast[4:], "EFG", strict=True)
    ]
    return {"system": game, "pace": "quick", "map": ["." * 10] * 8, "combatants": heroes + foes}


@contextmanager
def served(game: str) -> Iterator[str]:
    """Gives the GM's address."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "horde.json"
        file.write_text(json.dumps(encounter(game)))
        with serving(folder, file) as (gm, _):
            yield gm


def is_asking(state: dict) -> bool:
    """A note to the GM, such as a complication, waits for no click."""
    return bool(state["question"]) and state["question"]["form"] != "referral"


class Round:
    def __init__(self, browser: Browser, gm: str) -> None:
        root, _, token = gm.partition("/gm/")
        self.api = httpx.Client(base_url=f"{root}/api", params={"token": token}, trust_env=False)
        heroes = [name for name, c in self.state()["combatants"].items() if c["side"] == "heroes"]
        self.seats = {h: self.api.post("/seats", json={"hero": h}).json()["token"] for h in heroes}
        self.page: Page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en")
        self.page.add_init_script(COUNTER)
        self.page.goto(gm)
        self.page.wait_for_function("window.did_handshake")
        self.asked_of_gm, self.asked_of_hero = 0, Counter[str]()

    def state(self, **query: str) -> dict:
        return self.api.get("/view", params=query).json()

    def play(self, way: str) -> int:
        """Once the GM has begun, it clicks only if the table waits for it."""
        self.until_the_gm_is_needed()
        if way == "by hand":
            self.give_orders()
        while self.until_the_gm_is_needed():
            if is_asking(self.state()):
                self.asked_of_gm += 1
                self.command(".question button >> nth=0")
            else:
                self.command(".turn .primary" if way == "by hand" else PLAY)
        return self.page.evaluate("window.clicks")

    def give_orders(self) -> None:
        """Each kind of foe is sent at a hero of its own."""
        kinds = self.page.locator("[data-horde]").evaluate_all("a => a.map(e => e.dataset.horde)")
        for kind, hero in zip(kinds, self.seats, strict=False):
            self.until_the_gm_is_needed()
            self.page.click(f'[data-horde="{kind}"] .kind')
            self.page.click(f'.order [data-creature="{hero}"]')
            self.command("text=All attack")

    def command(self, selector: str) -> None:
        self.page.wait_for_selector(f'[data-stamp="{self.state()["stamp"]}"]')
        with self.page.expect_response("**/api/commands*") as reply:
            self.page.click(selector)
        assert reply.value.ok, reply.value.text()

    def until_the_gm_is_needed(self) -> bool:
        """False once the round is over."""
        while (state := self.state())["round"] == 1:
            if state["waiting_for"]:
                self.asked_of_hero[state["waiting_for"][0]] += 1
                self.answer(state["waiting_for"][0])
            elif is_asking(state):
                return True
            elif heroes := [name for name in state["actors"] if name in self.seats]:
                self.send(heroes[0], "end")
            elif self.page.locator(f'[data-stamp="{state["stamp"]}"] {PLAY}:enabled').count():
                return True
            else:
                self.page.wait_for_timeout(200)
        return False

    def answer(self, hero: str) -> None:
        question = self.state(token=self.seats[hero])["question"]
        line = "no" if question["optional"] else question["options"][0]
        self.send(hero, f"{line} for the round" if "for_the_round" in question else line)

    def send(self, hero: str, line: str) -> None:
        seat = {"token": self.seats[hero]}
        self.api.post("/commands", params=seat, json={"line": line}).raise_for_status()

    def attackers(self) -> int:
        """How many foes attacked, which shows that the round was really played."""
        events = [event for action in self.state(log="1000")["log"] for event in action]
        return len({e["who"] for e in events if e["kind"] == "attack"} - set(self.seats))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=sorted(f.stem for f in ENCOUNTERS.iterdir()))
    games = parser.parse_args().games
    with sync_playwright() as playwright:
        program = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for game in games:
            for way, target in TARGETS.items():
                with served(game) as gm:
                    played = Round(browser, gm)
                    print(
                        f"{game}, {way}: {played.play(way)} clicks (target {target});",
                        f"{played.attackers()} foes attacked; questions to the GM:",
                        f"{played.asked_of_gm}, to one hero at most:",
                        max(played.asked_of_hero.values(), default=0),
                        flush=True,
                    )
                    played.page.close()


if __name__ == "__main__":
    main()
