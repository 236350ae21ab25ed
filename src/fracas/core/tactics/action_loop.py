"""Doing the best thing, again and again, through the rules, which may refuse it."""

from fracas.core.play.actions import actor_refusal, attempt
from fracas.core.play.context import Context
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.choosing.best_action import MOST_TRIES, best_proposal, proposals_for
from fracas.core.tactics.choosing.mistakes import proposal_taken
from fracas.core.tactics.choosing.proposal import Proposal
from fracas.core.tactics.moving.paths import UNREACHABLE, ends_in_reach, leaving_cost, move_to
from fracas.core.tactics.turn_state import TurnState


def take_actions(ctx: Context, turn: TurnState) -> None:
    """For as long as anything is worth doing."""
    proposals = proposals_for(turn, turn.candidates())
    for _ in range(MOST_TRIES):
        chosen = best_proposal(turn, proposals) if proposals else None
        if chosen is None:
            return
        if turn.actor.sheet.mistakes > 0.0:
            chosen = proposal_taken(turn, proposals, chosen)
        granted, budget = turn.granted_candidates(), _budget_before(turn, chosen)
        changed = _carry_out(ctx, turn, chosen)
        if ctx.game.beaten(turn.actor):
            return
        if chosen.factor == 0.0:  # a mistake is a copy of one of them
            proposals = [each for each in proposals if each.candidate is not chosen.candidate]
        if changed and _has_new_choices(turn, granted, budget):
            turn.refresh()
            proposals = proposals_for(turn, turn.candidates())
            continue
        # What was worth nothing a moment ago is not weighed again, but for attacks after a walk.
        moved = changed and chosen.walks
        still_good = [
            each.candidate
            for each in proposals
            if each.factor > 0.0
            and (each.target is not NOBODY or (moved and each.candidate.hostile))
        ]
        proposals = proposals_for(turn, still_good)
        if proposals and changed:
            turn.refresh()
            if turn.has_attacked and not turn.favourites and chosen.target in turn.foes:
                turn.favourites = [chosen.target]  # it is only more tempting for being hurt


def _budget(turn: TurnState) -> int:
    return sum(turn.actor.count(counter) for counter in turn.fight.game.budget)


def _budget_before(turn: TurnState, chosen: Proposal) -> int | None:
    """How much of its turn is left; None unless it chose an ability, which might add to that."""
    return None if chosen.candidate.ability is None else _budget(turn)


def _has_new_choices(turn: TurnState, granted: tuple[Candidate, ...], budget: int | None) -> bool:
    """May it now do what it could not: by a new condition or stack, or with more of a turn?"""
    if turn.repertoire.needs or (budget is not None and 0 <= budget <= _budget(turn)):
        return True
    return any(each not in granted and not each.triggered for each in turn.granted_candidates())


def _carry_out(ctx: Context, turn: TurnState, proposal: Proposal) -> bool:
    """True if the fight may have changed. What went wrong is not tried again."""
    fight, candidate, target = ctx.fight, proposal.candidate, proposal.target
    order = proposal.order(turn.actor)
    if proposal.walks:
        if actor_refusal(fight, order) is not None:
            proposal.factor = 0.0
            return False
        if not _walk_into_reach(ctx, turn, candidate, target):
            return False
        if candidate.area is not None or candidate.is_charge or turn.buff_pending:
            return True  # it chooses again from there
    turn.tactics.before_order(ctx, turn, order)
    if attempt(ctx, order):
        turn.has_attacked = turn.has_attacked or candidate.hostile
        if candidate.cost in ctx.game.free_costs and not candidate.limited:
            proposal.factor = 0.0
            turn.used_once += (candidate,)
    elif actor_refusal(fight, order) is not None:
        proposal.factor = 0.0
    else:
        turn.refused.append((candidate.index, target.id))
    return True


def _walk_into_reach(ctx: Context, turn: TurnState, candidate: Candidate, target: Fighter) -> bool:
    """If the path costs more than was counted, it notes the cost and stays, to choose again."""
    move, cost = move_to(turn, target, candidate.reach, turn.movement())
    if move is None or not ends_in_reach(turn, move, target, candidate.reach):
        turn.refused.append((candidate.index, target.id))
    elif target.id not in turn.path_costs and cost > leaving_cost(turn):
        turn.path_costs[target.id] = cost
    elif attempt(ctx, move):
        turn.path_costs.clear()
        return True
    else:
        turn.path_costs[target.id] = UNREACHABLE
    return False
