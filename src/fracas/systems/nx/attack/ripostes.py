"""The riposte that a critical dodge or parry earns."""

from fracas.kit import Context, Fight, Fighter, Weapon, face
from fracas.systems.nx.attack.attack_kinds import RIPOSTE, Swing
from fracas.systems.nx.attack.dodge_and_parry import DODGE
from fracas.systems.nx.weapons import is_magical


def _weapon(fight: Fight, defender: Fighter, swing: Swing, reaction: str) -> Weapon | None:
    """What a critical reaction strikes back with, if the attacker is near enough."""
    weapon = defender.sheet.unarmed if is_magical(defender.weapon) else defender.weapon
    shoots = weapon.ranged and reaction == DODGE
    if fight.grid is None:
        return weapon if shoots or not swing.weapon.ranged else None
    metres = weapon.reach if shoots or not weapon.ranged else 0.0
    return weapon if fight.reaches(defender, swing.attacker, metres) else None


def _rule(defender: Fighter, reaction: str) -> str:
    if is_magical(defender.weapon):
        return "nx.magic-weapon-riposte"
    return "nx.dodge-riposte" if reaction == DODGE else "nx.parry-riposte"


def riposte(ctx: Context, defender: Fighter, avoided: Swing, reaction: str) -> Swing | None:
    """The blow that the defender returns, or None if the attacker is out of its reach."""
    attacker, rule = avoided.attacker, _rule(defender, reaction)
    weapon = _weapon(ctx.fight, defender, avoided, reaction)
    if weapon is None:
        ctx.emit("no_riposte", rule, defender, attacker)
        return None
    ctx.emit("riposte", rule, defender, attacker, what=weapon.name)
    face(ctx.fight, defender, attacker)
    return Swing(defender, weapon, RIPOSTE)
