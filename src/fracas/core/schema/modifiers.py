"""Modifiers: a bonus, an advantage or a factor, and when it counts."""

from typing import Annotated

from fracas.core.schema.amounts import amount_of, reads_fight, well_formed
from fracas.core.schema.clauses import Guarded, fact_reads_fight, only_if
from fracas.core.schema.reading import Owner, ProblemError, Reading, below
from fracas.core.schema.values import Factor, Flag, is_whole, reads, term, whole
from fracas.core.state import modifiers as to
from fracas.core.state.modifiers import Modifier
from fracas.dice import pools
from fracas.dice.arithmetic import is_subtracted
from fracas.dice.deferred import has_dice, is_deferred

# What is worked out in the course of a roll, with the whole fight at hand.
_IN_PLAY = (
    *(to.ROLL, to.ATTACK, to.ATTACKED, to.DAMAGE, to.DAMAGED, to.DEFENCE),
    *(to.REACTION, to.SAVE, to.CHECK, to.HEALING, to.INITIATIVE),
)


def _advantage(typed: str, reading: Reading) -> int:
    if not reading.game.has_advantage:
        raise ProblemError("refusal.no_advantage")
    return whole(typed, -20, 20)


def _bonus(typed: str, reading: Reading) -> int | str:
    return whole(typed) if is_whole(typed) else well_formed(typed, reading)


Advantage = Annotated[int, reads(_advantage)]


class ModifierEntry(Guarded):
    to: Annotated[str, term("modified")]
    bonus: Annotated[int | str, reads(_bonus)] = 0
    advantage: Advantage = 0
    times: Factor | None = None
    when: Annotated[str, term("situation", "stat", "skill", "damage_type", "suit")] = ""
    per_level: Flag = False

    def build(self, owner: Owner) -> Modifier:
        if self.times is not None and self.to not in (to.SPEED, to.PRICE):
            raise ProblemError("file.times_speed", "times")
        fact, bonus, amount = only_if(self, owner), self.bonus, None
        if isinstance(bonus, str):
            with below("bonus"):
                amount = amount_of(owner, bonus)
            fixed = not is_deferred(amount) and not pools(amount)
            bonus, amount = (amount.highest(), None) if fixed else (0, amount)
        in_play = amount is not None and (reads_fight(amount) or has_dice(amount))
        in_play = in_play or (fact is not None and fact_reads_fight(fact))
        if in_play and self.to not in _IN_PLAY:
            raise ProblemError("file.bearer_alone", word=self.to)
        factor = 1.0 if self.times is None else self.times
        return Modifier(
            self.to, bonus, self.advantage, self.when, self.per_level, amount, fact, factor, in_play
        )


def modifiers(entries: tuple[ModifierEntry, ...], owner: Owner) -> tuple[Modifier, ...]:
    built = []
    for index, entry in enumerate(entries):
        with below("modifiers", index):
            built.append(entry.build(owner))
    return tuple(built)


def hurts(built: tuple[Modifier, ...]) -> bool:
    """Do they do their bearer more harm than good?"""
    return sum(_gain(each) * (-1 if each.to in _AGAINST else 1) for each in built) < 0


_AGAINST = (to.ATTACKED, to.DAMAGED, to.PRICE)


def _gain(modifier: Modifier) -> float:
    late = 0 if modifier.amount is None else -1 if is_subtracted(modifier.amount) else 1
    return modifier.bonus + modifier.advantage + late + modifier.factor - 1
