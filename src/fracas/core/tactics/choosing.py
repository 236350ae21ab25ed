"""The next thing to do: the means and the aim that are worth most, less the walk that they need."""

from typing import Final

from fracas.core.play.actions import aim_refusal
from fracas.core.state.conditions import CONCENTRATING
from fracas.core.state.fighter import DOWN, NOBODY, Fighter
from fracas.core.state.sheet import SQUARE
from fracas.core.tactics.areas import lay, name_targets, promise
from fracas.core.tactics.footwork import exposure
from fracas.core.tactics.leaps import landing_by
from fracas.core.tactics.means import Means
from fracas.core.tactics.plan import Plan
from fracas.core.tactics.prices import facing, stamina
from fracas.core.tactics.trial import NEAR, usual_band
from fracas.core.tactics.turn import Turn
from fracas.core.tactics.worth import aid_worth, harm_worth, is_allowed

_THRIFT: Final = 0.9  # what uses something up must beat what does not
_STEP: Final = 0.01  # of its worth, for each square walked
_TRIFLE: Final = 0.08  # of its turn: a boon that is worth less is not worth what runs out
_FRAY: Final = 14.0  # metres from a foe within which a boon is not wasted


def plans_for(turn: Turn, candidates: list[Means]) -> list[Plan]:
    """Those that seem within its means. The rules have the last word, on the one that is chosen."""
    plans: list[Plan] = []
    for means in candidates:
        esteem = esteem_for(turn, means)
        if esteem > 0.0:
            plans.append(Plan(means, esteem))
    return plans


def esteem_for(turn: Turn, means: Means) -> float:
    """What its worth is multiplied by; 0 if it is of no use now."""
    if (means.mends and not turn.patients) or (means.rescues and not turn.has_dying):
        return 0.0
    if (means.concentrates and turn.actor.has(CONCENTRATING)) or not turn.can_pay(means):
        return 0.0
    esteem = turn.tactics.esteem(turn, means)
    return esteem * _THRIFT if means.limited else esteem


def choose(turn: Turn, plans: list[Plan]) -> Plan | None:
    """The best of the plans, aimed. Its sheet's favourites go first if any can be struck."""
    if not (turn.favourites and _weigh_foes(turn, plans, turn.favourites)):
        _weigh_foes(turn, plans, turn.foes)
    best: Plan | None = None
    for plan in plans:
        means = plan.means
        if means.area is not None:
            _weigh_area(turn, plan)
        elif means.unaimed:
            _weigh_alone(turn, plan)
        elif not means.hostile:
            _weigh_friends(turn, plan)
        elif means.from_afar:
            _weigh_from_afar(turn, plan)
        if plan.target is NOBODY:
            continue
        if means.spreads and not plan.walks:
            _spread(turn, plan)
        if plan.worth > (0.0 if best is None else best.worth):
            best = plan
    if best is None or not best.means.hostile:
        return best
    boon = _boon_before(turn, best, plans)
    turn.boon_waits = best.walks and boon is not best
    return best if best.walks else boon


def _boon_before(turn: Turn, blow: Plan, plans: list[Plan]) -> Plan:
    """A boon to itself that is paid for otherwise goes first, so that the blow gains by it."""
    for plan in plans:
        means = plan.means
        boon = means.unaimed and not means.heals and plan.target is not NOBODY
        if boon and (means.cost != blow.means.cost or means.cost in turn.fight.game.free_costs):
            return plan
    return blow


def _consider(turn: Turn, plan: Plan, target: Fighter, worth: float, steps: int) -> None:
    worth *= plan.esteem
    if worth <= plan.worth or (turn.refused and (plan.means.index, target.id) in turn.refused):
        return
    if plan.means.is_choosy and not _is_fitting(turn, plan.means, target, worth):
        return
    if steps:
        if steps > turn.stride() or plan.means.stands_still:
            return
        toll = turn.tolls.get(target.id) if turn.tolls else None
        worth -= worth * _STEP * steps + (exposure(turn) if toll is None else toll)
        if worth > plan.worth:
            worth -= turn.tactics.walk_cost(turn, plan.means, target, steps)
    if worth > plan.worth:
        plan.worth, plan.target, plan.walks = worth, target, steps > 0


def _is_fitting(turn: Turn, means: Means, target: Fighter, worth: float) -> bool:
    if means.limited and not means.hostile and worth < _TRIFLE * facing(turn, turn.actor).menace:
        return False
    return is_allowed(turn, means, target)


def _weigh_foes(turn: Turn, plans: list[Plan], foes: list[Fighter]) -> bool:
    """True if some foe can be struck."""
    blows = [plan for plan in plans if plan.means.is_blow]
    if not blows:
        return False
    fight, actor, found = turn.fight, turn.actor, False
    farthest = 0
    for plan in blows:
        farthest = max(farthest, plan.means.reach)
    for foe in foes:
        distance = fight.distance(actor, foe)
        if distance > farthest and distance > farthest + turn.stride():
            continue
        duel, hp, blind = turn.duel(foe), stamina(foe), 0 if fight.sees(actor, foe) else 1
        for plan in blows:
            means = plan.means
            steps = max(distance - means.reach, blind)
            if means.charges:
                _weigh_charge(turn, plan, foe, steps)
            elif steps == 0 or steps <= turn.stride():
                band = turn.tactics.band(turn, means, foe, min(distance, means.reach))
                _consider(turn, plan, foe, harm_worth(turn, duel, foe, hp, means, band), steps)
            found = found or plan.target is foe
    return found


def _weigh_charge(turn: Turn, plan: Plan, foe: Fighter, steps: int) -> None:
    landing = -1 if steps else landing_by(turn, plan.means, foe)
    if landing >= 0 or 0 < steps <= turn.stride() or turn.fight.grid is None:
        before = plan.worth
        worth = harm_worth(turn, turn.duel(foe), foe, stamina(foe), plan.means, NEAR)
        _consider(turn, plan, foe, worth, steps)
        if plan.worth > before:
            plan.landing = landing


def _weigh_from_afar(turn: Turn, plan: Plan) -> None:
    """Its range is not measured from its user, so the rules are asked about each foe."""
    means = plan.means
    for foe in turn.foes:
        order = means.order(turn.actor)
        means.aim(order, foe)
        if aim_refusal(turn.fight, order) is None:
            worth = harm_worth(turn, turn.duel(foe), foe, stamina(foe), means, usual_band(means))
            _consider(turn, plan, foe, worth, 0)


def _in_the_fray(turn: Turn) -> bool:
    if turn.nearest is NOBODY:
        return False
    return turn.gap <= turn.profile.farthest or turn.gap <= turn.fight.squares(_FRAY)


def _friends(turn: Turn, means: Means) -> list[Fighter]:
    if means.mends or not _in_the_fray(turn):
        return turn.patients if means.heals else []
    return turn.friends()


def _weigh_friends(turn: Turn, plan: Plan) -> None:
    fight, actor, means = turn.fight, turn.actor, plan.means
    for friend in _friends(turn, means):
        if means.rescues and (friend.status != DOWN or friend is actor):
            continue
        steps = max(fight.distance(actor, friend) - means.reach, 0)
        if steps == 0 or steps <= turn.stride():
            worth = aid_worth(turn, friend, means)
            if worth > 0.0:
                _consider(turn, plan, friend, worth, steps or int(not fight.sees(actor, friend)))


def _weigh_alone(turn: Turn, plan: Plan) -> None:
    actor, means, foe = turn.actor, plan.means, turn.nearest
    if means.heals or _in_the_fray(turn):
        _consider(turn, plan, actor, aid_worth(turn, actor, means), 0)
        if means.ability is not None and means.ability.target == SQUARE and not means.leap:
            beside = foe is not NOBODY and turn.gap <= means.reach and turn.fight.sees(actor, foe)
            plan.square = foe.square if beside else actor.square


def _weigh_area(turn: Turn, plan: Plan) -> None:
    means, steps = plan.means, turn.gap - plan.means.reach
    if means.area is None or not (means.hostile or means.heals or _in_the_fray(turn)):
        return
    if steps <= 0 or not means.hostile or means.from_afar:
        _consider(turn, plan, turn.actor, lay(turn, plan, means.area), 0)
    elif steps <= turn.stride():
        _consider(turn, plan, turn.nearest, promise(turn, means, turn.nearest), steps)


def _spread(turn: Turn, plan: Plan) -> None:
    """An ability with several targets takes the best of those in reach."""
    fight, actor, means = turn.fight, turn.actor, plan.means
    marks = [
        each
        for each in (turn.foes if means.hostile else _friends(turn, means))
        if fight.distance(actor, each) <= means.reach and fight.sees(actor, each)
    ]
    marks = [each for each in marks if is_allowed(turn, means, each)]
    if len(marks) > 1:
        plan.worth = plan.esteem * name_targets(turn, plan, marks, means.most_targets)
