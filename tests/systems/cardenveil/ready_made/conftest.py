import pytest

# With no hand, Ada pays no cards and her DCs are her scores.
_ASKED = {"hand_size": 0, "react": "{all: never, trigger: ask}"}


@pytest.fixture
def knowing(duel):
    """A duel in which Ada knows these ready-made abilities. Her Flail deals 1d8 + 3."""

    def start(abilities, ada=None, **more):
        return duel(ada=_ASKED | {"abilities": f"[{abilities}]"} | (ada or {}), **more)

    return start
