"""The state that a branch starts from, and a key by which two states are known to be equal."""

from typing import final

from fracas.core.effects import Effect, Zone
from fracas.core.fight import Fight
from fracas.core.fighter import Fighter

Values = tuple[object, ...]


@final
class Origin:
    """The fight as it stands before any branch. It is never changed."""

    def __init__(self, fight: Fight) -> None:
        self._fighters = fight.fighters
        self._values = [fighter_values(fighter) for fighter in fight.fighters]
        self._shell = fight.copy()
        self._used, self._shell.fighters = self._shell.fighters, []

    def twin(self) -> Fight:
        """A copy for the next branch. It takes over the creatures that the last one left alone."""
        twin, used = self._shell.copy(), self._used
        twin.fighters = self._used = [
            used[each.id] if fighter_values(used[each.id]) == self._values[each.id] else each.copy()
            for each in self._fighters
        ]
        return twin

    def changes(self, twin: Fight) -> object:
        """As `state_of`, but without the creatures that are as they were."""
        changed: list[object] = [fight_values(twin)]
        for fighter in twin.fighters:
            values = fighter_values(fighter)
            if fighter.id >= len(self._values) or values != self._values[fighter.id]:
                changed.append(values)
        return frozen(changed)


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
    return value


def fight_values(fight: Fight) -> Values:
    return (
        fight.game,
        fight.name,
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
    )


def fighter_values(fighter: Fighter) -> Values:
    return (
        fighter.hp,
        fighter.counters,
        fighter.effects,
        fighter.stock,
        fighter.status,
        fighter.square,
        fighter.size,
        fighter.facing,
        fighter.held,
        fighter.cards,
        fighter.hidden,
        fighter.disclosed,
        fighter.surprised,
        fighter.initiative,
        fighter.precedence,
        fighter.clock,
        fighter.standing,
        fighter.sheet,
        fighter.first_sheet,
        fighter.side,
        fighter.hero,
        fighter.name,
        fighter.id,
    )
