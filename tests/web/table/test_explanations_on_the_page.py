"""What abilities do, on their buttons, on the sheet and under Rules."""

from playwright.sync_api import expect

FIGHT = """
    system: aubaine
    name: The mill
    map: [........, ........, ........]
    conditions: [{name: Plotting, harmful: false, modifiers: [{to: attack, bonus: 7}]}]
    combatants:
      - name: Ada
        side: heroes
        at: B2
        initiative: 20
        stats: {spirit: 2}
        conditions: [prone]
        traits: [{name: Night eyes, text: Sees in the dark.}]
        abilities:
          - {name: Breeze, range: 9 m, modes: [{name: Lift, push: 3 m}, {name: Bite, damage: 4}]}
          - {name: Corrode, range: 6 m, damage: 1d4 + spirit, gm: A buckle snaps., text: It hisses.}
          - {name: Pad, cost: reaction, when: {event: taking damage, who: allies}, reduce: 1d6}
      - {name: Orc, side: foes, at: D2, hp: 30, conditions: [Plotting], abilities: [Gaff]}
"""


def test_a_player_reads_their_abilities_on_a_phone(server, visit):
    ada = visit(server.start(FIGHT).players, "Ada", phone=True)
    ada.get_by_role("button", name="Breeze · Bite").click()
    expect(ada.locator(".draft .said")).to_have_text("Action. A foe within 9 m takes 4 damage.")
    ada.get_by_role("button", name="Cancel").click()
    ada.get_by_role("button", name="Sheet").click()
    sheet = ada.locator(".powers p")
    expect(sheet.filter(has_text="Pad")).to_contain_text("the damage is reduced by 1d6")
    expect(sheet.filter(has_text="Night eyes").locator(".chip")).to_have_text("up to the GM")
    for shown in ("partly up to the GM", "1d4 + 2 damage", "It hisses."):
        expect(sheet.filter(has_text="Corrode")).to_contain_text(shown)


def test_rules_has_the_ready_made_abilities(server, visit):
    gm = visit(server.start(FIGHT).gm, locale="fr")
    gm.get_by_role("button", name="Corrode").click()
    gm.get_by_role("button", name="Règles").click()
    gm.get_by_role("searchbox").fill("gaffe")
    expect(gm.locator(".book")).to_contain_text("se fait attirer de 4,5 m")
