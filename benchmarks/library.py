"""A search and the home page, with 2,000 creatures and 200 encounters, against an empty library.

Both folders also hold a party and its 30 fights. The two servers are timed in turns, and each
figure is a median.

    python benchmarks/library.py
"""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import httpx
from playwright.sync_api import Page, sync_playwright
from serving import serving

import fracas
from fracas.library.encounters import save_draft
from fracas.library.from_encounter import draft_of

CREATURES, ENCOUNTERS, FIGHTS, TRIES = 2000, 200, 30, 15
# From the key to the list that answers it, by the page's own clock.
SEARCH = """(text) => new Promise((resolve) => {
    const [field, start] = [document.querySelector(".search"), performance.now()];
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
    });
    observer.observe(document.querySelector(".library"), { subtree: true, childList: true });
    field.value = text;
    field.dispatchEvent(new Event("input"));
})"""
DRAWN = """() => new Promise(function look(resolve) {
    if (document.querySelector(".home .tile")) resolve(performance.now());
    else setTimeout(look, 2, resolve);
})"""


def fill(folder: str, full: bool) -> None:
    os.environ["FRACAS_DATA"] = folder
    example = fracas.example("aubaine/lock-house", "en")
    party = fracas.Party.form("Lanterns", example)
    for seed in range(FIGHTS):
        party.welcome(fracas.Table(party.enter(example), seed=seed, save=True))
    library, sheet, draft = fracas.Library(), Path(folder) / "a.csv", draft_of(example, "en")
    for first in range(0, CREATURES if full else 0, 500):
        rows = [
            f"Beast {n},{n % 90 + 1},Claws,1d6,Of marsh {n % 7}" for n in range(first, first + 500)
        ]
        sheet.write_text("\n".join(["name,hp,weapon,damage,notes", *rows]))
        library.add(sheet, system="aubaine", tags=["bestiary"])
    for number in range(ENCOUNTERS if full else 1):
        save_draft(f"e{number}", 0, draft.model_copy(update={"name": f"Marsh {number}"}))


def sent(client: httpx.Client, address: str) -> float:
    start = time.perf_counter()
    client.get(f"{address}/home").raise_for_status()
    return 1000 * (time.perf_counter() - start)


def drawn(page: Page, address: str) -> float:
    page.goto(f"{address}/home", wait_until="commit")
    return page.evaluate(DRAWN)


def searched(page: Page, address: str) -> float:
    """For what nothing has, then for what everything has."""
    page.goto(f"{address}/library")
    page.locator(".records").wait_for()
    page.wait_for_function("window.did_handshake")
    return max(page.evaluate(SEARCH, text) for text in ("zzz", "marsh"))


def compare(title: str, measure: Callable[[str], float], addresses: list[str]) -> None:
    turns = [[measure(address) for address in addresses] for _ in range(TRIES + 1)][1:]
    empty, full = (statistics.median(times) for times in zip(*turns, strict=True))
    print(f"{title:38} {empty:6.0f} {full:6.0f} {full / empty:6.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        fill(empty, full=False)
        fill(full, full=True)
        with serving(empty) as (one, _), serving(full) as (other, _), sync_playwright() as tools:
            program = os.environ.get("CHROMIUM") or shutil.which("chromium")
            page = tools.chromium.launch(executable_path=program, args=["--disable-gpu"]).new_page()
            client = httpx.Client(trust_env=False)
            print(f"{'milliseconds':38}  empty   full  ratio")
            compare("the home page, sent by the server", partial(sent, client), [one, other])
            compare("the home page, drawn by the browser", partial(drawn, page), [one, other])
            compare("a search, from the key to the list", partial(searched, page), [one, other])


if __name__ == "__main__":
    main()
