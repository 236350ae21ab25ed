"""The next thing to do: the candidate and the aim with the best score, less the walk to it."""

from typing import Final

from fracas.core.abilities.aiming import requirements
from fracas.core.play.actions import Action, Order, actor_refusal, aim_refusal
from fracas.core.play.if_clauses import holds, needs_play
from fracas.core.play.questions import Question
from fracas.core.play.scope import Scope
from fracas.core.state.conditions import CONCENTRATING
from fracas.core.state.fighter import DOWN, NOBODY, Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.state.sheet import SQUARE
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.choosing.area_placement import (
    name_targets,
    place_area,
    score_after_walking,
)
from fracas.core.tactics.choosing.proposal import Proposal
from fracas.core.tactics.estimating.estimator import NEAR, usual_band
from fracas.core.tactics.moving.ability_moves import charge_destination
from fracas.core.tactics.moving.paths import leaving_cost
from fracas.core.tactics.scoring.actions import attack_score, help_score
from fracas.core.tactics.turn_state import TurnState

MOST_TRIES: Final = 16  # in a turn, so that nothing is tried for ever
_LIMITED_FACTOR: Final = 0.9  # what uses something up must beat what does not
_PER_SQUARE: Final = 0.01  # of its score, for each square walked
_LEAST_BUFF: Final = 0.08  # of its turn: a buff that scores less is not worth what runs out
_BUFF_METRES: Final = 14.0  # from a foe, within which a buff is not wasted


def proposals_for(turn: TurnState, candidates: list[Candidate]) -> list[Proposal]:
    """One for each that is of any use now. None is aimed yet."""
    proposals: list[Proposal] = []
    for candidate in candidates:
        factor = _factor(turn, candidate)
        if factor > 0.0:
            proposals.append(Proposal(candidate, factor))
    return proposals


def _factor(turn: TurnState, candidate: Candidate) -> float:
    if (candidate.only_heals and not turn.wounded) or (candidate.rescues and not turn.has_dying):
        return 0.0
    if candidate.concentrates and turn.actor.has(CONCENTRATING):
        return 0.0
    if not turn.tactics.can_pay(turn, candidate):
        return 0.0
    factor = turn.tactics.score_factor(turn, candidate)
    return factor * _LIMITED_FACTOR if candidate.limited else factor


def best_proposal(turn: TurnState, proposals: list[Proposal]) -> Proposal | None:
    """Aims them all. Its favourites go first if any can be attacked."""
    if not (turn.favourites and _aim_attacks(turn, proposals, turn.favourites)):
        _aim_attacks(turn, proposals, turn.foes)
    best: Proposal | None = None
    for proposal in proposals:
        candidate = proposal.candidate
        if candidate.area is not None:
            _aim_area(turn, proposal)
        elif candidate.unaimed:
            _aim_at_itself(turn, proposal)
        elif not candidate.hostile:
            _aim_at_friends(turn, proposal)
        elif candidate.has_origin:
            _aim_from_origin(turn, proposal)
        if proposal.target is NOBODY:
            continue
        if candidate.multi_target and not proposal.walks:
            _add_targets(turn, proposal)
        if proposal.score > (0.0 if best is None else best.score):
            best = proposal
    if best is None or not best.candidate.hostile:
        return best
    first = _buff_before(turn, best, proposals)
    turn.buff_pending = best.walks and first is not best
    return best if best.walks else first


def aimed_at_each_foe(turn: TurnState, proposal: Proposal) -> list[Proposal]:
    """An attack on one target, once for each foe; anything else as it is already aimed."""
    candidate = proposal.candidate
    if not candidate.is_direct_attack or candidate.multi_target or proposal.factor == 0.0:
        return [proposal]
    aimed = [Proposal(candidate, proposal.factor) for _ in turn.foes]
    for each, foe in zip(aimed, turn.foes, strict=True):
        _aim_attacks(turn, [each], [foe])
    return aimed


def best_granted_order(
    turn: TurnState, question: Question, actions: tuple[Action, ...]
) -> Order | None:
    """Among actions granted out of turn."""
    granted = {action.id: action for action in actions}
    candidates = [
        each
        for each in turn.repertoire.candidates + list(turn.granted_candidates())
        if each.action.id in granted and turn.tactics.is_on_offer(question, each)
    ]
    for _ in range(MOST_TRIES):
        proposal = best_proposal(turn, proposals_for(turn, candidates))
        if proposal is None:
            break
        order = proposal.order(turn.actor)
        order.action = granted[order.action.id]
        if actor_refusal(turn.fight, order) is not None:
            candidates.remove(proposal.candidate)
        elif aim_refusal(turn.fight, order) is not None:
            turn.refused.append((proposal.candidate.index, proposal.target.id))
        else:
            return order
    return None


def _buff_before(turn: TurnState, attack: Proposal, proposals: list[Proposal]) -> Proposal:
    """A buff to itself that is paid for otherwise goes first, so that the attack gains by it."""
    for proposal in proposals:
        candidate, cost = proposal.candidate, proposal.candidate.cost
        is_buff = candidate.unaimed and not candidate.heals and proposal.target is not NOBODY
        if is_buff and (cost != attack.candidate.cost or cost in turn.fight.game.free_costs):
            return proposal
    return attack


def _consider(
    turn: TurnState, proposal: Proposal, target: Fighter, score: float, steps: int
) -> None:
    """Aim the proposal at a target that many steps out of reach, if that beats its aim so far."""
    candidate, score = proposal.candidate, score * proposal.factor
    if score <= proposal.score or (candidate.index, target.id) in turn.refused:
        return
    if candidate.ability is not None and not _suits(turn, candidate, target, score):
        return
    if steps:
        if candidate.stands_still or steps > turn.walkable_squares():
            return
        known = turn.path_costs.get(target.id)
        path_cost = leaving_cost(turn) if known is None else known
        score -= score * _PER_SQUARE * steps + path_cost
        if score > proposal.score:
            score -= turn.tactics.walk_penalty(turn, candidate, target, steps)
    if score > proposal.score:
        proposal.score, proposal.target, proposal.walks = score, target, steps > 0


def _suits(turn: TurnState, candidate: Candidate, target: Fighter, score: float) -> bool:
    """An ability's `if` must hold, and a buff that runs out must be worth it."""
    limited_help = candidate.limited and not candidate.hostile
    if limited_help and score < _LEAST_BUFF * turn.as_target(turn.actor).target_deals:
        return False
    return _meets_its_if(turn, candidate, target)


def _meets_its_if(turn: TurnState, candidate: Candidate, target: Fighter) -> bool:
    """What takes a die or the GM's word only shows when the ability is run."""
    ability, actor = candidate.ability, turn.actor
    if ability is None or ability.only_if is None:
        return True
    scope = Scope(turn.fight, actor, target, effect_granting(actor, ability), ability.tags)
    return all(needs_play(fact) or holds(fact, scope) for fact in requirements(ability))


def _aim_attacks(turn: TurnState, proposals: list[Proposal], foes: list[Fighter]) -> bool:
    """True if one of the foes can be attacked."""
    attacks = [proposal for proposal in proposals if proposal.candidate.is_direct_attack]
    if not attacks:
        return False
    fight, actor, found = turn.fight, turn.actor, False
    longest, walk = 0, turn.walkable_squares()
    for proposal in attacks:
        longest = max(longest, proposal.candidate.reach)
    for foe in foes:
        distance = fight.distance(actor, foe)
        if distance > longest + walk:
            continue
        situation, least_steps = turn.situation(foe), 0 if fight.sees(actor, foe) else 1
        for proposal in attacks:
            candidate = proposal.candidate
            steps = max(distance - candidate.reach, least_steps)
            if candidate.is_charge:
                _aim_charge(turn, proposal, foe, steps)
            elif steps <= walk:
                band = turn.tactics.range_band(turn, candidate, foe, min(distance, candidate.reach))
                score = attack_score(turn, candidate, foe, situation, band)
                _consider(turn, proposal, foe, score, steps)
            found = found or proposal.target is foe
    return found


def _aim_charge(turn: TurnState, proposal: Proposal, foe: Fighter, steps: int) -> None:
    destination = -1 if steps else charge_destination(turn, proposal.candidate, foe)
    if destination >= 0 or 0 < steps <= turn.walkable_squares() or turn.fight.grid is None:
        before = proposal.score
        score = attack_score(turn, proposal.candidate, foe, turn.situation(foe), NEAR)
        _consider(turn, proposal, foe, score, steps)
        if proposal.score > before:
            proposal.destination = destination


def _aim_from_origin(turn: TurnState, proposal: Proposal) -> None:
    """Its range is not measured from its user, so the rules are asked about each foe."""
    candidate = proposal.candidate
    for foe in turn.foes:
        order = candidate.order(turn.actor)
        candidate.aim(order, foe)
        if aim_refusal(turn.fight, order) is None:
            score = attack_score(turn, candidate, foe, turn.situation(foe), usual_band(candidate))
            _consider(turn, proposal, foe, score, 0)


def _is_near_a_foe(turn: TurnState) -> bool:
    if turn.nearest is NOBODY:
        return False
    distance = turn.nearest_distance
    return distance <= turn.repertoire.longest_reach or distance <= turn.fight.squares(_BUFF_METRES)


def _friends_to_help(turn: TurnState, candidate: Candidate) -> list[Fighter]:
    if candidate.only_heals or not _is_near_a_foe(turn):
        return turn.wounded if candidate.heals else []
    return turn.friends()


def _aim_at_friends(turn: TurnState, proposal: Proposal) -> None:
    fight, actor, candidate = turn.fight, turn.actor, proposal.candidate
    for friend in _friends_to_help(turn, candidate):
        if candidate.rescues and (friend.status != DOWN or friend is actor):
            continue
        steps = max(fight.distance(actor, friend) - candidate.reach, 0)
        if steps <= turn.walkable_squares():
            score = help_score(turn, candidate, friend)
            if score > 0.0:
                _consider(
                    turn, proposal, friend, score, steps or int(not fight.sees(actor, friend))
                )


def _aim_at_itself(turn: TurnState, proposal: Proposal) -> None:
    actor, candidate, foe = turn.actor, proposal.candidate, turn.nearest
    if candidate.heals or _is_near_a_foe(turn):
        _consider(turn, proposal, actor, help_score(turn, candidate, actor), 0)
        ability = candidate.ability
        if ability is not None and ability.target == SQUARE and not candidate.move_squares:
            in_reach = foe is not NOBODY and turn.nearest_distance <= candidate.reach
            beside_it = in_reach and turn.fight.sees(actor, foe)
            proposal.square = foe.square if beside_it else actor.square


def _aim_area(turn: TurnState, proposal: Proposal) -> None:
    candidate, foe = proposal.candidate, turn.nearest
    if candidate.area is None or not (candidate.hostile or candidate.heals or _is_near_a_foe(turn)):
        return
    steps = turn.nearest_distance - candidate.reach
    if steps <= 0 or not candidate.hostile or candidate.has_origin:
        _consider(turn, proposal, turn.actor, place_area(turn, proposal, candidate.area), 0)
    elif steps <= turn.walkable_squares():
        _consider(turn, proposal, foe, score_after_walking(turn, candidate, foe), steps)


def _add_targets(turn: TurnState, proposal: Proposal) -> None:
    """An ability with several targets takes the best of those in reach."""
    fight, actor, candidate = turn.fight, turn.actor, proposal.candidate
    targets = [
        each
        for each in (turn.foes if candidate.hostile else _friends_to_help(turn, candidate))
        if fight.distance(actor, each) <= candidate.reach
        and fight.sees(actor, each)
        and _meets_its_if(turn, candidate, each)
    ]
    if len(targets) > 1:
        score = name_targets(turn, proposal, targets, candidate.most_targets)
        proposal.score = proposal.factor * score
