"""Creatures that give up: they flee or yield, and so leave the fight."""

from typing import Final

from fracas.core.board import Grid, reachable
from fracas.core.play.actions import Order, attempt
from fracas.core.play.context import Context
from fracas.core.rules.conditions import dismiss
from fracas.core.rules.movement.move_action import MOVE
from fracas.core.rules.movement.occupancy import Bystanders
from fracas.core.rules.movement.walking import walk_budget
from fracas.core.state.conditions import NO_ACTION, NO_MOVEMENT, SUMMONED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import UP, Fighter

RULE: Final = "core.morale"


def check_morale(ctx: Context, fighter: Fighter) -> None:
    """As its turn starts. One that cannot run yields, and one that runs may be struck."""
    fight = ctx.fight
    if fighter.status != UP or fighter.flagged(NO_ACTION) or not _is_broken(fight, fighter):
        return
    yields = fighter.sheet.yields or fighter.flagged(NO_MOVEMENT) is not None
    ctx.emit("yields" if yields else "flees", RULE, fighter)
    if not yields and fight.grid is not None:
        attempt(ctx, Order(MOVE, fighter, square=_farthest(fight, fight.grid, fighter)))
    if fighter.status == UP:
        dismiss(ctx, fighter)


def _is_broken(fight: Fight, fighter: Fighter) -> bool:
    side = [f for f in fight.fighters if f.side == fighter.side and not f.has(SUMMONED)]
    holding = sum(other.status == UP or other.wave != "" for other in side)
    morale = fighter.sheet.morale
    return fighter.hp <= morale * fighter.sheet.hp or holding <= morale * len(side)


def _farthest(fight: Fight, grid: Grid, fighter: Fighter) -> int:
    foes, size = fight.foes(fighter), fighter.size
    crowd, budget = Bystanders(fight, grid, fighter), walk_budget(fight, fighter)

    def safety(square: int) -> int:
        return min([grid.distance(square, size, foe.square, foe.size) for foe in foes] or [0])

    return max(reachable(grid, crowd, fighter.square, size, budget), key=safety)
