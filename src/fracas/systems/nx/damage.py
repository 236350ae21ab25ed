"""The damage of a blow that has landed."""

from fracas.kit import (
    DAMAGE,
    DAMAGED,
    Context,
    Fighter,
    Harm,
    attack_damage,
    rolls_damage,
    suffer,
)
from fracas.systems.nx.blows import OFF_HAND, OFF_HAND_DAMAGE, RIPOSTE, Blow, two_weapon_penalty
from fracas.systems.nx.defence import defence


def margin_rule(ctx: Context, blow: Blow, reacted: bool) -> str:
    """The rule by which a hit adds its margin over the defence, if any does."""
    fight = ctx.fight
    if blow.critical and (
        reacted or blow.manner == RIPOSTE or fight.word("critical_margin") == "always"
    ):
        return "nx.critical-beats-reaction"
    return "nx.progressive-damage" if fight.flag("progressive_damage") else ""


def wound(ctx: Context, blow: Blow, target: Fighter, total: int = 0, margin_by: str = "") -> None:
    """The margin of `total` comes last, so a bane does not double it."""
    attacker, weapon = blow.attacker, blow.weapon
    if not rolls_damage(weapon):
        return
    amount = _ordinary_damage(ctx, blow, target)
    harm = attack_damage(ctx, attacker, target, amount, weapon, blow.ability, blow.critical)
    if margin_by:
        margin = max(0, total - defence(ctx, target, blow))
        ctx.tally(target, DAMAGED).add(margin, "margin", margin_by)
        harm.amount += margin
    ctx.game.damage(ctx, harm)


def _ordinary_damage(ctx: Context, blow: Blow, target: Fighter) -> int:
    attacker, weapon = blow.attacker, blow.weapon
    if not blow.critical and not blow.rolled:
        blow.damage, blow.rolled = ctx.roll(weapon.damage, attacker, DAMAGE), True
    extra = ctx.tally(attacker, DAMAGE)
    if blow.critical:
        extra.add(weapon.damage.highest(), "maximum", "nx.critical")
    if blow.manner == OFF_HAND:
        extra.add(two_weapon_penalty(attacker, OFF_HAND_DAMAGE), "off_hand", "nx.two-weapons")
    extra.gather(attacker, DAMAGE, weapon.tags, target.id)
    return max(0, blow.damage + extra.total)


def take_damage(ctx: Context, harm: Harm) -> None:
    """Flat changes, a save's half, then the damage type."""
    tags = (harm.type,) if harm.weapon is None else harm.weapon.tags
    suffer(ctx, harm, tags, "nx.abilities", "nx.resistance")
