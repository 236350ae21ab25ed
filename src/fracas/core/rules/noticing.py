"""Keeps up what the heroes see, and lets unaware foes notice them."""

from dataclasses import replace
from typing import Final

from fracas.core.board import Grid
from fracas.core.play.context import Context
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import UP, Fighter
from fracas.core.state.vision import Vision

VISION: Final = "core.vision"
UNAWARE: Final = "core.unaware"


def look_around(ctx: Context) -> None:
    """After anything that may change who sees what."""
    fight = ctx.fight
    if fight.vision is not None and fight.grid is not None:
        first_look, before = not fight.vision.explored, foes_in_view(fight)
        fight.vision = _refreshed(fight, fight.grid, fight.vision)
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


def _refreshed(fight: Fight, grid: Grid, vision: Vision) -> Vision:
    views = [_seen_by(fight, grid, hero) for hero in fight.living() if hero.hero]
    sight = vision.uncovered.union(*views) - fight.fog
    doors = {n for n in range(len(grid.layout.doors)) if not sight.isdisjoint(grid.door_squares(n))}
    return replace(
        vision,
        sight=sight,
        explored=vision.explored | sight,
        open_doors=(vision.open_doors - doors) | (grid.opened & doors),
    )


def _seen_by(fight: Fight, grid: Grid, hero: Fighter) -> frozenset[int]:
    """One who is down or blinded knows only the squares next to theirs."""
    eyes = grid.footprint(hero.square, hero.size)
    view = grid.view_from(eyes[0]).union(*[grid.view_from(eye) for eye in eyes[1:]])
    if not _has_eyes(fight, hero):
        return view.intersection(grid.terrain.around(hero.square, hero.size, 1, 1))
    if any(zone.opaque for zone in fight.zones):
        return frozenset(square for square in view if not fight.screened(hero.square, square))
    return view
