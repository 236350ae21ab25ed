"""What a creature can do with its turn, other than attack."""

from typing import Final

from fracas.kit import (
    FACINGS,
    FOE,
    NO_ACTION,
    NO_MOVEMENT,
    NOBODY,
    UP,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    afflict,
    hindrance,
    place,
    room_refusal,
)
from fracas.systems.nx.conditions import DISENGAGED, STANCE
from fracas.systems.nx.opportunity import break_away
from fracas.systems.nx.rolls import CHARISMA, CONSTITUTION, DEXTERITY, STRENGTH, passes, roll_stat
from fracas.systems.nx.turns import MA, A, F, M, has_positions, speed

SPECIAL: Final = "nx.special-movement"
USUAL_DIFFICULTY: Final = 10


def stance_cost(order: Order) -> str:
    return MA if order.word("depth") == "double" else A


def _at_turn_start(fight: Fight, actor: Fighter) -> Refusal | None:
    if actor.count(A) and actor.count(M):
        return None
    return Refusal("stance_comes_first", STANCE.rule, actor)


def _stance(ctx: Context, order: Order) -> None:
    actor, level = order.actor, 2 if stance_cost(order) == MA else 1
    afflict(ctx, actor, Effect(STANCE, actor.id, (actor.next_start(),), level))


def _disengage(ctx: Context, order: Order) -> None:
    actor = order.actor
    afflict(ctx, actor, Effect(DISENGAGED, actor.id, (actor.this_end(),)))


def _can_turn(fight: Fight, actor: Fighter) -> Refusal | None:
    if fight.grid is None:
        return Refusal("no_positions", "core.no-positions", firm=True)
    return hindrance(actor, NO_ACTION)


def _face(ctx: Context, order: Order) -> None:
    order.actor.facing = FACINGS.index(order.word("facing"))
    ctx.emit("faces", "nx.opportunity", order.actor, what=order.word("facing"))


def _check_listener(fight: Fight, order: Order) -> Refusal | None:
    listener = order.target
    if listener is order.actor:
        return Refusal("not_oneself", "nx.free-action", listener, firm=True)
    return None if listener.alive else Refusal("dead", "nx.free-action", listener)


def _speak(ctx: Context, order: Order) -> None:
    speaker, listener = order.actor, order.target
    total = roll_stat(ctx, speaker, CHARISMA, "nx.free-action").total
    kind = "speech" if listener is NOBODY else "plea"
    ctx.refer(Question(kind, "nx.free-action", speaker, listener, total))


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


_DEPTH: Final = Param(
    "term", "depth", optional=True, groups=("stance",), choices=("simple", "double")
)
_EFFORT: Final = Param(
    "term", "stat", groups=("stat",), choices=(STRENGTH, DEXTERITY, CONSTITUTION)
)

TAKE_STANCE: Final = Action(
    "stance", STANCE.rule, _stance, A, (_DEPTH,), ready=_at_turn_start, quiet=True
)
DISENGAGE: Final = Action(
    "disengage", DISENGAGED.rule, _disengage, A, applies=has_positions, quiet=True
)
FACE: Final = Action(
    "face",
    "nx.opportunity",
    _face,
    params=(Param("term", "facing", groups=("facing",), choices=FACINGS),),
    ready=_can_turn,
    applies=has_positions,
    quiet=True,
)
SPEAK: Final = Action(
    "speak",
    "nx.free-action",
    _speak,
    F,
    (Param("target", "target", optional=True),),
    check=_check_listener,
    aims=FOE,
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
