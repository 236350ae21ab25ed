"""The parry: when it is allowed, how much it stops, and what a perfect one earns."""

from typing import Final

from fracas.kit import (
    BY_ABILITY,
    Context,
    Effect,
    Fight,
    Fighter,
    Harm,
    Tally,
    Weapon,
    add_effect,
)
from fracas.systems.cardenveil.attack.feints import open_feint
from fracas.systems.cardenveil.conditions.definitions import DEFENCELESS, PRONE
from fracas.systems.cardenveil.conditions.marks import ON_GUARD, PARRYING
from fracas.systems.cardenveil.creatures.stats import AGILITY, STRENGTH, modifier, stated
from fracas.systems.cardenveil.damage.damage_types import PSYCHIC
from fracas.systems.cardenveil.turns.action_economy import can_react
from fracas.systems.cardenveil.weapons.properties import BULWARK, GUARD, die_of, pierces_defences

PARRY: Final = "parry"
RULE: Final = "cardenveil.parry"

_STATED_PARRY: Final = stated(PARRY)
_PIERCING_RULES: Final = {"impact": "cardenveil.impact", "perforating": "cardenveil.perforant"}


def parrying_weapon(fight: Fight, fighter: Fighter) -> Weapon | None:
    """Its shield; failing that, the melee weapon in hand that parries best."""
    if fighter.flagged(DEFENCELESS) is not None:
        return None
    best: Weapon | None = None
    for weapon in fighter.held:
        if BULWARK in weapon.properties:
            return weapon
        if not weapon.ranged and (
            best is None or parry_value(fight, fighter, weapon) > parry_value(fight, fighter, best)
        ):
            best = weapon
    return best


def parry_value(fight: Fight, fighter: Fighter, weapon: Weapon) -> int:
    tally = Tally()
    _add_parry(tally, fight, fighter, weapon)
    return max(0, tally.total)


def is_futile(fight: Fight, fighter: Fighter, weapon: Weapon) -> bool:
    """Would a parry stop nothing, and earn nothing?"""
    return GUARD not in weapon.properties and parry_value(fight, fighter, weapon) == 0


def _add_parry(tally: Tally, fight: Fight, fighter: Fighter, weapon: Weapon) -> None:
    strength, agility = modifier(fighter, STRENGTH), modifier(fighter, AGILITY)
    if BULWARK in weapon.properties:
        tally.add(weapon.numbers.get(PARRY, 0) + weapon.bonus, weapon.name, "cardenveil.rempart")
        tally.add(strength, STRENGTH, "cardenveil.rempart")
    elif GUARD in weapon.properties:
        tally.add(die_of(fighter, weapon) // 2, weapon.name, RULE)
        both = fight.word("garde_parry") == "both"
        tally.add(strength if both or strength > agility else 0, STRENGTH, "cardenveil.garde")
        tally.add(agility if both or strength <= agility else 0, AGILITY, RULE)
    else:
        tally.add(die_of(fighter, weapon) // fight.number("parry_divisor"), weapon.name, RULE)
        tally.add(agility, AGILITY, RULE)
    tally.add(fighter.stat("deflection"), "deflection", "cardenveil.armour")
    if _STATED_PARRY in fighter.sheet.stats:
        tally.become(fighter.stat(_STATED_PARRY), "stated", RULE)
    tally.gather(fighter, PARRY)


def parry_against(ctx: Context, harm: Harm, weapon: Weapon) -> int:
    tally = ctx.tally(harm.target, PARRY)
    _add_parry(tally, ctx.fight, harm.target, weapon)
    if piercing := pierces_defences(harm.weapon):
        tally.become(tally.total // 2, piercing, _PIERCING_RULES[piercing])
    return max(0, tally.total)


def after_parry(ctx: Context, harm: Harm, weapon: Weapon, perfect: bool) -> None:
    defender, attacker = harm.target, harm.source
    melee = harm.weapon is not None and not harm.weapon.ranged
    if not defender.alive:
        return
    if perfect:
        open_feint(ctx, defender, attacker)
    if melee and GUARD in weapon.properties:
        add_effect(ctx, defender, Effect(ON_GUARD, about=attacker.id))
    if melee and perfect and BULWARK in weapon.properties and attacker.alive:
        ctx.game.inflict(ctx, attacker, Effect(PRONE, defender.id))


def weapon_against(ctx: Context, harm: Harm) -> Weapon | None:
    """What the target could parry it with. An area and psychic damage cannot be parried."""
    target = harm.target
    only_psychic = harm.type == PSYCHIC and not harm.riders
    if harm.cause > BY_ABILITY or only_psychic or harm.source is target:
        return None
    if harm.ability is not None and harm.ability.area is not None:
        return None
    able = target.has(PARRYING) or can_react(target)
    weapon = parrying_weapon(ctx.fight, target) if able else None
    if weapon is None or (harm.cause == BY_ABILITY and not ctx.first_time(target)):
        return None
    return weapon
