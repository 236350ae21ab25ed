"""What skilled tactics make of NX: an A and an M to share out, stances, and dodge or defence."""

from typing import Final

from fracas.kit import (
    DOWN,
    NOBODY,
    Candidate,
    Context,
    Fight,
    Fighter,
    Order,
    Sheet,
    SkilledTactics,
    Tactics,
    TurnState,
    attempt,
    speed,
    walk_budget,
)
from fracas.systems.nx.actions.defensive_stance import TAKE_STANCE
from fracas.systems.nx.actions.giving_potions import giving, is_potion
from fracas.systems.nx.attack.one_or_two_weapons import ATTACK_ACTION, DOUBLE_ATTACK, SECOND_BLOW
from fracas.systems.nx.conditions.definitions import (
    DISENGAGED,
    OFF_BALANCE,
    SURPRISED,
    TAUNTED,
    UNCONSCIOUS,
)
from fracas.systems.nx.conditions.taunts import comply
from fracas.systems.nx.dying import STABILISE
from fracas.systems.nx.poisons import poison_in
from fracas.systems.nx.turns.action_economy import MA, A, M
from fracas.systems.nx.weapons import TWO_HANDED

_ROUNDS_OF_WAITING: Final = 2  # after which it closes in even if the foe gets the first blow


class SimpleNxTactics(Tactics):
    def play(self, ctx: Context, actor: Fighter) -> None:
        comply(ctx, actor)
        super().play(ctx, actor)


class NxTactics(SkilledTactics):
    def __init__(self) -> None:
        super().__init__()
        self.ignored_conditions |= {DISENGAGED, OFF_BALANCE, SURPRISED, TAUNTED, UNCONSCIOUS}

    def play(self, ctx: Context, actor: Fighter) -> None:
        super().play(ctx, actor)
        comply(ctx, actor)

    def candidates(self, fight: Fight, sheet: Sheet) -> list[Candidate]:
        found = [
            each
            for each in super().candidates(fight, sheet)
            if each.ability is None or poison_in(each.ability) is None
        ]
        pair = sheet.weapons[:2]
        if len(pair) == 2 and all(TWO_HANDED not in each.properties for each in pair):
            found.append(Candidate(fight, DOUBLE_ATTACK, min(pair, key=lambda each: each.reach)))
        for candidate in found:
            candidate.stands_still = candidate.cost == MA
        return [*found, Candidate(fight, STABILISE, rescues=True)]

    def can_pay(self, turn: TurnState, candidate: Candidate) -> bool:
        """Its best weapon picks the target of a kept second blow, though the off hand strikes."""
        owed = candidate.action is ATTACK_ACTION and turn.actor.count(SECOND_BLOW) > 0
        return owed or super().can_pay(turn, candidate)

    def movement_before_attack(self, fight: Fight, actor: Fighter) -> int:
        """One M: a second would take the place of the attack."""
        budget = walk_budget(fight, actor)
        return max(0, budget - 2 * speed(actor)) if actor.count(A) else budget

    def prepare(self, ctx: Context, turn: TurnState) -> None:
        """With a foe on its way and still out of reach, it coats a blade or takes a stance.

        Either would take the A that a dying ally needs.
        """
        actor, foe = turn.actor, turn.nearest
        if turn.has_dying and self._give_potion(ctx, actor):
            turn.refresh()
        if foe is NOBODY or ctx.fight.round > _ROUNDS_OF_WAITING or turn.is_shooter(foe):
            return
        distance, liked = turn.nearest_distance, turn.preferred_range(foe)
        longest = turn.repertoire.longest_reach
        if turn.has_dying or distance <= min(liked, longest):
            return
        walk = turn.walkable_squares()
        if distance > liked + walk and self._coat(ctx, actor):
            turn.refresh()
        elif distance > longest + walk:
            stance = Order(TAKE_STANCE, actor)
            if distance <= speed(foe) + turn.against(foe).target_attack.reach:
                stance.words["depth"] = "double"
            if distance <= 2 * speed(foe) + walk:
                attempt(ctx, stance)
                turn.refresh()

    def before_order(self, ctx: Context, turn: TurnState, order: Order) -> None:
        """A potion is surer than first aid, and leaves it its A."""
        if order.action is STABILISE:
            self._give_potion(ctx, turn.actor)

    def _give_potion(self, ctx: Context, actor: Fighter) -> bool:
        dying = [ally for ally in ctx.fight.allies(actor) if ally.status == DOWN]
        potions = [each for each in actor.sheet.abilities if is_potion(each)]
        return any(attempt(ctx, giving(actor, each, ally)) for ally in dying for each in potions)

    def _coat(self, ctx: Context, actor: Fighter) -> bool:
        for ability in actor.sheet.abilities:
            fresh = ctx.fight.round == 1 and poison_in(ability) is not None
            if fresh and attempt(ctx, Order(ctx.game.actions["use"], actor, ability=ability)):
                return True
        return False

    def spend_the_rest(self, ctx: Context, turn: TurnState) -> None:
        super().spend_the_rest(ctx, turn)
        actor = turn.actor
        if turn.nearest is not NOBODY and actor.count(A) and actor.count(M):
            stance = Order(TAKE_STANCE, actor)
            stance.words["depth"] = "double"
            attempt(ctx, stance)
