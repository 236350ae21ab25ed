"""What a weapon does besides damage: it pushes, trips, unbalances, or passes on its coating."""

from typing import Final

from fracas.kit import UP, Context, Effect, Fighter, Order, Use, add_effect, push_or_pull, resolve
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.conditions.definitions import PRONE
from fracas.systems.cardenveil.conditions.marks import FLOWING, OFF_BALANCE, UNLOADED, WRONG_FOOTED
from fracas.systems.cardenveil.rolls import wins_opposed_roll
from fracas.systems.cardenveil.weapons.properties import FLUID, IMPACT, LOADING, SNARE, UNBALANCING

UNIQUE: Final = "cardenveil.unique-weapons"


def after_any_attack(ctx: Context, swing: Swing) -> None:
    """What an attack leaves, hit or miss."""
    attacker, weapon = swing.attacker, swing.weapon
    if FLUID in weapon.properties:
        footing = Effect(WRONG_FOOTED, ends=(ctx.fight.round_end(),), about=attacker.id)
        add_effect(ctx, swing.target, footing, quietly=True)
    if LOADING in weapon.properties:
        add_effect(ctx, attacker, Effect(UNLOADED, note=weapon.name), quietly=True)


def reward_dance(ctx: Context, swing: Swing) -> None:
    if swing.dancing and FLUID in swing.weapon.properties:
        add_effect(ctx, swing.attacker, Effect(FLOWING, ends=(ctx.fight.round_end(),)))


def after_hit(ctx: Context, swing: Swing, coated: Effect | None) -> None:
    attacker, target, properties = swing.attacker, swing.target, swing.weapon.properties
    if coated is not None or swing.use is not None or ctx.attack is not None:
        ctx.first_time(target)  # what comes with the blow is not parried a second time
    if coated is not None and target.alive:
        _apply_coating(ctx, attacker, target, coated.note)
    if target.status == UP and attacker.status == UP:
        if swing.critical and UNBALANCING in properties:
            add_effect(ctx, target, Effect(OFF_BALANCE))
        if swing.critical and IMPACT in properties and swing.pushes:
            _knock_back(ctx, attacker, target)
        snares = swing.opportunity and SNARE in properties and not target.has(PRONE)
        if snares and wins_opposed_roll(
            ctx, attacker, "sleight_of_hand", target, "athletics", UNIQUE
        ):
            ctx.game.inflict(ctx, target, Effect(PRONE, attacker.id))


def _apply_coating(ctx: Context, attacker: Fighter, target: Fighter, name: str) -> None:
    for item in attacker.sheet.abilities:
        if item.name == name:
            order = Order(ctx.game.actions["use"], attacker, target, ability=item)
            resolve(ctx, Use(order, item, [target]))


def _knock_back(ctx: Context, attacker: Fighter, target: Fighter) -> None:
    fight, rule = ctx.fight, "cardenveil.impact"
    if fight.grid is not None and wins_opposed_roll(
        ctx, attacker, "athletics", target, "athletics", rule
    ):
        push_or_pull(ctx, attacker, target, fight.length("impact_push"), True, rule)
