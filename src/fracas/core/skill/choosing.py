"""The next thing to do: the means and the aim that are worth most, less the walk that they need."""

from typing import Final, final

from fracas.core.actions import Action, Order, means_refusal
from fracas.core.fighter import DOWN, NOBODY, Fighter
from fracas.core.modifiers import CONCENTRATING
from fracas.core.sheet import SQUARE
from fracas.core.skill.areas import lay, name_targets, promise
from fracas.core.skill.footwork import exposure
from fracas.core.skill.means import Means
from fracas.core.skill.turn import Turn
from fracas.core.skill.worth import aid_worth, harm_worth, own_worth

_THRIFT: Final = 0.9  # what uses something up must beat what does not
_STEP: Final = 0.01  # of its worth, for each square walked
_LEAST: Final = 1e-6
_FRAY: Final = 14.0  # metres from a foe within which a boon is not wasted


@final
class Plan:
    """An order that can be paid for, and the best aim found for it."""

    def __init__(self, means: Means, order: Order, esteem: float) -> None:
        self.means = means
        self.order = order
        self.esteem = esteem
        self.worth = _LEAST
        self.target = NOBODY
        self.walks = False  # the target is not in reach yet
        self.aimed = False  # the order already holds its square or its targets


def affordable(turn: Turn) -> list[Plan]:
    fight, actor = turn.fight, turn.actor
    plans: list[Plan] = []
    for means in turn.profile.means:
        if (means.mends and not turn.patients) or (means.triggered and turn.granted is None):
            continue
        if means.rescues and not _anyone_down(turn):
            continue
        esteem = turn.tactics.esteem(turn, means)
        if esteem <= 0.0:
            continue
        order, ability = means.order(actor), means.ability
        if turn.granted is not None and not _grant(turn.granted, order):
            continue
        if ability is not None:
            if means.limited and actor.stock.get(ability.name, 1) <= 0:
                continue
            if ability.concentration and actor.has(CONCENTRATING):
                continue
        if means_refusal(fight, order) is not None:
            continue
        if ability is None or fight.game.price_refusal(fight, order, ability) is None:
            plans.append(Plan(means, order, esteem * _THRIFT if means.limited else esteem))
    return plans


def _anyone_down(turn: Turn) -> bool:
    return any(each.status == DOWN and each is not turn.actor for each in turn.patients)


def _grant(granted: tuple[Action, ...], order: Order) -> bool:
    for action in granted:
        if action.id == order.action.id:
            order.action = action
            return True
    return False


def choose(turn: Turn, plans: list[Plan]) -> Plan | None:
    """The best of the plans, aimed. Its sheet's favourites go first if any can be struck."""
    fight, actor = turn.fight, turn.actor
    walks = turn.granted is None and fight.grid is not None
    stride = turn.tactics.stride(fight, actor) // 2 if walks else 0
    if not (turn.favourites and _weigh_foes(turn, plans, turn.favourites, stride)):
        _weigh_foes(turn, plans, turn.foes, stride)
    best: Plan | None = None
    for plan in plans:
        means = plan.means
        if means.area is not None:
            _weigh_area(turn, plan, stride)
        elif means.unaimed:
            _weigh_alone(turn, plan)
        elif not means.hostile:
            _weigh_friends(turn, plan, stride)
        if plan.target is NOBODY:
            continue
        if means.most_targets > 1 and means.area is None and not plan.walks:
            _spread(turn, plan)
        if means.own_steps and not means.unaimed:
            plan.worth += own_worth(turn, means)
        if plan.worth > (0.0 if best is None else best.worth):
            best = plan
    if best is None:
        return None
    if best.means.hostile:
        best = _boon_before(best, plans) or best
    if not best.aimed:
        best.means.aim(best.order, best.target)
    return best


def _boon_before(blow: Plan, plans: list[Plan]) -> Plan | None:
    """A boon to itself that is paid for otherwise goes first, so that the blow gains by it."""
    for plan in plans:
        boon = plan.means.unaimed and plan.means.riders and plan.target is not NOBODY
        if boon and plan.order.cost != blow.order.cost:
            return plan
    return None


def _consider(turn: Turn, plan: Plan, target: Fighter, worth: float, steps: int) -> None:
    worth *= plan.esteem * (1.0 - _STEP * steps)
    if worth <= plan.worth or (turn.refused and (plan.means.index, target.id) in turn.refused):
        return
    if steps:
        toll = turn.tolls.get(target.id)
        worth -= turn.tactics.walk_cost(turn, steps) + (exposure(turn) if toll is None else toll)
    if worth > plan.worth:
        plan.worth, plan.target, plan.walks, plan.aimed = worth, target, steps > 0, False


def _weigh_foes(turn: Turn, plans: list[Plan], foes: list[Fighter], stride: int) -> bool:
    """True if some foe can be struck."""
    fight, actor, found = turn.fight, turn.actor, False
    for foe in foes:
        distance = fight.distance(actor, foe)
        if distance > turn.profile.farthest + stride:
            continue
        duel, blind = turn.duel(foe), 0 if fight.sees(actor, foe) else 1
        for plan in plans:
            means = plan.means
            steps = max(distance - means.reach, blind)
            if means.hostile and means.area is None and steps <= stride:
                band = turn.tactics.band(turn, means, foe, min(distance, means.reach))
                _consider(turn, plan, foe, harm_worth(turn, duel, foe, means, band), steps)
                found = found or plan.target is foe
    return found


def _in_the_fray(turn: Turn) -> bool:
    near = max(turn.profile.farthest, turn.fight.squares(_FRAY))
    return turn.nearest is not NOBODY and turn.gap <= near


def _friends(turn: Turn, means: Means) -> list[Fighter]:
    if means.mends or not _in_the_fray(turn):
        return turn.patients if means.heals else []
    return [turn.actor, *turn.fight.allies(turn.actor)]


def _weigh_friends(turn: Turn, plan: Plan, stride: int) -> None:
    fight, actor, means = turn.fight, turn.actor, plan.means
    for friend in _friends(turn, means):
        if means.rescues and (friend.status != DOWN or friend is actor):
            continue
        steps = max(fight.distance(actor, friend) - means.reach, 0)
        if steps <= stride:
            steps = steps or int(not fight.sees(actor, friend))
        if steps <= stride:
            _consider(turn, plan, friend, aid_worth(turn, friend, means), steps)


def _weigh_alone(turn: Turn, plan: Plan) -> None:
    actor, means = turn.actor, plan.means
    if not means.leap and (means.heals or _in_the_fray(turn)):
        worth = aid_worth(turn, actor, means) + own_worth(turn, means)
        _consider(turn, plan, actor, worth, 0)
        if means.ability is not None and means.ability.target == SQUARE:
            near = turn.nearest is not NOBODY and turn.fight.distance(actor, turn.nearest)
            beside = near and near <= means.reach and turn.fight.sees(actor, turn.nearest)
            plan.order.square = turn.nearest.square if beside else actor.square


def _weigh_area(turn: Turn, plan: Plan, stride: int) -> None:
    means, mark = plan.means, turn.nearest
    if means.area is None or not (means.hostile or means.heals or _in_the_fray(turn)):
        return
    worth = lay(turn, means, means.area, plan.order)
    _consider(turn, plan, turn.actor, worth, 0)
    plan.aimed = True
    steps = turn.gap - means.reach
    if means.hostile and worth == 0.0 and 0 < steps <= stride:
        _consider(turn, plan, mark, promise(turn, means, mark), steps)


def _spread(turn: Turn, plan: Plan) -> None:
    """An ability with several targets takes the best of those in reach."""
    fight, actor, means = turn.fight, turn.actor, plan.means
    marks = [
        each
        for each in (turn.foes if means.hostile else _friends(turn, means))
        if fight.distance(actor, each) <= means.reach and fight.sees(actor, each)
    ]
    worth = plan.esteem * name_targets(turn, means, plan.order, marks, means.most_targets)
    if worth >= plan.worth:
        plan.worth, plan.aimed = worth, True
