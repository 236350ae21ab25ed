import pytest

from fracas.errors import InputError

QUIET = "react: never"


def struck(duel, dice="7"):
    """The Orc's turn comes, and it attacks Ada: a 7 is 9 damage."""
    while duel.state["active"] != "Orc":
        duel.do("end")
    return duel.do("attack Ada", dice=dice)


@pytest.mark.rule("plaies.armour")
@pytest.mark.parametrize(
    ("armour", "score"),
    [
        ("DEX", 1),
        ("CON", 2),
        ("{stat: CON, shield: 2}", 4),
        ("{stat: DEX, shield: 1, magic: 3}", 5),
    ],
)
def test_armour_is_a_stat_with_shield_and_magic(fight, armour, score):
    assert struck(fight(f"armour: {armour}", None)).do("parry")["Ada"].hp == 11 + score


@pytest.mark.rule("plaies.armour")
def test_armour_counts_only_in_a_reaction(fight):
    assert struck(fight(bo=None)).do("no")["Ada"].hp == 11
    assert fight().do("damage Ada 9")["Ada"].hp == 11


@pytest.mark.rule("plaies.armour")
def test_a_modifier_adds_to_armour(fight):
    ring = "traits: [{name: Ring, modifiers: [{to: armour, bonus: 1}]}]"
    assert struck(fight(ring, None)).do("parry")["Ada"].hp == 16


@pytest.mark.rule("plaies.armour")
def test_armour_goes_by_no_other_stat(fight):
    with pytest.raises(InputError, match="DEX or by CON"):
        fight("armour: FOR")


@pytest.mark.rule("plaies.parry")
def test_a_parry_comes_after_the_damage_and_costs_an_action_of_the_next_turn(fight):
    duel = struck(fight(bo=None))
    assert (duel.question["amount"], duel.question["options"]) == (9, ["parry", "no"])
    assert duel.do("parry", "end")["Ada"].counters["action"] == 2


@pytest.mark.rule("plaies.parry")
def test_a_parry_comes_once_a_round(fight):
    duel = struck(fight("react: parry", None, "attacks: 2"))
    assert duel.do("attack Ada", dice="2 2")["Ada"].hp == 20 - 5 - 4
    assert struck(duel.do("end"))["Ada"].hp == 11 - 5


@pytest.mark.rule("plaies.parry")
def test_no_parry_is_offered_for_a_miss_or_with_no_armour(fight):
    assert struck(fight(), dice="1").question is None
    assert struck(fight("stats: {DEX: 0}, armour: DEX", None)).question is None


@pytest.mark.rule("plaies.parry")
def test_damage_with_no_roll_is_parried_only_if_it_has_one_target_and_no_save(fight):
    spells = """abilities: [{name: Dart, damage: 6}, {name: Blast, area: around 3 m, damage: 6},
        {name: Hex, resist: will, damage: 6}]"""
    for line, dice, hp in (("Dart", "", 18), ("Blast", "", 14), ("Hex", "1", 14)):
        duel = fight("react: parry", None, spells).do("end")
        assert duel.do(f"use {line} on Ada", dice=dice)["Ada"].hp == hp


@pytest.mark.rule("plaies.parry")
def test_a_foe_reacts_only_if_its_sheet_has_armour(fight):
    assert fight(orc="count: 2, stats: {DEX: 3}").do("attack Orc 1", dice="5").question is None
    duel = fight(orc="armour: {shield: 3}").do("attack Orc", dice="5").do("parry")
    assert (duel["Orc"].hp, duel["Orc"].counters["action"]) == (45, 0)


@pytest.mark.rule("plaies.parry")
def test_a_parry_comes_before_a_resistance(fight):
    club = "weapons: [{name: Torch, damage: 1d8, type: fire}]"
    assert struck(fight("react: parry, resistances: fire", None, club))["Ada"].hp == 18


@pytest.mark.rule("plaies.interpose")
def test_whoever_interposes_takes_what_their_own_armour_leaves(fight):
    duel = struck(fight()).do("Bo: interpose")
    assert (duel["Ada"].hp, duel["Bo"].hp, duel["Bo"].counters["action"]) == (20, 7, 2)
    assert duel.question is None  # only one Armour score counts


@pytest.mark.rule("plaies.interpose")
def test_a_parry_closes_the_window(fight):
    duel = struck(fight()).do("parry")
    assert (duel.question, duel["Bo"].hp) == (None, 14)


@pytest.mark.rule("plaies.interpose")
@pytest.mark.parametrize(("square", "hp"), [("D1", 20), ("E1", 11)])
def test_interposing_reaches_two_squares(fight, square, hp):
    duel = struck(fight(f"at: B1, {QUIET}", f"at: {square}, react: interpose", "at: A1"))
    assert (duel["Ada"].hp, duel["Bo"].at) == (hp, square)


@pytest.mark.rule("plaies.interpose")
def test_interposing_comes_once_a_round_and_leaves_the_parry(fight):
    duel = struck(fight(QUIET, "react: [interpose, parry]", "attacks: 3"))
    assert duel.do("attack Ada", dice="2 2")["Ada"].hp == 16
    assert duel.do("attack Bo", dice="2 2 2")["Bo"].hp == 14 - 7 - 2


@pytest.mark.rule("plaies.interpose")
def test_what_rides_on_an_attack_goes_to_whoever_took_it(fight):
    hex = "abilities: [{name: Hex, with_weapon: true, modifiers: [{to: speed, bonus: -1}]}]"
    duel = fight(QUIET, "react: interpose", hex).do("end", "end").do("use Hex on Ada", dice="3")
    assert (duel["Ada"].marks, duel["Bo"].marks) == ([], ["Hex"])


def test_a_sheet_lists_only_the_reactions_that_it_can_take(fight):
    def listed(orc):
        state = fight(orc=orc).encounter.fight
        return [state.game.reactions_of(state.fighters[id]) for id in (0, 2)]

    assert listed("") == [("parry", "interpose", "last_action"), ()]
    assert listed("armour: CON")[1] == ("parry", "interpose")
    assert listed("dies_at_zero: false")[1] == ("last_action",)
