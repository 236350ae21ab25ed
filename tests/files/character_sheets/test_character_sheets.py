"""Character sheets as files: where they are taken, their archives, and importing them again."""

import io
import json
import socket
import sys
import zipfile
from pathlib import Path
from types import ModuleType

import pytest
import yaml

import fracas
from fracas.campaign import Party
from fracas.files.character_sheets import importing
from fracas.files.encounters.uploads import load_any, read_upload
from fracas.schema_kit import Importer

EXAMPLE = Path(__file__).parents[3] / "examples" / "sheets" / "gaspard-ferlune.rpsheet.json"
RAT = "{name: Rat, side: foes, hp: 4}"


def sheet(name="Inès", hp=80, dice="3d6 feu", cost=12, more=(), **keys):
    dart = {
        "name": "Dard",
        "description": "Une cible à 9m. Elle sent le roussi.",
        "usage": "Action",
    }
    dart |= {"value": {"main": dice}, "cost": {"color": "diamond", "base": cost}}
    data = {
        "identity": {"nom": name},
        "stats": {"force": 10, "agilite": 10, "esprit": 14, "social": 10},
        "derived": {"pvMax": hp},
        "weapons": [{"nom": "Dague"}],
        "capacities": [dart, *more],
    }
    return json.dumps(data | keys).encode()


def archive(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return packed.getvalue()


def upload(**keys):
    return read_upload({"ines.rpsheet.json": sheet(**keys)})


# Where a sheet is taken


@pytest.mark.parametrize("name", ["ines.rpsheet.json", "ines.rpsheet (1).json", "INES.JSON"])
def test_a_sheet_names_its_game_and_is_a_hero(understood, name):
    read = understood({name: sheet()})
    assert (read["system"], read["combatants"]["Inès"]["side"]) == ("cardenveil", "heroes")


def test_an_encounter_names_sheets_as_it_does_spreadsheets(understood):
    fight = """
    system: cardenveil
    creatures: [c.rpsheet.json]
    combatants:
      - {file: a.rpsheet.json}
      - {file: b.zip, side: foes, hp: 7}
      - {base: Cléo, name: Twin, side: foes}
    """
    files = {"a.rpsheet.json": sheet("Ava"), "c.rpsheet.json": sheet("Cléo", hp=33)}
    files |= {"b.zip": archive({"b.rpsheet.json": sheet("Bo")}), "fight.yaml": fight}
    read = understood(files)["combatants"]
    assert {name: (c["side"], c["hp"]) for name, c in read.items()} == {
        "Ava": ("heroes", 80),
        "Bo": ("foes", 7),
        "Twin": ("foes", 33),
    }


def test_several_come_at_once_and_an_archive_may_hold_anything_else(understood):
    zipped = {"b/b.rpsheet.json": sheet("Bo"), "__MACOSX/b/._b.rpsheet.json": b"\0\5"}
    zipped |= {"assets/b/portrait.png": b"\x89PNG", "../notes.txt": b""}
    read = understood({"a.rpsheet.json": sheet("Ava"), "b.zip": archive(zipped)})
    assert list(read["combatants"]) == ["Ava", "Bo"]


def test_pictures_inside_a_sheet_may_make_it_larger_than_an_encounter(understood):
    large = sheet(portrait="data:image/png;base64," + "A" * 3_000_000)
    assert list(understood({"a.rpsheet.json": large})["combatants"]) == ["Inès"]


def test_no_address_is_fetched(monkeypatch):
    monkeypatch.delattr(socket, "socket")
    monkeypatch.delattr(socket, "getaddrinfo")
    assert "never fetches" in upload(portrait="https://example.invalid/a.png").warnings[0]


def test_check_lists_warnings_for_any_file(command, tmp_path):
    (tmp_path / "rat.yaml").write_text(f"system: nx\ncombatants: [{RAT}]")
    assert json.loads(command("check", "rat.yaml", "--json").stdout)["warnings"] == []
    (warning,) = json.loads(command("check", str(EXAMPLE), "--json").stdout)["warnings"]
    assert warning.startswith("Gaspard Ferlune: ")
    assert warning.endswith("Sape.")
    assert "À vérifier" in command("check", str(EXAMPLE), "--lang", "fr").stdout


def test_a_sheet_alone_is_no_encounter():
    with pytest.raises(fracas.InputError, match="Name it among an encounter’s combatants"):
        fracas.load(EXAMPLE)


def test_a_plug_in_game_registers_its_own_importer(monkeypatch, understood):
    def read(data, intake):
        intake.warn("file.needs_value")
        return {"name": data["pilot"], "hp": data["hull"]}

    module = ModuleType("fracas.systems.nx.sheets")
    module.__spec__, module.IMPORTERS = object(), [Importer(".pilot.json", ("pilot",), read)]
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setattr(importing, "_importers", importing._importers.__wrapped__)
    read = understood({"a.zip": archive({"a.pilot.json": '{"pilot": "Kim", "hull": 9}'})})
    assert (read["system"], read["combatants"]["Kim"]["hp"]) == ("nx", 9)


# What is refused


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.zip", b"PK\x03\x04 no more", "a.zip: this is not a ZIP archive"),
        ("a.zip", archive({"a.png": b""}), "no character sheet in this archive"),
        ("a.zip", archive({"a.rpsheet.json": b" " * 41_000_000}), "40 MB once unpacked"),
        ("a.zip", archive({f"{n}.png": b"" for n in range(2001)}), "more than 2000 files"),
        ("a.zip", archive({f"{n}.rpsheet.json": b"" for n in range(26)}), "more than 25"),
        ("a.zip", archive({"a.rpsheet.json": sheet()}, zipfile.ZIP_BZIP2), "damaged"),
        ("a.zip", archive({"b.rpsheet.json": b"{\n"}), "a.zip/b.rpsheet.json, line 2"),
        ("a.zip", bytes(20_000_001), "20 MB"),
        ("a.rpsheet.json", b"[1]", "does not hold one"),
        ("a.rpsheet.json", b"[" * 100_000, "32"),
        ("a.rpsheet.json", b"[" + b"[]," * 200_000 + b"0]", "more than 200000 values"),
        ("a.rpsheet.json", sheet(stats={"force": "fort"}), "at stats.force: “fort” is not a score"),
        ("a.rpsheet.json", sheet(feats=[{}] * 201), "at feats"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(complaint, name, content, said):
    assert said in complaint({name: content})[0]


def test_a_sheet_is_for_its_own_game(complaint):
    assert "a character sheet for cardenveil" in complaint({"a.rpsheet.json": sheet()}, "nx")[0]


# Importing again


def entry(party, hero="Inès"):
    return yaml.safe_load(party.sheet_of(hero))


def completed(party):
    """The GM replaces the sentence that was not understood, and adds an ability of her own."""
    written = entry(party)
    written["abilities"][0] |= {"steps": [{"inflicts": "prone"}], "range": "12 m"}
    written["abilities"].append({"name": "Botte", "damage": "2"})
    party.edit("Inès", yaml.safe_dump(written))
    return party


def test_newer_numbers_arrive_and_the_gms_work_stays():
    party = completed(Party.form("P", upload()))
    party.do("damage Inès 5")
    rest = {"name": "Repos", "value": {"main": "1d4 soin"}}
    for _ in range(2):
        party.recruit(upload(hp=90, dice="4d6 feu", cost=11, more=[rest]))
        dart, *others = entry(party)["abilities"]
        assert (dart["damage"], int(dart["card_cost"])) == ("4d6", 11)
        assert (dart["steps"], dart["range"]) == ([{"inflicts": "prone"}], "12 m")
        assert [each["name"] for each in others] == ["Botte", "Repos"]
        assert [(c["current_hp"], c["hp"]) for c in party.summary()["combatants"].values()] == [
            (85, 90)
        ]
        assert not [each for each in party.warnings if "Your version" in each]


def test_where_both_have_changed_the_gms_version_stays_with_a_warning():
    party = Party.form("P", upload())
    party.do("edit Inès {hp: 99}")
    party.recruit(upload(hp=90))
    assert party.summary()["combatants"]["Inès"]["hp"] == 99
    assert party.warnings[-1].endswith("had changed too (hp). Your version stays.")


def test_what_either_took_off_stays_off():
    old = {"name": "Ancien", "description": "Sifflez."}
    party = Party.form("P", upload(more=[old]))
    party.do("edit Inès {weapons: []}")
    party.recruit(upload())
    hero = party.summary()["combatants"]["Inès"]
    assert (hero["abilities"], hero["weapons"]) == (["Dard"], [])


def test_a_hero_whom_the_gm_renamed_is_not_doubled():
    party = Party.form("P", upload())
    party.do("edit Inès {name: La Rousse}")
    party.recruit(upload(hp=90))
    assert {name: c["hp"] for name, c in party.summary()["combatants"].items()} == {"La Rousse": 90}


@pytest.mark.parametrize("suffix", [".yaml", ".csv", ".xlsx"])
def test_the_gms_work_is_still_told_apart_after_an_export(tmp_path, suffix):
    file = tmp_path / f"party{suffix}"
    file.write_bytes(completed(Party.form("P", upload())).export(suffix))
    party = Party.form("Q", load_any(file, "cardenveil"))
    party.recruit(upload(dice="4d6 feu"))
    dart = entry(party)["abilities"][0]
    assert (dart["damage"], dart["range"]) == ("4d6", "12 m")


def test_parties_take_sheets_at_the_prompt(command, tmp_path):
    (tmp_path / "a.zip").write_bytes(archive({"a.rpsheet.json": sheet()}))
    assert "Sape" in command("party", "new", "P", str(EXAMPLE)).stdout
    for _ in range(2):
        shown = json.loads(command("party", "add", "P", "a.zip", "--json").stdout)
        assert list(shown["combatants"]) == ["Gaspard Ferlune", "Inès"]
        assert any("Dard" in warning for warning in shown["warnings"])
