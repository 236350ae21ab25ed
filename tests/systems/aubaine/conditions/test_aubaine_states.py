"""Each clause of each state. The dice that a line takes show its Advantages."""

import pytest

rule = pytest.mark.rule
SPEAR = "weapons: [{name: Spear, damage: 1, properties: [reach]}]"
BOW = "weapons: [{name: Bow, damage: 1, range: 18 m}]"
SNAP = "abilities: [{name: Snap, cost: reaction, damage: 2}]"
# With these dice, 1 Advantage keeps 11 and 1 Disadvantage keeps 5.
THREE, BEST, WORST = "2 3 8", 11, 5


def bearing(state, more=""):
    return f"conditions: [{state}], {more}".rstrip(", ")


@rule("aubaine.prone")
def test_the_prone_crawl_at_half_speed(duel):
    fight = duel(bearing("prone", "at: A1"), "at: Z9")
    assert fight.refuses("move E1") == "aubaine.movement"
    assert fight.do("move D1")["Ada"].movement == 0


@rule("aubaine.prone")
@pytest.mark.parametrize(
    ("ada", "orc", "expected"),
    [
        (f"at: A1, {BOW}", "at: B1", BEST),
        (f"at: A1, {SPEAR}", "at: C1", WORST),
        (SPEAR, "", BEST),
        (BOW, "", WORST),
    ],
)
def test_the_prone_are_easier_to_hit_at_contact_and_harder_beyond(duel, total, ada, orc, expected):
    assert total(duel(ada, bearing("prone", orc)).do("attack Orc", dice=THREE)) == expected


@rule("aubaine.prone")
def test_standing_costs_half_the_speed(duel):
    fight = duel(bearing("prone", "at: A1"), "at: Z9").do("stand")
    assert (fight["Ada"].conditions, fight["Ada"].movement) == ([], 3)
    assert fight.do("undo", "move C1").refuses("stand") == "aubaine.prone"


@rule("aubaine.prone")
def test_nobody_stands_at_speed_zero(duel):
    assert duel(bearing("prone", "speed: 0")).refuses("stand") == "aubaine.prone"
    assert duel(bearing("prone, immobilised")).refuses("stand") == "aubaine.more-states"


@rule("aubaine.more-states", "aubaine.prone")
@pytest.mark.parametrize("state", ["prone", "blinded", "restrained", "dazed"])
def test_a_state_hinders_its_bearers_attacks(duel, total, state):
    assert total(duel(bearing(state)).do("attack Orc", dice=THREE)) == WORST


@rule("aubaine.more-states")
@pytest.mark.parametrize("state", ["blinded", "restrained", "stunned", "frozen"])
def test_a_state_exposes_its_bearer(duel, total, state):
    assert total(duel("", bearing(state)).do("attack Orc", dice=THREE)) == BEST


@rule("aubaine.more-states")
@pytest.mark.parametrize("state", ["immobilised", "restrained", "stunned", "frozen", "asleep"])
def test_a_state_brings_speed_to_zero(duel, state):
    assert duel(bearing(state, "at: A1"), "at: Z9").refuses("move B1") == "aubaine.more-states"


@rule("aubaine.more-states")
@pytest.mark.parametrize("state", ["dazed", "stunned", "asleep"])
def test_a_state_takes_the_reaction(duel, state):
    assert duel("", bearing(state, SNAP)).refuses("Orc: use Snap on Ada") == "aubaine.more-states"


@rule("aubaine.more-states")
@pytest.mark.parametrize("state", ["stunned", "asleep"])
@pytest.mark.parametrize("cost", ["action", "bonus action", "free"])
def test_a_state_takes_every_action(duel, state, cost):
    fight = duel(bearing(state, f"abilities: [{{name: Jab, cost: {cost}, damage: 1}}]"))
    assert fight.refuses("use Jab on Orc") == "aubaine.more-states"


@rule("aubaine.more-states")
def test_the_blinded_have_a_disadvantage_on_every_roll(duel, total):
    assert total(duel(bearing("blinded")).do("check charisma", "no", dice=THREE)) == WORST


@rule("aubaine.more-states")
def test_the_restrained_have_one_disadvantage_on_dexterity_rolls(duel, total):
    fight = duel(bearing("restrained", BOW))
    assert total(fight.do("check dexterity", dice=THREE)) == WORST
    assert total(fight.do("attack Orc", dice=THREE)) == WORST
    assert total(fight.do("check strength", dice="2 8")) == 10


@rule("aubaine.more-states")
@pytest.mark.parametrize(
    ("state", "stat"), [("stunned", "strength"), ("stunned", "dexterity"), ("frozen", "dexterity")]
)
def test_a_state_fails_some_rolls_with_no_dice(duel, state, stat):
    fight = duel(bearing(state, f"stats: {{{stat}: 20}}"))
    assert fight.do(f"check {stat} against 10").happened == ["cannot_succeed", "fails"]
    assert "succeeds" in fight.do("check spirit against 10", dice="5 5").happened


@rule("aubaine.more-states", "aubaine.opposed")
def test_who_must_fail_loses_an_opposed_roll_whatever_its_scores(duel):
    fight = duel("", bearing("stunned", "stats: {strength: 6}"))
    assert "prone" in fight.do("shove Orc prone", dice="1 1")["Orc"].conditions


@rule("aubaine.more-states", "aubaine.states")
@pytest.mark.parametrize(
    ("state", "scores", "failure", "success"),
    [
        ("restrained", "stats: {strength: 2}, aptitudes: {athletics: 1}", "7 6", "7 7"),
        ("frozen", "stats: {strength: 2}, aptitudes: {athletics: 1}", "7 6", "7 7"),
        ("frightened", "stats: {spirit: 2}, aptitudes: {will: 1}", "7 6 9", "7 7 9"),
    ],
)
def test_a_roll_at_each_turns_end_shakes_a_state_off(duel, state, scores, failure, success):
    fight = duel(scores).do(f"condition Ada {state} from Orc against 17")
    assert fight.do("end", dice=failure)["Ada"].conditions == [state]
    assert fight.do("end").do("end", dice=success)["Ada"].conditions == []


@rule("aubaine.states")
@pytest.mark.parametrize(("dice", "states"), [("7 7", ["frozen"]), ("7 8", [])])
def test_a_state_with_no_dc_is_escaped_against_fifteen(duel, dice, states):
    assert duel(bearing("frozen")).do("end", dice=dice)["Ada"].conditions == states


@rule("aubaine.more-states")
def test_the_frightened_cannot_approach_the_source(duel):
    fight = duel("at: C1", "at: F1").do("condition Ada frightened from Orc")
    assert fight.refuses("move D1") == "aubaine.more-states"
    assert fight.do("move C2", "move A2")["Ada"].at == "A2"


@rule("aubaine.more-states")
def test_fear_hinders_only_while_its_source_is_in_sight(duel, total):
    fight = duel("at: A1", "at: C1", map=".+.").do("condition Ada frightened from Orc")
    assert total(fight.do("check charisma", dice="2 8")) == 10
    assert total(fight.do("door B1").do("check charisma", dice=THREE)) == WORST
    assert total(fight.do("condition Orc hidden").do("check charisma", dice="2 8")) == 10


@rule("aubaine.more-states")
def test_the_blinded_do_not_see_what_they_fear(duel, total):
    fight = duel(bearing("blinded")).do("condition Ada frightened from Orc")
    assert total(fight.do("check charisma", "no", dice=THREE)) == WORST


@rule("aubaine.more-states")
def test_a_sleeper_is_prone_and_damage_wakes_it(duel):
    fight = duel().do("condition Orc asleep")
    assert set(fight["Orc"].conditions) == {"asleep", "prone"}
    assert fight.do("damage Orc 1")["Orc"].conditions == ["prone"]


@rule("aubaine.more-states")
def test_an_allys_action_wakes_a_sleeper(duel):
    fight = duel("", "", "name: Bo, side: heroes, initiative: 1, conditions: [asleep]")
    fight.do("wake Bo")
    assert (fight["Bo"].conditions, fight["Ada"].counters["action"]) == (["prone"], 0)


@rule("aubaine.more-states")
def test_the_hidden_cannot_be_targeted_and_their_first_attack_gives_them_away(duel, total):
    fight = duel("", bearing("hidden"))
    assert fight.refuses("attack Orc") == "aubaine.more-states"
    assert total(fight.do("end").do("attack Ada", dice=THREE)) == BEST
    assert fight["Orc"].conditions == []


@rule("aubaine.states")
def test_a_skill_gives_a_state_its_duration_dc_and_damage(duel):
    state = "{condition: frozen, turns: 2, damage: 1d4, type: cold}"
    fight = duel(f"abilities: [{{name: Ice, dc: 20, inflicts: {state}}}]").do("use Ice on Orc")
    assert fight.do("end", dice="3").do("end", dice="10 9")["Orc"].conditions == ["frozen"]
    fight.do("end", dice="4").do("end", dice="2 2")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (23, [])


@rule("aubaine.states")
@pytest.mark.parametrize("levels", [(3, 2), (2, 3)])
def test_a_state_applied_again_keeps_the_higher_intensity(duel, total, levels):
    fight = duel(
        more="conditions: [{name: Weary, modifiers: [{to: roll, bonus: -1, per_level: true}]}]"
    )
    fight.do(*(f"condition Ada Weary {level}" for level in levels))
    assert total(fight.do("check spirit", dice="5 5")) == 7


@rule("aubaine.combustion")
@pytest.mark.parametrize(
    ("levels", "type", "lost"), [((1, 2), "fire", 7), ((3, 3), "fire", 9), ((3, 3), "cold", 4)]
)
@pytest.mark.parametrize(("line", "dice"), [("attack Orc", "6 6 4"), ("use Jet on Orc", "4")])
def test_combustion_adds_up_to_five_on_its_bearers_fire(duel, levels, type, lost, line, dice):
    harm = f"damage: 1d6, type: {type}"
    fight = duel(f"weapons: [{{name: Rod, {harm}}}], abilities: [{{name: Jet, {harm}}}]")
    fight.do(*(f"condition Ada combustion {level}" for level in levels))
    assert fight.do(line, dice=dice)["Orc"].hp == 30 - lost


@rule("aubaine.combustion")
def test_combustion_does_its_bearer_no_harm(duel):
    fight = duel().do("condition Orc combustion 3", "damage Orc 4 fire", "end", "end")
    assert fight["Orc"].hp == 26
