"""The skilled turn, and the points at which a game adds what it alone offers."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.actions import Action, Order, aim_refusal, attempt, means_refusal
from fracas.core.context import Context
from fracas.core.doors import OPEN
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, UP, Fighter
from fracas.core.modifiers import CONCENTRATING, SPEED, SUMMONED, Condition
from fracas.core.movement import OPPORTUNITY, allowance
from fracas.core.questions import NO, Question
from fracas.core.sheet import Sheet
from fracas.core.skill import footwork
from fracas.core.skill.book import Book
from fracas.core.skill.choosing import choose, plans_for
from fracas.core.skill.means import Means, usual_means
from fracas.core.skill.plan import Plan
from fracas.core.skill.trial import FAR, NEAR
from fracas.core.skill.turn import Turn
from fracas.core.skill.worth import weight
from fracas.core.tactics import Tactics
from fracas.core.triggers import TRIGGERED

_MOST_PLANS: Final = 16  # in a turn, so that a free ability cannot be used for ever
_BOOKS_KEPT: Final = 4


@mypyc_attr(allow_interpreted_subclasses=True)
class Skilled(Tactics):
    """Sound in any game. A subclass sets the attributes below and overrides the hooks."""

    def __init__(self) -> None:
        # Conditions that change no attack, which would only crowd the cache.
        self.idle: frozenset[Condition] = frozenset({CONCENTRATING, SUMMONED})
        self.swaying: tuple[str, ...] = ()  # counters that change their owner's rolls
        self.swaying_when_down: tuple[str, ...] = ()  # and those that change its rescue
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
        self.act(ctx, turn)
        if not turn.struck and turn.nearest is not NOBODY and ctx.fight.grid is not None:
            self.advance(ctx, turn)
        if not ctx.game.beaten(actor):
            self.wind_up(ctx, turn)

    def act(self, ctx: Context, turn: Turn) -> None:
        """Do what is worth most, again and again, while anything is worth doing."""
        plans = plans_for(turn, turn.profile.in_turn)
        for _ in range(_MOST_PLANS):
            plan = choose(turn, plans) if plans else None
            if plan is None:
                return
            changed = self._follow(ctx, turn, plan)
            if ctx.game.beaten(turn.actor):
                return
            # What was worth nothing a moment ago is not weighed again, unless it has moved.
            moved = changed and plan.walks
            kept = [
                each.means
                for each in plans
                if each.esteem > 0.0
                and (each.target is not NOBODY or (moved and each.means.hostile))
            ]
            plans = plans_for(turn, kept)
            if plans and changed:
                turn.look()

    def _follow(self, ctx: Context, turn: Turn, plan: Plan) -> bool:
        """True if the fight may have changed. What went wrong is not tried again."""
        fight, actor, means, target = ctx.fight, turn.actor, plan.means, plan.target
        order = plan.order(actor)
        if plan.walks:
            if means_refusal(fight, order) is not None:
                plan.esteem = 0.0
                return False
            if not self._walk_up(ctx, turn, means, target):
                return False
            if means.area is not None:
                return True
        self.lead_in(ctx, turn, order)
        if attempt(ctx, order):
            turn.struck = turn.struck or means.hostile
            if means.cost in ctx.game.free_costs and not means.limited:
                plan.esteem = 0.0
        elif means_refusal(fight, order) is not None:
            plan.esteem = 0.0
        else:
            turn.refused.append((means.index, target.id))
        return True

    def _walk_up(self, ctx: Context, turn: Turn, means: Means, target: Fighter) -> bool:
        budget = self.stride(ctx.fight, turn.actor)
        move, toll = footwork.way_to(turn, target, means.reach, budget)
        if move is None or not footwork.arrives(turn, move, target, means.reach):
            turn.refused.append((means.index, target.id))
        elif target.id not in turn.tolls and toll > footwork.exposure(turn):
            turn.tolls[target.id] = toll
        elif attempt(ctx, move):
            turn.tolls.clear()
            return True
        else:
            turn.tolls[target.id] = footwork.OUT_OF_REACH
        return False

    def advance(self, ctx: Context, turn: Turn) -> None:
        """Nobody could be struck: close in whatever it costs, so that the sides come to blows."""
        fight, actor = ctx.fight, turn.actor
        turn.look()
        if turn.nearest is NOBODY:
            return
        target = turn.favourites[0] if turn.favourites else turn.nearest
        reach = turn.range_for(target)
        if fight.distance(actor, target) <= reach and fight.sees(actor, target):
            return
        leap = footwork.leap_to(turn, target) if reach < 3 else None
        moved = leap is not None and attempt(ctx, leap)
        moved = moved or self.close_up(ctx, turn, target, reach, self.stride(fight, actor))
        turn.look()
        if moved and turn.gap <= turn.profile.farthest:
            turn.tolls.clear()
            turn.refused.clear()
            self.act(ctx, turn)
        if not turn.struck and moved and target.alive and actor.alive:
            self.hurry(ctx, turn, target, reach)

    def close_up(self, ctx: Context, turn: Turn, target: Fighter, reach: int, budget: int) -> bool:
        """Walk towards the target, through a door if need be. True if that changed anything."""
        fight, actor = ctx.fight, turn.actor
        before = allowance(fight, actor)
        move = footwork.way_to(turn, target, reach, budget)[0]
        moved = move is not None and attempt(ctx, move)
        grid = fight.grid
        shut = grid is not None and len(grid.opened) < len(grid.layout.doors)
        if shut and not fight.sees(actor, target) and attempt(ctx, Order(OPEN, actor)):
            left = budget - (before - allowance(fight, actor))
            move = footwork.way_to(turn, target, reach, left)[0]
            if move is not None:
                attempt(ctx, move)
            return True
        return moved

    def back_off(self, ctx: Context, turn: Turn, wanted: int, budget: int) -> bool:
        """Step away from the nearest foe, unless that gives anyone an opportunity attack."""
        path = footwork.retreat(turn, turn.nearest, wanted, budget)
        if not path or footwork.toll(turn, path) > 0.0:
            return False
        return attempt(ctx, footwork.along(turn.actor, path))

    def weight(self, turn: Turn, fighter: Fighter) -> float:
        """What each of a creature's HP is worth."""
        return weight(turn.matchup(fighter).menace, float(fighter.hp))

    def exposure(self, turn: Turn) -> float:
        """What walking away from the foes that threaten it would cost, in HP."""
        return footwork.exposure(turn)

    # A game's hooks

    def means(self, fight: Fight, sheet: Sheet) -> list[Means]:
        """All that the sheet can do. The first is a plain attack."""
        return usual_means(fight, sheet)

    def volley(self, sheet: Sheet, means: Means) -> float:
        """How many times in a turn the means can be used, counting lesser blows for less."""
        return 1.0

    def esteem(self, turn: Turn, means: Means) -> float:
        """A factor on its worth now; 0 if it cannot be paid for. A game can tell that faster."""
        return float(means_refusal(turn.fight, means.order(turn.actor)) is None)

    def band(self, turn: Turn, means: Means, target: Fighter, distance: int) -> int:
        """NEAR, FAR or ABOVE, for an attack made from that many squares."""
        near = distance <= 1 if turn.fight.grid is not None else not means.ranged
        return NEAR if near else FAR

    def stride(self, fight: Fight, actor: Fighter) -> int:
        """How far it can walk and still attack, in half squares."""
        return allowance(fight, actor)

    def walk_cost(self, turn: Turn, means: Means, target: Fighter, squares: int) -> float:
        """What it gives up to walk there, in HP. By default, a shooter gives up its safety."""
        if not means.hostile or means.ranged or not turn.keeps_away(target):
            return 0.0
        return turn.matchup(target).menace * self.weight(turn, turn.actor)

    def rescue_worth(self, turn: Turn, dying: Fighter) -> float:
        """What the worth of getting it back up is multiplied by."""
        return 1.0

    def prepare(self, ctx: Context, turn: Turn) -> None:
        """What comes before anything else, such as standing up."""

    def lead_in(self, ctx: Context, turn: Turn, order: Order) -> None:
        """What comes just before an order that it has chosen."""

    def hurry(self, ctx: Context, turn: Turn, target: Fighter, reach: int) -> None:
        """Its stride did not bring it to blows. By default it walks on if it can."""
        self.close_up(ctx, turn, target, reach, allowance(ctx.fight, turn.actor))

    def wind_up(self, ctx: Context, turn: Turn) -> None:
        """Spend what is left. By default it leaves a harmful zone, or seeks its best range."""
        fight, foe = ctx.fight, turn.nearest
        if fight.grid is None or foe is NOBODY:
            return
        if fight.zones and (path := footwork.way_out(turn)):
            attempt(ctx, footwork.along(turn.actor, path))
        elif turn.struck and foe.status == UP:
            self._keep_range(ctx, turn, foe)

    def _keep_range(self, ctx: Context, turn: Turn, foe: Fighter) -> None:
        fight, actor = ctx.fight, turn.actor
        distance, reply = fight.distance(actor, foe), turn.matchup(foe).reply
        if reply.ranged:
            reach = turn.range_for(foe)
            if distance > reach and self.exposure(turn) == 0.0:
                self.close_up(ctx, turn, foe, reach, allowance(fight, actor))
        elif turn.keeps_away(foe):
            safe = min(turn.range_for(foe), foe.stat(SPEED) + reply.reach + 1)
            if distance <= reply.reach:
                if turn.profile.leaps and (leap := footwork.leap_from(turn, foe)) is not None:
                    attempt(ctx, leap)
            # Half a retreat is none: the foe would catch up all the same.
            elif 0 < safe - distance <= (budget := allowance(fight, actor)) // 2:
                self.back_off(ctx, turn, safe, budget)

    # Out of turn

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        """It takes its opportunity attacks, its triggers, and whichever defence spares it most."""
        options = question.options(who)
        if not question.optional:
            return options[0]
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
        turn = self.turn(fight, who)
        granted = {action.id: action for action in actions}
        candidates = [
            means
            for means in turn.profile.granted
            if means.action.id in granted and self.grants(question, means)
        ]
        for _ in range(_MOST_PLANS):
            plan = choose(turn, plans_for(turn, candidates))
            if plan is None:
                break
            order = plan.order(who)
            order.action = granted[order.action.id]
            if means_refusal(fight, order) is not None:
                candidates.remove(plan.means)
            elif aim_refusal(fight, order) is not None:
                turn.refused.append((plan.means.index, plan.target.id))
            else:
                return order
        return super().command(fight, who, question, actions)

    def grants(self, question: Question, means: Means) -> bool:
        """Might the question allow it? This only saves asking the rules about each."""
        if question.kind == TRIGGERED:
            return means.ability is not None and means.ability.name == question.what
        return not means.triggered
