"""What NX adds to the page: a turn that may not end, a potion for another, a foe's back."""

from playwright.sync_api import expect

FIGHT = """
system: nx
map: |
  ......
  ......
combatants:
  - {name: Ada, side: heroes, hp: 9, at: B1, initiative: 3, abilities: [Taunt], items: [Potion]}
  - {name: Bo, side: heroes, hp: 9, at: B2, initiative: 1, current_hp: 0}
  - {name: Orc, side: foes, hp: 9, at: A1, initiative: 2, facing: W}
"""


def test_a_potion_a_foes_back_and_a_taunt(server, visit):
    page = visit(server.start(FIGHT).gm)
    dock = page.locator(".dock")
    dock.get_by_role("button", name="Potion").click()
    dock.locator("form select").select_option("Bo")
    dock.locator("form button.primary").click()
    expect(page.locator("body")).to_contain_text("Potion on Bo")

    dock.locator('[data-action="move"]').click()
    dock.locator("form input").first.fill("D1")
    page.keyboard.press("Tab")
    expect(dock).to_contain_text("Leaves from behind Orc")
    dock.get_by_role("button", name="Cancel").click()

    server.do("force use Taunt on Orc", "end")
    dock.locator(".turn .refused").click()
    expect(dock).to_contain_text("Orc is taunted, and must attack Ada.")
    dock.get_by_role("button", name="Allow it anyway").click()
    expect(dock.locator("h3").first).to_have_text("Bo")


def test_an_attack_says_that_it_ends_a_move_under_way(server, visit):
    server.start(FIGHT).do("move C1", "move B1")
    dock = visit(server.gm).locator(".dock")
    dock.locator('[data-action="attack"]').first.click()
    expect(dock).to_contain_text("No moving after this")


def test_an_area_opens_on_the_nearest_foe_and_never_on_a_friend(server, visit):
    blast = "abilities: [{name: Blast, area: circle 1.5 m, range: 30 m, damage: 3}]"
    server.start(f"""
        system: nx
        combatants:
          - {{name: Ada, side: heroes, hp: 9, at: A1, initiative: 3, {blast}}}
          - {{name: Bo, side: heroes, hp: 9, at: A5, initiative: 1}}
          - {{name: Far, side: foes, hp: 9, at: J1, initiative: 1}}
          - {{name: Near, side: foes, hp: 9, at: E1, initiative: 1}}
    """)
    dock = visit(server.gm).locator(".dock")
    dock.get_by_role("button", name="Blast").click()
    expect(dock.locator(".caught")).to_contain_text("Near")
    dock.get_by_role("button", name="Cancel").click()
    server.do("place Bo E2")
    expect(dock.page.locator(".table")).to_have_attribute("data-stamp", server.state["stamp"])
    dock.get_by_role("button", name="Blast").click()
    expect(dock).to_contain_text("Pick a square on the map to aim")
