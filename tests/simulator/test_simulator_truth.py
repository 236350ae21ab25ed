"""In a duel where only HP change, the chance to win follows exactly from the odds of one attack."""

from functools import cache

import pytest

import fracas
from fracas.systems import game_ids
from fracas.testing import Skirmish

ADA_HP, ORC_HP = 9, 11
# What the two need in each game, besides their HP.
DUELS = {
    "aubaine": "stats: {strength: 2}, weapons: [{name: Axe, damage: 1d6}]",
    "cardenveil": "weapons: [Hachette]",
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
    """That Ada wins."""
    hers = {
        hp: fracas.attack_odds(duel(game, orc=hp).encounter, "Ada", "Orc").outcomes
        for hp in range(1, ORC_HP + 1)
    }
    its = {
        hp: fracas.attack_odds(duel(game, ada=hp).encounter, "Orc", "Ada").outcomes
        for hp in range(1, ADA_HP + 1)
    }
    she_starts = duel(game).state["active"] == "Ada"

    @cache
    def wins(ada, orc):
        if not ada or not orc:
            return float(not orc and (ada > 0 or she_starts))
        # A round in which both miss leads back here, and so is left out.
        rounds = [
            (p * q, wins(ada - taken, orc - dealt))
            for dealt, p in hers[orc].items()
            for taken, q in its[ada].items()
            if dealt or taken
        ]
        return sum(p * won for p, won in rounds) / sum(p for p, _ in rounds)

    return wins(ADA_HP, ORC_HP)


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
