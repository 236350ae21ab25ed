"""Opportunity attacks. A game says what provokes one, and makes it; this offers them."""

from typing import Final

from mypy_extensions import i64

from fracas.core.board import Grid
from fracas.core.play.actions import reveal
from fracas.core.play.context import Context
from fracas.core.play.questions import Question
from fracas.core.rules.movement.occupancy import watchers
from fracas.core.state.conditions import INVISIBLE, UNPROVOKING, UNTARGETABLE
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Weapon

OPPORTUNITY: Final = "opportunity"
_ELUSIVE: Final = frozenset({INVISIBLE, UNPROVOKING, UNTARGETABLE})


def melee_weapon(fighter: Fighter) -> Weapon:
    """What it strikes with when it has no time to choose: a melee weapon in hand, or its fists."""
    for weapon in fighter.held:
        if not weapon.ranged:
            return weapon
    return fighter.sheet.unarmed


def never_provokes(mover: Fighter) -> bool:
    """Does a condition spare it every opportunity attack?"""
    return any(not effect.condition.flags.isdisjoint(_ELUSIVE) for effect in mover.effects)


def provoked(fight: Fight, mover: Fighter, path: list[int]) -> list[Fighter]:
    """Who would be offered an opportunity attack along a path."""
    steps = list(zip([mover.square, *path], path, strict=False))
    return [
        watcher
        for watcher in watchers(fight, mover)
        if not never_provokes(mover)
        and any(fight.game.provokes(fight, watcher, mover, a, b) for a, b in steps)
    ]


def slipped_behind(fight: Fight, mover: Fighter, path: list[int]) -> list[Fighter]:
    """Whose opportunity attack a path escapes by going behind them."""
    steps, alerted = (
        list(zip([mover.square, *path], path, strict=False)),
        provoked(fight, mover, path),
    )
    return [
        watcher
        for watcher in watchers(fight, mover)
        if watcher not in alerted
        and not never_provokes(mover)
        and any(fight.game.slips_behind(fight, watcher, mover, a, b) for a, b in steps)
    ]


def slip_behind(ctx: Context, mover: Fighter, square: int, foes: list[Fighter]) -> None:
    """Tell why a step to that square provokes nothing from those who face away."""
    fight, game = ctx.fight, ctx.game
    for foe in foes:
        slips = foe.alive and game.slips_behind(fight, foe, mover, mover.square, square)
        if slips and not never_provokes(mover):
            ctx.emit("slips_behind", game.cites.opportunity, mover, foe)


def threats_along(fight: Fight, grid: Grid, mover: Fighter, path: list[int]) -> list[Fighter]:
    """The foes whose threat a walk would touch."""
    alert: list[Fighter] = []
    for other in fight.fighters:
        if other.alive and other.side != mover.side:
            limit = _threat_limit(fight, other)
            apart = grid.apart(other.square, other.size, mover.square, mover.size)
            if apart - len(path) <= limit:
                gap = _closest_pass(grid, mover, path, other)
                if gap <= limit and max(1, gap) <= fight.game.threat(fight, other, mover):
                    alert.append(other)
    return alert


def _threat_limit(fight: Fight, watcher: Fighter) -> i64:
    """Squares that its threat cannot exceed, which is much quicker to tell than the threat."""
    metres = max(fight.game.longest_threat, watcher.sheet.unarmed.reach)
    for weapon in watcher.held:
        if not weapon.ranged:
            metres = max(metres, weapon.reach)
    return fight.squares(metres)


def _closest_pass(grid: Grid, mover: Fighter, path: list[int], other: Fighter) -> i64:
    least = grid.distance(other.square, other.size, mover.square, mover.size)
    for square in path:
        least = min(least, grid.distance(other.square, other.size, square, mover.size))
    return least


def offer_opportunity_attacks(
    ctx: Context, mover: Fighter, square: int, alert: list[Fighter]
) -> bool:
    """Offer the opportunity attacks that one step provokes. True if any was made."""
    fight, game = ctx.fight, ctx.game
    here, status = mover.square, mover.status
    if game.has_facing:
        slip_behind(ctx, mover, square, alert)
    question: Question | None = None
    for watcher in alert:
        if watcher.alive and game.provokes(fight, watcher, mover, here, square):
            question = question or Question(OPPORTUNITY, game.cites.opportunity, mover, mover)
            question.offer(watcher, OPPORTUNITY)
    if question is None or never_provokes(mover):
        return False
    struck = False
    while mover.status == status and mover.square == here:
        choice = ctx.react(question)
        if choice is None:
            break
        struck = True
        alert.remove(choice.who)
        if choice.who.hidden:
            reveal(ctx, choice.who)
        outer = ctx.begin()
        ctx.emit(OPPORTUNITY, game.cites.opportunity, choice.who, mover)
        game.opportunity_attack(ctx, choice.who, mover)
        ctx.finish(outer)
    return struck
