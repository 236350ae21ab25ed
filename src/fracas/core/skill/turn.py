"""What a creature knows and has settled while it plays. Nothing here outlasts the call."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from fracas.core.actions import Action
from fracas.core.fight import Fight
from fracas.core.fighter import DOWN, NOBODY, UP, Fighter
from fracas.core.skill.book import Book
from fracas.core.skill.duels import Duel, Matchup

if TYPE_CHECKING:
    from fracas.core.skill.skilled import Skilled

# In a crowd it weighs only so many foes, which keeps a large fight as quick as a small one.
_FOES_WEIGHED: Final = 6
_WOUNDED_SEEMS_NEARER: Final = 2  # squares


@final
class Turn:
    """`granted` holds the actions that a rule grants out of turn, and is None on its own turn."""

    def __init__(
        self,
        tactics: Skilled,
        book: Book,
        fight: Fight,
        actor: Fighter,
        granted: tuple[Action, ...] | None = None,
    ) -> None:
        self.tactics = tactics
        self.book = book
        self.fight = fight
        self.actor = actor
        self.granted = granted
        self.profile = book.profile(actor)
        self.foes: list[Fighter] = []  # those worth a thought
        self.favourites: list[Fighter] = []  # those that its sheet tells it to go for
        self.nearest = NOBODY
        self.gap = 0  # squares to the nearest
        self.patients: list[Fighter] = []  # those of its side who are down, or badly hurt
        self.struck = False
        self.tolls: dict[int, float] = {}  # what the walk to a creature was found to cost
        self.refused: list[tuple[int, int]] = []  # a means and a creature
        self.look()

    def look(self) -> None:
        """Take stock again. Hidden foes are not seen; the dying come last unless it `finishes`."""
        fight, actor, game = self.fight, self.actor, self.fight.game
        standing: list[Fighter] = []
        dying: list[Fighter] = []
        self.patients = []
        for other in fight.fighters:
            if other.status > DOWN:
                continue
            if other.side == actor.side:
                if 2 * other.hp <= other.sheet.hp:
                    self.patients.append(other)
            elif other.hidden:
                continue
            elif other.status == UP:
                standing.append(other)
            elif actor.sheet.finishes or not game.beaten(other):
                dying.append(other)
        if self.profile.preference.stated:
            self.favourites = self._open(self.profile.preference.among(fight, actor, standing))
        elif self.favourites:
            self.favourites = []
        if actor.sheet.finishes and dying:
            within = self.profile.farthest + self.tactics.stride(fight, actor) // 2
            near = [foe for foe in self._open(dying) if fight.distance(actor, foe) <= within]
            self.favourites = near or self.favourites
        self.foes = self._open(standing) or self._open(dying)
        self.nearest, self.gap = NOBODY, 0
        for foe in self.foes:
            distance = fight.distance(actor, foe)
            if self.nearest is NOBODY or distance < self.gap:
                self.nearest, self.gap = foe, distance

    def _open(self, foes: list[Fighter]) -> list[Fighter]:
        """The nearest few that it may attack."""
        fight, actor, game = self.fight, self.actor, self.fight.game
        if len(foes) <= _FOES_WEIGHED:
            return [foe for foe in foes if game.target_refusal(fight, actor, foe) is None]
        kept: list[Fighter] = []
        ranks: list[int] = []
        for foe in foes:
            rank = fight.distance(actor, foe)
            if rank > 1 and foe.hp == foe.sheet.hp:
                rank += _WOUNDED_SEEMS_NEARER
            place = len(kept)
            while place and rank < ranks[place - 1]:
                place -= 1
            if place < _FOES_WEIGHED and game.target_refusal(fight, actor, foe) is None:
                kept.insert(place, foe)
                ranks.insert(place, rank)
                if len(kept) > _FOES_WEIGHED:
                    kept.pop()
                    ranks.pop()
        return kept

    def duel(self, target: Fighter) -> Duel:
        return self.book.duel(self.profile, self.actor, target)

    def matchup(self, target: Fighter) -> Matchup:
        return self.book.matchup(self.profile, target.first_sheet)

    def shoots(self, foe: Fighter) -> bool:
        """Is its best attack made from afar?"""
        return self.matchup(foe).reply.ranged
