"""When a creature with `mistakes` passes over its best choice, and for which other.

Its luck is drawn from the state of the fight, not from the dice: a command that is played again
makes the same choices, and two runs that are compared keep the same dice.
"""

from typing import Final

from fracas.core.play.questions import NO, Question
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.choosing.best_action import aimed_at_each_foe
from fracas.core.tactics.choosing.proposal import Proposal
from fracas.core.tactics.turn_state import TurnState
from fracas.dice import Generator

LUCK: Final = "luck"  # a counter of the fight's, which tells one simulated fight from the next
_FINENESS: Final = 1_000_000


def proposal_taken(turn: TurnState, proposals: list[Proposal], best: Proposal) -> Proposal:
    """A mistake is another target, or another thing of some use that is paid for likewise."""
    luck = _luck(turn.fight, turn.actor, 0)
    if not _slips(luck, turn.actor):
        return best
    counter = turn.tactics.counter_for(best.candidate.cost)
    rivals = [
        each for each in proposals if turn.tactics.counter_for(each.candidate.cost) == counter
    ]
    others = [
        each
        for rival in rivals
        for each in aimed_at_each_foe(turn, rival)
        if each.target is not NOBODY
        and (each.candidate is not best.candidate or each.target is not best.target)
    ]
    return others[luck.face(len(others)) - 1] if others else best


def answer_given(fight: Fight, who: Fighter, question: Question, best: str) -> str:
    """A mistake is another reaction, or none."""
    luck = _luck(fight, who, 1 + question.whom.id)
    if not question.optional or not _slips(luck, who):
        return best
    others = [option for option in [*question.options(who), NO] if option != best]
    return others[luck.face(len(others)) - 1]


def _slips(luck: Generator, who: Fighter) -> bool:
    return luck.face(_FINENESS) <= who.sheet.mistakes * _FINENESS


def _luck(fight: Fight, who: Fighter, occasion: int) -> Generator:
    """Walking does not change it, so that a creature keeps to the choice that it set out on."""
    state = 1 + occasion
    for number in (fight.round, who.id, *[f.hp + 7 * (f.initiative or 0) for f in fight.fighters]):
        state = (state * 1009 + number) % (1 << 40)
    for counter in fight.game.budget:
        state = state * 7 + who.count(counter)
    return Generator(fight.counters.get(LUCK, 0), state)
