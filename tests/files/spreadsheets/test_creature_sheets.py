"""Creatures from spreadsheets."""

import datetime
import io

import pytest
import xlsxwriter

from fracas.files.encounters.templates import template_spreadsheet
from fracas.files.formats import write_rows
from fracas.systems import find_game, game_ids

FRENCH = """Nom;PV;Force;Dextérité;CA;Mêlée;Arme;Dégâts;Portée;Type;Arme 2;Dégâts 2
Maëlle;34;3;-1;16;2;Épée;1d8;1,5 m;tranchant;Dague;1d4
Tancrède;26;0;4;17;;Arc;1d6;18 m;perforant;;
"""
ROWS = [line.split(";") for line in FRENCH.splitlines()]


def test_a_french_sheet_is_read_as_written(understood):
    maelle, tancrede = understood({"h.csv": FRENCH}, "aubaine")["combatants"].values()
    assert (maelle["side"], maelle["hp"], tancrede["hp"]) == ("heroes", 34, 26)
    assert [maelle["stats"][key] for key in ("strength", "dexterity", "ac", "melee")] == [
        3,
        -1,
        16,
        2,
    ]
    assert [(w["name"], w["damage"], w["type"], w["range_metres"]) for w in maelle["weapons"]] == [
        ("Épée", "1d8", "slashing", 1.5),
        ("Dague", "1d4", None, 0),
    ]
    assert [(weapon["name"], weapon["ranged"]) for weapon in tancrede["weapons"]] == [("Arc", True)]


def headed(headings):
    return headings + FRENCH[FRENCH.index("\n") :]


UNTIDY = {
    "windows": FRENCH.replace("\n", "\r\n").encode("cp1252"),
    "utf-16 tabs": FRENCH.replace(";", "\t").encode("utf-16"),
    "bom": FRENCH.encode("utf-8-sig"),
    "titles": "Nos héros;;\nNom de la campagne;Brumes\n\n" + FRENCH,
    "empty rows": FRENCH.replace("\n", "\n;;;\n\n"),
    "numbers": FRENCH.replace(";3;-1;16", "; +3 ;−1;16,0"),
    "dashes for nothing": FRENCH.replace(";;\n", ";-;—\n"),
    "headings again": FRENCH.replace("Tancrède", FRENCH.splitlines()[0] + "\nTancrède"),
    "own column": FRENCH.replace("\n", ";Zoé\n").replace("Zoé", "# Joueuse", 1),
    "shouted": headed(" NOM ;pv;FOR;DEXTERITE;ca;MELEE;ARME;DEGATS;PORTEE (m);TYPE;ARME2;DEGATS2"),
    "english": headed("Name;HP;STR;Dex;AC;Melee;Weapon 1;Damage 1;Range;Type;Weapon #2;Damage #2"),
    "repeated": headed("Nom;PV;Force;Dextérité;CA;Mêlée;Arme;Dégâts;Portée;Type;Arme;Dégâts"),
    "in full": headed(
        "Nom;PV max;stats.Force;Dextérité;Classe d’armure;Aptitudes Mêlée;Nom de l’arme;"
        "Dégâts de l'arme;Arme : portée;Type de dégâts;Arme n°2;Arme 2 dégâts"
    ),
    "footers": FRENCH + "# Checked in May\nTotal;60;3;3\n",
    "pasted": f"```csv\n{FRENCH}```\n",
    "scientific": FRENCH.replace(";34;", ";3,4E+01;"),
    "xlsx": write_rows(ROWS, "xlsx"),
    "backwards": write_rows([row[::-1] for row in ROWS], "csv"),
}


@pytest.mark.parametrize("way", UNTIDY)
def test_an_untidy_sheet_gives_the_clean_one(understood, way):
    assert understood({"h.csv": UNTIDY[way]}, "aubaine") == understood({"h.csv": FRENCH}, "aubaine")


def test_a_block_has_a_column_for_each_key(understood):
    sheet = "Nom;Dextérité;Armure;Dextérité max\nAda;4;14;1"
    assert understood({"h.csv": sheet}, "aubaine")["combatants"]["Ada"]["stats"]["ac"] == 15


def test_each_game_has_its_own_columns(understood):
    nx = understood({"h.csv": "Nom;PV;FOR;PM;Déf. phys.\nAda;9;2;6;15"}, "nx")["combatants"]["Ada"]
    assert [nx["stats"][key] for key in ("strength", "mp", "phys_def")] == [2, 6, 15]
    sheet = "Nom;PV;Endurance;Plaies;Armure;Bouclier\nAda;9;4;2;CON;2"
    plaies = understood({"h.csv": sheet}, "plaies")["combatants"]["Ada"]
    assert (plaies["stats"]["endurance"], plaies["counters"]["wounds"]) == (4, 2)


@pytest.mark.parametrize("heading", ["Plastron armure", "Armure du plastron"])
def test_cardenveils_armour_by_piece_or_in_all(understood, heading):
    sheet = f"Nom;PV;Déflexion;{heading};Casque déflexion;Arme;Objets\n"
    sheet += "Ada;9;1;3;1;Arc long;{Corde: 2}"
    text = """{system: cardenveil, combatants: [{name: Ada, side: heroes, hp: 9, weapons: Arc long,
      items: {Corde: 2},
      armour: {deflection: 1, breastplate: {armour: 3}, helmet: {deflection: 1}}}]}"""
    found = understood({"h.csv": sheet}, "cardenveil")["combatants"]
    assert found == understood({"e.yaml": text})["combatants"]
    assert (found["Ada"]["stats"]["deflection"], found["Ada"]["items"]) == (2, {"Corde": 2})


def test_a_cell_can_hold_several_names_or_a_whole_block(understood):
    sheet = (
        'Nom;Objets;Capacités;Capacité 2;Capacité 2 soin\nAda;Potion de soin x2, Corde;"{nom: Cri, '
    )
    sheet += 'dégâts: 1d4}";Baume;1d6'
    ada = understood({"h.csv": sheet}, "aubaine")["combatants"]["Ada"]
    assert (ada["items"], ada["abilities"]) == ({"Potion de soin": 2, "Corde": 1}, ["Cri", "Baume"])


@pytest.mark.parametrize("name", ["No", "Null", "007", "=1+1", "[A]", "Dupont, Jean"])
def test_a_name_is_text(understood, name):
    sheet = write_rows([["Name", "HP"], [name, 5]], "csv")
    assert list(understood({"h.csv": sheet}, "nx")["combatants"]) == [name]


def test_every_fault_is_reported_with_its_cell(complaint):
    sheet = """Nom;PV;Dextérté;Arme;Dégâts;Force;
        Ada;beaucoup;1;Épée;1d8;1
        Bob;5;1;Épée;01/08/2025;1
        Cid;5;1;Épée;1d8;1
        cid;5;1;Épée;1d8;1;stray
        ;5;1;Épée;1d8;1
        Eve;5;1;Épée;1d;3,5"""
    said = {line.split(": ")[0]: line for line in complaint({"h.csv": sheet}, "aubaine")}
    expected = {
        "C1": "“Dextérté” is not understood. Did you mean “Dextérité”?",
        "G5": "column with no heading",
        "B2": "“beaucoup” is not a whole number",
        "E3": "turned what was typed into “01/08/2025”",
        "A5": "two creatures are named “cid”",
        "A6": "no name",
        "E7": "1d",
        "F7": "“3.5” is not a whole number",
    }
    assert set(said) == {f"h.csv, cell {cell}" for cell in expected}
    for cell, words in expected.items():
        assert words in said[f"h.csv, cell {cell}"]


@pytest.mark.parametrize("mangled", [datetime.date(2025, 8, 1), 1e8])
def test_dice_that_a_workbook_mangled(complaint, mangled):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "d-mmm"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Nom", "Arme", "Dégâts"])
        sheet.write_row(1, 0, ["Ada", "Épée", mangled])
    (said,) = complaint({"h.xlsx": data.getvalue()}, "aubaine")
    assert said.startswith("h.xlsx, cell C2: the spreadsheet turned what was typed into")


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Ada;5\nBob;6", "row 1: no row of headings"),
        ("Nom;PV", "row 1: there is no creature"),
        ("Nom;PV;Points de vie\nAda;5;6", "cell C1: the column “Points de vie” says the same"),
        ("Nom;FOR\nAda;1", "row 2: “hp” is missing"),
        ("Nom;PV;Arme;Dégâts\nAda;5;;1d6", "cell A2: cell D2 describes a weapon"),
        ("Nom;PV\nAda;5\nSource: my notes", "cell A3: “Source: my notes” is alone on its row"),
        ("Nom;PV;Arme 2;Dégâts 2;Type 2\nAda;5;Axe;1d6;fier", "cell E2: unknown damage type"),
        ("Nom;PV;Objets\nAda;5;{a: [}", "cell C2: this cell starts a block"),
    ],
)
def test_a_sheet_that_will_not_do(complaint, sheet, expected):
    assert complaint({"h.csv": sheet}, "nx")[0].startswith(f"h.csv, {expected}")


def workbook(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return data.getvalue()


def test_a_workbooks_creatures_are_found_among_its_other_sheets(understood):
    book = workbook(Lisezmoi=[["Bonjour"]], Héros=ROWS)
    assert list(understood({"h.xlsx": book}, "aubaine")["combatants"]) == ["Maëlle", "Tancrède"]


def test_one_of_several_sheets_of_creatures_must_be_named(understood, complaint):
    files = {"h.xlsx": workbook(Héros=ROWS, Ennemis=[["Nom", "PV"], ["Orc", 5]])}
    assert "more than one sheet" in complaint(files, "aubaine")[0]
    files["e.yaml"] = encounter("{file: h.xlsx#ennemis, side: foes}")
    assert list(understood(files)["combatants"]) == ["Orc"]
    files["e.yaml"] = encounter("{file: h.xlsx#enemis, side: foes}")
    assert "Did you mean “Ennemis”?" in complaint(files)[0]


def test_a_sheet_alone_needs_its_game(complaint):
    assert "--system" in complaint({"h.csv": FRENCH})[0]


def encounter(*items, more=""):
    return f"system: aubaine\n{more}\ncombatants:\n" + "".join(f"  - {item}\n" for item in items)


def test_an_encounter_brings_every_row_with_a_side_and_squares(understood):
    text = encounter(
        "{feuille: sheets/h.csv, camp: héros, case: [A1, A2]}",
        "{file: f.csv, side: pack, at: C1 C2 C3, stats: {strength: 5}}",
    )
    foes = "Name,Count,Strength,Spirit\nWolf,2,1,2\nBear,,3,"
    found = understood({"e.yaml": text, "h.csv": FRENCH, "f.csv": foes})["combatants"]
    assert [(name, c["side"], c["at"]) for name, c in found.items()] == [
        ("Maëlle", "heroes", "A1"),
        ("Tancrède", "heroes", "A2"),
        ("Wolf 1", "pack", "C1"),
        ("Wolf 2", "pack", "C2"),
        ("Bear", "pack", "C3"),
    ]
    assert [found["Wolf 1"]["stats"][key] for key in ("strength", "spirit")] == [5, 2]


def test_an_encounter_picks_from_a_sheet(understood):
    text = encounter("{base: tancrede, side: foes, hp: 3}", more="creatures: h.csv")
    (picked,) = understood({"e.yaml": text, "h.csv": FRENCH})["combatants"].values()
    assert (picked["hp"], picked["stats"]["dexterity"], picked["side"]) == (3, 4, "foes")


def test_each_fault_is_laid_at_its_own_file(complaint):
    text = encounter("{file: h.csv, side: heroes, hiden: true}", "{name: Orc, side: foes, hp: x}")
    said = complaint({"e.yaml": text, "h.csv": FRENCH.replace("26", "many")})
    places = [line.split(": ")[0] for line in said]
    assert sorted(places) == ["e.yaml, line 4", "e.yaml, line 5", "h.csv, cell B3"]


@pytest.mark.parametrize("squares", ["[A1]", "[A1, A2, A3]"])
def test_a_sheet_needs_one_square_a_creature(complaint, squares):
    text = encounter(f"{{file: h.csv, side: heroes, at: {squares}}}")
    (said,) = complaint({"e.yaml": text, "h.csv": FRENCH})
    assert said.startswith("e.yaml, line 4")
    assert "given for 2 creatures" in said


@pytest.mark.parametrize("system", game_ids())
@pytest.mark.parametrize(("suffix", "language"), [(".csv", "fr"), (".xlsx", "en")])
def test_the_template_sheet_holds_the_ready_made_heroes(understood, system, suffix, language):
    sheet = template_spreadsheet(find_game(system), suffix, language)
    heroes = understood({f"h{suffix}": sheet}, system)["combatants"]
    text = f"system: {system}\ncombatants:\n" + "".join(f'- base: "{name}"\n' for name in heroes)
    ready_made = understood({"e.yaml": text})["combatants"]
    assert len(heroes) >= 4
    for name, hero in heroes.items():
        for key in ("hp", "stats", "counters"):
            assert hero[key] == ready_made[name][key]
        for key in ("weapons", "abilities", "items"):
            assert len(hero[key]) == len(ready_made[name][key])
