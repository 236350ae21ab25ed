"""Parties and saves in the browser, and each game's commands between fights."""

import pytest
from playwright.sync_api import expect

import fracas
from fracas.campaign import Party, list_saves
from fracas.errors import InputError
from fracas.systems import find_game, game_ids
from fracas.web.campaign import hero_forms
from fracas.web.campaign.party_view import party_view

SHEET = "Nom;PV;Force\nZoé;20;2\n=1+1;14;1\n".encode("cp1252")
DUEL = """
system: nx
name: Duel
combatants:
  - {name: Ana, side: heroes, hp: 20, mp: 6}
  - {name: Lurker, side: foes, hp: 9, hidden: true}
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def send(page, button, name, content):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def exported(page, save, way):
    press(page, f"Export “{save}”")
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name=way).first.click()
    return download.value.path().read_bytes()


def test_a_party_fights_comes_back_rests_and_fights_again(server, visit):
    page = visit(f"{server.start().gm}/campaign")
    page.get_by_role("button", name="New party").click()
    page.get_by_label("Name").fill("<b>Lanterns</b>")
    page.get_by_label("A spreadsheet").check()
    page.get_by_label("Game").last.select_option("plaies")
    send(page, "Choose the file", "héros.csv", SHEET)
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Lanterns</b>")
    press(page, "Next fight")
    page.locator(".shelf button").first.click()
    page.wait_for_url(server.gm)
    server.do("damage Zoé 8", "kill =1+1")

    page.goto(f"{server.gm}/campaign?back=table")
    expect(page.get_by_role("dialog")).to_contain_text("Zoé: HP 20/20 → 12/20")
    press(page, "Bring them back")
    zoe = page.get_by_role("article", name="Zoé")
    expect(zoe).to_contain_text("12/20 HP")
    expect(page.get_by_role("article", name="=1+1")).to_contain_text("dead")

    press(page, "Edit Zoé")
    page.get_by_label("HP", exact=True).fill("lots")
    expect(page.locator("[data-key=hp]").get_by_role("alert")).to_contain_text("lots")
    page.get_by_label("HP", exact=True).fill("30")
    press(page, "Save")
    expect(zoe).to_contain_text("22/30 HP")
    press(page, "Reward")
    page.get_by_label("Amount").fill("25")
    page.get_by_label("Money, XP or an item").fill("XP")
    press(page, "Apply")
    expect(zoe).to_contain_text("XP 25")
    press(page, "Pause (Hit Dice)")
    page.get_by_label("Hit Dice to spend").fill("1")
    press(page, "Apply")
    expect(page.get_by_role("log")).to_contain_text("regains")
    press(page, "Undo")
    expect(zoe).to_contain_text("22/30 HP")
    press(page, "Rest")
    press(page, "Apply")
    expect(zoe).to_contain_text("30/30 HP")

    page.reload()
    assert b"xp: 25" in exported(page, "<b>Lanterns</b>", "YAML")
    assert "Zoé" in exported(page, "<b>Lanterns</b>", "CSV").decode()
    press(page, "Next fight")
    expect(page.locator(".shelf button", has_text="already played")).to_have_count(1)
    page.get_by_role("button", name="Build an encounter").click()
    expect(page.locator("[data-creature]")).to_have_count(1)
    press(page, "Add creatures")
    page.locator(".starters button").last.click()
    press(page, "Done")
    press(page, "Play")
    page.wait_for_url(server.gm)
    assert server.state["combatants"]["Zoé"]["counters"]["xp"] == 25


def test_a_party_that_is_out_says_so_and_its_next_fight_asks_about_a_conflict(
    server, visit, tmp_path
):
    (tmp_path / "duel.yaml").write_text(DUEL)
    duel = fracas.load(tmp_path / "duel.yaml")
    party = Party.form("Lanterns", duel)
    fracas.Table(party.enter(duel), save=True).do("damage Ana 5")
    party.do("damage Ana 2")
    party.do("award 9 xp")
    page = visit(f"{server.start().gm}/home")
    page.get_by_role("button", name="Out, in “Duel”").click()
    expect(page.get_by_role("status")).to_contain_text("Out, in “Duel”")
    press(page, "Next fight")
    page.locator(".shelf button").first.click()
    press(page, "Bring them back first")
    page.get_by_label("As in the fight: HP 15/20").check()
    press(page, "Continue")
    press(page, "Bring them back")
    page.wait_for_url(server.gm)
    ana = server.state["combatants"]["Ana"]
    assert (ana["hp"], ana["counters"]["xp"]) == (15, 9)

    foes = [name for name, each in server.state["combatants"].items() if each["side"] != "heroes"]
    server.do("unveil", "award 3 xp", *(f"remove {name}" for name in foes))
    expect(page.locator(".homecoming")).to_contain_text("Ana: XP 9 → 12")
    phone = visit(server.players, hero="Ana", phone=True)
    press(page, "Bring the heroes back to “Lanterns”")
    expect(page.get_by_role("article", name="Ana")).to_contain_text("XP 12")
    expect(page.get_by_text("Out, in")).to_have_count(0)

    between_fights = phone.locator(".between-fights")
    expect(between_fights).to_contain_text("XP 12")
    press(page, "Undo")  # they are out again
    expect(phone.locator(".victory")).to_be_visible()
    press(page, "Redo")
    expect(between_fights).to_contain_text("XP 12")
    press(page, "Next fight")
    page.locator(".shelf button").first.click()
    page.wait_for_url(server.gm)
    expect(between_fights).to_contain_text("XP 12")
    server.do("unveil")
    expect(phone.locator(".dock h3")).to_have_text("Ana")


def test_a_party_starts_with_nobody_and_its_heroes_are_written_in(server, visit):
    page = visit(f"{server.start().gm}/campaign")
    page.get_by_role("button", name="New party").click()
    page.get_by_label("Name").fill("Lanterns")
    press(page, "Form the party")
    expect(page.get_by_role("button", name="Next fight")).to_be_disabled()
    page.reload()
    press(page, "Add a hero")
    page.get_by_role("button", name="New hero").click()
    page.get_by_label("Name", exact=True).fill("Odo")
    page.get_by_role("group", name="Items").get_by_label("Ready-made").select_option(label="Tonic")
    expect(page.locator(".row-button", has_text="Tonic")).to_contain_text("regains 1d4 + 2 Energy")
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    press(page, "Save")
    expect(page.get_by_role("article")).to_contain_text(["20/20 HP"])  # Aubaine's least
    expect(page.get_by_role("button", name="Next fight")).to_be_enabled()
    page.goto(f"{server.gm}/home")
    page.get_by_role("button", name="Lanterns").click()
    expect(page.get_by_role("article", name="Odo")).to_be_visible()


def test_only_what_has_a_price_is_for_sale_and_only_to_whoever_lists_it(tmp_path):
    (tmp_path / "heroes.yaml").write_text("""
system: nx
combatants:
  - {name: Ana, side: heroes, hp: 9, abilities: [{name: Frost, damage: 1d6}]}
  - name: Bo
    side: heroes
    hp: 9
    abilities: [{name: Flame, damage: 1d6}]
    items: [{name: Salve, heal: 1d4, price: 5}]
""")
    camp = party_view(Party.form("Pair", fracas.load(tmp_path / "heroes.yaml")), "en")
    (buy,) = [each for each in camp["commands"] if each["action"] == "buy"]
    assert list(buy["actors"]) == ["Bo"]
    assert [name for name, _ in buy["actors"]["Bo"][-1]["options"]] == ["Salve"]
    assert [hero["abilities"] for hero in camp["heroes"]] == [["Frost"], ["Flame"]]


def test_a_rest_asks_its_question_on_the_page(server, visit):
    server.start(DUEL).do("damage Ana 5", "set Ana mp 0")
    page = visit(f"{server.gm}/campaign", phone=True, locale="fr")
    press(page, "Ramener les héros")
    page.get_by_label("Nom d’un nouveau groupe").fill("Les Braves")
    press(page, "Former le groupe")
    press(page, "Appliquer")
    press(page, "PM")
    expect(page.get_by_role("article")).to_contain_text("PM 1/6")  # level 1, WIS 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_save_is_renamed_exported_deleted_and_imported(server, visit):
    server.start(DUEL).do("damage Ana 5")
    list_saves()[0].path.with_name("broken.fracas").write_bytes(b"not a save" * 20)
    page = visit(f"{server.gm}/campaign")
    expect(
        page.get_by_role("listitem").filter(has_text="broken").get_by_role("alert")
    ).to_be_visible()

    press(page, "Rename “Duel”")
    page.get_by_label("Name", exact=True).fill("Ambush")
    press(page, "Save")
    assert b"Lurker" in exported(page, "Ambush", "The log")
    assert b"Lurker" not in exported(page, "Ambush", "The players’ log")
    server.do("damage Ana 1")
    whole = exported(page, "Ambush", "The whole save")

    press(page, "Delete “broken”")
    press(page, "Delete")
    expect(page.get_by_role("listitem")).to_have_count(1)
    send(page, "Import a save", "notes.fracas", b"no")
    expect(page.get_by_role("dialog")).to_contain_text("notes.fracas")
    press(page, "Close")
    send(page, "Import a save", "ambush.fracas", whole)
    expect(page.get_by_role("listitem")).to_have_count(2)
    server.do("damage Ana 1")
    page.get_by_role("listitem").filter(has_not_text="At the table").get_by_text("Resume").click()
    page.wait_for_url(server.gm)
    assert (server.state["name"], server.state["combatants"]["Ana"]["hp"]) == ("Ambush", 14)


def test_a_won_fight_leads_back_to_the_party_and_can_be_deleted_at_the_table(server, visit):
    server.start(DUEL).do("reveal Lurker", "kill Lurker")
    page, ana = visit(server.gm), visit(server.players, "Ana", phone=True)
    expect(ana.locator(".victory")).to_be_visible()
    expect(ana.get_by_role("link", name="Keep these heroes in a party")).to_have_count(0)
    page.get_by_role("link", name="Keep these heroes in a party").click()
    expect(page.get_by_role("dialog")).to_contain_text("Duel")
    press(page, "Close")

    press(page, "Delete “Duel”")
    expect(page.get_by_role("dialog")).to_contain_text("This fight is at the table")
    press(page, "Delete")
    expect(ana.get_by_text("The GM has not")).to_be_visible()
    assert list_saves() == []
    page.goto(server.gm)
    expect(page.locator('[data-game="nx"]')).to_be_visible()


@pytest.mark.parametrize("system", game_ids())
def test_a_sheet_saved_untouched_changes_nothing(system):
    party = Party.form("Lanterns", fracas.example(system))
    camp = party_view(party, "fr")
    assert "award" in [command["action"] for command in camp["commands"]]
    for hero in camp["heroes"]:
        form = hero_forms.hero_form(party, hero["name"])
        assert hero_forms.check_hero(party, form, "en")["problems"] == []
        hero_forms.edit_hero(party, hero["name"], form)
    assert not party.state["can_undo"]


@pytest.mark.parametrize(
    ("system", "action"),
    [("aubaine", "cover"), ("cardenveil", "support"), ("nx", "spill"), ("plaies", "scar")],
)
def test_what_only_serves_in_a_fight_is_not_offered_in_camp(system, action):
    camp = party_view(Party.form("Lanterns", fracas.example(system)), "en")
    assert action in find_game(system).actions
    assert action not in [command["action"] for command in camp["commands"]]


def test_a_newcomer_cannot_take_the_sheet_of_a_member():
    party = Party.form("Lanterns", fracas.example("aubaine"))
    with pytest.raises(InputError, match="already in the party"):
        hero_forms.add_hero(party, {"name": "bertille", "hp": "3"}, "en")
    hero_forms.add_hero(party, {"name": "Odo", "hp": "3"}, "en")
    assert party.state["combatants"]["Odo"]["hp"] == 3
