"""Character sheets, dropped on the GM's pages."""

import json
from pathlib import Path

from playwright.sync_api import expect

from fracas.campaign import Party
from fracas.files.character_sheets.reimporting import stamped
from fracas.files.creatures.exporting import reading_of
from fracas.files.encounters.uploads import read_upload
from fracas.library.drafts import parsed
from fracas.library.form_entries import self_contained
from fracas.web.campaign.party_view import party_view

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
EXAMPLE = Path(__file__).parents[3] / "examples" / "sheets" / "gaspard-ferlune.rpsheet.json"
CHOICE = {
    "name": "A",
    "description": "Soignez un allié ou blessez un ennemi.",
    "value": {"main": "2d6 soin / 1d6 feu"},
}
MARKUP = "&lt;img src=x onerror=alert(1)&gt;"


def sheet(name, hp=80, dice="3d6 feu"):
    dart = {"name": f"Dard {MARKUP}", "description": "Une cible à 9m. Elle sent le roussi."}
    data = {
        "identity": {"nom": name},
        "portrait": "https://example.invalid/a.png",
        "derived": {"pvMax": hp},
        "capacities": [dart | {"value": {"main": dice}}],
    }
    return [f"{name}.rpsheet.json", json.dumps(data)]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_dart(page):
    press(page, "Edit Ava")
    dart = page.locator("dialog .entry", has_text="Dard").first
    dart.locator(".row-button").first.click()
    return dart


def complete_then_import_again(page, done):
    open_dart(page).get_by_label("Range", exact=True).first.fill("12 m")
    press(page, done)
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.evaluate(DROP, [sheet("Ava", hp=95, dice="4d6 feu")])
    expect(page.locator(".imported")).not_to_contain_text("Your version")
    press(page, "Continue")
    dart = open_dart(page)
    expect(dart.get_by_label("Damage", exact=True).first).to_have_value("4d6")
    expect(dart.get_by_label("Range", exact=True).first).to_have_value("12 m")


def test_a_partys_card_names_each_ability_once():
    data = json.loads(EXAMPLE.read_bytes())
    data["capacities"] = [data["capacities"][1], CHOICE]
    party = Party.form("P", read_upload({EXAMPLE.name: json.dumps(data).encode()}))
    assert sorted(party_view(party, "en")["heroes"][0]["abilities"]) == [
        "A",
        "Lampe de fond",
        "Étai",
    ]


def test_what_a_form_only_respells_does_not_count_as_the_gms_change():
    data = json.loads(EXAMPLE.read_bytes())
    thorns = {"name": "B", "description": "Un allié. Qui le touche en mêlée subit la 2e valeur."}
    data["capacities"] += [
        CHOICE,
        thorns | {"value": {"main": "9 PV temporaires", "bonus": "1d4"}, "usage": "Concentration"},
    ]
    encounter = read_upload({EXAMPLE.name: json.dumps(data).encode()})
    entry = {k: v for k, v in encounter.tree["combatants"][0].items() if k != "side"}
    assert ("modes" in entry["abilities"][-2], "effect" in entry["abilities"][-1]) == (True, True)
    form = parsed(self_contained(entry, reading_of(encounter.fight)))
    assert stamped(form, reading_of(encounter.fight))["imported"] == entry["imported"]


def test_sheets_dropped_at_home_form_a_party_that_takes_them_again(server, visit):
    page = visit(f"{server.start().gm}/home")
    page.wait_for_function("window.did_handshake")
    page.evaluate(DROP, [sheet("Ava"), sheet("Bo")])
    expect(page.locator(".imported")).to_contain_text("Dard <img src=x")
    expect(page.locator(".imported li > b")).to_have_text(["Ava", "Bo"])  # each is named once
    press(page, "Form the party")
    expect(page.locator(".hero-card")).to_have_count(2)
    complete_then_import_again(page, "Save")
    expect(page.locator(".hero-card")).to_contain_text(["95/95", "80/80"])


def test_sheets_dropped_on_an_empty_builder_choose_its_game(server, visit):
    page = visit(f"{server.start().gm}/builder")
    page.locator('[data-saved="true"]').wait_for()
    page.evaluate(DROP, [sheet("Ava"), sheet("Bo")])
    press(page, "Continue")
    expect(page.get_by_label("Game", exact=True)).to_have_value("cardenveil")
    complete_then_import_again(page, "Done")
    expect(page.locator("[data-creature]")).to_contain_text(["95", "80"])
    expect(page.locator("[data-creature]")).to_have_count(2)


def test_a_bad_file_that_is_dropped_is_explained(server, visit):
    page = visit(f"{server.start().gm}/campaign")
    page.get_by_role("heading", name="Parties", exact=True).wait_for()
    page.evaluate(DROP, [["ava.zip", "no archive"]])
    expect(page.get_by_role("alert")).to_contain_text("ava.zip: this is not a ZIP archive")
