"""Branches merge on equal states, so no part of the state may be left out of their key.

This reads attributes by name, which only uncompiled classes allow.
"""

import pytest

import fracas
from fracas.core.branching import state_of

NO_PART_OF_THE_STATE = {"timed", "fighters"}


@pytest.mark.parametrize("part", [lambda fight: fight, lambda fight: fight.fighters[0]])
def test_every_attribute_tells_two_states_apart(part):
    fight = fracas.example("nx", "en").fight
    for name in vars(part(fight)).keys() - NO_PART_OF_THE_STATE:
        twin = fight.copy()
        assert state_of(twin) == state_of(fight)
        setattr(part(twin), name, object())
        assert state_of(twin) != state_of(fight), name
