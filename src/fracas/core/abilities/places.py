"""Naming squares: the one way in which an area's origin and a move's end do it."""

from fracas.core.play.actions import Order
from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import pick
from fracas.core.rules.targeting import area_squares
from fracas.core.state.clauses import AREA_END, CHOSEN, MARKER, Place


def squares_of(place: Place, scope: Scope, order: Order) -> list[int]:
    """None in a fight with no positions."""
    fight, user = scope.fight, scope.user
    if place.who is not None:
        found = [each.square for each in pick(place.who, scope)]
    elif place.kind == CHOSEN:
        found = [order.square]
    elif place.kind == MARKER:
        own = [z for z in fight.zones if z.source == user.id and z.name == place.marker]
        found = [square for zone in own for square in sorted(zone.squares)]
    elif place.kind == AREA_END:
        found = _far_end(scope, order)
    else:
        found = [] if scope.effect is None else [scope.effect.square]
    return [square for square in found if square >= 0]


def nearest_square(place: Place, scope: Scope, order: Order, to: int) -> int:
    """-1 if the place has none."""
    grid = scope.fight.grid
    if grid is None:
        return -1
    ranked = [(grid.distance(to, 1, s, 1), s) for s in squares_of(place, scope, order)]
    return min(ranked)[1] if ranked else -1


def _far_end(scope: Scope, order: Order) -> list[int]:
    grid, user = scope.fight.grid, scope.user
    area = None if scope.use is None else scope.use.ability.area
    if grid is None or area is None:
        return []
    squares = area_squares(scope.fight, user, area, order.square)
    ranked = [(grid.distance(user.square, user.size, s, 1), s) for s in squares]
    return [max(ranked)[1]] if ranked else []
