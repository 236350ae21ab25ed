"""What a creature knows and has settled while it plays. Nothing here outlasts the call."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.rules.targeting import untargetable_refusal
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DOWN, NOBODY, UP, Fighter
from fracas.core.tactics.book import Book
from fracas.core.tactics.duels import Duel, Matchup
from fracas.core.tactics.grants import granted
from fracas.core.tactics.means import Means
from fracas.core.tactics.simple import allegiance

if TYPE_CHECKING:
    from fracas.core.tactics.skilled import Skilled

# In a crowd it weighs only so many, which keeps a large fight as quick as a small one.
_WEIGHED: Final = 5
_WOUNDED_SEEMS_NEARER: Final = 2  # squares
_HORIZONS: Final[tuple[int, ...]] = (8, 24, 1 << 30)  # squares


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Turn:
    """`own` is false for what a rule grants out of turn, which is done from where it stands."""

    def __init__(
        self, tactics: Skilled, book: Book, fight: Fight, actor: Fighter, own: bool
    ) -> None:
        self.tactics = tactics
        self.book = book
        self.fight = fight
        self.actor = actor
        self.own = own
        self.side = allegiance(fight, actor)
        self.profile = book.profile(actor)
        self.foes: list[Fighter] = []  # those worth a thought
        self.favourites: list[Fighter] = []  # those that its sheet tells it to go for
        self.nearest = NOBODY
        self.gap = 0  # squares to the nearest
        self.patients: list[Fighter] = []  # those of its side who are down, or badly hurt
        self.has_dying = False  # is another of its side down?
        self.struck = False
        self.boon_waits = False  # for the end of the walk, and then comes before the blow
        self.exposure = -1.0  # what walking off would cost, once that is worked out
        self.forgone = -1.0  # and what a game finds that giving up an action would
        self.tolls: dict[int, float] = {}  # what the walk to a creature was found to cost
        self.refused: list[tuple[int, int]] = []  # a means and a creature
        self.done: tuple[Means, ...] = ()  # what is free and has no limit is done once
        self._budget: i64 = -1
        self.look()

    def look(self) -> None:
        """Take stock again. Hidden foes are not seen; the dying come last unless it `finishes`."""
        fight, actor = self.fight, self.actor
        standing: list[Fighter] = []
        dying: list[Fighter] = []
        self.patients = []
        self.has_dying, self.exposure, self.forgone, self._budget = False, -1.0, -1.0, -1
        for other in fight.fighters:
            if other.status > DOWN:
                continue
            if other.side == self.side or other is actor:
                if 2 * other.hp <= other.sheet.hp:
                    self.patients.append(other)
                    self.has_dying = self.has_dying or (other.status == DOWN and other is not actor)
            elif other.hidden:
                continue
            elif other.status == UP:
                standing.append(other)
            elif actor.sheet.finishes or not fight.game.beaten(other):
                dying.append(other)
        if len(self.patients) > _WEIGHED:
            self.patients = self._nearest_few(self.patients, False)
        if self.profile.preference.stated or actor.sheet.finishes:
            self.favourites = self._favoured(standing, dying)
        elif self.favourites:
            self.favourites = []
        self.foes = self._open(standing) or self._open(dying)
        self.nearest, self.gap = NOBODY, 0
        for foe in self.foes:
            distance = fight.distance(actor, foe)
            if self.nearest is NOBODY or distance < self.gap:
                self.nearest, self.gap = foe, distance

    def _favoured(self, standing: list[Fighter], dying: list[Fighter]) -> list[Fighter]:
        fight, actor, preference = self.fight, self.actor, self.profile.preference
        if actor.sheet.finishes and dying:
            within = self.profile.farthest + self.stride()
            near = [foe for foe in self._open(dying) if fight.distance(actor, foe) <= within]
            if near:
                return near
        return self._open(preference.among(fight, actor, standing)) if preference.stated else []

    def _open(self, foes: list[Fighter]) -> list[Fighter]:
        """The nearest few that it may attack."""
        if len(foes) > _WEIGHED:
            return self._nearest_few(foes, True)
        for foe in foes:
            if not self._may_attack(foe):
                return [each for each in foes if self._may_attack(each)]
        return foes

    def _may_attack(self, foe: Fighter) -> bool:
        return untargetable_refusal(self.fight, self.actor, foe) is None

    def _nearest_few(self, crowd: list[Fighter], to_attack: bool) -> list[Fighter]:
        """It looks nearby first, which spares it the ranking of all the others."""
        for horizon in _HORIZONS:
            kept = self._nearest_within(horizon, crowd, to_attack)
            if len(kept) == _WEIGHED:
                break
        return kept

    def _nearest_within(self, worst: i64, crowd: list[Fighter], to_attack: bool) -> list[Fighter]:
        kept: list[Fighter] = []
        ranks: list[int] = []
        for other in crowd:
            rank: i64 = self.fight.distance(self.actor, other)
            if rank < worst and rank > 1 and other.hp == other.sheet.hp:
                rank += _WOUNDED_SEEMS_NEARER
            if rank >= worst:
                continue
            place = len(kept)
            while place and rank < ranks[place - 1]:
                place -= 1
            if not to_attack or self._may_attack(other):
                kept.insert(place, other)
                ranks.insert(place, rank)
                if len(kept) > _WEIGHED:
                    kept.pop()
                    ranks.pop()
                if len(kept) == _WEIGHED:
                    worst = ranks[-1]
        return kept

    def knows_of(self, other: Fighter) -> bool:
        """Does it know where the other stands? Not if the GM conceals a foe, or the foe hides."""
        if other.side == self.actor.side:
            return True
        unseen = self.tactics.unseen
        return not other.hidden and (unseen is None or not other.has(unseen, self.actor.id))

    def quarries(self) -> list[Fighter]:
        """Whom to make for: its favourites, then the nearest, but not one that it cannot hurt."""
        others = [foe for foe in self.foes if foe is not self.nearest]
        known = [*self.favourites, self.nearest, *others] if self.foes else self.favourites
        return [foe for foe in known if self.matchup(foe).blow > 0.0] or known

    def friends(self) -> list[Fighter]:
        """The nearest few of its side, itself included."""
        side = self.side
        found = [other for other in self.fight.fighters if other.alive and other.side == side]
        return self._nearest_few(found, False) if len(found) > _WEIGHED else found

    def budget(self) -> i64:
        """The half squares that it can walk and still attack."""
        if self._budget < 0:
            walks = self.own and self.fight.grid is not None
            self._budget = self.tactics.stride(self.fight, self.actor) if walks else 0
        return self._budget

    def stride(self) -> int:
        """The same, in squares."""
        return self.budget() >> 1

    def duel(self, target: Fighter) -> Duel:
        return self.book.duel(self.profile, self.actor, target)

    def matchup(self, target: Fighter) -> Matchup:
        return self.book.matchup(self.profile, target.first_sheet)

    def sign(self, other: Fighter) -> float:
        """What the other's gain is multiplied by."""
        return 1.0 if other.side == self.side or other is self.actor else -1.0

    def is_in_reach(self) -> bool:
        """Could it get to strike the nearest foe this turn?"""
        return self.nearest is not NOBODY and self.gap <= self.profile.farthest + self.stride()

    def can_still_strike(self) -> bool:
        if not self.is_in_reach():
            return False
        if not self.struck:
            return True
        staple = self.matchup(self.nearest).staple
        return self.can_pay(staple) and self.tactics.esteem(self, staple) > 0.0

    def can_pay(self, means: Means) -> bool:
        return self.tactics.can_pay(self, means)

    def lent(self) -> tuple[Means, ...]:
        """What its conditions now let it do."""
        found: tuple[Means, ...] = ()
        for effect in self.actor.effects:
            if effect.condition.abilities:
                found += tuple(granted(self.book, self.profile, effect.condition))
        return found

    def options(self) -> list[Means]:
        """What it can do on its turn: by its sheet, and by its conditions."""
        own, lent = self.profile.in_turn, self.lent()
        if lent:
            own = own + [means for means in lent if not means.triggered]
        return [means for means in own if means not in self.done] if self.done else own

    def shoots(self, foe: Fighter) -> bool:
        """Is its best attack made from afar?"""
        return self.matchup(foe).reply.ranged

    def keeps_away(self, foe: Fighter) -> bool:
        """Would it rather shoot this foe? Its best attack says so, or else its first weapon."""
        return self.profile.means[0].ranged or self.matchup(foe).staple.ranged

    def range_for(self, foe: Fighter) -> int:
        """The squares from which it likes to fight this foe."""
        staple, first = self.matchup(foe).staple, self.profile.means[0]
        return max(first.reach, staple.reach) if first.ranged else staple.reach
