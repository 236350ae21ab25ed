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


def half_speed(fighter: Fighter) -> int:
    return speed(fighter) // 2


def movement_refusal(fighter: Fighter, squares: int, rule: str) -> Refusal | None:
    """For what is paid with movement. Nothing is, at Speed 0."""
    if speed(fighter) == 0 or _unspent(fighter) < squares:
        return hindrance(fighter, NO_MOVEMENT) or Refusal("no_movement", rule, fighter)
    return None


def spend_squares(fighter: Fighter, squares: int) -> None:
    """On something other than walking, so that crawling makes it no dearer."""
    fighter.gain(MOVED, squares)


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
    return movement_refusal(fighter, half_speed(fighter), PRONE.rule)


def _stand(ctx: Context, order: Order) -> None:
    spend_squares(order.actor, half_speed(order.actor))
    cure(ctx, order.actor, PRONE)


def _is_prone(fight: Fight, fighter: Fighter) -> bool:
    return fighter.has(PRONE)


STAND: Final = Action("stand", PRONE.rule, _stand, ready=_can_stand, applies=_is_prone, quiet=True)
