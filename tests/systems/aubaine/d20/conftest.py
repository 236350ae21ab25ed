from functools import partial

import pytest


@pytest.fixture
def duel(duel):
    """The same duel in the d20 edition, where AC is 10 unless told."""
    return partial(duel, more="edition: d20")
