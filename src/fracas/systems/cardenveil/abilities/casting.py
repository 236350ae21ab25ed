"""Using an ability: the reactions that it meets on the way, and how it can fizzle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from fracas.kit import (
    DAMAGE,
    FOE,
    NO_ACTION,
    UP,
    Ability,
    Action,
    Area,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    Use,
    check_use,
    resolve,
    untargetable_refusal,
    use_action,
)
from fracas.systems.cardenveil.abilities import concentration
from fracas.systems.cardenveil.abilities.restrictions import (
    VERBAL,
    area_refusal,
    is_deliberate,
    use_refusal,
)
from fracas.systems.cardenveil.cards import paying
from fracas.systems.cardenveil.conditions.definitions import MUTE
from fracas.systems.cardenveil.conditions.marks import ALTERED, PARRYING, drop_mark
from fracas.systems.cardenveil.creatures.changed_scores import difficulty_change
from fracas.systems.cardenveil.reactions import harmonisation
from fracas.systems.cardenveil.reactions.alteration import (
    falls_short,
    is_out_of_range,
    narrate_alteration,
)
from fracas.systems.cardenveil.reactions.bastion_deter_counter import intercepted
from fracas.systems.cardenveil.reactions.opportunity_attacks import (
    before_ranged_ability,
    with_an_opening,
)
from fracas.systems.cardenveil.weapons.properties import LONG_REACH

RULE: Final = "cardenveil.ability-power"


def _check(fight: Fight, order: Order) -> Refusal | None:
    """An altered ability may be aimed beyond its range: the GM then says if it gets there."""
    user, ability = order.actor, order.ability
    if ability is None or not user.has(ALTERED) or not is_out_of_range(fight, order):
        return check_use(fight, order)
    if user.stock.get(ability.name, 1) <= 0:
        return Refusal("none_left", RULE, user, what=ability.name)
    refused = area_refusal(fight, order, ability)
    for target in order.targets if ability.area is None else ():
        refused = refused or fight.game.choice_refusal(fight, user, target)
        if ability.harmful:
            refused = refused or untargetable_refusal(fight, user, target)
    return refused or use_refusal(order, ability)


def is_cast_afar(area: Area) -> bool:
    return area.is_aimed


def provoked_by(fight: Fight, order: Order, ability: Ability) -> list[Fighter]:
    afar = is_deliberate(ability) and _is_ranged(order, ability, order.targets)
    return with_an_opening(fight, order.actor) if afar and fight.grid is not None else []


def _is_ranged(order: Order, ability: Ability, targets: Sequence[Fighter]) -> bool:
    if ability.area is not None:
        return is_cast_afar(ability.area)
    reach = order.arm.reach if ability.rides else ability.reach
    return reach > LONG_REACH and any(target is not order.actor for target in targets)


def _is_cut_off(user: Fighter, ability: Ability) -> bool:
    """An opportunity attack may leave it unable to finish."""
    silenced = VERBAL in ability.tags and user.flagged(MUTE) is not None
    return user.status != UP or silenced or user.flagged(NO_ACTION) is not None


def _is_interceptable(use: Use) -> bool:
    ability = use.ability
    single = ability.area is None and len(use.targets) == 1 and use.targets[0] is not use.user
    harms = ability.target == FOE and any(step.kind == DAMAGE for step in ability.steps)
    return single and harms and ability.attack is None


def cast(ctx: Context, use: Use) -> None:
    user, ability = use.user, use.ability
    use.difficulty += difficulty_change(user, ability)
    if is_deliberate(ability):
        could = not _is_cut_off(user, ability)  # else the GM has forced it
        harmonisation.accentuate_own(ctx, use)
        if _is_ranged(use.order, ability, use.targets):
            before_ranged_ability(ctx, user)
        if (could and _is_cut_off(user, ability)) or falls_short(ctx, use):
            ctx.emit("fizzles", RULE, user, what=ability.name)
            return
        harmonisation.harmonise(ctx, use)
        if _is_interceptable(use):
            use.targets = [intercepted(ctx, user, use.targets[0], ability.name)]
    resolve(ctx, use)
    for target in use.targets:
        drop_mark(target, PARRYING)
    if is_deliberate(ability):
        narrate_alteration(ctx, user, ability.name)
    concentration.drop_if_unable(ctx, user)


_PARAMS: Final = (paying.PAYING_PARAM, harmonisation.ACCENTUATED, paying.DERIVED_PARAM)
USE: Final[Action] = replace(use_action(_PARAMS), check=_check)
