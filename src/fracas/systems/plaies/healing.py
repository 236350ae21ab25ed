"""Healing against Plaies, an ally's rescue, and temporary HP."""

from typing import Final

from fracas.kit import (
    ALLY,
    HEALING,
    TARGET,
    TEMPORARY_HP,
    Ability,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Question,
    Refusal,
    ally_refusal,
    cure,
    regain_hp,
)
from fracas.systems.plaies.conditions import DYING, is_dying
from fracas.systems.plaies.death import WOUNDS, return_to_life
from fracas.systems.plaies.scars import leave_scar
from fracas.systems.plaies.turns import ACTION

SPELL: Final = "spell"
KEEP: Final = "keep"
REPLACE: Final = "replace"


def is_spell(ability: Ability | None) -> bool:
    return ability is not None and SPELL in ability.tags


def heal(
    ctx: Context, healer: Fighter, target: Fighter, amount: int, ability: Ability | None
) -> None:
    """For a spell, each Plaie of the dying is one HP below zero."""
    rule = "plaies.hp"
    if is_dying(target) and (is_spell(ability) or ctx.fight.word("wounds_resist") == "all"):
        rule = "plaies.spell-healing"
        ctx.tally(target, HEALING).add(-target.count(WOUNDS), WOUNDS, rule)
        if amount <= target.count(WOUNDS):
            ctx.emit("too_weak", rule, healer, target, amount)
            return
        amount -= target.count(WOUNDS)
    regain_hp(ctx, healer, target, amount, rule)


def rise(ctx: Context, fighter: Fighter) -> None:
    """It has HP again."""
    if fighter.has(DYING):
        _save(ctx, fighter)
    else:
        return_to_life(fighter)


def _save(ctx: Context, fighter: Fighter) -> None:
    """It is Mourant no longer. The Plaies stay, and a scar joins them."""
    dying = fighter.effect(DYING)
    if dying is not None:
        cure(ctx, fighter, DYING)
        leave_scar(ctx, fighter, dying.note, fighter.count(WOUNDS))


def shield(ctx: Context, target: Fighter, amount: int) -> None:
    """Temporary HP never add up: their owner picks which to keep."""
    rule, held = "plaies.temporary-hp", target.count(TEMPORARY_HP)
    if held and amount and held != amount:
        question = Question(TEMPORARY_HP, rule, target, amount=amount, what=str(held))
        larger_first = (REPLACE, KEEP) if amount > held else (KEEP, REPLACE)
        amount = held if ctx.ask(target, question, larger_first) == KEEP else amount
    target.counters[TEMPORARY_HP] = amount or held
    ctx.emit("shielded", rule, target, amount=amount or held)


def _check_rescue(fight: Fight, order: Order) -> Refusal | None:
    if not is_dying(order.target):
        return Refusal("not_dying", "plaies.rescue", order.target, firm=True)
    return ally_refusal(fight, order.actor, order.target, 0.0, "plaies.rescue")


def _rescue(ctx: Context, order: Order) -> None:
    ctx.emit("rescues", "plaies.rescue", order.actor, order.target)
    if hp := ctx.fight.number("rescue_hp"):
        regain_hp(ctx, order.actor, order.target, hp, "plaies.rescue")
    else:
        _save(ctx, order.target)


def _has_dying_ally(fight: Fight, actor: Fighter) -> bool:
    return any(is_dying(ally) and not ally.hidden for ally in fight.allies(actor))


RESCUE: Final = Action(
    "rescue",
    "plaies.rescue",
    _rescue,
    ACTION,
    (TARGET,),
    check=_check_rescue,
    applies=_has_dying_ally,
    aims=ALLY,
)
