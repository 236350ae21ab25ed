"""Hiding, and the rolls that keep it up."""

from typing import Final

from fracas.kit import (
    NO,
    NOBODY,
    UP,
    YES,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Question,
    Refusal,
    add_effect,
    cure,
)
from fracas.systems.cardenveil.conditions.definitions import ASLEEP, BLINDED, PETRIFIED
from fracas.systems.cardenveil.conditions.marks import HIDDEN, OBSCURED
from fracas.systems.cardenveil.rolls import wins_opposed_roll
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION

RULE: Final = HIDDEN.rule


def _lookouts(fight: Fight, hider: Fighter) -> list[Fighter]:
    return [
        foe
        for foe in fight.foes(hider)
        if foe.status == UP
        and not (foe.hidden or foe.has(BLINDED) or foe.has(ASLEEP) or foe.has(PETRIFIED))
    ]


def _eludes(ctx: Context, hider: Fighter, lookouts: list[Fighter]) -> bool:
    """The keenest of them rolls for all."""
    if not lookouts:
        return True
    keenest = max(lookouts, key=lambda foe: foe.stat("perception"))
    return wins_opposed_roll(ctx, hider, "stealth", keenest, "perception", RULE)


def stay_hidden(ctx: Context, hider: Fighter) -> None:
    """As a round starts, and after an action that is not hostile."""
    if hider.has(HIDDEN) and not _eludes(ctx, hider, _lookouts(ctx.fight, hider)):
        cure(ctx, hider, HIDDEN)


def after_acting(ctx: Context, hider: Fighter, hostile: bool) -> None:
    """An action or a reaction gives it away if it is hostile, and else calls for a new roll."""
    if hostile:
        cure(ctx, hider, HIDDEN)
    else:
        stay_hidden(ctx, hider)


def after_step(ctx: Context, hider: Fighter, came_from: int) -> None:
    fight = ctx.fight
    grid = fight.grid
    if grid is not None and hider.has(HIDDEN):
        fresh = [
            foe
            for foe in _lookouts(fight, hider)
            if fight.sees(foe, hider) and not grid.sees(foe.square, foe.size, came_from, hider.size)
        ]
        if not _eludes(ctx, hider, fresh):
            cure(ctx, hider, HIDDEN)


def _can_hide(fight: Fight, hider: Fighter) -> Refusal | None:
    if hider.has(HIDDEN):
        return Refusal("already_has", RULE, hider, what=HIDDEN.id)
    if fight.grid is not None and not hider.has(OBSCURED):
        for foe in _lookouts(fight, hider):
            if fight.sees(foe, hider):
                return Refusal("in_plain_sight", RULE, hider, foe)
    return None


def _hide(ctx: Context, order: Order) -> None:
    hider = order.actor
    unknown = ctx.fight.grid is None and not hider.has(OBSCURED)
    if unknown and ctx.ask(NOBODY, Question("out_of_sight", RULE, hider), (YES, NO)) == NO:
        return
    if _eludes(ctx, hider, _lookouts(ctx.fight, hider)):
        add_effect(ctx, hider, Effect(HIDDEN))


HIDE: Final = Action("hide", RULE, _hide, BONUS_ACTION, ready=_can_hide, quiet=True)
