"""Two elements combined by an Alteration. The GM picks the effect, within the text's limits."""

from typing import Final

from fracas.kit import (
    DAMAGE,
    NOBODY,
    Context,
    Effect,
    Fighter,
    Harm,
    Number,
    Pool,
    Question,
    add_effect,
    end_effect,
)
from fracas.systems.cardenveil.abilities.advantage import best_of
from fracas.systems.cardenveil.conditions.definitions import (
    BLINDED,
    DEAFENED,
    EXPOSED,
    POWER,
    SLOWED,
)
from fracas.systems.cardenveil.conditions.marks import ALTERED, LINGERING
from fracas.systems.cardenveil.creatures.stats import SPIRIT
from fracas.systems.cardenveil.damage.damage_types import within_spread
from fracas.systems.cardenveil.damage.elements import add_radiance, element_under, pair_of
from fracas.systems.cardenveil.rolls import add_fear, add_roll_modifiers, passes

RULE: Final = "cardenveil.combinations"

_EFFECTS: Final = ("blast", "propagation", "prolongation", "transformation", "disturbance")
# What smoke, steam or light can do. None of them stops a creature from acting.
_DISTURBANCES: Final = ("narrated", SLOWED.id, BLINDED.id, DEAFENED.id, EXPOSED.id)


def combine(ctx: Context, caster: Fighter, target: Fighter, first: str, second: str) -> None:
    """The caster's altered `second` element meets the `first`: on the target, or under it."""
    altered = caster.effect(ALTERED)
    if altered is None:
        return
    if first in ("", second):
        first = element_under(ctx.fight, target, besides=second)
    if not first:
        return
    end_effect(ctx, caster, altered)
    alterer = ctx.fight.fighters[altered.source] if altered.source >= 0 else caster
    _resolve(ctx, alterer, caster, target, first, second)


def _resolve(
    ctx: Context, alterer: Fighter, caster: Fighter, target: Fighter, first: str, second: str
) -> None:
    """The Nature roll, if the GM asks for one, then the effect."""
    pair = pair_of(first, second)
    ctx.emit("combines", RULE, alterer, target, what=pair)

    def about(kind: str, amount: int = 0) -> Question:
        return Question(kind, RULE, alterer, target, amount, pair)

    difficulty = ctx.number(about("nature_roll"), 0, 0, 40)
    stable = not difficulty or passes(ctx, alterer, "nature", difficulty, RULE)
    if not stable and ctx.ask(NOBODY, about("unstable"), ("reduced", "uncontrolled")) != "reduced":
        ctx.refer(about("uncontrolled"))
        return
    effect = ctx.ask(NOBODY, about("combination"), _EFFECTS)
    if effect == "transformation":
        if passes(ctx, alterer, "nature", ctx.number(about("transformation"), 10, 1, 40), RULE):
            ctx.refer(about("transformed"))
    elif effect == "disturbance":
        _disturb(ctx, caster, target, ctx.ask(NOBODY, about(effect), _DISTURBANCES))
    else:
        most = _raw_value(ctx, caster, target) // (1 if stable else 2)
        amount = ctx.number(about("combination_damage", most), most, 0, most) if most else 0
        _deal_damage(ctx, caster, target, effect, amount, second)


def _raw_value(ctx: Context, caster: Fighter, target: Fighter) -> int:
    tally = ctx.tally(caster, DAMAGE)
    add_roll_modifiers(tally, caster, SPIRIT, POWER, (SPIRIT,), target.id)
    add_fear(tally, ctx.fight, caster)
    add_radiance(ctx, tally, target)
    dice = Pool(max(0, caster.stat("survival")), 6)
    return max(0, ctx.roll(best_of(dice, tally.advantage), caster, "combination") + tally.total)


def _deal_damage(
    ctx: Context, caster: Fighter, target: Fighter, effect: str, amount: int, type: str
) -> None:
    others = within_spread(ctx.fight, target) if effect == "propagation" else []
    for victim in [target, *others]:
        if victim.alive and victim is not caster:
            ctx.game.damage(ctx, Harm(caster, victim, amount, type))
    if effect == "prolongation" and target.alive and amount > 1:
        once, half = (target.next_end(),), Number(amount // 2)
        add_effect(ctx, target, Effect(LINGERING, caster.id, once, note=type, tick=half))


def _disturb(ctx: Context, caster: Fighter, target: Fighter, choice: str) -> None:
    condition = ctx.game.conditions.get(choice)
    if condition is not None and target.alive:
        ends = ctx.game.duration(ctx.fight, caster, target, 1)
        ctx.game.inflict(ctx, target, Effect(condition, caster.id, ends))
