"""The reactions that skilled tactics take: those worth more than what pays for them."""

from typing import Final

from fracas.kit import (
    NO,
    NO_ACTION,
    NO_MOVEMENT,
    NOBODY,
    OPPORTUNITY,
    REACTION,
    Fight,
    Fighter,
    Question,
    SkilledTactics,
)
from fracas.systems.cardenveil.cards.drawing import CALL_SPADES
from fracas.systems.cardenveil.reactions.bastion_deter_counter import BASTION, COUNTER, DETER
from fracas.systems.cardenveil.reactions.harmonisation import ACCENTUATE, ATTENUATE
from fracas.systems.cardenveil.reactions.parry import PARRY, parry_value, parrying_weapon
from fracas.systems.cardenveil.reactions.support_focus_coordinate import COORDINATE
from fracas.systems.cardenveil.turns import action_economy
from fracas.systems.cardenveil.turns.action_economy import ACTION, BONUS_ACTION
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK
from fracas.systems.cardenveil.weapons.hands import held_with, melee_weapon
from fracas.systems.cardenveil.weapons.properties import BULWARK, CONTROL

_LEAST_PARRIED: Final = 2  # HP: for less, the Reaction is kept for a harder blow
_LONGEST_RUSH: Final = 4.0  # metres, beyond which a Bastion is likely to fail


def answer(tactics: SkilledTactics, fight: Fight, who: Fighter, question: Question) -> str:
    """Nothing if the question is not one of the game's own."""
    kind = question.kind
    if kind == "attacked":
        guard = _before_the_roll(fight, who, question)
        return NO if guard == NO or paid_instead(fight, who) else guard
    if kind == PARRY:
        return PARRY if _parries(tactics, fight, who, question.amount) else NO
    if kind == OPPORTUNITY:
        return OPPORTUNITY if _takes_opportunity_attack(fight, who, question.whom) else NO
    if kind == "harmonise":
        way = ACCENTUATE if question.whom.side == who.side else ATTENUATE
        free = not paid_instead(fight, who) and not _is_in_melee(fight, who)
        return way if free and _is_offered(question, who, way) else NO
    if kind == COORDINATE:
        return NO if paid_instead(fight, who) or _is_in_melee(fight, who) else COORDINATE
    if kind == CALL_SPADES:
        return kind if any("spades" in ability.tags for ability in who.sheet.abilities) else NO
    if kind == BREAK:
        condition = fight.game.conditions.get(question.what) or fight.conditions.get(question.what)
        holds = condition is not None and not condition.flags.isdisjoint((NO_ACTION, NO_MOVEMENT))
        return BREAK if holds else NO
    return ""


def _is_offered(question: Question, who: Fighter, option: str) -> bool:
    return any(choice.who is who and choice.option == option for choice in question.choices)


def paid_instead(fight: Fight, who: Fighter) -> str:
    """The Action or Bonus Action that a reaction would take from a turn still to be played."""
    paid = action_economy.resource_for(who, REACTION)
    if paid in (ACTION, BONUS_ACTION) and (who.id in fight.waiting or who.id in fight.actors):
        return paid
    return ""


def _takes_opportunity_attack(fight: Fight, who: Fighter, foe: Fighter) -> bool:
    """It beats a second attack. But a fist mostly earns the foe a feint, if it can parry."""
    forgone = paid_instead(fight, who)
    feeble = melee_weapon(who) is who.sheet.unarmed and bool(who.sheet.weapons)
    return forgone != ACTION and not (feeble and (bool(forgone) or action_economy.can_react(foe)))


def _parries(tactics: SkilledTactics, fight: Fight, who: Fighter, amount: int) -> bool:
    weapon = parrying_weapon(fight, who)
    spared = 0 if weapon is None else min(amount, parry_value(fight, who, weapon))
    if amount >= who.hp:
        return amount - spared < who.hp
    forgone = paid_instead(fight, who)
    if not forgone:
        return spared >= _LEAST_PARRIED or spared == amount
    turn = tactics.turn_state(fight, who)
    foe = turn.nearest
    if foe is NOBODY:
        return True
    # A turn's blows: about two thirds from the Action, and one from the Bonus Action.
    lost = turn.against(foe).actor_deals * (2.0 if forgone == ACTION else 1.0) / 3.0
    return spared * tactics.hp_weight(turn, who) > lost * tactics.hp_weight(turn, foe)


def _before_the_roll(fight: Fight, who: Fighter, question: Question) -> str:
    ward = question.target
    if who is ward:
        if 2 * who.hp > who.sheet.hp and _is_offered(question, who, COUNTER):
            return COUNTER
        deters = _is_offered(question, who, DETER) and parrying_weapon(fight, who) is None
        return DETER if deters else NO
    sturdier = who.hp >= 3 * ward.hp or (2 * who.hp >= 3 * ward.hp and held_with(who, BULWARK))
    if sturdier and _is_offered(question, who, BASTION) and fight.reaches(who, ward, _LONGEST_RUSH):
        return BASTION
    return NO


def _is_in_melee(fight: Fight, who: Fighter) -> bool:
    """Will it want its Reaction for a parry or an opportunity attack?"""
    if parrying_weapon(fight, who) is None:
        return False
    return any(
        foe.alive
        and foe.side != who.side
        and fight.knows_of(who, foe)
        and fight.reaches(who, foe, CONTROL)
        for foe in fight.near(who.square, who.size, fight.squares(CONTROL))
    )
