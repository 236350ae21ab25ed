"""The map as one creature has to walk it, with the walls and difficult ground of abilities."""

from fracas.core.abilities.auras import affects
from fracas.core.board import Grid, roughened
from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.core.modifiers import SURE_FOOTED


def ground_for(fight: Fight, grid: Grid, mover: Fighter) -> Grid:
    if mover.effects and mover.flagged(SURE_FOOTED) is not None:
        return roughened(grid, None)
    if not fight.zones:
        return grid
    rough = [z.squares for z in fight.zones if z.difficult and affects(fight, z, mover)]
    return roughened(grid, frozenset[int]().union(*rough)) if rough else grid


def walled_off(fight: Fight, mover: Fighter) -> list[int]:
    """The squares that it cannot enter. A wall stops its maker too, unless it says whom."""
    return [
        square
        for zone in fight.zones
        if zone.wall and (zone.ability.affects is None or affects(fight, zone, mover))
        for square in zone.squares
    ]
