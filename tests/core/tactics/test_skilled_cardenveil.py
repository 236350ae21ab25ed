"""What skilled tactics do with Cardenveil's Bonus Actions and reactions. Every die shows 3."""

import pytest

FIELD = ("." * 26 + " ") * 3
ADA = "name: Ada, side: heroes, hp: 40, stats: {STR: 16, SPI: 16, SOC: 16}"
ADA += ", tokens: {STR: 0, AGI: 0, SPI: 0, SOC: 0}"
BO = "name: Bo, side: heroes, weapons: [Flail], react: never"
ORC = "name: Orc, side: foes, hp: 90, weapons: [Flail], react: never"


@pytest.fixture
def fight(scene):
    def start(*creatures):
        return scene("cardenveil", *creatures, map=FIELD, face=3)

    return start


def gained(fight):
    return [(event.who, event.what) for event in fight.seen("gains", "gains_level")]


def test_it_dashes_to_strike_a_foe_just_beyond_its_walk(fight):
    """It walks 10 squares and reaches 2; a Dash adds 5."""
    played = fight(f"{ADA}, at: A2, weapons: [Flail]", f"{ORC}, at: P2").turn_of("Ada")
    assert ("Ada", "dashing") in gained(played)
    assert played.attacked == ["Orc"]


def test_it_dodges_with_an_action_that_reaches_nobody(fight):
    played = fight(f"{ADA}, at: A2, weapons: [Flail]", f"{ORC}, at: Z2").turn_of("Ada")
    assert gained(played) == [("Ada", "dodging")]


def test_a_shooter_flatters_and_supports_an_ally_who_is_still_to_act(fight):
    cast = (f"{ADA}, at: A2, weapons: [Longbow]", f"{BO}, hp: 40, at: A1", f"{ORC}, at: P2")
    assert gained(fight(*cast).turn_of("Ada"))[-2:] == [("Bo", "flattered"), ("Bo", "supported")]


@pytest.mark.parametrize(
    ("weapon", "answers"), [("Rapier", ["counters"]), ("Longbow", ["deters"]), ("Flail", [])]
)
def test_it_counters_with_a_rapier_and_deters_only_if_it_cannot_parry(fight, weapon, answers):
    played = fight(f"{ADA}, at: A2, weapons: [{weapon}]", f"{ORC}, at: B2").turn_of("Orc")
    assert [event.kind for event in played.seen("counters", "deters")] == answers


@pytest.mark.parametrize(("hp", "rushes"), [(10, ["Ada"]), (30, [])])
def test_it_is_a_bastion_only_for_a_far_frailer_ally(fight, hp, rushes):
    cast = (f"{ADA}, at: A2, weapons: [Flail]", f"{BO}, hp: {hp}, at: C2")
    played = fight(*cast, f"{ORC}, at: E2, prefers: Bo").turn_of("Orc")
    assert [event.who for event in played.seen("rushes")] == rushes


@pytest.mark.parametrize(("square", "attenuates"), [("K2", ["Ada"]), ("B2", [])])
def test_it_attenuates_unless_it_may_need_to_parry(fight, square, attenuates):
    bolt = "abilities: [{name: Bolt, stat: spirit, damage: 30, type: psychic}]"
    played = fight(f"{ADA}, at: A2, weapons: [Flail]", f"{ORC}, at: {square}, {bolt}")
    played["Ada"].standing = {"opportunity": "never"}
    assert played.turn_of("Orc").used == ["Bolt"]
    assert [event.who for event in played.seen("attenuate")] == attenuates


def test_it_weighs_a_weapons_ability_only_with_what_is_in_hand(fight):
    """With the maul, Hew would be worth a walk to the orc; but it could not be used there."""
    hew = "abilities: [{name: Hew, with_weapon: true, damage: 20}]"
    arms = "bonus_action: false, weapons: [Longbow, {name: Maul, damage: 60}]"
    played = fight(f"{ADA}, at: A2, {arms}, {hew}", f"{ORC}, at: K2")
    assert played.turn_of("Ada").used == ["Hew"]
    assert played.apart("Ada", "Orc") >= 10


def test_its_second_attack_is_made_with_the_other_weapon(fight):
    played = fight(f"{ADA}, at: A2, weapons: [Handaxe, Dagger]", f"{ORC}, at: B2").turn_of("Ada")
    assert [event.what for event in played.seen("attack")] == ["Handaxe", "Dagger"]


@pytest.mark.parametrize(
    ("stats", "weapon", "reply", "dealt"),
    [
        ("AGI: 16", "Rapier", "1d12", 3 + 3),  # the disadvantage takes more than 3 gives
        ("AGI: 30", "Rapier", "1d12", 3 + 2 * 10),
        ("STR: 30", "Greatsword", "1d12", 3 + 10),  # too dear, exposed to such a die
        ("STR: 40", "Greatsword", "2", 3 + 2 * 15),  # advantage adds nothing to a flat 2
    ],
)
def test_it_engages_where_that_pays(scene, stats, weapon, reply, dealt):
    ada = f"{ADA.replace('STR: 16', stats)}, bonus_action: false, weapons: [{weapon}]"
    orc = (
        f"name: Orc, side: foes, hp: 300, react: never, weapons: [{{name: Claw, damage: {reply}}}]"
    )
    played = scene("cardenveil", ada, orc, more="edition: revised", face=3).turn_of("Ada")
    assert played["Orc"].hp == 300 - dealt
