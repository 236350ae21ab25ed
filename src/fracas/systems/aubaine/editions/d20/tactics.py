"""What tactics make of the d20 edition: escaping, raising a shield and blocking."""

from typing import Final

from fracas.kit import (
    NO,
    NOBODY,
    TEMPORARY_HP,
    Context,
    Fight,
    Fighter,
    Order,
    Question,
    TurnState,
    attempt,
)
from fracas.systems.aubaine.conditions.definitions import RESTRAINED
from fracas.systems.aubaine.editions.d20.escape import ESCAPE, TRIED
from fracas.systems.aubaine.editions.d20.shields import BLOCK, RAISE, has_shield
from fracas.systems.aubaine.tactics import AubaineTactics, SimpleAubaineTactics
from fracas.systems.aubaine.weapons.properties import DURABILITY

_WORTH_ITS_AC: Final = 3  # HP: what an unbroken shield's AC may yet spare


def _try_to_escape(ctx: Context, actor: Fighter) -> bool:
    return actor.has(RESTRAINED) and attempt(ctx, Order(ESCAPE, actor))


class SimpleD20Tactics(SimpleAubaineTactics):
    def play(self, ctx: Context, actor: Fighter) -> None:
        _try_to_escape(ctx, actor)
        super().play(ctx, actor)


class D20Tactics(AubaineTactics):
    def __init__(self) -> None:
        super().__init__()
        self.ignored_conditions |= {TRIED}

    def prepare(self, ctx: Context, turn: TurnState) -> None:
        if _try_to_escape(ctx, turn.actor):
            turn.refresh()
        super().prepare(ctx, turn)

    def spend_the_rest(self, ctx: Context, turn: TurnState) -> None:
        """A Bonus Action that nothing better has taken raises the shield."""
        super().spend_the_rest(ctx, turn)
        if turn.nearest is not NOBODY and has_shield(ctx.fight, turn.actor):
            attempt(ctx, Order(RAISE, turn.actor))

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        if question.kind != BLOCK:
            return super().answer(fight, who, question)
        return BLOCK if _block_pays(who, question.amount) else NO


def _block_pays(bearer: Fighter, amount: int) -> bool:
    """It keeps a shield's last few points for its AC, unless they keep it on its feet."""
    left, hp = bearer.count(DURABILITY), bearer.hp + bearer.count(TEMPORARY_HP)
    return amount < left or left > _WORTH_ITS_AC or amount - left < hp <= amount
