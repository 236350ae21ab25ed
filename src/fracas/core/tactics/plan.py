"""A means, and the best aim found for it."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from fracas.core.play.actions import Order
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.means import Means

_LEAST: Final = 1e-6


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Plan:
    def __init__(self, means: Means, esteem: float) -> None:
        self.means = means
        self.esteem = esteem  # what its worth is multiplied by
        self.worth = _LEAST
        self.target = NOBODY  # until it is worth anything; the actor, for an area that is laid
        self.walks = False  # the target is not in reach yet
        self.square = -1
        self.via: tuple[int, ...] = ()
        self.landing = -1  # where a charge ends
        self.targets: tuple[Fighter, ...] = ()

    def renew(self, esteem: float) -> bool:
        """Forget its aim, to be weighed again. False if it is no longer of use."""
        self.esteem, self.worth, self.target = esteem, _LEAST, NOBODY
        self.walks, self.square, self.targets = False, -1, ()
        self.via, self.landing = (), -1
        return esteem > 0.0

    def order(self, actor: Fighter) -> Order:
        order = self.means.order(actor)
        if self.square >= 0 or self.targets:
            order.square, order.targets, order.via = self.square, self.targets, self.via
        else:
            self.means.aim(order, self.target)
        if self.landing >= 0:
            order.square = self.landing
        elif self.means.needs_square and order.square < 0:  # it is used for its other steps
            order.square = actor.square
        return order
