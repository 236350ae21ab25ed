"""The skilled turn, and the points at which a game adds what it alone offers."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.abilities.aiming import price_refusal
from fracas.core.abilities.legal_orders import default_order
from fracas.core.play.actions import Action, Order, actor_refusal, attempt
from fracas.core.play.context import Context
from fracas.core.play.events import Listener
from fracas.core.play.questions import NO, TRIGGERED, Question
from fracas.core.rules.movement.approach import move_along
from fracas.core.rules.movement.opportunity_attacks import OPPORTUNITY
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.conditions import CONCENTRATING, SUMMONED, Condition
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.core.tactics import footwork, windows
from fracas.core.tactics.acting import act, back_off, best_order, close_up, keep_range
from fracas.core.tactics.book import Book
from fracas.core.tactics.changes import Observer
from fracas.core.tactics.leaps import leap_to
from fracas.core.tactics.means import Means, usual_means
from fracas.core.tactics.options import best_option
from fracas.core.tactics.prices import facing, weight
from fracas.core.tactics.simple import Tactics
from fracas.core.tactics.trial import FAR, NEAR, sound_out
from fracas.core.tactics.turn import Turn

_BOOKS_KEPT: Final = 4
_A_REACTION: Final = 0.1  # of a foe's turn: what keeping it for later is worth


@mypyc_attr(allow_interpreted_subclasses=True)
class Skilled(Tactics):
    """Sound in any game. A subclass sets the attributes below and overrides the hooks."""

    def __init__(self) -> None:
        # Conditions that change no attack, which would only crowd the cache.
        self.idle: frozenset[Condition] = frozenset({CONCENTRATING, SUMMONED})
        self.swaying: tuple[str, ...] = ()  # counters that change their owner's rolls
        self.swaying_when_down: tuple[str, ...] = ()  # and those that change its rescue
        self.unseen: Condition | None = None  # that of a creature that hides
        self.usual_card = -1  # in a game with cards, one of middling value, to try abilities with
        self._books: tuple[Book, ...] = ()

    def book(self, fight: Fight) -> Book:
        for book in self._books:
            if book.serves(fight):
                return book
        book = Book(self, fight)
        self._books = (book, *self._books[: _BOOKS_KEPT - 1])
        return book

    def turn(self, fight: Fight, actor: Fighter, own: bool = False) -> Turn:
        return Turn(self, self.book(fight), fight, actor, own)

    # The turn

    def play(self, ctx: Context, actor: Fighter) -> None:
        if ctx.game.beaten(actor):
            return
        turn = self.turn(ctx.fight, actor, True)
        self.prepare(ctx, turn)
        act(ctx, turn)
        if not turn.struck and turn.nearest is not NOBODY and ctx.fight.grid is not None:
            self.advance(ctx, turn)
        if not ctx.game.beaten(actor):
            self.wind_up(ctx, turn)

    def advance(self, ctx: Context, turn: Turn) -> None:
        """Nobody could be struck: close in whatever it costs, so that the sides come to blows."""
        fight, actor = ctx.fight, turn.actor
        turn.look()
        for target in turn.quarries():
            reach = turn.range_for(target)
            in_sight = fight.sees(actor, target)
            if in_sight and fight.distance(actor, target) <= reach:
                return
            leap = None if turn.keeps_away(target) else leap_to(turn, target)
            leapt = leap is not None and attempt(ctx, leap)
            if leapt or close_up(ctx, turn, target, reach, self.stride(fight, actor)):
                self.act(ctx, turn)
            elif not in_sight:
                continue  # it may be walled in
            if not turn.struck and target.alive and actor.alive:
                self.hurry(ctx, turn, target, reach)
            return

    def act(self, ctx: Context, turn: Turn) -> None:
        """Take stock, and do whatever is now worth doing."""
        turn.look()
        turn.tolls.clear()
        turn.refused.clear()
        act(ctx, turn)

    def close_up(self, ctx: Context, turn: Turn, target: Fighter, reach: int) -> bool:
        """Walk towards the target with all the movement that is left."""
        return close_up(ctx, turn, target, reach, walk_budget(ctx.fight, turn.actor))

    def back_off(self, ctx: Context, turn: Turn, wanted: int) -> bool:
        """Get that many squares from the nearest foe, if it can without an opportunity attack."""
        return back_off(ctx, turn, wanted, walk_budget(ctx.fight, turn.actor))

    def weight(self, turn: Turn, fighter: Fighter) -> float:
        """What each of a creature's HP is worth."""
        return weight(turn.matchup(fighter).menace, float(fighter.hp))

    def exposure(self, turn: Turn) -> float:
        """What walking away from the foes that threaten it would cost, in HP."""
        return footwork.exposure(turn)

    # A game's hooks

    def means(self, fight: Fight, sheet: Sheet) -> list[Means]:
        """All that the sheet can do. The first is a plain attack."""
        found = usual_means(fight, sheet)
        sound_out(Observer(self.idle, self.usual_card), fight, sheet, found)
        return found

    def volley(self, sheet: Sheet, means: Means) -> float:
        """How many times in a turn the means can be used, counting lesser blows for less."""
        return 1.0

    def can_pay(self, turn: Turn, means: Means) -> bool:
        """By the rules' own refusals, before it is aimed."""
        fight, order = turn.fight, means.order(turn.actor)
        if actor_refusal(fight, order) is not None:
            return False
        return order.ability is None or price_refusal(fight, order, order.ability) is None

    def esteem(self, turn: Turn, means: Means) -> float:
        """A factor on the worth of what the rules let it pay for; 0 rules it out."""
        return 1.0

    def band(self, turn: Turn, means: Means, target: Fighter, distance: int) -> int:
        """NEAR, FAR or ABOVE, for an attack made from that many squares."""
        near = distance <= 1 if turn.fight.grid is not None else not means.ranged
        return NEAR if near else FAR

    def stride(self, fight: Fight, actor: Fighter) -> int:
        """How far it can walk and still attack, in half squares."""
        return walk_budget(fight, actor)

    def walk_cost(self, turn: Turn, means: Means, target: Fighter, squares: int) -> float:
        """What it gives up to walk there, in HP. By default, a shooter gives up its safety."""
        if not means.hostile or means.ranged or not turn.keeps_away(target):
            return 0.0
        return turn.matchup(target).menace * self.weight(turn, turn.actor)

    def rescue_worth(self, turn: Turn, dying: Fighter) -> float:
        """What the worth of getting it back up is multiplied by."""
        return 1.0

    def pays_with(self, cost: str) -> str:
        """The counter of the turn's budget that a cost is taken from."""
        return cost

    def forgone(self, turn: Turn, cost: str) -> float:
        """What it gives up by paying that out of turn, in HP."""
        if cost in turn.fight.game.free_costs or turn.nearest is NOBODY:
            return 0.0
        matchup = facing(turn, turn.actor)
        if self.pays_with(cost) != self.pays_with(matchup.reply.cost):
            return _A_REACTION * matchup.blow
        return matchup.menace / self.volley(turn.profile.sheet, matchup.reply)

    def spares(self, turn: Turn, question: Question, option: str) -> float:
        """What one of the game's own reactions is worth, to set against an ability."""
        return windows.defence_worth(turn, question, option)

    def prepare(self, ctx: Context, turn: Turn) -> None:
        """What comes before anything else, such as standing up."""

    def lead_in(self, ctx: Context, turn: Turn, order: Order) -> None:
        """What comes just before an order that it has chosen."""

    def hurry(self, ctx: Context, turn: Turn, target: Fighter, reach: int) -> None:
        """Its stride did not bring it to blows. By default it walks on if it can."""
        self.close_up(ctx, turn, target, reach)

    def wind_up(self, ctx: Context, turn: Turn) -> None:
        """Spend what is left. By default it leaves a harmful zone, or seeks its best range."""
        fight, foe = ctx.fight, turn.nearest
        if fight.grid is None or foe is NOBODY:
            return
        if fight.zones and (path := footwork.way_out(turn)):
            attempt(ctx, move_along(turn.actor, path))
        elif turn.struck and foe.status == UP:
            keep_range(ctx, turn, foe)

    # Out of turn

    def respond_to(self, fight: Fight, who: Fighter, question: Question) -> str:
        for choice in question.choices:
            if choice.listener is not None:
                return windows.best_answer(self.turn(fight, who), question)
        return self.answer(fight, who, question)

    def reacts_with(self, fight: Fight, listener: Listener) -> bool:
        return windows.net_worth(self.turn(fight, listener.owner), listener) > 0.0

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        """It takes its opportunity attacks, its triggers, and whichever defence spares it most."""
        options = question.options(who)
        if not question.optional:
            use = question.use
            if use is None or use.step is None or use.user is not who:
                return options[0]
            return best_option(self.turn(fight, who), question, use, use.step)
        if options[0] in (OPPORTUNITY, TRIGGERED):
            return options[0]
        return self.best_defence(fight, who, question, options) if question.target is who else NO

    def best_defence(
        self, fight: Fight, who: Fighter, question: Question, options: list[str]
    ) -> str:
        """Against the weapon or ability that the question names. Ripostes count."""
        book, attacker = self.book(fight), question.whom
        if attacker is NOBODY:
            return NO
        profile = book.profile(attacker)
        means = profile.named(question.what)
        duel = book.duel(profile, attacker, who)
        band = NEAR if fight.close(attacker, who, 0.0, means.ranged) else FAR
        best, least = NO, book.estimate(duel, means, band).harm
        for option in options:
            if option in fight.game.defences:
                expected = book.reacted(duel, means, band, option)
                if expected.harm - expected.backlash < least:
                    best, least = option, expected.harm - expected.backlash
        return best

    def command(
        self, fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        """The best of the granted orders from where it stands."""
        turn, listener = self.turn(fight, who), question.listener
        if listener is not None:
            order = windows.aimed(turn, question, listener, actions)
            return order or default_order(fight, who, question, actions)
        order = best_order(turn, question, actions)
        return order or super().command(fight, who, question, actions)

    def grants(self, question: Question, means: Means) -> bool:
        """Might the question allow it? This only saves asking the rules about each."""
        if question.kind == TRIGGERED:
            return means.ability is not None and means.ability.name == question.what
        return not means.triggered
