"""Whom a sheet says that it `prefers`: a word such as weakest, a name or a tag."""

from typing import final

from fracas.core.play.game import Game
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.locales import Vocabulary, fold


@final
class TargetPreference:
    def __init__(self, game: Game, text: str) -> None:
        self.stated = bool(text)
        self._name: str = fold(text)
        self._word = self._tag = ""
        if text:
            vocabulary = Vocabulary(game.catalogues)
            self._word = vocabulary.identify("preference", text) or ""
            self._tag = vocabulary.identify("tag", text) or self._name

    def among(self, fight: Fight, actor: Fighter, foes: list[Fighter]) -> list[Fighter]:
        """Those that it prefers, who may be none."""
        if not self._word:
            return [foe for foe in foes if self._is_named(foe)]
        ranks = [self._rank(fight, actor, foe) for foe in foes]
        first = min(ranks) if ranks else 0
        return [foe for foe, rank in zip(foes, ranks, strict=True) if rank == first]

    def _is_named(self, foe: Fighter) -> bool:
        return self._tag in foe.sheet.tags or self._name in (fold(foe.name), fold(foe.sheet.name))

    def _rank(self, fight: Fight, actor: Fighter, foe: Fighter) -> int:
        if self._word == "weakest":
            return foe.hp
        if self._word == "strongest":
            return -foe.hp
        distance = fight.distance(actor, foe)
        return distance if self._word == "nearest" else -distance
