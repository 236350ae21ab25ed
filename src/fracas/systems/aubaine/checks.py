"""Rolls outside of attacks: against a Skill, or at the GM's call."""

from typing import Final

from fracas.kit import ANY_TIME, SAVE, Action, Context, Fight, Fighter, Order, Param, Refusal, Use
from fracas.systems.aubaine.rolls import Result, passes, prevails, roll

CHARACTERISTICS: Final = (
    "strength",
    "dexterity",
    "constitution",
    "intelligence",
    "spirit",
    "charisma",
)
EASIEST: Final = 10
HARDEST: Final = 35


def resists(ctx: Context, use: Use, target: Fighter) -> bool:
    result = roll(ctx, target, use.ability.save[0], use.ability.save[1], SAVE)
    return passes(ctx, target, result, use.difficulty, "aubaine.skill-dc")


def split_pair(terms: tuple[str, ...]) -> tuple[str, str] | None:
    """A Characteristic and perhaps an Aptitude, given in either order."""
    stats = [term for term in terms if term in CHARACTERISTICS]
    skills = [term for term in terms if term not in CHARACTERISTICS]
    return (stats[0], "".join(skills)) if len(stats) == 1 and len(skills) <= 1 else None


def _check_pairs(fight: Fight, order: Order) -> Refusal | None:
    if any(order.terms(key) and split_pair(order.terms(key)) is None for key in ("pair", "theirs")):
        return Refusal("needs_pair", "aubaine.roll", firm=True)
    if not EASIEST <= order.number("difficulty", EASIEST) <= HARDEST:
        return Refusal("off_the_ladder", "aubaine.difficulty")
    for target in order.targets:
        if target is order.actor or not target.alive:
            return Refusal(
                "not_oneself" if target.alive else "dead", "aubaine.opposed", target, firm=True
            )
    return None


def _roll_for(ctx: Context, order: Order, who: Fighter) -> Result:
    own = who is order.actor
    stat, skill = split_pair(
        order.terms("pair" if own or not order.word("theirs") else "theirs")
    ) or ("", "")
    return roll(ctx, who, stat, skill, advantage=order.number("advantage") if own else 0)


def _check(ctx: Context, order: Order) -> None:
    result = _roll_for(ctx, order, order.actor)
    if "difficulty" in order.numbers:
        passes(ctx, order.actor, result, order.number("difficulty"), "aubaine.difficulty")


def _oppose(ctx: Context, order: Order) -> None:
    """The actor is the one who would change the situation, unless it is a race."""
    rivals = [order.actor, *order.targets]
    results = [_roll_for(ctx, order, rival) for rival in rivals]
    if "race" not in order.words:
        won = all(prevails(results[0], other) for other in results[1:])
        ctx.emit("succeeds" if won else "fails", "aubaine.opposed", order.actor)
        return
    while True:
        best = max([result.standing() for result in results])
        rivals = [rivals[n] for n, result in enumerate(results) if result.standing() == best]
        if len(rivals) == 1 or all(result.natural == 0 for result in results):
            break
        results = [_roll_for(ctx, order, rival) for rival in rivals]
    ctx.emit("prevails", "aubaine.opposed", rivals[0])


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
