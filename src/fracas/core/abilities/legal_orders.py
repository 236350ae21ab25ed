"""Everything that a creature could do now, and why not for what it cannot."""

from fracas.core.abilities.aiming import needs_square, needs_start
from fracas.core.play.actions import (
    AFTER_ROLL,
    BY_GM,
    Action,
    Order,
    Param,
    Refusal,
    actor_refusal,
    aim_refusal,
    timing_refusal,
)
from fracas.core.play.questions import Question
from fracas.core.rules.targeting import known_targets
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import FOE, Weapon


class Offer:
    """An order, still without the parameters in `blanks`: squares, numbers and free words."""

    def __init__(self, order: Order, blanks: list[Param], refusal: Refusal | None) -> None:
        self.order = order
        self.blanks = blanks
        self.refusal = refusal


def offers(fight: Fight, actor: Fighter) -> list[Offer]:
    """One offer for each action of the game, weapon, ability and target."""
    return [
        offer
        for action in fight.game.actions.values()
        if action.timing not in (BY_GM, AFTER_ROLL)
        if action.applies is None or action.applies(fight, actor)
        for offer in offers_of(fight, actor, action)
    ]


def offers_of(fight: Fight, actor: Fighter, action: Action, timed: bool = True) -> list[Offer]:
    """`timed` is false for an action that a rule grants out of turn."""
    found: list[Offer] = []
    for order in (action.orders or every_order)(action, fight, actor):
        blanks = [p for p in action.params if _required(fight, order, p) and not filled(order, p)]
        refused = (timing_refusal(fight, order) if timed else None) or actor_refusal(fight, order)
        if refused is None and not blanks:
            refused = aim_refusal(fight, order)
        found.append(Offer(order, blanks, refused))
    return found


def granted_offers(fight: Fight, actor: Fighter, actions: tuple[Action, ...]) -> list[Offer]:
    """The legal offers among actions granted out of turn."""
    return [
        offer
        for action in actions
        for offer in offers_of(fight, actor, action, timed=False)
        if offer.refusal is None
    ]


def default_order(
    fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
) -> Order | None:
    """What comes of granted actions when nobody chooses: nothing, unless the question binds."""
    if question.binding:
        for offer in granted_offers(fight, who, actions):
            if not offer.blanks:
                return offer.order
    return None


def _required(fight: Fight, order: Order, param: Param) -> bool:
    ability = order.ability
    if ability is None or not param.optional:
        return not param.optional
    if param.kind == "squares":
        return needs_start(fight, ability)
    return param.kind == "square" and needs_square(fight, ability)


def filled(order: Order, param: Param) -> bool:
    kind = param.kind
    if kind in ("target", "other"):
        return (order.target if kind == "target" else order.other).id >= 0
    if kind == "targets":
        return bool(order.targets)
    if kind == "weapon":
        return order.weapon is not None
    if kind == "ability":
        return order.ability is not None
    if kind == "mode":
        return order.ability is not None and order.ability.mode != ""
    if kind == "square":
        return order.square >= 0
    if kind == "squares":
        return bool(order.via)
    return param.name in order.words or param.name in order.numbers


def every_order(action: Action, fight: Fight, actor: Fighter) -> list[Order]:
    """Each mix of a weapon, a target and a word among fixed choices."""
    orders = [Order(action, actor)]
    for param in action.params:
        if param.kind == "weapon":
            weapons = actor.sheet.weapons or (actor.sheet.unarmed,)
            orders = [_like(order, weapon=weapon) for weapon in weapons for order in orders]
        elif param.kind == "target":
            known = known_targets(fight, actor, FOE if action.attacks else action.aims)
            orders = [_like(order, target=target) for order in orders for target in known]
        elif param.kind == "term" and param.choices:
            orders = [
                _like(order, word=(param.name, choice))
                for order in orders
                for choice in param.choices
            ]
    return orders


def _like(
    order: Order,
    target: Fighter | None = None,
    weapon: Weapon | None = None,
    word: tuple[str, str] | None = None,
) -> Order:
    twin = Order(order.action, order.actor, target or order.target, weapon or order.weapon)
    twin.words = order.words if word is None else {**order.words, word[0]: word[1]}
    return twin
