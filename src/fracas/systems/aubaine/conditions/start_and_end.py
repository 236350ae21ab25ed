"""What happens as a state starts, and which states cannot simply be ended."""

from typing import Final

from fracas.kit import (
    CONCENTRATING,
    DOWN,
    UP,
    Condition,
    Context,
    Effect,
    Fighter,
    Refusal,
    add_effect,
    cure,
    die,
    knock_down,
    speed,
)
from fracas.systems.aubaine.conditions.definitions import (
    AGONIE,
    ASLEEP,
    BRACED,
    BRIEF,
    DEADLY,
    DODGING,
    FLEETING,
    NO_CONCENTRATION,
    PRONE,
)
from fracas.systems.aubaine.conditions.glyphs import GLYPH, gain_glyph
from fracas.systems.aubaine.conditions.turn_history import note_attack, note_touch

_SLEEPLESS: Final = frozenset({"undead", "artificial"})  # creatures' tags


def inflict(ctx: Context, target: Fighter, effect: Effect) -> None:
    state, use = effect.condition, ctx.use
    if state is AGONIE:
        if target.status == UP:
            knock_down(ctx, target)
        return
    if state is ASLEEP and not _SLEEPLESS.isdisjoint(target.sheet.tags):
        ctx.emit("immune", "aubaine.sleepless", target, what=state.id)
        return
    if state.id == GLYPH:
        gain_glyph(ctx, target, effect)
        return
    if BRIEF in state.flags and not effect.ends:
        effect = effect.changed(effect.level, (target.next_end(),))
    if not add_effect(ctx, target, effect):
        return
    if state is ASLEEP:
        add_effect(ctx, target, Effect(PRONE))
    stop_dodging_if_stuck(ctx, target)
    if NO_CONCENTRATION in state.flags:
        cure(ctx, target, CONCENTRATING)
    if DEADLY in state.flags and any(_is_at_its_cap(each, state) for each in target.effects):
        die(ctx, target, state.rule)
    if use is not None:
        note_touch(ctx, use.ability, target)
        if target is use.user and FLEETING in state.flags:
            note_attack(ctx, use)


def stop_dodging_if_stuck(ctx: Context, fighter: Fighter) -> None:
    if (fighter.has(DODGING) or fighter.has(BRACED)) and speed(fighter) == 0:
        cure(ctx, fighter, DODGING)
        cure(ctx, fighter, BRACED)


def _is_at_its_cap(effect: Effect, state: Condition) -> bool:
    return effect.condition is state and effect.level >= state.stacks_to


def drop_fleeting_states(hero: Fighter) -> None:
    hero.effects = [each for each in hero.effects if FLEETING not in each.condition.flags]


def cure_refusal(bearer: Fighter, condition: Condition) -> Refusal | None:
    if bearer.status == DOWN and condition in (AGONIE, PRONE):
        return Refusal("needs_healing", "aubaine.revive", bearer, firm=condition is AGONIE)
    return None
