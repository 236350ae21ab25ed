"""Training a skill and raising a stat. When either happens is the GM's to say."""

from typing import Final

from fracas.kit import BY_GM, TARGET, Action, Context, Fight, Order, Param, Refusal
from fracas.systems.plaies.permanent_changes import change_number
from fracas.systems.plaies.stats import BEST_SKILL, EVERY_SKILL, SKILLS

_STAT_LIMIT: Final = 100  # what a file can hold, either way


def _check_training(fight: Fight, order: Order) -> Refusal | None:
    pupil, skill = order.target, order.word("skill")
    if not pupil.alive:
        return Refusal("dead", "plaies.training", pupil, firm=True)
    if pupil.stat(skill) >= BEST_SKILL:
        return Refusal("at_best", "plaies.training", pupil, what=skill, firm=True)
    return None


def _train(ctx: Context, order: Order) -> None:
    change_number(ctx, order.target, order.word("skill"), 1, "plaies.training")


def _check_raise(fight: Fight, order: Order) -> Refusal | None:
    fighter, stat, change = order.target, order.word("stat"), order.number("amount", 1)
    if not fighter.alive:
        return Refusal("dead", "plaies.stats", fighter, firm=True)
    if any(abs(fighter.stat(name) + change) > _STAT_LIMIT for name in (stat, *SKILLS[stat])):
        return Refusal("stat_limit", "plaies.stats", amount=_STAT_LIMIT, firm=True)
    return None


def _raise(ctx: Context, order: Order) -> None:
    change_number(ctx, order.target, order.word("stat"), order.number("amount", 1), "plaies.stats")


TRAIN: Final = Action(
    "train",
    "plaies.training",
    _train,
    params=(TARGET, Param("term", "skill", groups=("skill",), choices=EVERY_SKILL)),
    check=_check_training,
    timing=BY_GM,
)
RAISE: Final = Action(
    "raise",
    "plaies.stats",
    _raise,
    params=(
        TARGET,
        Param("term", "stat", groups=("stat",)),
        Param("number", "amount", optional=True, low=-10, high=10),
    ),
    check=_check_raise,
    timing=BY_GM,
)
