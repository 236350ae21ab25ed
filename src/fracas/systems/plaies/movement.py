"""Moves, our stand-in: each goes as far as the Speed, and is bought as it is needed."""

from fracas.kit import NO_ACTION, SPEED, Fighter, bonus_to
from fracas.systems.plaies.conditions.definitions import is_dying
from fracas.systems.plaies.turns import ACTION, MOVES, SQUARES_LEFT


def speed(fighter: Fighter) -> int:
    return max(0, fighter.stat(SPEED) + bonus_to(fighter, SPEED))


def pays_to_move(fighter: Fighter) -> bool:
    """A foe's Actions do not buy moves, unless it is dying."""
    return fighter.hero or is_dying(fighter)


def movement_left(fighter: Fighter) -> int:
    """All that it could still pay for."""
    if fighter.surprised:
        return 0
    moves = fighter.count(MOVES)
    if pays_to_move(fighter) and fighter.flagged(NO_ACTION) is None:
        moves += fighter.count(ACTION)
    return fighter.count(SQUARES_LEFT) + (moves * speed(fighter) if moves else 0)


def spend_movement(fighter: Fighter, squares: int) -> None:
    """What is left of a move keeps until the turn ends."""
    left = fighter.count(SQUARES_LEFT) - squares
    while left < 0 and (pace := speed(fighter)):
        fighter.spend(MOVES if fighter.count(MOVES) else ACTION)
        left += pace
    fighter.counters[SQUARES_LEFT] = max(0, left)
