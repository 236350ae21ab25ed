"""On its own turn, a taunted creature has eyes only for whoever taunted it."""

from fracas.kit import FOE, UP, Ability, Fight, Fighter, Order, Refusal, targets_of
from fracas.systems.nx.conditions import TAUNTED
from fracas.systems.nx.turns import MA, A


def _taunters(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Those whom it must attack now. A taunter who falls or vanishes holds it no longer."""
    goads: list[Fighter] = []
    for effect in fighter.effects:
        if effect.condition is TAUNTED and effect.source >= 0 and fighter.in_turn:
            goad = fight.fighters[effect.source]
            if goad is not fighter and goad.status == UP and not goad.hidden:
                goads.append(goad)
    return goads


def _must_attack(actor: Fighter, goads: list[Fighter]) -> Refusal:
    return Refusal("taunted", TAUNTED.rule, actor, goads[0])


def target_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    if not actor.has(TAUNTED):
        return None
    goads = _taunters(fight, actor)
    return _must_attack(actor, goads) if goads and target not in goads else None


def area_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    if ability.area is None or ability.target != FOE:
        return None
    goads = _taunters(fight, order.actor)
    if not goads or any(each in goads for each in targets_of(fight, order, ability)):
        return None
    return _must_attack(order.actor, goads)


def idleness_refusal(fight: Fight, order: Order, cost: str) -> Refusal | None:
    """Its A goes on an attack, or on coming nearer."""
    hostile = order.action.attacks or (order.ability is not None and order.ability.target == FOE)
    if hostile or cost not in (A, MA):
        return None
    goads = _taunters(fight, order.actor)
    return _must_attack(order.actor, goads) if goads else None
