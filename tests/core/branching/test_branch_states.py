"""Branches merge on equal states, so no part of the state may be left out of their key.

This reads attributes by name, which only uncompiled classes allow.
"""

from copy import copy

import pytest

import fracas
from fracas.core.branching.state_keys import StartingState, state_of, use_state
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Order
from fracas.core.play.context import Context
from fracas.core.state.fighter import FIELDS


@pytest.fixture
def fight():
    return fracas.example("nx", "en").fight


def left_out(thing, key):
    """The attributes that can change without changing the key."""

    def changed(name):
        twin = copy(thing)
        setattr(twin, name, frozenset([name]))
        return twin

    return {name for name in vars(thing) if key(changed(name)) == key(thing)}


def test_the_key_of_a_fight_has_all_that_a_rule_can_read(fight):
    fight.fighters = []
    assert left_out(fight, lambda twin: twin.fighters or state_of(twin)) == {"timed", "campaign"}


def test_the_key_of_a_fight_has_all_of_each_creature(fight):
    def key(creature):
        fight.fighters = [creature]
        return state_of(fight)

    assert left_out(fight.fighters[0], key) == {"size", "hero"}  # they follow its sheet and side


def test_a_copy_of_a_creature_has_every_field(fight):
    creature = fight.fighters[0]
    for name in set(FIELDS) - {"sheet", "side"}:
        setattr(creature, name, [name])
    assert vars(creature.copy()) == vars(creature)


def test_only_the_creatures_that_a_branch_changed_are_copied_for_the_next(fight):
    origin = StartingState(fight)
    hurt, spared, *_ = origin.twin().fighters
    hurt.hp -= 1
    first, second, *_ = origin.twin().fighters
    assert (first.hp, second) == (hurt.hp + 1, spared)


def test_the_key_of_a_use_has_all_that_changes_between_its_steps(fight):
    user = next(each for each in fight.fighters if each.sheet.abilities)
    use = Use(Order(fight.game.actions["use"], user), user.sheet.abilities[0], [])
    fixed = {"order", "user", "listener", "effect", "declared", "covered"}
    # Each step sets its own `step`, and this ability never asks for `rolled`.
    assert left_out(use, use_state) == fixed | {"step", "last_roll", "roll_before"}


def test_a_context_remembers_all_but_what_has_a_key_of_its_own(fight):
    assert left_out(Context(fight), Context.memory) == {"fight", "game", "use", "attack"}
