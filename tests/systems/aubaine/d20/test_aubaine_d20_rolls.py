"""The d20, its criticals, and the numbers that it is rolled against."""

import pytest

from fracas.errors import InputError

SWORD = """stats: {strength: 3}, aptitudes: {melee: 2},
    weapons: [{name: Sword, damage: 1d8, type: slashing}]"""
BLAST = "abilities: [{name: Blast, dc: 30, resist: dexterity + reflexes, damage: 14, type: fire}]"
SWEEP = "abilities: [{name: Sweep, with_weapon: true, targets: 2}]"
IMP = "name: Imp, side: foes, hp: 30, initiative: 1"


def sheet(fight):
    return fight.encounter.fight.fighters[0].sheet


@pytest.mark.rule("aubaine.roll")
def test_an_equal_total_hits(duel, total):
    fight = duel(SWORD, "ac: 14").do("attack Orc", dice="9 5")
    assert (total(fight), fight["Orc"].hp) == (14, 22)
    assert duel(SWORD, "ac: 15").do("attack Orc", dice="9")["Orc"].hp == 30


@pytest.mark.rule("aubaine.advantage")
@pytest.mark.parametrize(("given", "kept"), [(3, 17), (-1, 4)])
def test_advantages_cancel_and_one_die_is_kept(duel, total, given, kept):
    fight = duel().do("advantage Ada -1").do(f"check strength advantage {given}", dice="4 17 9")
    assert total(fight) == kept


@pytest.mark.rule("aubaine.critical")
def test_a_20_always_succeeds_and_a_1_always_fails(duel):
    fight = duel("stats: {strength: 2, spirit: 12}")
    assert "succeeds" in fight.do("check strength against 25", dice="20").happened
    assert fight.question is None
    assert "fails" in fight.do("check spirit against 10", dice="1").happened
    assert fight.question["kind"] == "complication"


@pytest.mark.rule("aubaine.critical-attack")
@pytest.mark.parametrize(
    ("orc", "lost"),
    [
        ("", 16),
        ("conditions: [stratum]", 15),
        ("conditions: [stratum], resistances: [slashing]", 7),
    ],
)
def test_a_critical_doubles_before_any_reduction(duel, orc, lost):
    assert duel(SWORD, orc).do("attack Orc", dice="20 5")["Orc"].hp == 30 - lost


@pytest.mark.rule("aubaine.critical-attack", "aubaine.shield-block")
def test_a_fresh_targe_blocks_what_is_left_of_a_critical(duel):
    orc = "conditions: [stratum, shield raised], resistances: [slashing], shield: targe"
    fight = duel(SWORD, orc).do("attack Orc", "block", dice="20 5")
    assert (fight["Orc"].hp, fight["Orc"].counters["durability"]) == (30, 1)


@pytest.mark.rule("aubaine.critical-attack")
def test_a_critical_doubles_additions(duel):
    brand = "abilities: [{name: Brand, with_weapon: true, damage: 1d4, type: fire}]"
    fight = duel(f"{SWORD}, {brand}, conditions: [fury]").do("use Brand on Orc", dice="20 5 1 2")
    assert fight["Orc"].hp == 30 - 2 * (5 + 3 + 1 + 2)


@pytest.mark.rule("aubaine.critical-save")
@pytest.mark.parametrize(("die", "lost"), [(20, 0), (19, 7), (1, 14)])
def test_a_save_of_20_leaves_nothing(duel, die, lost):
    fight = duel(BLAST, "stats: {dexterity: 11}").do("use Blast on Orc", dice=str(die))
    assert fight["Orc"].hp == 30 - lost


@pytest.mark.rule("aubaine.critical-save")
def test_a_save_of_20_spares_even_what_comes_despite_a_save(duel):
    hex = "{name: Hex, dc: 5, resist: spirit, steps: [{inflicts: dazed, despite_save: true}]}"
    assert duel(f"abilities: [{hex}]").do("use Hex on Orc", dice="19")["Orc"].conditions == [
        "dazed"
    ]
    assert duel(f"abilities: [{hex}]").do("use Hex on Orc", dice="20")["Orc"].conditions == []


@pytest.mark.rule("aubaine.critical-opposed")
@pytest.mark.parametrize(
    ("ada", "orc", "dice", "verdict"),
    [
        ("", "stats: {strength: 6}", "20 19", "succeeds"),
        ("stats: {strength: 6}", "", "1 2", "fails"),
        (
            "stats: {strength: 1}, conditions: [{condition: fatigue, level: 3}]",
            "",
            "20 20",
            "succeeds",
        ),
        (
            "stats: {strength: 1}, conditions: [{condition: fatigue, level: 3}]",
            "",
            "1 1",
            "succeeds",
        ),
        ("", "conditions: [fatigue]", "20 20", "fails"),
    ],
)
def test_criticals_in_an_opposed_roll(duel, ada, orc, dice, verdict):
    assert verdict in duel(ada, orc).do("oppose strength against Orc", dice=dice).happened


@pytest.mark.rule("aubaine.many-targets")
def test_one_roll_and_one_damage_roll_serve_all(duel):
    fight = duel(f"{SWORD}, {SWEEP}", "ac: 14", f"{IMP}, ac: 12").do(
        "use Sweep on Orc, Imp", dice="9 4"
    )
    assert (fight["Orc"].hp, fight["Imp"].hp) == (23, 23)


@pytest.mark.rule("aubaine.many-targets")
@pytest.mark.parametrize(("imp", "dice"), [("", "8 4"), (", conditions: [blinded]", "2 8 4")])
def test_only_an_advantage_against_all_counts(duel, imp, dice):
    fight = duel(f"{SWORD}, {SWEEP}", "ac: 14, conditions: [blinded]", f"{IMP}, ac: 13{imp}")
    fight.do("use Sweep on Orc, Imp", dice=dice)
    assert (fight["Orc"].hp, fight["Imp"].hp) == (30, 23)


@pytest.mark.rule("aubaine.many-targets")
def test_one_targets_reaction_does_not_hinder_the_roll_against_all(duel):
    gust = "abilities: [{name: Gust, when: attacked, advantage: -2}]"
    fight = duel(f"{SWORD}, {SWEEP}", gust, IMP).do("use Sweep on Orc, Imp", dice="9 4")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (23, 23)


@pytest.mark.rule("aubaine.many-targets")
def test_damage_that_is_worked_out_on_use_is_one_roll_too(duel):
    darts = "abilities: [{name: Darts, roll: spirit, targets: 2, damage: 1d6 + stacks(glyph)}]"
    fight = duel(f"{darts}, conditions: [glyph]", "", IMP).do("use Darts on Orc, Imp", dice="10 4")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (25, 25)


@pytest.mark.rule("aubaine.difficulty")
def test_the_ladder(duel):
    fight = duel()
    assert "succeeds" in fight.do("check strength against 5", dice="5").happened
    assert fight.refuses("check strength against 4") == "aubaine.difficulty"
    assert fight.refuses("check strength against 31") == "aubaine.difficulty"


@pytest.mark.rule("aubaine.skill-dc")
@pytest.mark.parametrize(("die", "states"), [(12, ["prone"]), (13, [])])
def test_a_skill_dc_starts_from_8(duel, die, states):
    trip = "abilities: [{name: Trip, dc: strength + melee, resist: dexterity, inflicts: prone}]"
    assert duel(f"{SWORD}, {trip}").do("use Trip on Orc", dice=str(die))["Orc"].conditions == states


@pytest.mark.rule("aubaine.fixed-dc")
@pytest.mark.parametrize(("die", "states"), [(9, ["frozen"]), (10, [])])
def test_a_state_with_no_dc_takes_10(duel, die, states):
    assert duel("conditions: [frozen]").do("end", dice=str(die))["Ada"].conditions == states


@pytest.mark.rule("aubaine.fixed-dc", "aubaine.other-ac")
def test_the_starter_set_has_the_editions_numbers(duel):
    keeper = sheet(duel("base: Lock keeper, items: [Fire pot]"))
    dcs = {each.name: each.difficulty for each in keeper.abilities + keeper.triggered}
    assert (keeper.stats["ac"], dcs["Open the sluices"], dcs["Fire pot"]) == (15, 10, 10)


@pytest.mark.rule("aubaine.armour-class", "aubaine.armours")
@pytest.mark.parametrize(
    ("gear", "ac"),
    [
        ("", 13),
        (", armour: leather", 14),
        (", armour: breastplate", 15),
        (", armour: mage armour", 11),
    ],
)
def test_armour_class(duel, gear, ac):
    orc = f"stats: {{dexterity: 3, strength: 1}}{gear}"
    assert duel("", orc).do("attack Orc", dice=str(ac - 1))["Orc"].hp == 30
    assert duel("", orc).do("attack Orc", dice=f"{ac} 1")["Orc"].hp == 29


def test_chain_mail_needs_strength(duel):
    assert sheet(duel("stats: {dexterity: 3, strength: 3}, armour: chain mail")).stats["ac"] == 16
    with pytest.raises(InputError, match="Strength 3"):
        duel("stats: {dexterity: 3, strength: 1}, armour: chain mail")


@pytest.mark.rule("aubaine.derived", "aubaine.levels")
@pytest.mark.parametrize(
    ("level", "hp", "energy"), [(0, 3, 2), (1, 10, 5), (3, 24, 11), ("", 10, 5)]
)
def test_hp_and_energy(duel, level, hp, energy):
    levels = f"vitality_level: {level}, energy_level: {level}"
    built = sheet(duel(f"hp: , stats: {{constitution: 2, spirit: 2}}, {levels}, speed: 9 m"))
    assert (built.hp, built.stats["energy"]) == (hp, energy)


@pytest.mark.rule("aubaine.levels")
def test_the_limits_of_levels(duel):
    assert sheet(duel("stats: {spirit: -4}")).stats["energy"] == 0
    assert sheet(duel("energy_level: 20")).stats["energy"] == 60
    with pytest.raises(InputError, match="20"):
        duel("vitality_level: 21")


@pytest.mark.rule("aubaine.prices")
@pytest.mark.parametrize(("energy", "rules"), [(13, []), (14, ["aubaine.prices"])])
def test_a_skill_dearer_than_13_is_warned_of(duel, energy, rules):
    fight = duel(f"abilities: [{{name: Doom, energy: {energy}, damage: 1}}]").encounter.fight
    assert [each.rule for each in fight.game.cautions(fight.fighters[0])] == rules


@pytest.mark.rule("aubaine.concentration")
@pytest.mark.parametrize(("die", "marks"), [(8, ["concentrating"]), (7, [])])
def test_concentration_is_against_10_whatever_the_damage(duel, die, marks):
    ada = "hp: 40, stats: {constitution: 1}, aptitudes: {will: 1}, conditions: [concentrating]"
    assert duel(ada).do("damage Ada 30", dice=str(die))["Ada"].marks == marks


@pytest.mark.rule("aubaine.revive")
@pytest.mark.parametrize(("die", "hp"), [(7, 1), (6, 0)])
def test_first_aid_is_against_10(duel, die, hp):
    fight = duel("stats: {intelligence: 2}, aptitudes: {medicine: 1}").do("damage Orc 30")
    assert fight.do("stabilise Orc", dice=str(die))["Orc"].hp == hp


@pytest.mark.rule("aubaine.initiative", "aubaine.rest")
def test_initiative_and_rests_are_unchanged(duel):
    fight = duel("hp: 10, energy: 5, initiative: , stats: {dexterity: 2}", dice="3")
    fight.do("damage Ada 9", "set Ada energy 0", "rest short")
    ada = fight["Ada"]
    assert (ada.initiative, ada.hp, ada.counters["energy"]) == (5, 1 + 5, 2)
