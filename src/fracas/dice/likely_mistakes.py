"""Dice that are accepted, though whoever typed them may have meant something else."""

from dataclasses import dataclass
from typing import Final

from fracas.dice.arithmetic import Comparison, Number
from fracas.dice.pool import Pool
from fracas.dice.roll import Roll
from fracas.dice.traversal import parts
from fracas.locales import Message

TOTALLED: Final = "dice_totalled"
REORDERED: Final = "dice_reordered"
LABELLED: Final = "dice_labelled"
CAUTIONS: Final = (TOTALLED, REORDERED, LABELLED)


@dataclass(frozen=True)
class Caution:
    """It has the shape of an event, as which a table tells it."""

    kind: str
    what: str

    @property
    def message(self) -> Message:
        return Message(f"event.{self.kind}", what=self.what)


def totalled(roll: Roll) -> list[Caution]:
    """Tests such as `5d10 >= 8`, which other tools read as a count of the dice that pass."""
    found = [caution for part in parts(roll) for caution in totalled(part)]
    if isinstance(roll, Comparison):
        dice, face = roll.left, roll.right
        several = isinstance(dice, Pool) and dice.kept() > 1
        sides = dice.sides if isinstance(dice, Pool) else 0
        if several and isinstance(face, Number) and 1 <= face.value <= sides:
            found.append(Caution(TOTALLED, str(roll)))
    return found
