"""What a creature has through its sheet, its traits and its conditions, taken together."""

from typing import Final

from mypy_extensions import i64

from fracas.core.state.conditions import Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Ability
from fracas.core.state.step import every_step

EVERY_TYPE: Final = "all"


def granting_effects(fighter: Fighter) -> list[Effect]:
    """Its effects that carry abilities. One condition from two sources counts once."""
    found: list[Effect] = []
    for effect in fighter.effects:
        condition = effect.condition
        if condition.abilities and all(other.condition.id != condition.id for other in found):
            found.append(effect)
    return found


def abilities_of(fighter: Fighter) -> list[Ability]:
    """All that it has now, triggered or not."""
    granted = [
        ability for effect in granting_effects(fighter) for ability in effect.condition.abilities
    ]
    return [*fighter.sheet.abilities, *fighter.sheet.triggered, *granted]


def effect_granting(fighter: Fighter, ability: Ability) -> Effect | None:
    for effect in fighter.effects:
        if ability in effect.condition.abilities:
            return effect
    return None


def granted_by(condition: Condition) -> tuple[Ability, ...]:
    """To its bearer, or to those in its aura."""
    aura = condition.aura
    return condition.abilities if aura is None or aura.gives is None else aura.gives.abilities


def every_ability(abilities: tuple[Ability, ...]) -> list[Ability]:
    """Those, and all that their steps hold or grant."""
    found: list[Ability] = []
    for ability in abilities:
        found.append(ability)
        for step in every_step(ability.steps):
            found += every_ability(step.inner_abilities)
            found += [] if step.condition is None else every_ability(granted_by(step.condition))
    return found


def is_immune(fighter: Fighter, id: str) -> bool:
    """To a condition. `all` only covers damage."""
    if fighter.sheet.immunities and id in fighter.sheet.immunities:
        return True
    return any(e.condition.immunities and id in e.condition.immunities for e in fighter.effects)


def is_immune_to_damage(fighter: Fighter, type: str) -> bool:
    granted = any(_covers(effect.condition.immunities, type) for effect in fighter.effects)
    return granted or type in fighter.sheet.immunities


def resists(fighter: Fighter, type: str) -> bool:
    granted = any(_covers(effect.condition.resistances, type) for effect in fighter.effects)
    return granted or type in fighter.sheet.resistances


def is_vulnerable(fighter: Fighter, type: str) -> bool:
    granted = any(_covers(effect.condition.vulnerabilities, type) for effect in fighter.effects)
    return granted or type in fighter.sheet.vulnerabilities


def _covers(types: tuple[str, ...], type: str) -> bool:
    return len(types) > 0 and (type in types or EVERY_TYPE in types)


def awaited_as_doer(fighter: Fighter) -> i64:
    """The kinds of event that it waits for when it is the one who acts."""
    kinds = fighter.sheet.awaited.as_doer
    for effect in fighter.effects:
        kinds |= effect.condition.awaited.as_doer
    return kinds


def awaited_as_receiver(fighter: Fighter) -> i64:
    kinds = fighter.sheet.awaited.as_receiver
    for effect in fighter.effects:
        kinds |= effect.condition.awaited.as_receiver
    return kinds


def awaited_of_anyone(fighter: Fighter) -> i64:
    kinds = fighter.sheet.awaited.of_anyone
    for effect in fighter.effects:
        kinds |= effect.condition.awaited.of_anyone
    return kinds
