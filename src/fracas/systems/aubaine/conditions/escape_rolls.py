"""The Rolls that end Restrained, Frozen and Frightened, as the bearer's turn ends."""

from typing import Final

from fracas.kit import SAVE, Condition, Context, Fighter, cure
from fracas.systems.aubaine.conditions.definitions import FRIGHTENED, FROZEN, RESTRAINED
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.rolls import passes, roll

AT_TURN_END: Final = {
    RESTRAINED: ("strength", "athletics"),
    FROZEN: ("strength", "athletics"),
    FRIGHTENED: ("spirit", "will"),
}


def try_escapes(ctx: Context, fighter: Fighter) -> None:
    if fighter.effects:
        for state, pair in edition_of(ctx.game).escapes.items():
            if fighter.has(state):
                try_escape(ctx, fighter, state, pair, "aubaine.states")


def try_escape(
    ctx: Context, fighter: Fighter, state: Condition, pair: tuple[str, str], rule: str
) -> None:
    """One Roll, against the hardest of the state's sources."""
    usual = edition_of(ctx.game).usual_dc
    difficulty = max([e.difficulty or usual for e in fighter.effects if e.condition is state])
    if passes(ctx, fighter, roll(ctx, fighter, pair[0], pair[1], SAVE), difficulty, rule):
        cure(ctx, fighter, state)
