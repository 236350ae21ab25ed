"""In a simple duel, the chance to win follows exactly from the odds of one attack."""

from collections import defaultdict
from functools import cache

import pytest

import fracas
from fracas.systems import game_ids
from fracas.testing import Skirmish

ADA_HP, ORC_HP = 9, 11
ADVANTAGE_AFTER_A_MISS = {"cardenveil": 1}  # the feint
# What the two need in each game, besides their HP.
DUELS = {
    "aubaine": "stats: {strength: 2}, weapons: [{name: Axe, damage: 1d6}]",
    "cardenveil": "weapons: [{name: Cleaver, damage: 1d6}]",
    "nx": "stats: {STR: 1}, weapons: [{name: Cleaver, stat: STR, damage: 1d6}]",
    "plaies": "stats: {FOR: 1}, weapons: [{name: Cleaver, stat: FOR, damage: 1d6}]",
}


def duel(game, ada=ADA_HP, orc=ORC_HP):
    both = f"tactics: simple, react: never, dies_at_zero: true, {DUELS[game]}"
    return Skirmish(
        game,
        f"name: Ada, side: heroes, hp: {ADA_HP}, current_hp: {ada}, initiative: 20, {both}",
        f"name: Orc, side: foes, hp: {ORC_HP}, current_hp: {orc}, initiative: 1, {both}",
    )


def exact_chance(game):
    """That Ada wins: every state's chance, blow after blow, until next to nothing is undecided."""

    @cache
    def blows(attacker, target, hp, advantage):
        """Each loss of HP, with the advantage that it leaves to the target, and its chance."""
        encounter = duel(game, **{target.lower(): hp}).encounter
        odds = fracas.attack_odds(encounter, attacker, target, advantage=advantage)
        misses = 1 - odds.hit
        hits = odds.outcomes | {0: odds.outcomes.get(0, 0) - misses}
        after_a_miss = (0, ADVANTAGE_AFTER_A_MISS.get(game, 0), float(misses))
        return [after_a_miss, *((loss, 0, float(p)) for loss, p in hits.items())]

    hp = {"Ada": ADA_HP, "Orc": ORC_HP}
    attacker = duel(game).state["active"]
    (target,) = hp.keys() - {attacker}
    states, won = {(hp[attacker], hp[target], 0): 1.0}, 0.0
    while sum(states.values()) > 1e-9:
        following = defaultdict(float)
        for (mine, theirs, advantage), chance in states.items():
            for loss, edge, p in blows(attacker, target, theirs, advantage):
                if loss < theirs:
                    following[theirs - loss, mine, edge] += chance * p
                elif attacker == "Ada":
                    won += chance * p
        states, attacker, target = following, target, attacker
    return won


@pytest.mark.parametrize("game", game_ids())
def test_the_interval_holds_the_exact_chance(game):
    exact = exact_chance(game)
    encounter = duel(game).encounter
    runs = [fracas.simulate(encounter, fights=1000, seed=seed) for seed in range(8)]
    assert 0.2 < exact < 0.8
    # One interval in twenty misses by right; three in eight would once in 170 times.
    assert sum(run.interval[0] <= exact <= run.interval[1] for run in runs) >= 6
    # Three standard errors of 8,000 fights.
    assert sum(run.rate for run in runs) / 8 == pytest.approx(exact, abs=0.017)
