"""A proposal: a candidate, with the best aim found for it so far and the score of that aim."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from fracas.core.play.actions import Order
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.candidates import Candidate

_LEAST_SCORE: Final = 1e-6


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Proposal:
    def __init__(self, candidate: Candidate, factor: float) -> None:
        self.candidate = candidate
        self.factor = factor  # on its score; 0 once it is given up
        self.score = _LEAST_SCORE
        self.target = NOBODY  # until it is worth anything; the actor, for an area that is placed
        self.walks = False  # the target is not in reach yet
        self.square = -1
        self.via: tuple[int, ...] = ()
        self.destination = -1  # of the move that its ability gives
        self.targets: tuple[Fighter, ...] = ()

    def __repr__(self) -> str:
        return f"<Proposal {self.candidate!r} on {self.target.name!r}: {self.score:.2f}>"

    def order(self, actor: Fighter) -> Order:
        order = self.candidate.order(actor)
        if self.square >= 0 or self.targets:
            order.square, order.targets, order.via = self.square, self.targets, self.via
        else:
            self.candidate.aim(order, self.target)
        if self.destination >= 0:
            order.square = self.destination
        elif self.candidate.needs_square and order.square < 0:  # it is used for its other steps
            order.square = actor.square
        return order
