"""Files at the stated limits are read, and hostile ones refused, within 1 GB of memory.

The cap on processor time is only there to end a runaway; benchmarks/growth.py has the timings.
"""

import base64
import io
import json
import resource
import zipfile
from io import BytesIO

import pytest
from PIL import Image

from fracas.core.board.layout import square_name
from fracas.files.formats import write_rows

HERO = "{name: Ada, side: heroes, hp: 5}"


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def fight(*creatures, more=""):
    return f"system: aubaine\n{more}\ncombatants:\n" + "".join(f"- {c}\n" for c in creatures)


def laughs():
    levels = "".join(f"  - &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(20))
    return fight(HERO, more=f"notes:\n  - &l0 ha\n{levels}")


def armoury():
    """Within the limit on aliases, but each value is dice to read and a weapon to build."""
    weapons = ", ".join(["*w"] * 150)
    first = f"&c {{name: A, side: x, weapons: [&w {{name: W, damage: 1d6}}, {weapons}]}}"
    return fight(first, *(f"{{<<: *c, name: A{n}}}" for n in range(999)))


def typos():
    keys = ", ".join(f"wrong{n}: 1" for n in range(400))
    return fight(f"&c {{name: A, {keys}}}", *["*c"] * 999)


def cells():
    block = "[" + ", ".join(["{name: W, damage: 1}"] * 200) + "]"
    return "Name;Weapons\n" + "".join(f"A{n};{block}\n" for n in range(1000))


def zip_bomb():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(100_000_000))
    return data.getvalue()


HOSTILE = {
    "aliases.yaml": (laughs, "alias"),
    "armoury.yaml": (armoury, "too much to read"),
    "typos.yaml": (typos, "too much to read"),
    "nested.yaml": (lambda: fight("[" * 100_000), "nested more than"),
    "nested.json": (lambda: "[" * 100_000 + "]" * 100_000, "nested more than"),
    "crowd.yaml": (lambda: fight(*["{name: A, side: x, count: 1000}"] * 999), "more than 1000"),
    "dice.yaml": (
        lambda: fight("{name: A, side: x, weapons: [{name: W, damage: 99999999d9}]}"),
        "dice",
    ),
    "hoard.yaml": (lambda: fight(f"{{name: A, side: x, items: {[*range(201)]}}}"), "than 200"),
    "cursed.yaml": (
        lambda: fight(f"{{name: A, side: x, count: 1000, conditions: {['prone'] * 200}}}"),
        "too much to read",
    ),
    "wide.yaml": (lambda: fight(HERO, more="map: " + "." * 501), "1 to 500 squares"),
    "files.yaml": (lambda: fight(HERO, more=f"creatures: {['files.yaml'] * 21}"), "20 files"),
    "cells.csv": (cells, "too much to read"),
    "zones.csv": (lambda: ("Nom;" + ("sorts" + " zone" * 8 + " x;") * 299 + "\n") * 30, "too much"),
    "long.csv": (lambda: "Nom;PV\n" + "A;1\n" * 1001, "more than 1000"),
    "bomb.xlsx": (zip_bomb, "bomb.xlsx: "),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused_plainly(command, tmp_path, name):
    make, words = HOSTILE[name]
    data = make()
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    done = command("check", name, "--system", "aubaine", preexec_fn=capped)
    assert done.returncode == 2
    assert words in done.stderr
    assert len(done.stderr.splitlines()) <= 51


def test_a_thousand_creatures_on_the_largest_map(command, tmp_path):
    rows = [[f"C{n}", n % 2, square_name(n % 500, n // 2), 9, "Axe", "1d8"] for n in range(1000)]
    header = ["Name", "Side", "At", "HP", "Weapon", "Damage"]
    (tmp_path / "army.xlsx").write_bytes(write_rows([header, *rows], "xlsx"))
    (tmp_path / "e.yaml").write_text(fight("army.xlsx", more=f"map: {['.' * 500] * 500}"))
    found = json.loads(command("check", "e.yaml", "--json", preexec_fn=capped).stdout)
    assert (len(found["combatants"]), found["map"]["rows"]) == (1000, 500)


def test_a_map_of_100_megabytes_is_played_and_resumed(command, tmp_path):
    Image.new("1", (1, 1)).save(png := BytesIO(), "PNG")
    picture = base64.b64encode(png.getvalue().ljust(75_000_000, b"\0")).decode()
    size = json.dumps({"map_size": {"x": 200, "y": 200}})
    (tmp_path / "big.uvtt").write_text(f'{{"resolution": {size}, "image": "{picture}"}}')
    (tmp_path / "e.yaml").write_text(fight("{name: A, side: x, at: A1}", more="map: big.uvtt"))
    for opening, square in (("e.yaml", "B2"), ("--resume", "C3")):
        done = command("play", opening, "--json", input=f"move {square}\n", preexec_fn=capped)
        assert json.loads(done.stdout.splitlines()[-1])["combatants"]["A"]["at"] == square


def test_a_heavy_base_cannot_be_copied_without_end(complaint):
    heavy = f"- {{name: A, side: x, hp: 1, items: {[f'Thing {n}' for n in range(200)]}}}"
    text = fight(*(f"{{base: A, name: A{n}}}" for n in range(900)), more="creatures: own.yaml")
    assert "too much to read" in complaint({"e.yaml": text, "own.yaml": heavy})[0]
