"""The damage of an attack that has hit: its dice, a critical's maximum, and the margin."""

from fracas.kit import (
    DAMAGE,
    DAMAGED,
    Context,
    Fighter,
    Harm,
    apply_damage,
    attack_damage,
    rolls_damage,
)
from fracas.systems.nx.attack.attack_kinds import (
    OFF_HAND,
    OFF_HAND_DAMAGE,
    RIPOSTE,
    Swing,
    two_weapon_penalty,
)
from fracas.systems.nx.attack.defence import defence


def margin_rule(ctx: Context, swing: Swing, reacted: bool) -> str:
    """The rule by which a hit adds its margin over the defence, if any does."""
    fight = ctx.fight
    if swing.critical and (
        reacted or swing.kind == RIPOSTE or fight.word("critical_margin") == "always"
    ):
        return "nx.critical-beats-reaction"
    return "nx.progressive-damage" if fight.flag("progressive_damage") else ""


def deal_damage(
    ctx: Context, swing: Swing, target: Fighter, total: int = 0, margin_by: str = ""
) -> None:
    """The margin of `total` comes last, so a bane does not double it."""
    attacker, weapon = swing.attacker, swing.weapon
    if not rolls_damage(weapon):
        return
    amount = _ordinary_damage(ctx, swing, target)
    harm = attack_damage(ctx, attacker, target, amount, weapon, swing.ability, swing.critical)
    if margin_by:
        margin = max(0, total - defence(ctx, target, swing))
        ctx.tally(target, DAMAGED).add(margin, "margin", margin_by)
        harm.amount += margin
    ctx.game.damage(ctx, harm)


def _ordinary_damage(ctx: Context, swing: Swing, target: Fighter) -> int:
    attacker, weapon = swing.attacker, swing.weapon
    if not swing.critical and not swing.rolled:
        swing.damage, swing.rolled = ctx.roll(weapon.damage, attacker, DAMAGE), True
    extra = ctx.tally(attacker, DAMAGE)
    if swing.critical:
        extra.add(weapon.damage.highest(), "maximum", "nx.critical")
    if swing.kind == OFF_HAND:
        extra.add(two_weapon_penalty(attacker, OFF_HAND_DAMAGE), "off_hand", "nx.two-weapons")
    extra.gather(attacker, DAMAGE, weapon.tags, target.id)
    return max(0, swing.damage + extra.total)


def take_damage(ctx: Context, harm: Harm) -> None:
    """Flat changes, a save's half, then the damage type."""
    tags = (harm.type,) if harm.weapon is None else harm.weapon.tags
    apply_damage(ctx, harm, tags, "nx.abilities", "nx.resistance")
