"""Agonie at 0 HP: its countdown, and stabilising with Medicine."""

from typing import Final

from fracas.kit import (
    ALLY,
    DOWN,
    TARGET,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Refusal,
    add_effect,
    cure,
    die,
    other_refusal,
    regain_hp,
)
from fracas.systems.aubaine.conditions.definitions import AGONIE, PRONE
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.rolls import passes, roll

COUNTDOWN: Final = 3


def begin_agonie(ctx: Context, fighter: Fighter) -> None:
    ctx.first_time(fighter)  # the action that caused it takes nothing more
    fighter.counters[AGONIE.id] = COUNTDOWN
    add_effect(ctx, fighter, Effect(AGONIE, since=fighter.clock))
    add_effect(ctx, fighter, Effect(PRONE))


def warn_of_last_turn(ctx: Context, fighter: Fighter) -> None:
    if fighter.status == DOWN and fighter.count(AGONIE.id) == 1:
        ctx.emit("last_turn", "aubaine.agonie-countdown", fighter)


def count_down(ctx: Context, fighter: Fighter) -> None:
    """As its turn ends, unless that is the turn in which it fell."""
    agonie = fighter.effect(AGONIE)
    if agonie is not None and agonie.since != fighter.clock:
        _worsen(ctx, fighter, "aubaine.agonie-countdown")


def let_time_pass(ctx: Context) -> None:
    """A rest holds more turns than any countdown."""
    for fighter in ctx.fight.living():
        while fighter.status == DOWN:
            _worsen(ctx, fighter, "aubaine.agonie-countdown")


def hurt_while_down(ctx: Context, fighter: Fighter) -> None:
    if ctx.first_time(fighter):
        _worsen(ctx, fighter, "aubaine.agonie-damage")


def _worsen(ctx: Context, fighter: Fighter, rule: str) -> None:
    fighter.spend(AGONIE.id)
    ctx.emit("agonie", rule, fighter, amount=fighter.count(AGONIE.id))
    if fighter.count(AGONIE.id) == 0:
        die(ctx, fighter, rule)


def end_agonie(ctx: Context, fighter: Fighter) -> None:
    fighter.counters[AGONIE.id] = 0
    cure(ctx, fighter, AGONIE)


def track(fighter: Fighter) -> tuple[str, int] | None:
    return (AGONIE.id, 0) if fighter.status == DOWN else None


def _check_medicine(fight: Fight, order: Order) -> Refusal | None:
    if order.target.status != DOWN:
        return Refusal("not_down", "aubaine.revive", order.target, firm=True)
    return other_refusal(fight, order.actor, order.target, 0.0, "aubaine.revive")


def _medicine(ctx: Context, order: Order) -> None:
    ctx.emit("tends", "aubaine.revive", order.actor, order.target)
    result = roll(ctx, order.actor, "intelligence", "medicine")
    if passes(ctx, order.actor, result, edition_of(ctx.game).first_aid_dc, "aubaine.revive"):
        regain_hp(ctx, order.actor, order.target, 1, "aubaine.revive")


def _anyone_down(fight: Fight, actor: Fighter) -> bool:
    return any(other.status == DOWN and other is not actor for other in fight.fighters)


STABILISE: Final = Action(
    "stabilise",
    "aubaine.revive",
    _medicine,
    "action",
    (TARGET,),
    check=_check_medicine,
    aims=ALLY,
    applies=_anyone_down,
)
