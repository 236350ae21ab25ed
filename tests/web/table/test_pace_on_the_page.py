"""A reaction's window, the switches, and what is pressed just after, for the GM and on phones."""

import pytest
from playwright.sync_api import expect

from fracas.table.seats import GM, Seat
from fracas.testing import Skirmish
from fracas.web.server.access import Access
from fracas.web.server.room import Room, StaleError

FIGHT = """
    system: cardenveil
    pace: quick
    map: [......, ......, ......, ......]
    combatants:
      - {name: Ada, side: heroes, at: B2, hp: 100, initiative: 2, weapons: [Espadon]}
      - {name: Bo, side: heroes, at: B3, hp: 100, initiative: 1, weapons: [Espadon]}
      - {name: Orc, side: foes, count: 3, at: [C1, C2, C3], hp: 100, initiative: 20,
         weapons: [Espadon]}
"""
ADA, BO = Seat(hero=0), Seat(hero=1)


@pytest.fixture
def room():
    """An orc is walking away from two heroes."""
    room = Room(Access.load(), seed=1)
    cast = (
        "name: Ada, side: heroes, hp: 20, at: A1, initiative: 2",
        "name: Bo, side: heroes, hp: 20, at: A3, initiative: 1",
        "name: Orc, side: foes, hp: 90, at: B2, initiative: 9",
    )
    room.start(Skirmish("aubaine", *cast, map="..... ..... .....").encounter)
    room.do("move D2", GM, "en")
    return room


@pytest.mark.parametrize("first", ["no", "opportunity"])
def test_two_players_answer_one_window_at_once(room, first):
    stamps = room.stamp(ADA), room.stamp(BO)
    room.do(first, ADA, "en", stamps[0])
    room.do("opportunity", BO, "en", stamps[1])
    assert room.view(GM)["combatants"]["Orc"]["at"] == "D2"


def test_a_tap_that_is_sent_twice_answers_for_nobody_else(room):
    stamp = room.stamp(GM)
    room.do("no", GM, "en", stamp)
    with pytest.raises(StaleError):
        room.do("no", GM, "en", stamp)


def test_an_old_stamp_is_good_for_an_answer_to_its_own_window_alone(room):
    stamp = room.stamp(BO)
    room.do("no", ADA, "en")
    with pytest.raises(StaleError):
        room.do("Bo: react all never", BO, "en", stamp)
    for line in ("no", "move B2", "move C2"):
        room.do(line, GM, "en")
    assert room.view(BO)["question"]["kind"] == "opportunity"
    with pytest.raises(StaleError):
        room.do("no", BO, "en", stamp)


def test_a_quick_round_and_then_a_full_window(server, visit):
    def hp():
        return server.state["combatants"]["Ada"]["hp"]

    server.start(FIGHT)
    gm, ada = visit(server.gm), visit(server.players, "Ada", phone=True)
    server.do("Orc 3: react all never", "dice 8 7", "attack Ada")
    expect(ada.locator(".reaction-rows b")).to_have_text(["No", "Parry"])
    ada.get_by_label("The same for the rest of this round").check()
    ada.locator('[data-answer="parry"]').click()
    expect(gm.locator(".story")).to_contain_text("Orc 2 follows up an ally’s blow")
    assert hp() == 100 - (8 - 6) - 7
    gm.get_by_role("button", name="Just after").click()
    gm.get_by_role("button", name="Take back: opportunity").click()
    expect(gm.locator(".story")).not_to_contain_text("Orc 2 follows up an ally’s blow")
    assert hp() == 98

    gm.locator(".reaction-settings summary").click()
    side = gm.get_by_role("group", name="Its whole side")
    side.get_by_role("button", name="Never").click()
    expect(side.locator("[aria-pressed=true]")).to_have_text("Never")
    server.do("end", "dice 8", "attack Ada")
    ada.get_by_role("button", name="Parry · costs: Bonus Action").click()
    expect(gm.locator(".story")).to_contain_text("Ada converts the Bonus Action")
    expect(ada.locator(".latest")).to_contain_text("Ada parries")
    assert hp() == 96

    server.do("end")
    expect(gm.locator(".table")).to_have_attribute("data-stamp", server.state["stamp"])
    gm.locator(".reaction-settings").evaluate("details => details.open = true")
    gm.get_by_role("group", name="The table’s pace").get_by_role("button", name="Full").click()
    expect(gm.locator(".story")).to_contain_text("The pace is now full")
    server.do("attack Bo")
    rows = ["Nobody reacts", "Deter · Bo", "Bastion · Ada"]
    expect(gm.locator(".reaction-rows b")).to_have_text(rows)
    gm.get_by_label("Who: Deter").select_option("Ada")
    gm.locator('[data-answer="Ada: deter"]').click()
    expect(gm.locator(".story")).to_contain_text("Ada converts the Action")


def test_the_result_is_not_hidden_by_what_can_still_be_pressed(server, visit):
    duel = """
        system: cardenveil
        pace: quick
        map: [....]
        combatants:
          - {name: Ada, side: heroes, at: B1, hp: 1, initiative: 1}
          - {name: Orc, side: foes, at: A1, hp: 9, initiative: 20, weapons: [Espadon]}
    """
    gm = visit(server.start(duel).gm)
    server.do("Ada: react all never", "end", "dice 8", "move D1")
    result, offer = (gm.locator(each).bounding_box() for each in (".victory", ".open-rolls"))
    assert offer["y"] > result["y"] + result["height"]


def test_a_phone_leaves_an_nx_defence_to_the_best_odds(server, visit):
    duel = """
        system: nx
        pace: quick
        combatants:
          - {name: Orc, side: foes, hp: 99, initiative: 9, weapons: [{name: Club, damage: 2d12}]}
          - {name: Ada, side: heroes, hp: 99, initiative: 1, weapons: [{name: Axe, damage: 1d4}],
             traits: [{name: Gift, modifiers: [{to: reaction, when: parry, bonus: 12}]}]}
    """
    ada = visit(server.start(duel).players, "Ada", phone=True)
    server.do("attack Ada")
    ada.get_by_role("button", name="The best odds").click()
    expect(ada.locator(".story")).to_contain_text("Ada’s parry roll")
