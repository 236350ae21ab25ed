import pytest

from fracas.testing import Skirmish

pytestmark = pytest.mark.rule("plaies.turn")

ROAD = "." * 30
QUIET = "react: never"


def test_three_actions_come_back_as_the_turn_ends(fight):
    duel = fight().do("attack Orc", "attack Orc", "attack Orc", dice="1 1 1 1 1 1")
    assert duel.refuses("attack Orc") == "plaies.turn"
    assert duel.do("end")["Ada"].counters["action"] == 3


def test_each_six_squares_begun_cost_an_action_and_the_rest_keeps(fight):
    road = fight("at: A1", None, "at: Z1", map=ROAD)
    assert road.do("move E1")["Ada"].counters["action"] == 2
    assert road.do("move G1")["Ada"].counters["action"] == 2
    assert road.refuses("move T1") == "plaies.turn"
    assert road.do("move N1")["Ada"].counters["action"] == 0


def test_squares_left_over_are_lost_with_the_turn(fight):
    road = fight("at: A1", None, "at: Z1", map=ROAD).do("move B1", "end", "end")
    assert road.do("move C1")["Ada"].counters["action"] == 2


def test_a_foe_moves_and_attacks_once(fight):
    road = fight(f"at: A1, {QUIET}", None, "at: H1", map=ROAD).do("end")
    assert road.refuses("move O1") == "plaies.turn"
    road.do("move B1").do("attack Ada", dice="1")
    assert road.refuses("attack Ada") == road.refuses("move C1") == "plaies.turn"


def test_a_sheet_gives_a_foe_more(fight):
    road = fight(f"at: A1, {QUIET}", None, "at: N1, attacks: 2, moves: 2", map=ROAD)
    road.do("end", "move B1").do("attack Ada", dice="2").do("attack Ada", dice="6 3")
    assert road["Ada"].hp == 11


def test_leaving_a_foe_provokes_nothing(fight):
    assert fight("at: B1", None, "at: A1", map=ROAD).do("move E1").question is None


CROWD = (
    "name: Orc, side: foes, hp: 5, stats: {DEX: 5}",
    "name: Ada, side: heroes, hp: 5",
    "name: Bo, side: heroes, hp: 5, stats: {DEX: 2}",
)


def test_heroes_act_by_d20_and_dex_then_foes():
    assert Skirmish("plaies", *CROWD, dice="2 1").state["order"] == ["Bo", "Ada", "Orc"]


def test_a_foes_initiative_does_not_put_it_before_a_hero(fight):
    assert fight(orc="initiative: 99").state["order"] == ["Ada", "Bo", "Orc"]


def test_mixed_initiative():
    mixed = Skirmish("plaies", *CROWD, house_rules="mixed_initiative: true", dice="5 11 1")
    assert mixed.state["order"] == ["Ada", "Orc", "Bo"]


def test_the_surprised_lose_their_first_turn(fight):
    duel = fight("surprised: true")
    assert duel.refuses("attack Orc") == "plaies.turn"
    assert duel.do("end", "end", "end").do("attack Orc", dice="2")["Orc"].hp == 45


def test_an_ability_can_cost_several_actions(fight):
    duel = fight("abilities: [{name: Quake, cost: 2 actions, damage: 5}]").do("use Quake on Orc")
    assert duel["Ada"].counters["action"] == 1
    assert duel.refuses("use Quake on Orc") == "plaies.turn"


def test_an_ability_as_a_reaction_costs_an_action_once_a_round(fight):
    duel = fight(bo="abilities: [{name: Jolt, cost: reaction, damage: 1}]")
    assert duel.do("Bo: use Jolt on Orc")["Bo"].counters["action"] == 2
    assert duel.refuses("Bo: use Jolt on Orc") == "plaies.turn"
    assert duel.do("end", "end", "end", "Bo: use Jolt on Orc")["Orc"].hp == 48


def test_anything_else_costs_an_action_and_goes_to_the_gm(fight):
    duel = fight().do("improvise cut the rope")
    assert (duel["Ada"].counters["action"], duel.question["what"]) == (2, "cut the rope")
