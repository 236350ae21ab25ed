"""Passive Armour: a breastplate's, a shield's, and what effects give."""

from typing import Final

from fracas.kit import DEFENCE, Context, Harm, Tally
from fracas.systems.cardenveil.conditions.definitions import DEFENCELESS
from fracas.systems.cardenveil.creatures.stats import STRENGTH, modifier
from fracas.systems.cardenveil.weapons.hands import held_with
from fracas.systems.cardenveil.weapons.properties import BULWARK

ARMOUR: Final = "armour"


def armour_of(ctx: Context, harm: Harm) -> int:
    """A breastplate's, as far as Strength allows, a shield's, and what effects give."""
    fighter = harm.target
    if fighter.flagged(DEFENCELESS) is not None:
        return 0
    armour = max(0, min(fighter.stat(ARMOUR), modifier(fighter, STRENGTH)))
    shield = held_with(fighter, BULWARK)
    if shield is not None:
        armour += shield.numbers.get(ARMOUR, 0)
    given = Tally(None, ctx)
    given.gather(fighter, DEFENCE, (), harm.source.id)
    return max(0, armour + given.total)
