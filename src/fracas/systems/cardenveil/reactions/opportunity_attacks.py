"""Opportunity attacks, and their three triggers."""

from typing import Final

from fracas.kit import (
    OPPORTUNITY,
    REACTION,
    UP,
    Context,
    Fight,
    Fighter,
    Question,
    Weapon,
    untargetable_refusal,
)
from fracas.systems.cardenveil.attack.resolution import strike
from fracas.systems.cardenveil.attack.roll import Swing
from fracas.systems.cardenveil.conditions.marks import DODGING
from fracas.systems.cardenveil.turns.action_economy import can_react, pay
from fracas.systems.cardenveil.weapons.hands import has_two_weapons, melee_weapon
from fracas.systems.cardenveil.weapons.properties import CONTROL, REACH

RULE: Final = "cardenveil.opportunity"


def threat(fight: Fight, watcher: Fighter, foe: Fighter) -> int:
    """The squares within which it could strike that foe now."""
    if not can_react(watcher) or foe.has(DODGING):
        return 0
    if untargetable_refusal(fight, watcher, foe) is not None:
        return 0
    return fight.squares(melee_weapon(watcher).reach)


def closes_in(fight: Fight, watcher: Fighter, mover: Fighter, a: int, b: int) -> bool:
    """A Reach weapon also strikes at whoever steps into the zone of control."""
    grid = fight.grid
    if grid is None:
        return False
    control = fight.squares(CONTROL)
    return (
        grid.distance(watcher.square, watcher.size, b, mover.size) <= control
        and grid.distance(watcher.square, watcher.size, a, mover.size) > control
        and REACH in melee_weapon(watcher).properties
        and threat(fight, watcher, mover) > 0
        and grid.sees(watcher.square, watcher.size, b, mover.size)
    )


def opportunity_attack(ctx: Context, watcher: Fighter, foe: Fighter) -> None:
    pay(ctx, watcher, REACTION)
    if not has_two_weapons(watcher) or all(weapon.ranged for weapon in watcher.held):
        _strike_in_passing(ctx, watcher, foe, melee_weapon(watcher))
        return
    for weapon in watcher.held:
        if not weapon.ranged:
            _strike_in_passing(ctx, watcher, foe, weapon)
            if foe.status != UP:
                return


def _strike_in_passing(ctx: Context, watcher: Fighter, foe: Fighter, weapon: Weapon) -> None:
    if foe.alive and watcher.status == UP:
        swing = Swing(watcher, foe, weapon)
        swing.opportunity = True
        strike(ctx, swing)


def _has_opening(fight: Fight, watcher: Fighter, foe: Fighter) -> bool:
    near = watcher.status == UP and fight.reaches(watcher, foe, melee_weapon(watcher).reach)
    return near and threat(fight, watcher, foe) > 0


def with_an_opening(fight: Fight, foe: Fighter, attacker: Fighter | None = None) -> list[Fighter]:
    """Among the attacker's allies; with no attacker, among all the foe's enemies."""
    return [
        other
        for other in fight.fighters
        if other.side != foe.side and other is not attacker and not other.hidden
        if (attacker is None or other.side == attacker.side) and _has_opening(fight, other, foe)
    ]


def _offer(ctx: Context, foe: Fighter, attacker: Fighter | None) -> None:
    fight = ctx.fight
    question: Question | None = None
    for other in with_an_opening(fight, foe, attacker):
        question = question or Question(OPPORTUNITY, RULE, foe, foe)
        question.minor = attacker is not None  # it would follow every blow of a melee
        question.offer(other, OPPORTUNITY)
    while question is not None and foe.status == UP:
        choice = ctx.react(question)
        if choice is None:
            return
        if _has_opening(fight, choice.who, foe):
            outer = ctx.begin()
            cause = "casting" if attacker is None else "beset"
            ctx.emit(OPPORTUNITY, RULE, choice.who, foe, what=cause)
            opportunity_attack(ctx, choice.who, foe)
            ctx.finish(outer)


def after_melee_attack(ctx: Context, attacker: Fighter, target: Fighter) -> None:
    if target.status == UP:
        _offer(ctx, target, attacker)


def before_ranged_ability(ctx: Context, caster: Fighter) -> None:
    """With no positions, it is cast from afar."""
    if ctx.fight.grid is not None:
        _offer(ctx, caster, None)
