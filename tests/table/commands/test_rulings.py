import pytest

from fracas import RefusedError, Table
from fracas.files.encounters.uploads import read_upload


def test_the_log_marks_a_ruling(brawl):
    assert brawl().table.do("damage Orc 3 fire") == [
        "GM’s ruling (damage).",
        "Orc takes 3 damage (fire).",
    ]


def test_the_gm_s_damage_and_healing_go_through_the_game_s_rules(brawl):
    fight = brawl(Ada="resistances: fire", Orc="").do("damage Ada 21 feu")
    assert (fight["Ada"].hp, fight["Ada"].counters["agonie"]) == (0, 3)
    assert fight.do("damage Ada 1")["Ada"].counters["agonie"] == 2
    assert fight.do("heal Ada 4")["Ada"].conditions == ["prone"]


def test_setting_hp_drops_a_creature_or_brings_back_the_dead(brawl):
    fight = brawl().do("set Ada hp 0", "kill Orc", "set Orc pv 99")
    assert (fight["Ada"].status, fight["Orc"].status, fight["Orc"].hp) == ("down", "up", 10)


def test_any_resource_can_be_set(brawl):
    assert brawl().do("set Ada énergie 2")["Ada"].counters["energy"] == 2


def test_a_condition_must_be_the_game_s_or_the_file_s(brawl):
    fight = brawl(more="conditions: [{name: Soaked}]", Ada="", Orc="")
    assert fight.do("condition Orc soaked")["Orc"].conditions == ["Soaked"]
    assert fight.do("clear Orc Soaked")["Orc"].conditions == []
    with pytest.raises(RefusedError, match="Unknown condition “singed”"):
        fight.do("condition Orc singed")


def test_a_creature_can_be_put_anywhere_free_without_provoking(brawl):
    fight = brawl(map="..#..", Ada="at: A1", Orc="at: B1")
    assert (fight.do("place Ada E1")["Ada"].at, fight.question) == ("E1", None)
    assert fight.refuses("place Ada B1") == fight.refuses("place Ada C1") == "core.grid"


def test_the_gm_opens_any_door(brawl):
    fight = brawl(map="...+..", Ada="at: A1", Orc="at: F1")
    assert fight.refuses("move E1") == "core.grid"
    assert fight.do("door D1", "move E1")["Ada"].at == "E1"


def test_a_forced_move_goes_beyond_the_speed_but_not_through_walls(brawl):
    fight = brawl(map="..........#.", Ada="at: A1", Orc="at: L1")
    assert fight.refuses("move J1") == "aubaine.movement"
    assert fight.refuses("force move K1") == "core.grid"
    assert fight.do("force move J1")["Ada"].at == "J1"


def test_reinforcements_are_fresh_numbered_and_find_room(brawl):
    fight = brawl(map="....", Ada="at: A1", Orc="at: D1").do("damage Orc 4")
    fight.do("add 2 Orc at C1", dice="1 2")
    assert [(fight[n].hp, fight[n].at, fight[n].side) for n in ("Orc 2", "Orc 3")] == [
        (10, "C1", "foes"),
        (10, "B1", "foes"),
    ]
    with pytest.raises(RefusedError, match="cannot stand"):
        fight.do("add Orc")


def test_a_reinforcement_can_be_written_out(brawl):
    fight = brawl().do("add {name: Guard at arms, hp: 7, initiative: 2} as heroes")
    assert (fight["Guard at arms"].hp, fight["Guard at arms"].side) == (7, "heroes")


def test_a_summoner_is_added_although_its_summons_came_from_another_file():
    ghoul = "{name: Ghoul, hp: 3, abilities: [{name: Spit, summon: Maggot}]}"
    hag = f"side: foes, hp: 9, abilities: [{{name: Raise, summon: {{creature: {ghoul}}}}}]"
    fight = f"system: aubaine\ncreatures: b.yaml\ncombatants: [{{name: Hag, {hag}}}]"
    files = {"e.yaml": fight.encode(), "b.yaml": b"[{name: Maggot, hp: 1}]"}
    table = Table(read_upload(files))
    table.do("add Hag")
    assert table.state["combatants"]["Hag 2"]["hp"] == 9


@pytest.mark.parametrize(
    ("line", "start"),
    [("add {hp: 3}", "add: “name” is missing"), ("add {", "add, line 1: the list")],
)
def test_a_fault_in_a_reinforcement_is_placed_once(brawl, line, start):
    with pytest.raises(RefusedError, match=f"^{start}"):
        brawl().do(line)


def test_a_faulty_reinforcement_changes_nothing(brawl):
    fight = brawl()
    with pytest.raises(RefusedError, match="Did you mean “stats”"):
        fight.do("add {name: Guard, stat: {}, hp: 3}")
    assert list(fight.state["combatants"]) == ["Ada", "Orc", "Bea", "Imp"]


def test_a_foe_can_play_its_own_turn_and_be_undone(brawl):
    fight = brawl(Ada="at: A1", Orc="at: D1, tactics: simple").do("end").do("auto", dice="6 6 4")
    assert (fight["Orc"].at, fight["Ada"].hp, fight.state["active"]) == ("B1", 6, "Ada")
    fight.table.undo()
    assert (fight["Orc"].at, fight["Ada"].hp, fight.state["active"]) == ("D1", 10, "Orc")


def test_a_push_into_a_wall_is_told_as_no_move(brawl):
    fight = brawl(map="..#", Ada="at: A1", Orc="at: B1").do("shove Orc", dice="9 9 2 2")
    assert fight.table.log()[-1] == "Orc does not budge."
