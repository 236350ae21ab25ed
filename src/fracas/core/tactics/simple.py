"""How a creature plays when no person decides for it."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.abilities.legal_orders import granted_offers
from fracas.core.play.actions import Action, Order, attempt
from fracas.core.play.context import Context
from fracas.core.play.events import Listener
from fracas.core.play.questions import NO, TRIGGERED, Question
from fracas.core.rules.movement.approach import move_toward
from fracas.core.rules.movement.doors import OPEN
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.rules.targeting import untargetable_refusal
from fracas.core.state.conditions import CONTROLLED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, UP, Fighter

_AFTER_THE_STANDING: Final = 10_000  # squares
_BEYOND_ALL: Final = 1 << 30


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics:
    """Simple tactics: walk to the nearest standing foe, and attack once with the first weapon."""

    def play(self, ctx: Context, actor: Fighter) -> None:
        """Take a turn, short of ending it."""
        fight = ctx.fight
        target = NOBODY if ctx.game.beaten(actor) else nearest_foe(fight, actor)
        if target is NOBODY:
            return
        weapon = actor.weapon
        if not fight.reaches(actor, target, weapon.reach):
            self.close_in(ctx, actor, target, fight.squares(weapon.reach))
        attempt(ctx, Order(ctx.game.actions["attack"], actor, target))

    def close_in(self, ctx: Context, actor: Fighter, target: Fighter, reach: int) -> None:
        fight = ctx.fight
        move = move_toward(fight, actor, target, reach, walk_budget(fight, actor))
        if move is None and fight.grid is not None and attempt(ctx, Order(OPEN, actor)):
            move = move_toward(fight, actor, target, reach, walk_budget(fight, actor))
        if move is not None:
            attempt(ctx, move)

    def respond_to(self, fight: Fight, who: Fighter, question: Question) -> str:
        """One of its abilities, if one is worth it; else its `answer` about the game's choices."""
        offered = question.choices
        if question.kind == TRIGGERED or all(choice.listener is None for choice in offered):
            return self.answer(fight, who, question)
        for choice in offered:
            listener = choice.listener
            if choice.who is who and listener is not None and self.reacts_with(fight, listener):
                return choice.option
        return self.own_answer(fight, who, question)

    def own_answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        """Its `answer`, as if no ability were on offer."""
        offered = question.choices
        question.choices = [choice for choice in offered if choice.listener is None]
        answer = self.answer(fight, who, question) if question.options(who) else NO
        question.choices = offered
        return answer

    def reacts_with(self, fight: Fight, listener: Listener) -> bool:
        """Is a triggered ability worth its price now?"""
        return False

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        """One of its options in the question, or NO if that is optional."""
        return NO if question.optional else question.options(who)[0]

    def command(
        self, fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        """What to do with actions granted out of turn. Simple tactics only aim what must go off."""
        if question.kind != TRIGGERED:
            return None
        ready = [offer.order for offer in granted_offers(fight, who, actions) if not offer.blanks]
        return ready[0] if ready else None


def allegiance(fight: Fight, fighter: Fighter) -> str:
    """The side that it fights for: its own, unless someone controls it."""
    control = fighter.flagged(CONTROLLED) if fighter.effects else None
    return (
        fighter.side
        if control is None or control.source < 0
        else fight.fighters[control.source].side
    )


def nearest_foe(fight: Fight, actor: Fighter) -> Fighter:
    """The nearest that it may attack: a standing one, or else one that is not yet beaten."""
    game, side = fight.game, allegiance(fight, actor)
    nearest = NOBODY
    least: i64 = _BEYOND_ALL
    for other in fight.fighters:
        if other.alive and other.side != side and not other.hidden and other is not actor:
            distance: i64 = fight.distance(actor, other)
            if other.status != UP:
                distance += _AFTER_THE_STANDING
            if distance >= least or (other.status != UP and game.beaten(other)):
                continue
            if untargetable_refusal(fight, actor, other) is None:
                nearest, least = other, distance
                if least <= 1:
                    break
    return nearest


def tactics_of(fight: Fight, fighter: Fighter) -> Tactics:
    tactics: Tactics = fight.game.tactics[fighter.sheet.tactics]
    return tactics
