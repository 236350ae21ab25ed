"""The skilled turn in Plaies et Cicatrices, where moves and parries cost attacks."""

from typing import Final

from fracas.kit import (
    DOWN,
    NEAR,
    NO,
    NOBODY,
    SPEED,
    TEMPORARY_HP,
    UP,
    Candidate,
    Context,
    Fight,
    Fighter,
    Harm,
    Question,
    Sheet,
    SkilledTactics,
    Tally,
    TurnState,
    walk_budget,
)
from fracas.systems.plaies.attack.armour import armour_score
from fracas.systems.plaies.conditions.definitions import DYING, LAST_ACTION, REACTED
from fracas.systems.plaies.death_and_last_action import FATAL_WOUNDS, WOUNDS
from fracas.systems.plaies.movement import pays_to_move
from fracas.systems.plaies.rescue import RESCUE
from fracas.systems.plaies.tactics.avoiding_the_dying import avoid_the_dying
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
_LAST_ATTACK: Final = "last_attack"  # in `TurnState.known`


class PlaiesTactics(SkilledTactics):
    def __init__(self) -> None:
        super().__init__()
        self.ignored_conditions |= {DYING, REACTED, LAST_ACTION}
        self.roll_counters = (ATTACKS_MADE,)
        self.rescue_counters = (WOUNDS,)

    def candidates(self, fight: Fight, sheet: Sheet) -> list[Candidate]:
        found = super().candidates(fight, sheet)
        for candidate in found:
            candidate.zone_turns = 1  # nothing provokes an attack, so nothing keeps a foe in a zone
        return [*found, Candidate(fight, RESCUE, rescues=True)]

    def uses_per_turn(self, sheet: Sheet, candidate: Candidate) -> float:
        uses = sheet.stats.get(ACTIONS, 0) // max(1, PRICES[candidate.cost])
        return 1.0 + _FURTHER_ATTACK * max(0, uses - 1)

    def score_factor(self, turn: TurnState, candidate: Candidate) -> float:
        """By the Action. One who is dying keeps still once an effort could be the end."""
        actor = turn.actor
        if not actor.alive:
            return 1.0
        price = PRICES[candidate.cost]
        if actor.status == DOWN and candidate.hostile and _can_be_saved(turn):
            return 0.0
        return 1.0 if price <= 1 else 1.0 / (1.0 + _FURTHER_ATTACK * (price - 1))

    def movement_before_attack(self, fight: Fight, actor: Fighter) -> int:
        """All its movement, but for the Action that it is to attack with."""
        budget = walk_budget(fight, actor)
        if pays_to_move(actor) and actor.count(ACTION):
            return max(0, budget - 2 * actor.stat(SPEED))
        return budget

    def walk_penalty(
        self, turn: TurnState, candidate: Candidate, target: Fighter, squares: int
    ) -> float:
        actor, cost = turn.actor, super().walk_penalty(turn, candidate, target, squares)
        if turn.nearest_distance > turn.repertoire.longest_reach:
            return cost
        speed = max(1, actor.stat(SPEED))
        unpaid = squares - actor.count(SQUARES_LEFT) - speed * actor.count(MOVES)
        if unpaid <= 0:
            return cost
        if _LAST_ATTACK not in turn.known:
            turn.known[_LAST_ATTACK] = self._last_attack_score(turn)
        return cost + (unpaid + speed - 1) // speed * turn.known[_LAST_ATTACK]

    def _last_attack_score(self, turn: TurnState) -> float:
        """Of the attack that one Action less would cost it."""
        actor, foe = turn.actor, turn.nearest
        if foe is NOBODY:
            return 0.0
        matchup = turn.against(foe)
        earlier = actor.count(ATTACKS_MADE) + actor.count(ACTION) - 1
        situation = matchup.plain
        if earlier > 0:
            situation = turn.estimates.with_counter(situation, ATTACKS_MADE, earlier)
        damage = turn.estimates.estimate(situation, matchup.actor_attack, NEAR).damage
        return min(damage, float(foe.hp)) * self.hp_weight(turn, foe)

    def counter_for(self, cost: str) -> str:
        return ACTION if PRICES.get(cost) else cost

    def off_turn_penalty(self, turn: TurnState, cost: str) -> float:
        return PRICES[cost] * self._last_attack_score(turn) if PRICES[cost] else 0.0

    def game_reaction_score(self, turn: TurnState, question: Question, option: str) -> float:
        if question.kind != PARRY:
            return super().game_reaction_score(turn, question, option)
        return self._parry_score(turn, question) - self._last_attack_score(turn)

    def spend_the_rest(self, ctx: Context, turn: TurnState) -> None:
        super().spend_the_rest(ctx, turn)
        avoid_the_dying(ctx, turn)

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        """It meets a blow when the HP spared are worth more than the attack given up."""
        if question.kind != PARRY:
            return super().answer(fight, who, question)
        if (left := _after_armour(who, question)) and left >= _total_hp(who):
            return NO
        turn = self.turn_state(fight, who)
        pays = self._parry_score(turn, question) > self._last_attack_score(turn)
        return question.options(who)[0] if pays else NO

    def _parry_score(self, turn: TurnState, question: Question) -> float:
        taken = _after_armour(turn.actor, question) * self.hp_weight(turn, turn.actor)
        return self._damage_score(turn, question.target, question.amount) - taken

    def _damage_score(self, turn: TurnState, fighter: Fighter, amount: int) -> float:
        if amount >= _total_hp(fighter):
            fall = _A_DEATH if fighter.sheet.dies_at_zero else _A_FALL
            return fall + max(1, fighter.hp) * self.hp_weight(turn, fighter)
        return amount * self.hp_weight(turn, fighter)


def _after_armour(who: Fighter, question: Question) -> int:
    """Of a blow that it meets."""
    harm = Harm(question.whom, who, question.amount)
    return max(0, question.amount - armour_score(Tally(), who, harm))


def _total_hp(fighter: Fighter) -> int:
    return fighter.hp + fighter.count(TEMPORARY_HP)


def _can_be_saved(turn: TurnState) -> bool:
    """Would one more Plaie, and that of the turn's end, kill it while an ally still stands?"""
    actor = turn.actor
    if actor.count(WOUNDS) + 2 != FATAL_WOUNDS:
        return False
    return any(ally.status == UP for ally in turn.fight.allies(actor))
