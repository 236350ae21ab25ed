"""Which side a creature fights for, and who is nearest to it."""

from typing import Final

from mypy_extensions import i64

from fracas.core.rules.targeting import untargetable_refusal
from fracas.core.state.conditions import CONTROLLED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DOWN, NOBODY, UP, Fighter

FEW: Final = 5  # creatures that are weighed in a crowd, so that a large fight is about as quick
_UNHURT_SEEMS_FARTHER: Final = 2  # squares
_ANY_DISTANCE: Final = 1_000_000  # squares
_SEARCH_RADII: Final[tuple[int, ...]] = (8, 24, _ANY_DISTANCE)


def allegiance(fight: Fight, fighter: Fighter) -> str:
    """The side that it fights for: its own, unless someone controls it."""
    control = fighter.flagged(CONTROLLED)
    if control is None or control.source < 0:
        return fighter.side
    return fight.fighters[control.source].side


def may_attack(fight: Fight, actor: Fighter, target: Fighter) -> bool:
    return untargetable_refusal(fight, actor, target) is None


def nearest_foe(fight: Fight, actor: Fighter) -> Fighter:
    """The nearest that it may attack: a standing one, or else one that is not yet beaten."""
    standing = _nearest_foe(fight, actor, UP)
    return _nearest_foe(fight, actor, DOWN) if standing is NOBODY else standing


def _nearest_foe(fight: Fight, actor: Fighter, status: int) -> Fighter:
    side, nearest = allegiance(fight, actor), NOBODY
    least: i64 = _ANY_DISTANCE
    for other in fight.fighters:
        if (
            other.status == status
            and other.side != side
            and fight.knows_of(actor, other)
            and other is not actor
        ):
            distance: i64 = fight.distance(actor, other)
            if distance >= least or (status == DOWN and fight.game.beaten(other)):
                continue
            if may_attack(fight, actor, other):
                nearest, least = other, distance
                if status == UP and distance <= 1:
                    break
    return nearest


def nearest_few(fight: Fight, actor: Fighter, crowd: list[Fighter], foes: bool) -> list[Fighter]:
    """All of a small crowd, or the `FEW` nearest. Among `foes`, only those that it may attack."""
    if len(crowd) <= FEW:
        return [each for each in crowd if may_attack(fight, actor, each)] if foes else crowd
    for radius in _SEARCH_RADII:  # looking nearby first spares ranking all the others
        kept = _nearest_within(fight, actor, crowd, foes, radius)
        if len(kept) == FEW:
            break
    return kept


def _nearest_within(
    fight: Fight, actor: Fighter, crowd: list[Fighter], foes: bool, radius: i64
) -> list[Fighter]:
    kept: list[Fighter] = []
    ranks: list[int] = []
    for other in crowd:
        rank: i64 = fight.distance(actor, other)
        if rank > 1 and other.hp == other.sheet.hp:
            rank += _UNHURT_SEEMS_FARTHER
        if rank >= radius or (foes and not may_attack(fight, actor, other)):
            continue
        place = len(kept)
        while place and rank < ranks[place - 1]:
            place -= 1
        kept.insert(place, other)
        ranks.insert(place, rank)
        if len(kept) > FEW:
            kept.pop()
            ranks.pop()
        if len(kept) == FEW:
            radius = ranks[-1]
    return kept
