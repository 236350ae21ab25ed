"""Picking creatures: the one way in which triggers, areas, auras, steps and counts do it."""

from fracas.core.play.scope import Scope
from fracas.core.state.clauses import (
    ALLIES,
    ANYONE,
    FOES,
    OTHER,
    SELF,
    SOURCE,
    SUBJECT,
    SUMMONS,
    TARGET,
    Who,
)
from fracas.core.state.conditions import RELAY, SUMMONED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter


def pick(who: Who, scope: Scope) -> list[Fighter]:
    return [each for each in scope.fight.fighters if each.alive and includes(who, scope, each)]


def count_of(who: Who, scope: Scope) -> int:
    """Those whom the use has met still count once they have fallen."""
    use = scope.use
    met = [] if use is None else [*use.targets, *use.crossed]
    counted = [each for each in scope.fight.fighters if each.alive or each in met]
    return len([each for each in counted if includes(who, scope, each)])


def includes(who: Who, scope: Scope, one: Fighter) -> bool:
    user = scope.user
    if one.id < 0 or not any(_is_of_kind(kind, scope, one) for kind in who.kinds):
        return False
    if who.among and not any(_is_of_kind(kind, scope, one) for kind in who.among):
        return False
    if who.but and any(_is_of_kind(kind, scope, one) for kind in who.but):
        return False
    if who.within >= 0.0 and one is not user and not scope.fight.reaches(user, one, who.within):
        return False
    if who.has and not has_condition(one, who.has, user.id if who.mine else -1):
        return False
    return not who.tag or who.tag in one.sheet.tags


def has_condition(one: Fighter, condition: str, source: int = -1) -> bool:
    """That condition, or any with that flag. Given a source, only from that creature."""
    return any(
        (e.condition.id == condition or condition in e.condition.flags) and source in (-1, e.source)
        for e in one.effects
    )


def relays_of(fight: Fight, user: Fighter) -> list[Fighter]:
    """Those from whom its abilities may start."""
    return [
        each
        for each in fight.fighters
        if each.effects and each.alive and has_condition(each, RELAY, user.id)
    ]


def stacks_on(one: Fighter, condition: str) -> int:
    return max([e.level for e in one.effects if e.condition.id == condition] or [0])


def _is_of_kind(kind: str, scope: Scope, one: Fighter) -> bool:
    user = scope.user
    if kind == SELF:
        return one is user
    if kind == ALLIES:
        return user.sides_with(one) and one is not user
    if kind == FOES:
        return not user.sides_with(one)
    if kind == SUMMONS:
        return has_condition(one, SUMMONED.id, user.id)
    if kind == SOURCE:
        return one is scope.source
    if kind == SUBJECT:
        return one is scope.subject
    if kind == OTHER:
        return one is scope.other
    if kind == TARGET:
        return one is scope.target
    return kind == ANYONE or one in _of_the_use(kind, scope)


def _of_the_use(kind: str, scope: Scope) -> tuple[Fighter, ...]:
    use = scope.use
    if use is None:
        return scope.named if kind == "targets" else ()
    described = {"hit": use.hit, "saved": use.saved, "failed": use.failed, "crossed": use.crossed}
    return described.get(kind, tuple(use.targets))
