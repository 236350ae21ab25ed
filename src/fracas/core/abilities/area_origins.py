"""What a user is asked about an area as it is used: where it starts, and which way it points."""

from dataclasses import replace
from functools import lru_cache

from fracas.core.abilities.areas import aim_of, origins_of
from fracas.core.board import FACINGS, Grid, direction, neighbour
from fracas.core.play.actions import Order
from fracas.core.play.context import Context
from fracas.core.play.questions import NO, YES, Question
from fracas.core.play.who_clauses import relays_of
from fracas.core.rules.movement.occupancy import occupant
from fracas.core.state.clauses import CHOSEN_SQUARE
from fracas.core.state.fighter import NOBODY
from fracas.core.state.sheet import Ability


def ask_area_origin(ctx: Context, order: Order, ability: Ability) -> Ability:
    """It completes the order. An ability that starts from a relay comes back changed."""
    grid, area = ctx.fight.grid, ability.area
    if grid is None or area is None or area.is_thrown:
        return ability
    if ability.aims_each:
        _aim_each(ctx, grid, order, ability)
    for relay in relays_of(ctx.fight, order.actor) if ability.origin is None else []:
        question = Question("relayed", ctx.game.cites.ability, order.actor, relay, 0, ability.name)
        if ctx.ask(order.actor, question, (NO, YES)) == YES:
            order.via = (relay.square,)
            return _from_afar(ability)
    return ability


@lru_cache(maxsize=256)
def _from_afar(ability: Ability) -> Ability:
    return replace(ability, origin=CHOSEN_SQUARE)


def _aim_each(ctx: Context, grid: Grid, order: Order, ability: Ability) -> None:
    """The user's own points at the square named, toward which the others do by default."""
    user, aim = order.actor, aim_of(order)
    for start in origins_of(ctx.fight, order, ability):
        if start != user.square:
            usual = direction(grid, start, 1, aim, 1) if aim not in (-1, start) else user.facing
            there = occupant(ctx.fight, grid, NOBODY, start)
            place = grid.name(start) if there is NOBODY or there.hidden else there.name
            question = Question("pointing", ctx.game.cites.ability, user, what=place)
            way = ctx.ask(user, question, (*FACINGS[usual:], *FACINGS[:usual]))
            order.aims += ((start, neighbour(grid, start, FACINGS.index(way))),)
