"""Whoever rolls, and for whatever, the odds fork on it. Each value is worked out by hand."""

from dataclasses import replace
from fractions import Fraction

import pytest

from fracas import attack_odds
from fracas.core.branching import forecast
from fracas.core.play.actions import Order
from fracas.core.rules.health import Harm, lose_hp
from fracas.core.state.modifiers import CHECK
from fracas.dice import Pool
from fracas.testing import Skirmish

# A d4 in each game. Aubaine needs 12 on 2d12 and NX 11 on a d20; the others miss on the d4's 1.
HITS = {
    "aubaine": Fraction(89, 144),
    "cardenveil": Fraction(3, 4),
    "nx": Fraction(1, 2),
    "plaies": Fraction(3, 4),
}
# The chance of dealing just 2, which is also that of just 3. NX's critical deals 4.
DEALS_TWO = {
    "aubaine": Fraction(89, 144) / 4,
    "cardenveil": Fraction(1, 4),
    "nx": Fraction(9, 20) / 4,
    "plaies": Fraction(1, 4),
}
every_game = pytest.mark.parametrize("game", HITS)


def duel(game, ada="", bo="", *others, hp=90):
    both = "react: never, weapons: [{name: Club, damage: 1d4}]"
    both += ", phys_def: 12, level: 1" if game == "nx" else ""
    return Skirmish(
        game,
        f"name: Ada, side: heroes, hp: 90, {both}, abilities: [{ada}]",
        f"name: Bo, side: foes, hp: {hp}, {both}, abilities: [{bo}]",
        *others,
    ).encounter


def of_steps(game, steps, bo="", *others, hp=90):
    encounter = duel(game, f"{{name: Hex, target: foe, steps: [{steps}]}}", bo, *others, hp=hp)
    odds = attack_odds(encounter, "Ada", "Bo", ability="Hex")
    assert odds.exact
    return odds


@every_game
def test_the_target_heals_on_being_hit(game):
    mends = "{name: Mend, when: being hit, heal: 1d2, target: self}"
    odds = attack_odds(duel(game, bo=mends), "Ada", "Bo")
    # It is left 1 short by 2 less 1, and by 3 less 2.
    assert odds.exact
    assert odds.outcomes[1] == DEALS_TWO[game] / 2 + DEALS_TWO[game] / 2


@every_game
def test_a_heal_after_the_damage(game):
    odds = of_steps(game, "{damage: 9}, {heal: 1d8}")
    assert odds.outcomes == dict.fromkeys(range(1, 9), Fraction(1, 8))


@every_game
def test_temporary_hp_before_the_damage(game):
    odds = of_steps(game, "{temporary_hp: 1d4}, {damage: 3}")
    assert odds.outcomes == {0: Fraction(1, 2), 1: Fraction(1, 4), 2: Fraction(1, 4)}


@every_game
def test_a_riposte_sets_off_the_attacker_s_thorns(game):
    thorns = "{name: Thorns, when: being hit, damage: 200, uses: 1}"
    riposte = "{name: Payback, when: being hit, with_weapon: true, uses: 1}"
    odds = attack_odds(duel(game, thorns, riposte), "Ada", "Bo")
    assert odds.exact
    assert odds.drop == pytest.approx(HITS[game] ** 2, abs=1e-8)  # but for exploding dice


@every_game
def test_the_target_s_own_dice_heal_it_when_it_is_low(game):
    rally = "{name: Rally, when: {hp_at_most: 87}, heal: 1d2, target: self}"
    # 1 and 2 stand. 3 becomes 1 or 2, and 4 becomes 2 or 3.
    odds = of_steps(game, "{damage: 1d4}", rally)
    assert odds.outcomes == {1: Fraction(3, 8), 2: Fraction(4, 8), 3: Fraction(1, 8)}


@every_game
def test_three_steps_add_up_as_their_dice(game):
    odds = of_steps(game, "{damage: 2d6}, {damage: 2d6}, {damage: 2d6}")
    # Of the 6^6 throws, 4,332 come to 21.
    assert (odds.mean, odds.outcomes[21]) == (21, Fraction(4332, 6**6))


@every_game
def test_ten_steps_are_exact_since_equal_states_merge(game):
    odds = of_steps(game, ", ".join(["{damage: 1d6}"] * 10))
    assert (odds.mean, odds.outcomes[11]) == (35, Fraction(10, 6**10))


@every_game
def test_three_steps_after_an_attack_are_exact(game):
    steps = ", ".join(["{damage: 2d6}"] * 3)
    encounter = duel(game, f"{{name: Hex, with_weapon: true, steps: [{steps}]}}", hp=200)
    odds = attack_odds(encounter, "Ada", "Bo", ability="Hex")
    assert odds.exact
    # NX's critical makes each step its maximum.
    added = Fraction(9 * 21 + 36, 20) if game == "nx" else 21 * HITS[game]
    assert odds.mean - attack_odds(encounter, "Ada", "Bo").mean == pytest.approx(added)


@every_game
def test_equal_hp_do_not_merge_where_a_later_step_reads_the_dice(game):
    # At full HP the heal changes nothing, whatever it rolls.
    odds = of_steps(game, "{heal: 1d4}, {damage: rolled}")
    assert odds.outcomes == dict.fromkeys(range(1, 5), Fraction(1, 4))


@every_game
def test_a_count_of_stacks_matters_at_its_middle_face(game):
    stacks = "{effect: {name: Soot, stacks_to: 3}, stacks: 1d3}"
    odds = of_steps(game, f"{stacks}, {{damage: 5, if: 'stacks(Soot, target) == 2'}}")
    assert odds.outcomes == {0: Fraction(2, 3), 5: Fraction(1, 3)}


@every_game
def test_a_die_that_a_modifier_takes_off_the_damage(game):
    odds = of_steps(game, "{modifiers: [{to: damage taken, bonus: -1d2}]}, {damage: 5}")
    assert odds.outcomes == {3: Fraction(1, 2), 4: Fraction(1, 2)}


@every_game
def test_a_bystander_s_die_shields_the_target(game):
    when = "{event: taking damage, who: allies}"
    guard = f"name: Cy, side: foes, hp: 9, abilities: [{{name: Pad, when: {when}, reduce: 1d2}}]"
    odds = of_steps(game, "{damage: 5}", "", guard)
    assert odds.outcomes == {3: Fraction(1, 2), 4: Fraction(1, 2)}


def test_a_lost_concentration_lets_the_next_step_through():
    ward = "{name: Ward, target: self, concentration: true, effect: {resistances: [all]}}"
    hex = "{name: Hex, steps: [{damage: 20, type: force}, {damage: 8, type: force}]}"
    skirmish = Skirmish(
        "cardenveil",
        f"name: Bo, side: heroes, hp: 90, initiative: 30, react: never, abilities: [{ward}]",
        f"name: Ada, side: foes, hp: 90, initiative: 1, react: never, abilities: [{hex}]",
    ).do("force Bo: use Ward")
    fight = skirmish.table.live.fight
    bo, ada = fight.fighters
    order = Order(fight.game.actions["use"], ada, bo, ability=ada.sheet.abilities[0])
    # Half of the first 10 is the save's difficulty: 5 or more on a d20 keeps the ward up.
    assert forecast(fight, order, bo).losses == {10 + 4: Fraction(4, 5), 10 + 8: Fraction(1, 5)}


@every_game
def test_dice_too_many_to_list_are_sampled_and_said_to_be(game, monkeypatch):
    monkeypatch.setattr("fracas.dice.distributions.MAX_STEPS", 0)
    encounter = duel(game, "{name: Hex, damage: 2d37}")
    odds = attack_odds(encounter, "Ada", "Bo", ability="Hex")
    assert (odds.exact, odds.samples, odds.unresolved) == (False, 10_000, 0)
    assert odds.mean == pytest.approx(38, abs=0.75)  # five standard errors
    assert "Estimated from 10000 samples" in odds.say("en")
    assert "/" not in odds.say("fr")


def of_rule(rule):
    """The odds of an action whose damage is whatever `rule` gives."""

    def perform(ctx, order):
        amount = rule(ctx, order.actor)
        lose_hp(ctx, Harm(order.actor, order.target, amount), amount)

    fight = duel("aubaine").fight
    ada, bo = fight.fighters
    action = replace(fight.game.actions["attack"], perform=perform)
    return forecast(fight, Order(action, ada, bo), bo).losses


def test_a_card_drawn_counts_like_a_die():
    assert of_rule(lambda ctx, _: ctx.pick(3)) == dict.fromkeys(range(3), Fraction(1, 3))


def test_a_roll_counts_whatever_its_purpose_even_if_only_a_middle_face_matters():
    losses = of_rule(lambda ctx, who: 5 * (ctx.roll(Pool(1, 6), who, "omen") == 3))
    assert losses == {0: Fraction(5, 6), 5: Fraction(1, 6)}


def test_a_die_rolled_before_a_check_is_not_forgotten_with_it():
    def rule(ctx, who):
        stake = ctx.roll(Pool(1, 2), who, "stake")
        won = ctx.roll(Pool(1, 20), who, CHECK) > 15
        ctx.emit("succeeds" if won else "fails", "aubaine.roll", who)
        return stake * won

    assert of_rule(rule) == {0: Fraction(3, 4), 1: Fraction(1, 8), 2: Fraction(1, 8)}


def test_a_check_that_cannot_matter_is_tried_at_its_two_ends_only():
    faces = []

    def rule(ctx, who):
        faces.append(ctx.roll(Pool(1, 20), who, CHECK))
        return 3

    assert (of_rule(rule), faces) == ({3: 1}, [1, 20])
