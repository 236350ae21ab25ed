"""The Rolls that end Restrained, Frozen and Frightened, as the bearer's turn ends."""

from typing import Final

from fracas.kit import SAVE, Condition, Context, Fighter, cure
from fracas.systems.aubaine.conditions.definitions import FRIGHTENED, FROZEN, RESTRAINED
from fracas.systems.aubaine.rolls import USUAL_DIFFICULTY, passes, roll

# The Roll that ends a state, made as each of the bearer's turns ends.
_ESCAPES: Final = {
    RESTRAINED: ("strength", "athletics"),
    FROZEN: ("strength", "athletics"),
    FRIGHTENED: ("spirit", "will"),
}


def try_escapes(ctx: Context, fighter: Fighter) -> None:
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
