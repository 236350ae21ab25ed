"""Initiative, and what a turn can pay for: A, M, MA and F."""

from typing import Final

from fracas.kit import FREE, INITIATIVE, NO_ACTION, Context, Fighter, Refusal, hindrance
from fracas.systems.nx.conditions import SLOWED
from fracas.systems.nx.stats import DEXTERITY

A: Final = "action"
M: Final = "movement"
F: Final = "free_action"
MA: Final = "dual_action"
BUDGET: Final = (A, M, F)
STRIDE: Final = "stride"  # squares left of the movement that is under way
BASE_INITIATIVE: Final = 10


def initiative(ctx: Context, fighter: Fighter) -> int:
    tally = ctx.tally(fighter, INITIATIVE)
    tally.add(BASE_INITIATIVE, "base", "nx.initiative")
    tally.add(fighter.stat(DEXTERITY), DEXTERITY, "nx.initiative")
    tally.gather(fighter, INITIATIVE)
    ctx.emit("initiative", "nx.initiative", fighter, amount=tally.total)
    return tally.total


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
    refused = hindrance(fighter, NO_ACTION) if fighter.effects else None
    if refused is not None:
        return refused
    if cost == F:
        return None if fighter.count(F) else Refusal("spent", "nx.free-action", fighter, what=F)
    needed, actions = 2 if cost == MA else 1, fighter.count(A)
    left = actions + fighter.count(M)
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
        fighter.counters[STRIDE] = 0
        if cost != M or not fighter.count(M):
            fighter.spend(A)
        if cost != A:
            fighter.spend(M)


def forfeit_the_rest(fighter: Fighter) -> None:
    counters = fighter.counters
    counters[A] = counters[M] = counters[F] = counters[STRIDE] = 0
