from playwright.sync_api import expect

HORDE = """
system: aubaine
map: ["......"]
combatants:
  - {name: Orc, count: 3, side: foes, hp: 10, initiative: 20, at: [A1, C1, F1], tactics: simple}
  - {name: Ada, side: heroes, hp: 90, initiative: 1, at: B1}
"""


def test_the_foes_play_in_turn_on_every_screen_and_one_undo_takes_them_back(server, visit):
    gm = visit(server.start(HORDE).gm)
    expect(gm.locator(".order li")).to_have_count(2)
    gm.get_by_role("button", name="Play the foes").click()
    expect(gm.locator(".dock h3")).to_have_text("Ada")
    gm.get_by_role("button", name="Undo").click()
    expect(gm.locator(".dock h3")).to_have_text("Orc 1")
    assert not server.state["can_undo"]


def test_a_selection_is_wounded_and_given_one_order(server, visit):
    gm = visit(server.start(HORDE).gm)
    gm.locator(".horde .kind").click()
    gm.locator('[data-token="Orc 3"] .body').click(force=True)
    gm.get_by_label("HP for each").fill("4")
    gm.keyboard.press("Enter")
    expect(gm.get_by_label("HP for each")).to_have_value("")
    assert [server.state["combatants"][f"Orc {n}"]["hp"] for n in (1, 2, 3)] == [6, 6, 10]
    server.do("dice 6 7 1 6 7 2")
    expect(gm.locator(".table")).to_have_attribute("data-stamp", server.state["stamp"])
    gm.locator('.order [data-creature="Ada"]').click()
    gm.get_by_role("button", name="All attack").click()
    expect(gm.locator(".dock h3")).to_have_text("Orc 3")
    assert server.state["combatants"]["Ada"]["hp"] == 87


def test_with_no_screen_open_the_routes_play_the_foes_at_once(server):
    server.start(HORDE).do("auto foes")
    assert server.state["active"] == "Ada"
