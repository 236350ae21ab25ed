import pytest

from fracas.errors import InputError

PAIR = {
    "weapons": "[{name: Sword, stat: STR, damage: 1d8+1, type: slashing},"
    " {name: Club, stat: STR, damage: 1d6, type: bludgeoning}]"
}
RAT = "name: Rat, side: foes, hp: 9, phys_def: 10, initiative: 1, react: never"


@pytest.mark.rule("nx.attack")
def test_a_dagger_rolls_dex_its_bonus_and_the_level_and_adds_no_stat(duel):
    dagger = {"weapons": "[Dagger]"}
    assert duel(ada=dagger).do("attack Orc", dice="8")["Orc"].hp == 50
    assert duel(ada=dagger).do("attack Orc", dice="9 3")["Orc"].hp == 47  # 9 + 2 + 1 + 2 = 14


@pytest.mark.rule("nx.attack")
def test_a_weapon_with_its_own_damage_borrows_nothing_from_its_name(duel):
    plain = {"weapons": "[{name: Dagger, stat: DEX, damage: 1d4}]"}
    assert duel(ada=plain).do("attack Orc", dice="9")["Orc"].hp == 50


@pytest.mark.rule("nx.attack")
def test_a_magic_weapon_meets_mag_def(duel):
    assert duel(ada={"weapons": "[Wand]"}).do("attack Orc", dice="5 4")["Orc"].hp == 46


@pytest.mark.rule("nx.attack")
def test_a_weapon_has_a_range(duel):
    assert duel(at="A1 C1").refuses("attack Orc") == "nx.attack"


@pytest.mark.rule("nx.critical")
def test_a_critical_short_sword_deals_thirteen(duel):
    sword = {"weapons": "[{name: Sword, stat: DEX, damage: 2d6+1}]"}
    assert duel(ada=sword).do("attack Orc", dice="20")["Orc"].hp == 50 - 13


@pytest.mark.rule("nx.critical", "nx.named-abilities")
def test_a_critical_lightning_strike_three_deals_sixteen(duel):
    rogue = {
        "weapons": "[{name: Dagger, stat: DEX, damage: 2d4}]",
        "abilities": "[{name: Lightning Strike, level: 3}]",
    }
    assert duel(ada=rogue).do("use Lightning Strike on Orc", dice="20")["Orc"].hp == 50 - 16


@pytest.mark.rule("nx.critical")
def test_a_critical_hits_any_defence(duel):
    assert duel(orc={"phys_def": 40}).do("attack Orc", dice="20")["Orc"].hp == 41


@pytest.mark.rule("nx.fumble")
def test_a_fumble_misses_any_defence_and_goes_to_the_gm(duel):
    fight = duel(orc={"phys_def": 2}).do("attack Orc", dice="1")
    assert fight["Orc"].hp == 50
    assert (fight.question["who"], fight.question["kind"]) == ("GM", "fumble")


@pytest.mark.rule("nx.natural-thresholds")
def test_a_total_of_twenty_is_no_critical(duel):
    assert duel().do("attack Orc", dice="19 1")["Orc"].hp == 48


@pytest.mark.rule("nx.natural-thresholds", "nx.fumble")
def test_the_thresholds_are_each_creatures_own(duel):
    own = {"fumble_on": 3, "critical_on": 18}
    assert "fumble" in duel(ada=own, orc={"phys_def": 2}).do("attack Orc", dice="3").happened
    assert duel(ada=own).do("attack Orc", dice="18")["Orc"].hp == 41


def test_thresholds_cannot_cross(duel):
    with pytest.raises(InputError, match="both a fumble and a critical"):
        duel(ada={"fumble_on": 10, "critical_on": 10})


@pytest.mark.rule("nx.progressive-damage")
def test_progressive_damage_adds_the_margin_to_every_hit(duel):
    fight = duel(house_rules="progressive_damage: true").do("attack Orc", dice="12 4")
    assert fight["Orc"].hp == 50 - 5 - (17 - 14)


@pytest.mark.rule("nx.progressive-damage")
@pytest.mark.parametrize(("die", "margin"), [(12, 3), (6, 0)])
def test_the_margin_is_over_the_defence_and_not_the_parry(duel, die, margin):
    fight = duel(orc={"react": "parry"}, house_rules="progressive_damage: true")
    assert fight.do("attack Orc", dice=f"{die} 2 4")["Orc"].hp == 50 - 5 - margin


@pytest.mark.rule("nx.critical-beats-reaction")
def test_a_table_can_give_every_critical_its_margin(duel):
    fight = duel(house_rules="critical_margin: always").do("attack Orc", dice="20")
    assert fight["Orc"].hp == 50 - 9 - (25 - 14)


@pytest.mark.rule("nx.unarmed")
def test_bare_hands_roll_dex_and_add_str(duel):
    assert duel().do("attack Orc with fists", dice="9")["Orc"].hp == 50
    assert duel(ada={"weapons": None}).do("attack Orc", dice="10 2")["Orc"].hp == 45


@pytest.mark.rule("nx.two-weapons")
def test_a_double_attack_is_at_minus_two_and_so_is_the_off_hands_damage(duel):
    assert duel(ada=PAIR).do("double Orc", dice="10 10")["Orc"].hp == 50
    fight = duel(ada=PAIR, at="A1 B1").do("double Orc", dice="11 4 11 5")
    assert (fight["Orc"].hp, fight["Ada"].movement) == (50 - 5 - 3, 0)
    assert fight.refuses("attack Orc") == "nx.turn"


@pytest.mark.rule("nx.two-weapons")
def test_a_single_attack_with_either_hand_has_no_penalty_and_no_sequel(duel):
    fight = duel(ada=PAIR).do("attack Orc with Club", dice="9 5")
    assert fight["Orc"].hp == 45
    assert fight.refuses("attack Orc with Sword") == "nx.two-weapons"


@pytest.mark.rule("nx.two-weapons")
def test_a_double_attack_needs_the_m_and_two_hands(duel):
    assert duel(ada=PAIR, at="A1 C1").do("move B1").refuses("double Orc") == "nx.turn"
    assert duel().refuses("double Orc") == "nx.two-weapons"
    assert duel(ada={"weapons": "[Maul, Dagger]"}).refuses("double Orc") == "nx.two-weapons"


@pytest.mark.rule("nx.two-weapons")
def test_each_hand_can_have_its_own_target(duel):
    fight = duel(RAT, ada=PAIR).do("double Orc and Rat", dice="11 4 7 6")
    assert (fight["Orc"].hp, fight["Rat"].hp) == (45, 5)


@pytest.mark.rule("nx.two-weapons")
def test_the_second_blow_is_kept_when_the_first_kills(duel):
    fight = duel(RAT, ada=PAIR).do("double Rat", dice="11 8")
    assert fight.do("attack Orc", dice="11 6")["Orc"].hp == 46
    assert fight.refuses("attack Orc") == "nx.turn"


@pytest.mark.rule("nx.two-weapons")
@pytest.mark.parametrize(("level", "off_hand"), [(1, 3), (3, 5)])
def test_ambidexterity_lifts_the_penalties(duel, level, off_hand):
    fight = duel(ada=PAIR | {"abilities": f"[{{name: Ambidexterity, level: {level}}}]"})
    assert fight.do("double Orc", dice="9 4 9 5")["Orc"].hp == 50 - 5 - off_hand


@pytest.mark.rule("nx.resistance", "nx.two-weapons")
def test_each_weapon_meets_its_own_resistance(duel):
    bones = {"resistances": "[slashing]", "vulnerabilities": "[bludgeoning]"}
    fight = duel(ada=PAIR, orc=bones).do("double Orc", dice="11 6 11 5")
    assert fight["Orc"].hp == 50 - 7 // 2 - 3 * 2


@pytest.mark.rule("nx.natural-thresholds")
def test_a_test_is_a_d20_and_the_stat_without_the_level(duel):
    assert "fails" in duel().do("check STR against 15", dice="11").happened
    assert "succeeds" in duel().do("check STR against 15", dice="12").happened
    assert "succeeds" in duel().do("check STR against 40", dice="20").happened
    assert "fails" in duel().do("check STR against 2", dice="1").happened


def test_the_defender_wins_a_tied_opposed_test(duel):
    assert "fails" in duel().do("oppose STR against Orc using DEX", dice="8 10").happened
    assert "succeeds" in duel().do("oppose STR against Orc", dice="10 10").happened
