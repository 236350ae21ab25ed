import pytest

from fracas.testing import Skirmish

BLINK = {"abilities": "[Teleportation]"}


@pytest.mark.rule("nx.initiative")
def test_initiative_is_ten_plus_dex_and_heroes_win_ties():
    fight = Skirmish(
        "nx",
        "name: Orc, side: foes, hp: 5, stats: {DEX: 2}",
        "name: Ada, side: heroes, hp: 5, stats: {DEX: 2}",
        "name: Rat, side: foes, hp: 5, stats: {DEX: 3}",
    )
    assert fight.state["order"] == ["Rat", "Ada", "Orc"]
    assert [fight[name].initiative for name in ("Rat", "Ada", "Orc")] == [13, 12, 12]


@pytest.mark.rule("nx.turn")
def test_a_movement_is_not_split_around_the_attack(duel):
    fight = duel(at="A1 D1").do("move C1").do("attack Orc", dice="2")
    assert fight.refuses("move C2") == "nx.movement"


@pytest.mark.rule("nx.turn")
def test_the_attack_can_come_first_and_only_once(duel):
    fight = duel(at="A1 B1").do("attack Orc", dice="2")
    assert fight.refuses("attack Orc") == "nx.turn"
    assert fight.refuses("move L3") == "nx.movement"
    assert fight.do("move K3")["Ada"].at == "K3"


@pytest.mark.rule("nx.movement")
def test_eight_metres_cost_one_m(duel):
    assert duel(at="A1 J1").do("move I1").do("attack Orc", dice="9 1")["Orc"].hp == 48


@pytest.mark.rule("nx.movement", "nx.turn")
def test_fifteen_metres_cost_both_actions(duel):
    fight = duel(at="A1 Q1").do("move P1")
    assert fight.refuses("attack Orc") == "nx.turn"
    assert fight["Ada"].movement == 5


@pytest.mark.rule("nx.movement")
def test_a_turn_covers_twenty_metres_at_most(duel):
    fight = duel(at="A1 Z5")
    assert fight.refuses("move V1") == "nx.movement"
    assert fight.do("move U1")["Ada"].at == "U1"


@pytest.mark.rule("nx.movement")
def test_an_ability_can_alter_the_distance(duel):
    swift = {"traits": "[{name: Swift, modifiers: [{to: speed, bonus: 2}]}]"}
    assert duel(ada=swift, at="A1 N1").do("move M1")["Ada"].counters["action"] == 1


@pytest.mark.rule("nx.free-action", "nx.turn")
def test_one_potion_a_turn_even_in_the_middle_of_a_movement(duel):
    fight = duel(ada={"current_hp": 10, "items": "{Healing Potion: 2}"}, at="A1 L1")
    fight.do("move E1", "drink Healing Potion", "move K1", dice=None)
    assert fight["Ada"].hp > 10
    assert fight["Ada"].counters["action"] == 1
    assert fight.refuses("drink Healing Potion") == "nx.free-action"


@pytest.mark.rule("nx.free-action")
def test_speaking_rolls_charisma_for_the_gm(duel):
    fight = duel().do("speak to Orc", dice="11")
    assert (fight.question["who"], fight.question["amount"]) == ("GM", 13)
    assert fight["Ada"].counters["free_action"] == 0


@pytest.mark.rule("nx.free-action")
def test_an_ability_written_as_free_takes_the_f(duel):
    fight = duel(ada={"abilities": "[{name: Grit, cost: free, temporary_hp: 2}]"})
    assert fight.do("use Grit").refuses("use Grit") == "nx.free-action"


@pytest.mark.rule("nx.turn", "nx.abilities")
def test_a_dual_action_takes_the_whole_turn(duel):
    judge = {"mp": 6, "abilities": "[Heretic's Judgment]"}
    line = "use Heretic's Judgment on Orc"
    assert duel(ada=judge, at="A1 F1").do("move B1").refuses(line) == "nx.turn"
    assert duel(ada=judge, at="A1 F1").do(line, dice="2").refuses("move B1") == "nx.movement"


@pytest.mark.rule("nx.turn")
def test_an_m_ability_can_be_the_second_m(duel):
    fight = duel(ada=BLINK, at="A1 Z1").do("move K1", "use Teleportation to P1")
    assert (fight["Ada"].at, fight["Ada"].movement) == ("P1", 0)


@pytest.mark.rule("nx.special-movement")
@pytest.mark.parametrize(("die", "square"), [("9", "C1"), ("8", "A1")])
def test_a_climb_spends_the_m_on_a_test_that_the_gm_sets(duel, die, square):
    fight = duel(at="A1 E1", map=".#...").do("climb STR to C1")
    assert fight.question["who"] == "GM"
    fight.do("12", dice=die)
    assert (fight["Ada"].at, fight["Ada"].counters["movement"]) == (square, 0)


@pytest.mark.rule("nx.special-movement", "nx.opportunity")
def test_tumbling_out_of_melee_provokes(duel):
    fight = duel(orc={"react": "opportunity"}, at="B1 A1").do("manoeuvre DEX to F1")
    fight.do("0", dice="12 4")
    assert (fight["Ada"].hp, fight["Ada"].at) == (26, "F1")


@pytest.mark.rule("nx.stance")
@pytest.mark.parametrize(("line", "enough"), [("stance", 13), ("stance double", 14)])
def test_a_stance_raises_the_defence(duel, line, enough):
    assert duel().do(line, "end").do("attack Ada", dice=f"{enough - 1}")["Ada"].hp == 30
    assert duel().do(line, "end").do("attack Ada", dice=f"{enough} 2")["Ada"].hp == 28


@pytest.mark.rule("nx.stance")
def test_a_stance_raises_mag_def_until_the_next_turn(duel):
    fight = duel(orc={"abilities": "[Magic Missile]"}).do("stance", "end")
    assert fight.do("use Magic Missile on Ada", dice="11")["Ada"].hp == 30
    fight.do("end", "end")
    assert fight.do("use Magic Missile on Ada", dice="11 1")["Ada"].hp == 28


@pytest.mark.rule("nx.stance")
def test_a_stance_helps_a_parry_and_keeps_the_riposte(duel):
    fight = duel(ada={"react": "parry"}).do("stance double", "end")
    assert fight.do("attack Ada", dice="12 8")["Ada"].hp == 30  # 15 against 8 + 5 + 2
    fight.do("end", "stance double", "end")
    assert fight.do("attack Ada", dice="12 20 3")["Orc"].hp == 46


@pytest.mark.rule("nx.stance")
def test_a_stance_opens_the_turn_and_always_takes_the_a(duel):
    assert duel(at="A1 C1").do("move B1").refuses("stance") == "nx.stance"
    fight = duel(at="A1 B1").do("stance")
    assert fight.refuses("attack Orc") == "nx.turn"
    assert fight["Ada"].movement == 10
    assert duel(at="A1 B1").do("stance double")["Ada"].movement == 0


@pytest.mark.rule("nx.surprise")
def test_the_surprised_lose_the_first_round(duel):
    fight = duel(ada={"surprised": True, "items": "[Healing Potion]"}, at="A1 B1")
    for line in ("attack Orc", "move A2", "stance", "drink Healing Potion"):
        assert fight.refuses(line) == "nx.surprise"
    assert fight.do("end", "end").do("attack Orc", dice="9 1")["Orc"].hp == 48


@pytest.mark.rule("nx.surprise", "nx.opportunity")
def test_the_surprised_parry_but_take_no_opportunity_all_round(duel):
    fight = duel(ada={"surprised": True, "react": "ask"}, at="A1 B1").do("end", "attack Ada")
    assert fight.do("parry", dice="12 10")["Ada"].hp == 30
    assert fight.do("move F1").question is None
