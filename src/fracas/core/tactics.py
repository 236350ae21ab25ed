"""How a creature plays when no person decides for it."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.actions import Action, Order, attempt
from fracas.core.board import Crowd, Grid, approach
from fracas.core.board.compass import bearing, turned
from fracas.core.board.crowd import is_free, lets_pass
from fracas.core.board.steps import STRAIGHT
from fracas.core.bystanders import Bystanders
from fracas.core.context import Context
from fracas.core.doors import OPEN
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, UP, Fighter
from fracas.core.modifiers import CONTROLLED
from fracas.core.movement import MOVE, allowance
from fracas.core.offers import granted
from fracas.core.questions import NO, Question

_LONGEST_MELEE: Final = 3  # squares
_STRAIGHTEST_FIRST: Final = [0, 1, -1, 2, -2]  # eighths of a turn


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics:
    """Simple tactics: walk to the nearest standing foe, and attack once with the first weapon."""

    def play(self, ctx: Context, actor: Fighter) -> None:
        """Take a turn, short of ending it."""
        fight = ctx.fight
        target = nearest_foe(fight, actor)
        if target is NOBODY:
            return
        weapon = actor.weapon
        if not fight.reaches(actor, target, weapon.reach):
            self.close_in(ctx, actor, target, fight.squares(weapon.reach))
        attempt(ctx, Order(ctx.game.actions["attack"], actor, target))

    def close_in(self, ctx: Context, actor: Fighter, target: Fighter, reach: int) -> None:
        fight = ctx.fight
        move = move_toward(fight, actor, target, reach, allowance(fight, actor))
        if move is None and fight.grid is not None and attempt(ctx, Order(OPEN, actor)):
            move = move_toward(fight, actor, target, reach, allowance(fight, actor))
        if move is not None:
            attempt(ctx, move)

    def answer(self, fight: Fight, who: Fighter, question: Question) -> str:
        """One of its options in the question, or NO if that is optional."""
        return NO if question.optional else question.options(who)[0]

    def command(
        self, fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        """What to do with actions granted out of turn. Simple tactics only aim what must go off."""
        if question.kind != "trigger":
            return None
        ready = [offer.order for offer in granted(fight, who, actions) if not offer.blanks]
        return ready[0] if ready else None


def allegiance(fight: Fight, fighter: Fighter) -> str:
    """The side that it fights for: its own, unless someone controls it."""
    control = fighter.flagged(CONTROLLED) if fighter.effects else None
    return (
        fighter.side
        if control is None or control.source < 0
        else fight.fighters[control.source].side
    )


def nearest_foe(fight: Fight, actor: Fighter) -> Fighter:
    """The nearest that it may attack: a standing one, or else one that is not yet beaten."""
    game, side = fight.game, allegiance(fight, actor)
    nearest, least = NOBODY, 0
    for other in fight.fighters:
        if other.alive and other.side != side and not other.hidden and other is not actor:
            if other.status != UP and game.beaten(other):
                continue
            distance = fight.distance(actor, other) + (0 if other.status == UP else 10_000)
            closer = nearest is NOBODY or distance < least
            if closer and game.target_refusal(fight, actor, other) is None:
                nearest, least = other, distance
                if least <= 1:
                    break
    return nearest


def move_toward(
    fight: Fight, mover: Fighter, target: Fighter, reach: int, budget: int
) -> Order | None:
    """The move that brings a target into reach, or nearer. Most ways are straight: no search."""
    grid = fight.grid
    if grid is None or budget < STRAIGHT:
        return None
    if fight.distance(mover, target) <= reach and fight.sees(mover, target):
        return None
    crowd = Bystanders(fight, grid, mover)
    path = _beeline(grid, crowd, mover, target, reach, budget // STRAIGHT)
    path = path or _searched(grid, crowd, mover, target, reach, budget)
    if not path:
        return None
    order = Order(MOVE, mover, square=path[-1])
    order.path = path
    return order


def _searched(
    grid: Grid, crowd: Crowd, mover: Fighter, target: Fighter, reach: int, budget: int
) -> list[int]:
    """A shooter follows the way to contact, which all weapons share, until it has a shot."""
    here, size = mover.square, mover.size
    if reach > _LONGEST_MELEE:
        path = approach(grid, crowd, here, size, target.square, target.size, 1, budget)
        for walked, square in enumerate(path, 1):
            near = grid.distance(square, size, target.square, target.size) <= reach
            if (
                near
                and grid.sees(square, size, target.square, target.size)
                and is_free(grid.steps(size), crowd, square)
            ):
                return path[:walked]
        if path and grid.distance(path[-1], size, target.square, target.size) > reach:
            return path
    return approach(grid, crowd, here, size, target.square, target.size, reach, budget)


def _beeline(
    grid: Grid, crowd: Crowd, mover: Fighter, target: Fighter, reach: i64, allowed: i64
) -> list[int]:
    """The `allowed` first steps of a way into reach whose every step is plain and gets nearer.

    Empty if there is none. Creatures only count over those steps, as they will have moved on.
    """
    size: i64 = mover.size
    steps = grid.steps(size)
    path: list[int] = []
    here: i64 = mover.square
    distance = grid.distance(here, size, target.square, target.size)
    while True:
        east, south = grid.offset(here, size, target.square, target.size)
        ahead, exits = bearing(east, south), steps.exits(here)
        for eighths in _STRAIGHTEST_FIRST:
            facing = turned(ahead, eighths)
            if exits[facing] != STRAIGHT:
                continue
            after = steps.after(here, facing)
            left = grid.distance(after, size, target.square, target.size)
            if left > reach:
                if left >= distance:
                    continue
            elif not grid.sees(after, size, target.square, target.size):
                continue
            if allowed <= 0:
                break
            stops = left <= reach or allowed == 1
            if lets_pass(steps, crowd, here, facing) and (
                not stops or is_free(steps, crowd, after)
            ):
                path.append(after)
                break
        else:
            return []
        if left <= reach:
            return path
        here, distance, allowed = after, left, allowed - 1
