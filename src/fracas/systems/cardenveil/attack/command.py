"""The `attack` command: which weapon, at what cost, and the second attack."""

from typing import Final

from fracas.kit import (
    TARGET,
    WITH_WEAPON,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Weapon,
    face,
    hostile_refusal,
)
from fracas.systems.cardenveil.attack.resolution import strike
from fracas.systems.cardenveil.attack.roll import RULE, Swing
from fracas.systems.cardenveil.conditions import mental
from fracas.systems.cardenveil.conditions.marks import HIDDEN
from fracas.systems.cardenveil.reactions.opportunity_attacks import after_melee_attack
from fracas.systems.cardenveil.tokens import attack_effects, latest_attack
from fracas.systems.cardenveil.turns.action_economy import (
    ACTION,
    ATTACKED_WITH,
    BONUS_ACTION,
    BOTH_ACTIONS,
    QUICK_SHOTS,
)
from fracas.systems.cardenveil.weapons import hands, properties
from fracas.systems.cardenveil.weapons.properties import (
    DOUBLE_STRIKE,
    FLUID,
    GUARD,
    QUICK_SHOT,
    THROWN,
)

PIERCING: Final = "piercing"
DOUBLE: Final = "double"
DANCING: Final = "dancing"
NO_PUSH: Final = "no_push"
HOLDING: Final = "holding"

_NO_HAND: Final = 3  # for a weapon that is in neither
# The property that each way of attacking calls for.
_NEEDS: Final = {THROWN: THROWN, DOUBLE: DOUBLE_STRIKE, DANCING: FLUID, PIERCING: GUARD}


def is_second(attacker: Fighter) -> bool:
    return attacker.count(ATTACKED_WITH) > 0 and attacker.count(ACTION) == 0


def weapon_of(order: Order) -> Weapon:
    """Unless one is named, a second attack is the other weapon's."""
    attacker = order.actor
    if order.weapon is None and len(attacker.held) == 2 and is_second(attacker):
        other = attacker.held[0 if attacker.count(ATTACKED_WITH) == 2 else 1]
        if not other.ranged and hands.has_two_weapons(attacker):
            return other
    return order.arm


def readying_actions(attacker: Fighter, weapon: Weapon) -> int:
    """The Bonus Actions needed to make a weapon ready: to draw it, and to load it."""
    return int(not hands.at_hand(attacker, weapon)) + int(properties.is_unloaded(attacker, weapon))


def attack_cost(order: Order) -> str:
    attacker, weapon = order.actor, weapon_of(order)
    if DOUBLE in order.words or readying_actions(attacker, weapon):
        return BOTH_ACTIONS
    if QUICK_SHOT in weapon.properties or (not weapon.ranged and is_second(attacker)):
        return BONUS_ACTION
    return ACTION


def as_aimed(fight: Fight, order: Order, weapon: Weapon) -> Weapon:
    """It is thrown if that was asked, or if nothing else would reach."""
    if PIERCING in order.words:
        weapon = properties.dealing(weapon, PIERCING)
    if THROWN in weapon.properties and (
        THROWN in order.words
        or fight.distance(order.actor, order.target) > fight.squares(weapon.reach)
    ):
        return properties.as_thrown(weapon)
    return weapon


def _lacking(order: Order, weapon: Weapon) -> str:
    for word in order.words:
        if word in _NEEDS and _NEEDS[word] not in weapon.properties:
            return _NEEDS[word]
    return ""


def _weapon_refusal(order: Order, weapon: Weapon) -> Refusal | None:
    attacker = order.actor
    if lacking := _lacking(order, weapon):
        return Refusal("lacks_property", properties.RULE, attacker, what=lacking, firm=True)
    if readying_actions(attacker, weapon) + int(DOUBLE in order.words) > 1:
        return Refusal("not_ready", "cardenveil.swap", attacker, what=weapon.name)
    if QUICK_SHOT in weapon.properties and attacker.count(QUICK_SHOTS):
        return Refusal("one_quick_shot", properties.RULE, attacker)
    return hands.dropped_refusal(attacker, weapon)


def check_attack(fight: Fight, order: Order) -> Refusal | None:
    attacker, weapon = order.actor, weapon_of(order)
    refused = _weapon_refusal(order, weapon)
    if refused is not None:
        return refused
    aimed = as_aimed(fight, order, weapon)
    if aimed.ranged and not weapon.ranged and is_second(attacker):
        return Refusal("melee_only", "cardenveil.second-attack", attacker)
    refused = hostile_refusal(fight, attacker, order.target, aimed.reach, RULE)
    return refused or attack_effects.declared_refusal(fight, order, attacker, aimed)


def _hand_of(attacker: Fighter, weapon: Weapon) -> int:
    for hand, held in enumerate(attacker.held):
        if held is weapon:
            return hand + 1
    return _NO_HAND


def is_second_weapon(attacker: Fighter, weapon: Weapon) -> bool:
    """One of two melee weapons in hand, and not the one that made the first attack."""
    hand = _hand_of(attacker, weapon)
    unused = hand != _NO_HAND and hand != attacker.count(ATTACKED_WITH)
    return unused and hands.has_two_melee_weapons(attacker)


def note_attack(attacker: Fighter, weapon: Weapon) -> None:
    if QUICK_SHOT in weapon.properties:
        attacker.counters[QUICK_SHOTS] = 1
    else:
        attacker.counters[ATTACKED_WITH] = _hand_of(attacker, weapon)


def start_swing(ctx: Context, order: Order, weapon: Weapon) -> Swing:
    """Ready the weapon, and aim it in the way that the order says."""
    fight, attacker = ctx.fight, order.actor
    lesser = not weapon.ranged and is_second(attacker) and not is_second_weapon(attacker, weapon)
    if readying_actions(attacker, weapon):
        hands.wield(attacker, weapon)
        properties.load(attacker, weapon)
        ctx.emit("readies", "cardenveil.swap", attacker, what=weapon.name)
    note_attack(attacker, weapon)
    face(fight, attacker, order.target)
    swing = Swing(attacker, order.target, as_aimed(fight, order, weapon))
    if lesser:
        swing.modifiers = 0
    swing.double = DOUBLE in order.words
    swing.modifiers = 2 if swing.double else swing.modifiers
    swing.dancing = DANCING in order.words
    swing.pushes = NO_PUSH not in order.words
    swing.held_back = order.number(HOLDING)
    return swing


def _attack(ctx: Context, order: Order) -> None:
    weapon = weapon_of(order)
    basic_attack(ctx, order, weapon, start_swing(ctx, order, weapon))


def basic_attack(ctx: Context, order: Order, held: Weapon, swing: Swing) -> None:
    """A basic attack, to which the tokens of the order's actor can add, now or after it."""
    hit = strike(ctx, swing)
    if order.actor.hero:
        latest_attack.begin(ctx.fight, order.actor, held, swing, hit)
        attack_effects.add_declared(ctx, order)
    if not swing.weapon.ranged:
        after_melee_attack(ctx, swing.attacker, swing.target)


def target_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    if target.has(HIDDEN) and target.side != actor.side:
        return Refusal("unseen", HIDDEN.rule, actor, target)
    return mental.harm_refusal(fight, actor, target)


def _flag(name: str) -> Param:
    return Param("flag", name, name, optional=True)


ATTACK_ACTION: Final[Action] = Action(
    "attack",
    RULE,
    _attack,
    ACTION,
    (
        TARGET,
        WITH_WEAPON,
        Param("number", HOLDING, HOLDING, optional=True, low=1, high=20),
        _flag(PIERCING),
        _flag(THROWN),
        _flag(DANCING),
        _flag(DOUBLE),
        _flag(NO_PUSH),
        *attack_effects.DECLARED,
    ),
    check=check_attack,
    attacks=True,
)
