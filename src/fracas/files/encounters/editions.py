"""Which edition a file is read under: the one asked for, its own, or else its party's."""

from dataclasses import dataclass

from fracas.core.play.game import Game
from fracas.systems import find_game


@dataclass(frozen=True)
class EditionChoice:
    asked: str = ""  # whatever the file says
    inherited: Game | None = None  # its party's or its day's, for a file that names none

    def of(self, game: Game, named: bool = False) -> Game:
        """`game` is the file's, in the edition that it `named`, if it did."""
        if self.asked:
            return find_game(game.id, self.asked)
        if not named and self.inherited is not None and self.inherited.id == game.id:
            return self.inherited
        return game


AS_WRITTEN = EditionChoice()
