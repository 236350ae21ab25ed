"""What follows when an effect changes a score. A sheet's own numbers are from before that."""

from fracas.kit import Ability, Fighter
from fracas.systems.cardenveil.creatures.stats import (
    AGILITY,
    SKILLS,
    STATS,
    has_score_effects,
    modifier,
    modifier_of,
    score,
)


def modifier_change(fighter: Fighter, stat: str) -> int:
    return (
        modifier(fighter, stat) - modifier_of(fighter.stat(stat))
        if has_score_effects(fighter)
        else 0
    )


def skill_bonus(fighter: Fighter, skill: str) -> int:
    change = modifier_change(fighter, SKILLS[skill])
    return fighter.stat(skill) + (2 * change if skill in fighter.sheet.skills else change)


def speed_change(fighter: Fighter) -> int:
    if not has_score_effects(fighter):
        return 0
    return (score(fighter, AGILITY) + 1) // 2 - (fighter.stat(AGILITY) + 1) // 2


def difficulty_change(user: Fighter, ability: Ability) -> int:
    """Only a DC that is the ability's score follows it."""
    for stat in STATS if has_score_effects(user) else ():
        if stat in ability.tags and ability.difficulty == user.stat(stat):
            return score(user, stat) - user.stat(stat)
    return 0


def changes_in_dice(fighter: Fighter) -> dict[str, int]:
    changes: dict[str, int] = {}
    for stat in STATS if has_score_effects(fighter) else ():
        if change := modifier_change(fighter, stat):
            changes[stat] = change
            for skill in [skill for skill, its_stat in SKILLS.items() if its_stat == stat]:
                changes[skill] = skill_bonus(fighter, skill) - fighter.stat(skill)
    return changes
