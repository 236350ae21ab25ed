"""What a zone does to those who stand in it."""

from fracas.core.abilities.applying_steps import apply_steps
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Order
from fracas.core.play.context import MAX_NESTING, Context
from fracas.core.rules.auras import zone_affects
from fracas.core.rules.saves import roll_save
from fracas.core.state.effects import Zone
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter


def apply_zones(ctx: Context, fighter: Fighter, came_from: int = -1) -> None:
    """A zone acts on whoever starts a turn in it, and on whoever enters it."""
    fight = ctx.fight
    suffered: list[str] = []  # where zones of one ability overlap, only one counts
    for zone in fight.zones:
        if not (zone.steps and fight.is_in(fighter, zone) and zone_affects(fight, zone, fighter)):
            continue
        if not fighter.alive or ctx.depth >= MAX_NESTING:
            return
        if zone.name not in suffered and not _came_from(fight, fighter, came_from, zone):
            suffered.append(zone.name)
            _apply_zone(ctx, fighter, zone)


def _apply_zone(ctx: Context, fighter: Fighter, zone: Zone) -> None:
    use = Use(
        Order(ctx.game.actions["use"], ctx.fight.fighters[zone.source]), zone.ability, [fighter]
    )
    use.difficulty, use.spent, use.card = zone.difficulty, zone.held, zone.card
    outer, outer_use, ctx.use = ctx.begin(), ctx.use, use
    ctx.emit("in_zone", "core.zone", fighter, what=zone.name)
    if zone.ability.save and any(step.aimed for step in zone.steps):
        roll_save(ctx, use, fighter)
    apply_steps(ctx, use, zone.steps, [fighter])
    ctx.use = outer_use
    ctx.finish(outer)


def _came_from(fight: Fight, fighter: Fighter, square: int, zone: Zone) -> bool:
    grid = fight.grid
    return grid is not None and square >= 0 and zone.touches(grid, square, fighter.size)
