"""NX's conditions, and the marks that its actions leave."""

from typing import Final

from fracas.kit import (
    DEFENCE,
    MARK,
    NO_ACTION,
    NO_MOVEMENT,
    NO_REACTION,
    REACTION,
    Condition,
    Modifier,
)

_HELPLESS: Final = frozenset({NO_ACTION, NO_MOVEMENT, NO_REACTION})

UNCONSCIOUS: Final = Condition("unconscious", "nx.deterioration", flags=_HELPLESS)
SURPRISED: Final = Condition("surprised", "nx.surprise", flags=frozenset({NO_ACTION, NO_MOVEMENT}))
TAUNTED: Final = Condition("taunted", "nx.named-abilities")
# Its `since` is the round of the fumble: it only bites in the next one.
OFF_BALANCE: Final = Condition("off_balance", "nx.reaction-fumble")
STANCE: Final = Condition(
    "stance",
    "nx.stance",
    (Modifier(DEFENCE, 1, per_level=True), Modifier(REACTION, 1, per_level=True)),
    harmful=False,
)
DISENGAGED: Final = Condition("disengaged", "nx.disengage", kind=MARK, harmful=False)

SLOWED: Final = Condition("slowed", "nx.poison-effects")
WEAKENED: Final = Condition("weakened", "nx.poison-effects")
PARALYSED: Final = Condition("paralysed", "nx.poison-effects", flags=_HELPLESS)


def _coating(id: str) -> Condition:
    """Its `note` is the weapon, and its `level` the attacks that it will last."""
    return Condition(id, "nx.poison-apply", kind=MARK, harmful=False, lasting=True)


SLOWING_COAT: Final = _coating("slowing_coat")
WEAKENING_COAT: Final = _coating("weakening_coat")
PARALYSING_COAT: Final = _coating("paralysing_coat")

SOUL_LOST: Final = Condition("soul_lost", "nx.soul", lasting=True)
BODY_DESTROYED: Final = Condition("body_destroyed", "nx.recall", lasting=True)

CONDITIONS: Final = (
    UNCONSCIOUS,
    SURPRISED,
    TAUNTED,
    OFF_BALANCE,
    STANCE,
    DISENGAGED,
    SLOWED,
    WEAKENED,
    PARALYSED,
    SLOWING_COAT,
    WEAKENING_COAT,
    PARALYSING_COAT,
    SOUL_LOST,
    BODY_DESTROYED,
)
