"""The `use` command, and the orders that an ability can be given by."""

from typing import Final

from fracas.core.abilities.aiming import check_use, needs_square, needs_start
from fracas.core.abilities.using import use_ability
from fracas.core.board import neighbour
from fracas.core.play.actions import Action, Order, Param, Refusal
from fracas.core.play.events import Listener
from fracas.core.rules.targeting import known_targets
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.granted_by_effects import abilities_of
from fracas.core.state.sheet import SELF, SQUARE, Ability

_FARTHEST_OFFERED: Final = 30  # squares


def use_action(extra: tuple[Param, ...] = ()) -> Action:
    """The `use` command, with a game's own parameters."""
    return Action(
        "use",
        "core.ability",
        use_ability,
        params=(
            Param("ability", "ability"),
            Param("targets", "targets", "on", optional=True),
            Param("square", "square", "toward", optional=True),
            Param("weapon", "weapon", "with", optional=True),
            Param("mode", "mode", "as_mode", optional=True),
            Param("squares", "via", "starting", optional=True),
            *extra,
        ),
        check=check_use,
        orders=_ability_orders,
    )


def orders_for(action: Action, fight: Fight, user: Fighter, ability: Ability) -> list[Order]:
    """Each target that an ability might have. An area is aimed at each creature in turn."""
    known = known_targets(fight, user, ability.target)
    if ability.area is not None and fight.grid is None:
        order = Order(action, user, ability=ability)
        order.targets = tuple(known)
        if fight.game.area_refusal(fight, order, ability) is not None:
            fair_game = [f for f in known if fight.game.harm_refusal(fight, user, f) is None]
            order.targets = tuple(fair_game or known)
        return [order]
    if ability.area is not None and ability.area.is_aimed and ability.toward is None:
        aims = [other.square for other in known if other is not user] or [-1]
        return [Order(action, user, ability=ability, square=aim) for aim in aims]
    if ability.area is not None or ability.target in (SELF, SQUARE):
        return [Order(action, user, ability=ability)]
    orders = [Order(action, user, ability=ability) for _ in known]
    for order, target in zip(orders, known, strict=True):
        order.targets = (target,)
    return orders


def _ability_orders(action: Action, fight: Fight, user: Fighter) -> list[Order]:
    usable = [ability for ability in abilities_of(user) if not ability.trigger]
    return [order for ability in usable for order in orders_for(action, fight, user, ability)]


def narrowed_to(
    action: Action, abilities: tuple[Ability, ...], listener: Listener | None = None
) -> Action:
    """`use`, narrowed to some abilities, for a rule or an event that grants them out of turn."""

    def orders(narrowed: Action, fight: Fight, user: Fighter) -> list[Order]:
        found = [o for ability in abilities for o in orders_for(narrowed, fight, user, ability)]
        return [each for order in found for each in (order, *_with_squares(fight, order))]

    def check(fight: Fight, order: Order) -> Refusal | None:
        if order.ability is not None and order.ability not in abilities:
            return Refusal("not_now", action.rule, order.actor, what=order.ability.name, firm=True)
        order.listener = listener
        return None if action.check is None else action.check(fight, order)

    return Action(
        action.id, action.rule, action.perform, params=action.params, check=check, orders=orders
    )


def _with_squares(fight: Fight, order: Order) -> list[Order]:
    """An answer must be a whole line: the order, to the farthest legal square in each direction."""
    grid, ability, user = fight.grid, order.ability, order.actor
    if grid is None or ability is None or not needs_square(fight, ability):
        return []
    if order.square >= 0 and not needs_start(fight, ability):
        return []
    found: list[Order] = []
    for facing in range(8):
        square, best = user.square, None
        for _ in range(_FARTHEST_OFFERED):
            if (square := neighbour(grid, square, facing)) < 0:
                break
            aimed = Order(order.action, user, ability=ability, square=square)
            aimed.targets = order.targets
            if needs_start(fight, ability):
                aimed.via = (neighbour(grid, user.square, facing),)
            if order.action.check is None or order.action.check(fight, aimed) is None:
                best = aimed
        found += [] if best is None else [best]
    return found
