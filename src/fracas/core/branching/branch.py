"""The odds' way to run a rule: nobody is asked anything, and the rolls come from a `RollSource`."""

from typing import final

from fracas.core.abilities.legal_orders import default_order
from fracas.core.branching.forecasts import REACTED
from fracas.core.branching.observer import Observer
from fracas.core.branching.roll_sources import RollSource
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Action, Order
from fracas.core.play.context import Context
from fracas.core.play.questions import Choice, Question
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.dice import Roll


class Branch(Context):
    """Every reaction is declined, but for the one that `reactor` takes whenever it can."""

    def __init__(
        self, fight: Fight, chance: RollSource, reactor: int = -1, reaction: str = ""
    ) -> None:
        super().__init__(fight)
        self.chance = chance
        self.reactor = reactor
        self.reaction = reaction

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        return self.chance.roll(roll, purpose)

    def pick(self, count: int) -> int:
        return self.chance.pick(count)

    def react(self, question: Question) -> Choice | None:
        for choice in question.choices:
            if choice.who.id == self.reactor and choice.option == self.reaction:
                question.dismiss(choice.who)
                return choice
        return None

    def command(
        self, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        return default_order(self.fight, who, question, actions)


@final
class WatchedBranch(Branch):
    def __init__(self, fight: Fight, watch: Observer, reactor: int, reaction: str) -> None:
        super().__init__(fight, watch.chance, reactor, reaction)
        self.watch = watch

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        return self.watch.roll(roll, purpose)

    def pick(self, count: int) -> int:
        return self.watch.pick(count)

    def mark(self) -> int:
        return self.watch.chance.passed

    def checkpoint(
        self, mark: int, use: Use, stage: str, done: int, creatures: list[Fighter]
    ) -> None:
        self.watch.checkpoint(self, mark, use, stage, done, creatures)

    def react(self, question: Question) -> Choice | None:
        choice = super().react(question)
        if choice is not None:
            self.watch.note(choice.who, REACTED)
        return choice

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        self.watch.hear(self, kind, who, whom, amount)


def copy_order(order: Order, fight: Fight) -> Order:
    """The same order, in a copy of its fight."""
    actor, target = fight.fighter(order.actor.id), fight.fighter(order.target.id)
    twin = Order(order.action, actor, target, order.weapon, order.ability, order.square)
    twin.other = fight.fighter(order.other.id)
    twin.targets = tuple([fight.fighters[each.id] for each in order.targets])
    twin.via, twin.path = order.via, order.path
    twin.words = order.words
    twin.numbers = order.numbers
    return twin
