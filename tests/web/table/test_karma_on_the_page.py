"""Karma after the dice, from a player's phone and from the GM's screen."""

from playwright.sync_api import expect

FIGHT = """
    system: aubaine
    name: The ford
    map: [........, ........, ........, ........]
    combatants:
      - {name: Ada, side: heroes, at: B2, hp: 30, initiative: 9, karma: 2}
      - {name: Bo, side: heroes, at: B3, hp: 30, initiative: 1}
      - {name: Orc, side: foes, at: C2, hp: 30, initiative: 5, karma: 1}
"""


def test_a_player_and_the_gm_spend_karma_on_a_roll_that_was_made(server, visit):
    server.start(FIGHT)
    gm, ada = visit(server.gm), visit(server.players, "Ada", phone=True)
    server.do("dice 3 8", "attack Orc", "dice 11 4")
    expect(ada.locator(".open-rolls [role=group]")).to_have_count(1)  # not the Orc's
    ada.get_by_role("button", name="Advantage", exact=True).click()
    expect(gm.locator(".story")).to_contain_text("Ada spends 1 Karma")
    assert server.state["combatants"]["Orc"]["hp"] == 26
    orcs = gm.locator(".open-rolls [role=group]", has_text="Karma? · Orc")
    orcs.get_by_role("button", name="Disadvantage").click()
    expect(gm.locator(".story")).to_contain_text("Orc spends 1 Karma")
    assert server.state["combatants"]["Orc"]["hp"] == 30
    gm.get_by_role("button", name="Fold away").click()
    expect(gm.locator(".open-rolls button")).to_have_count(1)
    expect(ada.locator(".open-rolls")).to_be_visible()
    server.do("end")
    expect(ada.locator(".open-rolls")).to_have_count(0)
