"""A game from another package gets its pages and its prompt with no code of its own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

SPARKS = Path(__file__).parents[2] / "examples" / "sparks"


@pytest.fixture(autouse=True)
def _sparks_is_installed(tmp_path, monkeypatch):
    """As pip would leave it: its package, and its entry point."""
    site = tmp_path / "site"
    record = site / "fracas_sparks-0.1.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: fracas-sparks\nVersion: 0.1.0\n")
    (record / "entry_points.txt").write_text("[fracas.systems]\nsparks = fracas_sparks:GAME\n")
    (site / "fracas_sparks").symlink_to(SPARKS / "fracas_sparks")
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.syspath_prepend(site)  # which a forked server takes


def test_it_plays_in_the_browser(server, visit):
    page = visit(server.start().gm)
    page.locator('[data-game="sparks"] button').first.click()
    page.locator(".table").wait_for()
    server.do("pace full", "dice 5 6 1 1 4")
    expect(page.locator(".table")).to_have_attribute("data-stamp", server.state["stamp"])
    page.locator('[data-token="Soot imp 1"]').click()
    # One die in four, at least, shows a 5 or a 6: 1 - (2/3)^4.
    expect(page.locator(".odds")).to_contain_text("80")
    page.locator(".go .primary").click()
    page.locator('.question [data-answer="brace"]').click()
    expect(page.locator(".story")).to_contain_text("Soot imp 1 takes 3 damage")


def test_it_plays_at_the_prompt_in_french():
    command = [sys.executable, "-m", "fracas", "play", "--example", "sparks", "--lang", "fr"]
    lines = "dés 5 6 1 1 4\nattaquer Diablotin de suie 1\nencaisser\n"
    done = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=True)
    assert "Diablotin de suie 1 subit 3 dégâts" in done.stdout


def test_its_abilities_say_what_they_do_with_no_word_of_its_own(tmp_path):
    (tmp_path / "a.yaml").write_text("""
        system: sparks
        combatants:
          - {name: Ada, side: heroes, hp: 9, stats: {might: 3},
             abilities: [{name: Flick, range: 6 m, damage: 1d4 + might}]}
    """)
    command = [
        sys.executable,
        "-m",
        "fracas",
        "check",
        tmp_path / "a.yaml",
        "--json",
        "--lang",
        "en",
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    flick = json.loads(done.stdout)["combatants"]["Ada"]["explained"]["Flick"]
    assert flick["description"] == "Action. A foe within 6 m takes 1d4 + 3 damage."
    assert flick["enforced"] == "full"
