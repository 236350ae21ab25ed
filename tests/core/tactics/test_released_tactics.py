"""Tactics written against the released `Skilled`, `Means` and `Turn` still work."""

import pytest

from fracas.kit import FAR, NEAR, Means, Question, Skilled, Turn
from fracas.systems import find_game
from fracas.testing import Skirmish

ADA = "name: Ada, side: heroes, hp: 30, initiative: 20, weapons: [{name: Sword, damage: 1d8}]"
ORC = "name: Orc, side: foes, hp: 30, initiative: 1, react: never"
FIELD = "." * 30
MEND = "abilities: [{name: Mend, heal: 5}]"
DYING = "name: Bo, side: heroes, hp: 9, current_hp: 0, initiative: 2"


@pytest.fixture
def install(monkeypatch):
    def install(tactics, game="aubaine"):
        monkeypatch.setitem(find_game(game).tactics, "skilled", tactics)
        return tactics

    return install


def spy_on(hook):
    """A subclass that overrides one hook as a plug-in does, and keeps its arguments."""
    calls = []

    def override(self, *arguments):
        calls.append(arguments)
        return getattr(Skilled, hook)(self, *arguments)

    return type("Spy", (Skilled,), {hook: override})(), calls


@pytest.mark.parametrize(
    ("hook", "orc_at"),
    [
        *[(hook, "D1") for hook in ("book", "turn", "means", "volley", "prepare", "esteem")],
        *[(hook, "D1") for hook in ("band", "stride", "walk_cost", "lead_in", "wind_up")],
        *[(hook, "Z1") for hook in ("advance", "act", "hurry", "close_up")],
    ],
)
def test_an_override_is_called_and_its_default_plays_the_same_turn(scene, install, hook, orc_at):
    def turn():
        fight = scene("aubaine", f"{ADA}, at: A1", f"{ORC}, at: {orc_at}", map=FIELD, face=3)
        return fight.turn().events

    install(Skilled())
    usual = turn()
    spy, calls = spy_on(hook)
    install(spy)
    assert turn() == usual
    assert calls


def test_so_is_the_worth_of_a_rescue(scene, install):
    class Callous(Skilled):
        def rescue_worth(self, turn, dying):
            return 0.0

    def bos_hp(tactics):
        install(tactics)
        return scene("aubaine", f"{ADA}, {MEND}", DYING, ORC, face=3).turn()["Bo"].hp

    assert (bos_hp(Skilled()), bos_hp(Callous())) == (5, 0)


def test_so_is_the_weight_of_hp_for_a_shooter_that_would_walk_into_melee(scene, install):
    spy, calls = spy_on("weight")
    install(spy)
    arms = "weapons: [{name: Bow, damage: 1, range: 45 m}, {name: Maul, damage: 4d6}]"
    archer = f"name: Ada, side: heroes, hp: 30, initiative: 20, at: A1, {arms}"
    scene("aubaine", archer, f"{ORC}, at: D1", map=FIELD, face=3).turn()
    assert {fighter.name for _, fighter in calls} == {"Ada"}


def test_so_is_what_a_question_grants(scene, install):
    spy, calls = spy_on("grants")
    install(spy, "plaies")
    fight = scene("plaies", ADA, ORC, face=3)
    question = Question("last_action", "plaies.death", fight["Ada"])
    order = fight.command(fight["Ada"], question, (fight.game.actions["attack"],))
    assert order.target.name == "Orc"
    assert {means.weapon.name for _, means in calls} == {"Sword"}


def test_an_esteem_of_nothing_rules_a_means_out(scene, install):
    class Pacifist(Skilled):
        def esteem(self, turn, means):
            assert (type(turn), type(means)) == (Turn, Means)
            return 0.0 if means.hostile else super().esteem(turn, means)

    install(Pacifist())
    assert scene("aubaine", ADA, ORC).turn().attacked == []


def test_a_means_of_its_own_is_used(scene, install):
    class Brawler(Skilled):
        def means(self, fight, sheet):
            return [Means(fight, fight.game.actions["attack"], sheet.unarmed)]

    install(Brawler())
    fight = scene("aubaine", ADA, ORC, face=3).turn()
    assert [event.what for event in fight.seen("attack")] == [fight["Ada"].sheet.unarmed.name]


def test_its_attributes_reach_todays():
    tactics, prone = Skilled(), find_game("aubaine").conditions["prone"]
    tactics.idle |= {prone}
    tactics.swaying, tactics.swaying_when_down, tactics.unseen = ("fatigue",), ("wounds",), prone
    assert prone in tactics.ignored_conditions
    assert (tactics.roll_counters, tactics.rescue_counters) == (("fatigue",), ("wounds",))
    assert tactics.hidden_condition is prone


def test_a_means_says_what_its_ability_is_made_of():
    abilities = "abilities: [{name: Mend, heal: 5}, {name: Trip, damage: 1, inflicts: prone}]"
    fight = Skirmish("aubaine", f"{ADA}, {abilities}", ORC).encounter.fight
    _, mend, trip = Skilled().means(fight, fight.fighters[0].sheet)
    assert (mend.heals, mend.mends, mend.hostile, mend.riders) == (True, True, False, [])
    assert (trip.hostile, [step.condition.id for step in trip.riders]) == (True, ["prone"])
    trip.lingers = 1
    assert (trip.zone_turns, trip.leap) == (1, 0)


def test_a_turn_and_all_that_it_hands_out_keep_their_names(scene):
    """Bolt always deals 7 and Spit 2, more than a fist. A square is 1.5 m."""
    bolt = "abilities: [{name: Bolt, range: 15 m, damage: 7}]"
    spit = "abilities: [{name: Spit, range: 9 m, damage: 2}]"
    ada = f"name: Ada, side: heroes, hp: 30, initiative: 20, at: A1, speed: 9 m, {bolt}"
    fight = scene("aubaine", ada, f"{ORC}, at: E1, {spit}", map=FIELD)
    tactics, orc = Skilled(), fight["Orc"]
    turn = tactics.turn(fight.fight, fight["Ada"], own=True)
    assert (turn.own, turn.struck, turn.gap, turn.patients, turn.tolls) == (True, False, 4, [], {})
    assert (turn.budget() // 2, turn.stride(), turn.quarries()) == (6, 6, [orc])
    assert (turn.shoots(orc), turn.keeps_away(orc), turn.range_for(orc)) == (True, True, 10)
    assert (turn.exposure, tactics.exposure(turn), turn.exposure) == (-1.0, 0.0, 0.0)

    matchup = turn.matchup(orc)
    assert (matchup.blow, matchup.menace, matchup.reply.ability.name) == (7.0, 2.0, "Spit")
    assert (turn.profile.farthest, turn.profile.means[1]) == (10, matchup.staple)
    assert turn.book.estimate(turn.duel(orc), matchup.staple, FAR).harm == 7.0
    assert turn.book.estimate(matchup.fresh, matchup.staple, NEAR).hurts == 1.0

    turn.forgone = 3.0
    turn.look()
    assert turn.forgone == -1.0
