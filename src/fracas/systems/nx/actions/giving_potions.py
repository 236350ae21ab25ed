"""The `use` command, by which a potion can also be given to an unconscious ally."""

from typing import Final

from fracas.kit import (
    DOWN,
    HEALING,
    SELF,
    Ability,
    Action,
    Fight,
    Fighter,
    Order,
    Refusal,
    ally_refusal,
    check_use,
    use_action,
)

RULE: Final = "nx.give-potion"
_USUAL: Final[Action] = use_action()


def is_potion(ability: Ability) -> bool:
    """An item that works on its user alone, and heals."""
    drunk = ability.item and ability.target == SELF and ability.area is None
    return drunk and any(step.kind == HEALING for step in ability.steps)


def giving(giver: Fighter, potion: Ability, patient: Fighter) -> Order:
    order = Order(USE, giver, ability=potion)
    order.targets = (patient,)
    return order


def _check(fight: Fight, order: Order) -> Refusal | None:
    potion, giver = order.ability, order.actor
    given = len(order.targets) == 1 and order.targets[0] is not giver
    if potion is None or not given or not is_potion(potion):
        return check_use(fight, order)
    patient = order.targets[0]
    refused = ally_refusal(fight, giver, patient, 0.0, RULE)
    if refused is None and patient.status != DOWN:
        return Refusal("can_drink", RULE, patient, what=potion.name)
    return refused or check_use(fight, Order(USE, giver, ability=potion))


def _orders(action: Action, fight: Fight, user: Fighter) -> list[Order]:
    assert _USUAL.orders is not None
    patients = [ally for ally in fight.allies(user) if ally.status == DOWN and ally is not user]
    potions = [each for each in user.sheet.abilities if is_potion(each)]
    given = [giving(user, potion, patient) for potion in potions for patient in patients]
    return _USUAL.orders(action, fight, user) + given


USE: Final[Action] = Action(
    _USUAL.id, _USUAL.rule, _USUAL.perform, params=_USUAL.params, check=_check, orders=_orders
)
