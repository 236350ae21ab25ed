"""Listing, renaming, deleting, exporting and importing, and a fight's log."""

import json
import os
import subprocess
import sys

import pytest

from fracas import Table, example
from fracas.campaign import (
    Party,
    delete_save,
    export_save,
    find_save,
    import_save,
    list_saves,
    log_as_markdown,
    rename_save,
)
from fracas.errors import InputError, StorageError
from fracas.table.history.store import Store

ADA = "name: Ada, side: heroes, hp: 20, initiative: 2, at: A1"
ORC = "name: Orc, side: foes, hp: 10, initiative: 1, at: B1"


@pytest.fixture
def table(encounter):
    table = Table(encounter("aubaine", ADA, ORC, more="name: Ford"), seed=1, save=True)
    table.do("damage Ada 5")
    return table


def test_parties_come_first_then_the_latest_fight(table, encounter):
    os.utime(table.path, (1, 1))
    Table(encounter("nx", ADA, ORC, more="name: Crypt"), save=True)
    Party.form("Lanterns", table)
    assert [(save.kind, save.name, save.system, save.actions) for save in list_saves()] == [
        ("party", "Lanterns", "aubaine", 0),
        ("fight", "Crypt", "nx", 0),
        ("fight", "Ford", "aubaine", 1),
    ]
    assert Table.resume().state["name"] == "Crypt"


def test_a_save_is_found_by_name_or_id_and_never_by_path(table, encounter):
    assert find_save("FORD").path == find_save(table.path.stem[-6:]).path == table.path
    for wrong in (str(table.path), "../fights/" + table.path.stem, "Fort"):
        with pytest.raises(InputError, match="There is no save"):
            find_save(wrong)
    Table(encounter("nx", ADA, ORC, more="name: Ford"), save=True)
    with pytest.raises(InputError, match=f"Several.*{table.path.stem}"):
        find_save("Ford")


def test_renaming_disturbs_neither_the_table_nor_the_order(table):
    os.utime(table.path, (1, 1))
    rename_save(find_save("Ford"), " The  bridge ")
    assert find_save("the bridge").updated.timestamp() == 1
    table.do("damage Ada 1")
    state = Table.resume().state
    assert (state["name"], state["combatants"]["Ada"]["hp"]) == ("The bridge", 14)


@pytest.mark.parametrize("name", ["lanterns", "", "a\x1b[2J", "x" * 81])
def test_a_name_that_a_party_cannot_have(table, name):
    Party.form("Lanterns", table)
    Party.form("Other", table)
    with pytest.raises(InputError):
        rename_save(find_save("Other"), name)
    with pytest.raises(InputError):
        Party.form(name, table)


def test_a_deleted_save_can_be_brought_back(table):
    binned = delete_save(find_save("Ford"))
    assert list_saves() == []
    import_save(binned.read_bytes(), binned.name)
    assert Table.resume().state == table.state


def test_an_export_opens_whole_on_another_machine(table, monkeypatch, tmp_path):
    table.do("move A5")
    assert table.state["question"]["kind"] == "opportunity"
    data = export_save(find_save("Ford"))
    monkeypatch.setenv("FRACAS_DATA", str(tmp_path / "elsewhere"))
    there = Table.resume(import_save(data, "ford.fracas").path)
    for line in (table.legal()[0], "undo", "undo", "redo"):
        assert (there.state, there.log()) == (table.state, table.log())
        assert there.do(line) == table.do(line)


def test_an_imported_party_replaces_none(table):
    Party.form("Lanterns", table)
    twin = import_save(export_save(find_save("Lanterns")), "p.fracas")
    assert (twin.kind, twin.name) == ("party", "Lanterns (2)")
    assert Party.open("Lanterns (2)").state["combatants"]["Ada"]["hp"] == 15


@pytest.mark.parametrize(
    "change",
    [
        lambda fight: fight["layout"].update(columns=10**6, rows=10**6),
        lambda fight: fight["layout"].update(picture="/etc/hostname"),
        lambda fight: fight["fighters"]["1"].update(sheet=7),
        lambda fight: fight.pop("zones"),
    ],
)
def test_a_save_that_would_not_open_is_not_imported(table, tmp_path, change):
    saved = Store(table.path).read()
    change(saved.opening["fight"])
    Store(tmp_path / "odd.fracas").create(saved)
    with pytest.raises(StorageError, match=r"^odd\.fracas: this save is damaged"):
        import_save((tmp_path / "odd.fracas").read_bytes(), "odd.fracas")
    assert len(list_saves()) == 1


def test_the_log_is_markdown_in_which_users_text_stays_text(encounter):
    lurker = "name: Lurker, side: foes, hp: 7, initiative: 0, at: F6, hidden: true"
    table = Table(
        encounter(
            "aubaine", ADA, "name: '<b>|*x*', side: foes, hp: 9, initiative: 1, at: B1", lurker
        )
    )
    table.do("note ![](http://example.test/a.png)")
    table.do("damage Ada 5")
    lines = log_as_markdown(table, "en").decode().splitlines()
    assert {"# fight", "## Round 1", "| Ada | heroes | 15/20 | up |"} <= set(lines)
    assert r"| \<b\>\|\*x\* | foes | 9/9 | up |" in lines
    assert any(r"\!\[\](http\://example.test/a.png)" in line for line in lines)
    public = log_as_markdown(table, "fr", players=True).decode()
    assert "| Ada | héros | 15/20 | debout |" in public
    assert "Lurker" not in public
    assert "9/9" not in public


def test_two_evenings_at_the_prompt(tmp_path):
    def run(*arguments, typed=""):
        command = [sys.executable, "-c", "from fracas.cli import main; main()", *arguments]
        done = subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", cwd=tmp_path
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1]) if "--json" in arguments else done.stdout

    (tmp_path / "héros.csv").write_bytes("Nom;PV\nMaëlle;30\nBob;8".encode("cp1252"))
    (tmp_path / "gué.yaml").write_text("system: aubaine\ncombatants: [Smuggler]")
    run("party", "new", "Lanternes", "héros.csv", "--system", "aubaine")
    run("play", "gué.yaml", "--party", "Lanternes", typed="damage Maëlle 20\nkill Bob\n")
    run("party", "update", "Lanternes")
    run("party", "camp", "Lanternes", typed="rest short\n")
    second = run("play", "gué.yaml", "--party", "Lanternes", "--json")["combatants"]
    assert {name: c["hp"] for name, c in second.items() if c["side"] == "heroes"} == {"Maëlle": 25}
    run("saves", "export", "Lanternes")
    run("saves", "delete", "Lanternes")
    run("saves", "import", "Lanternes.fracas")
    run("saves", "rename", "Lanternes", "Lampions")
    assert [save["name"] for save in run("saves", "list", "--json")["saves"]] == [
        "Lampions",
        "gué",
        "gué",
    ]
    assert "current_hp: 25" in run("party", "export", "Lampions")
    assert run("saves", "log").startswith("# gué\n")


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Con", "Con_.fracas"),
        ("nul!", "nul_.fracas"),
        ("COM1", "COM1_.fracas"),
        ("Lpt²", "Lpt²_.fracas"),
        ("Aux armes", "Aux-armes.fracas"),
        ("Où? C:/là.", "Où-C-là.fracas"),
    ],
)
def test_an_export_has_a_name_that_windows_accepts(name, file):
    Party.form(name, example("nx"))
    assert find_save(name).file_name(".fracas") == file
