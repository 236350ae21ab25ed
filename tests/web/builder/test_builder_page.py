"""The encounter builder, used as a GM would."""

import base64
import json
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

import fracas

SLOW = 60_000  # milliseconds, for whatever starts a process
MARKUP = "<img src=x onerror=alert(1)>"
UNLABELLED = """[...document.querySelectorAll(".remote :is(input, select, textarea, button)")]
    .filter((each) => !each.labels.length && !each.ariaLabel && !each.matches("button:not(.tool)"))
    .map((each) => each.outerHTML)"""
DUEL = """
system: aubaine
name: Duel
combatants:
  - {name: Ana, side: heroes, hp: 12, tactics: simple, weapons: [{name: Axe, damage: 1d8}]}
  - {name: Ogre, side: foes, hp: 40, tactics: simple, weapons: [{name: Club, damage: 1d8}]}
"""


@pytest.fixture
def page(server, visit):
    return visit(f"{server.start().gm}/builder")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def send(page, button, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


def drag(page, start, end):
    """From one square to another, each given as a column and a row from 0."""
    find = """(svg, [x, y]) => {
        const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(svg.getScreenCTM());
        return [point.x, point.y];
    }"""
    board = page.get_by_role("application")
    page.mouse.move(*board.evaluate(find, start))
    page.mouse.down()
    page.mouse.move(*board.evaluate(find, end))
    page.mouse.up()


def picture(width, height):
    output = BytesIO()
    Image.new("RGB", (width, height), "olive").save(output, "PNG")
    return output.getvalue()


def test_an_ambush_is_built_kept_downloaded_and_played(server, page):
    page.get_by_label("Name of the encounter").fill("The ford")
    press(page, "House rules")
    page.get_by_label("Diagonals").select_option(label="Two")
    press(page, "Done")
    press(page, "Add creatures")
    for starter in ("Bertille", "Smuggler", "Smuggler"):
        page.get_by_role("dialog").get_by_role("button", name=starter).click()
    page.get_by_role("button", name="New creature").click()

    form = page.get_by_role("dialog")
    form.get_by_label("Name").fill(MARKUP)
    form.get_by_label("HP", exact=True).fill("11")
    form.get_by_label("Strength").fill("3")
    press(page, "New: Weapons")
    weapons = form.get_by_role("group", name="Weapons")
    weapons.get_by_label("Name").fill("Oar")
    weapons.get_by_label("Damage").fill("1x6")
    expect(weapons.locator("[data-key=damage]").get_by_role("alert")).to_contain_text("1x6")
    weapons.get_by_label("Damage").fill("1d6")
    press(page, "New: Abilities")
    page.keyboard.type("Splash")
    expect(form.get_by_role("alert")).to_contain_text("Say what it does")
    abilities = form.get_by_role("group", name="Abilities")
    abilities.get_by_label("Another field").select_option(label="Steps")
    press(page, "New: Steps")
    steps = form.get_by_role("group", name="Steps")
    steps.get_by_label("Another field").select_option(label="Push")
    steps.get_by_label("Push").fill("3 m")
    form.get_by_role("group", name="Items").get_by_label("Ready-made").select_option(label="Tonic")
    expect(form.get_by_role("button", name="Remove Tonic")).to_be_visible()
    expect(form.get_by_role("status")).to_have_text("11 HP")
    assert page.evaluate(UNLABELLED) == []
    press(page, "Done")

    for axis, size in (("Columns", "6"), ("Rows", "4")):
        page.get_by_label(axis).fill(size)
        page.get_by_label(axis).press("Enter")
    expect(page.locator("[data-token]")).to_have_count(4)
    drag(page, (1, 1), (0, 3))  # Bertille, who was set down on the left
    for tool, start, end in (
        ("Wall", (2, 0), (2, 3)),
        ("Door", (2, 1), (2, 1)),
        ("Difficult", (0, 0), (1, 0)),
        ("Erase", (2, 3), (2, 3)),
        ("Height", (0, 2), (0, 2)),
    ):
        press(page, tool)
        drag(page, start, end)
    page.get_by_role("application").press("Shift+ArrowRight")
    press(page, "All surprised: Heroes")
    press(page, "Hidden: Smuggler")
    expect(page.locator(".builder")).to_have_attribute("data-saved", "true")

    page.reload()
    file = downloaded(page, "Download")
    fight = fracas.load(file).fight
    assert (fight.name, fight.options["diagonals"]) == ("The ford", "two")
    assert re.findall("......", fight.grid.layout.ground) == [
        "~~#...",
        "..+...",
        "11#...",
        "......",
    ]
    assert [(each.name, each.surprised, each.hidden) for each in fight.fighters] == [
        ("Bertille", True, False),
        ("Smuggler 1", False, True),
        ("Smuggler 2", False, True),
        (MARKUP, False, False),
    ]
    sheet = fight.fighters[3].sheet
    assert (sheet.hp, sheet.stats["strength"], str(sheet.weapons[0].damage)) == (11, 3, "1d6")
    assert [ability.name for ability in sheet.abilities] == ["Splash", "Tonic"]
    assert [(step.kind, step.metres) for step in sheet.abilities[0].steps] == [("push", 3)]
    expect(page.locator(".builder img")).to_have_count(0)

    press(page, "Play")
    page.wait_for_url(server.gm)
    assert server.state["combatants"]["Bertille"]["at"] == "A4"


def test_tiers_summons_answers_and_scars_have_controls(page):
    def another(within, label):
        within.get_by_label("Another field").last.select_option(label=label)

    page.get_by_label("Game").select_option(label="Plaies et Cicatrices")
    expect(page.locator(".builder")).to_have_attribute("data-saved", "true")
    press(page, "House rules")
    press(page, "New: Scars")
    page.keyboard.type("Arm")
    page.get_by_role("group", name="Scars").get_by_label("Name").fill("White line")
    press(page, "Done")
    press(page, "Add creatures")
    page.get_by_role("button", name="New creature").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Name").fill("Hag")
    form.get_by_label("HP", exact=True).fill("9")

    press(page, "New: Abilities")
    page.keyboard.type("Hex")
    ability = form.get_by_role("group", name="Abilities")
    ability.get_by_label("Damage").fill("1d4")
    another(ability, "Tiers")
    press(page, "New: Tiers")
    ability.get_by_role("group", name="Tiers").get_by_label("Damage").fill("3d4")
    ability.get_by_label("From level").fill("4")
    ability.get_by_label("Level", exact=True).fill("4")
    another(ability, "Summon")
    press(page, "Write a sheet of your own")
    summoned = ability.get_by_role("group", name="Creature")
    summoned.get_by_label("Name").fill("Wisp")
    another(form, "Reactions")
    form.get_by_label("Reactions").last.select_option(label="An answer for each…")
    form.get_by_label("Parry").select_option(label="Never")
    summoned.get_by_label("HP", exact=True).fill("few")
    expect(form.get_by_text("few").first).to_be_visible()  # the last check is back

    form.get_by_role("button", name="Hex").first.click()  # folds it, and its fault with it
    form.get_by_role("status").get_by_role("button").click()
    expect(summoned.get_by_label("HP", exact=True)).to_be_focused()
    summoned.get_by_label("HP", exact=True).fill("3")
    expect(form.get_by_role("status")).to_have_text("9 HP")
    assert page.evaluate(UNLABELLED) == []
    press(page, "Done")
    expect(page.get_by_role("button", name="Simulate and balance")).to_be_disabled()

    fight = fracas.load(downloaded(page, "Download")).fight
    (hag,) = fight.fighters
    damage, summon = hag.sheet.abilities[0].steps
    assert (str(damage.roll), summon.summoned.name, summon.summoned.hp) == ("3d4", "Wisp", 3)
    assert hag.standing == {"parry": "never"}
    (scar,) = json.loads(fight.options["scars"])
    assert (scar["place"], scar["name"]) == ("arm", "White line")


def test_a_modifier_s_row_says_what_it_modifies(page):
    press(page, "Add creatures")
    page.get_by_role("button", name="New creature").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Another field").last.select_option(label="Traits")
    press(page, "New: Traits")
    press(page, "New: Modifiers")
    form.get_by_label("Applies to").select_option(label="Attack")
    expect(form.get_by_role("button", name="Remove Attack")).to_be_visible()


def test_sheets_and_maps_are_uploaded(server, page):
    press(page, "Add creatures")
    send(page, "From a spreadsheet", "héros.csv", b"Nom;PV\nAna;beaucoup\n")
    expect(page.get_by_role("alert")).to_contain_text("B2")
    send(page, "From a spreadsheet", "héros.csv", "Nom;PV\nZoé;12\n".encode("cp1252"))
    expect(page.locator("[data-creature=Zoé]")).to_contain_text("12 HP")
    press(page, "Add creatures")
    page.get_by_label("all foes").check()
    send(page, "From a spreadsheet", "rats.csv", b"name,hp\nRat,3\n")
    expect(page.get_by_role("heading", name="Foes · 1")).to_be_visible()

    send(page, "Upload a map", "cave.png", picture(400, 200))
    page.get_by_label("Pixels a square").fill("50")
    page.get_by_label("Pixels a square").press("Enter")
    expect(page.get_by_label("Columns")).to_have_value("8")
    expect(page.get_by_label("Rows")).to_have_value("4")
    press(page, "Remove cave.png")

    line = [{"x": 2, "y": 0}, {"x": 2, "y": 2}]
    crypt = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": 5, "y": 3},
            "pixels_per_grid": 10,
        },
        "line_of_sight": [line],
        "portals": [],
        "image": base64.b64encode(picture(50, 30)).decode(),
    }
    send(page, "Upload a map", "crypt.dd2vtt", json.dumps(crypt).encode())
    expect(page.locator(".wall-line")).to_have_attribute("d", "M200 0L200 200")
    press(page, "Difficult")
    drag(page, (0, 2), (1, 2))
    press(page, "Play")
    page.wait_for_url(server.gm)
    layout = fracas.Table.resume().live.fight.grid.layout
    assert (layout.columns, layout.rows, len(layout.walls)) == (5, 3, 1)
    assert layout.picture
    assert layout.ground == "....." * 2 + "~~..."


def test_a_draft_is_simulated_and_balanced_while_a_fight_goes_on(server, visit):
    page = visit(f"{server.start(DUEL).gm}/builder")
    press(page, "Open")
    send(page, "From your files", "duel.yaml", DUEL.encode())
    press(page, "Simulate and balance")
    page.get_by_label("Fights").select_option(label="100,000")
    press(page, "Simulate")
    expect(page.locator("progress[value]")).to_be_visible(timeout=SLOW)
    server.do("end", "end")
    assert server.state["round"] == 2
    press(page, "Stop")
    expect(page.locator(".outcome")).to_contain_text("Stopped after")
    expect(page.locator(".outcome")).to_contain_text("With no positions")
    assert "The heroes win" in downloaded(page, "Download the report").read_text()

    page.get_by_label("Target (%)").fill("50")
    for lever in ("Number", "Damage"):
        page.get_by_label(lever).uncheck()
    page.get_by_label("Precision").select_option(label="Slow: within 2 points")
    press(page, "Balance")
    expect(page.locator(".proposal")).to_contain_text("HP instead of 40", timeout=SLOW)
    press(page, "Apply these changes")
    # They have the same weapon, so an even fight has about the same HP on each side.
    expect(page.locator("[data-creature=Ogre]")).to_contain_text(re.compile(r"1[0-4] HP"))

    press(page, "Simulate and balance")
    press(page, "Open the worst fight at the table")
    page.wait_for_url(server.gm, timeout=SLOW)
    assert server.state["can_redo"]


def test_an_example_is_changed_by_keyboard_in_french_on_a_phone(server, visit):
    page = visit(f"{server.start().gm}/builder", phone=True, locale="fr")
    press(page, "Ouvrir")
    page.get_by_role("button", name="La maison de l’écluse").press("Enter")
    expect(page.locator("[data-token]")).to_have_count(9)
    expect(page.locator("dialog[open]")).to_have_count(0)  # until then, it takes the keys
    board = page.get_by_role("application")
    for key in [*["ArrowRight"] * 3, *["ArrowDown"] * 2, "Enter", "ArrowUp", "Enter"]:
        board.press(key)
    expect(page.locator(".advice b")).to_have_text("D2 · sol · Bertille")
    press(page, "Défaire")
    expect(page.locator(".advice b")).to_have_text("D2 · sol")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    page.get_by_label("Sans carte").check()
    press(page, "Jouer")
    page.wait_for_url(server.gm)
    assert server.state["combatants"]["Éclusier"]["at"] is None


def test_an_imported_map_is_mended_and_covered_before_the_fight(server, page):
    def line(*ends):
        return [{"x": x, "y": y} for x, y in zip(ends[::2], ends[1::2], strict=True)]

    room = line(1, 1, 7, 1, 7, 4, 1, 4, 1, 1)
    crypt = {
        "resolution": {"map_size": {"x": 16, "y": 10}},
        "line_of_sight": [room, line(4, 1, 4, 4), line(12, 0, 12, 2)],
        "portals": [{"bounds": line(4, 2, 4, 3)}],
    }
    press(page, "Open")
    send(page, "From your files", "duel.yaml", DUEL.encode())
    expect(page.get_by_label("No map")).to_be_checked()
    page.get_by_label("No map").uncheck()
    send(page, "Upload a map", "crypt.dd2vtt", json.dumps(crypt).encode())
    expect(page.locator(".portal")).to_have_count(1)
    expect(page.get_by_label("Line of sight")).to_be_checked()
    press(page, "Locked")
    drag(page, (3.5, 2), (3.5, 2))
    expect(page.locator(".portal.locked")).to_have_count(1)
    press(page, "Thin wall")
    drag(page, (11.5, 0.5), (11.5, 0.5))
    drag(page, (8.5, 5.5), (11.5, 5.5))
    press(page, "Fog")
    drag(page, (9, 8), (10, 9))
    press(page, "Play")
    page.wait_for_url(server.gm)

    fight = fracas.Table.resume().live.fight
    layout = fight.grid.layout
    assert [door.kind for door in layout.doors] == ["locked"]
    assert [(w.x1, w.y1, w.x2, w.y2) for w in layout.walls if w.x1 > 700] == [(900, 600, 1200, 600)]
    assert {fight.grid.name(square) for square in fight.fog} == {"J9", "K9", "J10", "K10"}
    assert fight.vision is not None
    assert all(1 <= f.square % 16 < 7 and 1 <= f.square // 16 < 4 for f in fight.fighters)


def test_the_verdict_follows_the_edits_and_the_drawer_plots_and_weighs(server, visit):
    page = visit(f"{server.start(verdicts=True).gm}/builder")
    press(page, "Open")
    skilled = DUEL.replace("tactics: simple, ", "").replace("hp: 40", "hp: 400")
    send(page, "From your files", "duel.yaml", skilled.encode())
    verdict = page.get_by_role("complementary", name="Difficulty")
    expect(verdict).to_contain_text("Hopeless")
    expect(verdict).to_contain_text(re.compile("Simulations (run at full speed|are slow)"))
    press(page, "Simulate and balance")
    page.get_by_label("Fights").select_option(label="200")
    page.get_by_label("mistakes").fill("30")
    press(page, "Simulate")
    expect(page.get_by_role("img", name="If the players make mistakes")).to_be_visible(timeout=SLOW)
    expect(page.locator(".outcome")).to_contain_text("Mistakes, for Ana: 30%")
    press(page, "Weigh abilities and gear")
    expect(page.get_by_role("img", name="What each thing is worth")).to_contain_text("Ana · Axe")
    page.keyboard.press("Escape")
    page.locator("[data-creature=Ogre]").get_by_role("button", name="Ogre").first.click()
    page.get_by_label("HP", exact=True).fill("1")
    expect(verdict).not_to_contain_text("Hopeless")


def test_a_party_s_mistakes_are_estimated_played_with_and_forgotten(server, visit, tmp_path):
    bolts = "abilities: [{name: Bolt, damage: 20}, {name: Spark, damage: 1}], initiative: 99"
    (file := tmp_path / "duel.yaml").write_text(DUEL.replace("12, tactics: simple", f"12, {bolts}"))
    party = fracas.Party.form("Lanterns", fracas.load(file))
    fracas.Table(party.enter(fracas.load(file)), save=True).do("use Spark on Ogre")
    page = visit(f"{server.start(verdicts=True).gm}/builder?party={party.path.stem}")
    press(page, "A new encounter")
    press(page, "Add creatures")
    page.get_by_role("button", name="Granary rat").click()
    page.keyboard.press("Escape")
    press(page, "Simulate and balance")
    press(page, "Estimate from the party’s fights")
    expect(page.locator(".trials")).to_contain_text("not against real tables", timeout=SLOW)
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("100.0%")
    expect(page.locator(".verdict")).to_contain_text("mistakes")
    page.goto(f"{server.gm}/campaign?party={party.path.stem}")
    expect(page.locator(".players")).to_contain_text("other than Fracas’s: 100.0%")
    press(page, "Forget the estimate")
    expect(page.locator(".players")).not_to_contain_text("Mistakes,")
    press(page, "Estimate from the party’s fights")
    expect(page.locator(".players")).to_contain_text("too few choices", timeout=SLOW)
