"""The reactions that come as questions, and so can be given a standing answer."""

from typing import Final

from fracas.kit import OPPORTUNITY, Fighter
from fracas.systems.cardenveil.cards.drawing import CALL_SPADES, KEEP_ONE
from fracas.systems.cardenveil.creatures import races
from fracas.systems.cardenveil.reactions.bastion_deter_counter import BASTION, COUNTER, DETER
from fracas.systems.cardenveil.reactions.harmonisation import ACCENTUATE, ATTENUATE
from fracas.systems.cardenveil.reactions.parry import PARRY
from fracas.systems.cardenveil.reactions.support_focus_coordinate import COORDINATE
from fracas.systems.cardenveil.turns.action_economy import CONVERSION, LAIR_ACTION, LEGENDARY_ACTION
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK, BREAKS
from fracas.systems.cardenveil.weapons.properties import COUNTER_THRUST

REACTIONS: Final[tuple[str, ...]] = (
    OPPORTUNITY, PARRY, BASTION, DETER, COUNTER, ACCENTUATE, ATTENUATE, CONVERSION,
    LEGENDARY_ACTION, LAIR_ACTION, BREAK, CALL_SPADES, KEEP_ONE, COORDINATE,
)  # fmt: skip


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
