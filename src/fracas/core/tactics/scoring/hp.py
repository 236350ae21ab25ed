"""The score of HP lost or regained. A creature's last HP carry the turns that it would play."""

from typing import Final

from fracas.core.play.tally import Tally
from fracas.core.rules.health import against_type
from fracas.core.state.fighter import TEMPORARY_HP, Fighter
from fracas.core.tactics.turn_state import TurnState

LIFE: Final = 5.0  # on top of its turns, for one who would otherwise die
USUAL_WEIGHT: Final = 1.7  # of one HP, for what is not tied to one creature's health
HEALING_FACTOR: Final = 0.8  # of the same damage: it brings the fight's end no nearer
_TURNS_AT_STAKE: Final = 4.0  # that a creature would still play if it did not fall


def hp_weight(deals: float, hp: float) -> float:
    """Each HP counts for more on a creature that deals much in a turn, or is near its fall."""
    return 1.0 + _TURNS_AT_STAKE * deals / max(hp, 1.0)


def total_hp(fighter: Fighter) -> float:
    return float(fighter.hp + fighter.count(TEMPORARY_HP))


def damage_score(damage: float, chance: float, hp: float, deals: float) -> float:
    """Of mean damage to a creature that has those HP, and deals that much in a turn."""
    if chance <= 0.0 or damage <= 0.0:
        return 0.0
    hit = damage / chance
    # Less overkill, for a hit spread evenly from nothing to twice its mean.
    over = max(0.0, 2.0 * hit - hp)
    return chance * (hit - over * over / (4.0 * hit)) * hp_weight(deals, hp)


def rolled_damage_score(turn: TurnState, target: Fighter, amount: int, type: str) -> float:
    taken = Tally()
    taken.total = max(0, amount)
    against_type(taken, target, type, "")
    hp, deals = total_hp(target), turn.as_target(target).target_deals
    if taken.total and taken.total >= hp:
        return hp * hp_weight(deals, hp) + LIFE + 2.0 * deals
    return taken.total * hp_weight(deals, hp)


def healing_score(turn: TurnState, target: Fighter, amount: float) -> float:
    """Healing waits until half of its HP are gone."""
    if amount <= 0.0 or 2 * target.hp > target.sheet.hp:
        return 0.0
    amount = min(amount, float(target.sheet.hp - target.hp))
    weight = hp_weight(turn.against(target).target_deals, target.hp + amount)
    score = HEALING_FACTOR * amount * weight
    return score if target.hp else score + LIFE
