"""Preparing on the page: nothing is lost, and what is kept is used again."""

import pytest
from playwright.sync_api import expect

import fracas
from fracas import Library, Party
from fracas.library.drafts import Draft
from fracas.library.encounters import save_draft
from fracas.library.library import draft_named

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
RAT = {"name": "Rat", "side": "foes", "hp": "4", "at": ["M5"]}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved(page):
    expect(page.locator(".builder")).to_have_attribute("data-saved", "true")


def rename(page, name):
    page.get_by_label("Name of the encounter").fill(name)


def encounters():
    return sorted(each.name for each in Library().search(kind="encounter"))


@pytest.fixture
def cellar():
    return save_draft("cellar", 0, Draft(system="aubaine", name="Cellar", combatants=[RAT]))


def test_no_other_tab_game_party_or_outage_loses_an_encounter(server, visit, cellar):
    older = visit(f"{server.start().gm}/builder")
    saved(older)
    save_draft("cellar", 1, Draft(system="aubaine", name="Newer", combatants=[RAT]))
    rename(older, "Older")
    expect(older.get_by_role("alert")).to_contain_text("saved as a copy")
    older.get_by_label("Game", exact=True).select_option("nx")
    expect(older.locator("[data-creature]")).to_have_count(0)
    saved(older)
    rename(older, "Fourth")
    saved(older)

    server.kill()
    rename(older, "Typed in the dark")
    expect(older.get_by_text("Not saved yet")).to_be_visible()
    older.goto("about:blank")
    older.goto(f"{server.start(port=server.port).gm}/home")
    expect(older.get_by_role("button", name="Play “Typed in the dark”")).to_be_visible()

    party = Party.form("Lanterns", fracas.example("plaies"))
    older.goto(f"{server.gm}/builder?party={party.path.stem}")
    expect(older.get_by_label("Game", exact=True)).to_have_value("plaies")
    saved(older)
    assert encounters() == ["Newer", "Older", "Typed in the dark"]
    assert draft_named("Older").combatants == [RAT]


def test_a_draft_of_more_than_a_megabyte_is_saved(server, visit):
    rats = [RAT | {"name": f"Rat {n}", "notes": "é" * 3000} for n in range(200)]
    save_draft("big", 0, Draft(system="aubaine", mapped=False, combatants=rats))
    page = visit(f"{server.start().gm}/builder")
    rename(page, "Swarm")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    saved(page)
    assert encounters() == ["Swarm"]


def test_a_dropped_sheet_becomes_a_wave_that_follows_the_library_and_meets_a_party(
    server, visit, cellar
):
    Party.form("Lanterns", fracas.example("aubaine"))
    page = visit(f"{server.start().gm}/library")
    expect(page.get_by_role("status")).to_have_text("1 found")
    page.evaluate(DROP, [["bêtes.csv", "Nom;Classe;Rang;PV\n<i>Wolf;beast;3;11\n"]])
    press(page, "Foes, for the library")
    page.get_by_label("Classe").select_option("notes")
    press(page, "Continue")
    expect(page.get_by_role("dialog")).to_contain_text("Creature: <i>Wolf")

    page.goto(f"{server.gm}/builder")
    press(page, "Add creatures")
    page.get_by_role("searchbox").fill("beast")
    page.get_by_role("button", name="<i>Wolf").click()
    page.get_by_role("button", name="Places for any party").click()
    press(page, "All surprised: Heroes")
    press(page, "Edit <i>Wolf")
    page.get_by_label("Wave").fill("Pack")
    page.get_by_label("Side").fill("Ennemis")
    press(page, "New: Abilities")
    page.keyboard.type("Howl")
    page.get_by_role("group", name="Abilities").get_by_label("Damage").fill("1d4")
    press(page, "Keep in the library: Howl")
    expect(page.get_by_role("button", name="In the library", exact=True)).to_be_visible()
    press(page, "Done")
    press(page, "Edit Rat")
    page.get_by_role("group", name="Abilities").get_by_label("Library").select_option(label="Howl")
    expect(page.get_by_role("button", name="Remove Howl")).to_be_visible()
    page.get_by_label("Side").fill("Players")
    page.get_by_label("Side").fill("foes")
    press(page, "Done")
    expect(page.locator(".side h2")).to_have_text(["Heroes · 4", "Foes · 1", "Foes · Pack · 1"])
    saved(page)

    page.goto(f"{server.gm}/library")
    page.get_by_role("button", name="<i>Wolf Creature").click()
    page.get_by_label("HP", exact=True).fill("25")
    press(page, "Save")
    press(page, "Update")
    expect(page.locator("dialog[open]")).to_have_count(0)
    press(page, "Play “Cellar”")
    press(page, "Lanterns")
    press(page, "Send in: Pack")
    expect(page.locator('.order [data-creature="<i>Wolf"]')).to_contain_text("25")
    heroes = [each for each in fracas.Table.resume().live.fight.fighters if each.hero]
    assert len(heroes) == 4


def test_a_creature_that_becomes_a_hero_joins_the_heroes(server, visit, cellar):
    page = visit(f"{server.start().gm}/builder")
    press(page, "Edit Rat")
    page.get_by_label("Side").fill("Players")
    press(page, "Done")
    expect(page.locator(".side h2")).to_have_text(["Heroes · 1"])
    saved(page)
    assert draft_named("Cellar").combatants[0]["at"] == ["D5"]  # a fifth of 16 columns in


def test_the_library_is_tidied_and_backed_up_on_a_phone(server, visit, cellar, tmp_path):
    page = visit(f"{server.start().gm}/library", phone=True)
    press(page, "Rename or tag “Cellar”")
    page.get_by_label("Name", exact=True).fill("Crypt")
    page.get_by_role("textbox", name="Tags").fill("act 1, damp")
    press(page, "Save")
    press(page, "Duplicate “Crypt”")
    press(page, "Put “Crypt (2)” in the trash")
    press(page, "Earlier versions of “Crypt”")
    page.get_by_label("Cellar, Rat").check()
    press(page, "Go back to this one")
    press(page, "damp")
    expect(page.get_by_role("listitem")).to_contain_text(["Cellar"])
    press(page, "Trash")
    press(page, "Restore")
    expect(page.get_by_role("listitem")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    with page.expect_download() as download:
        press(page, "Back up everything")
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files(download.value.path())
    expect(page.get_by_role("dialog")).to_contain_text("All of it was here already")
    assert encounters() == ["Cellar", "Crypt (2)"]
