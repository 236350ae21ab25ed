"""The map as one creature has to walk it, with the walls and difficult ground of abilities."""

from fracas.core.board import Grid, roughened
from fracas.core.rules.auras import zone_affects
from fracas.core.state.conditions import SURE_FOOTED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter


def grid_for_mover(fight: Fight, grid: Grid, mover: Fighter) -> Grid:
    if mover.effects and mover.flagged(SURE_FOOTED) is not None:
        return roughened(grid, None)
    if not fight.zones:
        return grid
    rough = [z.squares for z in fight.zones if z.difficult and zone_affects(fight, z, mover)]
    return roughened(grid, frozenset[int]().union(*rough)) if rough else grid


def walled_off(fight: Fight, mover: Fighter) -> list[int]:
    """The squares that it cannot enter. A wall stops its maker too, unless it says whom."""
    return [
        square
        for zone in fight.zones
        if zone.wall and (zone.ability.affects is None or zone_affects(fight, zone, mover))
        for square in zone.squares
    ]
