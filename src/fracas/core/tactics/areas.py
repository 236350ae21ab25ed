"""Where to lay an area."""

from typing import Final

from fracas.core.abilities.aiming import needs_start
from fracas.core.abilities.areas import in_area
from fracas.core.board import Area, Crowd, Grid, direction, neighbour, ray
from fracas.core.play.actions import aim_refusal
from fracas.core.rules.targeting import caught_in_area
from fracas.core.state.fighter import DOWN, Fighter
from fracas.core.tactics.leaps import refuge
from fracas.core.tactics.means import Means
from fracas.core.tactics.plan import Plan
from fracas.core.tactics.prices import stamina
from fracas.core.tactics.trial import NEAR
from fracas.core.tactics.turn import Turn
from fracas.core.tactics.worth import aid_worth, harm_worth, rest_worth

_FRIENDLY_FIRE: Final = 2.0  # times the same harm to a foe
_DYING_FRIEND: Final = 50.0
_CAUGHT_UNMAPPED: Final = 3  # with no positions


def share(turn: Turn, means: Means, other: Fighter) -> float:
    """What catching one creature is worth."""
    friend = other.side == turn.side
    if not means.hostile:
        gain = aid_worth(turn, other, means, False)
        return gain if friend else -gain
    if other.status == DOWN:
        if friend:
            return -_DYING_FRIEND
        if not turn.actor.sheet.finishes and other not in turn.foes:
            return 0.0
    loss = harm_worth(turn, turn.duel(other), other, stamina(other), means, NEAR, False)
    if friend:
        return -_FRIENDLY_FIRE * loss if loss > 0.0 else -loss
    return loss


def lay(turn: Turn, plan: Plan, area: Area) -> float:
    """Aim the plan as well as can be from where its actor stands. Gives its worth."""
    fight, actor, means = turn.fight, turn.actor, plan.means
    marks = turn.foes if means.hostile else turn.patients if means.mends else turn.friends()
    grid = fight.grid
    if grid is None:
        return name_targets(turn, plan, marks, _CAUGHT_UNMAPPED)
    best, focus = 0.0, actor
    shares: dict[int, float] = {}  # the same creatures are caught by many aims
    for mark in marks:
        if mark is actor and not _may_catch_its_user(means):
            continue
        if not means.from_afar and fight.distance(actor, mark) > means.reach:
            continue
        for aim, via in _aims(turn, grid, means, mark, marks):
            worth, spoilt = _weigh(turn, means, area, aim, via, shares)
            if worth > best and (means.from_afar or fight.sees(actor, mark)):
                best, focus, plan.square, plan.via = worth, mark, aim, via
            if spoilt and area.is_aimed and not means.from_afar:
                for other in _beside(grid, actor, mark, means):
                    worth = _weigh(turn, means, area, other, via, shares)[0]
                    if worth > best:
                        best, focus, plan.square = worth, mark, other
        if not area.is_aimed:
            break
    if best > 0.0 and means.leap:
        plan.landing = _landing(turn, plan)
    return best + rest_worth(turn, means, focus) if best > 0.0 else 0.0


def _may_catch_its_user(means: Means) -> bool:
    affects = None if means.ability is None else means.ability.affects
    return affects is not None and means.area is not None and not means.area.is_pointed


def _aims(
    turn: Turn, grid: Grid, means: Means, mark: Fighter, marks: list[Fighter]
) -> list[tuple[int, tuple[int, ...]]]:
    """Each with its start, if that is its user's to choose: on the mark, and on to another."""
    if means.ability is None or not needs_start(turn.fight, means.ability):
        return [(mark.square, ())]
    ends = [other.square for other in marks if other is not mark]
    return [(end, (mark.square,)) for end in ends or _beside(grid, turn.actor, mark, means)]


def _landing(turn: Turn, plan: Plan) -> int:
    """One square serves both its area and its move: the farthest on the way that the rules take."""
    grid, actor, order = turn.fight.grid, turn.actor, plan.order(turn.actor)
    if grid is None or plan.means.area is None or not plan.means.area.is_aimed:
        order.square = refuge(turn, plan.means)
        return order.square if aim_refusal(turn.fight, order) is None else actor.square
    east, south = grid.offset(actor.square, 1, plan.square, 1)
    for square in reversed(ray(grid, Crowd(), actor.square, 1, east, south, plan.means.leap)):
        order.square = square
        if aim_refusal(turn.fight, order) is None:
            return square
    return -1


def name_targets(turn: Turn, plan: Plan, marks: list[Fighter], most: int) -> float:
    """Aim the plan at those for whom it is worth most."""
    ranked = sorted([(-share(turn, plan.means, mark), mark.id) for mark in marks])[:most]
    plan.targets = tuple([turn.fight.fighters[id] for cost, id in ranked if cost < 0.0])
    rest = rest_worth(turn, plan.means, plan.targets[0]) if plan.targets else 0.0
    return rest - sum([cost for cost, _ in ranked if cost < 0.0], 0.0)


def _weigh(
    turn: Turn, means: Means, area: Area, aim: int, via: tuple[int, ...], shares: dict[int, float]
) -> tuple[float, bool]:
    """Its worth there, and whether it catches anyone that it had better not."""
    worth, spoilt = 0.0, False
    for other in _caught(turn, means, area, aim, via):
        if turn.knows_of(other):
            if other.id not in shares:
                shares[other.id] = share(turn, means, other)
            part = shares[other.id]
            worth += part
            spoilt = spoilt or part < 0.0
    return worth, spoilt


def _caught(turn: Turn, means: Means, area: Area, aim: int, via: tuple[int, ...]) -> list[Fighter]:
    fight, ability = turn.fight, means.ability
    if ability is None or (ability.affects is None and not means.from_afar):
        return caught_in_area(fight, turn.actor, area, aim)
    order = means.order(turn.actor)
    order.square, order.via = aim, via
    if means.from_afar and aim_refusal(fight, order) is not None:
        return []
    return list(dict.fromkeys(in_area(fight, order, ability, area)))


def _beside(grid: Grid, actor: Fighter, mark: Fighter, means: Means) -> list[int]:
    """Aims that put the mark at the area's edge: beyond it, and to either side."""
    ahead = direction(grid, actor.square, actor.size, mark.square, mark.size)
    aims: list[int] = []
    for eighths in (0, 2, 6) if means.thrown_area else (2, 6):
        aim = mark.square
        for _ in range(means.radius if means.thrown_area else 1):
            further = neighbour(grid, aim, (ahead + eighths) % 8)
            if further < 0 or not grid.fits(further, 1):
                break
            distance = grid.distance(actor.square, actor.size, further, 1)
            if distance == 0 or (means.thrown_area and distance > means.reach):
                break
            aim = further
        if aim != mark.square and grid.sees(actor.square, actor.size, aim, 1):
            aims.append(aim)
    return aims


def promise(turn: Turn, means: Means, mark: Fighter) -> float:
    """A guess at its worth after a walk up to the mark: it, and whoever stands beside it."""
    fight, actor = turn.fight, turn.actor
    worth = 0.0
    for other in fight.near(mark.square, mark.size, 1):
        known = other.alive and turn.knows_of(other)
        if known and other is not actor and fight.distance(mark, other) <= 1:
            spared = other.side == turn.side and means.ability and means.ability.affects
            worth += 0.0 if spared else share(turn, means, other) * (1.0 if other is mark else 0.5)
    return worth
