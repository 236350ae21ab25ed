"""An order played at the table once for each face of each die. It uses nothing of the odds."""

import heapq
from collections import defaultdict
from fractions import Fraction

from fracas.core.play.actions import carry_out
from fracas.core.play.questions import NO
from fracas.locales import Words
from fracas.table.commands.running import order_in
from fracas.table.history.tape import Driver


class Faces:
    """Gives these faces, then 1s, and remembers the sides of every die asked for."""

    def __init__(self, faces):
        self.faces, self.sides = faces, []

    def face(self, sides):
        self.sides.append(sides)
        return self.faces[len(self.sides) - 1] if len(self.sides) <= len(self.faces) else 1


class Unattended(Driver):
    """What can be declined is, and any other question gets its first answer."""

    def answer(self, question, form, **details):
        who, first = details["choices"][0]
        return {"who": who, "answer": NO if question.optional else first}


def losses_by_every_face(fight, line, most):
    """By creature, the chance of each loss of HP; and the chance left after `most` plays."""
    words, losses = (
        Words("en", fight.game.catalogues),
        [defaultdict(Fraction) for _ in fight.fighters],
    )
    waiting, left = [(1, ())], Fraction(1)  # the likeliest first, as dice may explode for ever
    for _ in range(most):
        if not waiting:
            break
        ways, faces = heapq.heappop(waiting)
        twin, dice = fight.copy(), Faces(faces)
        carry_out(Unattended(twin, [], dice, []), order_in(twin, line, words))
        for sides in dice.sides[len(faces) :]:
            ways *= sides
            for face in range(2, sides + 1):
                heapq.heappush(waiting, (ways, (*faces, face)))
            faces = (*faces, 1)
        left -= Fraction(1, ways)
        for before, after, own in zip(fight.fighters, twin.fighters, losses, strict=False):
            own[max(0, before.hp - after.hp)] += Fraction(1, ways)
    return losses, left
