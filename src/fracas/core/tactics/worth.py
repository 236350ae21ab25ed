"""What an outcome is worth, in HP. A creature's last HP also carry the turns that it would play."""

from typing import Final

from fracas.core.abilities.aiming import requirements
from fracas.core.play.if_clauses import holds, needs_play
from fracas.core.play.scope import Scope
from fracas.core.state.fighter import DOWN, Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.tactics.casts import Cast, cast_for
from fracas.core.tactics.duels import Duel
from fracas.core.tactics.means import Means
from fracas.core.tactics.prices import (
    LIFE,
    change_worth,
    ground_worth,
    healing_worth,
    loss_worth,
    outcome_worth,
    stamina,
)
from fracas.core.tactics.trial import NEAR, Estimate
from fracas.core.tactics.turn import Turn

_ENDLESS: Final = 2  # turns of a zone that has no end


def is_allowed(turn: Turn, means: Means, target: Fighter) -> bool:
    """By the ability's own `if`. What takes a die or the GM's word shows when it is run."""
    ability, actor = means.ability, turn.actor
    if ability is None or ability.only_if is None:
        return True
    scope = Scope(turn.fight, actor, target, effect_granting(actor, ability), ability.tags)
    return all(needs_play(fact) or holds(fact, scope) for fact in requirements(ability))


def _cast(turn: Turn, means: Means, target: Fighter) -> Cast | None:
    return cast_for(turn.fight, means, turn.actor, target, turn.profile.dummy)


def harm_worth(
    turn: Turn, duel: Duel, target: Fighter, hp: float, means: Means, band: int, whole: bool = True
) -> float:
    """What the target stands to lose and, if `whole`, all else that comes of it.

    `hp` is its `stamina`, which serves for every means.
    """
    cast = _cast(turn, means, target) if means.reads.anything else None
    expected = turn.book.foresee(duel, means, band, cast)
    menace = duel.matchup.menace
    if target.status == DOWN:
        return expected.hurts * (1.0 + menace)
    worth = loss_worth(expected.harm, expected.hurts, hp, menace)
    if expected.healed > 0.0:
        worth -= healing_worth(turn, target, expected.healed)
    if expected.rider is not None:
        worth -= expected.landing * change_worth(turn, target, expected.rider)
    if expected.besides is None:
        return worth
    worth = -_lingering(turn, target, means, expected, -worth)
    return worth + _rest(turn, target, expected, cast) if whole else worth


def aid_worth(turn: Turn, target: Fighter, means: Means, whole: bool = True) -> float:
    """What the target stands to gain and, if `whole`, all else that comes of it."""
    matchup = turn.matchup(target)
    if target.status == DOWN and not means.heals and not means.unaimed:
        return 0.0
    if target.status == DOWN and means.heals:
        expected = turn.book.rescue(matchup, means, target)
        worth = expected.healed + expected.raises * (LIFE + 2.0 * matchup.menace)
        return worth * turn.tactics.rescue_worth(turn, target)
    cast = _cast(turn, means, target)
    expected = turn.book.foresee(matchup.fresh, means, NEAR, cast)
    worth = healing_worth(turn, target, expected.healed) if expected.healed > 0.0 else 0.0
    if expected.harm > 0.0:
        worth -= loss_worth(expected.harm, expected.hurts, stamina(target), matchup.menace)
    if expected.rider is not None:
        worth += change_worth(turn, target, expected.rider)
    if expected.besides is None:
        return worth
    worth = _lingering(turn, target, means, expected, worth)
    return worth + _rest(turn, target, expected, cast) if whole else worth


def rest_worth(turn: Turn, means: Means, target: Fighter) -> float:
    """What comes of a use only once, however many it catches besides this one."""
    cast = _cast(turn, means, target)
    return _rest(
        turn, target, turn.book.foresee(turn.matchup(target).fresh, means, NEAR, cast), cast
    )


def _rest(turn: Turn, target: Fighter, expected: Estimate, cast: Cast | None) -> float:
    if expected.besides is None:
        return 0.0
    fighters = [turn.actor, target] if cast is None else cast.fighters
    return outcome_worth(turn, fighters, expected.besides)


def _lingering(turn: Turn, target: Fighter, means: Means, expected: Estimate, gain: float) -> float:
    """The target's gain, over the turns that it spends in what is left on the ground."""
    if expected.besides is None or means.area is None or not expected.besides.zones:
        return gain
    fight, zone = turn.fight, expected.besides.zones[0]
    covered = any(each.name == zone.name and fight.is_in(target, each) for each in fight.zones)
    if covered:  # where zones of one ability overlap, only one counts
        return gain / 2 if expected.at_once else 0.0
    turns = min(means.lingers, zone.last_round - 1 if zone.last_round else _ENDLESS)
    return gain * (turns if zone.steps else 1) + ground_worth(turn, target, zone)
