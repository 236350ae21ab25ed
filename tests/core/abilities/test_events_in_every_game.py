"""The same keys, around each game's own attack. An Orc hits Bram with a club for 6."""

import pytest

from fracas import attack_odds, simulate
from fracas.testing import Skirmish

GAMES = ("aubaine", "cardenveil", "nx", "plaies")
# The dice of a hit for 6, and of a miss.
HIT = {"aubaine": "9 9 6", "cardenveil": "6", "nx": "15 6", "plaies": "6"}
MISS = {"aubaine": "2 3", "cardenveil": "1", "nx": "3", "plaies": "1"}
ROLL = {"aubaine": "9 9", "cardenveil": "6", "nx": "15", "plaies": "6"}


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def brawl(game, ada="", orc="", bram="react: never", **encounter):
    return Skirmish(
        game,
        f"name: Orc, side: foes, hp: 30, initiative: 20, react: never, {orc}"
        + ", " * bool(orc)
        + "weapons: [{name: Club, damage: 1d8, type: bludgeoning}]",
        f"name: Bram, side: heroes, hp: 30, initiative: 2, {bram}",
        "name: Ada, side: heroes, hp: 30, initiative: 1,"
        f" react: {{all: never, trigger: ask}}, abilities: [{ada}]",
        house_rules="mixed_initiative: true" if game == "plaies" else "",
        **encounter,
    )


def guard(event, steps):
    return f"{{name: Ward, optional: true, when: {{event: {event}, who: allies}}, {steps}}}"


def test_an_ally_takes_damage_off_before_it_lands(game):
    fight = brawl(game, guard("taking damage", "reduce: 1d4"))
    fight.do("attack Bram", dice=f"{HIT[game]} 4")
    assert (fight.question["options"], fight.question["amount"]) == (["use Ward", "no"], 6)
    assert fight["Bram"].hp == 30
    assert fight.do("Ada: use Ward")["Bram"].hp == 28


def test_an_attack_is_cancelled_before_its_roll(game):
    fight = brawl(game, guard("attacked", "cancel: true")).do("attack Bram", "use Ward")
    assert fight["Bram"].hp == 30
    assert "foiled" in fight.happened


def test_an_attack_is_drawn_onto_another(game):
    fight = brawl(game, guard("attacked", "redirect: self"))
    fight.do("attack Bram", "use Ward", dice=HIT[game])
    assert (fight["Bram"].hp, fight["Ada"].hp) == (30, 24)


def test_a_hit_is_rolled_again(game):
    fight = brawl(game, guard("taking hit", "reroll: true"))
    fight.do("attack Bram", "use Ward", dice=f"{ROLL[game]} {MISS[game]}")
    assert (fight["Bram"].hp, fight.happened[-1] in ("miss", "gains")) == (30, True)


def test_a_miss_is_answered(game):
    fight = brawl(game, "{name: Jab, when: {event: being missed, who: allies}, damage: 3}")
    assert fight.do("attack Bram", dice=MISS[game])["Orc"].hp == 27


def test_an_attacker_felled_first_makes_no_attack(game):
    fight = brawl(game, "{name: Bolt, when: {event: attacked, who: allies}, damage: 99}")
    assert fight.do("attack Bram")["Bram"].hp == 30


def test_a_rider_joins_the_hit_and_meets_its_own_resistance(game):
    rider = "traits: [{name: Brand, abilities: [{when: hit, damage: 4, type: fire}]}]"
    fight = brawl(game, orc=rider, bram="react: never, resistances: [fire]")
    fight.do("attack Bram", dice=HIT[game])
    assert [e["amount"] for e in fight.events if e["kind"] == "damage"] == [8]


def test_a_condition_grants_a_resistance_until_its_bearer_is_hit(game):
    more = "conditions: [{name: Bark, resistances: [all], ends_on: being hit}]"
    fight = brawl(game, bram="react: never, conditions: [Bark]", more=more)
    assert fight.do("attack Bram", dice=HIT[game])["Bram"].hp == 27
    assert "Bark" not in fight["Bram"].marks


def test_an_aura_adds_its_owners_bonus(game):
    trait = "traits: [{name: Drum, aura: {within: 3 m, affects: self}, modifiers: [%s]}]"
    fight = brawl(game, orc=trait % "{to: damage, bonus: level + 1}")
    assert fight.do("attack Bram", dice=HIT[game])["Bram"].hp == 22


def test_a_multiple_of_the_weapon_is_rounded_down_once(game):
    heave = "abilities: [{name: Heave, damage: 1.5 * weapon + 0.5 * weapon}]"
    assert brawl(game, orc=heave).do("use Heave on Bram", dice="5")["Bram"].hp == 20


def test_several_attacks_are_each_rolled(game):
    fight = brawl(game, orc="abilities: [{name: Flurry, with_weapon: true, attacks: 2}]")
    second = "1 1" if game == "plaies" else MISS[game]  # there, it has disadvantage
    fight.do("use Flurry on Bram", dice=f"{HIT[game]} {second}")
    assert (fight["Bram"].hp, fight.happened.count("attack")) == (24, 2)


def test_the_invisible_cannot_be_attacked(game):
    assert brawl(game, bram="conditions: [invisible]").refuses("attack Bram") == "core.modifier"


def test_the_odds_and_the_simulator_hear_the_same_events(game):
    skin = "react: never, abilities: [{name: Skin, when: taking damage, multiply: 0}]"
    encounter = brawl(game, bram=skin).encounter
    assert attack_odds(encounter, "Orc", "Bram").mean == 0
    assert attack_odds(brawl(game).encounter, "Orc", "Bram").mean > 1
    rows = {row["name"]: row for row in simulate(encounter, fights=5, seed=1, workers=1).rows()}
    assert rows["Bram"]["taken"] == 0


def test_a_trigger_goes_off_once_in_all_that_an_attack_sets_off(game):
    thorns = "abilities: [{name: Thorns, when: damaged, damage: 1}]"
    fight = brawl(game, orc=thorns, bram=f"react: never, {thorns}")
    fight.do("attack Bram", dice=HIT[game])
    assert (fight["Bram"].hp, fight["Orc"].hp) == (23, 29)


@pytest.mark.parametrize(
    ("game", "event", "step", "bram", "own"),
    [
        ("nx", "attacked", "bonus: -2", "", "dodge"),
        (
            "cardenveil",
            "taking damage",
            "reduce: 1",
            "weapons: [{name: Rod, damage: 1d6}]",
            "parry",
        ),
        ("plaies", "taking damage", "reduce: 1", "armour: {shield: 2}", "parry"),
    ],
)
def test_a_games_reactions_and_its_users_share_one_window(game, event, step, bram, own):
    only = f"react: {{all: never, {own}: ask}}, {bram}"
    fight = brawl(game, guard(event, step), bram=only).do("attack Bram", dice=HIT[game])
    assert {own, "Ada: use Ward"} <= set(fight.question["options"])
    fight.do("Ada: use Ward")
    assert fight.question["options"] == [own, "no"]


def test_whom_an_ability_acts_on_reaches_its_list_of_steps(game):
    fight = brawl(game, orc="abilities: [{name: Howl, who: foes, steps: [{damage: 2}]}]")
    fight.do("use Howl")
    assert (fight["Bram"].hp, fight["Ada"].hp, fight["Orc"].hp) == (28, 28, 30)
