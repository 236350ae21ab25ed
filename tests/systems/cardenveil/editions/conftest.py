from functools import partial

import pytest


@pytest.fixture
def revised(duel):
    return partial(duel, more="edition: revised")
