"""Each step of an ability, and how it is paid for and aimed."""

import pytest

BO = "name: Bo, side: heroes, hp: 22, initiative: 5"
IMP = "name: Imp, side: foes, hp: 22, initiative: 1"


def test_damage_with_no_roll_never_misses(fight_with):
    fight = fight_with("{name: Dart, damage: 1d6 + spirit}", "stats: {spirit: 2}", "ac: 99")
    assert fight.do("use Dart on Orc", dice="4")["Orc"].hp == 16


@pytest.mark.parametrize(("dice", "hp", "states"), [("6 6 4", 18, ["prone"]), ("6 5", 22, [])])
def test_an_attack_must_hit_for_its_steps_to_follow(fight_with, dice, hp, states):
    fight = fight_with("{name: Trip, roll: strength, damage: 1d6, inflicts: prone}")
    fight.do("use Trip on Orc", dice=dice)
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (hp, states)


def test_an_attack_needs_no_damage(fight_with):
    fight = fight_with("{name: Trip, roll: strength, inflicts: prone}", "stats: {strength: 3}")
    fight.do("use Trip on Orc", dice="6 6")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (22, ["prone"])


def test_an_ability_can_ride_on_a_weapon_and_take_its_range(fight_with):
    fight = fight_with(
        "{name: Barb, with_weapon: true, damage: 1d6}",
        "at: A1, weapons: [{name: Club, damage: 1}, {name: Bow, damage: 1d8, range: 9 m}]",
        "at: E1",
    )
    fight.refuses("use Barb on Orc")
    assert fight.do("use Barb on Orc with Bow", dice="6 6 8 2")["Orc"].hp == 12


@pytest.mark.parametrize(
    ("on_resist", "dice", "hp", "states"),
    [("half", "5 6 5", 17, ["dazed"]), ("half", "6 6 5", 20, []), ("none", "6 6", 22, [])],
)
def test_a_save_halves_or_stops_damage_and_stops_the_rest(fight_with, on_resist, dice, hp, states):
    fight = fight_with(
        f"{{name: Din, dc: 12, resist: spirit, on_resist: {on_resist}, damage: 1d6,"
        " inflicts: dazed}"
    )
    fight.do("use Din on Orc", dice=dice)
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (hp, states)


def test_several_targets_each_save_and_share_one_damage_roll(fight_with):
    fork = "{name: Fork, targets: 2, dc: 12, resist: spirit, damage: 1d6}"
    fight = fight_with(fork, "", "", BO, IMP)
    fight.refuses("use Fork on Orc, Imp, Bo")
    fight.do("use Fork on Orc, Imp", dice="2 2 9 9 6")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (16, 19)


@pytest.mark.parametrize(("tags", "hp"), [("undead", 16), ("beast", 19)])
def test_damage_is_doubled_against_a_tag(fight_with, tags, hp):
    fight = fight_with("{name: Dawn, damage: 3, double_against: undead}", "", f"tags: [{tags}]")
    assert fight.do("use Dawn on Orc")["Orc"].hp == hp


def test_healing_stops_at_the_maximum_and_goes_to_its_user_by_default(fight_with):
    fight = fight_with("{name: Mend, heal: 1d8}", "current_hp: 19")
    assert fight.do("use Mend", dice="8")["Ada"].hp == 22


def test_temporary_hp_go_first_and_do_not_add_up(fight_with):
    fight = fight_with("{name: Ward, cost: free, temporary_hp: 1d6}")
    fight.do("use Ward", "use Ward", dice="5 3")
    assert fight["Ada"].counters["temporary_hp"] == 5
    fight.do("damage Ada 7")
    assert (fight["Ada"].hp, fight["Ada"].counters["temporary_hp"]) == (20, 0)


def test_a_resource_is_restored_up_to_its_maximum(fight_with):
    breathe = "{name: Breathe, cost: free, restores: {resource: energy, amount: 4}}"
    fight = fight_with(breathe, "energy: 8, counters: {energy: 1}")
    assert [fight.do("use Breathe")["Ada"].counters["energy"] for _ in range(2)] == [5, 8]


def test_a_condition_lasts_so_many_of_its_bearers_turns(fight_with):
    fight = fight_with("{name: Din, inflicts: {condition: dazed, turns: 2}}").do("use Din on Orc")
    assert fight.do("end", "end", "end")["Orc"].conditions == ["dazed"]
    assert fight.do("end")["Orc"].conditions == []


def test_an_immune_creature_takes_the_damage_but_not_the_condition(fight_with):
    fight = fight_with("{name: Din, damage: 2, inflicts: dazed}", "", "immunities: [dazed]")
    fight.do("use Din on Orc")
    assert (fight["Orc"].hp, fight["Orc"].conditions) == (20, [])


def test_conditions_are_cleared(fight_with):
    fight = fight_with("{name: Calm, clears: [dazed, blinded]}", "conditions: [dazed, prone]")
    assert fight.do("use Calm")["Ada"].conditions == ["prone"]


def test_a_modifier_lasts_its_turns(fight_with):
    fight = fight_with("{name: Hex, modifiers: [{to: defence, bonus: -2}]}", "", "", BO, IMP)
    fight.do("use Hex on Imp", "end", "end")
    assert fight.do("attack Imp", dice="5 5 1")["Imp"].hp == 21
    assert "miss" in fight.do("end", "end").do("attack Imp", dice="5 5").happened


def test_steps_come_in_order_and_one_can_be_on_the_user(fight_with):
    drain = "{name: Drain, steps: [{damage: 1d6}, {heal: 1d4, on_self: true}]}"
    fight = fight_with(drain, "current_hp: 10").do("use Drain on Orc", dice="6 2")
    assert (fight["Orc"].hp, fight["Ada"].hp) == (16, 12)


@pytest.mark.parametrize(
    ("step", "ground", "square"),
    [
        ("push: 3 m", "........", "F1"),
        ("push: 6 m", ".....#..", "E1"),
        ("push: 30 m", "........", "H1"),
        ("pull: 1.5 m", "........", "C1"),
        ("pull: 9 m", "........", "B1"),
    ],
)
def test_a_push_or_a_pull_goes_straight_until_something_is_in_the_way(
    fight_with, step, ground, square
):
    fight = fight_with(f"{{name: Gust, range: 9 m, {step}}}", "at: A1", "at: D1", map=ground)
    assert fight.do("use Gust on Orc")["Orc"].at == square


def test_a_push_through_a_rank_moves_the_farthest_first(fight_with):
    fight = fight_with(
        "{name: Gust, area: line 9 m, push: 3 m}", "at: A1", "at: B1", f"{IMP}, at: C1"
    )
    fight.do("use Gust toward D1")
    assert (fight["Orc"].at, fight["Imp"].at) == ("D1", "E1")


def test_a_teleport_crosses_foes_provokes_nothing_and_costs_no_movement(fight_with):
    fight = fight_with("{name: Blink, teleport: 6 m}", "at: A1", "at: B1", map="........")
    fight.do("use Blink toward E1")
    assert (fight["Ada"].at, fight["Ada"].movement, fight.question) == ("E1", 6, None)


@pytest.mark.parametrize("aim", ["", "toward B1", "toward A6", "toward C1", "toward D1"])
def test_a_teleport_needs_a_free_square_in_range_and_in_sight(fight_with, aim):
    ground = "..#. ..#. ..#. .... .... ...."
    fight = fight_with("{name: Blink, teleport: 6 m}", "at: A1", "at: B1", map=ground)
    assert fight.refuses(f"use Blink {aim}")


@pytest.mark.parametrize("step", ["push: 3 m", "pull: 3 m", "teleport: 3 m"])
def test_with_no_positions_nobody_is_moved_but_the_rest_happens(fight_with, step):
    fight = fight_with(f"{{name: Gust, damage: 2, {step}}}").do("use Gust on Orc")
    assert (fight["Orc"].hp, fight["Orc"].at, fight["Ada"].at) == (20, None, None)


def test_a_target_must_be_named_in_range_and_in_sight(fight_with):
    fight = fight_with(
        "{name: Dart, range: 4.5 m, damage: 1}",
        *("at: A1", "at: E1", f"{IMP}, at: A3"),
        map="..... ##... .....",
    )
    assert fight.refuses("use Dart") == fight.refuses("use Dart on Orc") == "aubaine.energy"
    assert fight.refuses("use Dart on Imp") == "core.sight"
    assert fight.do("move B1", "use Dart on Orc")["Orc"].hp == 21


def test_an_ability_for_oneself_goes_to_nobody_else(fight_with):
    assert fight_with("{name: Rally, target: self, heal: 3}", "", "", BO).refuses("use Rally on Bo")


def test_uses_run_out_until_a_long_rest(fight_with):
    fight = fight_with("{name: Dart, cost: free, uses: 2, damage: 1}")
    fight.do("use Dart on Orc", "use Dart on Orc", "rest short").refuses("use Dart on Orc")
    assert fight.do("rest long")["Ada"].stock == {"Dart": 2}


def test_items_are_counted_and_no_rest_brings_them_back(fight_with):
    fight = fight_with("", "current_hp: 1, items: [{name: Salve, count: 2, cost: free, heal: 3}]")
    assert fight.do("use Salve", "use Salve")["Ada"].hp == 7
    fight.do("rest long").refuses("use Salve")


def test_a_ready_made_potion_takes_an_action_and_can_be_given_at_contact(fight_with):
    bo = f"{BO}, at: C1, current_hp: 0"
    fight = fight_with("", "at: A1, items: {Healing potion: 3}", "at: Z9", bo)
    fight.refuses("use Healing potion on Bo")
    fight.do("move B1").do("use Healing potion on Bo", dice="1 2")
    assert (fight["Bo"].hp, fight["Ada"].stock) == (5, {"Healing potion": 2})
    assert fight["Ada"].counters["action"] == 0


@pytest.mark.parametrize(("level", "hp", "energy"), [(1, 21, 7), (2, 18, 7), (4, 18, 5)])
def test_each_tier_up_to_the_level_replaces_its_keys(fight_with, level, hp, energy):
    tiers = "tiers: {2: {damage: 4}, 3: {energy: 3}}"
    fight = fight_with(f"{{name: Dart, energy: 1, damage: 1, level: {level}, {tiers}}}")
    fight.do("use Dart on Orc")
    assert (fight["Orc"].hp, fight["Ada"].counters["energy"]) == (hp, energy)


def test_an_ability_with_only_a_text_is_paid_for_and_left_to_the_gm(fight_with):
    fight = fight_with("{name: Omen, energy: 2, text: Ask one question.}").do("use Omen")
    assert (fight["Ada"].counters["energy"], fight["Ada"].counters["action"]) == (6, 0)
    assert (fight.question["who"], fight.question["what"]) == ("GM", "Ask one question.")


def test_one_undo_takes_back_the_whole_ability(fight_with):
    fight = fight_with(
        "{name: Gale, energy: 2, uses: 1, damage: 3, inflicts: prone, push: 3 m}",
        *("at: A1", "at: B1"),
    )
    before = fight.state["combatants"]
    assert fight.do("use Gale on Orc").state["combatants"] != before
    assert fight.do("undo").state["combatants"] == before


@pytest.mark.parametrize(("save", "hp"), [("9 9", 20), ("2 3", 18)])
def test_a_save_with_no_other_step_bears_on_the_attack(fight_with, save, hp):
    fight = fight_with("{name: Sweep, with_weapon: true, dc: 12, resist: dexterity}")
    assert fight.do("use Sweep on Orc", dice=f"9 9 4 {save}")["Orc"].hp == hp


def test_a_narrated_ability_rolls_its_save(fight_with):
    fight = fight_with("{name: Riddle, text: It is puzzled., dc: 12, resist: spirit}")
    assert "fails" in fight.do("use Riddle on Orc", dice="2 3").happened


def test_an_attack_can_name_one_target_thrice_and_nothing_else_can(fight_with):
    abilities = "{name: Hail, with_weapon: true, targets: 3}, {name: Dew, heal: 1, targets: 3}"
    fight = fight_with(abilities)
    assert fight.refuses("use Dew on Ada, Ada")
    assert fight.do("use Hail on Orc, Orc, Orc", dice="9 9 1 9 9 2 9 9 3")["Orc"].hp == 16
