"""Initiative, the turn's budget, Energy and rests."""

import pytest

from fracas.testing import Skirmish

rule = pytest.mark.rule
SKILLS = """abilities: [{name: Jab, cost: bonus action, damage: 1},
    {name: Snap, cost: reaction, damage: 2}, {name: Bolt, energy: 5, damage: 3}]"""
BO = "name: Bo, side: heroes, hp: 30, initiative: 15"


@rule("aubaine.turn")
def test_the_action_and_the_bonus_action_do_not_convert(duel):
    fight = duel(SKILLS).do("use Jab on Orc")
    assert fight.refuses("use Jab on Orc") == "aubaine.turn"
    fight.do("end", "end", "use Bolt on Orc")
    assert fight.refuses("attack Orc") == "aubaine.turn"
    assert fight.do("use Jab on Orc")["Orc"].hp == 25


@rule("aubaine.turn")
def test_the_reaction_is_for_the_turns_of_others_and_returns_with_ones_own(duel):
    fight = duel(SKILLS)
    assert fight.refuses("use Snap on Orc") == "aubaine.turn"
    fight.do("end", "Ada: use Snap on Orc")
    assert fight.refuses("Ada: use Snap on Orc") == "aubaine.turn"
    assert fight.do("end", "end", "Ada: use Snap on Orc")["Orc"].hp == 26


@rule("aubaine.turn")
def test_the_reaction_is_there_before_ones_first_turn(duel):
    assert duel("", SKILLS).do("Orc: use Snap on Ada")["Ada"].hp == 28


@rule("aubaine.turn")
def test_an_unspent_action_is_not_kept(duel):
    fight = duel().do("end")
    assert fight.refuses("Ada: attack Orc") == "aubaine.turn"
    assert fight.do("end")["Ada"].counters["action"] == 1


@rule("aubaine.movement")
def test_nine_metres_are_split_freely_around_the_action(duel):
    fight = duel("at: A1", "at: Z9").do("move C1", "dodge", "move D1", "move G1")
    assert fight.refuses("move H1") == "aubaine.movement"


@rule("aubaine.movement")
def test_difficult_ground_costs_double(duel):
    fight = duel("at: A1", "at: H1", map=".~~~....").do("move D1")
    assert fight["Ada"].movement == 0


@rule("aubaine.movement")
def test_speed_zero_leaves_every_action(duel):
    fight = duel(f"at: A1, speed: 0, {SKILLS}", "at: B1")
    assert fight.refuses("move A2") == "aubaine.movement"
    fight.do("use Bolt on Orc", "use Jab on Orc", "end", "Ada: use Snap on Orc")
    assert fight["Orc"].hp == 24


@rule("aubaine.initiative")
def test_initiative_is_a_d4_plus_dexterity_for_the_whole_fight():
    fight = Skirmish(
        "aubaine",
        "name: Ada, side: heroes, stats: {dexterity: 1}",
        "name: Orc, side: foes, stats: {dexterity: 4}",
        dice="3 1",
    )
    assert (fight["Ada"].initiative, fight["Orc"].initiative) == (4, 5)
    assert fight.do("end", "end").state["order"] == ["Orc", "Ada"]


@rule("aubaine.initiative")
def test_heroes_win_ties_and_settle_their_own():
    fight = Skirmish(
        "aubaine",
        *("name: Orc, side: foes", "name: Ada, side: heroes", "name: Bo, side: heroes"),
        dice="2 2 2",
    )
    assert fight.state["order"] == ["Ada", "Bo", "Orc"]
    assert fight.do("initiative Bo before Ada").state["order"] == ["Bo", "Ada", "Orc"]


@rule("aubaine.group-initiative")
@pytest.mark.parametrize(
    ("option", "dice", "expected"), [("true", "2 4", [2, 2, 4]), ("false", "2 4 1", [2, 4, 1])]
)
def test_identical_creatures_can_share_a_roll(option, dice, expected):
    fight = Skirmish(
        "aubaine",
        *("name: Rat, side: foes, count: 2", "name: Ogre, side: foes"),
        "name: Ada, side: heroes, initiative: 9",
        house_rules=f"group_initiative: {option}",
        dice=dice,
    )
    assert [fight[name].initiative for name in ("Rat 1", "Rat 2", "Ogre")] == expected


@rule("aubaine.allied-block")
def test_allies_in_a_block_interleave_their_actions(duel):
    late = "name: Cy, side: heroes, initiative: 1"
    fight = duel(SKILLS, "", BO, late, house_rules="allied_block: true")
    assert fight.state["actors"] == ["Ada", "Bo"]
    fight.do("Ada: use Jab on Orc", "Bo: dodge", "Ada: use Bolt on Orc", "Bo: end")
    assert fight.state["actors"] == ["Ada"]
    assert fight.do("end").state["actors"] == ["Orc"]


@rule("aubaine.allied-block")
def test_each_ally_in_a_block_has_its_own_end_of_turn(duel):
    fight = duel("current_hp: 0", "", f"{BO}, current_hp: 0", house_rules="allied_block: true")
    fight.do("Bo: end")
    assert (fight["Ada"].counters["agonie"], fight["Bo"].counters["agonie"]) == (3, 2)


@rule("aubaine.allied-block")
def test_there_is_no_block_by_default(duel):
    assert duel("", "", BO).refuses("Bo: dodge") == "aubaine.turn"


@rule("aubaine.surprise")
def test_the_surprised_act_last_in_the_first_round_only(duel):
    fight = duel("surprised: true")
    assert fight.state["active"] == "Orc"
    assert fight.do("end").state["active"] == "Ada"
    assert (fight.do("end").state["active"], fight.state["round"]) == ("Ada", 2)


@rule("aubaine.surprise")
def test_the_surprised_have_no_reaction_until_their_turn_ends(duel):
    fight = duel("", f"surprised: true, {SKILLS}")
    assert fight.refuses("Orc: use Snap on Ada") == "aubaine.surprise"
    assert fight.do("end", "end", "Orc: use Snap on Ada")["Ada"].hp == 28


@rule("aubaine.energy")
def test_a_skill_costs_energy(duel):
    fight = duel(f"energy: 9, {SKILLS}").do("use Bolt on Orc", "end", "end")
    assert fight["Ada"].counters["energy"] == 4
    assert fight.refuses("use Bolt on Orc") == "aubaine.energy"


@rule("aubaine.derived")
def test_hp_and_energy_follow_from_the_scores(duel):
    scores = "stats: {constitution: 3, spirit: 2}, vitality_level: 2, energy_level: 1"
    fight = duel("", "", f"name: Cy, side: heroes, initiative: 1, {scores}")
    assert (fight["Cy"].hp, fight["Cy"].counters["energy"]) == (36, 11)


@rule("aubaine.rest")
def test_a_short_rest_gives_back_half(duel):
    fight = duel("hp: 31, current_hp: 2, energy: 9, counters: {energy: 1}", "current_hp: 2")
    fight.do("rest short")
    assert (fight["Ada"].hp, fight["Ada"].counters["energy"], fight["Orc"].hp) == (17, 5, 2)


@rule("aubaine.rest", "aubaine.agonie-countdown")
def test_a_rest_is_no_way_out_of_agonie(duel):
    fight = duel().do("damage Ada 30")
    assert fight.refuses("rest long") == "aubaine.rest"
    assert fight.do("force rest long")["Ada"].status == "dead"


@rule("aubaine.rest")
def test_there_are_two_short_rests_between_long_ones(duel):
    fight = duel().do("rest short", "rest short")
    assert fight.refuses("rest short") == "aubaine.rest"
    fight.do("damage Ada 29", "set Ada energy 0", "rest long")
    assert (fight["Ada"].hp, fight["Ada"].counters["energy"]) == (30, 8)
    assert fight.do("rest short")["Ada"].counters["short_rests"] == 1
