import pytest

BO = "name: Bo, side: heroes, hp: 21, hit_dice: 2d4, initiative: 15, react: ask"


@pytest.mark.rule("nx.deterioration")
def test_the_felling_blow_stops_at_zero_and_later_ones_go_below(duel):
    fight = duel(BO).do("damage Bo 40")
    assert (fight["Bo"].conditions, fight["Bo"].counters["below_zero"]) == (["unconscious"], 0)
    assert fight.do("attack Bo", dice="10 3")["Bo"].counters["below_zero"] == 4


@pytest.mark.rule("nx.deterioration")
def test_a_priest_with_2d4_lives_at_sixteen_and_dies_at_seventeen(duel):
    fight = duel(BO).do("damage Bo 21").do("end", dice="4 4")
    assert fight.refuses("attack Orc") == "nx.deterioration"
    fight.do("end", "end").do("end", dice="4 4")
    assert (fight["Bo"].status, fight["Bo"].counters["below_zero"]) == ("down", 16)
    assert fight.do("damage Bo 1")["Bo"].status == "dead"


@pytest.mark.rule("nx.deterioration")
def test_dying_as_the_turn_starts_passes_it_on(duel):
    fight = duel(BO).do("damage Bo 21", "damage Bo 15").do("end", dice="1 1")
    assert (fight["Bo"].status, fight.state["active"]) == ("dead", "Orc")


@pytest.mark.rule("nx.deterioration")
def test_any_healing_wakes_and_clears_the_count(duel):
    bo = duel(BO).do("damage Bo 21", "damage Bo 9", "heal Bo 2")["Bo"]
    assert (bo.hp, bo.conditions, bo.counters["below_zero"]) == (2, [], 0)


@pytest.mark.rule("nx.deterioration")
def test_foes_die_at_zero_and_a_side_that_is_down_has_lost(duel):
    assert duel().do("damage Orc 50")["Orc"].status == "dead"
    fight = duel(orc={"dies_at_zero": False}).do("damage Orc 50")
    assert (fight["Orc"].status, fight.state["winner"]) == ("down", "heroes")


@pytest.mark.rule("nx.deterioration")
def test_the_gms_hand_goes_through_the_rule(duel):
    fight = duel(BO).do("condition Bo unconscious")
    assert fight["Bo"].hp == 0
    assert fight.refuses("clear Bo unconscious") == "nx.deterioration"
    assert fight.do("set Bo below_zero 30")["Bo"].status == "dead"


@pytest.mark.rule("nx.stabilise")
@pytest.mark.parametrize(("die", "hp", "below"), [(9, 1, 0), (20, 10, 0), (8, 0, 5), (1, 0, 7)])
def test_stabilising_is_a_wis_test(duel, die, hp, below):
    fight = duel(BO).do("damage Bo 21", "damage Bo 5").do("stabilise Bo", dice=f"{die}")
    assert (fight["Bo"].hp, fight["Bo"].counters["below_zero"]) == (hp, below)
    assert fight.refuses("attack Orc") == "nx.turn"


@pytest.mark.rule("nx.stabilise")
def test_the_gm_sets_the_threshold(duel):
    fight = duel(BO, house_rules="stabilise_threshold: 15").do("damage Bo 21")
    assert fight.do("stabilise Bo", dice="13")["Bo"].hp == 0
    assert fight.do("undo", "dice clear").do("stabilise Bo against 5", dice="4")["Bo"].hp == 1


@pytest.mark.rule("nx.stabilise")
def test_stabilising_needs_contact_and_a_dying_patient(duel):
    fight = duel(f"{BO}, at: C1", at="A1 Z1")
    assert fight.do("damage Bo 21").refuses("stabilise Bo") == "nx.stabilise"
    assert fight.do("move B1", "heal Bo 1").refuses("stabilise Bo") == "nx.stabilise"
