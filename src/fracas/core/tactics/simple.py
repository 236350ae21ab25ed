"""Simple tactics, which are also the base class of all others."""

from mypy_extensions import mypyc_attr

from fracas.core.abilities.legal_orders import granted_offers
from fracas.core.play.actions import Action, Order, attempt
from fracas.core.play.context import Context
from fracas.core.play.events import Listener
from fracas.core.play.questions import NO, TRIGGERED, Question
from fracas.core.rules.movement.approach import move_toward
from fracas.core.rules.movement.doors import OPEN
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.nearest_creatures import nearest_foe


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics:
    """Walk to the nearest standing foe, and attack once with the first weapon."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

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

    def cut_in(self, ctx: Context, who: Fighter) -> None:
        """What a simulated hero does just before the turn of a foe that finishes the fallen."""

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
        return self.answer_without_abilities(fight, who, question)

    def answer_without_abilities(self, fight: Fight, who: Fighter, question: Question) -> str:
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


def tactics_of(fight: Fight, fighter: Fighter) -> Tactics:
    tactics: Tactics = fight.game.tactics[fighter.sheet.tactics]
    return tactics
