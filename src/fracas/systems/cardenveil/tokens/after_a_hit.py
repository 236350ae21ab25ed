"""The commands that add a token to an attack already made, or have an ally make one."""

from collections.abc import Callable
from typing import Final

from fracas.kit import (
    FOE,
    NO_ACTION,
    NOBODY,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    face,
    hindrance,
    hostile_refusal,
)
from fracas.systems.cardenveil.attack import command
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.cards.commands import left_blank
from fracas.systems.cardenveil.conditions import hiding
from fracas.systems.cardenveil.conditions.marks import HIDDEN
from fracas.systems.cardenveil.creatures.stats import AGILITY, SOCIAL, SPIRIT, STRENGTH
from fracas.systems.cardenveil.tokens import latest_attack, on_attacks, pools
from fracas.systems.cardenveil.tokens.latest_attack import MISSED, Volley
from fracas.systems.cardenveil.tokens.on_attacks import MOST_SWEPT, RULES


def _no_attack(order: Order) -> Refusal:
    return Refusal("no_attack_yet", order.action.rule, order.actor, firm=True)


def _second_target(fight: Fight, order: Order, made: Volley) -> Fighter:
    return on_attacks.next_target(fight, made) if order.target is NOBODY else order.target


def _check_double(fight: Fight, order: Order) -> Refusal | None:
    made, rule = latest_attack.latest(fight, order.actor), RULES[STRENGTH]
    if made is None:
        return _no_attack(order)
    target = _second_target(fight, order, made)
    if made.swept() and all(blow.target != target.id for blow in made.blows):
        return Refusal(
            "too_many", rule, made.attacker, amount=1 + MOST_SWEPT, what=made.weapon.name
        )
    refused = on_attacks.buying_refusal(order.actor, STRENGTH)
    refused = refused or hindrance(made.attacker, NO_ACTION)
    return refused or hostile_refusal(fight, made.attacker, target, made.weapon.reach, rule)


def _double(ctx: Context, order: Order) -> None:
    if (made := latest_attack.latest(ctx.fight, order.actor)) is not None:
        on_attacks.buy(ctx, order.actor, STRENGTH)
        on_attacks.double(ctx, made, _second_target(ctx.fight, order, made))
        on_attacks.settle(ctx, order.actor, made)


def _miss_refusal(order: Order, made: Volley) -> Refusal | None:
    if all(blow.total == MISSED for blow in made.blows):
        return Refusal("attack_missed", order.action.rule, made.attacker)
    return None


def _check_curve(fight: Fight, order: Order) -> Refusal | None:
    """One token pays for the whole curve, which may go on after a move."""
    made = latest_attack.latest(fight, order.actor)
    if made is None:
        return _no_attack(order)
    refused = None if made.swept() else on_attacks.buying_refusal(order.actor, AGILITY)
    refused = refused or _miss_refusal(order, made) or hindrance(made.attacker, NO_ACTION)
    struck = list(dict.fromkeys([blow.target for blow in made.blows]))
    return refused or on_attacks.curve_refusal(
        fight, made.attacker, made.weapon, order.targets, struck
    )


def _curve(ctx: Context, order: Order) -> None:
    if (made := latest_attack.latest(ctx.fight, order.actor)) is not None:
        if not made.swept():
            on_attacks.buy(ctx, order.actor, AGILITY)
        on_attacks.curve(ctx, made, order.targets)
        on_attacks.settle(ctx, order.actor, made)


def _curve_orders(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    orders = []
    for foe in fight.foes(hero):
        if not foe.hidden:
            orders.append(Order(action, hero))
            orders[-1].targets = (foe,)
    return orders


def _check_echo(fight: Fight, order: Order) -> Refusal | None:
    hero, made = order.actor, latest_attack.latest(fight, order.actor)
    if made is None:
        return _no_attack(order)
    refused = on_attacks.echo_refusal(hero, made.weapon) or _miss_refusal(order, made)
    return refused or on_attacks.buying_refusal(hero, SPIRIT)


def _echo(ctx: Context, order: Order) -> None:
    if (made := latest_attack.latest(ctx.fight, order.actor)) is not None:
        on_attacks.buy(ctx, order.actor, SPIRIT)
        made.echoes = 1
        on_attacks.settle(ctx, order.actor, made)


def _check_command(fight: Fight, order: Order) -> Refusal | None:
    ally, target, rule = order.other, order.target, RULES[SOCIAL]
    refused = pools.ally_refusal(order.actor, ally, rule) or hindrance(ally, NO_ACTION)
    if refused is None and command.chores(ally, ally.weapon):
        return Refusal("not_ready", rule, ally, what=ally.weapon.name)
    weapon = command.as_aimed(fight, Order(order.action, ally, target), ally.weapon)
    refused = refused or hostile_refusal(fight, ally, target, weapon.reach, rule)
    return refused or on_attacks.declared_refusal(fight, order, ally, weapon)


def _command(ctx: Context, order: Order) -> None:
    """At once, with the weapon in hand, and at no cost to the ally."""
    fight, ally, target = ctx.fight, order.other, order.target
    on_attacks.buy(ctx, order.actor, SOCIAL)
    ctx.emit("commands", RULES[SOCIAL], order.actor, ally)
    held, was_hidden = ally.weapon, ally.has(HIDDEN)
    face(fight, ally, target)
    weapon = command.as_aimed(fight, Order(order.action, ally, target), held)
    command.make_basic(ctx, order, held, Swing(ally, target, weapon))
    if was_hidden:
        hiding.after_deed(ctx, ally, hostile=True)


def _command_orders(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    """For each ally, the nearest foe: any other can be named."""
    orders = []
    for ally in fight.allies(hero):
        if foes := [foe for foe in fight.foes(hero) if not foe.hidden]:
            orders.append(Order(action, hero, min(foes, key=lambda f: fight.distance(ally, f))))
            orders[-1].other = ally
    return orders


def _after_an_attack(stat: str) -> Callable[[Fight, Fighter], bool]:
    def applies(fight: Fight, hero: Fighter) -> bool:
        made = latest_attack.latest(fight, hero)
        if made is None or (stat == SPIRIT and not on_attacks.can_echo(made.weapon)):
            return False
        going_on = stat == AGILITY and 0 < len(made.swept()) < MOST_SWEPT
        return going_on or on_attacks.can_buy(hero, stat)

    return applies


TOKEN_DOUBLE: Final = Action(
    "token_double",
    RULES[STRENGTH],
    _double,
    params=(Param("target", "target", optional=True),),
    check=_check_double,
    orders=left_blank,
    applies=_after_an_attack(STRENGTH),
    aims=FOE,
)
TOKEN_CURVE: Final = Action(
    "token_curve",
    RULES[AGILITY],
    _curve,
    params=(Param("targets", "targets"),),
    check=_check_curve,
    orders=_curve_orders,
    applies=_after_an_attack(AGILITY),
)
TOKEN_ECHO: Final = Action(
    "token_echo", RULES[SPIRIT], _echo, check=_check_echo, applies=_after_an_attack(SPIRIT)
)
TOKEN_COMMAND: Final = Action(
    "token_command",
    RULES[SOCIAL],
    _command,
    params=(Param("other", "other"), Param("target", "target", "on"), *on_attacks.DECLARED),
    ready=lambda fight, hero: on_attacks.buying_refusal(hero, SOCIAL),
    check=_check_command,
    orders=_command_orders,
    applies=pools.pooled(SOCIAL),
    in_camp=False,
)
TOKEN_COMMANDS: Final = (TOKEN_DOUBLE, TOKEN_CURVE, TOKEN_ECHO, TOKEN_COMMAND)
