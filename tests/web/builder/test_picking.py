"""Building creatures from an uploaded copy of Aubaine's data. Every entry here is invented."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from fracas import InputError, Party
from fracas.files.encounters.uploads import read_upload
from fracas.files.formats import write_yaml
from fracas.library import drafts, kept_content
from fracas.library.draft_party import with_party
from fracas.library.from_encounter import draft_of
from fracas.library.library import Library, draft_named
from fracas.systems import find_game
from fracas.web.builder.checking import check
from fracas.web.builder.content_listing import read_pick
from fracas.web.builder.newer_content import with_copy
from fracas.web.campaign import hero_forms

HIT = (
    "Désignez une créature à portée, puis effectuez un Jet d'Esprit + Visée contre sa CA. "
    "En cas de réussite, elle subit 1d6 dégâts de Feu."
)
MARKUP = "<img src=x onerror=alert(1)>"
BELL = {
    "id": "BEFFRO-001",
    "title": "Écho du beffroi",
    "activation": "1 Action",
    "range": "9 m",
    "energy": 1,
    "description": f"{HIT} Le MJ décide si 3 cloches répondent {MARKUP}.",
    "upgrades": [
        {"level": 2, "title": "Bourdon", "description": "Ses dégâts passent de 1d6 à 2d6."}
    ],
}
CHIME = {"id": "CARILL-001", "title": "Carillon", "activation": "1 Action", "range": "6 m"}
CLAPPER = {
    "name": "Battant",
    "kind": "Arme",
    "stats": [
        {"label": "Jet", "value": "Force + Mêlée"},
        {"label": "Dégâts", "value": "1d8 + Force"},
        {"label": "Type de dégâts", "value": "Contondants"},
        {"label": "Portée", "value": "1,5 m"},
    ],
    "grants": ["CARILL-001"],
}
RINGING = {"name": "Tintant", "description": "Votre CA diminue de 1."}
FIGHT = """
system: aubaine
content: bells
combatants:
  - name: Ada
    side: heroes
    hp: 30
    weapons: [Battant]
    capacités: [{base: Écho du beffroi, niveau: 2, push: 3 m, handled: true}]
  - {name: Orc, side: foes, hp: 30}
"""


def zipped(**changes):
    files = {
        "skills/BEFFRO-001": BELL | changes,
        "skills/CARILL-001": CHIME | {"description": HIT},
        "equipment/items/battant": CLAPPER,
        "states/tintant": RINGING,
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("site/logo.png", b"not data")
        for path, fields in files.items():
            archive.writestr(f"site/data/{path}.json", json.dumps(fields))
    return packed.getvalue()


@pytest.fixture
def draft():
    kept_content.keep("bells.zip", zipped(), find_game("aubaine"))
    upload = read_upload({"fight.yaml": FIGHT.encode(), "bells.zip": zipped()}, language="fr")
    return draft_of(upload, "fr")


def bell_of(fight):
    sheet = json.loads(fight.fighters[0].sheet.source)
    return next(each for each in sheet["abilities"] if each["name"] == BELL["title"])


def fought(draft):
    return drafts.read_draft(draft, "Test", "fr")


def test_an_opened_encounter_keeps_only_what_was_picked_and_completed(draft):
    ada = draft.combatants[0]
    (bell,) = ada["abilities"]  # Carillon comes with the weapon
    assert {key: value for key, value in bell.items() if key != "checked"} == {
        "base": "BEFFRO-001",
        "upgrades": ["Bourdon"],
        "handled": True,
        "push": "3 m",
    }
    assert [weapon["base"] for weapon in ada["weapons"]] == ["battant"]
    assert draft.conditions == []
    assert check(draft, "en")["warnings"] == []


def test_a_downloaded_draft_loads_beside_its_zip_or_with_the_kept_one(draft):
    file = {"fight.yaml": write_yaml(drafts.tree_of(draft)).encode()}
    for files in (file | {"bells.zip": zipped()}, kept_content.with_kept_copies(file)):
        bell = bell_of(read_upload(files, language="fr").fight)
        assert (bell["damage"], bell["push"]) == ("2d6", "3 m")


def test_an_empty_list_takes_off_a_key_that_was_read(draft):
    draft.combatants[0]["abilities"][0]["energy"] = []
    assert "energy" not in bell_of(fought(draft).fight)


def test_a_newer_copy_says_what_changed_and_keeps_the_completion(draft):
    newer, changes = with_copy(draft, "new.zip", zipped(id="BEFFRO-002", energy=2), "en")
    assert "Ada: Écho du beffroi has changed: Energy 1 → 2." in changes
    assert newer.combatants[0]["abilities"][0]["base"] == "BEFFRO-002"
    bell = bell_of(fought(newer).fight)
    assert (bell["energy"], bell["push"]) == ("2", "3 m")


def test_a_completion_outlives_a_copy_that_lacks_its_entry(draft):
    without, changes = with_copy(draft, "new.zip", zipped(id="X-1", title="Autre"), "en")
    assert "Ada: Écho du beffroi is no longer in this copy, and is left out." in changes
    assert check(without, "en")["problems"] == []
    again, _ = with_copy(without, "old.zip", zipped(), "en")
    assert bell_of(fought(again).fight)["push"] == "3 m"


def test_an_upgrade_that_has_gone_is_given_up(draft):
    newer, changes = with_copy(draft, "new.zip", zipped(upgrades=[]), "en")
    assert "Ada: Bourdon is no longer in this copy, and is left out." in changes
    assert bell_of(fought(newer).fight)["damage"] == "1d6"


def test_an_entry_is_described_before_anyone_has_picked_it(draft):
    pick = {"base": "BEFFRO-001", "checked": "", "upgrades": ["Bourdon"]}
    read = read_pick(kept_content.content_of(draft.game), "abilities", pick, {}, "en")
    assert read["enforced"] == "part"
    assert "2d6 fire damage" in read["description"]


def test_a_bad_upload_leaves_the_kept_copy(draft):
    with pytest.raises(InputError, match="ZIP"):
        with_copy(draft, "notes.zip", b"plain text", "en")
    assert kept_content.name_of("aubaine") == "bells.zip"


def test_a_draft_whose_copy_is_gone_asks_for_it(draft):
    kept_content.forget("aubaine")
    (problem,) = check(draft, "en")["problems"]
    assert "Upload it again" in problem["text"]


def test_a_member_of_a_party_gives_up_an_upgrade_and_keeps_its_completion(draft):
    party = Party.form("Ringers", fought(draft), language="fr")
    form = hero_forms.hero_form(party, "Ada")
    del form["abilities"][0]["upgrades"]
    hero_forms.edit_hero(party, "Ada", form)
    bell = bell_of(party.live.fight)
    assert (bell["damage"], bell["push"]) == ("1d6", "3 m")
    joined = with_party(draft, party, beside=False)
    assert (joined.conditions, check(joined, "fr")["warnings"]) == ([], [])


def test_a_party_learns_the_states_of_the_copy_that_a_hero_first_picks_from(draft):
    plain = b"{system: aubaine, combatants: [{name: Bo, side: heroes, hp: 9}]}"
    party = Party.form("Ringers", read_upload({"bo.yaml": plain}), language="fr")
    pick = {"base": "BEFFRO-001", "checked": ""}
    read = read_pick(kept_content.content_of(draft.game), "abilities", pick, {}, "fr")
    pick |= {"checked": read["checked"], "inflicts": [{"condition": "Tintant"}]}
    hero_forms.edit_hero(party, "Bo", hero_forms.hero_form(party, "Bo") | {"abilities": [pick]})
    reopened = Party.open("Ringers").live.fight
    assert bell_of(reopened)["damage"] == "1d6"
    assert "Tintant" in reopened.conditions


def test_a_hero_is_built_by_picking_and_survives_a_restart(server, visit):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    page = visit(f"{server.start().gm}/builder")
    press("Add creatures")
    page.get_by_role("button", name="New creature").click()
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_label("HP", exact=True).fill("20")
    press("Pick Skills and items")
    with page.expect_file_chooser() as chooser:
        press("Upload a ZIP")
    chooser.value.set_files({"name": "bells.zip", "mimeType": "", "buffer": zipped()})
    expect(page.get_by_role("combobox", name="Search")).to_be_focused()
    page.keyboard.type("ECHO du")
    expect(page.locator("#entries [role=option]")).to_have_count(1)
    expect(page.locator(".detail")).to_contain_text(MARKUP)
    page.keyboard.press("Enter")
    page.get_by_label("Bourdon").click()
    expect(page.locator(".does")).to_contain_text("2d6")
    page.keyboard.press("Escape")

    page.locator(".entry .row-button", has_text=BELL["title"]).click()
    page.locator(".picked").get_by_label("Range", exact=True).fill("12 m")
    page.get_by_label("My own fields take care of this").check()
    expect(page.locator(".entry .head .enforced")).to_have_text("enforced")
    press("Done")
    expect(page.locator(".builder")).to_have_attribute("data-saved", "true")
    (pick,) = draft_named(Library().search(kind="encounter")[0].id).combatants[0]["abilities"]
    assert pick.keys() == {"base", "checked", "upgrades", "range", "handled"}

    page.close()
    server.kill()
    page = visit(f"{server.start().gm}/builder")
    press("Edit Ada")
    expect(page.locator(".entry .head")).to_contain_text("12 m")


def test_an_entry_is_described_for_the_creature_whose_form_is_open(draft):
    pick, form = {"base": "BEFFRO-001", "checked": ""}, {"name": "Aude", "stats": {"spirit": "3"}}
    content = kept_content.content_of(draft.game)
    assert "1d6 + 3 fire" in read_pick(content, "abilities", pick, form, "en")["description"]
