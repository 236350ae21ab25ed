"""Finds in the user's library the creature that `base` names, or the item that `award` does."""

from fracas.core.schema.conditions import declared, reference_to
from fracas.core.schema.reading import BLOCK_WORK, Reading, ReadyMade
from fracas.locales import fold
from fracas.storage import records


def kept_creature(reading: Reading, name: str) -> ReadyMade | None:
    return _kept(records.CREATURE, reading, name)


def kept_item(reading: Reading, name: str) -> ReadyMade | None:
    return _kept(records.ITEM, reading, name)


def _kept(kind: str, reading: Reading, name: str) -> ReadyMade | None:
    """The conditions that it needs are declared with it, unless the file has its own."""
    reading.budget.spend(BLOCK_WORK)
    with records.reading() as library:
        record = library.named(kind, reading.game.id, name)
        if record is None:
            return None
        body = library.latest(record)
    known = set(map(fold, reading.conditions))
    needed = [each for each in body["conditions"] if fold(each["name"]) not in known]
    for read in (reference_to, declared):  # names first, as they can speak of each other
        reading.conditions |= {each.id: each for each in [read(c, reading) for c in needed]}
    return ReadyMade(body["entry"], (record.name,))
