"""Walking, one M at a time, and special movements such as a leap."""

from typing import Final

from fracas.kit import (
    NO_MOVEMENT,
    NOBODY,
    UP,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    hindrance,
    place,
    room_refusal,
    speed,
)
from fracas.systems.nx.attack.opportunity_attacks import break_away
from fracas.systems.nx.rolls import passes
from fracas.systems.nx.stats import CONSTITUTION, DEXTERITY, STRENGTH
from fracas.systems.nx.turns.action_economy import SQUARES_LEFT, A, M, actions_left, pay

SPECIAL: Final = "nx.special-movement"
USUAL_DIFFICULTY: Final = 10


def movement_left(fighter: Fighter) -> int:
    """Each M goes as far as its speed."""
    pace = speed(fighter)
    return fighter.count(SQUARES_LEFT) + pace * actions_left(fighter) if pace else 0


def spend_movement(fighter: Fighter, squares: int) -> None:
    """Go on with the movement under way, and start another M only when that runs out."""
    left = fighter.count(SQUARES_LEFT) - squares
    while left < 0 and fighter.count(A) + fighter.count(M):
        pay(fighter, M)
        left += speed(fighter)
    fighter.counters[SQUARES_LEFT] = max(0, left)


def _free_to_move(fight: Fight, actor: Fighter) -> Refusal | None:
    return hindrance(actor, NO_MOVEMENT)


def _check_landing(fight: Fight, order: Order) -> Refusal | None:
    grid, actor, square = fight.grid, order.actor, order.square
    if grid is None or square < 0:
        return None
    refused = room_refusal(fight, actor, square)
    if refused is None and grid.distance(actor.square, 1, square, 1) > speed(actor):
        return Refusal("square_too_far", SPECIAL, actor, NOBODY, speed(actor), grid.name(square))
    return refused


def _manoeuvre(ctx: Context, order: Order) -> None:
    """The M is spent whatever comes of it. A difficulty of 0 waives the test."""
    actor, stat = order.actor, order.word("stat")
    question = Question("manoeuvre", SPECIAL, actor, what=stat)
    difficulty = ctx.number(question, USUAL_DIFFICULTY, 0, 99)
    ctx.emit("manoeuvres", SPECIAL, actor)
    if (difficulty and not passes(ctx, actor, stat, difficulty, SPECIAL)) or order.square < 0:
        return
    break_away(ctx, actor, order.square)
    if actor.status == UP and actor.flagged(NO_MOVEMENT) is None:
        place(ctx, actor, order.square, SPECIAL)


_EFFORT: Final = Param(
    "term", "stat", groups=("stat",), choices=(STRENGTH, DEXTERITY, CONSTITUTION)
)


MANOEUVRE: Final = Action(
    "manoeuvre",
    SPECIAL,
    _manoeuvre,
    M,
    (_EFFORT, Param("square", "square", "to", optional=True)),
    ready=_free_to_move,
    check=_check_landing,
    quiet=True,
)
