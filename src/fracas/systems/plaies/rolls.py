"""A d20 and a skill."""

from typing import Final

from fracas.kit import CHECK, ROLL, Context, Fighter, Pool, judged, use_up
from fracas.systems.plaies.stats import SKILLS

RULE: Final = "plaies.check"

# A modifier for a stat counts for both of its skills.
_TAGS: Final[dict[str, tuple[str, ...]]] = {
    skill: (skill, stat) for stat, pair in SKILLS.items() for skill in pair
}


_D20: Final = Pool(1, 20)


def d20(advantage: int) -> Pool:
    return Pool(1 + abs(advantage), 20, 1 if advantage > 0 else -1) if advantage else _D20


def roll(ctx: Context, who: Fighter, skill: str, purpose: str = CHECK, advantage: int = 0) -> int:
    tally, tags = ctx.tally(who, purpose), _TAGS.get(skill) or (skill,)
    tally.add(who.stat(skill), skill, RULE)
    tally.favour(advantage, "advantage", RULE)
    tally.gather(who, ROLL, tags)
    tally.gather(who, purpose, tags)
    total = ctx.roll(d20(tally.advantage), who, purpose) + tally.total
    use_up(ctx, who, ROLL)
    ctx.emit("total", RULE, who, amount=total, what=skill)
    return total


def passes(ctx: Context, who: Fighter, total: int, difficulty: int, rule: str = RULE) -> bool:
    return judged(ctx, who, total >= difficulty, rule)
