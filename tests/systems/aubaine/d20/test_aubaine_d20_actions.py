"""What the d20 edition changes in a turn: escaping, helping, jumping, fleeing and shoving."""

import pytest

BO = "name: Bo, side: heroes, hp: 30, initiative: 15"
STRONG = "stats: {strength: 3}"


@pytest.mark.rule("aubaine.escape", "aubaine.skill-dc")
def test_one_free_escape_in_each_turn_and_none_as_it_ends(duel):
    fight = duel(f"{STRONG}, aptitudes: {{athletics: 2}}").do("grapple Orc", "end", dice="10 2")
    assert fight.do("escape", dice="12")["Orc"].conditions == ["restrained"]
    assert fight.refuses("escape") == "aubaine.escape"
    orc = fight.do("end", "end").do("escape", dice="13")["Orc"]
    assert (orc.conditions, orc.counters["action"]) == ([], 1)


@pytest.mark.rule("aubaine.escape")
def test_an_escape_by_acrobatics(duel, total):
    fight = duel("stats: {dexterity: 2}, conditions: [restrained]")
    assert total(fight.do("escape acrobatics", dice="8 15")) == 10
    assert fight["Ada"].conditions == []


@pytest.mark.parametrize("tactics", ["simple", "skilled"])
def test_tactics_escape(duel, tactics):
    ada = f"stats: {{strength: 20}}, conditions: [restrained], tactics: {tactics}"
    fight = duel(ada, house_rules="criticals_decide: false").do("auto", dice=None)
    assert fight["Ada"].conditions == []


@pytest.mark.rule("aubaine.help")
@pytest.mark.parametrize(("melee", "dice", "kept"), [(1, "4", 4), (2, "4 9", 9)])
def test_a_helper_needs_2_in_the_aptitude(duel, total, melee, dice, kept):
    fight = duel(f"aptitudes: {{melee: {melee}, stealth: 5}}", "", BO).do("assist Bo", "end")
    assert total(fight.do("attack Orc", dice=dice)) == kept
    assert fight["Bo"].marks == []


@pytest.mark.rule("aubaine.jump")
def test_a_jump_is_as_long_as_strength_allows_and_is_paid_from_movement(field):
    fight = field("", "P1", ada=STRONG, map=f".~~{'.' * 13} .~~{'.' * 13}")
    assert fight.refuses("jump E1") == "aubaine.jump"
    assert fight.do("jump D1")["Ada"].counters["bonus_action"] == 0
    assert "Ada jumps to D1." in fight.table.log()
    assert fight.refuses("move H1") == "aubaine.movement"
    assert fight.do("move G1")["Ada"].at == "G1"


@pytest.mark.rule("aubaine.jump")
def test_a_jump_rises_half_as_far(field):
    fight = field("", "F1", ada=STRONG, map=".2.... .3....")
    assert fight.refuses("jump B2") == "aubaine.jump"
    assert fight.do("jump B1")["Ada"].at == "B1"


@pytest.mark.rule("aubaine.jump")
def test_the_limits_of_a_jump(field):
    assert field("", "P1", ada="stats: {strength: -1}").do("jump B1")["Ada"].at == "B1"
    assert field("", "P1", ada=STRONG).do("move E1").refuses("jump H1") == "aubaine.jump"
    assert field("", "P1", ada="conditions: [prone]").refuses("jump B1") == "aubaine.jump"
    assert field("", "D1", ada=STRONG, map=".#.. .#..").refuses("jump C1") == "core.sight"


@pytest.mark.rule("aubaine.jump")
def test_a_jump_out_of_reach_provokes(field):
    fight = field("", "A2", ada=STRONG).do("jump D1", "opportunity", dice="15 3")
    assert (fight["Ada"].at, fight["Ada"].hp) == ("D1", 27)


@pytest.mark.rule("aubaine.movement-cost")
def test_standing_takes_half_the_speed(field):
    fight = field("", "P1", ada="conditions: [prone]").do("stand")
    assert fight.refuses("move E1") == "aubaine.movement"
    assert fight.do("move D1")["Ada"].at == "D1"


@pytest.mark.rule("aubaine.flee")
@pytest.mark.parametrize(("lowest", "verdict"), [(3, "fails"), (4, "succeeds")])
def test_six_dice_in_flight(duel, lowest, verdict):
    fight = duel(STRONG).do("flee").do("check strength against 5", dice=f"20 9 {lowest} 9 9 9")
    assert verdict in fight.happened


@pytest.mark.rule("aubaine.reach")
def test_a_shove_carries_as_far_as_the_weapon(field):
    assert field("", "C1", ada="weapons: [spear]").do("shove Orc", dice="10 2")["Orc"].at == "D1"
    assert field("", "D1", ada="weapons: [spear]").refuses("shove Orc") == "aubaine.base-actions"
    assert field("", "C1", ada="weapons: [longbow]").refuses("shove Orc") == "aubaine.base-actions"


@pytest.mark.rule("aubaine.unarmed")
def test_bare_hands_deal_bludgeoning(duel):
    assert duel("", "resistances: [bludgeoning]").do("attack Orc", dice="10 4")["Orc"].hp == 28


@pytest.mark.rule("aubaine.light")
def test_the_light_attack_adds_no_characteristic(duel):
    fight = duel(f"{STRONG}, weapons: [dagger, shortsword]")
    assert fight.do("attack Orc", "attack Orc", dice="10 1 10 1")["Orc"].hp == 30 - 4 - 1


@pytest.mark.rule("aubaine.state-types")
@pytest.mark.parametrize(
    ("type", "ended"),
    [
        ("rage", {"enraged", "fury"}),
        ("fear", {"frightened"}),
        ("charm", {"charmed"}),
        ("magic", {"combustion", "stratum", "surge", "updraught"}),
    ],
)
def test_a_skill_names_a_type_of_state(duel, type, ended):
    states = [
        "enraged",
        "fury",
        "frightened",
        "charmed",
        "combustion",
        "stratum",
        "surge",
        "updraught",
    ]
    calm = f"abilities: [{{name: Calm, target: foe, if: {{has: {type}}}, clears: {type}}}]"
    assert duel(calm).refuses("use Calm on Orc") == "aubaine.energy"
    fight = duel(calm, f"conditions: {states}").do("use Calm on Orc")
    assert set(states) - set(fight["Orc"].conditions) == ended


@pytest.mark.rule("aubaine.state-types")
@pytest.mark.parametrize(("kind", "left"), [("helpful", 2), ("harmful", 2), ("any", 1)])
def test_a_neutral_state_is_neither_a_buff_nor_a_debuff(duel, kind, left):
    fight = duel(
        f"abilities: [{{name: Purge, dispels: {kind}}}]", "conditions: [pressure, indebted]"
    )
    fight.do("use Purge on Orc", *["Pressure"] * (kind == "any"))
    assert len(fight["Orc"].conditions) == left
