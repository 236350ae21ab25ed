"""Saves against an ability, and the checks that the GM calls for."""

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
    Question,
    Refusal,
    Use,
    report_check,
    rival_refusal,
)
from fracas.systems.cardenveil.cards import aspects
from fracas.systems.cardenveil.creatures.stats import STATS, modifier
from fracas.systems.cardenveil.reactions.support_focus_coordinate import saves_again
from fracas.systems.cardenveil.rolls import (
    RULE,
    automatic_failure,
    beats_rival,
    roll_d20,
    skill_tally,
)

SAVES: Final = "cardenveil.ability-power"


def _chosen_save(ctx: Context, use: Use, target: Fighter) -> str:
    """The target picks among several. Its best comes first."""
    skills = sorted(use.ability.save, key=lambda skill: -_bonus(target, skill))
    question = Question("which_save", SAVES, use.user, target, what=use.ability.name)
    return ctx.ask(target, question, tuple(skills))


def _bonus(who: Fighter, skill: str) -> int:
    return modifier(who, skill) if skill in STATS else who.stat(skill)


def _saves(ctx: Context, use: Use, target: Fighter, skill: str) -> bool:
    total = roll_d20(
        ctx, target, skill, SAVE, skill_tally(ctx, target, skill, SAVE, use.user), SAVE
    )
    return report_check(ctx, target, total >= use.difficulty, SAVES)


def resists(ctx: Context, use: Use, target: Fighter) -> bool:
    skills = use.ability.save
    skill = skills[0] if len(skills) == 1 else _chosen_save(ctx, use, target)
    if _saves(ctx, use, target, skill):
        return True
    if automatic_failure(target, skill, SAVE, by_ear=False) is not None:
        return False
    return saves_again(ctx, use, target) and _saves(ctx, use, target, skill)


def _own_roll(ctx: Context, order: Order) -> int:
    actor, skill, kind = order.actor, order.word("skill"), SAVE if SAVE in order.words else CHECK
    aspect = aspects.play(ctx, order)
    tally = skill_tally(ctx, actor, skill, kind, order.other)
    tally.add(aspect, aspects.ASPECT, aspects.RULE)
    tally.favour(order.number("advantage"), "advantage", RULE)
    return roll_d20(ctx, actor, skill, kind, tally, by_ear="by_ear" in order.words)


def _check(ctx: Context, order: Order) -> None:
    total = _own_roll(ctx, order)
    if "difficulty" in order.numbers:
        report_check(ctx, order.actor, total >= order.number("difficulty"), RULE)


def _check_rival(fight: Fight, order: Order) -> Refusal | None:
    return rival_refusal(order.actor, (order.other,), RULE) or aspects.aspect_refusal(fight, order)


def _oppose(ctx: Context, order: Order) -> None:
    theirs = order.word("theirs") or order.word("skill")
    beats_rival(ctx, order.actor, _own_roll(ctx, order), order.other, theirs, RULE)


_SKILL: Final = Param("term", "skill", groups=("skill", "stat"))
_ADVANTAGE: Final = Param("number", "advantage", "advantage", optional=True, low=-20, high=20)

CHECKS: Final = (
    Action(
        "check",
        RULE,
        _check,
        params=(
            _SKILL,
            Param("number", "difficulty", "against", optional=True, low=1, high=99),
            _ADVANTAGE,
            Param("flag", SAVE, SAVE, optional=True),
            Param("flag", "by_ear", "by_ear", optional=True),
            *aspects.PARAMS,
        ),
        check=aspects.aspect_refusal,
        timing=ANY_TIME,
        quiet=True,
    ),
    Action(
        "oppose",
        RULE,
        _oppose,
        params=(
            _SKILL,
            Param("other", "other", "against"),
            Param("term", "theirs", "using", optional=True, groups=("skill", "stat")),
            _ADVANTAGE,
            *aspects.PARAMS,
        ),
        check=_check_rival,
        timing=ANY_TIME,
        quiet=True,
    ),
)
