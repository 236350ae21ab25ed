"""Any file goes where it belongs, and what goes out carries all that it needs."""

import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

import fracas
from fracas import FracasError, InputError, Party, Table
from fracas.campaign import export_save, import_save, list_saves
from fracas.files.encounters.check_summary import summary
from fracas.files.encounters.uploads import read_upload
from fracas.library.adding import kinds_among
from fracas.library.draft_party import with_party
from fracas.library.drafts import Draft
from fracas.library.encounters import save_draft

SHEET = Path(__file__).parents[2] / "examples" / "sheets" / "gaspard-ferlune.rpsheet.json"
CAVE = """
system: aubaine
name: Cave
map: {picture: cave.png, columns: 8}
party_at: {at: [A1, A2], surprised: true}
combatants:
  - {base: Imp, at: H4, wave: 2}
"""
IMP = "name,hp\nImp,9\n"


def everything(library):
    records = library.search() + library.search(trash=True)
    return {(each.id, each.name, each.tags, each.revision, each.trashed) for each in records}


@pytest.fixture
def cave(library, file, picture):
    file("cave.png", picture)
    library.add(file("imp.csv", IMP), system="aubaine")
    return library.add(file("cave.yaml", CAVE))[0]


@pytest.fixture
def save():
    Table(fracas.example("nx"), save=True)
    return export_save(list_saves()[0])


def test_files_are_told_apart_and_those_that_an_encounter_names_go_with_it(save, picture):
    files = {
        "cave.yaml": CAVE.encode(),
        "cave.png": picture,
        "face.png": picture,
        "imps.csv": IMP.encode(),
        "imps.yaml": b"- {name: Imp, hp: 1}",
        "hero.json": SHEET.read_bytes(),
        "crypt.dd2vtt": b"{}",
        "renamed.yaml": save,
    }
    assert kinds_among(files) == {
        "cave.yaml": "encounter",
        "face.png": "picture",
        "imps.csv": "creatures",
        "imps.yaml": "creatures",
        "hero.json": "characters",
        "crypt.dd2vtt": "map",
        "renamed.yaml": "save",
    }


def test_a_file_in_the_wrong_place_is_named_for_what_it_is(save, file):
    large = save + bytes(3_000_000)
    for attempt, words in (
        (lambda: import_save(CAVE.encode(), "cave.yaml"), "this is an encounter, not a saved"),
        (lambda: read_upload({"a.fracas": large}), "this is a saved fight or party"),
        (lambda: fracas.load(file("a.fracas", large)), "this is a saved fight or party"),
        (lambda: read_upload({"a.dd2vtt": b"{}"}), "this is a map"),
        (lambda: Table.resume(file("cave.yaml", CAVE * 9)), "not a Fracas save"),
    ):
        with pytest.raises(FracasError, match=words):
            attempt()


def test_a_save_goes_among_the_saves(library, save, file):
    assert library.add(file("a.fracas", save)) == []
    assert len(list_saves()) == 2


def test_an_encounter_added_twice_is_kept_once(library, cave, file):
    assert library.add(file("cave.yaml", CAVE))[0].id == cave.id
    assert sorted(each.kind for each in library.search()) == ["creature", "encounter", "map"]


def test_unknown_columns_are_matched_or_ignored(library, file):
    sheet = file("a.csv", "Mes héros\nPersonnage;Classe;Niveau du joueur;PV\nAna;Barde;3;12\n")
    with pytest.raises(InputError):
        library.add(sheet, system="nx")
    columns = {"personnage": "nom", "Classe": "notes", "Niveau du joueur": ""}
    library.add(sheet, system="nx", columns=columns)
    assert [each.name for each in library.search("barde")] == ["Ana"]


def test_a_merged_cell_counts_for_each_row_and_column_that_it_covers():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as workbook:
        sheet = workbook.add_worksheet()
        sheet.merge_range("A1:F1", "Name")
        sheet.merge_range("A2:B2", "name")
        sheet.write_row("C2", ["side", "hp", "strength", "dexterity"])
        for row, name in enumerate(["Ana", "Bo", "Cy"], 3):
            sheet.merge_range(f"A{row}:B{row}", name)
        sheet.merge_range("C3:C5", "heroes")
        sheet.merge_range("D3:D5", 40)
        sheet.merge_range("E3:F5", 2)
    found = summary(read_upload({"a.xlsx": data.getvalue()}, "aubaine"))["combatants"]
    assert {name: (c["side"], c["hp"], c["stats"]["dexterity"]) for name, c in found.items()} == (
        dict.fromkeys(["Ana", "Bo", "Cy"], ("heroes", 40, 2))
    )


def test_a_download_carries_its_map_and_the_librarys_creatures(library, cave, file, elsewhere):
    before, download = summary(library.encounter("Cave")), file(*library.export(cave.id))
    other = elsewhere()
    assert summary(fracas.load(download)) == before
    other.add(download)
    party = Party.form("P", fracas.example("aubaine"))
    fight = party.enter(other.encounter("Cave")).fight
    assert fight.grid.layout.picture
    assert [each.surprised for each in fight.fighters] == [False, True, True, True, True]


def test_a_download_has_the_partys_places_no_hero_and_a_map_in_rows(library):
    rat = {"name": "Rat", "side": "foes", "hp": "4", "at": ["H5"]}
    draft = Draft(
        system="aubaine",
        name="A",
        combatants=[{"base": "Bertille", "side": "heroes", "at": ["B2"]}, rat],
    )
    save_draft(
        "abc", 0, with_party(draft, Party.form("P", fracas.example("aubaine")), beside=False)
    )
    text = library.export("A")[1].decode()
    assert "Bertille" not in text
    assert "party_at: [B2]" in text
    assert f"map: |\n  {'.' * 16}\n" in text


def test_a_backup_opens_whole_elsewhere_and_comes_in_once(library, cave, tmp_path, elsewhere):
    party = Party.form("Lanterns", fracas.example("aubaine"))
    Table(party.enter(library.encounter("Cave")), save=True).do("damage Bertille 3")
    library.tag("Imp", ["small"])
    library.delete(library.duplicate(library.rename("Imp", "Sprite").id).id)
    before, ids = everything(library), [save.id for save in list_saves()]
    library.back_up(tmp_path / "all.zip")

    other = elsewhere()
    for _ in range(2):
        other.add(tmp_path / "all.zip")
        assert (everything(other), [save.id for save in list_saves()]) == (before, ids)
    assert len(other.versions("Sprite")) == 2
    assert other.encounter("Cave").fight.grid.layout.picture
    assert Party.open("Lanterns").outings() == ids[1:]


def test_an_old_backup_replaces_nothing_newer(library, cave, tmp_path, file):
    library.back_up(tmp_path / "all.zip")
    library.add(file("imp.csv", "name,hp\nImp,50\n"), system="aubaine")
    assert library.add(tmp_path / "all.zip") == []
    assert b"hp: 50" in library.export("Imp")[1]


def test_a_backup_with_one_bad_part_adds_nothing(library, cave, save, tmp_path, elsewhere):
    library.back_up(tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip", "a") as archive:
        archive.writestr("../../fights/z.fracas", save[:2000])
    other = elsewhere()
    with pytest.raises(FracasError, match=r"z\.fracas"):
        other.add(tmp_path / "all.zip")
    assert (other.search(), list_saves()) == ([], [])
