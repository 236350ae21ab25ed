"""Encounters in YAML and JSON, their maps, and the files that they name."""

import base64
import json
from io import BytesIO

import pytest
from PIL import Image

import fracas
from fracas.errors import InputError, RefusedError
from fracas.testing import Skirmish

ENGLISH = """system: aubaine
name: Gué
map: |
  ..#
  .+.
combatants:
  - name: Maëlle
    side: heroes
    at: A1
    hp: 34
    stats: {strength: 3}
    weapons: [{name: Épée, damage: 1d8, type: slashing}]
"""
FRENCH = {
    "Système": "Aubaine",
    "nom": "Gué",
    "carte": ["..#", ".+."],
    "combattants": [
        {
            "nom": "Maëlle",
            "camp": "héros",
            "case": "a1",
            "PV": 34.0,
            "caracs": {"FOR": "+3"},
            "armes": [{"nom": "Épée", "dégâts": "1D8", "type": "tranchant"}],
        }
    ],
}


def blank_png():
    file = BytesIO()
    Image.new("1", (700, 350)).save(file, "PNG")
    return file.getvalue()


PNG = blank_png()


def fight(*creatures, more=""):
    return f"system: aubaine\n{more}\ncombatants:\n" + "".join(f"- {{{c}}}\n" for c in creatures)


def test_an_encounter_is_read_as_written(understood):
    found = understood({"e.yaml": ENGLISH})
    maelle = found["combatants"]["Maëlle"]
    assert (maelle["hp"], maelle["at"], maelle["stats"]["strength"]) == (34, "A1", 3)
    assert [found["map"][key] for key in ("columns", "rows", "doors")] == [3, 2, 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [("e.yaml", ENGLISH), ("e.json", json.dumps(FRENCH, indent=1, ensure_ascii=False))],
    ids=["yaml", "french json"],
)
def test_language_format_and_encoding_change_nothing(understood, name, text, encoding):
    data = text.replace("\n", "\r\n").encode(encoding)
    assert understood({name: data}) == understood({"e.yaml": ENGLISH})


def test_names_that_yaml_would_take_for_something_else(understood):
    names = ["No", "Null", "007", "1e3", "12:30"]
    text = fight(*(f"name: {name}, side: foes, hp: 5" for name in names))
    assert list(understood({"e.yaml": text})["combatants"]) == names


def test_a_key_given_twice_in_any_language(complaint):
    assert "“hp” (line 10 and line 13)" in complaint({"e.yaml": ENGLISH + "    hp: 3\n"})[0]
    assert complaint({"e.yaml": ENGLISH + "    pv: 3\n"}) == [
        "e.yaml, line 13: “pv” is given twice. Keep one."
    ]


def test_all_the_faults_come_at_once_with_their_lines(complaint):
    text = ENGLISH.replace("name: Gué", "nmae: Gué").replace("strength", "strenght")
    text = text.replace("slashing", "slashng").replace("    hp: 34", "    hpp: 34")
    text += "  - {name: Orc, side: foes, hp: 5, at: C1}\n  - {base: Smugler, at: A2}\n"
    said = {line.split(": ")[0]: line for line in complaint({"e.yaml": text})}
    expected = {
        2: "Did you mean “name”?",
        10: "unknown key “hpp”. Did you mean “hp”?",
        11: "Did you mean “Strength”?",
        12: "Did you mean “slashing”?",
        13: "Orc cannot stand at C1",
        14: "Did you mean “Smuggler”?",
    }
    assert set(said) == {f"e.yaml, line {line}" for line in expected}
    for line, words in expected.items():
        assert words in said[f"e.yaml, line {line}"]


def test_a_starter_creature_with_overrides(understood):
    text = fight("base: Contrebandier, name: Bosun, hp: 40, stats: {Force: 5}")
    bosun = understood({"e.yaml": text})["combatants"]["Bosun"]
    usual = understood({"e.yaml": fight("base: Smuggler")})["combatants"]["Smuggler"]
    assert (bosun["hp"], bosun["side"]) == (40, "foes")
    assert bosun["stats"] == usual["stats"] | {"strength": 5}
    assert [weapon["name"] for weapon in bosun["weapons"]] == ["Gourdin"]


def test_more_of_an_overridden_creature_can_be_added():
    fight = Skirmish("aubaine", "base: Smuggler, stats: {Force: 5}")
    assert fight.do("add Smuggler", dice=None)["Smuggler 2"].stats["strength"] == 5


def test_a_users_own_creature_comes_before_the_starter_set(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "beasts.yaml").write_text(
        "- {name: Smuggler, hp: 3, stats: {spirit: 2}}\n"
        "- {name: Scout, base: Lookout, stats: {Dextérité: 4}}\n",
        encoding="utf-8",
    )
    creatures = ("base: Smuggler, side: foes, count: 2", "base: Scout, stats: {spirit: 3}")
    (tmp_path / "e.yaml").write_text(fight(*creatures, more="creatures: mine\\beasts.yaml"))
    found = fracas.Table(tmp_path / "e.yaml").state["combatants"]
    assert (found["Smuggler 2"]["hp"], found["Smuggler 2"]["stats"]["spirit"]) == (3, 2)
    assert [found["Scout"]["stats"][key] for key in ("dexterity", "spirit")] == [4, 3]


def test_a_fault_in_a_file_of_creatures_names_that_file(complaint):
    text = fight("name: Ada, side: heroes, hp: 5", more="creatures: [b.yaml]")
    (said,) = complaint({"e.yaml": text, "b.yaml": "- name: Rat\n  hp: few\n"})
    assert said.startswith("b.yaml, line 2: “few” is not a whole number")


def test_a_hero_can_start_dead(understood):
    ada = understood({"e.yaml": fight("name: Ada, side: heroes, hp: 5, mort: oui")})["combatants"]
    assert (ada["Ada"]["status"], ada["Ada"]["current_hp"]) == ("dead", 0)


@pytest.mark.parametrize("key", ["creatures", "map"])
def test_an_upload_never_reads_the_disk(tmp_path, monkeypatch, complaint, key):
    secret = tmp_path / ("secret.yaml" if key == "creatures" else "secret.uvtt")
    secret.write_text("- {name: Rat, hp: 1}")
    monkeypatch.chdir(tmp_path)
    for name in (secret, secret.name, f"../{tmp_path.name}/{secret.name}"):
        text = fight("name: Ada, side: heroes, hp: 5", more=f"{key}: {name}")
        (said,) = complaint({"e.yaml": text})
        assert "cannot be opened from here" in said


def test_an_upload_holds_one_encounter(complaint):
    assert "Upload one encounter" in complaint({"a.yaml": ENGLISH, "b.yaml": ENGLISH})[0]


def test_a_sheet_is_not_played_by_itself(tmp_path):
    with pytest.raises(InputError, match="this is a spreadsheet"):
        fracas.load(tmp_path / "heroes.xlsx")


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ("columns: 20", (20, 10)),
        ("lignes: 7", (14, 7)),
        ("pixels: 70", (10, 5)),
        ("columns: 3, rows: 4", (3, 4)),
        ("ground: ['..#', '.+.']", (3, 2)),
    ],
)
def test_a_picture_with_the_size_of_its_grid(understood, size, expected):
    text = fight("name: Ada, side: heroes, hp: 5, at: A1", more=f"map: {{image: c.png, {size}}}")
    found = understood({"e.yaml": text, "C.PNG": PNG})["map"]
    assert (found["columns"], found["rows"], found["picture"]) == (*expected, True)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("c.png", "needs the size of its grid"),
        ("{picture: c.png}", "needs the size of its grid"),
        ("{picture: c.png, pixels: 1}", "1 to 500 squares a side"),
        ("{picture: c.png, columns: 4, ground: '...'}", "not the size given"),
        ("{picture: e.yaml, columns: 4}", "PNG"),
        ("'..x'", "row 1 of the map holds “x”"),
    ],
)
def test_a_map_that_will_not_do(complaint, value, expected):
    text = fight("name: Ada, side: heroes, hp: 5, at: A1", more=f"map: {value}")
    (said,) = complaint({"e.yaml": text, "c.png": PNG})
    assert said.startswith("e.yaml, line 2")
    assert expected in said


def test_a_vtt_door_blocks_until_it_is_opened_and_the_save_holds_the_map(tmp_path):
    def line(*points):
        return [{"x": x, "y": y} for x, y in points]

    plan = {
        "resolution": {"map_size": {"x": 4, "y": 2}},
        "line_of_sight": [line((2, 1), (2, 2))],
        "portals": [{"bounds": line((2, 0), (2, 1)), "closed": True}],
        "image": base64.b64encode(PNG).decode(),
    }
    (tmp_path / "inn.dd2vtt").write_text(json.dumps(plan))
    text = fight(
        "name: Ada, side: heroes, hp: 9, at: B1, initiative: 2,"
        " weapons: [{name: Bow, damage: 1, range: 9 m}]",
        "name: Orc, side: foes, hp: 9, at: D1, initiative: 1",
        more="map: inn.dd2vtt",
    )
    (tmp_path / "e.yaml").write_text(text)
    fracas.Table(tmp_path / "e.yaml", seed=1, save=True)
    (tmp_path / "inn.dd2vtt").unlink()
    table = fracas.Table.resume()
    assert table.live.fight.grid.layout.picture == f"data:image/png;base64,{plan['image']}"
    for blocked in ("attack Orc", "move C2"):
        with pytest.raises(RefusedError):
            table.do(blocked)
    table.do(next(line for line in table.legal() if "open" in line))
    table.do("attack Orc")
    table.do("move C1")
    assert table.state["combatants"]["Ada"]["at"] == "C1"


def test_each_faces_its_nearest_foe_that_is_not_hidden():
    fight = Skirmish(
        "nx",
        "name: Ada, side: heroes, hp: 5, at: E9, initiative: 1",
        "name: Far, side: foes, hp: 5, at: L9, initiative: 1",
        "name: Giant, side: foes, hp: 5, at: D1, size: 3, initiative: 1",
        "name: Lurker, side: foes, hp: 5, at: E10, hidden: true, facing: E, initiative: 1",
    )
    assert [fight[name].facing for name in ("Ada", "Far", "Giant", "Lurker")] == list("NWSE")


def test_ground_is_drawn_over_a_vtt_map(understood, complaint):
    door = {"bounds": [{"x": 1, "y": 0}, {"x": 1, "y": 1}]}
    plan = json.dumps({"resolution": {"map_size": {"x": 4, "y": 1}}, "portals": [door]})
    text = fight("name: Ada, side: heroes, at: A1", more="map: {picture: m.uvtt, ground: '.~+#'}")
    found = understood({"e.yaml": text, "m.uvtt": plan})["map"]
    assert (found["doors"], found["walls"]) == (2, 1)
    assert "not the size given" in complaint({"e.yaml": text.replace("~", ""), "m.uvtt": plan})[0]
