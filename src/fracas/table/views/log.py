"""The log as a seat may read it: which events it is shown, and how much of each."""

from collections.abc import Iterator
from typing import Literal

from fracas.core.board import DOOR_SIGNS
from fracas.core.play.questions import STANDING_ANSWERS
from fracas.core.rules.noticing import UNAWARE, VISION
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY
from fracas.core.state.modifiers import DAMAGE, DAMAGED
from fracas.dice.likely_mistakes import CAUTIONS
from fracas.table.commands.running import OPENING, REPLAYED, TAKEN_BACK
from fracas.table.history.journal import Journal
from fracas.table.history.records import (
    RecordedEvent,
    RecordedRoll,
    RecordedSum,
)
from fracas.table.seats import Seat
from fracas.table.view_types import (
    EventView,
    RollView,
    SumView,
)

# Events whose amount is a creature's own number, and whose creature it is.
_SECRET_AMOUNTS: dict[str, Literal["who", "whom"]] = {
    "heal": "whom",
    "absorbed": "whom",
    "shielded": "who",
    "set": "who",
    "set_to_maximum": "who",
    "spends": "who",
    "regains": "who",
}
_SETTINGS = [f"{whose}_{answer}" for whose in ("standing", "side") for answer in STANDING_ANSWERS]
_ORDERS = ("ordered", "order_refused", "orders_stopped")
_MAP = ("fog", "unfog", "vision_on", "vision_off", *(f"door_made_{kind}" for kind in DOOR_SIGNS))
_GM_ONLY = ("concealed", "unveiled", "gm_dice_ask", "gm_dice_never", *_MAP, *_SETTINGS, *_ORDERS)


def log_for(fight: Fight, journal: Journal, seat: Seat, entries: int) -> list[list[EventView]]:
    """One list of events for each action. An action that the seat saw nothing of leaves no gap."""
    log: list[list[EventView]] = []
    met = frozenset(journal.document.get("met", ()))
    for recorded, struck_out in _standing(journal):
        in_order = _walks_first(recorded)
        events = [_event(fight, e, seat, met) for e in in_order if seat.gm or e["kind"] != REPLAYED]
        told = [event for event in events if event is not None]
        if struck_out:
            told = [{**event, "struck_out": True} for event in told]
        if told and told[0]["kind"] == "ruling" and events[1:2] == [None]:
            del told[0]  # what was ruled is a secret, and so is the ruling
        if any(seat.gm or event["kind"] != "ruling" for event in told):
            log.append(told)
        if len(log) == entries:
            break
    return log[::-1]


def _standing(journal: Journal) -> Iterator[tuple[list[RecordedEvent], bool]]:
    """Each action's events, latest first, and whether `earlier` took it back.

    Actions that were played again are left out.
    """
    replaced = taken_back = False
    for number in range(journal.done - 1, -1, -1):
        entry = journal.entries[number]
        if entry.line.startswith("dice "):
            continue
        if entry.events and not replaced:
            yield entry.events, taken_back
        first = [event["kind"] for event in entry.events[:2]]
        replaced, taken_back = REPLAYED in first or entry.line == OPENING, TAKEN_BACK in first


def _walks_first(events: list[RecordedEvent]) -> list[RecordedEvent]:
    """A walk is recorded as it ends, but is told before those whom it brought into sight."""
    told: list[RecordedEvent] = []
    for event in events:
        place = len(told)
        while event["kind"] == "moves" and place and _is_sighting(told[place - 1], event["who"]):
            place -= 1
        told.insert(place, event)
    return told


def _is_sighting(event: RecordedEvent, walker: int) -> bool:
    return event["rule"] in (VISION, UNAWARE) and event["who"] != walker


def _event(fight: Fight, event: RecordedEvent, seat: Seat, met: frozenset[int]) -> EventView | None:
    kind, who, whom = event["kind"], fight.fighter(event["who"]), fight.fighter(event["whom"])
    if not seat.gm:
        private = kind in (*fight.game.private_events, *CAUTIONS) and not seat.plays(who)
        private |= kind == "hp_rolled" and not seat.sees_numbers(who)
        unseen = [
            each
            for each in (who, whom)
            if each.id >= 0
            and (each.id in event["unseen"] or not (each.id in met or seat.knows(fight, each)))
        ]
        if kind == "damage" and unseen == [who]:
            who, unseen = NOBODY, []  # a wound is felt, whoever dealt it
        if unseen or private or kind in _GM_ONLY or event.get("private"):
            return None
    working = [part for part in event["working"] if _shows(fight, part, seat)]
    withheld = [part for part in event["working"] if part not in working]
    # A foe's armour, or a margin over its defence, could be worked out from the damage.
    secret = kind == "damage" and any(
        p["purpose"] in (DAMAGE, DAMAGED) and p["owner"] == whom.id for p in withheld
    )
    if kind in _SECRET_AMOUNTS:
        secret = not seat.sees_numbers(fight.fighter(event[_SECRET_AMOUNTS[kind]]))
    if secret and kind == "heal" and not event["amount"]:
        return None  # without its figure, it would read as a real healing
    shown: EventView = {
        "kind": kind,
        "rule": event["rule"],
        "who": who.name or None,
        "whom": whom.name or None,
        "amount": None if secret else event["amount"],
        "what": event["what"],
        "working": [_with_owner_named(fight, part) for part in working],
    }
    return {**shown, "private": True} if event.get("private") else shown


def _with_owner_named(fight: Fight, part: RecordedRoll | RecordedSum) -> RollView | SumView:
    owner = fight.fighter(part["owner"]).name or None
    if "dice" in part:
        return RollView({**part, "owner": owner})
    return SumView({**part, "owner": owner})


def _shows(fight: Fight, part: RecordedRoll | RecordedSum, seat: Seat) -> bool:
    owner = fight.fighter(part["owner"])
    return owner is NOBODY or (seat.sees_numbers(owner) and seat.knows(fight, owner))
