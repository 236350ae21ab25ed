"""Whom the charmed, frightened, provoked and enraged may aim at, and where they may go.

The core asks here about every target and every move, so no command needs to.
"""

from fracas.kit import (
    INVISIBLE,
    NOBODY,
    UNTARGETABLE,
    UP,
    Ability,
    Fight,
    Fighter,
    Order,
    Refusal,
    approaches,
    gets_nearer,
    hindrance,
    targets_of,
)
from fracas.systems.cardenveil.conditions.definitions import (
    CHARMED,
    CRAZED,
    DOMINATED,
    ENRAGED,
    FRIGHTENED,
    MENTAL,
    PANICKED,
    PINNED,
    PROVOKED,
    RULE,
)
from fracas.systems.cardenveil.conditions.marks import HIDDEN
from fracas.systems.cardenveil.turns.action_economy import has_attacked


def is_beside_itself(fighter: Fighter) -> bool:
    """Madness and panic play its turn, whatever else would compel it."""
    return fighter.has(CRAZED) or fighter.has(PANICKED)


def _can_be_found(actor: Fighter, other: Fighter) -> bool:
    if other is actor or other.status != UP or other.hidden or other.has(HIDDEN):
        return False
    unseen = other.side != actor.side and other.flagged(INVISIBLE) is not None
    return not unseen and other.flagged(UNTARGETABLE) is None


def nearest(fight: Fight, actor: Fighter, among: list[Fighter]) -> list[Fighter]:
    """Those that stand in its sight at the least distance."""
    seen = [other for other in among if _can_be_found(actor, other) and fight.sees(actor, other)]
    least = min([fight.distance(actor, other) for other in seen] or [0])
    return [other for other in seen if fight.distance(actor, other) == least]


def provoker(fight: Fight, actor: Fighter) -> Fighter:
    """Whoever provoked it last, of those that it can find and would harm; else NOBODY."""
    if not actor.has(PROVOKED) or is_beside_itself(actor):
        return NOBODY
    for effect in actor.effects[::-1]:
        if effect.condition is PROVOKED and effect.source >= 0:
            source = fight.fighters[effect.source]
            if _can_be_found(actor, source) and _spared_refusal(fight, actor, source) is None:
                return source
    return NOBODY


def quarries(fight: Fight, actor: Fighter) -> list[Fighter]:
    """It must attack one of these: its provoker, or if it is enraged, the nearest. Foes first."""
    if (source := provoker(fight, actor)) is not NOBODY:
        return [source]
    if not actor.has(ENRAGED) or is_beside_itself(actor):
        return []
    others = fight.foes(actor) + fight.allies(actor)
    return nearest(fight, actor, [o for o in others if _spared_refusal(fight, actor, o) is None])


def _spared_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    """What keeps it from harming that creature, even by an area."""
    for effect in actor.effects:
        condition, source = effect.condition, fight.fighter(effect.source)
        if (condition is CHARMED or condition is FRIGHTENED) and source is target:
            return Refusal("will_not_harm", RULE, actor, target, what=condition.id)
        if condition is DOMINATED and source.side == target.side and source.status == UP:
            return Refusal("obeys", RULE, actor, source)
    return None


def choice_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    """The provoked aim at nobody else, even to help."""
    source = provoker(fight, actor)
    if source is NOBODY or target is source or target is actor:
        return None
    return Refusal("only_targets", RULE, actor, source)


def harm_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    if actor.flagged(MENTAL) is None:
        return None
    refused = _spared_refusal(fight, actor, target) or choice_refusal(fight, actor, target)
    owed = quarries(fight, actor) if refused is None else []
    if owed and fight.distance(actor, target) > fight.distance(actor, owed[0]):
        return Refusal("must_target", RULE, actor, owed[0])
    return refused


def area_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    """An area leaves out whom it spares, and takes in whom it is set on."""
    actor = order.actor
    if ability.area is None or actor.flagged(MENTAL) is None:
        return None
    caught = [each for each in targets_of(fight, order, ability) if each is not actor]
    if not ability.harmful:
        source = provoker(fight, actor)
        return choice_refusal(fight, actor, caught[0]) if caught and source not in caught else None
    for target in caught:
        if (refused := _spared_refusal(fight, actor, target)) is not None:
            return refused
    owed = quarries(fight, actor)
    if owed and not any(each in caught for each in owed):
        return Refusal("must_target", RULE, actor, owed[0])
    return None


def path_refusal(fight: Fight, mover: Fighter, path: list[int]) -> Refusal | None:
    """Rage lets go of its legs once it has attacked. A provocation never does."""
    if not mover.effects:
        return None
    for effect in mover.effects:
        source = fight.fighter(effect.source)
        feared = effect.condition is FRIGHTENED and source is not NOBODY and source.alive
        if feared and source is not mover and approaches(fight, mover, path, source):
            return Refusal("afraid", RULE, mover, source)
    sated = has_attacked(mover) and provoker(fight, mover) is NOBODY
    owed = [] if sated else quarries(fight, mover)
    if owed and not any(gets_nearer(fight, mover, path[-1], each) for each in owed):
        return Refusal("must_approach", RULE, mover, owed[0])
    return hindrance(mover, PINNED)
