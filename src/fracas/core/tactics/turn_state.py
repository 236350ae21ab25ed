"""What a creature knows during one turn, and the hooks through which a game judges that turn."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from fracas.core.abilities.aiming import price_refusal
from fracas.core.play.actions import Order, actor_refusal
from fracas.core.play.context import Context
from fracas.core.play.questions import TRIGGERED, Question
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DOWN, NOBODY, UP, Fighter
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.estimate_cache import EstimateCache
from fracas.core.tactics.estimating.estimator import FAR, NEAR
from fracas.core.tactics.estimating.matchups import Matchup, Situation
from fracas.core.tactics.estimating.sheet_hooks import SheetHooks
from fracas.core.tactics.nearest_creatures import allegiance, nearest_few


class TurnState:
    """One is also made for each choice out of turn, where the creature does not walk."""

    def __init__(
        self,
        tactics: TurnHooks,
        estimates: EstimateCache,
        fight: Fight,
        actor: Fighter,
        is_own_turn: bool,
    ) -> None:
        self.tactics = tactics
        self.estimates = estimates
        self.fight = fight
        self.actor = actor
        self.is_own_turn = is_own_turn
        self.side = allegiance(fight, actor)
        self.repertoire = estimates.repertoire(actor)

        # What it has done or tried
        self.has_attacked = False
        self.buff_pending = False  # it comes between the walk and the attack
        self.used_once: tuple[Candidate, ...] = ()  # what is free and has no limit
        self.path_costs: dict[int, float] = {}  # of the walk to each creature, where it is known
        self.refused: list[tuple[int, int]] = []  # a candidate's index and a creature's id

        # What it sees, as of the last `refresh`
        self.foes: list[Fighter] = []  # the nearest few that it may attack
        self.favourites: list[Fighter] = []  # those that come first if it can attack them
        self.nearest = NOBODY
        self.nearest_distance = 0  # in squares
        self.wounded: list[Fighter] = []  # those of its side who are at half HP or less
        self.has_dying = False  # is another of its side down?
        self.known: dict[str, float] = {}  # costs that were worked out since then, by name
        self._movement: int | None = None
        self.refresh()

    def __repr__(self) -> str:
        return f"<TurnState of {self.actor.name!r}, against {[foe.name for foe in self.foes]}>"

    def refresh(self) -> None:
        """Look again. Hidden foes are not seen, and the dying come last unless it `finishes`."""
        fight, actor = self.fight, self.actor
        standing: list[Fighter] = []
        dying: list[Fighter] = []
        wounded: list[Fighter] = []
        self.has_dying, self._movement = False, None
        self.known.clear()
        for other in fight.fighters:
            if other.status > DOWN:
                continue
            if other.side == self.side or other is actor:
                if 2 * other.hp <= other.sheet.hp:
                    wounded.append(other)
                    self.has_dying = self.has_dying or (other.status == DOWN and other is not actor)
            elif not fight.knows_of(actor, other):
                continue
            elif other.status == UP:
                standing.append(other)
            elif self._would_finish(other) or not fight.game.beaten(other):
                dying.append(other)
        self.wounded = nearest_few(fight, actor, wounded, foes=False)
        self.favourites = self._favourites(standing, dying)
        self.foes = self._attackable(standing) or self._attackable(dying)
        self.nearest, self.nearest_distance = NOBODY, 0
        for foe in self.foes:
            distance = fight.distance(actor, foe)
            if self.nearest is NOBODY or distance < self.nearest_distance:
                self.nearest, self.nearest_distance = foe, distance

    def _favourites(self, standing: list[Fighter], dying: list[Fighter]) -> list[Fighter]:
        fight, actor, preference = self.fight, self.actor, self.repertoire.preference
        if dying := [foe for foe in dying if self._would_finish(foe)]:
            within = self.repertoire.longest_reach + self.walkable_squares()
            near = [foe for foe in self._attackable(dying) if fight.distance(actor, foe) <= within]
            if near:
                return near
        if not preference.stated:
            return []
        return self._attackable(preference.among(fight, actor, standing))

    def _would_finish(self, foe: Fighter) -> bool:
        """Anyone does, if the foe would get up again by itself."""
        if self.actor.sheet.finishes or not foe.sheet.triggered:
            return self.actor.sheet.finishes
        own = self.estimates.repertoire(foe).candidates
        return any(c.triggered and c.heals and c.unaimed and not c.limited for c in own)

    def _attackable(self, foes: list[Fighter]) -> list[Fighter]:
        return nearest_few(self.fight, self.actor, foes, foes=True)

    # The others

    def knows_of(self, other: Fighter) -> bool:
        """Does it know where the other stands? Tactics may have a way of hiding of their own."""
        hiding, actor = self.tactics.hidden_condition, self.actor
        hides = hiding is not None and other.side != actor.side and other.has(hiding, actor.id)
        return not hides and self.fight.perceives(actor, other)

    def foes_to_approach(self) -> list[Fighter]:
        """Its favourites, then the nearest, but not one that it cannot hurt."""
        others = [foe for foe in self.foes if foe is not self.nearest]
        known = [*self.favourites, self.nearest, *others] if self.foes else self.favourites
        return [foe for foe in known if self.against(foe).actor_deals > 0.0] or known

    def friends(self) -> list[Fighter]:
        """The nearest few of its side, itself included."""
        side = self.side
        found = [other for other in self.fight.fighters if other.alive and other.side == side]
        return nearest_few(self.fight, self.actor, found, foes=False)

    def sign(self, other: Fighter) -> float:
        """What the other's gain is multiplied by."""
        return 1.0 if other.side == self.side or other is self.actor else -1.0

    def against(self, target: Fighter) -> Matchup:
        return self.estimates.matchup(self.repertoire, target.first_sheet)

    def situation(self, target: Fighter) -> Situation:
        return self.estimates.situation(self.repertoire, self.actor, target)

    def as_target(self, fighter: Fighter) -> Matchup:
        """A friend as the target of the nearest foe, or a foe as the actor's."""
        if fighter.side != self.side or self.nearest is NOBODY:
            return self.against(fighter)
        return self.estimates.matchup(self.estimates.repertoire(self.nearest), fighter.first_sheet)

    # Distances

    def movement(self) -> int:
        """The half squares that it can walk and still attack."""
        if not self.is_own_turn or self.fight.grid is None:
            return 0
        if self._movement is None:
            self._movement = self.tactics.movement_before_attack(self.fight, self.actor)
        return self._movement

    def walkable_squares(self) -> int:
        """The same, in squares."""
        return self.movement() // 2

    def can_reach_a_foe(self) -> bool:
        reach = self.repertoire.longest_reach + self.walkable_squares()
        return self.nearest is not NOBODY and self.nearest_distance <= reach

    def is_shooter(self, foe: Fighter) -> bool:
        """Is the foe's best attack a ranged one?"""
        return self.against(foe).target_attack.ranged

    def would_rather_shoot(self, foe: Fighter) -> bool:
        """Its best attack on this foe says so, or else its first weapon."""
        return self.repertoire.candidates[0].ranged or self.against(foe).actor_attack.ranged

    def preferred_range(self, foe: Fighter) -> int:
        """In squares."""
        best, first = self.against(foe).actor_attack, self.repertoire.candidates[0]
        return max(first.reach, best.reach) if first.ranged else best.reach

    # What it can do

    def can_use(self, candidate: Candidate) -> bool:
        tactics = self.tactics
        return tactics.can_pay(self, candidate) and tactics.score_factor(self, candidate) > 0.0

    def can_still_attack(self) -> bool:
        if not self.can_reach_a_foe():
            return False
        return not self.has_attacked or self.can_use(self.against(self.nearest).actor_attack)

    def granted_candidates(self) -> tuple[Candidate, ...]:
        """What its conditions now let it do."""
        found: tuple[Candidate, ...] = ()
        for effect in self.actor.effects:
            if effect.condition.abilities:
                found += tuple(self.estimates.granted_by(effect.condition, self.repertoire))
        return found

    def candidates(self) -> list[Candidate]:
        """What it can do on its turn: by its sheet, and by its conditions."""
        found = self.repertoire.on_turn
        if granted := self.granted_candidates():
            found = found + [each for each in granted if not each.triggered]
        return [each for each in found if each not in self.used_once] if self.used_once else found


@mypyc_attr(allow_interpreted_subclasses=True)
class TurnHooks(SheetHooks):
    """A base of `SkilledTactics`, which adds the defaults that need a score. Costs are in HP."""

    def can_pay(self, turn: TurnState, candidate: Candidate) -> bool:
        """By the rules' own refusals, before it is aimed."""
        fight, order = turn.fight, candidate.order(turn.actor)
        if actor_refusal(fight, order) is not None:
            return False
        return order.ability is None or price_refusal(fight, order, order.ability) is None

    def score_factor(self, turn: TurnState, candidate: Candidate) -> float:
        """How much it favours a candidate that it can pay for; 0 rules it out."""
        return 1.0

    def rescue_factor(self, turn: TurnState, dying: Fighter) -> float:
        """What the score of getting it back up is multiplied by."""
        return 1.0

    def range_band(
        self, turn: TurnState, candidate: Candidate, target: Fighter, distance: int
    ) -> int:
        """NEAR, FAR or ABOVE, for an attack made from that many squares."""
        near = distance <= 1 if turn.fight.grid is not None else not candidate.ranged
        return NEAR if near else FAR

    def movement_before_attack(self, fight: Fight, actor: Fighter) -> int:
        """How far it can walk and still attack, in half squares."""
        return walk_budget(fight, actor)

    def walk_penalty(
        self, turn: TurnState, candidate: Candidate, target: Fighter, squares: int
    ) -> float:
        """What it gives up to walk there."""
        raise NotImplementedError

    def before_order(self, ctx: Context, turn: TurnState, order: Order) -> None:
        """What comes just before an order that it has chosen, such as drawing a weapon."""

    def counter_for(self, cost: str) -> str:
        """The counter of the turn's budget that a cost is taken from."""
        return cost

    def off_turn_penalty(self, turn: TurnState, cost: str) -> float:
        """What it gives up by paying that out of turn."""
        raise NotImplementedError

    def game_reaction_score(self, turn: TurnState, question: Question, option: str) -> float:
        """What one of the game's own reactions is worth, to set against an ability."""
        raise NotImplementedError

    def is_on_offer(self, question: Question, candidate: Candidate) -> bool:
        """Might an action granted out of turn allow it? The rules have the last word."""
        if question.kind == TRIGGERED:
            return candidate.ability is not None and candidate.ability.name == question.what
        return not candidate.triggered
