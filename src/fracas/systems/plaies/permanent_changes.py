"""Changing a sheet for good, by a scar or by training, with all that is derived from it."""

import json
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, Final

from fracas.kit import (
    Ability,
    Condition,
    Context,
    Effect,
    Fighter,
    Roll,
    Sheet,
    Stat,
    Step,
    Tally,
    Weapon,
)
from fracas.systems.plaies.attack.armour import ARMOUR, add_armour
from fracas.systems.plaies.stats import (
    HIT_DICE,
    SKILLS,
    key_stat,
    most_hit_dice,
    raised,
    usual_skills,
)

_SHEETS_KEPT: Final = 1024  # a simulation makes the same changes again and again


def derived(stats: dict[str, int], key: str) -> dict[str, int]:
    """The stats, with the Armour score and the number of Hit Dice that they give."""
    armour = Tally()
    add_armour(armour, stats)
    return stats | {ARMOUR: max(0, armour.total), HIT_DICE: most_hit_dice(stats, key)}


def change_number(ctx: Context, fighter: Fighter, name: str, change: int, rule: str) -> None:
    """Change a stat or a skill for good, with all that is worked out from it."""
    old = fighter.sheet
    fighter.sheet = _changed(old, name, change)
    stats = fighter.sheet.stats
    fighter.held = tuple([fighter.sheet.weapons[old.weapons.index(each)] for each in fighter.held])
    gained = max(0, stats[HIT_DICE] - old.stats[HIT_DICE])
    fighter.counters[HIT_DICE] = min(stats[HIT_DICE], fighter.count(HIT_DICE) + gained)
    ctx.emit("set", rule, fighter, amount=stats[name], what=name)


@lru_cache(maxsize=_SHEETS_KEPT)
def _changed(old: Sheet, name: str, change: int) -> Sheet:
    stats = derived(raised(old.stats, name, change), key_stat(old))
    trained = {skill: stats[skill] for skill, n in usual_skills(stats).items() if stats[skill] != n}
    source = json.loads(old.source) | {
        "key_stat": key_stat(old),
        "stats": {stat: str(stats[stat]) for stat in SKILLS},
        "skills": {skill: str(score) for skill, score in trained.items()},
    }
    changes = tuple([(key, score) for key, score in stats.items() if score != old.stats[key]])
    return replace(
        old,
        stats=stats,
        weapons=_with_new_scores(old.weapons, changes),
        abilities=_with_new_scores(old.abilities, changes),
        triggered=_with_new_scores(old.triggered, changes),
        source=json.dumps(source, ensure_ascii=False),
    )


@lru_cache(maxsize=_SHEETS_KEPT)
def _with_new_scores(gear: tuple[Any, ...], changes: tuple[tuple[str, int], ...]) -> Any:
    """The same weapons or abilities, with the new scores in dice such as `1d6 + SAG`."""
    return _with_scores(gear, dict(changes))


def _with_scores(value: Any, scores: dict[str, int]) -> Any:
    if isinstance(value, Stat):
        return Stat(value.name, scores.get(value.name, value.value))
    if isinstance(value, tuple):
        return tuple([_with_scores(item, scores) for item in value])
    record: Any = value
    if isinstance(value, (Roll, Step, Ability, Weapon)):
        names = [part.name for part in fields(record)]
        return replace(
            record, **{name: _with_scores(getattr(record, name), scores) for name in names}
        )
    return value


def add_scar(fighter: Fighter, scar: Condition) -> None:
    fighter.sheet = _scarred(fighter.sheet, scar)
    fighter.effects.append(Effect(scar))


@lru_cache(maxsize=_SHEETS_KEPT)
def _scarred(sheet: Sheet, scar: Condition) -> Sheet:
    source = json.loads(sheet.source)
    source["scars"] = [each.id for each in (*sheet.traits, scar) if each.rule == scar.rule]
    text = json.dumps(source, ensure_ascii=False)
    return replace(sheet, traits=(*sheet.traits, scar), source=text)
