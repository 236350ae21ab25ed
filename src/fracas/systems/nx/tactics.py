"""What skilled tactics make of NX: an A and an M to share out, stances, and dodge or defence."""

from typing import Final

from fracas.kit import (
    NOBODY,
    Context,
    Fight,
    Fighter,
    Means,
    Order,
    Sheet,
    Skilled,
    Turn,
    attempt,
    speed,
    walk_budget,
)
from fracas.systems.nx.actions.defensive_stance import TAKE_STANCE
from fracas.systems.nx.attack.one_or_two_weapons import ATTACK_ACTION, DOUBLE_ATTACK, SECOND_BLOW
from fracas.systems.nx.conditions.definitions import (
    DISENGAGED,
    OFF_BALANCE,
    SURPRISED,
    TAUNTED,
    UNCONSCIOUS,
)
from fracas.systems.nx.dying import STABILISE
from fracas.systems.nx.poisons import poison_in
from fracas.systems.nx.turns.action_economy import MA, A, M
from fracas.systems.nx.weapons import TWO_HANDED

_ROUNDS_OF_WAITING: Final = 2  # after which it closes in even if the foe gets the first blow


class NxTactics(Skilled):
    def __init__(self) -> None:
        super().__init__()
        self.idle |= {DISENGAGED, OFF_BALANCE, SURPRISED, TAUNTED, UNCONSCIOUS}

    def means(self, fight: Fight, sheet: Sheet) -> list[Means]:
        found = [
            each
            for each in super().means(fight, sheet)
            if each.ability is None or poison_in(each.ability) is None
        ]
        pair = sheet.weapons[:2]
        if len(pair) == 2 and all(TWO_HANDED not in each.properties for each in pair):
            found.append(Means(fight, DOUBLE_ATTACK, min(pair, key=lambda each: each.reach)))
        for means in found:
            means.stands_still = means.cost == MA
        return [*found, Means(fight, STABILISE, rescues=True)]

    def can_pay(self, turn: Turn, means: Means) -> bool:
        """Its best weapon picks the target of a kept second blow, though the off hand strikes."""
        owed = means.action is ATTACK_ACTION and turn.actor.count(SECOND_BLOW) > 0
        return owed or super().can_pay(turn, means)

    def stride(self, fight: Fight, actor: Fighter) -> int:
        """One M: a second would take the place of the attack."""
        budget = walk_budget(fight, actor)
        return max(0, budget - 2 * speed(actor)) if actor.count(A) else budget

    def prepare(self, ctx: Context, turn: Turn) -> None:
        """With a foe on its way and still out of reach, it coats a blade or takes a stance.

        Either would take the A that a dying ally needs.
        """
        actor, foe = turn.actor, turn.nearest
        if foe is NOBODY or ctx.fight.round > _ROUNDS_OF_WAITING or turn.shoots(foe):
            return
        if turn.has_dying or turn.gap <= min(turn.range_for(foe), turn.profile.farthest):
            return
        if turn.gap > turn.range_for(foe) + turn.stride() and self._coat(ctx, actor):
            turn.look()
        elif turn.gap > turn.profile.farthest + turn.stride():
            stance = Order(TAKE_STANCE, actor)
            if turn.gap <= speed(foe) + turn.matchup(foe).reply.reach:
                stance.words["depth"] = "double"
            if turn.gap <= 2 * speed(foe) + turn.stride():
                attempt(ctx, stance)
                turn.look()

    def _coat(self, ctx: Context, actor: Fighter) -> bool:
        for ability in actor.sheet.abilities:
            fresh = ctx.fight.round == 1 and poison_in(ability) is not None
            if fresh and attempt(ctx, Order(ctx.game.actions["use"], actor, ability=ability)):
                return True
        return False

    def wind_up(self, ctx: Context, turn: Turn) -> None:
        super().wind_up(ctx, turn)
        actor = turn.actor
        if turn.nearest is not NOBODY and actor.count(A) and actor.count(M):
            stance = Order(TAKE_STANCE, actor)
            stance.words["depth"] = "double"
            attempt(ctx, stance)
