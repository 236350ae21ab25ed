"""The foes that the players have met, in that order. They keep their numbers and their story."""

from fracas.core.state.fight import Fight
from fracas.table.history.records import RecordedEvent
from fracas.table.seats import ONLOOKER


def in_sight(fight: Fight) -> list[int]:
    """`Rat 2` comes before `Rat 10`, so that those met together keep the GM's numbers."""
    known = [] if fight.withheld else ONLOOKER.known(fight)
    return [each.id for each in sorted(known, key=lambda each: (len(each.name), each.name))]


def with_meetings(
    met: list[int], before: list[int], events: list[RecordedEvent], fight: Fight
) -> list[int]:
    """After a command. `before` holds those who were in sight as it was given."""
    named = [
        id for e in events for id in (e["who"], e["whom"]) if id >= 0 and id not in e["unseen"]
    ]
    return met if fight.withheld else list(dict.fromkeys([*met, *before, *in_sight(fight), *named]))
