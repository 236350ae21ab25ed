"""Speed, crawling, standing up, and where fear forbids a step."""

from typing import Final

from fracas.kit import (
    MOVED,
    NO_MOVEMENT,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Refusal,
    approaches,
    condition_refusal,
    cure,
    hindrance,
    speed,
)
from fracas.systems.aubaine.conditions.definitions import AGONIE, FRIGHTENED, PRONE, RUNNING


def _unspent(fighter: Fighter) -> int:
    return max(0, speed(fighter) * (2 if fighter.has(RUNNING) else 1) - fighter.count(MOVED))


def _square_cost(fighter: Fighter) -> int:
    """Crawling is at half Speed."""
    return 2 if fighter.has(PRONE) else 1


def movement_left(fighter: Fighter) -> int:
    return _unspent(fighter) // _square_cost(fighter)


def spend_movement(fighter: Fighter, squares: int) -> None:
    fighter.gain(MOVED, squares * _square_cost(fighter))


def fear_refusal(fight: Fight, mover: Fighter, path: list[int]) -> Refusal | None:
    grid = fight.grid
    for effect in mover.effects:
        source = fight.fighter(effect.source)
        feared = effect.condition is FRIGHTENED and effect.source >= 0 and source.alive
        if feared and approaches(fight, mover, path, source):
            return Refusal("afraid", FRIGHTENED.rule, mover, source)
        if effect.condition is FRIGHTENED and effect.source < 0 <= effect.square and grid:
            gaps = [grid.distance(s, mover.size, effect.square, 1) for s in [mover.square, *path]]
            if min(gaps) < gaps[0]:
                name = grid.name(effect.square)
                return Refusal("afraid_of_square", FRIGHTENED.rule, mover, what=name)
    return None


def _can_stand(fight: Fight, fighter: Fighter) -> Refusal | None:
    if (refused := condition_refusal(fighter, PRONE)) is not None:
        return refused
    if fighter.has(AGONIE):
        return Refusal("hindered", AGONIE.rule, fighter, what=AGONIE.id)
    if speed(fighter) == 0 or _unspent(fighter) < speed(fighter) // 2:
        return hindrance(fighter, NO_MOVEMENT) or Refusal("no_movement", PRONE.rule, fighter)
    return None


def _stand(ctx: Context, order: Order) -> None:
    order.actor.gain(MOVED, speed(order.actor) // 2)
    cure(ctx, order.actor, PRONE)


def _is_prone(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(PRONE)


STAND: Final = Action("stand", PRONE.rule, _stand, ready=_can_stand, applies=_is_prone, quiet=True)
