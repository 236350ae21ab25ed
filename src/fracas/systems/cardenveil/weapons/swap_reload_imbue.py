"""The Bonus Actions that ready a weapon: swapping, reloading and imbuing."""

from typing import Final

from fracas.kit import (
    DAMAGE,
    FOE,
    NO,
    NOBODY,
    YES,
    Ability,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    add_effect,
)
from fracas.systems.cardenveil.conditions.marks import (
    CHANNELLING,
    COATED,
    IMBUED,
    UNLOADED,
    drop_mark,
)
from fracas.systems.cardenveil.damage.elements import ELEMENTS, element_on
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION
from fracas.systems.cardenveil.weapons import hands, properties
from fracas.systems.cardenveil.weapons.properties import CONTROL

SWAP: Final = "cardenveil.swap"


def _check_swap(fight: Fight, order: Order) -> Refusal | None:
    actor, weapon = order.actor, order.arm
    in_hand = weapon in actor.held and not ("alone" in order.words and len(actor.held) > 1)
    if in_hand or (weapon is actor.sheet.unarmed and not actor.held):
        return Refusal("already_in_hand", SWAP, actor, what=weapon.name, firm=True)
    return hands.dropped_refusal(actor, weapon)


def _swap(ctx: Context, order: Order) -> None:
    actor, weapon = order.actor, order.arm
    if weapon is actor.sheet.unarmed:
        hands.hold(actor, ())
    elif "alone" in order.words:
        hands.hold(actor, (weapon,))
    else:
        hands.wield(actor, weapon)
    ctx.emit("readies", SWAP, actor, what=weapon.name)


def _has_a_choice(fight: Fight, actor: Fighter) -> bool:
    return len(actor.sheet.weapons) > len(actor.held)


def _check_reload(fight: Fight, order: Order) -> Refusal | None:
    if not properties.is_unloaded(order.actor, order.arm):
        return Refusal("loaded", properties.RULE, order.actor, what=order.arm.name, firm=True)
    if order.arm not in order.actor.held:
        return Refusal("not_ready", SWAP, order.actor, what=order.arm.name)
    return None


def _reload(ctx: Context, order: Order) -> None:
    properties.load(order.actor, order.arm)
    ctx.emit("readies", properties.RULE, order.actor, what=order.arm.name)


def _has_fired(fight: Fight, actor: Fighter) -> bool:
    return actor.has(UNLOADED)


def _source_at_hand(fight: Fight, actor: Fighter, element: str) -> bool:
    """On a creature, in a catalyst's aura or in a zone, within the zone of control."""
    for other in fight.living():
        aura = other.effect(CHANNELLING)
        bears = element_on(other) == element or (aura is not None and aura.note == element)
        if bears and not other.hidden and (other is actor or fight.reaches(actor, other, CONTROL)):
            return True
    grid, reach = fight.grid, fight.squares(CONTROL)
    for zone in fight.zones:
        if any(step.kind == DAMAGE and step.type == element for step in zone.steps):
            if grid is None:
                return True
            if any(grid.distance(actor.square, actor.size, s, 1) <= reach for s in zone.squares):
                return True
    return False


def _coats(item: Ability) -> bool:
    return item.item and item.target == FOE and item.attack is None and item.area is None


def _check_imbue(fight: Fight, order: Order) -> Refusal | None:
    actor, item = order.actor, order.ability
    if (item is None) == ("element" not in order.words):
        return Refusal("imbue_with", IMBUED.rule, actor, firm=True)
    if item is None:
        return None
    if not _coats(item):
        return Refusal("no_coating", IMBUED.rule, actor, what=item.name, firm=True)
    if actor.stock.get(item.name, 0) <= 0:
        return Refusal("none_left", IMBUED.rule, actor, what=item.name)
    return None


def _imbue(ctx: Context, order: Order) -> None:
    actor, item, element = order.actor, order.ability, order.word("element")
    if item is not None:
        actor.stock[item.name] = max(0, actor.stock.get(item.name, 0) - 1)
        drop_mark(actor, COATED)
        add_effect(ctx, actor, Effect(COATED, note=item.name))
        return
    question = Question("source_at_hand", IMBUED.rule, actor, what=element)
    if _source_at_hand(ctx.fight, actor, element) or ctx.ask(NOBODY, question, (NO, YES)) == YES:
        drop_mark(actor, IMBUED)
        add_effect(ctx, actor, Effect(IMBUED, level=max(0, actor.stat("survival")), note=element))


def _imbue_orders(action: Action, fight: Fight, actor: Fighter) -> list[Order]:
    orders = [Order(action, actor, ability=item) for item in actor.sheet.abilities if _coats(item)]
    for element in ELEMENTS:
        orders.append(Order(action, actor))
        orders[-1].words = {"element": element}
    return orders


IMBUE: Final = Action(
    "imbue",
    IMBUED.rule,
    _imbue,
    BONUS_ACTION,
    (
        Param("term", "element", optional=True, groups=("damage_type",), choices=ELEMENTS),
        Param("ability", "ability", "with", optional=True),
    ),
    check=_check_imbue,
    orders=_imbue_orders,
    quiet=True,
)
EQUIPMENT_ACTIONS: Final = (
    Action(
        "swap",
        SWAP,
        _swap,
        BONUS_ACTION,
        (Param("weapon", "weapon"), Param("flag", "alone", "alone", optional=True)),
        check=_check_swap,
        applies=_has_a_choice,
        quiet=True,
    ),
    Action(
        "reload",
        properties.RULE,
        _reload,
        BONUS_ACTION,
        (Param("weapon", "weapon", optional=True),),
        check=_check_reload,
        applies=_has_fired,
        quiet=True,
    ),
    IMBUE,
)
