"""A d20 and a skill."""

from typing import Final

from fracas.kit import CHECK, ROLL, Context, Fighter, Pool, report_check, use_up
from fracas.systems.plaies.stats import SKILLS

RULE: Final = "plaies.check"

# A modifier for a stat counts for both of its skills.
_TAGS: Final[dict[str, tuple[str, ...]]] = {
    skill: (skill, stat) for stat, pair in SKILLS.items() for skill in pair
}


D20: Final = Pool(1, 20)


def roll(ctx: Context, who: Fighter, skill: str, purpose: str = CHECK, advantage: int = 0) -> int:
    tally, tags = ctx.tally(who, purpose), _TAGS.get(skill) or (skill,)
    tally.add(who.stat(skill), skill, RULE)
    tally.favour(advantage, "advantage", RULE)
    tally.gather(who, ROLL, tags)
    tally.gather(who, purpose, tags)
    total = ctx.roll(D20.with_advantage(tally.advantage), who, purpose) + tally.total
    use_up(ctx, who, ROLL)
    ctx.emit("total", RULE, who, amount=total, what=skill)
    return total


def passes(ctx: Context, who: Fighter, total: int, difficulty: int, rule: str = RULE) -> bool:
    return report_check(ctx, who, total >= difficulty, rule)
