"""Whether an ability can be used as it is aimed, and on whom."""

from fracas.core.abilities.areas import aim_of, in_area, named_targets, origins_of, scope_of
from fracas.core.abilities.step_kind import playable
from fracas.core.board import Grid
from fracas.core.play.actions import Order, Refusal
from fracas.core.play.game import ANY_DISTANCE
from fracas.core.play.if_clauses import holds, needs_play
from fracas.core.play.who_clauses import relays_of
from fracas.core.rules.ability_costs import costs_refusal
from fracas.core.rules.limited_uses import uses_left
from fracas.core.rules.targeting import (
    hostile_refusal,
    reach_refusal,
    sight_refusal,
    untargetable_refusal,
)
from fracas.core.state.clauses import CHOSEN, Fact
from fracas.core.state.conditions import UNTARGETABLE
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import FOE, SELF, SQUARE, Ability


def aims_at_square(fight: Fight, ability: Ability) -> bool:
    """Does it need a square: an area to lay, or somewhere to appear?"""
    if fight.grid is None:
        return False
    if ability.area is None:
        return ability.target == SQUARE
    return ability.area.is_aimed and ability.toward is None


def needs_square(fight: Fight, ability: Ability) -> bool:
    return aims_at_square(fight, ability) or (fight.grid is not None and _moves(ability))


def needs_start(fight: Fight, ability: Ability) -> bool:
    """Does its user name the square that it starts from?"""
    return fight.grid is not None and ability.origin is not None and ability.origin.kind == CHOSEN


def _moves(ability: Ability) -> bool:
    return any(step.needs_square for step in ability.steps)


def reach_of(order: Order, ability: Ability) -> float:
    return order.arm.reach if ability.at_weapon_range else ability.reach


def targets_of(fight: Fight, order: Order, ability: Ability) -> list[Fighter]:
    if ability.area is not None:
        inside = in_area(fight, order, ability, ability.area)
        return inside if ability.origin is None else list(dict.fromkeys(inside))
    named = list(named_targets(order))
    if not named:
        return [] if ability.target == SQUARE else [order.actor]
    return named + named[-1:] * (ability.attacks - len(named)) if ability.attacks > 1 else named


def check_use(fight: Fight, order: Order) -> Refusal | None:
    ability, user, game = order.ability, order.actor, fight.game
    if ability is None:
        return Refusal("needs_ability", game.cites.ability, user, firm=True)
    refused = _square_refusal(fight, order, ability) or _targets_refusal(fight, order, ability)
    refused = refused or _if_refusal(fight, order, ability)
    return refused or area_or_price_refusal(fight, order, ability)


def area_or_price_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    refused = None if ability.area is None else fight.game.area_refusal(fight, order, ability)
    return refused or price_refusal(fight, order, ability)


def price_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    """What stops it however it is aimed, but for its action."""
    user, game = order.actor, fight.game
    if uses_left(user, ability) <= 0:
        return Refusal("none_left", game.cites.ability, user, what=ability.name)
    refused = costs_refusal(fight, user, ability.consumes) if ability.consumes else None
    return refused or game.price_refusal(fight, order, ability)


def requirements(ability: Ability) -> tuple[Fact, ...]:
    """A triggered ability's `if` is read as it goes off."""
    fact = ability.only_if
    if fact is None or ability.trigger:
        return ()
    return fact.parts if fact.kind == "all" else (fact,)


def _if_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    for fact in requirements(ability):
        for target in named_targets(order) or (order.actor,):
            if not needs_play(fact) and not holds(fact, scope_of(fight, order, ability, target)):
                return Refusal("unmet", fight.game.cites.ability, order.actor, what=ability.name)
    return None


def _square_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    grid, user, rule = fight.grid, order.actor, fight.game.cites.ability
    if grid is None:
        return None
    if ability.origin is not None and not origins_of(fight, order, ability):
        key = "needs_start" if needs_start(fight, ability) else "no_origin"
        return Refusal(key, rule, user, what=ability.name, firm=needs_start(fight, ability))
    if not needs_square(fight, ability):
        return _start_refusal(fight, grid, order, ability)
    moves = _moves(ability)
    aim = order.square if moves else aim_of(order)
    if aim < 0:
        return Refusal("needs_square", rule, user, what=ability.name, firm=True)
    for step in ability.steps if moves else ():
        if (
            step.needs_square
            and (refused := playable(step).square_refusal(fight, user, aim)) is not None
        ):
            return refused
    if moves and ability.area is None:
        return None
    if ability.area is not None and ability.area.is_pointed:
        if ability.origin is None and grid.overlap(user.square, user.size, aim, 1):
            return Refusal("needs_square", rule, user, what=ability.name, firm=True)
        return _start_refusal(fight, grid, order, ability)
    if not aims_at_square(fight, ability) or _reached_from_afar(fight, order, ability, aim):
        return None
    refused = square_reach_refusal(fight, grid, user, aim, ability.reach)
    return None if refused is None or _is_relayed(fight, order, ability, aim) else refused


def _start_refusal(fight: Fight, grid: Grid, order: Order, ability: Ability) -> Refusal | None:
    if not needs_start(fight, ability):
        return None
    return square_reach_refusal(fight, grid, order.actor, order.via[0], ability.reach)


def square_reach_refusal(
    fight: Fight, grid: Grid, user: Fighter, square: int, metres: float
) -> Refusal | None:
    reach, rule = fight.squares(metres), fight.game.cites.ability
    if grid.distance(user.square, user.size, square, 1) > reach:
        return Refusal("square_too_far", rule, user, amount=reach, what=grid.name(square))
    if not grid.sees(user.square, user.size, square, 1) or fight.screened(user.square, square):
        return Refusal("square_unseen", "core.sight", user, what=grid.name(square))
    return None


def _reached_from_afar(fight: Fight, order: Order, ability: Ability, square: int) -> bool:
    """From one of the places that stand in for its user."""
    if ability.origin is None or needs_start(fight, ability):
        return False
    return _in_range_of(fight, origins_of(fight, order, ability), reach_of(order, ability), square)


def _is_relayed(fight: Fight, order: Order, ability: Ability, square: int) -> bool:
    starts = [relay.square for relay in relays_of(fight, order.actor)]
    return _in_range_of(fight, starts, reach_of(order, ability), square)


def _in_range_of(fight: Fight, starts: list[int], metres: float, square: int) -> bool:
    grid, reach = fight.grid, fight.squares(metres)
    return grid is not None and any(
        grid.distance(start, 1, square, 1) <= reach and grid.sees(start, 1, square, 1)
        for start in starts
    )


def _targets_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    user, rule, named = order.actor, fight.game.cites.ability, named_targets(order)
    if ability.target == SQUARE or (ability.area is not None and fight.grid is not None):
        return None
    if ability.target == SELF and ability.area is None:
        alone = all(target is user for target in named)
        return None if alone else Refusal("only_oneself", rule, user, what=ability.name)
    if not named and (ability.target == FOE or ability.area is not None):
        idle = ability.area is not None and (ability.target == SELF or _helps_itself(ability))
        return None if idle else Refusal("needs_target", rule, user, what=ability.name, firm=True)
    if ability.area is None and len(named) > 1:
        if len(named) > ability.max_targets:
            return Refusal("too_many", rule, user, amount=ability.max_targets, what=ability.name)
        if ability.attack is None and len(set(named)) < len(named):
            return Refusal("named_twice", rule, user, what=ability.name, firm=True)
    for target in named:
        refused = _target_refusal(fight, order, ability, target)
        if refused is not None and ability.unseen and refused.rule == "core.sight":
            refused = untargetable_refusal(fight, user, target) if ability.harmful else None
        refused = refused or steps_refusal(fight, user, ability, target)
        if refused is not None:
            return refused
    return None


def steps_refusal(fight: Fight, user: Fighter, ability: Ability, target: Fighter) -> Refusal | None:
    for step in ability.steps:
        if (refused := playable(step).target_refusal(fight, user, target)) is not None:
            return refused
    return None


def _helps_itself(ability: Ability) -> bool:
    return ability.affects is not None and SELF in ability.affects.kinds


def _target_refusal(
    fight: Fight, order: Order, ability: Ability, target: Fighter
) -> Refusal | None:
    user, rule, reach = order.actor, fight.game.cites.ability, reach_of(order, ability)
    if ability.origin is not None and fight.grid is not None:
        if not _reached_from_afar(fight, order, ability, target.square):
            return Refusal("beyond_origins", rule, user, target, what=ability.name)
        reach = ANY_DISTANCE
    elif fight.distance(user, target) > fight.squares(reach):
        reach = ANY_DISTANCE if _is_relayed(fight, order, ability, target.square) else reach
    if ability.area is not None:  # which picks nobody out
        return sight_refusal(fight, user, target, reach, rule)
    if ability.target == FOE or (target.side != user.side and ability.harmful):
        return hostile_refusal(fight, user, target, reach, rule)
    if target is not user and target.flagged(UNTARGETABLE) is not None:
        return Refusal("untargetable", "core.modifier", user, target)
    return reach_refusal(fight, user, target, reach, rule)
