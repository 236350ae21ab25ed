import pytest

from fracas import RefusedError, Table


def settled(state):
    return {key: value for key, value in state.items() if key not in ("revision", "can_redo")}


def test_one_undo_takes_back_a_move_with_its_reaction_its_damage_and_its_costs(brawl):
    fight = brawl(Ada="at: A1, current_hp: 2", Orc="at: B1")
    fight.table.do("dice 6 6 4")
    before = settled(fight.state)
    fight.do("move A4", "opportunity")
    assert (fight["Ada"].conditions, fight["Orc"].counters["reaction"]) == (["agonie", "prone"], 0)
    fight.table.undo()
    assert settled(fight.state) == before


def test_undo_works_while_a_question_is_pending(brawl):
    fight = brawl(Ada="at: A1", Orc="at: B1").do("move A4")
    assert fight.question["kind"] == "opportunity"
    fight.do("undo")
    assert (fight.question, fight["Ada"].at) == (None, "A1")
    assert fight.do("redo").question["who"] == "Orc"


def test_undo_crosses_turns_and_rounds_and_brings_timers_back(brawl):
    fight = brawl(Ada="", Orc="").do("condition Orc dazed for 1", "end", "end")
    assert (fight.state["round"], fight["Orc"].conditions) == (2, [])
    fight.do("undo")
    assert (fight.state["round"], fight.state["active"]) == (1, "Orc")
    assert fight["Orc"].conditions == ["dazed"]


def test_undo_stops_at_the_opening(brawl):
    with pytest.raises(RefusedError, match="nothing to undo"):
        brawl().do("end", "undo", "undo")


def test_a_new_command_ends_what_could_be_redone(brawl):
    with pytest.raises(RefusedError, match="nothing to redo"):
        brawl().do("damage Orc 1", "undo", "damage Orc 2", "redo")


def test_undo_gives_no_second_chance_at_the_dice(brawl):
    table = brawl().table
    first = table.do("roll 20d100")
    table.undo()
    assert table.do("roll 20d100") == first
    assert table.do("roll 20d100") != first


def test_undo_and_redo_work_across_restarts(brawl):
    table = Table(brawl().encounter, save=True)
    for line in ("damage Orc 3", "damage Orc 4"):
        table.do(line)
    Table.resume().undo()
    assert Table.resume().state["combatants"]["Orc"]["hp"] == 7
    Table.resume().redo()
    assert Table.resume().state["combatants"]["Orc"]["hp"] == 3


def test_a_pending_question_survives_a_restart(brawl):
    Table(brawl(Ada="at: A1", Orc="at: B1").encounter, save=True).do("move A4")
    Table.resume().do("dice 6 6 4")
    table = Table.resume()
    assert table.state["question"]["options"] == ["opportunity", "no"]
    table.do("opportunity")
    ada = table.state["combatants"]["Ada"]
    assert (ada["hp"], ada["at"]) == (6, "A4")


def test_an_action_saved_under_other_rules_is_cancelled_and_the_fight_kept(brawl):
    table = brawl(Ada="at: A1", Orc="at: B1").do("damage Orc 1", "move A4").table
    table.live.journal.document["pending"]["tape"].append({"die": 20, "face": 7, "real": True})
    assert "cancelled" in table.do("opportunity")[0]
    state = table.state
    assert (state["question"], state["combatants"]["Orc"]["hp"]) == (None, 9)
    assert state["combatants"]["Ada"]["at"] == "A1"
