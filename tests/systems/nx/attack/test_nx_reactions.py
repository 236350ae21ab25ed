import pytest

ELARA = {"stats": "{STR: 4}", "react": "parry"}
LYRA = {"stats": "{DEX: 4}", "weapons": "[Shortbow]", "react": "dodge"}
ORIN = {"weapons": "[Wand]", "react": "dodge"}
JAVELIN = {"weapons": "[{name: Javelin, stat: STR, damage: 1d6, range: 10 m}]", "react": "ask"}
MAGE = {"abilities": "[{name: Bolt, kind: magical, stat: DEX, range: 20 m, damage: 1d6}]"}


@pytest.mark.rule("nx.dodge")
def test_the_reaction_is_announced_before_any_die(duel):
    fight = duel(orc={"react": "ask"}).do("attack Orc", dice="10 13")
    assert fight.question["options"] == ["dodge", "parry", "no"]
    assert fight.state["dice"] == [10, 13]
    assert fight.do("dodge")["Orc"].hp == 50  # 15 against 15


@pytest.mark.rule("nx.dodge")
def test_a_failed_dodge_is_a_hit_even_below_the_defence(duel):
    assert duel(orc={"react": "dodge"}).do("attack Orc", dice="3 5 4")["Orc"].hp == 45


@pytest.mark.rule("nx.parry")
def test_elara_parries_fifteen_with_twenty_three(duel):
    fight = duel(ada=ELARA).do("end").do("attack Ada", dice="12 17")
    totals = {event["kind"]: event["amount"] for event in fight.events}
    assert (totals["parry"], totals["miss"], fight["Ada"].hp) == (23, 15, 30)


@pytest.mark.rule("nx.parry")
def test_a_ranged_attack_can_be_parried(duel):
    fight = duel(ada=ELARA, orc=JAVELIN, at="A1 I1").do("end")
    assert fight.do("attack Ada", dice="12 9")["Ada"].hp == 30


@pytest.mark.rule("nx.magic-reaction")
def test_lyra_dodges_sixteen_with_eighteen_and_cannot_parry(duel):
    fight = duel(ada=LYRA | {"react": "ask"}, orc=MAGE).do("end", "use Bolt on Ada")
    assert fight.question["options"] == ["dodge", "no"]
    totals = {event["kind"]: event["amount"] for event in fight.do("dodge", dice="14 15").events}
    assert (totals["dodge"], totals["miss"], fight["Ada"].hp) == (18, 16, 30)


@pytest.mark.rule("nx.area")
def test_an_area_is_one_roll_against_each_defence_with_no_reaction(duel):
    fight = duel(
        "name: Imp, side: foes, at: C1, hp: 20, mag_def: 12, initiative: 2",
        "name: Rat, side: foes, at: D1, hp: 20, mag_def: 9, initiative: 1",
        ada={"mp": 4, "abilities": "[Kiln Breath]"},
        orc={"react": "ask"},
        at="A1 B1",
    )
    fight.do("use Kiln Breath toward E1", dice="5 3 4")
    assert [fight[name].hp for name in ("Orc", "Imp", "Rat")] == [43, 20, 13]


@pytest.mark.rule("nx.critical-beats-reaction")
def test_alice_takes_five_more_from_a_critical_twenty_three(duel):
    fight = duel(ada={"phys_def": 18, "react": "parry"}).do("end")
    assert fight.do("attack Ada", dice="20 19")["Ada"].hp == 30 - 6 - 5


@pytest.mark.rule("nx.critical-beats-reaction")
def test_kaels_critical_twenty_three_adds_nothing_against_twenty_four(duel):
    fight = duel(ada={"stats": "{STR: 1}"}, orc={"phys_def": 24, "react": "parry"})
    assert fight.do("attack Orc", dice="20 14")["Orc"].hp == 50 - 9


@pytest.mark.rule("nx.critical-beats-reaction")
def test_a_magic_criticals_margin_is_over_mag_def(duel):
    fight = duel(ada=LYRA, orc=MAGE).do("end").do("use Bolt on Ada", dice="20 10")
    assert fight["Ada"].hp == 30 - 6 - (22 - 12)


@pytest.mark.rule("nx.critical-beats-reaction")
def test_a_twenty_does_nothing_against_a_critical(duel):
    fight = duel(ada=ELARA).do("end").do("attack Ada", dice="20 20")
    assert (fight["Ada"].hp, fight["Orc"].hp) == (30 - 6 - 8, 50)


@pytest.mark.rule("nx.parry-riposte")
def test_elaras_riposte_deals_seven_with_no_roll(duel):
    fight = duel(ada=ELARA, at="A1 B1", house_rules="progressive_damage: true").do("end")
    assert fight.do("attack Ada", dice="12 20 6")["Orc"].hp == 43


@pytest.mark.rule("nx.parry-riposte")
@pytest.mark.parametrize("at", ["A1 I1", ""])
def test_a_parry_riposte_needs_melee_range_even_with_a_bow(duel, at):
    fight = duel(ada=LYRA | {"react": "parry"}, orc=JAVELIN, at=at).do("end")
    assert fight.do("attack Ada", dice="12 20")["Orc"].hp == 50


@pytest.mark.rule("nx.parry-riposte", "nx.natural-thresholds")
def test_a_twenty_avoids_a_higher_total_and_ripostes_against_a_fumble(duel):
    fight = duel(ada=ELARA, orc={"level": 20}).do("end").do("attack Ada", dice="19 20 1")
    assert (fight["Ada"].hp, fight["Orc"].hp) == (30, 48)
    assert duel(ada=ELARA).do("end").do("attack Ada", dice="1 20 1")["Orc"].hp == 48


@pytest.mark.rule("nx.natural-thresholds")
def test_a_creatures_thresholds_apply_to_its_reactions(duel):
    own = ELARA | {"critical_on": 19, "fumble_on": 2}
    assert duel(ada=own).do("end").do("attack Ada", dice="12 19 1")["Orc"].hp == 48
    assert duel(ada=own).do("end").do("attack Ada", dice="2 2 1")["Ada"].hp == 29


@pytest.mark.rule("nx.dodge-riposte", "nx.riposte-final")
@pytest.mark.parametrize(("dice", "hp"), [("7", 50), ("8 4", 46), ("20", 50 - 6 - (26 - 14))])
def test_lyra_shoots_back_from_eight_squares_and_cannot_be_dodged(duel, dice, hp):
    fight = duel(ada=LYRA, orc=JAVELIN, at="A1 I1").do("end")
    assert fight.do("attack Ada", dice=f"12 20 {dice}")["Orc"].hp == hp


@pytest.mark.rule("nx.dodge-riposte")
def test_a_dodge_riposte_needs_the_weapons_range(duel):
    fight = duel(ada={"react": "dodge"}, orc=JAVELIN, at="A1 I1").do("end")
    assert "no_riposte" in fight.do("attack Ada", dice="12 20").happened


@pytest.mark.rule("nx.riposte-final")
def test_a_riposte_costs_nothing(duel):
    fight = duel(orc={"react": "parry"}).do("attack Orc", dice="10 20 3")
    assert fight.do("end").do("attack Ada", dice="12 2")["Ada"].hp == 30 - 3 - 2


@pytest.mark.rule("nx.riposte-final", "nx.two-weapons")
def test_a_riposte_that_fells_the_attacker_ends_its_double_attack(duel):
    fight = duel(ada={"current_hp": 2, "weapons": "[Mace, Dagger]"}, orc={"react": "parry"})
    assert fight.do("double Orc", dice="10 20 3")["Ada"].status == "down"
    assert fight.refuses("attack Orc") == "nx.deterioration"


@pytest.mark.rule("nx.magic-weapon-riposte")
def test_orins_staff_gives_no_riposte_at_eight_squares(duel):
    fight = duel(ada=ORIN, orc=JAVELIN, at="A1 I1").do("end").do("attack Ada", dice="12 20")
    assert (fight["Ada"].hp, fight["Orc"].hp) == (30, 50)


@pytest.mark.rule("nx.magic-weapon-riposte")
@pytest.mark.parametrize(("react", "dice"), [("parry", "12 20 2"), ("dodge", "12 20 10 2")])
def test_a_mage_ripostes_unarmed_in_melee(duel, react, dice):
    fight = duel(ada=ORIN | {"react": react}, at="A1 B1").do("end")
    assert fight.do("attack Ada", dice=dice)["Orc"].hp == 50 - 2 - 3


@pytest.mark.rule("nx.reaction-fumble")
def test_a_fumbled_reaction_fails_and_bars_the_whole_next_round(duel):
    fight = duel(orc={"react": "ask", "level": 15}).do("attack Orc").do("parry", dice="2 1 1")
    assert fight["Orc"].hp == 48
    assert fight.do("end", "end").do("attack Orc", dice="2").question is None
    assert fight.do("end", "end", "attack Orc").question["who"] == "Orc"


@pytest.mark.rule("nx.reaction-fumble")
def test_a_fumbled_reaction_leaves_the_rest_of_this_round(duel):
    fight = duel(ada={"weapons": "[Mace, Dagger]"}, orc={"react": "ask"}).do("double Orc")
    assert fight.do("dodge", dice="5 1 1").question["options"] == ["dodge", "parry", "no"]


@pytest.mark.rule("nx.fumble", "nx.reaction-fumble")
def test_two_fumbles_are_a_miss(duel):
    fight = duel(orc={"react": "dodge"}).do("attack Orc", dice="1 1")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (50, ["off_balance"])


@pytest.mark.rule("nx.dodge")
def test_a_table_can_limit_reactions_in_a_round(duel):
    pair, limit = {"weapons": "[Mace, Dagger]"}, "reactions_per_round: 1"
    fight = duel(ada=pair, orc={"react": "dodge"}, house_rules=limit)
    assert fight.do("double Orc", dice="2 19 2").happened.count("dodge") == 1
    assert "dodge" in fight.do("end", "end").do("attack Orc", dice="2 19").happened
