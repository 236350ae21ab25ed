"""One window of reactions: an ability, the game's own reaction, or neither."""

from typing import Final

from fracas.core.abilities.legal_orders import granted_offers
from fracas.core.abilities.reactions import target_of
from fracas.core.play.actions import Action, Order, aim_refusal
from fracas.core.play.events import Listener
from fracas.core.play.questions import NO, TRIGGERED, Question
from fracas.core.state.fighter import NOBODY
from fracas.core.tactics import grants
from fracas.core.tactics.acting import best_order
from fracas.core.tactics.choosing import choose
from fracas.core.tactics.leaps import refuge
from fracas.core.tactics.means import Means
from fracas.core.tactics.plan import Plan
from fracas.core.tactics.prices import facing, stamina, weight
from fracas.core.tactics.reacting import reaction_price, reaction_worth
from fracas.core.tactics.trial import FAR, NEAR
from fracas.core.tactics.turn import Turn

_UNTRIED: Final = 0.5  # of a foe's turn, for a reaction of the game that has no odds
_ESCAPE: Final = 0.3  # of a foe's turn, for a shooter that gets away from it


def best_answer(turn: Turn, question: Question) -> str:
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
        return tactics.own_answer(fight, who, question)
    worths = [net_worth(turn, each) for each, _ in wanted] if len(wanted) > 1 else [0.0]
    listener, option = wanted[worths.index(max(worths))]
    free = listener.ability.cost in fight.game.free_costs
    own = NO if free else tactics.own_answer(fight, who, question)
    if own != NO and tactics.spares(turn, question, own) >= net_worth(turn, listener):
        return own
    return option


def net_worth(turn: Turn, listener: Listener) -> float:
    """What a triggered ability gains now, less its price. One that is only words gains nothing."""
    means = _means_of(turn, listener)
    if means is None:
        return 0.0
    if _is_open(means, listener):
        plan = choose(turn, [Plan(means, 1.0)])
        worth = 0.0 if plan is None else plan.worth
    else:
        worth = reaction_worth(turn, means, listener)
    if means.leap and refuge(turn, means) != turn.actor.square:
        worth += _ESCAPE * facing(turn, turn.actor).blow
    return worth - reaction_price(turn, means, listener.ability)


def _means_of(turn: Turn, listener: Listener) -> Means | None:
    ability, effect = listener.ability, listener.effect
    if effect is not None:
        lent = grants.granted(turn.book, turn.profile, effect.condition)
        return next((means for means in lent if means.ability is ability), None)
    known = turn.profile.by_ability.get(ability)
    if known is not None:
        return known
    # A lasting wound has remade its sheet.
    return next((m for m in turn.profile.means if m.order(turn.actor).ability is ability), None)


def _is_open(means: Means, listener: Listener) -> bool:
    """Does the event leave its owner to pick the victims, as on a turn?"""
    around = means.area is not None and means.area.shape == "around"
    unaimed = target_of(listener) is NOBODY and not around and not means.reads.changes_event
    return means.hostile and unaimed


def aimed(
    turn: Turn, question: Question, listener: Listener, actions: tuple[Action, ...]
) -> Order | None:
    """The order for a triggered ability that the event does not aim, if it is worth giving."""
    means = _means_of(turn, listener)
    if means is None or not (question.binding or net_worth(turn, listener) > 0.0):
        return None
    if _is_open(means, listener):
        return best_order(turn, question, actions)
    order = Order(actions[0], turn.actor, target_of(listener), ability=listener.ability)
    for square in (refuge(turn, means), turn.actor.square):
        order.square = square
        if aim_refusal(turn.fight, order) is None:
            return order
    if means.reads.changes_event:
        ready = [o.order for o in granted_offers(turn.fight, turn.actor, actions) if not o.blanks]
        return ready[0] if ready else None
    return best_order(turn, question, actions)


def defence_worth(turn: Turn, question: Question, option: str) -> float:
    """By the odds of the blow with it and without, if it is one of the game's `defences`."""
    fight, who, attacker, book = turn.fight, turn.actor, question.whom, turn.book
    matchup = facing(turn, who)
    if attacker is NOBODY or option not in fight.game.defences:
        return _UNTRIED * matchup.blow
    profile = book.profile(attacker)
    means, duel = profile.named(question.what), book.duel(profile, attacker, who)
    band = NEAR if fight.close(attacker, who, 0.0, means.ranged) else FAR
    plain, met = book.estimate(duel, means, band), book.reacted(duel, means, band, option)
    spared = plain.harm - met.harm + met.backlash
    if _is_rolled(question) and plain.hurts > 0.0:
        spared = min(spared / plain.hurts, float(question.amount))
    return spared * weight(matchup.menace, stamina(who))


def _is_rolled(question: Question) -> bool:
    """Has the blow hit already?"""
    return any(c.listener is not None and c.listener.event.harm for c in question.choices)
