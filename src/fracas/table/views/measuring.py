"""The distance between two squares, as the rules count it on the map that a seat knows."""

from typing_extensions import TypedDict

from fracas.core.state.fight import Fight
from fracas.errors import RefusedError
from fracas.locales import Message, Words, fold
from fracas.table.seats import Seat
from fracas.table.views.known_fight import as_known


class Measure(TypedDict):
    squares: int
    metres: float
    text: str


def measure(fight: Fight, seat: Seat, ends: str, words: Words) -> Measure:
    """`ends` names two squares or, for the GM, creatures."""
    grid, parts = as_known(fight, seat).grid, ends.split()
    creatures = {fold(f.name): (f.square, f.size) for f in seat.known(fight) if seat.gm}
    if grid is None:
        raise RefusedError(Message("map.measure_usage"))
    for cut in range(1, len(parts)):
        start, end = " ".join(parts[:cut]), " ".join(parts[cut:])
        one, other = (creatures.get(fold(name), (grid.square(name), 1)) for name in (start, end))
        if min(one[0], other[0]) >= 0:
            squares: int = grid.distance(*one, *other)
            metres = round(squares * fight.square_metres, 2)
            text = words("map.measured", start=start, end=end, squares=squares, metres=metres)
            return {"squares": squares, "metres": metres, "text": text}
    raise RefusedError(Message("map.measure_usage"))
