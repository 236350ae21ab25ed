import pytest
from playwright.sync_api import expect

from fracas import Table
from fracas.table.seats import GM
from fracas.web.server.access import Access
from fracas.web.server.room import Room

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


def test_the_gm_has_the_fight_played_to_its_end(server, visit):
    gm = visit(server.start(HORDE.replace("hp: 10", "hp: 1")).gm)
    gm.locator(".bar .tool").first.click()
    gm.get_by_role("button", name="Play the fight to its end").click()
    expect(gm.locator(".victory")).to_contain_text("heroes")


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


def room_with(folder, encounter):
    (folder / "fight.yaml").write_text(encounter)
    room = Room(Access(), seed=1)
    room.show(Table(folder / "fight.yaml", seed=1))
    return room


def test_stop_is_taken_from_a_screen_that_is_a_turn_behind(tmp_path):
    room = room_with(tmp_path, HORDE)
    stamp = room.stamp(GM)
    room.do("order Orc 2 end", GM, "en")
    room.do("stop", GM, "en", stamp)
    room.do("end", GM, "en")
    assert room.table.state["active"] == "Orc 2"


def test_turns_that_were_left_due_go_on_once_a_screen_opens(server, visit):
    room = room_with(server.folder, HORDE)
    table = Table(server.folder / "fight.yaml", seed=1, save=True)
    table.live.do("auto foes", GM, table.live.words)
    assert table.state["active"] == "Orc 2"
    room.show(table)  # which the next server takes up
    expect(visit(server.start().gm).locator(".dock h3")).to_have_text("Ada")


@pytest.mark.parametrize(("setting", "seconds"), [("after", 3), ("never", 1)])
def test_a_turn_is_shown_longer_while_a_player_can_press_a_reaction(tmp_path, setting, seconds):
    brace = "abilities: [{name: Brace, cost: reaction, when: taking damage, reduce: 3}]"
    room = room_with(tmp_path, HORDE.replace("at: B1", f"at: B1, {brace}"))
    for line in ("pace quick", f"Ada: react all {setting}", "dice 6 7 4", "order Orc 1 attack Ada"):
        room.do(line, GM, "en")
    assert room.pause() == seconds
