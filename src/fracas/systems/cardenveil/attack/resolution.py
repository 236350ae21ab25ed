"""One attack from start to end: reactions, the roll, the damage, and a counter."""

from fracas.kit import (
    ATTACK,
    DAMAGE,
    NO_ACTION,
    TEMPORARY_HP,
    UP,
    Context,
    Effect,
    Event,
    Fighter,
    attack_damage,
    cure,
    declare_attack,
    end_attack,
    end_effect,
    roll_stands,
    rolls_damage,
    use_up,
)
from fracas.systems.cardenveil.abilities.advantage import best_of
from fracas.systems.cardenveil.attack.edition_hooks import hooks_of
from fracas.systems.cardenveil.attack.feints import open_feint
from fracas.systems.cardenveil.attack.roll import RULE, Swing
from fracas.systems.cardenveil.conditions.marks import (
    AIMING,
    COATED,
    FLOWING,
    IMBUED,
    PARRYING,
    drop_mark,
)
from fracas.systems.cardenveil.conditions.start_and_end import try_to_thaw
from fracas.systems.cardenveil.damage.damage_types import PHYSICAL
from fracas.systems.cardenveil.damage.elements import STATUSES, add_synergy
from fracas.systems.cardenveil.damage.reduction_order import (
    NOT_PARRIED,
    WHOLLY_PARRIED,
    deal_damage,
)
from fracas.systems.cardenveil.reactions.alteration import narrate_alteration
from fracas.systems.cardenveil.reactions.bastion_deter_counter import offer_reactions
from fracas.systems.cardenveil.weapons.hands import held_with
from fracas.systems.cardenveil.weapons.properties import (
    COUNTER_THRUST,
    FLUID,
)
from fracas.systems.cardenveil.weapons.special_effects import after_any_attack, after_hit

Riders = tuple[tuple[int, str], ...]  # damage of other types, each as (amount, type)


def strike(ctx: Context, swing: Swing) -> bool:
    """Make one attack, and say whether it hit. One that is wholly parried has not.

    A Bastion may have changed `swing.target`.
    """
    attacker = swing.attacker
    ctx.emit("attack", RULE, attacker, swing.target, what=swing.weapon.name)
    ability = None if swing.use is None else swing.use.ability
    attack = declare_attack(ctx, attacker, swing.target, swing.weapon, ability)
    offer_reactions(ctx, swing, attack)
    target = swing.target
    hit = _hits(ctx, swing, attack)
    if hit:
        rule = "cardenveil.critical" if swing.critical else RULE
        ctx.emit("critical" if swing.critical else "hit", rule, attacker, target, swing.total)
    else:
        ctx.emit("miss", "cardenveil.miss", attacker, target)
    imbued, coated = attacker.effect(IMBUED), attacker.effect(COATED)
    _spend_marks(ctx, swing)
    after_any_attack(ctx, swing)
    parried = _deal_damage(ctx, swing, imbued) if hit else NOT_PARRIED
    drop_mark(target, PARRYING)
    if parried == WHOLLY_PARRIED:
        hit, swing.foiled = False, True
    elif hit:
        after_hit(ctx, swing, coated)
    elif target.status == UP:
        open_feint(ctx, target, attacker)
    hooks_of(ctx).after_swing(ctx, swing)
    end_attack(ctx, attack, target, hit, hit and swing.critical)
    try_to_thaw(ctx, target)
    if swing.use is None and (imbued or swing.weapon.type in STATUSES):
        narrate_alteration(ctx, attacker, swing.weapon.name)
    if parried != NOT_PARRIED and swing.countered:
        _counter_thrust(ctx, target, attacker)
    return hit


def _hits(ctx: Context, swing: Swing, attack: Event) -> bool:
    while not attack.cancelled:
        swing.total, swing.critical = 0, False
        hit = hooks_of(ctx).roll_swing(ctx, swing)
        if roll_stands(ctx, attack, hit, swing.total):
            return hit and not attack.cancelled
    return False


def _spend_marks(ctx: Context, swing: Swing) -> None:
    attacker, weapon = swing.attacker, swing.weapon
    use_up(ctx, attacker, ATTACK, swing.target.id)
    cure(ctx, attacker, IMBUED)
    cure(ctx, attacker, COATED)
    if FLUID in weapon.properties:
        cure(ctx, attacker, FLOWING)
    if weapon.ranged and (aim := attacker.effect(AIMING, swing.target.id)) is not None:
        end_effect(ctx, attacker, aim)


def _extra_damage(ctx: Context, swing: Swing, imbued: Effect | None) -> Riders:
    riders: Riders = () if imbued is None else ((imbued.level, imbued.note),)
    added = None if swing.use is None or not swing.use.ability.rides else swing.use.ability.attack
    if added is None or not rolls_damage(added):
        return riders
    tally = ctx.tally(swing.attacker, DAMAGE)
    add_synergy(ctx, tally, swing.target, added.type)
    amount = ctx.roll(best_of(added.damage, tally.advantage), swing.attacker, DAMAGE)
    if added.type in ("", swing.weapon.type):
        swing.total = max(0, swing.total + amount)
        return riders
    return (*riders, (max(0, amount), added.type))


def _deal_damage(ctx: Context, swing: Swing, imbued: Effect | None) -> int:
    attacker, target, weapon = swing.attacker, swing.target, swing.weapon
    ability = None if swing.use is None else swing.use.ability
    if ability is not None and not rolls_damage(weapon):
        return NOT_PARRIED
    riders = _extra_damage(ctx, swing, imbued)
    harm = attack_damage(ctx, attacker, target, swing.total, weapon, ability, swing.critical)
    harm.riders = riders
    if weapon.type in PHYSICAL:
        return deal_damage(ctx, harm)
    before = target.hp + target.count(TEMPORARY_HP)
    parried = deal_damage(ctx, harm)
    swing.dealt = max(0, before - target.hp - target.count(TEMPORARY_HP))
    return parried


def hit_with_same_roll(ctx: Context, swing: Swing) -> bool:
    """A roll that was made against another creature hits this one too, unless wholly parried."""
    swing.foiled = _deal_damage(ctx, swing, None) == WHOLLY_PARRIED
    if not swing.foiled:
        after_hit(ctx, swing, None)
    return not swing.foiled


def _counter_thrust(ctx: Context, fencer: Fighter, attacker: Fighter) -> None:
    fight, rapier = ctx.fight, held_with(fencer, COUNTER_THRUST)
    if rapier is None or not fencer.alive or fencer.flagged(NO_ACTION) is not None:
        return
    within_reach = attacker.alive and fight.reaches(fencer, attacker, rapier.reach)
    if within_reach and ctx.game.target_refusal(fight, fencer, attacker) is None:
        outer = ctx.begin()
        strike(ctx, Swing(fencer, attacker, rapier))
        ctx.finish(outer)
