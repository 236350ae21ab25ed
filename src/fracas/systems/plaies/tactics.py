"""What skilled tactics make of Plaies et Cicatrices, where moves and parries cost attacks."""

from typing import Final

from fracas.kit import (
    DOWN,
    NEAR,
    NO,
    NOBODY,
    SPEED,
    TEMPORARY_HP,
    UP,
    Context,
    Fight,
    Fighter,
    Harm,
    Means,
    Question,
    Sheet,
    Skilled,
    Tally,
    Turn,
    walk_budget,
)
from fracas.systems.plaies.attack.armour import armour_score
from fracas.systems.plaies.conditions.definitions import DYING, LAST_ACTION, REACTED
from fracas.systems.plaies.death_and_last_action import FATAL_WOUNDS, WOUNDS
from fracas.systems.plaies.movement import pays_to_move
from fracas.systems.plaies.rescue import RESCUE
from fracas.systems.plaies.tactics_footwork import elude_the_dying
from fracas.systems.plaies.turns import (
    ACTION,
    ACTIONS,
    ATTACKS_MADE,
    MOVES,
    PARRY,
    PRICES,
    SQUARES_LEFT,
)

_FURTHER_ATTACK: Final = 0.6  # of the first, roughly
_A_FALL: Final = 8.0  # in HP: the Plaie, the scar and the Actions lost
_A_DEATH: Final = 40.0  # the same, for one that dies at 0 HP


class PlaiesTactics(Skilled):
    def __init__(self) -> None:
        super().__init__()
        self.idle |= {DYING, REACTED, LAST_ACTION}
        self.swaying = (ATTACKS_MADE,)
        self.swaying_when_down = (WOUNDS,)

    def means(self, fight: Fight, sheet: Sheet) -> list[Means]:
        found = super().means(fight, sheet)
        for means in found:
            means.lingers = 1  # nothing provokes an attack, so nothing keeps a foe in a zone
        return [*found, Means(fight, RESCUE, rescues=True)]

    def volley(self, sheet: Sheet, means: Means) -> float:
        uses = sheet.stats.get(ACTIONS, 0) // max(1, PRICES[means.cost])
        return 1.0 + _FURTHER_ATTACK * max(0, uses - 1)

    def esteem(self, turn: Turn, means: Means) -> float:
        """By the Action. One who is dying keeps still once an effort could be the end."""
        actor = turn.actor
        if not actor.alive:
            return 1.0
        price = PRICES[means.cost]
        if actor.status == DOWN and means.hostile and _can_be_saved(turn):
            return 0.0
        return 1.0 if price <= 1 else 1.0 / (1.0 + _FURTHER_ATTACK * (price - 1))

    def stride(self, fight: Fight, actor: Fighter) -> int:
        """All its movement, but for the Action that it means to attack with."""
        budget = walk_budget(fight, actor)
        if budget and pays_to_move(actor) and actor.count(ACTION):
            return max(0, budget - 2 * actor.stat(SPEED))
        return budget

    def walk_cost(self, turn: Turn, means: Means, target: Fighter, squares: int) -> float:
        actor, cost = turn.actor, super().walk_cost(turn, means, target, squares)
        if turn.gap > turn.profile.farthest:
            return cost
        speed = max(1, actor.stat(SPEED))
        unpaid = squares - actor.count(SQUARES_LEFT) - speed * actor.count(MOVES)
        if unpaid <= 0:
            return cost
        if turn.forgone < 0.0:
            turn.forgone = self._last_attack(turn)
        return cost + (unpaid + speed - 1) // speed * turn.forgone

    def _last_attack(self, turn: Turn) -> float:
        """The worth of the attack that one Action less would cost it."""
        actor, foe = turn.actor, turn.nearest
        if foe is NOBODY:
            return 0.0
        matchup = turn.matchup(foe)
        earlier = actor.count(ATTACKS_MADE) + actor.count(ACTION) - 1
        duel = matchup.fresh
        if earlier > 0:
            duel = turn.book.with_counter(duel, ATTACKS_MADE, earlier)
        harm = turn.book.estimate(duel, matchup.staple, NEAR).harm
        return min(harm, float(foe.hp)) * self.weight(turn, foe)

    def pays_with(self, cost: str) -> str:
        return ACTION if PRICES.get(cost) else cost

    def forgone(self, turn: Turn, cost: str) -> float:
        return PRICES[cost] * self._last_attack(turn) if PRICES[cost] else 0.0

    def spares(self, turn: Turn, question: Question, option: str) -> float:
        if question.kind != PARRY:
            return super().spares(turn, question, option)
        return self._spared(turn, question) - self._last_attack(turn)

    def wind_up(self, ctx: Context, turn: Turn) -> None:
        super().wind_up(ctx, turn)
        elude_the_dying(ctx, turn)

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        """It meets a blow when the HP spared are worth more than the attack given up."""
        if question.kind != PARRY:
            return super().answer(fight, who, question)
        if (left := _left(who, question)) and left >= _reserve(who):
            return NO
        turn = self.turn(fight, who)
        worth = self._spared(turn, question) > self._last_attack(turn)
        return question.options(who)[0] if worth else NO

    def _spared(self, turn: Turn, question: Question) -> float:
        taken = _left(turn.actor, question) * self.weight(turn, turn.actor)
        return self._loss(turn, question.target, question.amount) - taken

    def _loss(self, turn: Turn, fighter: Fighter, amount: int) -> float:
        if amount >= _reserve(fighter):
            fall = _A_DEATH if fighter.sheet.dies_at_zero else _A_FALL
            return fall + max(1, fighter.hp) * self.weight(turn, fighter)
        return amount * self.weight(turn, fighter)


def _left(who: Fighter, question: Question) -> int:
    """Of a blow that it meets."""
    harm = Harm(question.whom, who, question.amount)
    return max(0, question.amount - armour_score(Tally(), who, harm))


def _reserve(fighter: Fighter) -> int:
    return fighter.hp + fighter.count(TEMPORARY_HP)


def _can_be_saved(turn: Turn) -> bool:
    """Would one more Plaie, and that of the turn's end, kill it while an ally still stands?"""
    actor = turn.actor
    if actor.count(WOUNDS) + 2 != FATAL_WOUNDS:
        return False
    return any(ally.status == UP for ally in turn.fight.allies(actor))
