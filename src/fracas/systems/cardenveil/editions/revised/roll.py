"""The attack roll: criticals keep their advantages, and may repeat the attack bonus."""

from dataclasses import replace
from functools import lru_cache

from fracas.kit import ATTACK, Context, Tally, Weapon, resized
from fracas.systems.cardenveil.attack.critical_chains import MISS, criticals_of, total_of
from fracas.systems.cardenveil.attack.roll import Swing, add_up, begin_roll, weapon_die
from fracas.systems.cardenveil.editions.revised import hybrid_weapons
from fracas.systems.cardenveil.editions.revised.engagement import add_engagement
from fracas.systems.cardenveil.editions.revised.hybrid_weapons import HYBRID
from fracas.systems.cardenveil.fatigue import fatigue_penalty
from fracas.systems.cardenveil.weapons.properties import BRUTALITY, FINESSE, die_of


def roll_swing(ctx: Context, swing: Swing) -> bool:
    """Roll it, and say whether it hits. Its total is its damage."""
    tally = begin_roll(ctx, swing)
    attacker, properties = swing.attacker, swing.weapon.properties
    hybrid_weapons.add_other_modifier(tally, swing)
    add_engagement(tally, swing)
    sides, dice, advantage = die_of(attacker, swing.weapon), 0, tally.advantage
    swing.hindered = advantage < 0
    if sides:
        left = 0 if BRUTALITY in properties else max(0, advantage - 1)
        repeats = FINESSE in properties or HYBRID in properties
        die = weapon_die(swing, sides, advantage, left, repeats, fading=True)
        result = ctx.roll(die, attacker, ATTACK)
        if result == MISS:
            return False
        dice, criticals = total_of(result), criticals_of(result)
        swing.critical = criticals > 0
        if repeats and criticals:
            _repeat_bonus(tally, swing, criticals)
    add_up(ctx, swing, dice, tally)
    return True


def _repeat_bonus(tally: Tally, swing: Swing, criticals: int) -> None:
    """Fatigue is no part of the attack bonus, and comes off the total once."""
    fatigue = fatigue_penalty(swing.attacker) if swing.tiring else 0
    bonus = tally.total + fatigue + _written_bonus(swing.weapon)
    if FINESSE in swing.weapon.properties:
        tally.add(criticals * bonus, FINESSE, "cardenveil.finesse-critical")
    else:
        tally.add(
            criticals * hybrid_weapons.without_strength(bonus, swing), HYBRID, hybrid_weapons.RULE
        )


@lru_cache(maxsize=1024)
def _written_bonus(weapon: Weapon) -> int:
    """The 2 of `1d8 + 2` is a weapon bonus too."""
    return resized(weapon.damage, lambda pool: replace(pool, count=0)).highest()
