"""What a triggered ability is worth now: its own outcome, and the event as it would leave it."""

from typing import Final

from fracas.core.play.events import Event, Listener
from fracas.core.play.tally import Tally
from fracas.core.rules.health import against_type
from fracas.core.rules.limited_uses import ROUND, TURN, uses_left
from fracas.core.state import event_kinds
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Ability
from fracas.core.tactics.casts import Borne, effect_of
from fracas.core.tactics.changes import LONGEST, Shift
from fracas.core.tactics.duels import effect_detail
from fracas.core.tactics.means import Means
from fracas.core.tactics.prices import (
    LIFE,
    SHOVE,
    USUAL_WEIGHT,
    change_worth,
    effect_worth,
    facing,
    healing_worth,
    loss_worth,
    outcome_worth,
    stamina,
    weight,
)
from fracas.core.tactics.replies import AS_IT_STANDS, Ending, reply_to
from fracas.core.tactics.trial import FAR, NEAR
from fracas.core.tactics.turn import Turn

_LAST_USE: Final = 0.6  # of a foe's turn: what the last use before a rest is kept for
_SPENDING: Final = 0.25  # the same, for what costs a resource
_SAVE_AT_STAKE: Final = 0.5  # of an ability's mean worth, either way
_SCRATCH: Final = 0.15  # of a foe's turn


def reaction_worth(turn: Turn, means: Means, listener: Listener) -> float:
    """To its owner's side, whatever it costs."""
    cast, reply = reply_to(turn, means, listener)
    worth, event = outcome_worth(turn, cast.fighters, reply.outcome), listener.event
    if means.reads.changes_event:
        for ending, chance in reply.endings.items():
            whom = event.whom if ending[0] < 0 else cast.fighters[ending[0]]
            worth += chance * _stake(turn, event, whom, ending)
        worth -= _stake(turn, event, event.whom, AS_IT_STANDS)
    return worth


def reaction_price(turn: Turn, means: Means, ability: Ability) -> float:
    """What it must be worth: more, the sooner it runs out."""
    price = turn.tactics.forgone(turn, means.cost)
    if means.limited:
        danger = USUAL_WEIGHT * facing(turn, turn.actor).blow
        if means.stock and ability.per not in (TURN, ROUND):
            price += danger * max(_SCRATCH, _LAST_USE / max(1, uses_left(turn.actor, ability)))
        elif not means.stock and not ability.consumes:
            price += danger * _SPENDING
    return price


def _stake(turn: Turn, event: Event, whom: Fighter, ending: Ending) -> float:
    """What is still to come of the event, for the side of whoever plays."""
    _, cancelled, again, factor, more, lent = ending
    kind, sign = event.kind, turn.sign(whom)
    if kind is event_kinds.HEALING:
        return 0.0 if cancelled else sign * healing_worth(turn, whom, event.total + more)
    if event.harm is not None:
        return -sign * wound_worth(turn, whom, event.total + more, event.harm.type)
    if kind is event_kinds.PUSHING:
        return 0.0 if cancelled else -sign * SHOVE * facing(turn, whom).menace
    if kind is event_kinds.GAINING:
        return 0.0 if cancelled else sign * _condition_worth(turn, event)
    if event.who.id < 0 or whom.id < 0:
        return 0.0
    if kind is event_kinds.USING and "helpful" in event.tags:
        return 0.0 if cancelled else sign * USUAL_WEIGHT * facing(turn, event.who).menace
    mean, chance = _blow(turn, event, whom, lent)
    if kind is event_kinds.SAVED or kind is event_kinds.FAILED_SAVE:
        failed = (kind is event_kinds.FAILED_SAVE) != cancelled
        share = 1.0 if again else 1.0 + (_SAVE_AT_STAKE if failed else -_SAVE_AT_STAKE)
    elif cancelled or (kind is event_kinds.MISSING and not again):
        share = 0.0
    else:
        share = 1.0 / chance if kind is event_kinds.HITTING and not again else 1.0
    return -sign * mean * share * factor


def wound_worth(turn: Turn, target: Fighter, amount: int, type: str = "") -> float:
    """Of damage that has been rolled."""
    taken = Tally()
    taken.total = max(0, amount)
    against_type(taken, target, type, "")
    hp, menace = stamina(target), facing(turn, target).menace
    if taken.total and taken.total >= hp:
        return hp * weight(menace, hp) + LIFE + 2.0 * menace
    return taken.total * weight(menace, hp)


def _condition_worth(turn: Turn, event: Event) -> float:
    fight, id = turn.fight, event.tags[0]
    condition = fight.conditions.get(id) or fight.game.conditions.get(id)
    if condition is None:  # one written on the spot
        return facing(turn, event.whom).menace * (-1.0 if "harmful" in event.tags else 1.0)
    borne = (condition, event.amount, 0, 0, "", None, -1)
    return effect_worth(
        turn, facing(turn, event.whom), event.whom, Shift(borne, 0, event.amount, LONGEST // 2)
    )


def _blow(
    turn: Turn, event: Event, target: Fighter, lent: tuple[Borne, ...]
) -> tuple[float, float]:
    """What the attack or the ability costs its target on average, and the chance that it tells."""
    book, attacker = turn.book, event.who
    profile = book.profile(attacker)
    means = profile.tagged(event.tags)
    duel = book.duel(profile, attacker, target)
    for borne in lent:
        roller = int(event.kind is event_kinds.SAVING)
        duel.details.append(effect_detail(profile, roller, effect_of(borne)))
    band = NEAR if turn.fight.close(attacker, target, 0.0, means.ranged) else FAR
    expected = book.estimate(duel, means, band)
    worth = loss_worth(expected.harm, expected.hurts, stamina(target), facing(turn, target).menace)
    if expected.rider is not None:
        worth -= expected.landing * change_worth(turn, target, expected.rider)
    return worth, max(expected.hurts, expected.lands) or 1.0
