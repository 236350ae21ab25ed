"""On its own turn, a taunted creature has eyes only for whoever taunted it."""

from fracas.kit import FOE, UP, Ability, Fight, Fighter, Order, Refusal, targets_of
from fracas.systems.nx.conditions.definitions import TAUNTED
from fracas.systems.nx.turns.action_economy import MA, A


def _taunters(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Those whom it must attack now. A taunter who falls or vanishes holds it no longer."""
    taunters: list[Fighter] = []
    for effect in fighter.effects:
        if effect.condition is TAUNTED and effect.source >= 0 and fighter.in_turn:
            taunter = fight.fighters[effect.source]
            if taunter is not fighter and taunter.status == UP and not taunter.hidden:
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
    if ability.area is None or ability.target != FOE:
        return None
    taunters = _taunters(fight, order.actor)
    if not taunters or any(each in taunters for each in targets_of(fight, order, ability)):
        return None
    return _must_attack(order.actor, taunters)


def idleness_refusal(fight: Fight, order: Order, cost: str) -> Refusal | None:
    """Its A goes on an attack, or on coming nearer."""
    hostile = order.action.attacks or (order.ability is not None and order.ability.target == FOE)
    if hostile or cost not in (A, MA):
        return None
    taunters = _taunters(fight, order.actor)
    return _must_attack(order.actor, taunters) if taunters else None
