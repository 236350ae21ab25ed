"""Following a path: what it costs, and what may happen on the way."""

from typing import Final

from fracas.core.board import (
    Grid,
    direction,
)
from fracas.core.play.actions import reveal
from fracas.core.play.context import Context
from fracas.core.play.events import Event
from fracas.core.play.harm import Harm
from fracas.core.play.questions import Question
from fracas.core.play.raising_events import notify, raise_event
from fracas.core.play.tally import bonus_to
from fracas.core.rules.auras import refresh_auras
from fracas.core.rules.movement.obstacles import grid_for_mover
from fracas.core.rules.movement.occupancy import landing, occupant
from fracas.core.rules.movement.opportunity_attacks import offer_opportunity_attacks, threats_along
from fracas.core.rules.noticing import foes_in_view, look_around
from fracas.core.state.conditions import NO_MOVEMENT, TRIPS
from fracas.core.state.effects import Effect
from fracas.core.state.event_kinds import CROSSING, MOVED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.modifiers import SPEED

# Half a square left over from a diagonal, when they alternate; it is owed on the next move.
HALF_SQUARE: Final = "half_square"


def speed(fighter: Fighter) -> int:
    """Its sheet's, in squares, with its modifiers; 0 if a condition holds it in place."""
    stuck = fighter.flagged(NO_MOVEMENT) is not None
    return 0 if stuck else max(0, fighter.stat(SPEED) + bonus_to(fighter, SPEED))


def walk_budget(fight: Fight, mover: Fighter) -> int:
    """The dearest walk that it can pay for, in half squares."""
    left = fight.game.movement_left(fight, mover)
    if left <= 0 or mover.flagged(NO_MOVEMENT) is not None:
        return 0
    return 2 * left + 1 - mover.count(HALF_SQUARE)


def walk(ctx: Context, mover: Fighter, path: list[int], jumping: bool = False) -> None:
    """Follow a path, and pay for it, until something stops the mover."""
    fight, game = ctx.fight, ctx.game
    grid = fight.grid
    if grid is None:
        return
    grid = grid_for_mover(fight, grid, mover)
    alert = threats_along(fight, grid, mover, path)
    lurking = not all(fight.knows_of(mover, other) for other in fight.fighters)
    known = foes_in_view(fight) if mover.hero and fight.vision is not None else None
    # If something may slow the mover on its way, each step is paid at the price of its moment.
    eventful = bool(alert or fight.zones or ctx.awaits(MOVED))
    effects = mover.effects.copy()
    cost, start, status = 0, mover.square, mover.status
    for walked, square in enumerate(path):
        here = mover.square
        step = grid.step_cost(here, square, mover.size, jumping)
        if lurking and _bumps(ctx, grid, mover, square):
            break
        struck = bool(alert) and offer_opportunity_attacks(ctx, mover, square, alert)
        if mover.status != status or mover.square != here:
            break
        if eventful:
            affected = struck or mover.effects != effects
            if affected and step > walk_budget(fight, mover):
                break
            if affected and is_cut_short(fight, mover, effects, path[walked:]):
                break
            _pay(ctx, mover, step)
        cost += step
        mover.facing = direction(grid, here, 1, square, 1)
        arrive(ctx, grid, mover, square, falling=jumping, walking=True)
        if mover.status != status or mover.square != square:
            break
        if known is not None and _stops_to_look(fight, grid, mover, known):
            break
    if not eventful:
        _pay(ctx, mover, cost)
    if mover.square != start and mover.alive:
        if eventful or mover.square != path[-1]:
            step_aside(fight, mover)
        look_around(ctx)
        ctx.emit(
            "moves", game.cites.movement, mover, amount=cost // 2, what=grid.name(mover.square)
        )
        if ctx.awaits(CROSSING) and mover.square in path:
            behind = path[: path.index(mover.square)]
            announce_crossings(ctx, mover, [occupant(fight, grid, mover, each) for each in behind])


def is_cut_short(fight: Fight, mover: Fighter, before: list[Effect], rest: list[int]) -> bool:
    """Does what it has gained since it set out end its move, or forbid the rest of it?"""
    gained = [effect.condition for effect in mover.effects if effect not in before]
    if any(TRIPS in each.flags or NO_MOVEMENT in each.flags for each in gained):
        return True
    harmed = any(each.harmful for each in gained)
    return harmed and fight.game.path_refusal(fight, mover, rest) is not None


def announce_crossings(ctx: Context, mover: Fighter, others: list[Fighter]) -> None:
    """Once for each, and a trigger may answer every one."""
    fired = ctx.fired.copy()
    for other in dict.fromkeys(others):
        if other is not NOBODY:
            ctx.fired = ctx.fired if ctx.answering else fired.copy()
            notify(ctx, CROSSING, mover, other)


def _pay(ctx: Context, mover: Fighter, halves: int) -> None:
    halves += mover.count(HALF_SQUARE)
    if halves % 2 or HALF_SQUARE in mover.counters:
        mover.counters[HALF_SQUARE] = halves % 2
    ctx.game.spend_movement(ctx, mover, halves // 2)


def _bumps(ctx: Context, grid: Grid, mover: Fighter, square: int) -> bool:
    other = occupant(ctx.fight, grid, mover, square)
    if other is NOBODY or ctx.fight.knows_of(mover, other):
        return False
    if other.hidden:
        reveal(ctx, other)
    ctx.emit("bumps", "core.hidden", mover, other)
    return True


def _stops_to_look(fight: Fight, grid: Grid, hero: Fighter, known: list[Fighter]) -> bool:
    """A foe has come into view. In an ally's square, the hero goes on to the next."""
    revealed = any(foe not in known for foe in foes_in_view(fight))
    return revealed and occupant(fight, grid, hero, hero.square) is NOBODY


def step_aside(fight: Fight, mover: Fighter) -> None:
    """Whoever ends up on another's square (stopped in passing, raised from death) goes beside."""
    mover.square = landing(fight, mover, mover.square)


def arrive(
    ctx: Context,
    grid: Grid,
    mover: Fighter,
    square: int,
    falling: bool,
    forced: bool = False,
    walking: bool = False,
) -> None:
    here = mover.square
    mover.square = square
    if falling and (drop := grid.height(here) - grid.height(square)) > 1:
        damage = ctx.number(Question("fall", "core.fall", mover, amount=drop), 0, 0, 9999)
        ctx.emit("falls", "core.fall", mover, amount=drop)
        ctx.game.damage(ctx, Harm(NOBODY, mover, damage))
    after_moving(ctx, mover, here, forced, walking)


def after_moving(
    ctx: Context, mover: Fighter, came_from: int, forced: bool = False, walking: bool = False
) -> None:
    """All that follows a change of square, by any means."""
    look_around(ctx, mover if walking else NOBODY)
    refresh_auras(ctx)
    if mover.alive:
        ctx.game.stepped(ctx, mover, came_from)
    if ctx.awaits(MOVED) and mover.alive and mover.square != came_from:
        event = Event(
            MOVED, mover, NOBODY, 0, ("forced",) if forced else ("walking",) if walking else ()
        )
        event.came_from = came_from
        raise_event(ctx, event)
