"""What anyone can do, other than attack."""

import pytest

pytestmark = pytest.mark.rule("aubaine.base-actions")
BO = "name: Bo, side: heroes, initiative: 15"
IMP = "name: Imp, side: foes, initiative: 1"
STRONG = "stats: {strength: 3}, aptitudes: {athletics: 2}"


def test_leaving_reach_offers_an_attack_for_the_reaction(duel):
    fight = duel("at: B1", "at: A1").do("move D1")
    assert (fight.question["who"], fight.question["kind"]) == ("Orc", "opportunity")
    fight.do("opportunity", dice="6 6 3")
    assert (fight["Ada"].hp, fight["Ada"].at, fight["Orc"].counters["reaction"]) == (27, "D1", 0)
    assert fight.do("move B1", "move C1").question is None


def test_moving_within_reach_provokes_nothing(duel):
    pike = "weapons: [{name: Pike, damage: 1, properties: [reach]}]"
    fight = duel("at: B1", f"at: A1, {pike}")
    assert fight.do("move C1").question is None
    assert fight.do("move D1").question["kind"] == "opportunity"


def test_an_archer_takes_its_opportunity_with_bare_hands(duel):
    fight = duel("at: B1", "at: A1, weapons: [{name: Bow, damage: 9, range: 18 m}]")
    assert fight.do("move C1", "opportunity", dice="6 6 2")["Ada"].hp == 28


@pytest.mark.parametrize(
    "line", ["disengage", "condition Ada hidden", "condition Orc blinded", "condition Orc dazed"]
)
def test_no_opportunity_against_the_disengaged_or_the_unseen(duel, line):
    fight = duel("at: B1", "at: A1").do(line, "move D1")
    assert (fight.question, fight["Ada"].at) == (None, "D1")


def test_disengaging_takes_the_action_and_lasts_the_turn(duel):
    fight = duel("at: B1", "at: A1").do("disengage")
    assert fight.refuses("attack Orc") == "aubaine.turn"
    assert fight.do("end", "end", "move D1").question["kind"] == "opportunity"


def test_running_doubles_the_speed_for_the_turn(duel):
    fight = duel("at: A1", "at: Z9").do("move C1", "run")
    assert (fight["Ada"].movement, fight["Ada"].counters["action"]) == (10, 0)
    assert fight.do("end", "end")["Ada"].movement == 6


def test_dodging_hinders_attackers_until_ones_next_turn(duel, total):
    fight = duel().do("dodge", "end")
    assert total(fight.do("attack Ada", dice="2 3 8")) == 5
    assert total(fight.do("end", "end").do("attack Ada", dice="2 8")) == 10


@pytest.mark.parametrize("aptitude", ["reflexes", "resistance", "will"])
def test_dodging_can_help_against_effects_instead(duel, total, aptitude):
    fight = duel().do("dodge effects", "end")
    assert total(fight.do(f"Ada: check spirit + {aptitude}", dice="2 3 8")) == 11
    assert total(fight.do("attack Ada", dice="2 8")) == 10


def test_help_is_an_advantage_on_the_allys_next_roll(duel, total):
    fight = duel("", "", BO).do("assist Bo", "end")
    assert total(fight.do("attack Orc", dice="2 3 8")) == 11
    assert total(fight.do("check spirit", dice="2 8")) == 10


@pytest.mark.parametrize("name", ["Ada", "Orc", "Bo"])
def test_help_is_for_an_ally_at_contact(duel, name):
    fight = duel("at: A1", "at: B1", f"{BO}, at: A3")
    assert fight.refuses(f"assist {name}") == "aubaine.base-actions"


def test_hiding_is_settled_for_each_observer(duel):
    fight = duel(
        "stats: {dexterity: 2}, aptitudes: {stealth: 1}",
        "",
        f"{IMP}, stats: {{spirit: 2}}, aptitudes: {{perception: 2}}",
    )
    fight.do("hide", dice="5 5 6 6 5 5").do("end")
    assert fight.refuses("attack Ada") == "aubaine.more-states"
    assert "miss" in fight.do("end").do("attack Ada", dice="2 2").happened


def test_hiding_is_no_advantage_against_who_saw_through_it(duel, total):
    fight = duel("", "", IMP).do("hide", dice="5 5 2 2 9 9").do("end", "end", "end")
    assert total(fight.do("attack Imp", dice="2 8")) == 10
    assert fight["Ada"].conditions == []


@pytest.mark.parametrize(("dice", "states"), [("5 5 6 5", []), ("5 5 7 6", ["hidden"])])
def test_searching_is_the_reverse_of_hiding(duel, dice, states):
    fight = duel("aptitudes: {perception: 2}", "conditions: [hidden]")
    assert fight.do("search", dice=dice)["Orc"].conditions == states


def test_a_search_finds_for_the_searcher_alone(duel):
    fight = duel("", "conditions: [hidden]", BO).do("search", dice="9 9 2 2").do("end")
    assert fight.refuses("attack Orc") == "aubaine.more-states"
    assert "miss" in fight.do("end", "end").do("attack Orc", dice="2 2").happened


@pytest.mark.parametrize(
    ("line", "dice", "square", "states"),
    [
        ("shove Orc", "4 4 6 6", "C1", []),
        ("shove Orc prone", "4 4 6 6", "B1", ["prone"]),
        ("shove Orc", "4 4 7 7", "B1", []),
    ],
)
def test_a_shove_pushes_or_knocks_down_and_provokes_nothing(duel, line, dice, square, states):
    fight = duel(f"at: A1, {STRONG}", "at: B1").do(line, dice=dice)
    assert (fight["Orc"].at, fight["Orc"].conditions, fight.question) == (square, states, None)
    assert fight.refuses("attack Orc") == "aubaine.turn"


def test_the_target_answers_with_its_better_pair(duel):
    fight = duel(STRONG, "stats: {dexterity: 1}, aptitudes: {acrobatics: 1}")
    assert fight.do("grapple Orc", dice="4 4 6 6")["Orc"].conditions == []


def test_the_frozen_answer_a_grapple_with_strength(duel):
    fight = duel("", "stats: {strength: 1, dexterity: 4}, conditions: [frozen]")
    assert fight.do("grapple Orc", dice="4 4 4 4")["Orc"].conditions == ["frozen"]


def test_a_grapple_restrains_against_the_grapplers_dc(duel):
    fight = duel("stats: {strength: 4}, aptitudes: {athletics: 3}")
    fight.do("grapple Orc", dice="4 4 6 6").do("end")
    assert fight.do("end", dice="8 8")["Orc"].conditions == ["restrained"]
    assert fight.do("end").do("end", dice="8 9")["Orc"].conditions == []


@pytest.mark.parametrize("verb", ["shove", "grapple"])
def test_shoves_and_grapples_need_contact(duel, verb):
    assert duel("at: A1", "at: C1").refuses(f"{verb} Orc") == "aubaine.base-actions"


def test_a_readied_action_is_played_with_the_reaction_when_the_gm_agrees(duel):
    fight = duel().do("ready when it moves", "end", "Ada: release")
    assert fight.question["who"] == "GM"
    assert fight.do("no")["Ada"].counters["reaction"] == 1
    fight.do("Ada: release", "yes").do("attack Orc", dice="6 6 3")
    assert (fight["Orc"].hp, fight["Ada"].counters["reaction"]) == (27, 0)
    assert fight.refuses("Ada: release") == "aubaine.base-actions"


def test_a_readied_action_is_lost_at_ones_next_turn(duel):
    fight = duel().do("ready", "end", "end", "end")
    assert fight.refuses("Ada: release") == "aubaine.base-actions"
