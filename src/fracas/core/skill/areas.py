"""Where to lay an area."""

from typing import Final

from fracas.core.board import Area, Grid, direction, neighbour
from fracas.core.fight import Fight
from fracas.core.fighter import DOWN, Fighter
from fracas.core.skill.means import Means
from fracas.core.skill.plan import Plan
from fracas.core.skill.trial import NEAR
from fracas.core.skill.turn import Turn
from fracas.core.skill.worth import aid_worth, harm_worth, stamina
from fracas.core.targeting import caught

_FRIENDLY_FIRE: Final = 2.0  # times the same harm to a foe
_DYING_FRIEND: Final = 50.0
_CAUGHT_UNMAPPED: Final = 3  # with no positions


def share(turn: Turn, means: Means, other: Fighter) -> float:
    """What catching one creature is worth."""
    if means.zone_name and _already_under(turn.fight, other, means.zone_name):
        return 0.0
    friend = other.side == turn.side
    if not means.hostile:
        gain = aid_worth(turn, other, means)
        return gain if friend else -gain
    if other.status == DOWN:
        if friend:
            return -_DYING_FRIEND
        if not turn.actor.sheet.finishes and other not in turn.foes:
            return 0.0
    loss = harm_worth(turn, turn.duel(other), other, stamina(other), means, NEAR)
    return -_FRIENDLY_FIRE * loss if friend else loss


def _already_under(fight: Fight, other: Fighter, name: str) -> bool:
    """Where zones of one ability overlap, only one counts."""
    return any(zone.ability.name == name and fight.is_in(other, zone) for zone in fight.zones)


def lay(turn: Turn, plan: Plan, area: Area) -> float:
    """Aim the plan as well as can be from where its actor stands. Gives its worth."""
    fight, actor, means = turn.fight, turn.actor, plan.means
    marks = turn.foes if means.hostile else turn.patients if means.mends else turn.friends()
    grid = fight.grid
    if grid is None:
        return name_targets(turn, plan, marks, _CAUGHT_UNMAPPED)
    best = 0.0
    shares: dict[int, float] = {}  # the same creatures are caught by many aims
    for mark in marks:
        if mark is actor or fight.distance(actor, mark) > means.reach:
            continue
        worth, spoilt = _weigh(turn, means, area, mark.square, shares)
        if worth > best and fight.sees(actor, mark):
            best, plan.square = worth, mark.square
        if area.shape == "around":
            break
        if spoilt:
            for aim in _beside(grid, actor, mark, means):
                worth = _weigh(turn, means, area, aim, shares)[0]
                if worth > best:
                    best, plan.square = worth, aim
    return best


def name_targets(turn: Turn, plan: Plan, marks: list[Fighter], most: int) -> float:
    """Aim the plan at those for whom it is worth most."""
    ranked = sorted([(-share(turn, plan.means, mark), mark.id) for mark in marks])[:most]
    plan.targets = tuple([turn.fight.fighters[id] for cost, id in ranked if cost < 0.0])
    return -sum([cost for cost, _ in ranked if cost < 0.0], 0.0)


def _weigh(
    turn: Turn, means: Means, area: Area, aim: int, shares: dict[int, float]
) -> tuple[float, bool]:
    """Its worth there, and whether it catches anyone that it had better not."""
    actor, worth, spoilt = turn.actor, 0.0, False
    for other in caught(turn.fight, actor, area, aim):
        if turn.knows_of(other):
            if other.id not in shares:
                shares[other.id] = share(turn, means, other)
            part = shares[other.id]
            worth += part
            spoilt = spoilt or part < 0.0
    return worth, spoilt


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
            worth += share(turn, means, other) * (1.0 if other is mark else 0.5)
    return worth
