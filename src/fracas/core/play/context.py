"""How a rule meets the world: chance, choices, and telling what happened.

The table, the odds and the simulator each extend `Context`; the rules cannot tell them apart.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.play.events import Event
from fracas.core.play.questions import ALWAYS, NEVER, NO, Choice, Question, standing_answer
from fracas.core.play.tally import Tally
from fracas.core.state.event_kinds import AMBIENT, Awaited, EventKind
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import Ability
from fracas.dice import Roll

if TYPE_CHECKING:
    from fracas.core.play.ability_use import Use
    from fracas.core.play.actions import Action, Order

MAX_NESTING: Final = 8


@mypyc_attr(allow_interpreted_subclasses=True)
class Context:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.game = fight.game
        self.depth = 0  # how many actions, reactions and ticks are under way, one inside another
        self._action = 0  # the innermost of them, numbered as they begin
        self._actions = 0
        self._touched: set[tuple[int, int]] = set()  # an action, and a creature's id
        self.listening: i64 = AMBIENT if fight.zones else 0  # a bit for each kind of event
        self.overhearing: i64 = 0  # those that someone awaits of others
        self.answering = 0  # how many triggered abilities are under way
        self.fired: list[tuple[int, Ability]] = []  # since a creature last chose to act
        self.use: Use | None = None  # the innermost under way
        self.attack: Event | None = None  # likewise, if anyone listens to it
        for fighter in fight.fighters:
            self.listen_to(fighter)

    def awaits(self, kind: EventKind) -> bool:
        """Might anyone in the fight be waiting for such an event?"""
        return self.listening & kind.bit != 0

    def listen_to(self, fighter: Fighter) -> None:
        self.listen_for(fighter.sheet.awaited)
        for effect in fighter.effects:
            self.listen_for(effect.condition.awaited)

    def listen_for(self, awaited: Awaited) -> None:
        """From now on, those events are raised."""
        self.listening |= awaited.all
        self.overhearing |= awaited.of_anyone

    def begin(self) -> int:
        """An action, a reaction or a tick starts. Hand the result to `finish`."""
        outer = self._action
        self._actions += 1
        self._action = self._actions
        self.depth += 1
        return outer

    def finish(self, outer: int) -> None:
        self._action = outer
        self.depth -= 1

    def begin_chain(self) -> None:
        """An attack or a use starts. Unless a trigger made it, each trigger may go off again."""
        if self.fired and not self.answering:
            self.fired = []

    def has_fired(self, owner: Fighter, ability: Ability) -> bool:
        return any(id == owner.id and each is ability for id, each in self.fired)

    def first_time(self, fighter: Fighter) -> bool:
        """For what happens to a creature at most once in each action."""
        touch = (self._action, fighter.id)
        if touch in self._touched:
            return False
        self._touched.add(touch)
        return True

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        """Never called in a loop: an exploding chain is one `Roll`.

        CHECK and SAVE are for rolls that are compared with a number, which the odds rely on.
        """
        raise NotImplementedError

    def late_orders(self, who: Fighter, purpose: str) -> tuple[Order, ...]:
        """Call it before a roll that AFTER_ROLL actions can change, and apply those that it gives.

        They were given once its dice had been seen, and the table is now playing it again.
        """
        return ()

    def pick(self, count: int) -> int:
        """An index below `count`, by a chance that is no die: a card from a deck."""
        raise NotImplementedError

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        """Worded by `event.<kind>`. The rolls and tallies since the last event are its working."""

    def mark(self) -> int:
        """The point from which the next `checkpoint`s account for what has changed."""
        return 0

    def checkpoint(
        self, mark: int, use: Use, stage: str, done: int, creatures: list[Fighter]
    ) -> None:
        """All that the rolls since the mark have left is in the fight, the use and `creatures`.

        The odds merge the branches that reach the same point with all of those equal.
        """

    def memory(self) -> tuple[object, ...]:
        """All that it holds for the rules outside the fight, the use and events."""
        actions = (self.depth, self._action, self._actions, frozenset(self._touched))
        return (*actions, self.listening, self.overhearing, self.answering, tuple(self.fired))

    def spent(self, who: Fighter, resource: str, amount: int) -> None:
        """For the simulator's figures: a price that the game tells otherwise than by `spends`."""

    def takes(self, order: Order) -> None:
        """An order is about to be carried out."""

    def tally(self, owner: Fighter, purpose: str) -> Tally:
        """A new sum. Those who may not see its owner's numbers are not shown it."""
        return Tally(None, self)

    def decide(self, question: Question) -> Choice:
        """One of the question's choices, or someone's NO if it is optional."""
        first = question.choices[0]
        return Choice(first.who, NO) if question.optional else first

    def number(self, question: Question, default: int, low: int, high: int) -> int:
        """A number that is the GM's to give."""
        return default

    def command(
        self, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        """A legal order for one of `actions`, out of turn, or None. The caller carries it out."""
        return None

    def refer(self, question: Question) -> None:
        """Leave the GM something to narrate or rule on, without holding up the action."""

    def ask(self, who: Fighter, question: Question, options: tuple[str, ...]) -> str:
        """Ask a creature's player, or the GM as NOBODY. The first option is the default."""
        if len(options) == 1:
            return options[0]
        for option in options:
            question.offer(who, option)
        question.use = self.use
        return self.decide(question).option

    def react(self, question: Question) -> Choice | None:
        """The next reaction taken among those offered, or None once all have declined.

        Whoever answers leaves the question, so it can be put again to the others.
        """
        if not question.choices or self.depth >= MAX_NESTING:
            return None
        question.optional = True
        some_never = False
        for choice in question.choices:
            answer = standing_answer(choice.who, choice.option)
            if answer == ALWAYS and self.goes_ahead(question, choice):
                question.dismiss(choice.who)
                return choice
            some_never = some_never or answer == NEVER
        if some_never:
            question.choices = [
                each for each in question.choices if standing_answer(each.who, each.option) != NEVER
            ]
        while question.choices:
            choice = self.decide(question)
            question.dismiss(choice.who)
            if choice.option != NO:
                return choice
        return None

    def goes_ahead(self, question: Question, choice: Choice) -> bool:
        """Is a reaction that is set to `always` taken now? If not, it is left to `decide`."""
        return True

    def accepts(self, who: Fighter, question: Question, reaction: str) -> bool:
        """Offer one reaction to one creature."""
        question.offer(who, reaction)
        return self.react(question) is not None
