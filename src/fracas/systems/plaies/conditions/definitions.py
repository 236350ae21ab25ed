"""The game's one condition, and the marks that its rules leave."""

from typing import Final

from fracas.kit import DOWN, MARK, Condition, Fighter

DYING: Final = Condition("dying", "plaies.dying")  # its note is the place of the blow, if known
LAST_ACTION: Final = Condition("last_action", "plaies.last-action", kind=MARK, harmful=False)
REACTED: Final = Condition("reacted", "plaies.turn", kind=MARK, harmful=False)

CONDITIONS: Final = (DYING, LAST_ACTION, REACTED)


def is_dying(fighter: Fighter) -> bool:
    """With `rescue_hp: 0`, one can be at 0 HP and out of danger."""
    return fighter.status == DOWN and fighter.has(DYING)


def in_last_action(fighter: Fighter) -> bool:
    return not fighter.alive and fighter.has(LAST_ACTION)
