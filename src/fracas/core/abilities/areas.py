"""Where an ability's area lies, and whom it catches."""

from fracas.core.abilities.places import nearest_square, squares_of
from fracas.core.board import Area, Template, covered
from fracas.core.play.actions import Order
from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import includes
from fracas.core.rules.targeting import area_squares, caught_in_area
from fracas.core.state.clauses import CHOSEN
from fracas.core.state.conditions import UNTARGETABLE
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.state.sheet import FOE, Ability


def named_targets(order: Order) -> tuple[Fighter, ...]:
    return order.targets or (() if order.target is NOBODY else (order.target,))


def aim_of(order: Order) -> int:
    """An area aimed at a creature is aimed at its square."""
    named = named_targets(order)
    return order.square if order.square >= 0 or not named else named[0].square


def scope_of(fight: Fight, order: Order, ability: Ability, target: Fighter = NOBODY) -> Scope:
    """What an ability's words refer to before it is used."""
    user, named, listener = order.actor, named_targets(order), order.listener
    if target is NOBODY:
        target = named[0] if named else user
    effect = effect_granting(user, ability) if listener is None else listener.effect
    scope = Scope(fight, user, target, effect, ability.tags)
    scope.named = named
    scope.square = order.square
    if listener is not None:
        scope.hear(listener.event, listener.subject, listener.other)
    return scope


def origins_of(fight: Fight, order: Order, ability: Ability) -> list[int]:
    """The squares that stand in for its user's."""
    origin = ability.origin
    if origin is None:
        return [order.actor.square]
    if origin.kind == CHOSEN:
        return list(order.via[:1])
    return squares_of(origin, scope_of(fight, order, ability), order)


def aim_from(fight: Fight, order: Order, ability: Ability, start: int) -> int:
    """The square at which the area that spreads from `start` points."""
    if ability.toward is not None:
        aim = nearest_square(ability.toward, scope_of(fight, order, ability), order, start)
    else:
        aim = dict(order.aims).get(start, aim_of(order)) if order.aims else aim_of(order)
    return start if aim < 0 else aim


def _beyond_its_start(fight: Fight, ability: Ability, area: Area) -> Area:
    """The square that a line is drawn from counts in its length."""
    if area.shape == "line" and ability.origin is not None and ability.origin.kind == CHOSEN:
        return Area(area.shape, max(0.0, area.metres - fight.square_metres), area.width)
    return area


def squares_covered(fight: Fight, order: Order, ability: Ability) -> frozenset[int]:
    grid, area, user = fight.grid, ability.area, order.actor
    if grid is None or area is None:
        return frozenset()
    if ability.origin is None:
        return area_squares(fight, user, area, aim_from(fight, order, ability, user.square))
    origins, area = origins_of(fight, order, ability), _beyond_its_start(fight, ability, area)
    squares = [covered(grid, area, s, 1, aim_from(fight, order, ability, s)) for s in origins]
    return frozenset[int]().union(*squares, origins if ability.origin.kind == CHOSEN else ())


def in_area(fight: Fight, order: Order, ability: Ability, area: Area) -> list[Fighter]:
    """Whom it affects, each once for every origin from which it catches them."""
    user, who = order.actor, ability.affects
    if fight.grid is None:
        inside = list(dict.fromkeys(named_targets(order)))
    elif ability.origin is None:
        inside = caught_in_area(fight, user, area, aim_from(fight, order, ability, user.square))
    else:
        inside = _from_origins(fight, order, ability, area)
    if who is not None:
        if user not in inside and _covers_user(fight, order, ability, area):
            inside.insert(0, user)
        inside = [each for each in inside if _is_affected(fight, order, ability, each)]
    inside = [each for each in inside if each is user or each.flagged(UNTARGETABLE) is None]
    return _nearest(fight, order, ability, area, inside) if ability.most_caught else inside


def _nearest(
    fight: Fight, order: Order, ability: Ability, area: Area, inside: list[Fighter]
) -> list[Fighter]:
    """To the area's centre, or to where it spreads from. With no map, the first that are named."""
    grid = fight.grid
    if grid is not None and inside:
        starts = [aim_of(order)] if area.is_thrown else origins_of(fight, order, ability)
        ranked = [
            (min([grid.distance(start, 1, each.square, each.size) for start in starts]), each.id)
            for each in inside
        ]
        inside = [fight.fighters[id] for _, id in sorted(ranked)]
    return inside[: ability.most_caught]


def _from_origins(fight: Fight, order: Order, ability: Ability, area: Area) -> list[Fighter]:
    grid = fight.grid
    assert grid is not None
    origins, area = origins_of(fight, order, ability), _beyond_its_start(fight, ability, area)
    drawn = ability.origin is not None and ability.origin.kind == CHOSEN
    found: list[Fighter] = []
    for start in origins[:1] if area.is_thrown else origins:
        laid = Template(grid, area, start, 1, aim_from(fight, order, ability, start))
        found += [
            each
            for each in fight.living()
            if each is not order.actor
            and (laid.catches(each.square, each.size) or (drawn and each.square == start))
        ]
    return found


def _covers_user(fight: Fight, order: Order, ability: Ability, area: Area) -> bool:
    if fight.grid is None or (area.shape == "around" and ability.origin is None):
        return area.shape == "around"
    user = order.actor
    return fight.grid.touches(user.square, user.size, squares_covered(fight, order, ability))


def _is_affected(fight: Fight, order: Order, ability: Ability, one: Fighter) -> bool:
    """If nobody is named, `chosen` means the foes for harm, and the user's side for help."""
    who, named = ability.affects, named_targets(order)
    if who is None or includes(who, scope_of(fight, order, ability), one):
        return True
    if CHOSEN not in who.kinds:
        return False
    return one in named if named else order.actor.sides_with(one) != (ability.target == FOE)
