"""Which reaction to take: a triggered ability, the game's own, or neither."""

from typing import Final

from fracas.core.abilities.legal_orders import granted_offers
from fracas.core.abilities.reactions import target_of
from fracas.core.play.actions import Action, Order, aim_refusal
from fracas.core.play.events import Listener
from fracas.core.play.questions import NO, TRIGGERED, Question
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.choosing.best_action import best_granted_order, best_proposal
from fracas.core.tactics.choosing.proposal import Proposal
from fracas.core.tactics.estimating.estimate_cache import EstimateCache
from fracas.core.tactics.estimating.estimator import band_between
from fracas.core.tactics.moving.ability_moves import default_destination
from fracas.core.tactics.scoring.reactions import reaction_cost, reaction_score
from fracas.core.tactics.turn_state import TurnState

_ESCAPE: Final = 0.3  # of a foe's turn, for a shooter that gets away from it


def best_reaction(turn: TurnState, question: Question) -> str:
    """A free ability leaves the game's reaction open, so only one that costs must beat it."""
    fight, who, tactics = turn.fight, turn.actor, turn.tactics
    wanted = [
        (choice.listener, choice.option)
        for choice in question.choices
        if choice.who is who and choice.listener and tactics.reacts_with(fight, choice.listener)
    ]
    if question.kind == TRIGGERED:
        return tactics.answer(fight, who, question) if wanted else NO
    if not wanted:
        return tactics.answer_without_abilities(fight, who, question)
    scores = [net_score(turn, each) for each, _ in wanted] if len(wanted) > 1 else [0.0]
    listener, option = wanted[scores.index(max(scores))]
    free = listener.ability.cost in fight.game.free_costs
    own = NO if free else tactics.answer_without_abilities(fight, who, question)
    if own != NO and tactics.game_reaction_score(turn, question, own) >= net_score(turn, listener):
        return own
    return option


def least_damaging_defence(
    cache: EstimateCache, fight: Fight, who: Fighter, question: Question, options: list[str]
) -> str:
    """Against the weapon or ability that the question names. Ripostes count."""
    attacker = question.whom
    if attacker is NOBODY:
        return NO
    repertoire = cache.repertoire(attacker)
    attack = repertoire.attack_named(question.what)
    situation = cache.situation(repertoire, attacker, who)
    band = band_between(fight, attacker, who, attack)
    best, least = NO, cache.estimate(situation, attack, band).damage
    for option in options:
        if option in fight.game.defences:
            estimate = cache.estimate(situation, attack, band, option)
            if (loss := estimate.damage - estimate.damage_to_actor) < least:
                best, least = option, loss
    return best


def net_score(turn: TurnState, listener: Listener) -> float:
    """What a triggered ability gains now, less its cost. One that is only text gains nothing."""
    candidate = _candidate_of(turn, listener)
    if candidate is None:
        return 0.0
    if _picks_its_targets(candidate, listener):
        proposal = best_proposal(turn, [Proposal(candidate, 1.0)])
        score = 0.0 if proposal is None else proposal.score
    else:
        score = reaction_score(turn, candidate, listener)
    if candidate.move_squares and default_destination(turn, candidate) != turn.actor.square:
        score += _ESCAPE * turn.as_target(turn.actor).actor_deals
    return score - reaction_cost(turn, candidate, listener.ability)


def _candidate_of(turn: TurnState, listener: Listener) -> Candidate | None:
    ability, effect, repertoire = listener.ability, listener.effect, turn.repertoire
    if effect is not None:
        lent = turn.estimates.granted_by(effect.condition, repertoire)
        return next((each for each in lent if each.ability is ability), None)
    known = repertoire.by_ability.get(ability)
    if known is not None:
        return known
    # A lasting wound has remade its sheet.
    return next((c for c in repertoire.candidates if c.order(turn.actor).ability is ability), None)


def _picks_its_targets(candidate: Candidate, listener: Listener) -> bool:
    """Does the event leave its owner to choose them, as on a turn?"""
    around = candidate.area is not None and candidate.area.shape == "around"
    unaimed = target_of(listener) is NOBODY and not around and not candidate.inputs.changes_event
    return candidate.hostile and unaimed


def aimed_reaction(
    turn: TurnState, question: Question, listener: Listener, actions: tuple[Action, ...]
) -> Order | None:
    """The order for a triggered ability that the event does not aim, if it is worth giving."""
    candidate = _candidate_of(turn, listener)
    if candidate is None or not (question.binding or net_score(turn, listener) > 0.0):
        return None
    if _picks_its_targets(candidate, listener):
        return best_granted_order(turn, question, actions)
    order = Order(actions[0], turn.actor, target_of(listener), ability=listener.ability)
    for square in (default_destination(turn, candidate), turn.actor.square):
        order.square = square
        if aim_refusal(turn.fight, order) is None:
            return order
    if candidate.inputs.changes_event:
        ready = [o.order for o in granted_offers(turn.fight, turn.actor, actions) if not o.blanks]
        return ready[0] if ready else None
    return best_granted_order(turn, question, actions)
