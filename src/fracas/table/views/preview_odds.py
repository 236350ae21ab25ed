"""The odds of an order that is only being considered, as a seat may know them."""

from dataclasses import dataclass, field
from functools import lru_cache

from typing_extensions import TypedDict

from fracas.core.abilities.aiming import targets_of
from fracas.core.branching import Forecast, OddsCount, count_of, state_of
from fracas.core.play.actions import Order
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.step import Step, every_step
from fracas.table.seats import Seat
from fracas.table.views.known_fight import strip_defences

_TARGETS_WITH_ODDS = 6


class _Chances(TypedDict, total=False):
    hit: float
    critical: float
    drop: float
    totals: list[tuple[int, float]]
    lands: float
    no_attack: bool  # `hit` is then the chance of any loss


class LossOdds(_Chances):
    """What a creature stands to lose: `losses` pairs HP with chances.

    If its numbers are `secret`, these are the attacker's own: the `totals` of the roll, and the
    damage of a blow that lands, before any defence. If not, `hit`, `critical` and `drop` are given.
    """

    target: str
    secret: bool
    exact: bool
    samples: int
    losses: list[tuple[int, float]]
    mean: float


@dataclass(frozen=True)
class _Previewed:
    """Each preview has its own copy of the fight, so it is known again by its `state`."""

    seat: Seat
    line: str
    state: object
    known: Fight = field(compare=False)
    order: Order = field(compare=False)


def order_count(known: Fight, seat: Seat, line: str, order: Order) -> OddsCount | None:
    """None if nobody is at risk. The same question finds its count where it was left."""
    if not _at_risk(known, order):
        return None
    return _count(_Previewed(seat, line, state_of(known), known, order))


@lru_cache(maxsize=16)
def _count(previewed: _Previewed) -> OddsCount:
    known, order = previewed.known, previewed.order
    watched = [each.id for each in _at_risk(known, order)]
    return count_of(_stripped(known, previewed.seat, order), order, watched, shares_time=True)


def target_odds(known: Fight, seat: Seat, line: str, order: Order) -> list[LossOdds]:
    count = order_count(known, seat, line, order)
    if count is None:
        return []
    odds = [loss_odds(count.forecast(each.id), each, seat) for each in _at_risk(known, order)]
    no_attack = order.ability is not None and order.ability.attack is None
    return [{**each, "no_attack": True} for each in odds] if no_attack else odds


def _stripped(known: Fight, seat: Seat, order: Order) -> Fight:
    """A bystander's secret trigger would show in the odds as plainly as the target's armour."""
    stripped = known.copy()
    for fighter in stripped.fighters:
        if not seat.sees_numbers(fighter) and fighter.id != order.actor.id:
            strip_defences(fighter)
    return stripped


def _at_risk(known: Fight, order: Order) -> list[Fighter]:
    ability = order.ability
    if ability is None:
        return [order.target] if order.action.attacks and order.target is not NOBODY else []
    harms = ability.attack is not None or any(
        _may_wound(step) for step in every_step(ability.steps)
    )
    targets = targets_of(known, order, ability) if harms else []
    return [target for target in targets if target is not order.actor][:_TARGETS_WITH_ODDS]


def _may_wound(step: Step) -> bool:
    return step.hostile and step.condition is None and not step.metres and not step.steps


def loss_odds(result: Forecast, target: Fighter, seat: Seat) -> LossOdds:
    chances: _Chances
    if seat.sees_numbers(target):
        losses = result.losses
        chances = {
            "hit": float(result.hit),
            "critical": float(result.critical),
            "drop": float(result.drop),
        }
    else:
        lands = sum(chance for loss, chance in result.losses.items() if loss)
        losses = {loss: chance / lands for loss, chance in result.losses.items() if loss}
        chances = {"totals": [(total, float(p)) for total, p in sorted(result.totals.items())]}
        # Where the damage dice are the attack roll, a miss has no total, whoever the target is.
        if result.totals.get(0) == sum(result.totals.values()) - result.hit:
            chances["lands"] = float(result.hit)
    return {
        **chances,
        "target": target.name,
        "secret": not seat.sees_numbers(target),
        "exact": result.exact,
        "samples": result.samples,
        "losses": [(loss, float(chance)) for loss, chance in sorted(losses.items())],
        "mean": float(sum(loss * chance for loss, chance in losses.items())),
    }
