"""An attack's roll: its bonuses, its advantages, the miss and the critical."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.kit import (
    ATTACK,
    ATTACKED,
    DAMAGE,
    NO_ACTION,
    UP,
    Context,
    Fight,
    Fighter,
    Tally,
    Use,
    Weapon,
)
from fracas.systems.cardenveil.attack import critical_chains
from fracas.systems.cardenveil.attack.critical_chains import PACKED
from fracas.systems.cardenveil.conditions.definitions import ERODED, FROZEN, SURE_CRITICAL
from fracas.systems.cardenveil.conditions.marks import (
    AIMING,
    CHANNELLING,
    FLOWING,
    SUPPORTED,
    WRONG_FOOTED,
)
from fracas.systems.cardenveil.creatures import races
from fracas.systems.cardenveil.creatures.masteries import PERFECTION
from fracas.systems.cardenveil.creatures.stats import AGILITY, AVERAGE, modifier, score, stated
from fracas.systems.cardenveil.damage.damage_types import PHYSICAL
from fracas.systems.cardenveil.damage.elements import add_synergy
from fracas.systems.cardenveil.rolls import add_fear, add_roll_modifiers
from fracas.systems.cardenveil.weapons.properties import (
    AMPLITUDE,
    BRUTALITY,
    BRUTE,
    CATALYST,
    CONTROL,
    FINESSE,
    FLUID,
    HIGH_GROUND,
    MORE,
    REMAINDERS,
    SNARE,
    as_swung,
    die_of,
)

RULE: Final = "cardenveil.attack"
OVERHANG: Final = 5  # metres
_STATED_MISS: Final = stated("miss_threshold")


@mypyc_attr(acyclic=True, free_list_len=1)
class Swing:
    """Reactions may change its target, or hinder or help it, before it is rolled."""

    def __init__(self, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.use: Use | None = None
        self.modifiers = 1  # how many times the stat's modifier counts
        self.held_back = 0  # advantages kept for a critical's roll
        self.double = False
        self.dancing = False
        self.pushes = True
        self.opportunity = False
        self.deterred = False
        self.countered = False
        self.total = 0
        self.critical = False
        self.dealt = 0  # what its target lost, if the attack is one that can echo


def miss_threshold(fighter: Fighter) -> int:
    stats = fighter.sheet.stats
    if _STATED_MISS in stats:
        return stats[_STATED_MISS]
    return 1 + max(0, (AVERAGE - score(fighter, AGILITY)) // 2)


def _is_hemmed_in(fight: Fight, shooter: Fighter) -> bool:
    for foe in fight.near(shooter.square, shooter.size, fight.squares(CONTROL)):
        enemy = foe.status == UP and foe.side != shooter.side and not foe.hidden
        if enemy and fight.reaches(foe, shooter, CONTROL) and foe.flagged(NO_ACTION) is None:
            return True
    return False


def _add_position(tally: Tally, fight: Fight, swing: Swing) -> None:
    if _is_hemmed_in(fight, swing.attacker):
        tally.favour(-1, "hemmed_in", "cardenveil.ranged")
    above = fight.height(swing.attacker) - fight.height(swing.target)
    if above > 0:
        tally.favour(1, "above", "cardenveil.ranged")
    if above >= OVERHANG and HIGH_GROUND in swing.weapon.properties:
        tally.favour(1, HIGH_GROUND, "cardenveil.surplomb")


def _add_marks(tally: Tally, fight: Fight, swing: Swing) -> None:
    attacker, weapon, about = swing.attacker, swing.weapon, swing.target.id
    add_fear(tally, fight, attacker)
    for effect in attacker.effects:
        mark = effect.condition
        if (
            (mark is FLOWING and FLUID in weapon.properties)
            or (mark is CHANNELLING and _is_channelled(swing))
            or (mark is AIMING and weapon.ranged and effect.about == about)
            or (mark is SUPPORTED and _still_near(fight, effect.source, attacker))
        ):
            tally.favour(1, mark.id, mark.rule)
        elif mark is WRONG_FOOTED and swing.opportunity and effect.about == about:
            tally.favour(-1, mark.id, mark.rule)


def _is_channelled(swing: Swing) -> bool:
    """A catalyst's attack, or an ability that is rolled as an attack of its own."""
    use = swing.use
    cast = use is not None and not use.ability.rides and not use.ability.item
    return cast or CATALYST in swing.weapon.properties


def _still_near(fight: Fight, supporter: int, attacker: Fighter) -> bool:
    return supporter < 0 or fight.reaches(fight.fighters[supporter], attacker, CONTROL)


def _modifiers(ctx: Context, swing: Swing) -> Tally:
    """Everything but the dice: what adds to the total, and the advantages."""
    fight, attacker, target, weapon = ctx.fight, swing.attacker, swing.target, swing.weapon
    tally = ctx.tally(attacker, ATTACK)
    if weapon.stat:
        tally.add(swing.modifiers * modifier(attacker, weapon.stat), weapon.stat, RULE)
    if weapon.bonus and (CATALYST in weapon.properties or not attacker.has(ERODED)):
        tally.add(weapon.bonus, weapon.name, RULE)
    if PERFECTION in weapon.numbers:
        tally.add(weapon.numbers[PERFECTION], PERFECTION, "cardenveil.perfection")
    add_roll_modifiers(tally, attacker, weapon.stat, ATTACK, weapon.tags, target.id)
    tally.gather(attacker, DAMAGE, weapon.tags, target.id)
    tally.gather(target, ATTACKED, weapon.tags, attacker.id)
    if attacker.effects:
        _add_marks(tally, fight, swing)
    if target.effects:
        add_synergy(ctx, tally, target, weapon.type)
    if weapon.ranged and fight.grid is not None and target.id >= 0:
        _add_position(tally, fight, swing)
    if swing.dancing:
        tally.favour(-1, FLUID, "cardenveil.fluide")
    if swing.opportunity and SNARE in weapon.properties:
        tally.favour(-1, SNARE, "cardenveil.unique-weapons")
    if swing.deterred:
        tally.favour(-1, "deter", "cardenveil.deter")
    if swing.countered:
        tally.favour(1, "counter", "cardenveil.unique-weapons")
    if swing.use is not None:
        tally.add(swing.use.bonus, "harmonised", "cardenveil.harmonise")
    return tally


def _style(swing: Swing) -> int:
    properties, target = swing.weapon.properties, swing.target
    style = critical_chains.DOUBLE if swing.double else 0
    if BRUTE in properties:
        return style | critical_chains.BRUTE
    if BRUTALITY in properties:
        style |= critical_chains.BRUTAL
    if FINESSE in properties:
        style |= critical_chains.COUNTED
    if target.effects and swing.weapon.type in PHYSICAL and target.has(FROZEN):
        style |= critical_chains.AUTOMATIC
    return style | critical_chains.AUTOMATIC if swing.attacker.flagged(SURE_CRITICAL) else style


def roll_swing(ctx: Context, swing: Swing) -> bool:
    """Roll it, and say whether it hits. Its total is its damage."""
    if AMPLITUDE in swing.weapon.properties:
        swing.weapon = as_swung(ctx.fight, swing.attacker, swing.target, swing.weapon)
    attacker, weapon = swing.attacker, swing.weapon
    races.count_attacker(ctx, swing.target, attacker)
    tally = _modifiers(ctx, swing)
    sides, dice = die_of(attacker, weapon), 0
    if sides:
        held = max(0, min(swing.held_back, tally.advantage))
        at_once = tally.advantage - held
        chain = critical_chains.chain(sides, at_once, held, miss_threshold(attacker), _style(swing))
        result = ctx.roll(chain, attacker, ATTACK)
        if not result:
            return False
        dice, criticals = result // PACKED, result % PACKED
        swing.critical = criticals > 0
        if FINESSE in weapon.properties:
            times = max(0, at_once) + (held + criticals if criticals else 0)
            tally.add(times * max(0, modifier(attacker, AGILITY)), FINESSE, "cardenveil.finesse")
    if MORE in weapon.numbers:
        dice += ctx.roll(REMAINDERS.of(weapon), attacker, DAMAGE)
    swing.total = max(0, dice + tally.total)
    return True
