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
from fracas.systems.cardenveil.attack.critical_chains import (
    BRUTAL_CRITICALS,
    MISS,
    NO_CRITICALS,
    USUAL_CRITICALS,
    Chain,
    chain,
    criticals_of,
    total_of,
)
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
    SNARE,
    as_swung,
    die_of,
    remainder,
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
        self.engaged = False
        self.pushes = True
        self.opportunity = False
        self.deterred = False
        self.countered = False
        self.tiring = True  # Fatigue comes off it
        self.hindered = False  # it was rolled with a disadvantage left over
        self.total = 0
        self.critical = False
        self.foiled = False  # its die hit, and it was wholly parried
        self.dealt = 0  # what its target lost, if the attack is one that can echo

    def __repr__(self) -> str:
        return f"<Swing of {self.attacker.name!r} at {self.target.name!r}: {self.weapon.name}>"


def miss_threshold(fighter: Fighter) -> int:
    stats = fighter.sheet.stats
    if _STATED_MISS in stats:
        return stats[_STATED_MISS]
    return 1 + max(0, (AVERAGE - score(fighter, AGILITY)) // 2)


def _is_hemmed_in(fight: Fight, shooter: Fighter) -> bool:
    for foe in fight.near(shooter.square, shooter.size, fight.squares(CONTROL)):
        enemy = foe.status == UP and not shooter.sides_with(foe) and fight.knows_of(shooter, foe)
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
    add_roll_modifiers(tally, attacker, weapon.stat, ATTACK, weapon.tags, target.id, swing.tiring)
    tally.gather(attacker, DAMAGE, weapon.tags, target.id)
    tally.gather(target, ATTACKED, weapon.tags, attacker.id)
    _add_marks(tally, fight, swing)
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


def _criticals(weapon: Weapon) -> str:
    if BRUTE in weapon.properties:
        return NO_CRITICALS
    return BRUTAL_CRITICALS if BRUTALITY in weapon.properties else USUAL_CRITICALS


def weapon_die(
    swing: Swing, sides: int, advantage: int, held: int, counted: bool, fading: bool = False
) -> Chain:
    attacker, weapon = swing.attacker, swing.weapon
    shatters = swing.target.has(FROZEN) and weapon.type in PHYSICAL
    automatic = shatters or attacker.flagged(SURE_CRITICAL) is not None
    misses_on, criticals = miss_threshold(attacker), _criticals(weapon)
    double = swing.double
    return chain(sides, advantage, held, misses_on, criticals, double, automatic, counted, fading)


def begin_roll(ctx: Context, swing: Swing) -> Tally:
    """Gives its modifiers. Amplitude may change `swing.weapon`."""
    if AMPLITUDE in swing.weapon.properties:
        swing.weapon = as_swung(ctx.fight, swing.attacker, swing.target, swing.weapon)
    races.count_attacker(ctx, swing.target, swing.attacker)
    return _modifiers(ctx, swing)


def add_up(ctx: Context, swing: Swing, dice: int, tally: Tally) -> None:
    """The total of a hit: its kept dice, the rest of the weapon's damage, and the modifiers."""
    if MORE in swing.weapon.numbers:
        dice += ctx.roll(remainder(swing.weapon), swing.attacker, DAMAGE)
    swing.total = max(0, dice + tally.total)


def roll_swing(ctx: Context, swing: Swing) -> bool:
    """Roll it, and say whether it hits. Its total is its damage."""
    tally = begin_roll(ctx, swing)
    attacker, weapon = swing.attacker, swing.weapon
    sides, dice = die_of(attacker, weapon), 0
    if sides:
        held = max(0, min(swing.held_back, tally.advantage))
        at_once, finesse = tally.advantage - held, FINESSE in weapon.properties
        result = ctx.roll(weapon_die(swing, sides, at_once, held, finesse), attacker, ATTACK)
        if result == MISS:
            return False
        dice, criticals = total_of(result), criticals_of(result)
        swing.critical = criticals > 0
        if finesse:
            times = max(0, at_once) + (held + criticals if criticals else 0)
            tally.add(times * max(0, modifier(attacker, AGILITY)), FINESSE, "cardenveil.finesse")
    add_up(ctx, swing, dice, tally)
    return True
