"""One attack from start to end, with what each weapon does on a hit."""

from typing import Final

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
    Order,
    Use,
    afflict,
    attack_damage,
    cure,
    declare_attack,
    end_attack,
    lift,
    resolve,
    roll_stands,
    rolls_damage,
    shift,
    use_up,
)
from fracas.systems.cardenveil.attack.critical_chains import best_of
from fracas.systems.cardenveil.attack.damage import deal
from fracas.systems.cardenveil.attack.damage_types import PHYSICAL, STATUSES, weigh_synergy
from fracas.systems.cardenveil.attack.feints import open_feint
from fracas.systems.cardenveil.attack.roll import RULE, Swing, roll_swing
from fracas.systems.cardenveil.conditions.definitions import PRONE
from fracas.systems.cardenveil.conditions.marks import (
    AIMING,
    COATED,
    FLOWING,
    IMBUED,
    OFF_BALANCE,
    PARRYING,
    UNLOADED,
    WRONG_FOOTED,
    forget,
)
from fracas.systems.cardenveil.conditions.start_and_end import try_to_thaw
from fracas.systems.cardenveil.reactions.at_any_moment import narrate_alteration
from fracas.systems.cardenveil.reactions.before_the_roll import answer_swing
from fracas.systems.cardenveil.rolls import prevails
from fracas.systems.cardenveil.weapons.hands import held_with
from fracas.systems.cardenveil.weapons.properties import (
    COUNTER_THRUST,
    FLUID,
    IMPACT,
    LOADING,
    SNARE,
    UNBALANCING,
)

Riders = tuple[tuple[int, str], ...]  # damage of other types, each as (amount, type)

UNIQUE: Final = "cardenveil.unique-weapons"


def strike(ctx: Context, swing: Swing) -> bool:
    """Make one attack, and say whether it hit. A Bastion may have changed `swing.target`."""
    attacker = swing.attacker
    ctx.emit("attack", RULE, attacker, swing.target, what=swing.weapon.name)
    ability = None if swing.use is None else swing.use.ability
    attack = declare_attack(ctx, attacker, swing.target, swing.weapon, ability)
    answer_swing(ctx, swing, attack)
    target = swing.target
    hit = _hits(ctx, swing, attack)
    if hit:
        rule = "cardenveil.critical" if swing.critical else RULE
        ctx.emit("critical" if swing.critical else "hit", rule, attacker, target, swing.total)
    else:
        ctx.emit("miss", "cardenveil.miss", attacker, target)
    imbued, coated = attacker.effect(IMBUED), attacker.effect(COATED)
    if attacker.effects:
        _spend_marks(ctx, swing)
    _follow_through(ctx, swing)
    parried = hit and _wound(ctx, swing, imbued)
    forget(target, PARRYING)
    if hit:
        _after_hit(ctx, swing, coated)
    elif target.status == UP:
        open_feint(ctx, target, attacker)
    end_attack(ctx, attack, target, hit, hit and swing.critical)
    if target.effects:
        try_to_thaw(ctx, target)
    if attacker.effects and swing.use is None and (imbued or swing.weapon.type in STATUSES):
        narrate_alteration(ctx, attacker, swing.weapon.name)
    if parried and swing.countered:
        _thrust_back(ctx, target, attacker)
    return hit


def _hits(ctx: Context, swing: Swing, attack: Event) -> bool:
    while not attack.cancelled:
        swing.total, swing.critical = 0, False
        hit = roll_swing(ctx, swing)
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
        lift(ctx, attacker, aim)


def _follow_through(ctx: Context, swing: Swing) -> None:
    """What an attack leaves, hit or miss."""
    attacker, weapon = swing.attacker, swing.weapon
    if FLUID in weapon.properties:
        this_round = (ctx.fight.round_end(),)
        footing = Effect(WRONG_FOOTED, ends=this_round, about=attacker.id)
        afflict(ctx, swing.target, footing, quietly=True)
        if swing.dancing:
            afflict(ctx, attacker, Effect(FLOWING, ends=this_round))
    if LOADING in weapon.properties:
        afflict(ctx, attacker, Effect(UNLOADED, note=weapon.name), quietly=True)


def _riders(ctx: Context, swing: Swing, imbued: Effect | None) -> Riders:
    riders: Riders = () if imbued is None else ((imbued.level, imbued.note),)
    added = None if swing.use is None or not swing.use.ability.rides else swing.use.ability.attack
    if added is None or not rolls_damage(added):
        return riders
    tally = ctx.tally(swing.attacker, DAMAGE)
    weigh_synergy(ctx, tally, swing.target, added.type)
    amount = ctx.roll(best_of(added.damage, tally.advantage), swing.attacker, DAMAGE)
    if added.type in ("", swing.weapon.type):
        swing.total = max(0, swing.total + amount)
        return riders
    return (*riders, (max(0, amount), added.type))


def _wound(ctx: Context, swing: Swing, imbued: Effect | None) -> bool:
    attacker, target, weapon = swing.attacker, swing.target, swing.weapon
    ability = None if swing.use is None else swing.use.ability
    if ability is not None and not rolls_damage(weapon):
        return False
    riders = _riders(ctx, swing, imbued)
    harm = attack_damage(ctx, attacker, target, swing.total, weapon, ability, swing.critical)
    harm.riders = riders
    if weapon.type in PHYSICAL:
        return deal(ctx, harm)
    before = target.hp + target.count(TEMPORARY_HP)
    parried = deal(ctx, harm)
    swing.dealt = max(0, before - target.hp - target.count(TEMPORARY_HP))
    return parried


def carry_through(ctx: Context, swing: Swing) -> None:
    """A roll that was made against another creature hits this one too."""
    _wound(ctx, swing, None)
    _after_hit(ctx, swing, None)


def _after_hit(ctx: Context, swing: Swing, coated: Effect | None) -> None:
    attacker, target, properties = swing.attacker, swing.target, swing.weapon.properties
    if coated is not None or swing.use is not None or ctx.attack is not None:
        ctx.first_time(target)  # what comes with the blow is not parried a second time
    if coated is not None and target.alive:
        _rub_off(ctx, attacker, target, coated.note)
    if target.status == UP and attacker.status == UP:
        if swing.critical and UNBALANCING in properties:
            afflict(ctx, target, Effect(OFF_BALANCE))
        if swing.critical and IMPACT in properties and swing.pushes:
            _knock_back(ctx, attacker, target)
        snares = swing.opportunity and SNARE in properties and not target.has(PRONE)
        if snares and prevails(ctx, attacker, "sleight_of_hand", target, "athletics", UNIQUE):
            ctx.game.inflict(ctx, target, Effect(PRONE, attacker.id))


def _rub_off(ctx: Context, attacker: Fighter, target: Fighter, name: str) -> None:
    for item in attacker.sheet.abilities:
        if item.name == name:
            order = Order(ctx.game.actions["use"], attacker, target, ability=item)
            resolve(ctx, Use(order, item, [target]))


def _knock_back(ctx: Context, attacker: Fighter, target: Fighter) -> None:
    fight, rule = ctx.fight, "cardenveil.impact"
    if fight.grid is not None and prevails(ctx, attacker, "athletics", target, "athletics", rule):
        shift(ctx, attacker, target, fight.length("impact_push"), True, rule)


def _thrust_back(ctx: Context, fencer: Fighter, attacker: Fighter) -> None:
    fight, rapier = ctx.fight, held_with(fencer, COUNTER_THRUST)
    if rapier is None or not fencer.alive or fencer.flagged(NO_ACTION) is not None:
        return
    within_reach = attacker.alive and fight.reaches(fencer, attacker, rapier.reach)
    if within_reach and ctx.game.target_refusal(fight, fencer, attacker) is None:
        outer = ctx.begin()
        strike(ctx, Swing(fencer, attacker, rapier))
        ctx.finish(outer)
