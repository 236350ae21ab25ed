"""What an outcome is worth, in HP. A creature's last HP also carry the turns that it would play."""

from typing import Final

from fracas.core.fighter import DOWN, TEMPORARY_HP, Fighter
from fracas.core.modifiers import DAMAGE, HEALING
from fracas.core.sheet import Step
from fracas.core.skill.duels import Duel, Matchup
from fracas.core.skill.means import Means
from fracas.core.skill.trial import NEAR
from fracas.core.skill.turn import Turn
from fracas.dice import average

_TURNS_AT_STAKE: Final = 4.0  # that a creature would still play if it did not fall
_USUAL_WEIGHT: Final = 1.7  # of one HP, for what is not tied to one creature's health
_HEALING: Final = 0.8  # of the same damage: it brings the fight's end no nearer
_SHOVE: Final = 0.15  # of the target's turn
_LIFE: Final = 5.0  # on top of its turns, for one who would otherwise die
_FOOTHOLD: Final = 0.5  # of a point of a resource


def weight(menace: float, hp: float) -> float:
    """Each HP counts for more on a creature that is dangerous, or near its fall."""
    return 1.0 + _TURNS_AT_STAKE * menace / max(hp, 1.0)


def stamina(target: Fighter) -> float:
    return float(target.hp + target.count(TEMPORARY_HP))


def harm_worth(
    turn: Turn, duel: Duel, target: Fighter, hp: float, means: Means, band: int
) -> float:
    """What the target stands to lose. `hp` is its `stamina`, which serves for every means."""
    expected = turn.book.estimate(duel, means, band)
    menace = duel.matchup.menace
    if target.status == DOWN:
        return expected.hurts * (1.0 + menace)
    worth = 0.0
    if expected.hurts > 0.0:
        blow = expected.harm / expected.hurts
        # Less what overshoots, for a blow spread evenly from nothing to twice its mean.
        over = max(0.0, 2.0 * blow - hp)
        worth = expected.hurts * (blow - over * over / (4.0 * blow)) * weight(menace, hp)
    if expected.lands > 0.0:
        for step in means.riders:
            worth -= expected.lands * min(0.0, _step_worth(turn, duel.matchup, target, step))
    return worth * means.lingers


def aid_worth(turn: Turn, target: Fighter, means: Means) -> float:
    """What the target stands to gain. Healing waits until half of its HP are gone."""
    matchup, worth = turn.matchup(target), 0.0
    if target.status == DOWN:
        if not means.heals:
            return 0.0
        expected = turn.book.rescue(matchup, means, target)
        worth = expected.healed + expected.raises * (_LIFE + 2.0 * matchup.menace)
        return worth * turn.tactics.rescue_worth(turn, target)
    if means.heals and 2 * target.hp <= target.sheet.hp:
        worth = _healing_worth(
            matchup, target, turn.book.estimate(matchup.fresh, means, NEAR).healed
        )
    for step in means.riders:
        worth += _step_worth(turn, matchup, target, step)
    return worth


def own_worth(turn: Turn, means: Means) -> float:
    """What its user gains, or pays, besides."""
    matchup = turn.matchup(turn.actor)
    worth = 0.0
    for step in means.own_steps:
        worth += _step_worth(turn, matchup, turn.actor, step)
    return worth


def _healing_worth(matchup: Matchup, target: Fighter, amount: float) -> float:
    amount = min(amount, float(target.sheet.hp - target.hp))
    return _HEALING * amount * weight(matchup.menace, target.hp + amount)


def _step_worth(turn: Turn, matchup: Matchup, bearer: Fighter, step: Step) -> float:
    """To the creature that it is applied to."""
    kind, condition = step.kind, step.condition
    if condition is not None:
        effect = bearer.effect(condition)
        if kind == "clear":
            return 0.0 if effect is None else -_USUAL_WEIGHT * turn.book.edge(matchup, step)
        adds = effect is None or effect.level < condition.stacks_to
        return _USUAL_WEIGHT * turn.book.edge(matchup, step) if adds else 0.0
    if kind in ("push", "pull"):
        return -_SHOVE * matchup.menace
    if step.summoned is not None:
        called = turn.book.matchup(turn.profile, step.summoned)
        turns = min(float(step.turns or _TURNS_AT_STAKE), _TURNS_AT_STAKE)
        return step.level * (_USUAL_WEIGHT * called.menace * turns + step.summoned.hp / 2)
    amount = 0.0 if step.roll is None else average(step.roll)
    if kind == DAMAGE:
        return -amount * weight(matchup.menace, float(bearer.hp))
    if kind == HEALING:
        return _healing_worth(matchup, bearer, amount) if 2 * bearer.hp <= bearer.sheet.hp else 0.0
    if kind == "temporary_hp":
        return 0.0 if bearer.count(TEMPORARY_HP) else _HEALING * amount
    if kind == "restore":
        spent = bearer.stat(step.note) - bearer.count(step.note)
        return _FOOTHOLD * amount if spent >= amount else 0.0
    return 0.0
