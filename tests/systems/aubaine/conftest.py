import pytest

from fracas.testing import Skirmish


@pytest.fixture
def duel():
    """Ada, who acts first, against an Orc, with more keys for each. Unless told, AC is 12."""

    def build(ada="", orc="", *others, **encounter):
        def entry(usual, own):
            kept = [key for key in usual if f" {key.split(':')[0]}:" not in f" {own}"]
            return ", ".join(filter(None, [*kept, own]))

        return Skirmish(
            "aubaine",
            entry(["name: Ada", "side: heroes", "hp: 30", "initiative: 20"], ada),
            entry(["name: Orc", "side: foes", "hp: 30", "initiative: 10"], orc),
            *others,
            **encounter,
        )

    return build


@pytest.fixture
def total():
    """The total of the last action's first Roll."""

    def read(fight):
        rolls = ("total", "hit", "miss", "critical")
        return next(event["amount"] for event in fight.events if event["kind"] in rolls)

    return read
