import pytest

from fracas.testing import Skirmish

rule = pytest.mark.rule


@rule("cardenveil.phases", "cardenveil.initiative")
def test_foes_roll_and_act_in_order_then_all_heroes_at_once():

    cast = (
        "name: Ada, side: heroes, hp: 9",
        "name: Bo, side: heroes, hp: 9",
        "name: Orc, side: foes, hp: 9",
        "name: Imp, side: foes, hp: 9, stats: {AGI: 14}, armour: {gauntlets: {initiative: 2}}",
    )
    fight = Skirmish("cardenveil", *cast, dice="12 7")
    assert (fight["Imp"].initiative, fight.state["active"], fight.state["phase"]) == (
        13,
        "Imp",
        "gm",
    )
    state = fight.do("end", "end").state
    assert (state["phase"], state["active"], state["actors"]) == ("players", None, ["Ada", "Bo"])
    assert fight.do("Bo: end").state["actors"] == ["Ada"]
    assert fight.do("end").state["round"] == 2


@rule("cardenveil.resources", "cardenveil.second-attack")
def test_a_foe_has_a_bonus_action_only_if_its_sheet_says_so(duel):
    assert duel(gm=True).do("attack Ada", dice="4").refuses("attack Ada") == "cardenveil.resources"
    fight = duel(orc={"bonus_action": "true"}, gm=True).do("attack Ada", "attack Ada", dice="4 4")
    assert fight["Ada"].hp == 50 - 6 - 4


@rule("cardenveil.conversion")
def test_resources_convert_downward_only(duel):
    fight = duel(ada={"react": "parry"}, orc={"bonus_action": "true"}, gm=True)
    counters = fight.do("attack Ada", "attack Ada", dice="7 7")["Ada"].counters
    assert (counters["action"], counters["bonus_action"], counters["reaction"]) == (1, 0, 0)
    assert fight.refuses("Ada: precipitate") == "cardenveil.conversion"
    assert duel().do("dodge").refuses("dodge") == "cardenveil.resources"


@rule("cardenveil.movement", "cardenveil.dash")
def test_movement_comes_in_two_parts_and_three_with_a_dash(duel):
    fight = duel(ada={"stats": "{AGI: 15}"}, at="A1 Z7")
    assert fight["Ada"].movement == 13
    assert fight.do("move B1", "move C1").refuses("move D1") == "cardenveil.movement"
    assert fight.do("dash")["Ada"].movement == 13 + 6 - 2
    assert fight.do("move D1")["Ada"].movement == 0


@rule("cardenveil.movement")
def test_larger_squares_shorten_reach(duel):
    assert (
        duel(at="A1 C1", house_rules="square: 1.5 m").refuses("attack Orc") == "cardenveil.attack"
    )


@rule("cardenveil.intervention")
def test_an_intervention_spends_the_rounds_action_before_the_foe(duel):
    fight = duel(gm=True).do("Ada: intervene", dice="7")
    assert fight.refuses("Orc: attack Ada") == "cardenveil.phases"
    fight.do("attack Orc", "Ada: no", "attack Ada", "end", dice="4 4")
    assert (fight["Orc"].hp, fight["Ada"].hp, fight["Ada"].counters["action"]) == (53, 44, 0)


@rule("cardenveil.intervention")
def test_a_tie_fails_for_nothing_and_only_the_next_foe_allows_another_try(duel):
    fight = duel(imp={}, gm=True).do("Ada: intervene", dice="6")
    assert (fight.state["actors"], fight["Ada"].counters["action"]) == (["Orc"], 1)
    assert fight.refuses("Ada: intervene") == "cardenveil.intervention"
    assert fight.do("end", "Ada: intervene", dice="2").state["actors"] == ["Ada"]


@rule("cardenveil.intervention")
def test_the_same_foe_allows_another_try_in_the_next_round(duel):
    fight = duel(gm=True).do("Ada: intervene", "end", "end", dice="6")
    assert fight.do("Ada: intervene", dice="7").state["actors"] == ["Ada"]


@rule("cardenveil.intervention")
def test_the_gm_sets_a_hazards_difficulty(duel):
    assert duel(gm=True).do("Ada: intervene hazard", "5", dice="1").state["actors"] == ["Ada"]


@rule("cardenveil.intervention")
def test_an_intervention_can_be_closed_after_killing_the_foe(duel):
    fight = duel(orc={"hp": 1}, imp={}, gm=True).do(
        "Ada: intervene", "attack Orc", "Ada: no", dice="20 4"
    )
    assert fight.state["actors"] == ["Imp"]


@rule("cardenveil.precipitation")
def test_both_actions_of_a_precipitation_resolve(duel):
    fight = duel(orc={"hp": 1}, gm=True).do(
        "react all ask", "react parry never", "react deter never"
    )
    fight.do("Ada: precipitate", "attack Orc", "both", "attack Ada", dice="1 7 4 5")
    assert (fight["Orc"].status, fight["Ada"].hp) == ("dead", 43)


@rule("cardenveil.precipitation")
def test_precipitation_borrows_from_the_next_round(duel):
    spent = ("Ada: intervene", "dodge", "Ada: no", "Ada: precipitate")
    assert duel(gm=True).do(*spent, dice="20 16 2").state["actors"] == ["Orc"]
    fight = duel(gm=True).do(*spent, "attack Orc", "Ada: no", "end", "end", dice="20 17 2 4")
    assert (fight["Ada"].counters["action"], fight["Ada"].counters["bonus_action"]) == (0, 1)


@rule("cardenveil.duration-creature")
def test_a_turn_lasts_until_both_moments_have_passed(duel):
    fight = duel().do("condition Orc exposed from Ada for 1", "end")
    assert fight["Orc"].conditions == ["exposed"]
    assert fight.do("end")["Orc"].conditions == []
    fight = duel(gm=True, imp={}).do("end", "condition Ada exposed from Imp for 1", "end", "end")
    assert fight["Ada"].conditions == ["exposed"]
    assert fight.do("end")["Ada"].conditions == []


@rule("cardenveil.duration-zone")
def test_a_wall_of_fire_from_round_three_lasts_through_round_four(duel):
    wall = "[{name: Wall, area: circle, zone: {damage: 1, type: fire, turns: 1}}]"
    fight = duel(ada={"abilities": wall}, at="A1 Z7").do(
        *["end"] * 4, "use Wall at F3", "end", "end"
    )
    assert (fight.state["round"], len(fight.state["zones"])) == (4, 1)
    assert fight.do("end").state["zones"] == []


@rule("cardenveil.downed")
def test_falling_and_each_hit_after_add_fatigue(duel):
    fight = duel(bo={}, gm=True).do("damage Ada 50", "attack Ada", dice="4")
    assert (fight["Ada"].conditions, fight["Ada"].counters["fatigue"]) == (["downed"], 2)
    assert fight.do(*["damage Ada 1"] * 3)["Ada"].status == "dead"


@rule("cardenveil.downed", "cardenveil.stabilise")
def test_getting_up_takes_the_rounds_actions(duel):
    fight = duel(bo={}, gm=True).do("damage Ada 50", "end", dice="12")  # 12 + 3 - 1 fails
    ada = fight.do("Bo: stabilise Ada")["Ada"]
    assert (ada.hp, ada.counters["action"], ada.counters["bonus_action"]) == (1, 0, 0)
    assert duel(bo={}, gm=True).do("damage Ada 50", "end", dice="13")["Ada"].status == "up"


@rule("cardenveil.fatigue")
@pytest.mark.parametrize(("level", "penalty"), [(1, 1), (2, 2), (3, 4), (4, 6)])
def test_fatigue_lowers_totals_but_not_the_die(duel, level, penalty):
    fight = duel().do(f"set Ada fatigue {level}", "attack Orc", dice="8 2")
    assert fight["Orc"].hp == 60 - (13 - penalty)


@rule("cardenveil.fatigue")
def test_rests(duel):
    fight = duel(ada={"current_hp": 1}).do("set Ada fatigue 4", "rest short")
    assert (fight["Ada"].hp, fight["Ada"].counters["fatigue"]) == (26, 3)
    assert (fight.do("rest long")["Ada"].hp, fight["Ada"].counters["fatigue"]) == (50, 1)
