"""Changing square without walking: pushed, pulled, jumping or set down."""

from fracas.core.board import Grid, ray, straight_path
from fracas.core.play.context import Context
from fracas.core.play.raising_events import notify
from fracas.core.rules.movement.occupancy import Bystanders, occupant, watchers
from fracas.core.rules.movement.opportunity_attacks import offer_opportunity_attacks
from fracas.core.rules.movement.walking import after_moving, arrive, step_aside
from fracas.core.state.conditions import IMMOVABLE, NO_MOVEMENT
from fracas.core.state.event_kinds import PUSHING
from fracas.core.state.fighter import NOBODY, Fighter


def push_or_pull(
    ctx: Context, source: Fighter, target: Fighter, metres: float, away: bool, rule: str
) -> None:
    """Push or pull in a straight line, until something is in the way."""
    fight = ctx.fight
    grid = fight.grid
    squares = 0 if _stands_fast(ctx, source, target) else fight.squares(metres)
    if grid is not None:
        crowd = Bystanders(fight, grid, target)
        path = straight_path(
            grid, crowd, target.square, target.size, source.square, source.size, squares, away
        )
        alert = watchers(fight, target) if not away and ctx.game.pulls_provoke else []
        squares = _carry(ctx, grid, target, path, alert)
    kind = "unmoved" if squares == 0 else "pushed" if away else "pulled"
    ctx.emit(kind, rule, source, target, squares)


def slide(
    ctx: Context, source: Fighter, target: Fighter, east: int, south: int, squares: int, rule: str
) -> None:
    """A push, along any heading. To push oneself is a move of one's own."""
    grid = ctx.fight.grid
    if _stands_fast(ctx, source, target):
        squares = 0
    if grid is not None:
        crowd = Bystanders(ctx.fight, grid, target)
        path = ray(grid, crowd, target.square, target.size, east, south, squares)
        if path and source is target and ctx.game.path_refusal(ctx.fight, target, path) is not None:
            path = []
        squares = _carry(ctx, grid, target, path, [])
    ctx.emit("pushed" if squares else "unmoved", rule, source, target, squares)


def _stands_fast(ctx: Context, source: Fighter, target: Fighter) -> bool:
    if target.flagged(IMMOVABLE) is not None:
        return True
    return notify(ctx, PUSHING, source, target).cancelled or not target.alive


def _carry(ctx: Context, grid: Grid, target: Fighter, path: list[int], alert: list[Fighter]) -> int:
    """Gives how many squares it went."""
    squares = 0
    for square in path:
        here = target.square
        if alert:
            offer_opportunity_attacks(ctx, target, square, alert)
        in_the_way = occupant(ctx.fight, grid, target, square) is not NOBODY
        if in_the_way or not target.alive or target.square != here:
            break
        squares += 1
        arrive(ctx, grid, target, square, falling=True, forced=True)
        if target.square != square:
            break
    return squares


def place(ctx: Context, fighter: Fighter, square: int, rule: str) -> None:
    """Put a creature on a square without crossing those between."""
    grid = ctx.fight.grid
    if grid is not None:
        here = fighter.square
        fighter.square = square
        step_aside(ctx.fight, fighter)
        ctx.emit("placed", rule, fighter, what=grid.name(fighter.square))
        after_moving(ctx, fighter, here)


def jump_to(ctx: Context, jumper: Fighter, square: int, rule: str) -> None:
    """Over whatever lies between. It provokes as one step would, and may end in a fall."""
    grid, here, status = ctx.fight.grid, jumper.square, jumper.status
    offer_opportunity_attacks(ctx, jumper, square, watchers(ctx.fight, jumper))
    stopped = jumper.square != here or jumper.status != status
    if grid is not None and not stopped and jumper.flagged(NO_MOVEMENT) is None:
        ctx.emit("jumps", rule, jumper, what=grid.name(square))
        arrive(ctx, grid, jumper, square, falling=True)
        step_aside(ctx.fight, jumper)


def trade_places(ctx: Context, one: Fighter, other: Fighter, rule: str) -> None:
    """Unless either would not fit, or the other cannot be moved."""
    fight, grid = ctx.fight, ctx.fight.grid
    if grid is None or one is other or other.flagged(IMMOVABLE) is not None:
        return
    if one.side != other.side and _stands_fast(ctx, one, other):
        return
    one.square, other.square = other.square, one.square
    if all(
        grid.fits(each.square, each.size) and occupant(fight, grid, each, each.square) is NOBODY
        for each in [one, other]
    ):
        ctx.emit("trade_places", rule, one, other)
        there, here = one.square, other.square
        after_moving(ctx, one, here)
        after_moving(ctx, other, there, forced=one.side != other.side)
    else:
        one.square, other.square = other.square, one.square
        ctx.emit("unmoved", rule, one, other)
