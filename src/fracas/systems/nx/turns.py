"""Initiative, surprise, and what a turn can pay for: A, M, MA and F."""

from typing import Final

from fracas.kit import (
    FREE,
    INITIATIVE,
    NO_ACTION,
    NO_MOVEMENT,
    SPEED,
    Context,
    Effect,
    Fight,
    Fighter,
    Refusal,
    afflict,
    bonus_to,
    hindrance,
)
from fracas.systems.nx.conditions import SLOWED, SURPRISED
from fracas.systems.nx.rolls import DEXTERITY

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


def surprise(ctx: Context, fighter: Fighter) -> None:
    """It loses its next turn, and stays surprised to the end of this round at least."""
    fight = ctx.fight
    ends = (fighter.next_end(), fight.round_end(0 if fight.round else 1))
    fighter.surprised = afflict(ctx, fighter, Effect(SURPRISED, ends=ends))


def actions_left(fighter: Fighter) -> int:
    """Of its A and its M. The slowed lose whichever they would take second."""
    left = fighter.count(A) + fighter.count(M)
    return left - 1 if left and fighter.effects and fighter.has(SLOWED) else left


def cost_refusal(fighter: Fighter, cost: str) -> Refusal | None:
    if cost == FREE:
        return None
    refused = hindrance(fighter, NO_ACTION) if fighter.effects else None
    if refused is not None:
        return refused
    if cost == F:
        return None if fighter.count(F) else Refusal("spent", "nx.free-action", fighter, what=F)
    needed = 2 if cost == MA else 1
    if fighter.count(A) + fighter.count(M) < needed or (cost == A and not fighter.count(A)):
        return Refusal("spent", "nx.turn", fighter, what=cost)
    if actions_left(fighter) < needed:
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


def speed(fighter: Fighter) -> int:
    """The squares in one M."""
    if not fighter.effects and not fighter.weapon.modifiers and len(fighter.held) < 2:
        return fighter.stat(SPEED)
    stuck = fighter.flagged(NO_MOVEMENT) is not None
    return 0 if stuck else max(0, fighter.stat(SPEED) + bonus_to(fighter, SPEED))


def movement_left(fighter: Fighter) -> int:
    pace = speed(fighter)
    return fighter.count(STRIDE) + pace * actions_left(fighter) if pace else 0


def spend_movement(fighter: Fighter, squares: int) -> None:
    """Go on with the movement under way, and start another M only when that runs out."""
    left = fighter.count(STRIDE) - squares
    while left < 0 and fighter.count(A) + fighter.count(M):
        pay(fighter, M)
        left += speed(fighter)
    fighter.counters[STRIDE] = max(0, left)


def forfeit_the_rest(fighter: Fighter) -> None:
    counters = fighter.counters
    counters[A] = counters[M] = counters[F] = counters[STRIDE] = 0


def has_positions(fight: Fight, fighter: Fighter) -> bool:
    return fight.grid is not None
