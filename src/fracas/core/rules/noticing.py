"""Keeps up what the heroes see, and lets unaware foes notice them."""

from dataclasses import replace
from typing import Final

from fracas.core.board import Grid
from fracas.core.board.field_of_view import field_of_view
from fracas.core.play.context import Context
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, UP, Fighter
from fracas.core.state.vision import Vision

VISION: Final = "core.vision"
UNAWARE: Final = "core.unaware"
_GLANCE: Final = 6  # squares of ground taken in at each step of a walk; creatures, at any distance


def look_around(ctx: Context, walker: Fighter = NOBODY) -> None:
    """After anything that may change who sees what. A `walker` has not yet stopped to look."""
    fight = ctx.fight
    if fight.vision is not None and fight.grid is not None:
        first_look, before = not fight.vision.explored, foes_in_view(fight)
        fight.vision = _refreshed(fight, fight.grid, fight.vision, walker)
        for other in foes_in_view(fight):
            if other not in before and not first_look:
                ctx.emit("appears", VISION, other)
    while fight.unaware and (roused := _about_to_notice(fight)):
        for fighter in roused:
            alert(ctx, fighter)


def foes_in_view(fight: Fight) -> list[Fighter]:
    return [f for f in fight.living() if not f.hero and fight.perceived_by_heroes(f)]


def alert(ctx: Context, fighter: Fighter) -> None:
    """It acts this round if its place in the order is still to come."""
    if fighter.id in ctx.fight.unaware:
        ctx.fight.unaware -= {fighter.id}
        ctx.emit("notices", UNAWARE, fighter)


def _about_to_notice(fight: Fight) -> list[Fighter]:
    """Those who see a foe, or an ally that has noticed one."""
    astir = [other for other in fight.living() if other.id not in fight.unaware]
    return [
        fighter
        for fighter in fight.living()
        if fighter.id in fight.unaware
        and _has_eyes(fight, fighter)
        and any(fight.perceives(fighter, other) and fight.sees(fighter, other) for other in astir)
    ]


def _has_eyes(fight: Fight, fighter: Fighter) -> bool:
    blinded = fight.game.blinded
    return fighter.status == UP and (blinded is None or not fighter.has(blinded))


def _refreshed(fight: Fight, grid: Grid, vision: Vision, walker: Fighter) -> Vision:
    views = [_seen_by(fight, grid, hero, hero is walker) for hero in fight.living() if hero.hero]
    sight = vision.uncovered.union(*views) - fight.fog
    doors = {n for n in range(len(grid.layout.doors)) if not sight.isdisjoint(grid.door_squares(n))}
    return replace(
        vision,
        sight=sight,
        explored=vision.explored | sight,
        open_doors=(vision.open_doors - doors) | (grid.opened & doors),
    )


def _seen_by(fight: Fight, grid: Grid, hero: Fighter, in_passing: bool) -> frozenset[int]:
    """One who is down or blinded knows only the squares next to theirs."""
    eyes = grid.footprint(hero.square, hero.size)
    if in_passing:
        view = field_of_view(grid.terrain, hero.square, _GLANCE).union(
            *[_parts_seen(grid, hero, other) for other in fight.living() if not other.hidden]
        )
    else:
        view = grid.view_from(eyes[0]).union(*[grid.view_from(eye) for eye in eyes[1:]])
    if not _has_eyes(fight, hero):
        return view.intersection(grid.terrain.around(hero.square, hero.size, 1, 1))
    if any(zone.opaque for zone in fight.zones):
        return frozenset(square for square in view if not fight.screened(hero.square, square))
    return view


def _parts_seen(grid: Grid, hero: Fighter, other: Fighter) -> list[int]:
    parts = grid.footprint(other.square, other.size)
    return [part for part in parts if grid.sees(hero.square, hero.size, part, 1)]
