"""What a line would do: why it is refused, where it walks, whom it catches, and its odds."""

from typing_extensions import TypedDict

from fracas.core.abilities.aiming import aims_at_square, targets_of
from fracas.core.abilities.areas import aim_of, squares_covered
from fracas.core.branching import OddsCount
from fracas.core.play.actions import BY_GM, Order, Refusal, actor_refusal, aim_refusal
from fracas.core.rules.movement.move_action import MOVE, route, walk_cost
from fracas.core.rules.movement.opportunity_attacks import provoked, slipped_behind
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import UP
from fracas.core.state.sheet import Ability
from fracas.errors import RefusedError
from fracas.locales import Message, Words
from fracas.table.commands.running import order_in, order_refusal
from fracas.table.history.records import (
    PendingQuestion,
)
from fracas.table.lines.names import split_actor
from fracas.table.seats import Seat
from fracas.table.views.costs import cards_paid, ends_movement, walk_spends
from fracas.table.views.menu import granted_verbs, is_an_answer, refusal_data
from fracas.table.views.menu_types import (
    RefusalView,
)
from fracas.table.views.preview_odds import LossOdds, order_count, target_odds


class PreviewDetails(TypedDict, total=False):
    # Of a move; an ability may provoke too
    path: list[str]
    squares: int
    provokes: list[str]
    slips_behind: list[str]
    spends: dict[str, int]
    # Of any action: it takes more of its actor's movement than the squares that it walks
    ends_movement: bool
    # Of an ability
    area: list[str]
    caught: list[str]
    cards: list[str]
    # Of a rest
    foes_standing: list[str]
    # Of whatever can wound
    odds: list[LossOdds]


class PreviewView(PreviewDetails):
    refusal: RefusalView | None
    can_force: bool


def own_order(known: Fight, seat: Seat, line: str) -> Order:
    """A foe's name is refused before the rest is read, as a hint would list its weapons."""
    named, _ = split_actor(line, seat.known(known))
    if named is None or seat.plays(named):
        order = order_in(known, line, Words("en", known.game.catalogues), seat)
        if seat.gm or (order.action.timing != BY_GM and seat.plays(order.actor)):
            return order
    raise RefusedError(Message("table.not_your_seat"))


def refusal_now(known: Fight, order: Order, question: PendingQuestion | None) -> Refusal | None:
    if question and order.action.id in granted_verbs(question, order.actor):
        if is_an_answer(known, order, question):
            return None
        return actor_refusal(known, order) or aim_refusal(known, order)
    return order_refusal(known, order, forced=False)


def preview(
    known: Fight, seat: Seat, line: str, question: PendingQuestion | None, odds: bool
) -> PreviewView:
    order = own_order(known, seat, line)
    refusal = refusal_now(known, order, question)
    forcible = refusal is not None and order_refusal(known, order, forced=True) is None
    data: PreviewView = {"refusal": refusal_data(refusal), "can_force": seat.gm and forcible}
    if order.action.id == MOVE.id:
        data = {**data, **_walk(known, order)}
    elif known.grid and refusal is None and ends_movement(known, order):
        data["ends_movement"] = True
    if order.action.leaps and known.grid and (refusal is None or forcible):
        data["provokes"] = [each.name for each in provoked(known, order.actor, [order.square])]
    if order.action.id == "rest":
        data["foes_standing"] = [f.name for f in known.living() if not f.hero and f.status == UP]
    if order.ability is not None:
        data = {**data, **_area(known, order, order.ability)}
        if watchers := known.game.provoked_by_use(known, order, order.ability):
            data["provokes"] = [watcher.name for watcher in watchers]
        if order.actor.cards and refusal is None:
            data["cards"] = cards_paid(known, order, order.ability)
    if odds and (refusal is None or forcible):
        data["odds"] = target_odds(known, seat, line, order)
    return data


def preview_count(
    known: Fight, seat: Seat, line: str, question: PendingQuestion | None
) -> OddsCount | None:
    """The count that `preview` takes its odds from. Unless it was sampled, that finishes it."""
    order = own_order(known, seat, line)
    if refusal_now(known, order, question) and order_refusal(known, order, forced=True):
        return None
    return order_count(known, seat, line, order)


def _walk(known: Fight, order: Order) -> PreviewDetails:
    grid, mover = known.grid, order.actor
    path = route(known, grid, order) if grid else []
    if grid is None or not path:
        return {}
    squares = walk_cost(known, grid, order, path) // 2
    spends, left = walk_spends(known, order, squares)
    return {
        "spends": spends,
        "ends_movement": not left and squares < known.game.movement_left(known, mover),
        "path": [grid.name(square) for square in (mover.square, *path)],
        "squares": squares,
        "provokes": [watcher.name for watcher in provoked(known, mover, path)],
        "slips_behind": [watcher.name for watcher in slipped_behind(known, mover, path)],
    }


def _area(known: Fight, order: Order, ability: Ability) -> PreviewDetails:
    grid, unaimed = known.grid, aims_at_square(known, ability) and aim_of(order) < 0
    if grid is None or ability.area is None or unaimed:
        return {}
    squares = squares_covered(known, order, ability)
    return {
        "area": [grid.name(square) for square in sorted(squares)],
        "caught": [target.name for target in targets_of(known, order, ability)],
    }
