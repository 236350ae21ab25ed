"""Follows one run of a rule: what befalls the watched creatures, and where branches can merge."""

from typing import Final, final

from fracas.core.branching.forecasts import CRITICAL, DROP, HIT, LOSS, TOTAL
from fracas.core.branching.roll_sources import RollSource
from fracas.core.branching.state_keys import StartingState, frozen, use_state
from fracas.core.branching.weights import Observation
from fracas.core.play.ability_use import Use
from fracas.core.play.context import Context
from fracas.core.state.fighter import UP, Fighter
from fracas.core.state.modifiers import CHECK
from fracas.dice import Roll

_VERDICTS: Final = ("succeeds", "fails")
# What each attack roll makes of its target, unless the attack is then `foiled`.
_ATTACK_ROLLS: Final[dict[str, tuple[str, ...]]] = {
    "miss": (),
    "hit": (HIT,),
    "critical": (HIT, CRITICAL),
}
_BLOWS: Final = frozenset({*_ATTACK_ROLLS, "damage", "foiled"})


@final
class _Watched:
    def __init__(self, who: Fighter) -> None:
        self.who = who
        self.hp = who.hp
        self.was_up = who.status == UP
        self.noted: tuple[str, ...] = ()
        self.pending: tuple[str, ...] = ()  # of a hit that a defence may still turn into a miss


@final
class Observer:
    """A context hands it every roll and event, from the moment that it calls `start`."""

    def __init__(self, chance: RollSource, origin: StartingState) -> None:
        self.chance = chance
        self.work = 0  # rolls and events
        self._origin = origin
        self._watched: list[_Watched] = []
        self._striker: Fighter | None = None
        self._check = -1  # the forks that came before the check under way, if one is

    def start(self, watched: list[Fighter], striker: Fighter | None = None) -> None:
        """With a `striker`, only its blows count as hits. Any loss of HP counts."""
        self._watched = [_Watched(each) for each in watched]
        self._striker = striker

    def roll(self, roll: Roll, purpose: str) -> int:
        self.work += 1
        if purpose != CHECK:
            self._check = -1
        elif self._check < 0:
            self._check = self.chance.passed
        return self.chance.roll(roll, purpose)

    def pick(self, count: int) -> int:
        self.work += 1
        self._check = -1
        return self.chance.pick(count)

    def hear(self, ctx: Context, kind: str, who: Fighter, whom: Fighter, amount: int) -> None:
        self.work += 1
        if self._check >= 0 and kind != "total":
            # Once a check is judged, its totals matter no more: two d20 leave two branches.
            since, self._check = self._check, -1
            if kind in _VERDICTS and self.chance.may_merge(since):
                self._merge(ctx, since, (kind, who.id))
        if kind in _BLOWS and (self._striker is None or who is self._striker):
            for each in self._watched:
                if each.who is whom:
                    self._hear_blow(each, kind, amount)

    def _hear_blow(self, target: _Watched, kind: str, amount: int) -> None:
        if kind != "foiled":
            for measure in target.pending:
                self.note(target.who, measure)
        target.pending = _ATTACK_ROLLS.get(kind, ())
        if kind == "damage":
            self.note(target.who, HIT)
        elif kind != "foiled":
            self.note(target.who, TOTAL, amount)

    def note(self, who: Fighter, measure: str, value: int = 0) -> None:
        """Only the first value of a measure counts."""
        for each in self._watched:
            if each.who is who and measure not in each.noted:
                each.noted += (measure,)
                self.chance.note((who.id, measure, value))

    def checkpoint(
        self, ctx: Context, since: int, use: Use, stage: str, done: int, creatures: list[Fighter]
    ) -> None:
        self._check = -1
        # An event under way is no part of the key, and the use might change it.
        waiting = len(use.declared.lent) + len(use.declared.ending) > 0
        if (
            use.listener is None
            and ctx.attack is None
            and not waiting
            and self.chance.may_merge(since)
        ):
            self._merge(ctx, since, (stage, done, use_state(use), frozen(creatures)))

    def _merge(self, ctx: Context, since: int, kept: object) -> None:
        """Of the rolls after the first `since` forks, the rule keeps only `kept` and the fight."""
        noted = tuple([(frozenset(each.noted), each.pending) for each in self._watched])
        self.chance.merge(since, (kept, ctx.memory(), noted, self._origin.changes(ctx.fight)))

    def ending(self) -> list[Observation]:
        facts: list[Observation] = []
        for each in self._watched:
            facts += [(each.who.id, fact, 0) for fact in each.pending if fact not in each.noted]
            facts.append((each.who.id, LOSS, max(0, each.hp - each.who.hp)))
            if each.was_up and each.who.status != UP:
                facts.append((each.who.id, DROP, 0))
        return facts
