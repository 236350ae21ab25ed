"""The commands that spend a token on the attack just made, or on an ally's attack."""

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
from fracas.systems.cardenveil.actions import hiding
from fracas.systems.cardenveil.attack.command import as_aimed, basic_attack, readying_actions
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.cards.parameters import blank_order
from fracas.systems.cardenveil.conditions.marks import HIDDEN
from fracas.systems.cardenveil.conditions.mental import harm_refusal
from fracas.systems.cardenveil.creatures.stats import AGILITY, SOCIAL, SPIRIT, STRENGTH
from fracas.systems.cardenveil.tokens import attack_effects, latest_attack, pools
from fracas.systems.cardenveil.tokens.attack_effects import MOST_CURVED, RULES
from fracas.systems.cardenveil.tokens.latest_attack import LatestAttack
from fracas.systems.cardenveil.weapons.hands import dropped_refusal


def _no_attack(order: Order) -> Refusal:
    return Refusal("no_attack_yet", order.action.rule, order.actor, firm=True)


def _second_target(fight: Fight, order: Order, attack: LatestAttack) -> Fighter:
    return attack_effects.next_target(fight, attack) if order.target is NOBODY else order.target


def _attacker_refusal(attack: LatestAttack) -> Refusal | None:
    """It may have been stopped or disarmed since."""
    return hindrance(attack.attacker, NO_ACTION) or dropped_refusal(attack.attacker, attack.held)


def _check_double(fight: Fight, order: Order) -> Refusal | None:
    attack, rule = latest_attack.latest(fight, order.actor), RULES[STRENGTH]
    if attack is None:
        return _no_attack(order)
    target = _second_target(fight, order, attack)
    if attack.curved() and all(result.target != target.id for result in attack.results):
        return Refusal(
            "too_many", rule, attack.attacker, amount=1 + MOST_CURVED, what=attack.weapon.name
        )
    refused = attack_effects.buying_refusal(order.actor, STRENGTH)
    refused = refused or _attacker_refusal(attack)
    return refused or hostile_refusal(fight, attack.attacker, target, attack.weapon.reach, rule)


def _double(ctx: Context, order: Order) -> None:
    if (attack := latest_attack.latest(ctx.fight, order.actor)) is not None:
        attack_effects.buy(ctx, order.actor, STRENGTH)
        attack_effects.double(ctx, attack, _second_target(ctx.fight, order, attack))
        attack_effects.note_echoes(ctx, order.actor, attack)


def _miss_refusal(order: Order, attack: LatestAttack) -> Refusal | None:
    if not any(result.hit for result in attack.results):
        return Refusal("attack_missed", order.action.rule, attack.attacker)
    return None


def _check_curve(fight: Fight, order: Order) -> Refusal | None:
    """One token pays for the whole curve, which may go on after a move."""
    attack = latest_attack.latest(fight, order.actor)
    if attack is None:
        return _no_attack(order)
    refused = None if attack.curved() else attack_effects.buying_refusal(order.actor, AGILITY)
    refused = refused or _miss_refusal(order, attack) or _attacker_refusal(attack)
    struck = list(dict.fromkeys([result.target for result in attack.results]))
    return refused or attack_effects.curve_refusal(
        fight, attack.attacker, attack.weapon, order.targets, struck
    )


def _curve(ctx: Context, order: Order) -> None:
    if (attack := latest_attack.latest(ctx.fight, order.actor)) is not None:
        if not attack.curved():
            attack_effects.buy(ctx, order.actor, AGILITY)
        attack_effects.curve(ctx, attack, order.targets)
        attack_effects.note_echoes(ctx, order.actor, attack)


def _curve_orders(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    orders = []
    for foe in fight.foes(hero):
        if fight.knows_of(hero, foe):
            orders.append(Order(action, hero))
            orders[-1].targets = (foe,)
    return orders


def _check_echo(fight: Fight, order: Order) -> Refusal | None:
    hero, attack = order.actor, latest_attack.latest(fight, order.actor)
    if attack is None:
        return _no_attack(order)
    refused = attack_effects.echo_refusal(hero, attack.weapon) or _miss_refusal(order, attack)
    for result in attack.results:
        refused = refused or harm_refusal(fight, hero, fight.fighters[result.target])
    return refused or attack_effects.buying_refusal(hero, SPIRIT)


def _echo(ctx: Context, order: Order) -> None:
    if (attack := latest_attack.latest(ctx.fight, order.actor)) is not None:
        attack_effects.buy(ctx, order.actor, SPIRIT)
        attack.echoes = 1
        attack_effects.note_echoes(ctx, order.actor, attack)


def _check_command(fight: Fight, order: Order) -> Refusal | None:
    ally, target, rule = order.other, order.target, RULES[SOCIAL]
    refused = pools.ally_refusal(fight, order.actor, ally, rule) or hindrance(ally, NO_ACTION)
    for each in (target, *order.targets):
        refused = refused or harm_refusal(fight, order.actor, each)
    if refused is None and readying_actions(ally, ally.weapon):
        return Refusal("not_ready", rule, ally, what=ally.weapon.name)
    weapon = as_aimed(fight, Order(order.action, ally, target), ally.weapon)
    refused = refused or hostile_refusal(fight, ally, target, weapon.reach, rule)
    return refused or attack_effects.declared_refusal(fight, order, ally, weapon)


def _command(ctx: Context, order: Order) -> None:
    """At once, with the weapon in hand, and at no cost to the ally."""
    fight, ally, target = ctx.fight, order.other, order.target
    attack_effects.buy(ctx, order.actor, SOCIAL)
    ctx.emit("commands", RULES[SOCIAL], order.actor, ally)
    held, was_hidden = ally.weapon, ally.has(HIDDEN)
    face(fight, ally, target)
    weapon = as_aimed(fight, Order(order.action, ally, target), held)
    basic_attack(ctx, order, held, Swing(ally, target, weapon))
    if was_hidden:
        hiding.after_acting(ctx, ally, hostile=True)


def _command_orders(action: Action, fight: Fight, hero: Fighter) -> list[Order]:
    """For each ally, the nearest foe: any other can be named."""
    orders = []
    for ally in fight.allies(hero):
        if foes := [foe for foe in fight.foes(hero) if fight.knows_of(hero, foe)]:
            orders.append(Order(action, hero, min(foes, key=lambda f: fight.distance(ally, f))))
            orders[-1].other = ally
    return orders


def _after_an_attack(stat: str) -> Callable[[Fight, Fighter], bool]:
    def applies(fight: Fight, hero: Fighter) -> bool:
        attack = latest_attack.latest(fight, hero)
        if attack is None or (stat == SPIRIT and not attack_effects.can_echo(attack.weapon)):
            return False
        going_on = stat == AGILITY and 0 < len(attack.curved()) < MOST_CURVED
        return going_on or attack_effects.can_buy(hero, stat)

    return applies


TOKEN_DOUBLE: Final = Action(
    "token_double",
    RULES[STRENGTH],
    _double,
    params=(Param("target", "target", optional=True),),
    check=_check_double,
    orders=blank_order,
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
    params=(Param("other", "other"), Param("target", "target", "on"), *attack_effects.DECLARED),
    ready=lambda fight, hero: attack_effects.buying_refusal(hero, SOCIAL),
    check=_check_command,
    orders=_command_orders,
    applies=pools.applies(SOCIAL),
    in_camp=False,
)
TOKEN_COMMANDS: Final = (TOKEN_DOUBLE, TOKEN_CURVE, TOKEN_ECHO, TOKEN_COMMAND)
