"""The skilled turn, and the points at which a game adds what it alone offers."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.actions import Action, Order, aim_refusal, attempt
from fracas.core.context import Context
from fracas.core.doors import OPEN
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.modifiers import CONCENTRATING, SUMMONED, Condition
from fracas.core.movement import OPPORTUNITY, allowance
from fracas.core.questions import NO, Question
from fracas.core.sheet import Sheet
from fracas.core.skill import footwork
from fracas.core.skill.book import Book
from fracas.core.skill.choosing import Plan, affordable, choose
from fracas.core.skill.means import Means, usual_means
from fracas.core.skill.trial import FAR, NEAR
from fracas.core.skill.turn import Turn
from fracas.core.skill.worth import weight
from fracas.core.tactics import Tactics
from fracas.core.triggers import TRIGGERED

_MOST_PLANS: Final = 16  # in a turn, so that a free ability cannot be used for ever
_BOOKS_KEPT: Final = 4
_KEEPS_AWAY: Final = 12.0  # metres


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

    def turn(self, fight: Fight, actor: Fighter, granted: tuple[Action, ...] | None = None) -> Turn:
        return Turn(self, self.book(fight), fight, actor, granted)

    # The turn

    def play(self, ctx: Context, actor: Fighter) -> None:
        if ctx.game.beaten(actor):
            return
        turn = self.turn(ctx.fight, actor)
        self.prepare(ctx, turn)
        self.act(ctx, turn)
        if not turn.struck and turn.nearest is not NOBODY and ctx.fight.grid is not None:
            self.advance(ctx, turn)
        if not ctx.game.beaten(actor):
            self.wind_up(ctx, turn)

    def act(self, ctx: Context, turn: Turn) -> None:
        """Do what is worth most, again and again, while anything is worth doing."""
        stale = False
        for _ in range(_MOST_PLANS):
            plans = affordable(turn) if turn.actor.alive else []
            if plans and stale:
                turn.look()
            plan = choose(turn, plans) if plans else None
            if plan is None:
                return
            stale = self._follow(ctx, turn, plan)

    def _follow(self, ctx: Context, turn: Turn, plan: Plan) -> bool:
        """True if the fight has changed. If not, the turn remembers what was wrong."""
        means, target = plan.means, plan.target
        if plan.walks:
            budget = self.stride(ctx.fight, turn.actor)
            move, toll = footwork.way_to(turn, target, means.reach, budget)
            if move is None or not footwork.arrives(turn, move, target, means.reach):
                turn.refused.append((means.index, target.id))
                return False
            if target.id not in turn.tolls and toll > footwork.exposure(turn):
                turn.tolls[target.id] = toll
                return False
            if not attempt(ctx, move):
                turn.tolls[target.id] = footwork.OUT_OF_REACH
                return False
            turn.tolls.clear()
            if means.area is not None:
                return True
        self.lead_in(ctx, turn, means, target)
        done = attempt(ctx, plan.order)
        turn.struck = turn.struck or (done and means.hostile)
        if not done or plan.order.cost in ctx.game.free_costs:
            turn.refused.append((means.index, target.id))
        return True

    def advance(self, ctx: Context, turn: Turn) -> None:
        """Nobody could be struck: close in whatever it costs, so that the sides come to blows."""
        fight, actor = ctx.fight, turn.actor
        turn.look()
        if turn.nearest is NOBODY:
            return
        target = turn.favourites[0] if turn.favourites else turn.nearest
        reach = turn.matchup(target).staple.reach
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
        """What its worth is multiplied by now; 0 rules it out without asking the rules."""
        return 1.0

    def band(self, turn: Turn, means: Means, target: Fighter, distance: int) -> int:
        """NEAR, FAR or ABOVE, for an attack made from that many squares."""
        near = distance <= 1 if turn.fight.grid is not None else not means.ranged
        return NEAR if near else FAR

    def stride(self, fight: Fight, actor: Fighter) -> int:
        """How far it can walk and still attack, in half squares."""
        return allowance(fight, actor)

    def walk_cost(self, turn: Turn, squares: int) -> float:
        """What it gives up to walk so far, in HP."""
        return 0.0

    def rescue_worth(self, turn: Turn, dying: Fighter) -> float:
        """What the worth of getting it back up is multiplied by."""
        return 1.0

    def prepare(self, ctx: Context, turn: Turn) -> None:
        """What comes before anything else, such as standing up."""

    def lead_in(self, ctx: Context, turn: Turn, means: Means, target: Fighter) -> None:
        """What comes just before the means is used."""

    def hurry(self, ctx: Context, turn: Turn, target: Fighter, reach: int) -> None:
        """Its stride did not bring it to blows. By default it walks on if it can."""
        self.close_up(ctx, turn, target, reach, allowance(ctx.fight, turn.actor))

    def wind_up(self, ctx: Context, turn: Turn) -> None:
        """Spend what is left. By default it leaves a harmful zone, or seeks its best range."""
        fight, actor, foe = ctx.fight, turn.actor, turn.nearest
        if fight.grid is None or foe is NOBODY:
            return
        if fight.zones and (move := footwork.way_out(turn)) is not None:
            attempt(ctx, move)
        elif turn.struck and not ctx.game.beaten(foe):
            matchup, distance = turn.matchup(foe), fight.distance(actor, foe)
            own, shot_at = matchup.staple, turn.shoots(foe)
            if own.ranged and not shot_at:
                wanted = min(own.reach, fight.squares(_KEEPS_AWAY))
                if distance < wanted:
                    self.back_off(ctx, turn, wanted, allowance(fight, actor))
            elif shot_at and distance > own.reach and self.exposure(turn) == 0.0:
                self.close_up(ctx, turn, foe, own.reach, allowance(fight, actor))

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
        turn = self.turn(fight, who, actions)
        for _ in range(_MOST_PLANS):
            plan = choose(turn, affordable(turn))
            if plan is None:
                break
            if aim_refusal(fight, plan.order) is None:
                return plan.order
            turn.refused.append((plan.means.index, plan.target.id))
        return super().command(fight, who, question, actions)
