"""Using an ability: what it needs, and whom it catches."""

from fracas.core.actions import Action, Order, Param, Refusal
from fracas.core.conditions import afflict, cure
from fracas.core.context import Context
from fracas.core.effects import Effect
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.modifiers import CONCENTRATING
from fracas.core.movement import face, room_refusal
from fracas.core.questions import Question
from fracas.core.sheet import FOE, SELF, SQUARE, Ability
from fracas.core.steps import Use, land
from fracas.core.targeting import candidates, caught, hostile_refusal, reach_refusal


def named_targets(order: Order) -> tuple[Fighter, ...]:
    return order.targets or (() if order.target is NOBODY else (order.target,))


def aims_at_square(fight: Fight, ability: Ability) -> bool:
    """Does it need a square: an area to lay, or somewhere to appear?"""
    if fight.grid is None:
        return False
    return ability.target == SQUARE if ability.area is None else ability.area.shape != "around"


def needs_square(fight: Fight, ability: Ability) -> bool:
    return aims_at_square(fight, ability) or (fight.grid is not None and _teleports(ability))


def _teleports(ability: Ability) -> bool:
    return any(step.kind == "teleport" for step in ability.steps)


def aim_of(order: Order) -> int:
    """An area aimed at a creature is aimed at its square."""
    named = named_targets(order)
    return order.square if order.square >= 0 or not named else named[0].square


def reach_of(order: Order, ability: Ability) -> float:
    return order.arm.reach if ability.rides else ability.reach


def targets_of(fight: Fight, order: Order, ability: Ability) -> list[Fighter]:
    if ability.area is not None and fight.grid is not None:
        return caught(fight, order.actor, ability.area, aim_of(order))
    named = list(named_targets(order))
    return named if named or ability.area is not None or ability.target == SQUARE else [order.actor]


def check_use(fight: Fight, order: Order) -> Refusal | None:
    ability, user, game = order.ability, order.actor, fight.game
    if ability is None:
        return Refusal("needs_ability", game.cites.ability, user, firm=True)
    refused = _square_refusal(fight, order, ability) or _targets_refusal(fight, order, ability)
    if refused is None and user.stock.get(ability.name, 1) <= 0:
        return Refusal("none_left", game.cites.ability, user, what=ability.name)
    return refused or game.price_refusal(fight, order, ability)


def _square_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    grid, user, rule = fight.grid, order.actor, fight.game.cites.ability
    if grid is None or not needs_square(fight, ability):
        return None
    teleports = _teleports(ability)
    aim = order.square if teleports else aim_of(order)
    if aim < 0:
        return Refusal("needs_square", rule, user, what=ability.name, firm=True)
    if not teleports and ability.area is not None and ability.area.shape in ("cone", "line"):
        own = grid.overlap(user.square, user.size, aim, 1)
        return Refusal("needs_square", rule, user, what=ability.name, firm=True) if own else None
    refused = room_refusal(fight, user, aim) if teleports else None
    metres = max([step.metres for step in ability.steps if step.kind == "teleport"] or [0.0])
    reach = fight.squares(metres if teleports else ability.reach)
    if refused is None and grid.distance(user.square, user.size, aim, 1) > reach:
        return Refusal("square_too_far", rule, user, amount=reach, what=grid.name(aim))
    if refused is None and not grid.sees(user.square, user.size, aim, 1):
        return Refusal("square_unseen", "core.sight", user, what=grid.name(aim))
    return refused


def _targets_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    user, rule, named = order.actor, fight.game.cites.ability, named_targets(order)
    if ability.target == SQUARE or (ability.area is not None and fight.grid is not None):
        return None
    if ability.target == SELF:
        alone = all(target is user for target in named)
        return None if alone else Refusal("only_oneself", rule, user, what=ability.name)
    if not named and (ability.target == FOE or ability.area is not None):
        return Refusal("needs_target", rule, user, what=ability.name, firm=True)
    if ability.area is None and len(named) > ability.max_targets:
        return Refusal("too_many", rule, user, amount=ability.max_targets, what=ability.name)
    aimed = ability.target == FOE and ability.area is None  # an area picks nobody out
    check = hostile_refusal if aimed else reach_refusal
    for target in named:
        refused = check(fight, user, target, reach_of(order, ability), rule)
        if refused is not None:
            return refused
    return None


def use_ability(ctx: Context, order: Order) -> None:
    fight, game, user, ability = ctx.fight, ctx.game, order.actor, order.ability
    if ability is None:
        return
    if ability.area is not None:
        order.square = aim_of(order)
    use = Use(order, ability, targets_of(fight, order, ability))
    single = use.targets[0] if len(use.targets) == 1 and ability.area is None else user
    face(fight, user, single)
    if single is user:
        ctx.emit("uses", game.cites.ability, user, what=ability.name)
    else:
        ctx.emit("uses_on", game.cites.ability, user, single, what=ability.name)
    if ability.name in user.stock:
        user.stock[ability.name] = max(0, user.stock[ability.name] - 1)
    game.pay_price(ctx, use)
    game.cast(ctx, use)


def resolve(ctx: Context, use: Use) -> None:
    """Concentration, the attack or the saves, the steps, and last whatever is the GM's to say."""
    ability, user = use.ability, use.user
    if ability.concentration:
        cure(ctx, user, CONCENTRATING)
        afflict(ctx, user, Effect(CONCENTRATING, user.id, note=ability.name))
    targets = use.targets
    if ability.attack is not None:
        targets = ctx.game.ability_attack(ctx, use, ability.attack)
    land(ctx, use, ability.steps, targets)
    if not ability.steps and ability.attack is None:
        ctx.refer(Question("ability_text", "core.text", user, what=ability.text or ability.name))


def orders_for(action: Action, fight: Fight, user: Fighter, ability: Ability) -> list[Order]:
    """Each target that an ability might have. An area is aimed at each creature in turn."""
    known = candidates(fight, user, ability.target)
    if ability.area is not None and fight.grid is None:
        order = Order(action, user, ability=ability)
        order.targets = tuple(known)
        return [order]
    if ability.area is not None and ability.area.shape != "around":
        return [
            Order(action, user, ability=ability, square=o.square) for o in known if o is not user
        ]
    if ability.area is not None or ability.target in (SELF, SQUARE):
        return [Order(action, user, ability=ability)]
    orders = [Order(action, user, ability=ability) for _ in known]
    for order, target in zip(orders, known, strict=True):
        order.targets = (target,)
    return orders


def ability_orders(action: Action, fight: Fight, user: Fighter) -> list[Order]:
    return [o for ability in user.sheet.abilities for o in orders_for(action, fight, user, ability)]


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
            *extra,
        ),
        check=check_use,
        orders=ability_orders,
    )


def only(action: Action, abilities: tuple[Ability, ...]) -> Action:
    """`use`, narrowed to some abilities, for a rule that grants them out of turn."""

    def orders(narrowed: Action, fight: Fight, user: Fighter) -> list[Order]:
        return [o for ability in abilities for o in orders_for(narrowed, fight, user, ability)]

    def check(fight: Fight, order: Order) -> Refusal | None:
        if order.ability is not None and order.ability not in abilities:
            return Refusal("not_now", action.rule, order.actor, what=order.ability.name, firm=True)
        return None if action.check is None else action.check(fight, order)

    return Action(
        action.id, action.rule, action.perform, params=action.params, check=check, orders=orders
    )
