"""On its own turn, a taunted creature must attack whoever taunted it, and aims at nobody else."""

from typing import Final

from fracas.kit import (
    END,
    FOE,
    INVISIBLE,
    MOVE,
    UNTARGETABLE,
    UP,
    Ability,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    attempt,
    compelled_move_toward,
    every_step,
    refusal,
    route,
    targets_of,
    walk_budget,
    walk_cost,
)
from fracas.systems.nx.actions.movement import MANOEUVRE, spend_movement
from fracas.systems.nx.conditions.definitions import TAUNTED
from fracas.systems.nx.turns.action_economy import MA, A, M, pay

_LEAPS: Final = ("teleport", "leap", "dash")  # the steps that take their user to a square


def _taunters(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Those whom it must attack now. A taunter who falls or vanishes holds it no longer."""
    taunters: list[Fighter] = []
    for effect in fighter.effects:
        if effect.condition is TAUNTED and effect.source >= 0 and fighter.in_turn:
            taunter = fight.fighters[effect.source]
            gone = taunter.hidden or taunter.flagged(INVISIBLE) or taunter.flagged(UNTARGETABLE)
            if taunter is not fighter and taunter.status == UP and not gone:
                taunters.append(taunter)
    return taunters


def _must_attack(actor: Fighter, taunters: list[Fighter]) -> Refusal:
    return Refusal("taunted", TAUNTED.rule, actor, taunters[0])


def target_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    if not actor.has(TAUNTED):
        return None
    taunters = _taunters(fight, actor)
    return _must_attack(actor, taunters) if taunters and target not in taunters else None


def area_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    taunters = _taunters(fight, order.actor)
    if not taunters or not _is_hostile(ability):
        return None
    caught = any(each in taunters for each in targets_of(fight, order, ability))
    return None if caught else _must_attack(order.actor, taunters)


def order_refusal(fight: Fight, order: Order, cost: str) -> Refusal | None:
    """Its A goes on the taunter or on moving, and it gives up no attack that it could make."""
    actor, ability = order.actor, order.ability
    taunters = _taunters(fight, actor) if actor.has(TAUNTED) else []
    if not taunters or order.action.attacks or (ability is not None and ability.trigger):
        return None
    named = order.targets if ability is not None and ability.area is None else ()
    if any(each is not actor and each not in taunters for each in named):
        return _must_attack(actor, taunters)
    if cost in (A, MA):
        obeys = ability is not None and _is_hostile(ability)
    else:
        obeys = not _gives_up_the_attack(fight, order, cost)
    return None if obeys else _must_attack(actor, taunters)


def comply(ctx: Context, actor: Fighter) -> None:
    """For tactics: make the attack that is still owed, if one is."""
    if actor.has(TAUNTED):
        for _ in range(2):  # a walk, then the attack
            order = _owed(ctx.fight, actor)
            if order is not None:
                attempt(ctx, order)


def _is_hostile(ability: Ability) -> bool:
    harms = any(step.hostile and not step.on_self for step in every_step(ability.steps))
    return harms or ability.target == FOE or ability.attack is not None


def _gives_up_the_attack(fight: Fight, order: Order, cost: str) -> bool:
    if order.action is END:
        return _owed(fight, order.actor) is not None
    if (cost != M and not _goes_somewhere(order)) or _owed(fight, order.actor) is None:
        return False
    then = _after(fight, order, cost)
    return _owed(then, then.fighters[order.actor.id]) is None


def _owed(fight: Fight, actor: Fighter) -> Order | None:
    """An attack on a taunter that it can make now, or else a walk that allows one."""
    if not actor.count(A):
        return None
    attacks = _attacks(fight, actor)
    for attack in attacks:
        if refusal(fight, attack) is None:
            return attack
    for attack in attacks:
        reach, budget = fight.squares(_reach(attack)), walk_budget(fight, actor)
        walk = compelled_move_toward(fight, actor, attack.target, reach, budget)
        if walk is not None and _can_attack(_after(fight, walk, walk.cost), actor.id):
            return walk
    return None


def _can_attack(fight: Fight, id: int) -> bool:
    return any(refusal(fight, attack) is None for attack in _attacks(fight, fight.fighters[id]))


def _attacks(fight: Fight, actor: Fighter) -> list[Order]:
    """With each weapon, then each ability that is an attack on one creature and takes the A."""
    sheet, actions = actor.sheet, fight.game.actions
    found: list[Order] = []
    for taunter in _taunters(fight, actor):
        for weapon in sheet.weapons or (sheet.unarmed,):
            found.append(Order(actions["attack"], actor, taunter, weapon))
        for ability in sheet.abilities:
            single = ability.attack is not None and ability.area is None
            if single and ability.cost in (A, MA) and not ability.item:
                found.append(Order(actions["use"], actor, taunter, ability=ability))
    return found


def _reach(attack: Order) -> float:
    ability = attack.ability
    return attack.arm.reach if ability is None or ability.at_weapon_range else ability.reach


def _goes_somewhere(order: Order) -> bool:
    if order.square < 0:
        return False
    if order.ability is None:
        return order.action is MOVE or order.action is MANOEUVRE
    return any(step.kind in _LEAPS for step in every_step(order.ability.steps))


def _after(fight: Fight, order: Order, cost: str) -> Fight:
    """A copy in which the order is paid for, and its actor is where it would end up."""
    then, grid = fight.copy(), fight.grid
    actor = then.fighters[order.actor.id]
    pay(actor, cost)
    if grid is None or not _goes_somewhere(order):
        return then
    if order.action is MOVE:
        path = route(fight, grid, order)
        if not path:
            return then  # the move has a better refusal of its own
        spend_movement(actor, walk_cost(fight, grid, order, path) // 2)
    actor.square = order.square
    return then
