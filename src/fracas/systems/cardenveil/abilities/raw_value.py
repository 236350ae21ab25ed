"""An ability's raw value: the damage, healing or temporary HP that it rolls."""

from typing import Final

from fracas.kit import (
    DAMAGE,
    HEALING,
    TEMPORARY_HP,
    Context,
    Fighter,
    Step,
    Use,
    pools,
    rolls_damage,
)
from fracas.systems.cardenveil.abilities.advantage import best_of
from fracas.systems.cardenveil.cards import prices
from fracas.systems.cardenveil.conditions.definitions import POWER
from fracas.systems.cardenveil.damage.elements import add_synergy
from fracas.systems.cardenveil.fatigue import FATIGUE
from fracas.systems.cardenveil.reactions import harmonisation
from fracas.systems.cardenveil.rolls import add_fear, add_roll_modifiers

ADDS_UP_TO: Final = "adds_up_to"  # in its numbers: the cap of the temporary HP that it adds


def stacked_temporary_hp(use: Use, target: Fighter, amount: int) -> int:
    """What it would now have, unless it has more already."""
    cap = use.ability.numbers.get(ADDS_UP_TO, 0)
    return min(cap, amount + target.count(TEMPORARY_HP)) if cap else amount


def _bears_fatigue(use: Use, step: Step) -> bool:
    """It comes off an ability once: off its attack roll, or else off the first dice it rolls."""
    ability, written = use.ability, use.step or step
    attack = use.order.arm if ability.rides else ability.attack
    if use.weapon_damage >= 0 or (attack is not None and rolls_damage(attack)):
        return False
    if use.first_rolled is None and use.user.count(FATIGUE):
        use.first_rolled = written
    return use.first_rolled is written


def raw_value(ctx: Context, use: Use, step: Step, target: Fighter) -> int:
    """Never critical. One roll serves all the targets that it has the same advantages against."""
    user, ability, roll = use.user, use.ability, step.roll
    if roll is None:
        return 0
    purpose = DAMAGE if step.kind == DAMAGE else HEALING
    tally, tags = ctx.tally(user, purpose), (step.type, *ability.tags)
    rolled = bool(pools(roll))
    if use.bonus:
        tally.add(harmonisation.bonus_on(use, step), "harmonised", harmonisation.RULE)
    tally.gather(user, purpose, tags, target.id)
    if rolled and not ability.item:
        stat = prices.card_cost_of(ability).stat
        add_roll_modifiers(tally, user, stat, POWER, tags, target.id, _bears_fatigue(use, step))
        add_fear(tally, ctx.fight, user)
    if rolled:
        add_synergy(ctx, tally, target, step.type)
    advantage = tally.advantage if rolled else 0
    dice = use.rolled.get((step, advantage))
    if dice is None:
        dice = use.rolled[step, advantage] = ctx.roll(best_of(roll, advantage), user, purpose)
    return max(0, dice + tally.total)
