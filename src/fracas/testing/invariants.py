"""Checks what must hold of every fight after every command, whatever the game."""

import json
from itertools import combinations

from fracas.core.abilities.legal_orders import offers
from fracas.core.descriptions.refusals import reason
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DEAD, DOWN, UP
from fracas.locales import LANGUAGES, Words
from fracas.table.seats import GM, ONLOOKER
from fracas.table.table import Table
from fracas.table.wording import event_text, question_text, rules_named, working_lines


def check_invariants(table: Table) -> None:
    fight = table.live.fight
    json.dumps(table.live.view(ONLOOKER, 1))
    for fighter in fight.fighters:
        assert 0 <= fighter.hp <= fighter.sheet.hp, f"{fighter.name} has {fighter.hp} HP"
        assert min([0, *fighter.counters.values(), *fighter.stock.values()]) == 0, fighter.counters
    if not table.live.question:
        _check_at_rest(fight)
    _check_wording(table)


def _check_at_rest(fight: Fight) -> None:
    living, grid = fight.living(), fight.grid
    assert sorted(fight.order) == list(range(len(fight.fighters))), "the order lost someone"
    assert len({*fight.waiting, *fight.actors}) == len(fight.waiting + fight.actors), (
        "a turn is doubled"
    )
    assert bool(fight.actors) == bool(living), "nobody's turn is open"
    for fighter in fight.fighters:
        assert fighter.in_turn == (fighter.id in fight.actors), f"{fighter.name}'s clock is off"
        assert fighter.alive or fighter.id not in fight.actors, f"{fighter.name} acts while dead"
        assert fighter.status != UP or fighter.hp > 0, f"{fighter.name} is up at 0 HP"
        assert fighter.status not in (DOWN, DEAD) or fighter.hp == 0, f"{fighter.name} has HP"
    if grid is not None:
        assert all(grid.fits(fighter.square, fighter.size) for fighter in living), "in a wall"
        for one, other in combinations(living, 2):
            overlap = grid.overlap(one.square, one.size, other.square, other.size)
            assert not overlap, f"{one.name} and {other.name} share a square"


def _check_wording(table: Table) -> None:
    """Whatever happened, is asked or would be refused can be said, and names a known rule."""
    fight, state = table.live.fight, table.live.view(GM, 1)
    actors = [fight.fighters[id] for id in fight.game.acting(fight)[:1]]
    refusals = [
        o.refusal for actor in actors for o in offers(fight, actor) if o.refusal is not None
    ]
    events = [event for entry in state["log"] for event in entry]
    rules = {refusal.rule for refusal in refusals}
    rules |= {rule for event in events for rule in rules_named(event)}
    for language in LANGUAGES:
        words = Words(language, fight.game.catalogues)
        keys = {f"rule.{rule}" for rule in rules} | {f"event.{event['kind']}" for event in events}
        assert keys <= words.entries.keys(), f"no {language} for {keys - words.entries.keys()}"
        for event in events:
            event_text(event, words)
            working_lines(event, words)
        for refusal in {refusal.key: refusal for refusal in refusals}.values():
            words.say(reason(refusal))
        if state["question"]:
            question_text(state["question"], words)
