"""The d20: skill rolls, opposed rolls, and what bears on every roll."""

from typing import Final

from fracas.kit import (
    CHECK,
    NOBODY,
    ROLL,
    SAVE,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Pool,
    Tally,
    report_check,
)
from fracas.systems.cardenveil.conditions.definitions import (
    BLINDED,
    CHARMED,
    DEAFENED,
    ERODED,
    FAILS_ACROBATICS,
    FAILS_ATHLETICS,
    FRIGHTENED,
    HEXED,
    STUNNED,
)
from fracas.systems.cardenveil.conditions.sight_and_speech import sees
from fracas.systems.cardenveil.creatures.changed_scores import skill_bonus
from fracas.systems.cardenveil.creatures.stats import (
    AVERAGE,
    SKILLS,
    SOCIAL,
    SPIRIT,
    STATS,
    modifier,
)
from fracas.systems.cardenveil.fatigue import FATIGUE, fatigue_penalty

RULE: Final = "cardenveil.advantage"

# The totals of a roll that fails, or succeeds, whatever it is against.
HOPELESS: Final = -(10**9)
CERTAIN: Final = 10**9

D20: Final = Pool(1, 20)
# What a modifier's `when` can match: the stat, then the skill.
_TAGS: Final[dict[str, tuple[str, ...]]] = {
    skill: (SKILLS.get(skill, skill), skill) for skill in (*STATS, *SKILLS)
}


def add_roll_modifiers(
    tally: Tally,
    who: Fighter,
    stat: str,
    kind: str,
    tags: tuple[str, ...],
    about: int = -1,
    tiring: bool = True,
) -> None:
    """Add what bears on every roll, and on every roll of this kind."""
    if tiring:
        tally.add(-fatigue_penalty(who), FATIGUE, "cardenveil.fatigue")
    tally.gather(who, ROLL, tags, about)
    tally.gather(who, kind, tags, about)
    for effect in who.effects:
        if effect.condition is HEXED and effect.note == stat:
            tally.favour(-1, HEXED.id, HEXED.rule)
            break


def add_fear(tally: Tally, fight: Fight, who: Fighter) -> None:
    for effect in who.effects:
        if effect.condition is FRIGHTENED:
            source = fight.fighter(effect.source)
            if source is NOBODY or (source.alive and sees(fight, who, source)):
                tally.favour(-1, FRIGHTENED.id, FRIGHTENED.rule)
                return


def gear_bonus(fighter: Fighter, bonus: str) -> int:
    """What a piece of armour gives, unless it is eroded."""
    return 0 if fighter.has(ERODED) else fighter.stat(bonus)


def charmed_by(fighter: Fighter, charmer: Fighter) -> bool:
    return any(e.condition is CHARMED and e.source == charmer.id for e in fighter.effects)


def skill_tally(
    ctx: Context, who: Fighter, skill: str, kind: str, other: Fighter = NOBODY
) -> Tally:
    """`skill` may be a bare stat, and `kind` is CHECK or SAVE."""
    tally, tags = ctx.tally(who, kind), _TAGS[skill]
    stat = tags[0]
    # A sheet holds a skill as its modifier, and a stat as its score.
    tally.add(modifier(who, stat) if skill == stat else skill_bonus(who, skill), skill, RULE)
    add_roll_modifiers(tally, who, stat, kind, tags, other.id)
    if stat == SOCIAL and charmed_by(other, who):
        tally.favour(1, CHARMED.id, CHARMED.rule)
    return tally


def automatic_failure(
    who: Fighter, skill: str, kind: str, by_ear: bool, despite: Condition | None = None
) -> Effect | None:
    """The condition, if any, that makes this roll fail."""
    if kind == SAVE and skill != "resilience" and who.has(DEAFENED):
        return who.effect(DEAFENED)
    if skill == "perception":
        return who.effect(DEAFENED if by_ear else BLINDED)
    if skill == "athletics":
        for effect in who.effects:
            if FAILS_ATHLETICS in effect.condition.flags and effect.condition is not despite:
                return effect
    return who.flagged(FAILS_ACROBATICS) if skill == "acrobatics" else None


def roll_d20(
    ctx: Context,
    who: Fighter,
    skill: str,
    kind: str,
    tally: Tally,
    purpose: str = CHECK,
    by_ear: bool = False,
    despite: Condition | None = None,
) -> int:
    """Only a save that changes an ability's damage has the purpose SAVE, which the odds follow."""
    if skill == "insight" and who.has(STUNNED):
        ctx.emit("cannot_fail", STUNNED.rule, who, what=STUNNED.id)
        return CERTAIN
    if (cause := automatic_failure(who, skill, kind, by_ear, despite)) is not None:
        ctx.emit("cannot_succeed", cause.condition.rule, who, what=cause.condition.id)
        return HOPELESS
    total = ctx.roll(D20.with_advantage(tally.advantage), who, purpose) + tally.total
    ctx.emit("total", RULE, who, amount=total, what=skill)
    return total


def roll(ctx: Context, who: Fighter, skill: str, kind: str = CHECK, other: Fighter = NOBODY) -> int:
    return roll_d20(ctx, who, skill, kind, skill_tally(ctx, who, skill, kind, other))


def passes(
    ctx: Context, who: Fighter, skill: str, difficulty: int, rule: str, kind: str = CHECK
) -> bool:
    return report_check(ctx, who, roll(ctx, who, skill, kind) >= difficulty, rule)


def margin(ctx: Context, who: Fighter, skill: str, difficulty: int) -> int:
    total = roll(ctx, who, skill)
    report_check(ctx, who, total >= difficulty, RULE)
    return -1 if total == HOPELESS else 0 if total == CERTAIN else total - difficulty


def beats_rival(
    ctx: Context, who: Fighter, effort: int, other: Fighter, theirs: str, rule: str
) -> bool:
    """The second half of an opposed roll. On a tie nothing changes."""
    won = effort != HOPELESS and effort > roll(ctx, other, theirs, other=who)
    return report_check(ctx, who, won, rule)


def wins_opposed_roll(
    ctx: Context, who: Fighter, skill: str, other: Fighter, theirs: str, rule: str
) -> bool:
    return beats_rival(ctx, who, roll(ctx, who, skill, other=other), other, theirs, rule)


def difficulty_of(fight: Fight, effect: Effect) -> int:
    """An effect's own DC; failing that, its source's Spirit."""
    return effect.difficulty or fight.fighter(effect.source).stat(SPIRIT) or AVERAGE
