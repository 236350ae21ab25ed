"""Saves against a Skill, Opposed Rolls, and the checks that the GM calls for."""

from typing import Final

from fracas.kit import (
    ANY_TIME,
    CHECK,
    SAVE,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    Use,
    rival_refusal,
)
from fracas.systems.aubaine.conditions.turn_history import note_touch
from fracas.systems.aubaine.edition_hooks import edition_of
from fracas.systems.aubaine.rolls import DOOMED, Result, passes, roll
from fracas.systems.aubaine.stats import split_pair

OpposedScore = tuple[int, int, int, int]  # what settles an Opposed Roll, most telling first


def resists(ctx: Context, use: Use, target: Fighter) -> bool:
    return save_holds(ctx, use, target, roll_to_resist(ctx, use, target))


def roll_to_resist(ctx: Context, use: Use, target: Fighter) -> Result:
    result = roll(ctx, target, use.ability.save[0], use.ability.save[1], SAVE)
    note_touch(ctx, use.ability, target)
    return result


def save_holds(ctx: Context, use: Use, target: Fighter, result: Result) -> bool:
    difficulty = use.difficulty or edition_of(ctx.game).usual_dc
    return passes(ctx, target, result, difficulty, "aubaine.skill-dc")


def margin(ctx: Context, who: Fighter, scores: tuple[str, ...], difficulty: int) -> int:
    """A Skill's own Roll. An Aptitude alone is a held weapon's Roll, or else goes with Strength."""
    stat, skill = split_pair(scores) or ("strength", scores[0])
    arms = [weapon for weapon in who.held if (weapon.skill,) == scores]
    result = roll(ctx, who, arms[0].stat if arms else stat, skill)
    by = result.total - difficulty
    return max(0, by) if passes(ctx, who, result, difficulty, "aubaine.roll") else min(-1, by)


def opposed(
    ctx: Context, who: Fighter, stat: str, skill: str, advantage: int = 0, about: int = -1
) -> OpposedScore:
    """One side of an Opposed Roll. The greater wins; on a full tie, the status quo holds."""
    result = roll(ctx, who, stat, skill, CHECK, advantage, about)
    total = edition_of(ctx.game).opposed_total(result.total, result.verdict)
    return (result.verdict, total, who.stat(stat) + who.stat(skill), result.advantage)


def _check_pairs(fight: Fight, order: Order) -> Refusal | None:
    if any(order.terms(key) and split_pair(order.terms(key)) is None for key in ("pair", "theirs")):
        return Refusal("needs_pair", "aubaine.roll", firm=True)
    edition = edition_of(fight.game)
    if not edition.easiest_dc <= order.number("difficulty", edition.usual_dc) <= edition.hardest_dc:
        return Refusal("off_the_ladder", "aubaine.difficulty")
    return rival_refusal(order.actor, order.targets, "aubaine.opposed")


def _pair(order: Order, key: str = "pair") -> tuple[str, str]:
    return split_pair(order.terms(key) or order.terms("pair")) or ("", "")


def _check(ctx: Context, order: Order) -> None:
    stat, skill = _pair(order)
    result = roll(ctx, order.actor, stat, skill, advantage=order.number("advantage"))
    if "difficulty" in order.numbers:
        passes(ctx, order.actor, result, order.number("difficulty"), "aubaine.difficulty")


def _opposed_score(ctx: Context, order: Order, who: Fighter) -> OpposedScore:
    own = who is order.actor
    stat, skill = _pair(order, "pair" if own else "theirs")
    rivals = order.targets if own else (order.actor,)
    about = rivals[0].id if len(rivals) == 1 else -1
    return opposed(ctx, who, stat, skill, order.number("advantage") if own else 0, about)


def _oppose(ctx: Context, order: Order) -> None:
    """The actor is the one who would change the situation, unless it is a race."""
    if "race" in order.words:
        ctx.emit("prevails", "aubaine.opposed", _race(ctx, order))
        return
    own = _opposed_score(ctx, order, order.actor)
    won = own > max([_opposed_score(ctx, order, rival) for rival in order.targets])
    ctx.emit("succeeds" if won else "fails", "aubaine.opposed", order.actor)


def _race(ctx: Context, order: Order) -> Fighter:
    """Those who tie for first place roll again, unless none of them can succeed."""
    rivals = [order.actor, *order.targets]
    while True:
        scores = [_opposed_score(ctx, order, rival) for rival in rivals]
        best = max(scores)
        rivals = [rivals[n] for n, score in enumerate(scores) if score == best]
        if len(rivals) == 1 or best[0] == DOOMED:
            return rivals[0]


_PAIR: Final = Param("terms", "pair", groups=("stat", "skill"))
_ADVANTAGE: Final = Param("number", "advantage", "advantage", optional=True, low=-20, high=20)

CHECKS: Final = (
    Action(
        "check",
        "aubaine.roll",
        _check,
        params=(_PAIR, Param("number", "difficulty", "against", optional=True), _ADVANTAGE),
        check=_check_pairs,
        timing=ANY_TIME,
        quiet=True,
    ),
    Action(
        "oppose",
        "aubaine.opposed",
        _oppose,
        params=(
            _PAIR,
            Param("targets", "targets", "against"),
            Param("terms", "theirs", "using", optional=True, groups=("stat", "skill")),
            _ADVANTAGE,
            Param("flag", "race", "race", optional=True),
        ),
        check=_check_pairs,
        timing=ANY_TIME,
        quiet=True,
    ),
)
