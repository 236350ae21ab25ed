"""The rules that this edition replaces."""

from pathlib import Path

from fracas.kit import Fighter, Roll
from fracas.systems.aubaine.editions.d20 import die
from fracas.systems.aubaine.game import Aubaine


class AubaineD20(Aubaine):
    def __init__(self, package: str, folder: Path) -> None:
        super().__init__(package, folder)
        self.dice = die.D20

    def dice_for(self, who: Fighter, advantage: int) -> Roll:
        return self.dice.with_advantage(advantage)

    def natural(self, who: Fighter, faces: list[int], advantage: int) -> int:
        return die.natural(faces, advantage)

    def critical(self, who: Fighter, natural: int) -> int:
        return die.critical(natural, who.has(self.fleeing))
