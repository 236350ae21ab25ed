"""The reactions that come as questions, and so can be given a standing answer."""

from typing import Final

from fracas.kit import CONVERSION, OPPORTUNITY, REACTION, Choice, Fighter
from fracas.systems.cardenveil.cards.drawing import CALL_SPADES, KEEP_ONE
from fracas.systems.cardenveil.creatures import races
from fracas.systems.cardenveil.reactions.bastion_deter_counter import BASTION, COUNTER, DETER
from fracas.systems.cardenveil.reactions.harmonisation import ACCENTUATE, ATTENUATE
from fracas.systems.cardenveil.reactions.parry import PARRY
from fracas.systems.cardenveil.reactions.support_focus_coordinate import COORDINATE
from fracas.systems.cardenveil.turns.action_economy import (
    ACTION,
    BONUS_ACTION,
    LAIR_ACTION,
    LEGENDARY_ACTION,
    resource_for,
)
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK, BREAKS
from fracas.systems.cardenveil.weapons.properties import COUNTER_THRUST

REACTIONS: Final[tuple[str, ...]] = (
    OPPORTUNITY, PARRY, BASTION, DETER, COUNTER, ACCENTUATE, ATTENUATE, CONVERSION,
    LEGENDARY_ACTION, LAIR_ACTION, BREAK, CALL_SPADES, KEEP_ONE, COORDINATE,
)  # fmt: skip
BEFORE_THE_ROLL: Final[tuple[str, ...]] = (BASTION, DETER, COUNTER, ACCENTUATE, ATTENUATE)
_FOR_A_REACTION: Final = (OPPORTUNITY, PARRY, BASTION, DETER, ACCENTUATE, ATTENUATE, COORDINATE)


def converted(choice: Choice) -> str:
    """The Action or Bonus Action that would pay for it, once the Reaction is spent."""
    listener = choice.listener
    if listener is None and choice.option not in _FOR_A_REACTION:
        return ""
    cost = REACTION if listener is None else listener.ability.cost
    paid = resource_for(choice.who, cost)
    return paid if paid != cost and paid in (ACTION, BONUS_ACTION) else ""


def reactions_of(fighter: Fighter) -> tuple[str, ...]:
    """Less those that its sheet rules out."""
    has = {
        COUNTER: any(COUNTER_THRUST in weapon.properties for weapon in fighter.sheet.weapons),
        COORDINATE: fighter.stat("persuasion") > 0,
        LEGENDARY_ACTION: fighter.stat(LEGENDARY_ACTION) > 0,
        LAIR_ACTION: fighter.stat(LAIR_ACTION) > 0,
        BREAK: fighter.stat(BREAKS) > 0,
        CALL_SPADES: fighter.flagged(races.CALLS_SPADES) is not None,
        KEEP_ONE: fighter.flagged(races.DRAWS_TWO) is not None,
    }
    return tuple([reaction for reaction in REACTIONS if has.get(reaction, True)])
