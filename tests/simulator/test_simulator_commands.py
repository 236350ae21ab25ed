"""The three commands, as a user types them."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

import fracas

FRACAS = [sys.executable, "-c", "from fracas.cli import main; main()"]


def run(*arguments):
    return subprocess.run([*FRACAS, *map(str, arguments)], capture_output=True, encoding="utf-8")


def test_simulate_prints_json_writes_a_report_and_saves_a_replay(brawl, tmp_path):
    brawl.write_text(brawl.read_text().replace("name: Ada", "name: <script>Ada"))
    page = tmp_path / "report.html"
    done = run(
        "simulate", brawl, "-n", 40, "--seed", 1, "--json", "--report", page, "--replay", "worst"
    )
    found = json.loads(done.stdout)
    assert found["draws"] + sum(side["wins"] for side in found["sides"].values()) == 40
    assert found["sides"]["heroes"]["rate"] == fracas.simulate(brawl, fights=40, seed=1).rate
    assert ("uncompiled build" in done.stderr) != found["compiled"]
    html = page.read_text(encoding="utf-8")
    assert "<svg" in html
    assert "&lt;script&gt;Ada" in html
    assert not re.search(r"<script|<link|src=|href=|url\(", html)
    assert fracas.Table.resume().state["round"] == 1


def test_a_saved_party_takes_the_place_of_an_examples_heroes(brawl):
    assert run("party", "new", "Pair", brawl).returncode == 0
    done = run("simulate", "--example", "aubaine", "--party", "Pair", "-n", 2, "--json")
    heroes = [
        row["name"] for row in json.loads(done.stdout)["creatures"] if row["side"] == "heroes"
    ]
    assert sorted(heroes) == ["Ada", "Bo"]


def test_an_example_is_balanced():
    done = run("balance", "--example", "nx", "--target", 1, "--tolerance", "50%", "-n", 5, "--json")
    assert json.loads(done.stdout)["simulation"]["system"] == "nx"


def test_balance_then_compare_in_french(brawl, tmp_path):
    new = tmp_path / "new.yaml"
    done = run(
        "balance",
        brawl,
        "--target",
        "90%",
        "--tolerance",
        "8%",
        "-n",
        100,
        "-o",
        new,
        "--lang",
        "fr",
        "--seed",
        1,
    )
    assert "est atteinte" in done.stdout
    found = json.loads(run("compare", brawl, new, "-n", 100, "--json", "--seed", 1).stdout)
    assert 0 < found["interval"][0] < found["difference"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("simulate", "--precision", "tight"),
        ("simulate", "--replay", "funniest"),
        ("simulate", "--report", "no/such/folder.html"),
        ("simulate", "--example", "nx"),
        ("balance", "--target", "0.8", "-o", None),
    ],
)
def test_a_bad_call_exits_2_before_any_fight(brawl, arguments):
    done = run(*(brawl if each is None else each for each in arguments), brawl)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr


def test_ctrl_c_gives_the_result_so_far(brawl):
    import pty

    terminal, its_end = pty.openpty()
    process = subprocess.Popen(
        [*FRACAS, "simulate", brawl, "-n", "100000000", "--workers", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=its_end,
        start_new_session=True,
        env=os.environ | {"TERM": "xterm"},
    )
    os.close(its_end)
    try:
        shown = b""
        while b"/100000000" not in shown:  # the progress bar has moved
            shown += os.read(terminal, 4096)
        os.killpg(process.pid, signal.SIGINT)
        found = json.loads(process.communicate(timeout=60)[0])
    finally:
        process.kill()
        os.close(terminal)
    assert (process.returncode, found["stopped"]) == (0, True)
    assert 0 < found["fights"] < 100_000_000


BOLTS = """
system: aubaine
combatants:
  - name: Ada
    side: heroes
    initiative: 2
    abilities: [{name: Bolt, damage: 20}, {name: Spark, damage: 1}]
  - name: Orc
    side: foes
    hp: 20
    initiative: 1
    dies_at_zero: true
    abilities: [{name: Doom, damage: 99}]
"""


def test_weigh_names_what_wins_the_fight_and_writes_its_plot(tmp_path):
    (file := tmp_path / "bolts.yaml").write_text(BOLTS)
    page = tmp_path / "weights.html"
    found = json.loads(run("weigh", file, "-n", 20, "--json", "--report", page).stdout)
    worth = {each["name"]: each["difference"] for each in found["abilities"]}
    assert worth == {"Bolt": 1, "Spark": 0, "Doom": 0}
    assert "Ada · Bolt" in page.read_text("utf-8")


def test_calibrate_reads_a_saved_fight(tmp_path):
    (file := tmp_path / "bolts.yaml").write_text(BOLTS)
    save = tmp_path / "played.fracas"
    fracas.Table(fracas.load(file), save=save).do("use Spark on Orc")
    found = json.loads(run("calibrate", save, "--json").stdout)
    assert (found["mistakes"], found["choices"]) == (1, 1)
    assert "not against real tables" in run("calibrate", save).stdout
