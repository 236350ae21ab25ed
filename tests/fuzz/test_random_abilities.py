"""Random valid abilities, conditions and traits, in every game.

`FRACAS_SEEDS=100-400 pytest tests/fuzz` tries other seeds. A failure prints its encounter.
"""

import json
import os
from random import Random

import pytest

from fracas import RefusedError, Table, simulate
from fracas.core.branching import count_of
from fracas.core.descriptions.explanations import explain_condition, explained
from fracas.locales import LANGUAGES, Words
from fracas.table.commands.running import order_in, order_refusal
from fracas.table.seats import GM
from fracas.table.views.view import ViewParts
from fracas.testing.invariants import check_invariants
from fracas.testing.random_play import random_line

from .every_face import losses_by_every_face
from .random_encounters import Author
from .vocabulary import GAMES

SEEDS = range(*map(int, os.environ.get("FRACAS_SEEDS", "0-2").split("-")))
COMMANDS = 25
ORDERS = 3  # whose odds are checked, in each encounter
MOST_PLAYS = 700  # of each

pytestmark = [pytest.mark.parametrize("seed", SEEDS), pytest.mark.parametrize("game", GAMES)]


def written(game, seed, **everyone):
    document, encounter = Author(game, seed).encounter(**everyone)
    print(json.dumps(document))
    return encounter


def everything(table):
    return table.live.journal.document, table.live.codec.encode(table.live.fight)


def play(table, random):
    """One random line, or None if it was refused."""
    line, certain = random_line(table, random)
    print(line)
    try:
        table.do(line)
    except RefusedError as error:
        refusal = [error.say(language) for language in LANGUAGES]
    else:
        return line
    assert not certain, f"“{line}” was offered, then refused: {refusal[0]}"
    return None


def test_play_breaks_nothing_and_undo_and_reload_are_exact(game, seed, tmp_path):
    encounter, random, path = written(game, seed), Random(seed), tmp_path / "fight.fracas"
    table = Table(encounter, seed=seed, language="en")
    Table(encounter, seed=seed, save=path)
    states = {1: everything(table)}  # by the number of whole actions taken
    for _ in range(COMMANDS):
        if (line := play(table, random)) is None:
            continue
        check_invariants(table)
        table.live.view(GM, 1, ViewParts(scene=True, menu=""))
        done = table.live.journal.done
        states[done] = everything(table)
        reloaded = Table.resume(path)
        reloaded.do(line)
        assert everything(reloaded) == states[done]
        if done > 1:
            table.undo()
            assert everything(table) == states[done - 1]
            table.redo()
            assert everything(table) == states[done]


def test_simulations_end_and_repeat(game, seed):
    encounter = written(game, seed)
    for tactics in ("simple", "skilled"):
        first, again = (
            simulate(encounter, fights=3, seed=seed, tactics=tactics, max_rounds=6, workers=1)
            for _ in range(2)
        )
        assert (first.fights, first.rows()) == (3, again.rows())


def test_the_odds_are_those_of_every_face_at_the_table(game, seed):
    table, random = (
        Table(written(game, seed, react="never"), seed=seed, language="en"),
        Random(seed),
    )
    compared = 0
    for _ in range(COMMANDS):
        lines = [line for line in table.legal() if ": use " in line or ": attack " in line]
        if lines and not table.live.question:
            compared += compare(table, random.choice(lines))
        if compared == ORDERS:
            return
        play(table, random)
    assert compared


def compare(table, line):
    """False if too many faces are left untried. A few that are bound the difference."""
    print("odds", line)
    fight = table.live.fight
    order = order_in(fight, line, table.live.words)
    assert order_refusal(fight, order, forced=False) is None
    by_hand, left = losses_by_every_face(fight, line, MOST_PLAYS)
    if left > 0.02:
        return False
    everyone = [fighter.id for fighter in fight.fighters]
    # Watched alone, a creature lets more branches be skipped.
    for watched in (everyone, [max(everyone, key=lambda id: len(by_hand[id]))]):
        count = count_of(fight, order, watched)
        for id in watched:
            if not (odds := count.forecast(id)).exact:
                return False
            unresolved = 1 - sum(odds.losses.values())
            assert 0 <= unresolved < 1e-8
            for loss in odds.losses.keys() | by_hand[id].keys():
                assert -unresolved <= odds.losses.get(loss, 0) - by_hand[id][loss] <= left
    return True


def test_everything_says_what_it_does(game, seed):
    fight = written(game, seed).fight
    told = [each for fighter in fight.fighters for each in explained(fight, fighter).values()]
    told += [explain_condition(fight, each) for each in fight.conditions.values()]
    for language in LANGUAGES:
        for explanation in told:
            assert len(explanation.said(Words(language, fight.game.catalogues))["description"]) > 9
