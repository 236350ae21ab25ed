"""The sandbox: a few fresh creatures on bare ground, on which tactics try a rule out."""

from functools import lru_cache
from typing import Final, final

from fracas.core.board import Grid, Layout
from fracas.core.branching import Branch, Forks
from fracas.core.play.ability_use import Use
from fracas.core.play.questions import Choice, Question
from fracas.core.rules.joining import enlist
from fracas.core.state.conditions import TRAIT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import FOES, HEROES, NOBODY, TEMPORARY_HP, Fighter
from fracas.core.tactics.estimating.snapshots import CreatureSnapshot, restored

FAR_SQUARES: Final = 4
_COLUMNS: Final = 2 * FAR_SQUARES + 1
_LEDGE_METRES: Final = "5"


@lru_cache(maxsize=8)
def _ground(square_metres: float, ledge: bool) -> Grid:
    row = (_LEDGE_METRES if ledge else ".") + "." * (_COLUMNS - 1)
    return Grid(Layout(_COLUMNS, 3, row * 3, square_metres=square_metres))


def _around(column: int) -> list[int]:
    """A square of the middle row, then the four on the actor's side that touch it."""
    below = 2 * _COLUMNS + column
    return [_COLUMNS + column, column, below, column - 1, below - 1]


def build_sandbox(
    like: Fight,
    creatures: tuple[CreatureSnapshot, ...],
    hostile: bool,
    gap: int = 1,
    ledge: bool = False,
) -> Fight:
    """Under the house rules of `like`. It is the first one's turn; the second is `gap` away.

    The first one's side starts at half HP, so that what it regains shows.
    """
    game, grid = like.game, None if like.grid is None else _ground(like.square_metres, ledge)
    fight = Fight(game, "", like.options, {}, like.square_metres, grid)
    fight.round, fight.active, fight.actors = 1, 0, [0]
    near, far = _around(1), _around(max(gap, FAR_SQUARES - 1) if gap <= 2 else gap)
    for sheet, friendly, is_far, hp, effects in creatures:
        place = len(fight.fighters)
        fighter = enlist(fight, str(place), FOES if friendly == hostile else HEROES, sheet)
        fighter.initiative, fighter.size, fighter.clock = 0, 1, int(place == 0)
        fighter.hp = hp or (sheet.hp // 2 + 1 if friendly else sheet.hp)
        fighter.effects += [restored(each) for each in effects]
        fighter.forget(TEMPORARY_HP)
        fight.order.append(place)
        if grid is None:
            continue
        if place == 0 or (place == 1 and gap > 1):
            fighter.square = _COLUMNS + place * gap
            near, far = (near, far) if place == 0 else (near[1:], far[1:])
        else:
            fighter.square = (far if (is_far and far) or not near else near).pop(0)
    return fight


def fill_budgets(fight: Fight) -> None:
    for fighter in fight.fighters:
        for counter in fight.game.budget:
            fighter.counters[counter] = max(1, fighter.count(counter))


@final
class SandboxContext(Branch):
    """Damage is counted and at once undone, so that nobody falls and none is lost as overkill."""

    def __init__(self, fight: Fight, forks: Forks, reaction: str, card: int) -> None:
        super().__init__(fight, forks, 1, reaction)
        self.lost = [0] * len(fight.fighters)
        self.answer = ""  # to the first question that offers it
        self._hp = [fighter.hp for fighter in fight.fighters]
        self._card = card

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        if kind == "damage" and 0 <= whom.id < len(self.lost):
            self.lost[whom.id] += amount
            whom.hp = whom.hp + amount if whom.hp else self._hp[whom.id]

    def checkpoint(
        self, mark: int, use: Use, stage: str, done: int, creatures: list[Fighter]
    ) -> None:
        """Nobody here has a hand, so a use is lent a card. An effect may hang on it."""
        if self._card >= 0 > use.card and (use.effect is None or use.effect.card < 0):
            use.card = self._card
            use.user.cards += (use.card,)

    def decide(self, question: Question) -> Choice:
        for choice in question.choices:
            if choice.option == self.answer:
                self.answer = ""
                return choice
        return super().decide(question)

    def react(self, question: Question) -> Choice | None:
        """What a condition offers is taken, since that is a part of what bearing it is worth."""
        for choice in question.choices:
            effect = None if choice.listener is None else choice.listener.effect
            if effect is not None and effect.condition.kind != TRAIT:
                question.dismiss(choice.who)
                return choice
        return super().react(question)
