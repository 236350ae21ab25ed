import pytest

import fracas
from fracas.campaign import Party
from fracas.table.seats import GM
from fracas.table.views.view import ViewParts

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


@pytest.mark.rule("nx.deterioration")
@pytest.mark.parametrize("line", ["rest short hp", "rest long Ada", "day", "wait"])
def test_time_outside_turns_first_plays_out_the_rolls_of_the_dying(duel, line):
    fight = duel(BO).do("damage Bo 21", "damage Bo 9").do(line, dice="4 3 1 1")
    sunk = [event["amount"] for event in fight.events if event["kind"] == "sinks"]
    assert (sunk, fight["Bo"].status) == ([16, 18], "dead")


@pytest.mark.rule("nx.deterioration", "nx.soul")
def test_the_days_of_a_soul_count_from_that_death(duel):
    fight = duel(BO).do("damage Bo 21", "damage Bo 16").do("day 3", dice="1 1")
    assert fight["Bo"].conditions == ["soul_lost"]


@pytest.mark.rule("nx.deterioration", "nx.recall")
def test_the_rest_of_a_ritual_saves_nobody_else(duel):
    fight = duel(BO, "name: Cy, side: heroes, hp: 5, dead: true", ada={"xp": 1})
    fight.do("damage Bo 21", "damage Bo 16").do("recall Cy by Ada", dice="1 1")
    assert (fight["Bo"].status, fight["Cy"].hp) == ("dead", 5)


@pytest.mark.rule("nx.deterioration")
def test_the_way_back_to_camp_takes_no_time(duel):
    fight = duel(BO)
    party = Party.form("The Lanterns", fight.encounter)
    party.welcome(fight.do("damage Bo 21", "damage Ada 4").table)
    heroes = party.state["combatants"]
    assert (heroes["Bo"]["status"], heroes["Ada"]["hp"]) == ("down", 26)


@pytest.mark.rule("nx.deterioration")
def test_a_simulated_days_rest_does_too(duel):
    """Bo nearly always sinks by 1 and dies at 201, so he outlasts the fight, out of Ada's reach."""
    bo = "name: Bo, side: heroes, hp: 9, current_hp: 0, hit_dice: 1d100 / 100 * 99 + 1"
    ada = {"stats": "{STR: 30}", "speed": "0 m"}
    first = duel(f"{bo}, at: Z5", ada=ada, orc={"hp": 1}, at="A1 B1").encounter
    day = fracas.simulate([first, first], fights=5, rest="long", seed=1, workers=1)
    assert day.totals.deaths == {1: 5}


POTION = {"items": "{Healing Potion: 1}"}


@pytest.mark.rule("nx.give-potion")
def test_a_potion_wakes_an_unconscious_ally_for_the_f(duel):
    fight = duel(BO, ada=POTION).do("damage Bo 21")
    assert "Ada: use Healing Potion on Bo" in fight.table.legal()
    forms = fight.table.live.view(GM, 0, ViewParts(menu="Ada"))["menu"]["forms"]
    (form,) = [each for each in forms if each["action"] == "use"]
    assert "targets" in {param["name"] for param in form["params"]} - set(form["needs"])
    fight.do("use Healing Potion on Bo", dice="1 2")
    counters = fight["Ada"].counters
    assert (fight["Bo"].hp, counters["free_action"], counters["action"]) == (5, 0, 1)
    assert fight.do("damage Bo 5").refuses("use Healing Potion on Bo") == "nx.free-action"


@pytest.mark.rule("nx.give-potion")
def test_it_takes_contact_and_an_ally_who_cannot_drink(duel):
    fight = duel(f"{BO}, at: C1", ada=POTION, at="A1 Z1")
    assert fight.do("damage Bo 21").refuses("use Healing Potion on Bo") == "nx.give-potion"
    assert fight.do("move B1", "heal Bo 1").refuses("use Healing Potion on Bo") == "nx.give-potion"


@pytest.mark.rule("nx.give-potion")
@pytest.mark.parametrize("at", ["B1", "E1"])
def test_tactics_give_a_potion_rather_than_risk_first_aid(duel, at):
    fight = duel(f"{BO}, at: {at}", ada=POTION, at="A1 Z1").do("damage Bo 21", "damage Bo 10")
    fight.do("auto", dice=None)
    assert (fight["Bo"].status, "tends" in fight.happened) == ("up", False)
