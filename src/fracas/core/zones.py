"""What a zone does to those who stand in it."""

from fracas.core.actions import Order
from fracas.core.context import MAX_NESTING, Context
from fracas.core.effects import Zone
from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.core.steps import Use, land


def suffer_zones(ctx: Context, fighter: Fighter, came_from: int = -1) -> None:
    """A zone acts on whoever starts a turn in it, and on whoever enters it."""
    fight = ctx.fight
    suffered: list[str] = []  # where zones of one ability overlap, only one counts
    for zone in fight.zones:
        if not fight.is_in(fighter, zone) or fighter.id == zone.source:
            continue
        if not fighter.alive or ctx.depth >= MAX_NESTING:
            return
        if zone.ability.name not in suffered and not _came_from(fight, fighter, came_from, zone):
            suffered.append(zone.ability.name)
            source = fight.fighters[zone.source]
            use = Use(Order(ctx.game.actions["use"], source), zone.ability, [fighter])
            use.difficulty = zone.difficulty
            outer = ctx.begin()
            ctx.emit("in_zone", "core.zone", fighter, what=zone.ability.name)
            land(ctx, use, zone.steps, [fighter])
            ctx.finish(outer)


def _came_from(fight: Fight, fighter: Fighter, square: int, zone: Zone) -> bool:
    grid = fight.grid
    return grid is not None and square >= 0 and zone.touches(grid, square, fighter.size)
