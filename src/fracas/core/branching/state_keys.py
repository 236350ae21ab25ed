"""The state that a branch starts from, and a key by which two states are known to be equal."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any, Final, final

from fracas.core.play.ability_use import Use
from fracas.core.state.clauses import Named
from fracas.core.state.effects import Effect, Zone
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import FIELDS, Fighter
from fracas.core.state.sheet import Ability

Values = tuple[object, ...]
_fields_of: Final[Callable[[Fighter], Values]] = attrgetter(*FIELDS)


@final
class StartingState:
    """The fight as it stands before any branch. It is never changed."""

    def __init__(self, fight: Fight) -> None:
        self._fighters = fight.fighters
        self._fields = [_fields_of(each) for each in fight.fighters]
        self._shell = fight.copy()
        self._used, self._shell.fighters = self._shell.fighters, []

    def twin(self) -> Fight:
        """A copy for the next branch. It takes over the creatures that the last one left alone."""
        twin, used = self._shell.copy(), self._used
        twin.fighters = self._used = [
            used[each.id] if self._is_untouched(used[each.id]) else each.copy()
            for each in self._fighters
        ]
        return twin

    def changes(self, twin: Fight) -> object:
        """As `state_of`, but without the creatures that are as they were."""
        changed = [fighter_values(each) for each in twin.fighters if not self._is_untouched(each)]
        return frozen([fight_values(twin), *changed])

    def _is_untouched(self, twin: Fighter) -> bool:
        return twin.id < len(self._fields) and _fields_of(twin) == self._fields[twin.id]


def state_of(fight: Fight) -> object:
    """Hashable, and equal only for fights in which every rule would do the same."""
    return frozen([fight_values(fight), *[fighter_values(each) for each in fight.fighters]])


def frozen(value: object) -> object:
    if isinstance(value, (list, tuple)):
        return tuple([frozen(each) for each in value])
    if isinstance(value, dict):
        return tuple([(key, frozen(each)) for key, each in value.items()])
    if isinstance(value, (Effect, Zone)):
        return value.key()
    return value.id if isinstance(value, Fighter) else value


def use_state(use: Use) -> object:
    """What can change as it runs. The last dice count only if an amount may ask for them."""
    last_rolls = (use.last_roll, use.roll_before) if _reads_last_roll(use.ability) else ()
    numbers = (use.difficulty, use.bonus, use.card, use.spent, use.dealt, use.weapon_damage)
    creatures = (use.targets, use.hit, use.critical, use.saved, use.failed, use.crossed)
    return frozen(
        (
            use.ability,
            use.rolled,
            use.first_rolled,
            use.answers,
            last_rolls,
            numbers,
            creatures,
            use.unscathed,
            use.factors,
            use.start,
        )
    )


@lru_cache(maxsize=256)
def _reads_last_roll(ability: Ability) -> bool:
    return _mentions(ability, "rolled")


def _mentions(part: Any, name: str) -> bool:
    if isinstance(part, Named):
        return part.name == name
    if is_dataclass(part):
        return any(_mentions(getattr(part, field.name), name) for field in fields(part))
    return isinstance(part, tuple) and any(_mentions(each, name) for each in part)


def fight_values(fight: Fight) -> Values:
    return (
        fight.game,
        fight.name,
        fight.pace,
        fight.options,
        fight.conditions,
        fight.square_metres,
        fight.grid,
        fight.order,
        fight.waiting,
        fight.actors,
        fight.active,
        fight.round,
        fight.phase,
        fight.counters,
        fight.piles,
        fight.zones,
        fight.fog,
        fight.vision,
        fight.unaware,
        fight.withheld,
    )


def fighter_values(fighter: Fighter) -> Values:
    return (fighter.id, fighter.first_sheet, _fields_of(fighter))
