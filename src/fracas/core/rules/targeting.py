"""Who can be reached, and who is caught."""

from fracas.core.board import Area, Template, covered
from fracas.core.play.actions import Refusal
from fracas.core.state.conditions import INVISIBLE, UNTARGETABLE
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import ALLY, FOE


def reach_refusal(
    fight: Fight, actor: Fighter, target: Fighter, metres: float, rule: str
) -> Refusal | None:
    """As `sight_refusal`, for one that the actor picks out: all that has a target passes here."""
    barred = fight.game.choice_refusal(fight, actor, target) if target is not actor else None
    return barred or sight_refusal(fight, actor, target, metres, rule)


def sight_refusal(
    fight: Fight, actor: Fighter, target: Fighter, metres: float, rule: str
) -> Refusal | None:
    """The target must be alive, near enough (0 is contact) and in sight."""
    if not target.alive:
        return Refusal("dead", rule, target)
    if target is actor:
        return None
    if not fight.knows_of(actor, target):
        return Refusal("unseen", "core.hidden", actor, target)
    reach = fight.squares(metres)
    if fight.distance(actor, target) > reach:
        return Refusal("out_of_reach", rule, actor, target, reach)
    if not fight.sees(actor, target):
        return Refusal("unseen", "core.sight", actor, target)
    return None


def other_refusal(
    fight: Fight, actor: Fighter, target: Fighter, metres: float, rule: str
) -> Refusal | None:
    """As `reach_refusal`, for what one cannot do to oneself."""
    if target is actor:
        return Refusal("not_oneself", rule, actor, firm=True)
    return reach_refusal(fight, actor, target, metres, rule)


def ally_refusal(
    fight: Fight, actor: Fighter, target: Fighter, metres: float, rule: str
) -> Refusal | None:
    if not actor.sides_with(target):
        return Refusal("not_an_ally", rule, actor, target)
    return other_refusal(fight, actor, target, metres, rule)


def hostile_refusal(
    fight: Fight, actor: Fighter, target: Fighter, metres: float, rule: str
) -> Refusal | None:
    """As `other_refusal`, with the game's own bars: hiding, charms, taunts, cover."""
    refused = other_refusal(fight, actor, target, metres, rule)
    return refused or untargetable_refusal(fight, actor, target)


def untargetable_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    """What forbids a hostile act on a target, wherever it stands."""
    for effect in target.effects:
        flags = effect.condition.flags
        if flags and UNTARGETABLE in flags:
            return Refusal("untargetable", "core.modifier", actor, target)
        if flags and INVISIBLE in flags and target.side != actor.side:
            return Refusal("unseen", "core.modifier", actor, target)
    return fight.game.target_refusal(fight, actor, target)


def rival_refusal(actor: Fighter, rivals: tuple[Fighter, ...], rule: str) -> Refusal | None:
    """A contest is against others who are alive, wherever they stand."""
    for rival in rivals:
        if rival is actor or not rival.alive:
            return Refusal("not_oneself" if rival.alive else "dead", rule, rival, firm=True)
    return None


def known_targets(fight: Fight, actor: Fighter, aims: str) -> list[Fighter]:
    """The living that it knows of: its foes, its own side, or else all."""
    return [
        other
        for other in fight.fighters
        if other.alive
        and fight.knows_of(actor, other)
        and aims != (FOE if actor.sides_with(other) else ALLY)
    ]


def area_squares(fight: Fight, user: Fighter, area: Area, aim: int) -> frozenset[int]:
    grid = fight.grid
    if grid is None:
        return frozenset()
    return covered(grid, area, user.square, user.size, user.square if aim < 0 else aim)


def caught_in_area(fight: Fight, user: Fighter, area: Area, aim: int) -> list[Fighter]:
    """Everyone in an area but its user."""
    grid = fight.grid
    if grid is None:
        return []
    laid = Template(grid, area, user.square, user.size, user.square if aim < 0 else aim)
    return [
        other
        for other in fight.near(laid.origin, laid.size, laid.extent)
        if other.alive and other is not user and laid.catches(other.square, other.size)
    ]
