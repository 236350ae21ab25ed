"""What a line would do: why it is refused, where it walks, whom it catches, and its odds."""

from contextlib import suppress

from fracas.core.abilities import aim_of, aims_at_square, targets_of
from fracas.core.actions import BY_GM, Order, Refusal, aim_refusal, means_refusal
from fracas.core.branching import Forecast, TooManyBranchesError, forecast, transplant
from fracas.core.codec import Json
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.modifiers import DAMAGE
from fracas.core.movement import MOVE, route
from fracas.core.opportunity import provoked
from fracas.core.sheet import Ability
from fracas.core.targeting import area_squares
from fracas.errors import RefusedError
from fracas.locales import Message, Words
from fracas.table.knowledge import strip_defences
from fracas.table.menu import granted_verbs, is_an_answer, refusal_data
from fracas.table.names import split_actor
from fracas.table.running import objection, order_in
from fracas.table.seats import Seat
from fracas.table.spending import cards_paid

_TARGETS_WITH_ODDS = 6


def own_order(known: Fight, seat: Seat, line: str) -> Order:
    """A foe's name is refused before the rest is read, as a hint would list its weapons."""
    named, _ = split_actor(line, seat.known(known))
    if named is None or seat.plays(named):
        order = order_in(known, line, Words("en", known.game.catalogues), seat)
        if seat.gm or (order.action.timing != BY_GM and seat.plays(order.actor)):
            return order
    raise RefusedError(Message("table.not_your_seat"))


def refusal_now(known: Fight, order: Order, question: Json | None) -> Refusal | None:
    if question and order.action.id in granted_verbs(question, order.actor):
        if is_an_answer(known, order, question):
            return None
        return means_refusal(known, order) or aim_refusal(known, order)
    return objection(known, order, forced=False)


def preview(known: Fight, seat: Seat, line: str, question: Json | None, odds: bool) -> Json:
    order = own_order(known, seat, line)
    refusal = refusal_now(known, order, question)
    forcible = refusal is not None and objection(known, order, forced=True) is None
    data: Json = {"refusal": refusal_data(refusal), "can_force": seat.gm and forcible}
    if order.action.id == MOVE.id:
        data |= _walk(known, order)
    if order.ability is not None:
        data |= _area(known, order, order.ability)
        if order.actor.cards and refusal is None:
            data["cards"] = cards_paid(known, order, order.ability)
    if odds and (refusal is None or forcible):
        outlooks = (_odds(known, seat, order, each) for each in _at_risk(known, order))
        data["odds"] = [outlook for outlook in outlooks if outlook is not None]
    return data


def _walk(known: Fight, order: Order) -> Json:
    grid, mover = known.grid, order.actor
    path = route(known, grid, order) if grid else []
    if grid is None or not path:
        return {}
    return {
        "path": [grid.name(square) for square in (mover.square, *path)],
        "squares": grid.path_cost(mover.square, mover.size, path, "jumping" in order.words) // 2,
        "provokes": [watcher.name for watcher in provoked(known, mover, path)],
    }


def _area(known: Fight, order: Order, ability: Ability) -> Json:
    grid, unaimed = known.grid, aims_at_square(known, ability) and aim_of(order) < 0
    if grid is None or ability.area is None or unaimed:
        return {}
    squares = area_squares(known, order.actor, ability.area, aim_of(order))
    return {
        "area": [grid.name(square) for square in sorted(squares)],
        "caught": [target.name for target in targets_of(known, order, ability)],
    }


def _at_risk(known: Fight, order: Order) -> list[Fighter]:
    ability = order.ability
    if ability is None:
        return [order.target] if order.action.attacks and order.target is not NOBODY else []
    harms = ability.attack is not None or any(step.kind == DAMAGE for step in ability.steps)
    targets = targets_of(known, order, ability) if harms else []
    return [target for target in targets if target is not order.actor][:_TARGETS_WITH_ODDS]


def _odds(known: Fight, seat: Seat, order: Order, target: Fighter) -> Json | None:
    trial = known.copy()
    if not seat.reads(target):
        strip_defences(trial.fighters[target.id])
    with suppress(TooManyBranchesError):
        result = forecast(trial, transplant(order, trial), trial.fighters[target.id])
        return outlook(result, target, seat)
    return None


def outlook(result: Forecast, target: Fighter, seat: Seat) -> Json:
    """`losses` pairs HP with chances.

    Against a creature whose numbers are secret, it gives only the attacker's own: the totals of
    the roll, and the damage of a blow that lands, before any defence.
    """
    if seat.reads(target):
        losses = result.losses
        figures: Json = {key: float(getattr(result, key)) for key in ("hit", "critical", "drop")}
    else:
        lands = sum(chance for loss, chance in result.losses.items() if loss)
        losses = {loss: chance / lands for loss, chance in result.losses.items() if loss}
        figures = {"totals": [[total, float(p)] for total, p in sorted(result.totals.items())]}
        # Where the damage dice are the attack roll, a miss has no total, whoever the target is.
        if result.totals.get(0) == sum(result.totals.values()) - result.hit:
            figures["lands"] = float(result.hit)
    return figures | {
        "target": target.name,
        "secret": not seat.reads(target),
        "losses": [[loss, float(chance)] for loss, chance in sorted(losses.items())],
        "mean": float(sum(loss * chance for loss, chance in losses.items())),
    }
