"""Hide and Search. A creature is hidden from each observer separately."""

from typing import Final

from fracas.kit import Action, Context, Effect, Fighter, Order, add_effect, cure, end_effect
from fracas.systems.aubaine.conditions.definitions import HIDDEN
from fracas.systems.aubaine.saves_and_checks import opposed

RULE: Final = "aubaine.base-actions"


def _hide(ctx: Context, order: Order) -> None:
    actor = order.actor
    cure(ctx, actor, HIDDEN)
    stealth = opposed(ctx, actor, "dexterity", "stealth")
    for observer in ctx.fight.foes(actor):
        if stealth > opposed(ctx, observer, "spirit", "perception"):
            add_effect(ctx, actor, Effect(HIDDEN, actor.id, about=observer.id), quietly=True)
            ctx.emit("unnoticed", RULE, actor, observer)


def _search(ctx: Context, order: Order) -> None:
    actor = order.actor
    perception = opposed(ctx, actor, "spirit", "perception")
    for foe in ctx.fight.foes(actor):
        hiding = foe.effect(HIDDEN, actor.id)
        if hiding is not None and perception > opposed(ctx, foe, "dexterity", "stealth"):
            ctx.emit("finds", RULE, actor, foe)
            _uncover(ctx, foe, hiding, actor)


def _uncover(ctx: Context, hider: Fighter, hiding: Effect, finder: Fighter) -> None:
    """One that was hidden from all stays so from the others."""
    if hiding.about < 0:
        for other in ctx.fight.foes(hider):
            if other is not finder:
                still = Effect(HIDDEN, hiding.source, hiding.ends, about=other.id)
                add_effect(ctx, hider, still, quietly=True)
    end_effect(ctx, hider, hiding)


HIDE: Final = Action("hide", RULE, _hide, "action", quiet=True)
SEARCH: Final = Action("search", RULE, _search, "action", quiet=True)
