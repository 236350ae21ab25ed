"""Using an ability: what stops it, who may answer it, and its raw value."""

from dataclasses import replace
from typing import Final

from fracas.kit import (
    DAMAGE,
    FOE,
    HEALING,
    NO,
    NO_ACTION,
    NOBODY,
    TEMPORARY_HP,
    UP,
    YES,
    Ability,
    Area,
    Context,
    Fight,
    Fighter,
    Order,
    Pool,
    Question,
    Refusal,
    Step,
    Use,
    check_use,
    cure,
    hindrance,
    pools,
    resolve,
    targets_of,
    use_action,
)
from fracas.systems.cardenveil.abilities import concentration
from fracas.systems.cardenveil.attack.command import rider_refusal
from fracas.systems.cardenveil.attack.critical_chains import best_of
from fracas.systems.cardenveil.attack.damage_types import weigh_synergy
from fracas.systems.cardenveil.cards import paying, prices
from fracas.systems.cardenveil.conditions import mental
from fracas.systems.cardenveil.conditions.definitions import MUTE, POWER
from fracas.systems.cardenveil.conditions.marks import ALTERED, PARRYING, forget
from fracas.systems.cardenveil.creatures.changed_scores import difficulty_change
from fracas.systems.cardenveil.reactions import harmonisation
from fracas.systems.cardenveil.reactions.at_any_moment import narrate_alteration
from fracas.systems.cardenveil.reactions.before_the_roll import intercepted
from fracas.systems.cardenveil.reactions.opportunity_attacks import before_ranged_ability
from fracas.systems.cardenveil.rolls import weigh, weigh_fear
from fracas.systems.cardenveil.turns.action_economy import LAIR_ACTION, SCRIPTED
from fracas.systems.cardenveil.weapons.properties import LONG_REACH

RULE: Final = "cardenveil.ability-power"

# Tags of an ability.
VERBAL: Final = "verbal"
SPECIAL: Final = "special"  # a reaction with a special condition

ADDS_UP_TO: Final = "adds_up_to"  # in its numbers: the cap of the temporary HP that it adds

_OUT_OF_RANGE: Final = ("out_of_reach", "square_too_far")


def _is_deliberate(ability: Ability) -> bool:
    """Is it something that its user does, and that others could see coming?"""
    return not ability.trigger and ability.cost not in (SCRIPTED, LAIR_ACTION)


def use_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    """All that stops an ability besides its aim and its Action."""
    user = order.actor
    refused = rider_refusal(order) if ability.rides else None
    if refused is None and user.effects:
        if user.status != UP or _is_deliberate(ability):
            refused = hindrance(user, NO_ACTION)
        if refused is None and VERBAL in ability.tags:
            refused = hindrance(user, MUTE)
        harmful_area = ability.area is not None and ability.target == FOE
        if refused is None and harmful_area and _is_deliberate(ability):
            refused = mental.area_refusal(fight, user, targets_of(fight, order, ability))
    if refused is None and order.words:
        refused = harmonisation.accent_refusal(order, ability)
    return refused or paying.price_refusal(order, ability)


def _is_stretched(fight: Fight, order: Order) -> bool:
    refused = check_use(fight, order)
    return refused is not None and refused.key in _OUT_OF_RANGE


def _check(fight: Fight, order: Order) -> Refusal | None:
    """An altered ability may be aimed beyond its range: the GM then says if it gets there."""
    user, ability = order.actor, order.ability
    if ability is None or not user.has(ALTERED) or not _is_stretched(fight, order):
        return check_use(fight, order)
    if user.stock.get(ability.name, 1) <= 0:
        return Refusal("none_left", RULE, user, what=ability.name)
    return use_refusal(fight, order, ability)


def _falls_short(ctx: Context, use: Use) -> bool:
    if not use.user.has(ALTERED) or not _is_stretched(ctx.fight, use.order):
        return False
    question = Question("stretch", ALTERED.rule, use.user, what=use.ability.name)
    carries = ctx.ask(NOBODY, question, (NO, YES)) == YES
    cure(ctx, use.user, ALTERED)
    return not carries


def is_cast_afar(area: Area) -> bool:
    return area.is_aimed


def _is_ranged(use: Use) -> bool:
    ability = use.ability
    if ability.area is not None:
        return is_cast_afar(ability.area)
    reach = use.order.arm.reach if ability.rides else ability.reach
    return reach > LONG_REACH and any(target is not use.user for target in use.targets)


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
    if _is_deliberate(ability):
        could = not _is_cut_off(user, ability)  # else the GM has forced it
        harmonisation.accentuate_own(ctx, use)
        if _is_ranged(use):
            before_ranged_ability(ctx, user)
        if (could and _is_cut_off(user, ability)) or _falls_short(ctx, use):
            ctx.emit("fizzles", RULE, user, what=ability.name)
            return
        harmonisation.harmonise(ctx, use)
        if _is_interceptable(use):
            use.targets = [intercepted(ctx, user, use.targets[0], ability.name)]
    resolve(ctx, use)
    for target in use.targets:
        forget(target, PARRYING)
    if user.effects and _is_deliberate(ability):
        narrate_alteration(ctx, user, ability.name)
    concentration.drop_if_unable(ctx, user)


def temporary_hp(use: Use, target: Fighter, amount: int) -> int:
    """What it would now have, unless it has more already."""
    cap = use.ability.numbers.get(ADDS_UP_TO, 0)
    return min(cap, amount + target.count(TEMPORARY_HP)) if cap else amount


def power(ctx: Context, use: Use, step: Step, target: Fighter) -> int:
    """Never critical. One roll serves all the targets that it has the same advantages against."""
    user, ability, roll = use.user, use.ability, step.roll
    if roll is None:
        return 0
    purpose = DAMAGE if step.kind == DAMAGE else HEALING
    tally, tags = ctx.tally(user, purpose), (step.type, *ability.tags)
    rolled = isinstance(roll, Pool) or bool(pools(roll))
    if use.bonus:
        tally.add(harmonisation.bonus_on(use, step), "harmonised", harmonisation.RULE)
    tally.gather(user, purpose, tags, target.id)
    if rolled and not ability.item:
        weigh(tally, user, prices.TARIFFS.of(ability).stat, POWER, tags, target.id)
        weigh_fear(tally, ctx.fight, user)
    if rolled:
        weigh_synergy(ctx, tally, target, step.type)
    advantage = tally.advantage if rolled else 0
    dice = use.rolled.get((step, advantage)) if use.rolled else None
    if dice is None:
        dice = use.rolled[step, advantage] = ctx.roll(best_of(roll, advantage), user, purpose)
    return max(0, dice + tally.total)


_PARAMS: Final = (paying.PAYING_PARAM, harmonisation.ACCENTUATED, paying.DERIVED_PARAM)
USE: Final = replace(use_action(_PARAMS), check=_check)
