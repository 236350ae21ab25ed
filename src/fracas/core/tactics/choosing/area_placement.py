"""Where to place an area, or whom to name for an ability with several targets."""

from typing import Final

from fracas.core.abilities.aiming import needs_start
from fracas.core.abilities.areas import in_area
from fracas.core.board import Area, Crowd, Grid, direction, neighbour, ray
from fracas.core.play.actions import aim_refusal
from fracas.core.rules.targeting import caught_in_area
from fracas.core.state.fighter import DOWN, Fighter
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.choosing.proposal import Proposal
from fracas.core.tactics.estimating.estimator import NEAR
from fracas.core.tactics.moving.ability_moves import default_destination
from fracas.core.tactics.scoring.actions import attack_score, help_score, side_effects_score
from fracas.core.tactics.turn_state import TurnState

_FRIENDLY_FIRE: Final = 2.0  # times the same harm to a foe
_DYING_FRIEND: Final = 50.0
_CAUGHT_WITHOUT_A_MAP: Final = 3


def _catch_score(turn: TurnState, candidate: Candidate, other: Fighter) -> float:
    """Of catching one creature."""
    friend = other.side == turn.side
    if not candidate.hostile:
        gain = help_score(turn, candidate, other, side_effects=False)
        return gain if friend else -gain
    if other.status == DOWN:
        if friend:
            return -_DYING_FRIEND
        if not turn.actor.sheet.finishes and other not in turn.foes:
            return 0.0
    loss = attack_score(turn, candidate, other, turn.situation(other), NEAR, side_effects=False)
    if friend:
        return -_FRIENDLY_FIRE * loss if loss > 0.0 else -loss
    return loss


def place_area(turn: TurnState, proposal: Proposal, area: Area) -> float:
    """Aim the proposal as well as can be from where its actor stands. Gives its score."""
    fight, actor, candidate, grid = turn.fight, turn.actor, proposal.candidate, turn.fight.grid
    targets = _wanted_targets(turn, candidate)
    if grid is None:
        return name_targets(turn, proposal, targets, _CAUGHT_WITHOUT_A_MAP)
    best, focus, has_origin = 0.0, actor, candidate.has_origin
    scores: dict[int, float] = {}  # by id: the same creatures are caught by many aims
    for target in targets:
        if target is actor and not _may_catch_its_user(candidate):
            continue
        if not has_origin and fight.distance(actor, target) > candidate.reach:
            continue
        for aim, via in _aims(turn, grid, candidate, target, targets):
            score, catches_too_many = _aim_score(turn, candidate, area, aim, via, scores)
            if score > best and (has_origin or fight.sees(actor, target)):
                best, focus, proposal.square, proposal.via = score, target, aim, via
            if catches_too_many and area.is_aimed and not has_origin:
                for other in _edge_aims(grid, actor, target, candidate):
                    score = _aim_score(turn, candidate, area, other, via, scores)[0]
                    if score > best:
                        best, focus, proposal.square = score, target, other
        if not area.is_aimed:
            break
    if best > 0.0 and candidate.move_squares:
        proposal.destination = _destination(turn, grid, proposal, area)
    return best + side_effects_score(turn, candidate, focus) if best > 0.0 else 0.0


def _wanted_targets(turn: TurnState, candidate: Candidate) -> list[Fighter]:
    if candidate.hostile:
        return turn.foes
    return turn.wounded if candidate.only_heals else turn.friends()


def _may_catch_its_user(candidate: Candidate) -> bool:
    affects = None if candidate.ability is None else candidate.ability.affects
    return affects is not None and candidate.area is not None and not candidate.area.is_pointed


def _aims(
    turn: TurnState, grid: Grid, candidate: Candidate, target: Fighter, targets: list[Fighter]
) -> list[tuple[int, tuple[int, ...]]]:
    """Each with its start, if that is its user's to choose: on the target, and on to another."""
    if candidate.ability is None or not needs_start(turn.fight, candidate.ability):
        return [(target.square, ())]
    ends = [other.square for other in targets if other is not target]
    return [
        (end, (target.square,)) for end in ends or _edge_aims(grid, turn.actor, target, candidate)
    ]


def _edge_aims(grid: Grid, actor: Fighter, target: Fighter, candidate: Candidate) -> list[int]:
    """Aims that put the target at the area's edge: beyond it, and to either side."""
    ahead = direction(grid, actor.square, actor.size, target.square, target.size)
    thrown = candidate.thrown_area
    aims: list[int] = []
    for eighths in (0, 2, 6) if thrown else (2, 6):
        aim = target.square
        for _ in range(candidate.radius if thrown else 1):
            further = neighbour(grid, aim, (ahead + eighths) % 8)
            if further < 0 or not grid.fits(further, 1):
                break
            distance = grid.distance(actor.square, actor.size, further, 1)
            if distance == 0 or (thrown and distance > candidate.reach):
                break
            aim = further
        if aim != target.square and grid.sees(actor.square, actor.size, aim, 1):
            aims.append(aim)
    return aims


def _aim_score(
    turn: TurnState,
    candidate: Candidate,
    area: Area,
    aim: int,
    via: tuple[int, ...],
    scores: dict[int, float],
) -> tuple[float, bool]:
    """Its score there, and whether it catches anyone that it had better not."""
    total, catches_too_many = 0.0, False
    for other in _caught(turn, candidate, area, aim, via):
        if turn.knows_of(other):
            if other.id not in scores:
                scores[other.id] = _catch_score(turn, candidate, other)
            score = scores[other.id]
            total += score
            catches_too_many = catches_too_many or score < 0.0
    return total, catches_too_many


def _caught(
    turn: TurnState, candidate: Candidate, area: Area, aim: int, via: tuple[int, ...]
) -> list[Fighter]:
    fight, ability = turn.fight, candidate.ability
    if ability is None or (ability.affects is None and not candidate.has_origin):
        return caught_in_area(fight, turn.actor, area, aim)
    order = candidate.order(turn.actor)
    order.square, order.via = aim, via
    if candidate.has_origin and aim_refusal(fight, order) is not None:
        return []
    return list(dict.fromkeys(in_area(fight, order, ability, area)))


def _destination(turn: TurnState, grid: Grid, proposal: Proposal, area: Area) -> int:
    """One square serves both its area and its move: the farthest on the way that the rules take."""
    actor, candidate, order = turn.actor, proposal.candidate, proposal.order(turn.actor)
    if not area.is_aimed:
        order.square = default_destination(turn, candidate)
        return order.square if aim_refusal(turn.fight, order) is None else actor.square
    east, south = grid.offset(actor.square, 1, proposal.square, 1)
    for square in reversed(
        ray(grid, Crowd(), actor.square, 1, east, south, candidate.move_squares)
    ):
        order.square = square
        if aim_refusal(turn.fight, order) is None:
            return square
    return -1


def name_targets(turn: TurnState, proposal: Proposal, targets: list[Fighter], most: int) -> float:
    """Aim the proposal at those with the best scores. Gives its score."""
    candidate = proposal.candidate
    ranked = sorted([(-_catch_score(turn, candidate, each), each.id) for each in targets])[:most]
    proposal.targets = tuple([turn.fight.fighters[id] for cost, id in ranked if cost < 0.0])
    once = side_effects_score(turn, candidate, proposal.targets[0]) if proposal.targets else 0.0
    return once - sum([cost for cost, _ in ranked if cost < 0.0], 0.0)


def score_after_walking(turn: TurnState, candidate: Candidate, target: Fighter) -> float:
    """A guess for an area that is not in range yet: the target, and half of those beside it."""
    fight, actor, ability = turn.fight, turn.actor, candidate.ability
    spares_friends = ability is not None and ability.affects is not None
    score = 0.0
    for other in fight.near(target.square, target.size, 1):
        known = other.alive and turn.knows_of(other)
        beside = known and other is not actor and fight.distance(target, other) <= 1
        if beside and not (spares_friends and other.side == turn.side):
            score += _catch_score(turn, candidate, other) * (1.0 if other is target else 0.5)
    return score
