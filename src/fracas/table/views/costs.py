"""What an answer or an action would really use up, found by paying in a copy of the fight."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache

from fracas.core.branching import Branch, Sampler, copy_order
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Order
from fracas.core.play.context import Context
from fracas.core.play.questions import NO
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, TEMPORARY_HP, Fighter
from fracas.core.state.sheet import Ability
from fracas.dice import Roll
from fracas.errors import RefusedError
from fracas.table.history.journal import Journal
from fracas.table.history.tape import DivergedError
from fracas.table.views.answer_replay import AnswerReplay, ReplayDoneError, replay_starts


class _PaymentReplay(AnswerReplay):
    """Stops at the first die or wound after the answer, by when a reaction has been paid for."""

    before: list[dict[str, int]]

    def answered(self) -> None:
        self.before = [dict(fighter.counters) for fighter in self.fight.fighters]

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        if self.asked_at is not None:
            raise ReplayDoneError
        return super().roll(roll, who, purpose)

    def hear(self, kind: str, who: Fighter, whom: Fighter, amount: int, what: str) -> None:
        if kind in ("damage", "turn"):
            raise ReplayDoneError


@lru_cache(maxsize=1)
def answer_costs(fight: Fight, journal: Journal) -> dict[tuple[int, str], dict[str, int]]:
    """The counters that each answer to the pending question takes, by creature and answer."""
    found = {}
    for (who, answer), start in replay_starts(fight, journal).items():
        if answer != NO and who != NOBODY.id:
            with suppress(DivergedError, RefusedError):
                payment = _PaymentReplay(start, start.fight.copy())
                payment.play()
                found[who, answer] = _spent(payment.before[who], payment.fight.fighters[who])
    return found


def substitute_cost(fight: Fight, actor: Fighter, cost: str) -> str:
    """The part of its budget that would pay in place of `cost`, if the game converts one."""
    budget = fight.game.budget
    if cost not in budget:
        return ""
    twin = fight.copy()
    fight.game.pay(Context(twin), twin.fighters[actor.id], cost)
    spent = _spent(actor.counters, twin.fighters[actor.id])
    return "" if cost in spent else next((each for each in budget if each in spent), "")


def walk_spends(fight: Fight, order: Order, squares: int) -> tuple[dict[str, int], int]:
    """The parts of its budget that a walk takes, and the squares that it leaves."""
    game, twin = fight.game, fight.copy()
    on_the_spot, ctx = copy_order(order, twin), Branch(twin, Sampler())
    on_the_spot.path = []  # so that nothing happens on the way
    game.spend_movement(ctx, on_the_spot.actor, squares)
    game.take(ctx, on_the_spot)
    spent = _spent(order.actor.counters, on_the_spot.actor)
    budget = {id: spent[id] for id in game.budget if id in spent}
    return budget, game.movement_left(twin, on_the_spot.actor)


def ends_movement(fight: Fight, order: Order) -> bool:
    """Could its actor still walk, and will paying for the order leave it no square?"""
    game, cost = fight.game, fight.game.cost_of(fight, order)
    if cost not in game.budget or not game.movement_left(fight, order.actor):
        return False
    twin = fight.copy()
    game.pay(Context(twin), twin.fighters[order.actor.id], cost)
    return not game.movement_left(twin, twin.fighters[order.actor.id])


def cards_paid(fight: Fight, order: Order, ability: Ability) -> list[str]:
    twin = fight.copy()
    use = Use(copy_order(order, twin), ability, [])
    fight.game.pay_price(Branch(twin, Sampler()), use)
    paid = Counter(order.actor.cards) - Counter(use.user.cards)
    return [fight.game.card_name(card) for card in paid.elements()]


def _spent(before: dict[str, int], after: Fighter) -> dict[str, int]:
    return {
        counter: amount - after.count(counter)
        for counter, amount in before.items()
        if amount > after.count(counter) and counter != TEMPORARY_HP
    }
