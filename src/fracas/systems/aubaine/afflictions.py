"""What happens as a state starts, and how it ends."""

from typing import Final

from fracas.kit import (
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
    knock_down,
)
from fracas.systems.aubaine.conditions import AGONIE, ASLEEP, FRIGHTENED, FROZEN, PRONE, RESTRAINED
from fracas.systems.aubaine.rolls import passes, roll

# For a state whose source names no DC, as when the GM applies it by hand.
USUAL_DIFFICULTY: Final = 15


# The Roll that ends a state, made as each of the bearer's turns ends.
_ESCAPES: Final = {
    RESTRAINED: ("strength", "athletics"),
    FROZEN: ("strength", "athletics"),
    FRIGHTENED: ("spirit", "will"),
}


def inflict(ctx: Context, target: Fighter, effect: Effect) -> None:
    if effect.condition is not AGONIE:
        if afflict(ctx, target, effect) and effect.condition is ASLEEP:
            afflict(ctx, target, Effect(PRONE))
    elif target.status == UP:
        knock_down(ctx, target)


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
