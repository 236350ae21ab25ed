"""The reactions that skilled tactics take: those worth more than what pays for them."""

from typing import Final

from fracas.kit import (
    NO,
    NO_ACTION,
    NO_MOVEMENT,
    OPPORTUNITY,
    REACTION,
    Fight,
    Fighter,
    Question,
    Skilled,
)
from fracas.systems.cardenveil import budget
from fracas.systems.cardenveil.bosses import BREAK
from fracas.systems.cardenveil.budget import ACTION, BONUS_ACTION
from fracas.systems.cardenveil.defences import PARRY, parry_value, parrying_weapon
from fracas.systems.cardenveil.guarding import BASTION, COUNTER, DETER
from fracas.systems.cardenveil.harmonising import ACCENTUATE, ATTENUATE
from fracas.systems.cardenveil.weapons import BULWARK, CONTROL, held_with, melee_weapon

_LEAST_PARRIED: Final = 2  # HP: for less, the Reaction is kept for a harder blow
_LONGEST_RUSH: Final = 4.0  # metres, beyond which a Bastion is likely to fail


def answer(tactics: Skilled, fight: Fight, who: Fighter, question: Question) -> str:
    """Nothing if the question is not one of the game's own."""
    kind = question.kind
    if kind == BREAK:
        condition = fight.game.conditions.get(question.what) or fight.conditions.get(question.what)
        holds = condition is not None and not condition.flags.isdisjoint((NO_ACTION, NO_MOVEMENT))
        return BREAK if holds else NO
    if kind not in (PARRY, OPPORTUNITY, "attacked", "harmonise"):
        return ""
    forgone = _forgone(fight, who)
    if kind == OPPORTUNITY:
        # It beats a second attack. But a fist mostly earns the foe a feint, if it can parry.
        feeble = melee_weapon(who) is who.sheet.unarmed and bool(who.sheet.weapons)
        wasted = feeble and (bool(forgone) or budget.can_react(question.whom))
        return NO if forgone == ACTION or wasted else OPPORTUNITY
    if kind == PARRY:
        return PARRY if _parries(tactics, fight, who, question.amount, forgone) else NO
    if forgone:
        return NO
    options = question.options(who)
    if kind == "attacked":
        return _before_the_roll(fight, who, question.target, options)
    helpful = ACCENTUATE if question.whom.side == who.side else ATTENUATE
    return helpful if helpful in options and not _is_in_melee(fight, who) else NO


def _forgone(fight: Fight, who: Fighter) -> str:
    """The Action or Bonus Action that a reaction would take from a turn still to be played."""
    paid = budget.means(who, REACTION)
    if paid in (ACTION, BONUS_ACTION) and (who.id in fight.waiting or who.id in fight.actors):
        return paid
    return ""


def _parries(tactics: Skilled, fight: Fight, who: Fighter, amount: int, forgone: str) -> bool:
    weapon = parrying_weapon(fight, who)
    spared = 0 if weapon is None else min(amount, parry_value(fight, who, weapon))
    if amount >= who.hp:
        return amount - spared < who.hp
    if not forgone:
        return spared >= _LEAST_PARRIED or spared == amount
    turn = tactics.turn(fight, who)
    foe = turn.nearest
    if foe.id < 0:
        return True
    # A turn's blows: about two thirds from the Action, and one from the Bonus Action.
    lost = turn.matchup(foe).blow * (2.0 if forgone == ACTION else 1.0) / 3.0
    return spared * tactics.weight(turn, who) > lost * tactics.weight(turn, foe)


def _before_the_roll(fight: Fight, who: Fighter, ward: Fighter, options: list[str]) -> str:
    if who is ward:
        if COUNTER in options and 2 * who.hp > who.sheet.hp:
            return COUNTER
        return DETER if DETER in options and parrying_weapon(fight, who) is None else NO
    sturdier = who.hp >= (1.5 if held_with(who, BULWARK) else 3.0) * ward.hp
    if BASTION in options and sturdier and fight.reaches(who, ward, _LONGEST_RUSH):
        return BASTION
    return NO


def _is_in_melee(fight: Fight, who: Fighter) -> bool:
    """Will it want its Reaction for a parry or an opportunity attack?"""
    if parrying_weapon(fight, who) is None:
        return False
    return any(
        foe.alive and foe.side != who.side and not foe.hidden and fight.reaches(who, foe, CONTROL)
        for foe in fight.fighters
    )
