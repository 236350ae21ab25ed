"""Changing square without walking: pushed, pulled or set down."""

from fracas.core.board import (
    straight_path,
)
from fracas.core.bystanders import Bystanders, occupant, watchers
from fracas.core.context import Context
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.opportunity import run_gauntlet
from fracas.core.walking import arrive, step_aside


def shift(
    ctx: Context, source: Fighter, target: Fighter, metres: float, away: bool, rule: str
) -> None:
    """Push or pull in a straight line, until something is in the way."""
    fight = ctx.fight
    grid = fight.grid
    squares = fight.squares(metres)
    if grid is not None:
        crowd = Bystanders(fight, grid, target)
        path = straight_path(
            grid, crowd, target.square, target.size, source.square, source.size, squares, away
        )
        alert = watchers(fight, target) if not away and ctx.game.pulls_provoke else []
        squares = 0
        for square in path:
            here = target.square
            if alert:
                run_gauntlet(ctx, target, square, alert)
            in_the_way = occupant(fight, grid, target, square) is not NOBODY
            if in_the_way or not target.alive or target.square != here:
                break
            squares += 1
            arrive(ctx, grid, target, square, falling=True)
    kind = "unmoved" if squares == 0 else "pushed" if away else "pulled"
    ctx.emit(kind, rule, source, target, squares)


def place(ctx: Context, fighter: Fighter, square: int, rule: str) -> None:
    """Put a creature on a square without crossing those between."""
    grid = ctx.fight.grid
    if grid is not None:
        here = fighter.square
        fighter.square = square
        step_aside(ctx.fight, fighter)
        ctx.emit("placed", rule, fighter, what=grid.name(fighter.square))
        if fighter.alive:
            ctx.game.stepped(ctx, fighter, here)
