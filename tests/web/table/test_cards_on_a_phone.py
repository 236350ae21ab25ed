"""A Cardenveil player's cards and tokens, from a phone."""

from playwright.sync_api import expect

import fracas
from fracas.campaign import Party
from fracas.web.campaign.party_view import party_view

FIGHT = """
    system: cardenveil
    name: The belfry
    map: [........, ........, ........, ........]
    combatants:
      - name: Ada
        side: heroes
        at: B2
        stats: {STR: 16, AGI: 14, SPI: 16, SOC: 12}
        weapons: [Flail]
        totem: {name: Bell, card: block, target: self, modifiers: [{to: damage, bonus: card}]}
        react: {all: never, parry: ask}
        abilities: [{name: Bolt, suit: clubs, card_cost: 12, damage: raw, type: fire}]
      - {name: Bo, side: heroes, at: B3, hp: 60, weapons: [Flail], react: never}
      - {name: Orc, side: foes, at: C2, hp: 90, initiative: 9, weapons: [Flail], react: never}
      - {name: Imp, side: foes, at: C3, hp: 90, initiative: 5, weapons: [Flail], react: never}
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def held(page, place):
    return page.locator(f'[data-place="{place}"] .card')


def test_a_player_blocks_a_card_while_asked_to_parry(server, visit):
    server.start(FIGHT).do("hand Ada 2H 5C 9C")
    ada, bo = visit(server.players, "Ada", phone=True), visit(server.players, "Bo", phone=True)
    server.do("dice 5", "attack Ada")
    expect(ada.locator(".question")).to_be_visible()
    button(ada, "Cards").click()
    held(ada, "hand").last.click()
    button(ada, "Block").click()
    expect(held(ada, "blocked")).to_have_text(["9♣"])
    assert server.state["question"]["kind"] == "parry"
    expect(bo.locator(".card.blocked")).to_have_count(0)


def test_two_players_trade_with_a_token(server, visit):
    server.start(FIGHT).do("end", "end", "hand Ada 2H 5C 9C", "hand Bo QD")
    ada, bo = visit(server.players, "Ada", phone=True), visit(server.players, "Bo", phone=True)
    expect(ada.locator('.dock [data-action="use"]').first).to_contain_text("Cost 6 ♣")
    ada.locator(".dock .held").click()
    held(ada, "hand").first.click()
    ada.locator('dialog [data-action="trade"]').click()
    ada.get_by_label("Ally").select_option("Bo")
    button(ada, "Trade").click()
    expect(bo.locator(".question")).to_contain_text("Ada offers 2♥")
    button(bo, "Q♦").click()
    expect(ada.locator(".dock .card")).to_have_text(["5♣", "9♣", "Q♦"])
    expect(ada.locator(".dock .purse")).to_contain_text("SOC 1/2")


def test_a_player_works_a_totem_then_adds_a_token_to_a_hit(server, visit):
    server.start(FIGHT).do("end", "end", "hand Ada 2H 5C 9C")
    ada = visit(server.players, "Ada", phone=True)
    ada.locator('.dock [data-action="use"]', has_text="Bell").click()
    button(ada, "5 of clubs").click()
    button(ada, "Use").click()
    expect(ada.locator(".dock .card.blocked")).to_have_text(["5♣"])
    server.do("dice 4", "Ada: attack Orc")
    ada.locator('.dock [data-action="token_curve"]').click()
    button(ada, "Curve").click()
    expect(ada.locator(".dock .purse")).to_contain_text("AGI 2/3")
    assert server.state["combatants"]["Imp"]["hp"] == 90 - 4 - 3 - 5


def test_the_party_page_shows_a_card_that_the_gm_has_awarded():
    party = Party.form("Lanterns", fracas.example("cardenveil"))
    party.do("Isaure: take card QH to crystallised")
    camp = party_view(party, "en")
    assert "take_card" in [command["action"] for command in camp["commands"]]
    assert {"label": "Crystallised", "amount": "Q♥"} in camp["heroes"][1]["resources"]
