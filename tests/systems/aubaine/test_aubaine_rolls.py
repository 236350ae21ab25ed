"""The Roll, and what it is measured against."""

import pytest

from fracas.errors import InputError

rule = pytest.mark.rule
BRUTE = "stats: {strength: 3, intelligence: 1}, aptitudes: {intimidation: 2, athletics: 4}"


@rule("aubaine.roll")
@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        ("strength + intimidation", 14),
        ("intelligence + athletics", 14),
        ("athletics + strength", 16),
        ("strength + craft", 12),
        ("strength", 12),
        ("Force + Athlétisme", 16),
    ],
)
def test_any_characteristic_goes_with_any_aptitude(duel, total, pair, expected):
    assert total(duel(BRUTE).do(f"check {pair}", dice="4 5")) == expected


@rule("aubaine.roll")
@pytest.mark.parametrize(("dice", "outcome"), [("6 6", "succeeds"), ("6 5", "fails")])
def test_matching_the_dc_is_enough(duel, dice, outcome):
    assert outcome in duel(BRUTE).do("check strength against 15", dice=dice).happened


@rule("aubaine.roll")
@pytest.mark.parametrize("pair", ["athletics", "strength + dexterity", "strength + aim + will"])
def test_a_roll_takes_one_characteristic_and_at_most_one_aptitude(duel, pair):
    assert duel().refuses(f"check {pair}") == "aubaine.roll"


@rule("aubaine.roll")
def test_players_can_invent_an_aptitude(duel, total):
    fight = duel("aptitudes: {juggling: 3}")
    assert total(fight.do("check dexterity + juggling", dice="4 5")) == 12


@pytest.mark.parametrize("word", ["armour", "strength"])
def test_an_invented_aptitude_cannot_pass_for_another_number(duel, word):
    with pytest.raises(InputError, match="not an Aptitude"):
        duel(f"aptitudes: {{{word}: 3}}")


@rule("aubaine.advantage")
@pytest.mark.parametrize(
    ("net", "dice", "expected"),
    [(1, "2 9 5", 14), (-1, "2 9 5", 7), (3, "1 7 3 11 2", 18), (-3, "4 7 3 11 2", 5)],
)
def test_each_net_advantage_adds_a_die_and_two_are_kept(duel, total, net, dice, expected):
    assert total(duel().do(f"check spirit advantage {net}", dice=dice)) == expected


@rule("aubaine.advantage")
def test_two_advantages_and_a_disadvantage_roll_three_dice(duel, total):
    fight = duel("conditions: [dazed]").do("advantage Ada 2")
    assert total(fight.do("attack Orc", dice="1 5 4")) == 9


@rule("aubaine.expertise")
def test_expertise_is_an_advantage_on_every_roll_of_that_aptitude(duel, total):
    fight = duel("expertise: [melee]")
    assert total(fight.do("check charisma + melee", dice="1 5 4")) == 9
    assert total(fight.do("attack Orc", dice="1 5 4")) == 9
    assert total(fight.do("check strength + aim", dice="1 5")) == 6


@rule("aubaine.same-effect", "aubaine.expertise")
def test_two_skills_give_expertise_in_craft_once(duel, total):
    grant = "modifiers: [{to: expertise, when: craft}]"
    fight = duel(f"traits: [{{name: Smith, {grant}}}, {{name: Tanner, {grant}}}]")
    assert total(fight.do("check strength + craft", dice="1 5 4")) == 9


@rule("aubaine.expertise")
def test_a_tool_in_hand_can_give_expertise(duel, total):
    fight = duel("weapons: [{name: Awl, damage: 1, modifiers: [{to: expertise, when: craft}]}]")
    assert total(fight.do("check strength + craft", dice="1 5 4")) == 9


@rule("aubaine.same-effect")
def test_one_skill_from_two_users_counts_once_at_its_strongest(duel, total):
    def cheer(bonus):
        return f"abilities: [{{name: Cheer, turns: 3, modifiers: [{{to: roll, bonus: {bonus}}}]}}]"

    fight = duel(cheer(1), "", f"name: Bo, side: heroes, initiative: 15, {cheer(3)}")
    fight.do("use Cheer on Ada", "end", "use Cheer on Ada")
    assert total(fight.do("Ada: check spirit", dice="4 5")) == 12


@rule("aubaine.same-effect")
def test_one_state_counts_once_but_different_states_add_up(duel, total):
    fight = duel().do("condition Ada dazed", "condition Ada dazed from Orc")
    fight.do("condition Ada prone")
    assert total(fight.do("attack Orc", dice="9 9 2 3")) == 5


@rule("aubaine.same-effect", "aubaine.states")
def test_a_state_from_two_sources_takes_one_roll_against_the_higher_dc(duel):
    fight = duel().do("condition Ada frozen against 12", "condition Ada frozen from Orc against 18")
    assert fight.do("end", dice="8 9")["Ada"].conditions == ["frozen"]
    assert fight.do("end").do("end", dice="9 9")["Ada"].conditions == []


@rule("aubaine.same-effect")
def test_a_state_from_two_sources_deals_its_damage_once_at_its_strongest(duel):
    def sting(damage):
        state = f"{{condition: dazed, damage: {damage}, type: poison}}"
        return f"abilities: [{{name: Sting, inflicts: {state}}}]"

    fight = duel(sting(2), "", f"name: Bo, side: heroes, initiative: 15, {sting(5)}")
    assert fight.do("use Sting on Orc", "end", "use Sting on Orc", "end")["Orc"].hp == 25


@rule("aubaine.critical")
def test_two_twelves_hit_any_ac_for_ordinary_damage_and_call_for_a_flourish(duel):
    fight = duel("", "ac: 40").do("attack Orc", dice="12 12 3")
    assert (fight["Orc"].hp, fight.question["kind"]) == (27, "flourish")


@rule("aubaine.critical")
def test_two_ones_miss_any_ac_and_call_for_a_complication(duel):
    fight = duel("stats: {strength: 6}", "ac: 5").do("attack Orc", dice="1 1")
    assert (fight["Orc"].hp, fight.question["kind"]) == (30, "complication")
    assert "A critical failure for Ada." in fight.table.log()
    assert fight.do("end").state["active"] == "Orc"


@rule("aubaine.critical")
@pytest.mark.parametrize(("net", "dice"), [(-1, "12 12 5"), (1, "1 1 5")])
def test_a_dropped_die_makes_no_critical(duel, net, dice):
    assert duel().do(f"check spirit advantage {net}", dice=dice).question is None


@rule("aubaine.critical")
def test_criticals_can_be_left_to_the_total(duel):
    fight = duel("stats: {strength: 6}, ac: 40", "ac: 5", house_rules="criticals_decide: false")
    assert fight.do("attack Orc", dice="1 1 2")["Orc"].hp == 22
    assert fight.do("end").do("attack Ada", dice="12 12")["Ada"].hp == 30
    assert fight.question["kind"] == "flourish"


@rule("aubaine.opposed")
@pytest.mark.parametrize(
    ("ada", "orc", "dice", "outcome"),
    [
        ("", "stats: {strength: 2}", "6 6 5 4", "succeeds"),
        ("", "stats: {strength: 2}", "6 6 5 6", "fails"),
        ("stats: {strength: 2}", "", "5 5 6 6", "succeeds"),
        ("", "stats: {strength: 2}", "6 6 5 5", "fails"),
        ("expertise: [athletics]", "", "6 6 1 6 6", "succeeds"),
        ("expertise: [athletics]", "stats: {strength: 2}", "6 6 1 5 5", "fails"),
        ("", "", "6 6 6 6", "fails"),
        ("", "stats: {strength: 6}", "12 12 12 11", "succeeds"),
    ],
    ids=[
        *("higher total", "lower total", "higher pair", "lower pair"),
        *("more advantages", "pair before advantages", "status quo", "critical"),
    ],
)
def test_an_opposed_roll_goes_by_total_then_pair_then_advantages(duel, ada, orc, dice, outcome):
    fight = duel(ada, orc).do("oppose strength + athletics against Orc", dice=dice)
    assert fight.happened[-1] == outcome


@rule("aubaine.opposed")
def test_the_other_side_can_roll_its_own_pair(duel):
    fight = duel("", "aptitudes: {insight: 3}")
    fight.do("oppose charisma + deception against Orc using spirit + insight", dice="6 6 5 5")
    assert fight.happened[-1] == "fails"


@rule("aubaine.opposed")
def test_with_no_status_quo_only_the_tied_roll_again(duel):
    fight = duel("", "", "name: Imp, side: foes, initiative: 1")
    fight.do("oppose dexterity against Orc, Imp race", dice="6 6 2 3 6 6  3 3 4 4")
    assert (fight.happened[-1], fight.events[-1]["who"]) == ("prevails", "Imp")


@rule("aubaine.difficulty")
def test_a_dc_lies_on_the_ladder_or_between_its_rungs(duel):
    fight = duel("stats: {strength: 6}, aptitudes: {craft: 6}")
    assert fight.refuses("check strength against 5") == "aubaine.difficulty"
    assert fight.refuses("check strength against 36") == "aubaine.difficulty"
    assert "fails" in fight.do("check strength against 17", dice="5 5").happened
    assert "succeeds" in fight.do("check strength + craft against 35", dice="12 11").happened


@rule("aubaine.skill-dc")
@pytest.mark.parametrize(("dice", "states"), [("6 6", []), ("6 5", ["dazed"])])
def test_a_skill_is_resisted_against_ten_plus_its_users_pair(duel, dice, states):
    fight = duel(
        """stats: {charisma: 3}, aptitudes: {intimidation: 2}, abilities:
        [{name: Roar, dc: charisma + intimidation, resist: spirit + will, inflicts: dazed}]""",
        "stats: {spirit: 1}, aptitudes: {will: 2}",
    )
    assert fight.do("use Roar on Orc", dice=dice)["Orc"].conditions == states


def test_a_skill_that_is_resisted_needs_a_dc(duel):
    with pytest.raises(InputError, match="dc"):
        duel("abilities: [{name: Roar, resist: spirit + will, inflicts: dazed}]")


@rule("aubaine.cover")
@pytest.mark.parametrize(
    ("steps", "dice", "hp"), [(3, "7 7", 30), (3, "7 8 2", 28), (-3, "4 5 2", 28), (-3, "4 4", 30)]
)
def test_the_gm_moves_an_ac(duel, steps, dice, hp):
    assert duel().do(f"cover Orc {steps}").do("attack Orc", dice=dice)["Orc"].hp == hp


@rule("aubaine.cover")
def test_an_ac_moves_three_steps_at_most(duel):
    fight = duel().do("cover Orc 3", "cover Orc 2")
    fight.refuses("cover Orc 4")
    assert fight.do("attack Orc", dice="7 7 2")["Orc"].hp == 28


@rule("aubaine.cover")
def test_full_cover_cannot_be_attacked_until_it_ends(duel):
    fight = duel().do("cover Orc full")
    assert fight.refuses("attack Orc") == "aubaine.cover"
    assert fight.do("cover Orc 0").do("attack Orc", dice="6 6 2")["Orc"].hp == 28


@rule("aubaine.cover")
def test_an_attack_on_an_area_spares_full_cover(duel):
    volley = "abilities: [{name: Volley, area: around 3 m, roll: dexterity + aim, damage: 4}]"
    fight = duel(f"at: A1, {volley}", "at: B1")
    assert fight.do("cover Orc full", "use Volley")["Orc"].hp == 30


@rule("aubaine.improvised")
def test_the_gms_disadvantage_lasts_until_further_notice(duel, total):
    fight = duel().do("advantage Ada -1", "end", "end")
    assert total(fight.do("check spirit", dice="9 2 3")) == 5
    assert total(fight.do("attack Orc", dice="9 2 3")) == 5
    assert total(fight.do("advantage Ada 0").do("check spirit", dice="9 2")) == 11
