"""The save that an ability calls for when its text names none."""

from typing import Final

from fracas.kit import Ability
from fracas.systems.cardenveil.conditions.definitions import CONDITIONS, CRAZED, SILENCED

_MENTAL: Final = CONDITIONS[CONDITIONS.index(CRAZED) : CONDITIONS.index(SILENCED)]
_MAGICAL: Final = CONDITIONS[CONDITIONS.index(SILENCED) :]


def usual_save(ability: Ability) -> str:
    """An area is dodged. Otherwise it goes by the kind of control, which is physical by default."""
    if ability.area is not None:
        return "acrobatics"
    for step in ability.steps:
        if step.condition in _MENTAL or step.type == "psychic":
            return "insight"
        if step.condition in _MAGICAL:
            return "arcana"
    return "athletics"
