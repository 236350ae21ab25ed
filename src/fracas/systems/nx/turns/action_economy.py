"""What a turn can pay for: an action (A), a movement (M), both (MA) and a free action (F)."""

from typing import Final

from fracas.kit import FREE, NO_ACTION, Fighter, Refusal, hindrance
from fracas.systems.nx.conditions.definitions import SLOWED

A: Final = "action"
M: Final = "movement"
F: Final = "free_action"
MA: Final = "dual_action"
BUDGET: Final = (A, M, F)
SQUARES_LEFT: Final = "stride"  # of the movement that is under way


def start_turn(fighter: Fighter) -> None:
    counters = fighter.counters
    counters[A] = counters[M] = counters[F] = 1


def actions_left(fighter: Fighter) -> int:
    """Of its A and its M."""
    return _unless_slowed(fighter, fighter.count(A) + fighter.count(M))


def _unless_slowed(fighter: Fighter, left: int) -> int:
    """The slowed lose whichever they would take second."""
    return left - 1 if left and fighter.has(SLOWED) else left


def cost_refusal(fighter: Fighter, cost: str) -> Refusal | None:
    if cost == FREE:
        return None
    refused = hindrance(fighter, NO_ACTION)
    if refused is not None:
        return refused
    if cost == F:
        return None if fighter.count(F) else Refusal("spent", "nx.free-action", fighter, what=F)
    needed, actions = 2 if cost == MA else 1, fighter.count(A)
    left = actions + fighter.count(M)
    if 0 < left < needed:
        return Refusal("needs_both", "nx.turn", fighter)
    if left < needed or (cost == A and not actions):
        return Refusal("spent", "nx.turn", fighter, what=cost)
    if _unless_slowed(fighter, left) < needed:
        return Refusal("hindered", SLOWED.rule, fighter, what=SLOWED.id)
    return None


def pay(fighter: Fighter, cost: str) -> None:
    """A second M is taken in place of the A. Anything but an F ends the movement under way."""
    if cost == F:
        fighter.spend(F)
    elif cost != FREE:
        fighter.counters[SQUARES_LEFT] = 0
        if cost != M or not fighter.count(M):
            fighter.spend(A)
        if cost != A:
            fighter.spend(M)


def forfeit_the_rest(fighter: Fighter) -> None:
    counters = fighter.counters
    counters[A] = counters[M] = counters[F] = counters[SQUARES_LEFT] = 0
