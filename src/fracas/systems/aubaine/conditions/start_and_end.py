"""What happens as a state starts, and how it ends."""

from typing import Final

from fracas.kit import (
    CONCENTRATING,
    DOWN,
    SAVE,
    UP,
    Condition,
    Context,
    Effect,
    Fighter,
    Refusal,
    afflict,
    cure,
    die,
    knock_down,
)
from fracas.systems.aubaine.conditions.definitions import (
    AGONIE,
    ASLEEP,
    BRIEF,
    DEADLY,
    FLEETING,
    FRIGHTENED,
    FROZEN,
    NO_CONCENTRATION,
    PRONE,
    RESTRAINED,
)
from fracas.systems.aubaine.conditions.upkeep import note_attack, note_touch
from fracas.systems.aubaine.rolls import USUAL_DIFFICULTY, passes, roll

# The Roll that ends a state, made as each of the bearer's turns ends.
_ESCAPES: Final = {
    RESTRAINED: ("strength", "athletics"),
    FROZEN: ("strength", "athletics"),
    FRIGHTENED: ("spirit", "will"),
}


def inflict(ctx: Context, target: Fighter, effect: Effect) -> None:
    state, use = effect.condition, ctx.use
    if state is AGONIE:
        if target.status == UP:
            knock_down(ctx, target)
        return
    if BRIEF in state.flags and not effect.ends:
        effect = effect.changed(effect.level, (target.next_end(),))
    if not afflict(ctx, target, effect):
        return
    if state is ASLEEP:
        afflict(ctx, target, Effect(PRONE))
    if NO_CONCENTRATION in state.flags:
        cure(ctx, target, CONCENTRATING)
    if DEADLY in state.flags and any(_is_at_its_cap(each, state) for each in target.effects):
        die(ctx, target, state.rule)
    if use is not None:
        note_touch(ctx, use.ability, target)
        if target is use.user and FLEETING in state.flags:
            note_attack(ctx, use)


def _is_at_its_cap(effect: Effect, state: Condition) -> bool:
    return effect.condition is state and effect.level >= state.stacks_to


def shed_fleeting(hero: Fighter) -> None:
    hero.effects = [each for each in hero.effects if FLEETING not in each.condition.flags]


def cure_refusal(bearer: Fighter, condition: Condition) -> Refusal | None:
    if bearer.status == DOWN and condition in (AGONIE, PRONE):
        return Refusal("needs_healing", "aubaine.revive", bearer, firm=condition is AGONIE)
    return None


def try_escapes(ctx: Context, fighter: Fighter) -> None:
    if any(effect.condition in _ESCAPES for effect in fighter.effects):
        for state in _ESCAPES:
            if fighter.has(state):
                _try_escape(ctx, fighter, state)


def _try_escape(ctx: Context, fighter: Fighter, state: Condition) -> None:
    """One Roll, against the hardest of the state's sources."""
    sources = [effect for effect in fighter.effects if effect.condition is state]
    difficulty = max([effect.difficulty or USUAL_DIFFICULTY for effect in sources])
    stat, skill = _ESCAPES[state]
    if passes(ctx, fighter, roll(ctx, fighter, stat, skill, SAVE), difficulty, "aubaine.states"):
        cure(ctx, fighter, state)
