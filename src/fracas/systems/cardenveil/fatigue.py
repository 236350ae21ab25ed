"""Fatigue: each level's penalty, and death at the fifth."""

from typing import Final

from fracas.kit import Context, Fighter, die

FATIGUE: Final = "fatigue"
DEADLY_FATIGUE: Final = 5
_FATIGUE_PENALTIES: Final[tuple[int, ...]] = (0, 1, 2, 4, 6)


def fatigue_penalty(fighter: Fighter) -> int:
    """Taken from every roll, and added to the cost of every ability."""
    level = fighter.count(FATIGUE)
    return _FATIGUE_PENALTIES[min(level, DEADLY_FATIGUE - 1)] if level else 0


def gain_fatigue(ctx: Context, fighter: Fighter) -> None:
    fighter.gain(FATIGUE)
    ctx.emit("fatigue", "cardenveil.fatigue", fighter, amount=fighter.count(FATIGUE))
    die_if_exhausted(ctx, fighter)


def die_if_exhausted(ctx: Context, fighter: Fighter) -> None:
    if fighter.alive and fighter.count(FATIGUE) >= DEADLY_FATIGUE:
        die(ctx, fighter, "cardenveil.fatigue")
