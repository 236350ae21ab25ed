"""The creatures' pictures that a seat may see."""

from fracas.core.state.fight import Fight
from fracas.files.creatures.portraits import portrait_id, portrait_of
from fracas.table.seats import Seat


def known_portrait(fight: Fight, seat: Seat, id: str) -> bytes:
    """Empty unless a creature that the seat knows of has it."""
    sheets = (fighter.sheet for fighter in seat.known(fight))
    return next((portrait_of(sheet) for sheet in sheets if portrait_id(sheet) == id), b"")
