"""Keys that narrow an ability: its source, its sight, its height, its silence, what it keeps."""

import pytest

from fracas.errors import InputError

LANE = "........"


def test_a_quiet_trigger_tells_only_what_it_does(fight_with):
    fight = fight_with("{name: Knit, when: turn end, quiet: true, heal: 2}", "current_hp: 5")
    assert fight.do("end").happened == ["heal", "turn"]


def test_an_unseen_target_must_still_be_in_range(fight_with):
    call = "{name: Call, range: 3 m, unseen: true, damage: 1}"
    assert fight_with(call, "at: A1", "at: C1", map=".#..").do("use Call on Orc")["Orc"].hp == 21
    assert fight_with(call, "at: A1", "at: D1", map=".#..").refuses("use Call on Orc")


def test_a_trigger_raises_a_dc(fight_with):
    trip = "{name: Trip, dc: 10, resist: strength, inflicts: prone}"
    fight = fight_with(f"{trip}, {{name: Focus, when: using, raise_dc: amount / 5}}")
    assert fight.do("use Trip on Orc", dice="5 6")["Orc"].conditions == ["prone"]  # 11 against 12


def test_travelled_counts_the_squares_of_a_move(fight_with):
    ram = "{name: Ram, range: 9 m, steps: [{dash: 9 m, to: target}, {damage: 2 * travelled}]}"
    assert fight_with(ram, "at: A1", "at: E1", map=LANE).do("use Ram on Orc")["Orc"].hp == 16


@pytest.mark.parametrize(("square", "hp"), [("C1", 22), ("D1", 21)])
def test_farther_than_measures_from_the_user(fight_with, square, hp):
    lob = "{name: Lob, range: 9 m, steps: [{if: {farther_than: 3 m}, damage: 1}]}"
    assert fight_with(lob, "at: A1", f"at: {square}", map=LANE).do("use Lob on Orc")["Orc"].hp == hp


def test_a_leap_may_be_bound_to_its_target_and_to_a_height(fight_with):
    pounce = "{name: Pounce, range: 9 m, if: {near_square: 1.5 m}, damage: 1, leap: 9 m, rise: 1 m}"
    fight = fight_with(pounce, "at: A1", "at: E1", map="...1.... ...2....")
    assert fight.refuses("use Pounce on Orc toward C1")
    assert fight.refuses("use Pounce on Orc toward D2")
    assert fight.do("use Pounce on Orc toward D1")["Ada"].at == "D1"


@pytest.mark.parametrize(("traits", "left"), [("[{name: Wick, keeps: Lit}]", ["Lit"]), ("[]", [])])
def test_a_kept_condition_outlasts_its_ending(fight_with, traits, left):
    lit = "conditions: [{name: Lit, ends_on: turn end}]"
    fight = fight_with("", f"conditions: [Lit], traits: {traits}", more=lit)
    assert fight.do("end")["Ada"].conditions == left


@pytest.mark.parametrize(
    ("line", "hp"), [("move B1", 21), ("move C1", 22), ("use Hop toward B1", 22)]
)
def test_closing_in_takes_a_walk_into_reach(fight_with, line, hp):
    spike = "{name: Spike, when: {event: closing in, who: foes}, damage: 1}"
    fight = fight_with(spike, "at: A1", "at: E1, abilities: [{name: Hop, leap: 9 m}]", map=LANE)
    assert fight.do("end", line)["Orc"].hp == hp


@pytest.mark.parametrize(("square", "source"), [("D1", "Bo"), ("C1", None), ("H1", "Ada")])
def test_a_condition_comes_from_a_place_that_its_bearer_sees(fight_with, square, source):
    dread = "{name: Dread, inflicts: {condition: dazed, from: chosen}}"
    bo = "name: Bo, side: heroes, hp: 9, initiative: 1, at: D1"
    fight = fight_with(dread, "at: A1", "at: B1", bo, map="......#.")
    assert fight.do(f"use Dread on Orc toward {square}")["Orc"].effects[0]["source"] == source


@pytest.mark.parametrize(
    "keys",
    [
        "concentration: true, inflicts: {condition: dazed, from: chosen}",
        "quiet: true, damage: 1",
        "when: closing in, damage: 1",
        "takes_over: 2, damage: 1",
    ],
)
def test_keys_that_could_do_nothing_are_refused(fight_with, keys):
    with pytest.raises(InputError):
        fight_with(f"{{name: Odd, {keys}}}")
