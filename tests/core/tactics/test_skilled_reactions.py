"""Skilled tactics take a reaction when running it shows a gain that is worth its price.

The Orc plays first, and every die shows the same face.
"""

import pytest

from fracas import simulate
from fracas.testing import Skirmish

SWORD = "weapons: [{name: Sword, damage: 1d8}]"
HITS, MISSES = 11, 1  # faces
ARMOURED = "hp: 30, stats: {CON: 9}, armour: CON"
WHEN_AN_ALLY_IS_HURT = "when: {event: taking damage, who: allies}"


def orc(damage, more=""):
    axe = f"weapons: [{{name: Axe, damage: {damage}}}]"
    return f"name: Orc, side: foes, hp: 60, initiative: 20, prefers: Bo, {axe}, {more}"


def ada(*reactions, more="hp: 30"):
    listed = ", ".join(f"{{cost: reaction, {each}}}" for each in reactions)
    return f"name: Ada, side: heroes, initiative: 5, {SWORD}, abilities: [{listed}], {more}"


def bo(more="hp: 30"):
    return f"name: Bo, side: heroes, initiative: 1, {SWORD}, {more}"


def test_it_softens_a_blow_to_an_ally(scene):
    cushion = ada(f"name: Cushion, {WHEN_AN_ALLY_IS_HURT}, reduce: 4")
    assert scene("aubaine", orc(9), cushion, bo(), face=HITS).turn()["Bo"].hp == 30 - 5


def test_it_never_softens_a_blow_to_a_foe(scene):
    cushion = ada("name: Cushion, when: {event: taking damage, who: anyone}, reduce: 4")
    fight = scene("aubaine", orc(9), cushion, face=HITS).turn_of("Ada")
    assert (fight["Orc"].hp, fight.used) == (60 - 7, [])


@pytest.mark.parametrize(("blow", "hp", "left"), [(22, 60, 60), (2, 60, 58), (2, 2, 2)])
def test_once_a_rest_is_kept_for_a_hard_blow_or_a_last_one(scene, blow, hp, left):
    ward = ada(f"name: Ward, uses: 1, {WHEN_AN_ALLY_IS_HURT}, cancel: true")
    ogre = "name: Ogre, side: foes, hp: 60, initiative: 9, weapons: [{name: Maul, damage: 2d12}]"
    fight = scene("aubaine", ogre, orc(blow), ward, bo(f"hp: 60, current_hp: {hp}"), face=HITS)
    assert fight.turn()["Bo"].hp == left


def test_it_takes_the_better_of_two_reactions(scene):
    two = [f"name: Cut {by}, {WHEN_AN_ALLY_IS_HURT}, reduce: {by}" for by in (2, 6)]
    assert scene("aubaine", orc(9), ada(*two), bo(), face=HITS).turn().used == ["Cut 6"]


@pytest.mark.parametrize(("own", "wards", "struck"), [(90, 8, "Ada"), (8, 90, "Bo")])
def test_it_takes_an_allys_place_only_if_it_is_the_sturdier(scene, own, wards, struck):
    guard = ada(
        "name: Guard, when: {event: attacked, who: allies}, redirect: self", more=f"hp: {own}"
    )
    fight = scene("aubaine", orc(9), guard, bo(f"hp: {wards}"), face=HITS).turn()
    assert [event.whom for event in fight.seen("damage")] == [struck]


@pytest.mark.parametrize(
    ("event", "face", "used"), [("hitting", HITS, ["Twist"]), ("missing", MISSES, [])]
)
def test_it_has_a_foe_roll_again_after_a_hit_and_never_after_a_miss(scene, event, face, used):
    twist = ada(f"name: Twist, when: {{event: {event}, who: foes}}, reroll: true")
    assert scene("aubaine", orc(9), twist, bo(), face=face).turn().used == used


@pytest.mark.parametrize(("advantage", "used"), [(-1, ["Omen"]), (1, [])])
def test_it_sways_a_foes_roll_only_for_the_worse(scene, advantage, used):
    omen = ada(f"name: Omen, when: {{event: attacking, who: foes}}, advantage: {advantage}")
    assert scene("aubaine", orc(9), omen, bo(), face=HITS).turn().used == used


@pytest.mark.parametrize(("immunities", "used"), [("[]", ["Scald"]), ("[fire]", [])])
def test_it_ripostes_unless_that_would_do_nothing(scene, immunities, used):
    scald = ada("name: Scald, when: being hit, damage: 5, type: fire")
    fight = scene("aubaine", orc(9, f"immunities: {immunities}"), scald, face=HITS)
    assert fight.turn().used == used


def test_it_weighs_a_blow_that_an_ally_has_just_drawn_away(scene):
    guard = ada(f"name: Guard, {WHEN_AN_ALLY_IS_HURT}, redirect: self", more="hp: 90")
    cushion = ada(f"name: Cushion, {WHEN_AN_ALLY_IS_HURT}, reduce: 4").replace("Ada", "Cy")
    fight = scene("aubaine", orc(9), guard, cushion, bo("hp: 8"), face=HITS).turn()
    assert (fight["Ada"].hp, fight["Bo"].hp) == (90 - 5, 8)


def test_it_shakes_off_a_harmful_condition(scene):
    hex = "abilities: [{name: Hex, inflicts: {condition: stunned, turns: 3}}]"
    resolve = ada("name: Resolve, when: gaining condition, cancel: true")
    assert scene("aubaine", orc(1, hex), resolve, face=HITS).turn().used == ["Hex", "Resolve"]


def test_it_stays_up_with_a_last_breath(scene):
    breath = ada("name: Breath, uses: 1, when: dropping, target: self, heal: 1", more="hp: 5")
    assert scene("aubaine", orc(9), breath, face=HITS).turn()["Ada"].hp == 1


@pytest.mark.parametrize(("by", "used", "parried"), [(20, ["Bubble"], False), (1, [], True)])
def test_an_ability_is_weighed_against_the_games_own_reaction(scene, by, used, parried):
    """In Plaies, either takes an Action. Her armour would stop 9 of the blow."""
    bubble = ada(f"name: Bubble, when: taking damage, reduce: {by}", more=ARMOURED)
    fight = scene("plaies", orc(20), bubble, face=HITS + 7).turn_of("Orc")
    assert (fight.used, fight["Ada"].hp == 30 - 11) == (used, parried)


@pytest.mark.parametrize(
    ("game", "cost", "hp"),
    [
        ("aubaine", "reaction", 120),
        ("cardenveil", "reaction", 120),
        ("nx", "free, optional: true", 120),
        ("plaies", "reaction", 400),
    ],
)
def test_a_party_wins_more_with_a_good_reaction(game, cost, hp):
    def wins(*reactions):
        heroes = ada(*reactions).replace("cost: reaction", f"cost: {cost}"), bo()
        party = Skirmish(game, orc("6d8").replace("hp: 60", f"hp: {hp}"), *heroes).encounter
        return simulate(party, fights=8, seed=1, workers=1).sides["heroes"].rate

    ward = "name: Ward, when: {event: taking damage, who: anyone}, cancel: true"
    assert wins(ward) > wins() + 0.3
