"""A d20 and a skill."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    CHECK,
    ROLL,
    SAVE,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Use,
    use_up,
)
from fracas.systems.plaies.conditions import in_last_action
from fracas.systems.plaies.rolls import d20
from fracas.systems.plaies.stats import SKILLS, key_stat

RULE: Final = "plaies.check"
USUAL_DIFFICULTY: Final = 10  # of an ability that gives none, before its user's key stat

# A modifier for a stat counts for both of its skills.
_TAGS: Final[dict[str, tuple[str, ...]]] = {
    skill: (skill, stat) for stat, pair in SKILLS.items() for skill in pair
}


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
    ctx.emit("succeeds" if total >= difficulty else "fails", rule, who)
    return total >= difficulty


def resists(ctx: Context, use: Use, target: Fighter) -> bool:
    """Nobody resists a last Action."""
    user = use.user
    if in_last_action(user):
        ctx.emit("fails", "plaies.last-action", target)
        return False
    difficulty = use.difficulty or USUAL_DIFFICULTY + user.stat(key_stat(user.sheet))
    return passes(ctx, target, roll(ctx, target, use.ability.save[0], SAVE), difficulty)


def _own_roll(ctx: Context, order: Order) -> int:
    return roll(ctx, order.actor, order.word("skill"), advantage=order.number("advantage"))


def _check(ctx: Context, order: Order) -> None:
    total = _own_roll(ctx, order)
    if "difficulty" in order.numbers:
        passes(ctx, order.actor, total, order.number("difficulty"))


def _oppose(ctx: Context, order: Order) -> None:
    """The actor must beat every rival: a tie changes nothing."""
    total, theirs = _own_roll(ctx, order), order.word("theirs") or order.word("skill")
    best = max([roll(ctx, rival, theirs) for rival in order.targets])
    passes(ctx, order.actor, total, best + 1)


def _check_skills(fight: Fight, order: Order) -> Refusal | None:
    for word in (order.word("skill"), order.word("theirs")):
        if word and word not in SKILLS and word not in _TAGS:
            return Refusal("not_a_skill", RULE, what=word, firm=True)
    for rival in order.targets:
        if rival is order.actor or not rival.alive:
            return Refusal("not_oneself" if rival.alive else "dead", RULE, rival, firm=True)
    return None


_SKILL: Final = Param("term", "skill", groups=("skill", "stat"))
_ADVANTAGE: Final = Param("number", "advantage", "advantage", optional=True, low=-20, high=20)

CHECKS: Final = (
    Action(
        "check",
        RULE,
        _check,
        params=(_SKILL, Param("number", "difficulty", "against", optional=True), _ADVANTAGE),
        check=_check_skills,
        timing=ANY_TIME,
        quiet=True,
    ),
    Action(
        "oppose",
        RULE,
        _oppose,
        params=(
            _SKILL,
            Param("targets", "targets", "against"),
            Param("term", "theirs", "using", optional=True, groups=("skill", "stat")),
            _ADVANTAGE,
        ),
        check=_check_skills,
        timing=ANY_TIME,
        quiet=True,
    ),
)
