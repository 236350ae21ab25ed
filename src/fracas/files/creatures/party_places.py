"""`party_at`: where the heroes who are not in the file will start, and their part in an ambush."""

from dataclasses import dataclass
from typing import Annotated

from fracas.core.board import FACINGS
from fracas.core.schema.creature import MAX_COMBATANTS
from fracas.core.schema.entry import Entry, read_block
from fracas.core.schema.reading import ProblemError, Reading, below
from fracas.core.schema.values import Flag, Listed, Text, Whole, term
from fracas.core.state.fighter import Fighter


@dataclass(frozen=True)
class Start:
    """How one hero starts a fight."""

    surprised: bool = False
    hidden: bool = False
    facing: int | None = None  # by default, its nearest foe
    initiative: int | None = None

    @classmethod
    def ambush_of(cls, other: "Fighter | Start") -> "Start":
        """What the next hero shares of it."""
        return cls(other.surprised, other.hidden)


class PartyPlaceEntry(Entry):
    """One or more of the party's places."""

    short_key = "at"

    at: Listed[Text] = ()
    facing: Annotated[str, term("facing")] = ""
    initiative: Whole | None = None
    surprised: Flag = False
    hidden: Flag = False


def party_places(written: object, reading: Reading) -> list[tuple[str, Start]]:
    """Each with its square's name, which is empty in a fight with no positions."""
    places = []
    items = written if isinstance(written, list) else [written]
    for index, item in enumerate(items[: MAX_COMBATANTS + 1]):
        with below(index):
            entry = read_block(PartyPlaceEntry, item, reading)
        facing = FACINGS.index(entry.facing) if entry.facing else None
        start = Start(entry.surprised, entry.hidden, facing, entry.initiative)
        places += [(name, start) for name in " ".join(entry.at).split() or [""]]
    if len(places) > MAX_COMBATANTS:
        raise ProblemError("file.too_many", limit=MAX_COMBATANTS)
    return places
