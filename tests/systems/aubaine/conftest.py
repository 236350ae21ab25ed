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


@pytest.fixture
def stacks():
    """A creature's states, each with its level."""

    def read(creature):
        shown = creature.conditions
        return {each["id"]: each["level"] for each in creature.effects if each["id"] in shown}

    return read


@pytest.fixture
def field(duel):
    """The duel on two rows of 16 squares. Ada, on A1, has a ready-made Skill and 8 Energy."""

    def build(skill, orc_at="B1", *others, ada="", orc="", map=f"{'.' * 16} {'.' * 16}"):
        place = "" if "at:" in ada else "at: A1"
        own = ", ".join(filter(None, [place, skill and f'abilities: ["{skill}"]', ada]))
        extras = (f"{each}, hp: 30, initiative: {-n}" for n, each in enumerate(others))
        return duel(own, f"at: {orc_at}, {orc}".strip(", "), *extras, map=map)

    return build


@pytest.fixture
def paid():
    """The Energy that Ada has spent, and what is gone from her turn's budget."""

    def read(fight):
        left = fight["Ada"].counters
        budget = ("action", "bonus_action") if left["reaction"] else ("reaction",)
        return (8 - left["energy"], *(each for each in budget if not left[each]))

    return read


@pytest.fixture
def notes():
    """What the GM has been handed."""
    return lambda fight: fight.question["what"] if fight.question else ""
