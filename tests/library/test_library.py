"""What is kept in the library is found again, and no ordinary act loses it."""

import sqlite3
from contextlib import closing

import pytest

import fracas
from fracas import InputError, Party, StorageError, Table
from fracas.files.encounters.check_summary import summary
from fracas.library.draft_party import encounter_of, up_to_date, with_party
from fracas.library.drafts import Draft
from fracas.library.encounters import save_draft
from fracas.library.entries import body_of, keep_entry, on_a_form
from fracas.library.library import draft_named
from fracas.storage import records
from fracas.systems import find_game
from fracas.testing import Skirmish

BEASTS = "name,hp,notes\nDire wolf,30,Hunts by night\nÉlan,22,\n"
HAG = """
system: aubaine
name: Bog
conditions:
  - {name: Soaked, modifiers: [{to: attack, bonus: -1}]}
  - {name: Unused, text: nothing}
combatants:
  - {name: Hag, side: foes, hp: 9, abilities: [{name: Splash, inflicts: Soaked}]}
"""
RAT = {"name": "Rat", "side": "foes", "hp": "4"}


def names(found):
    return sorted(record.name for record in found)


def cellar(*combatants, **more):
    return Draft(system="aubaine", name="Cellar", mapped=False, combatants=list(combatants), **more)


@pytest.fixture
def beasts(library, file):
    return library.add(file("beasts.csv", BEASTS), system="aubaine", tags=["Forest, act 1"])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("WOLF dire", ["Dire wolf"]),
        ("elan", ["Élan"]),
        ("night", ["Dire wolf"]),
        ("forest", ["Dire wolf", "Élan"]),
        ("%", []),
    ],
)
def test_a_search_looks_in_names_notes_and_tags(library, beasts, text, found):
    assert names(library.search(text)) == found
    assert library.search(text, system="nx") == []


def test_base_finds_a_kept_creature_with_its_conditions_after_the_games_own(library, file):
    library.add(file("bog.yaml", HAG))
    library.add(file("more.csv", "name,hp\nSmuggler,999\n"), system="aubaine")
    fight = fracas.load(
        file("a.yaml", "system: aubaine\ncombatants: [{base: hag}, {base: Smuggler}]")
    )
    found = summary(fight)
    assert list(found["conditions"]) == ["Soaked"]
    assert found["combatants"]["Hag"]["hp"] == 9
    assert found["combatants"]["Smuggler"]["hp"] < 999


def test_the_gm_adds_a_kept_creature_at_the_table(library, file):
    library.add(file("bog.yaml", HAG))
    table = Table(fracas.example("aubaine"), seed=1)
    table.do("add 2 Hag")
    table.do("condition Hag 2 Soaked")
    assert table.state["combatants"]["Hag 2"]["conditions"] == ["Soaked"]


def test_an_item_awarded_by_name_is_the_library_s_with_its_condition():
    soaked = {"name": "Soaked", "modifiers": [{"to": "attack", "bonus": "-1"}]}
    flask = {"name": "Bog water", "cost": "free", "inflicts": "Soaked", "target": "self"}
    body = body_of(records.ITEM, flask, cellar(conditions=[soaked]), "en")
    with records.writing() as library:
        keep_entry(library, records.ITEM, find_game("aubaine"), body)
    fight = Skirmish("aubaine", "name: Ada, side: heroes", "name: Orc, side: foes, hp: 9")
    assert fight.do("award 1 bog water", "use Bog water")["Ada"].conditions == ["Soaked"]


def test_an_id_lasts_through_a_renaming_the_trash_and_going_back(library, beasts, file):
    wolf = beasts[0].id
    library.add(file("beasts.csv", "name,hp\nDire wolf,45\n"), system="aubaine")
    assert library.rename("dire wolf", "Warg").id == wolf
    library.delete("Warg")
    assert (names(library.search()), names(library.search(trash=True))) == (["Élan"], ["Warg"])
    library.restore("warg")
    assert library.revert(wolf, 1).name == "Dire wolf"
    assert [each.name for each in library.versions(wolf)] == [
        "Dire wolf",
        "Warg",
        "Dire wolf",
        "Dire wolf",
    ]
    assert b"hp: 30" in library.export(wolf)[1]


def test_two_creatures_of_a_game_never_share_a_name(library, beasts, file):
    assert library.duplicate("Élan").name == "Élan (2)"
    with pytest.raises(InputError, match="already has"):
        library.rename("Dire wolf", "elan")
    first = library.delete("Élan").id
    library.add(file("again.csv", "name,hp\nÉlan,1\n"), system="aubaine")
    assert library.restore(first).name == "Élan (3)"


def test_emptying_the_trash_keeps_the_map_of_an_encounter_that_stays(library, file, picture):
    file("cave.png", picture)
    library.add(
        file(
            "a.yaml",
            "system: nx\nmap: {picture: cave.png, columns: 8}\n"
            "combatants: [{name: Bat, side: foes, hp: 1, at: A1}]",
        )
    )
    library.delete("cave")
    library.empty_trash()
    assert library.encounter("a").fight.grid.layout.picture
    library.delete("a")
    library.empty_trash()
    with records.reading() as kept:
        assert kept.file_names() == []


def test_an_older_tab_gets_a_copy_and_overwrites_nothing(library):
    first = save_draft("abc", 0, cellar(RAT))
    save_draft("abc", first.revision, cellar(RAT, notes="newer"))
    copy = save_draft("abc", first.revision, cellar(RAT, notes="older"))
    assert (draft_named("abc").notes, draft_named(copy.id).notes) == ("newer", "older")
    assert copy.name == "Cellar (2)"


def test_typing_makes_one_version_and_taking_a_creature_out_makes_another(library):
    saved = save_draft("abc", 0, cellar(RAT))
    for draft in (cellar(RAT, notes="a"), cellar(RAT, notes="ab"), cellar(notes="ab")):
        saved = save_draft("abc", saved.revision, draft, typing_on=True)
    assert len(library.versions("abc")) == 2
    library.revert("abc", library.versions("abc")[1].revision)
    assert (draft_named("abc").combatants, draft_named("abc").notes) == ([RAT], "ab")


def test_a_changed_creature_updates_an_encounter_which_keeps_its_own_changes(library, file):
    (wolf,) = library.add(file("a.csv", "name,hp,Force,speed\nWolf,30,1,9 m\n"), system="aubaine")
    with records.reading() as kept:
        form, _ = on_a_form(wolf, kept.latest(wolf), cellar().game, "en")
    save_draft("abc", 0, cellar(form | {"hp": "12", "count": "2"}))
    library.add(file("a.csv", "name,hp,Force\nWolf,45,4\n"), system="aubaine")
    assert names(library.update_encounters("Wolf")) == ["Cellar"]
    second = summary(library.encounter("Cellar"))["combatants"]["Wolf 2"]
    assert (second["hp"], second["stats"]["strength"]) == (12, 4)
    assert "speed" not in draft_named("Cellar").combatants[0]
    assert library.update_encounters("Wolf") == []


def test_an_ability_is_kept_with_the_condition_that_it_gives(library):
    rules = cellar(conditions=[{"name": "Soaked", "text": "Wet"}, {"name": "Dry", "text": "No"}])
    body = body_of("ability", {"name": "Splash", "inflicts": "Soaked"}, rules, "en")
    with records.writing() as kept:
        record = keep_entry(kept, "ability", rules.game, body)
    form, conditions = on_a_form(record, body, rules.game, "en")
    fight = encounter_of(cellar(RAT | {"abilities": [form]}, conditions=conditions), "", "en").fight
    assert list(fight.conditions) == ["Soaked"]


def test_an_encounter_takes_its_party_as_it_is_on_the_night(library):
    party = Party.form("Lanterns", fracas.example("aubaine"))
    own = {
        "name": "Zed",
        "side": "heroes",
        "hp": "5",
        "count": "2",
        "at": ["B2", "B4"],
        "surprised": True,
    }
    draft = Draft(system="aubaine", combatants=[own, RAT | {"at": ["H5"]}])
    draft = with_party(draft, party, beside=False)
    assert "weapons" not in str(draft.places)
    for line in ("damage Corentin 5", "edit Corentin {name: Cory}", "kill Ysolde"):
        party.do(line)
    party.do("add {name: Newt, hp: 6} as heroes")
    fight = encounter_of(draft, "Cellar", "en").fight
    heroes = {each.name: each for each in fight.fighters if each.hero}
    assert set(heroes) == {"Bertille", "Cory", "Anselme", "Newt"}
    assert [fight.grid.name(heroes[name].square) for name in ("Bertille", "Cory")] == ["B2", "B4"]
    assert heroes["Cory"].sheet.hp - heroes["Cory"].hp == 5
    assert all(hero.surprised for hero in heroes.values())

    fracas.campaign.delete_save(fracas.campaign.find_save("Lanterns"))
    assert {place["name"] for place in up_to_date(draft).places} == {"?"}


def test_a_damaged_version_is_reported_and_the_one_before_can_come_back(library, beasts):
    library.rename("Élan", "Elk")
    with closing(sqlite3.connect(records.library_file().path)) as database, database:
        database.execute("UPDATE versions SET body = substr(body, 1, 20) WHERE revision = 2")
    with pytest.raises(StorageError, match="damaged"):
        library.export("Elk")
    assert library.revert("Elk", 1).name == "Élan"


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("PRAGMA user_version = 99", "newer Fracas"),
        ("CREATE VIEW v AS SELECT 1", "not a Fracas library"),
    ],
)
def test_a_library_that_is_not_ours_to_read_is_left_untouched(library, beasts, statement, words):
    path = records.library_file().path
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=words):
        library.delete("Élan")
    assert path.read_bytes() == before
