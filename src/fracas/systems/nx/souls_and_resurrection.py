"""A dead hero's soul: the days for which it waits, their fee, and the ritual that recalls it."""

from typing import Final

from fracas.kit import (
    BY_GM,
    DEAD,
    DOWN,
    TARGET,
    UP,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    add_effect,
    cure,
    place,
    regain_hp,
)
from fracas.systems.nx.actions.buying_items import MONEY, spend_money
from fracas.systems.nx.conditions.definitions import BODY_DESTROYED, SOUL_LOST
from fracas.systems.nx.dying import let_time_pass
from fracas.systems.nx.rests import CHOICES, RELAXED, STRESSFUL, choices_refusal, rest

SOUL: Final = "nx.soul"
RECALLING: Final = "nx.recall"
DAYS_DEAD: Final = "days_dead"  # whole days since the death
SOUL_DAYS: Final = 3
DAILY_FEE: Final = 40
XP: Final = "xp"
AP: Final = "ap"


def _living_heroes(fight: Fight) -> list[Fighter]:
    return [fighter for fighter in fight.fighters if fighter.hero and fighter.alive]


def _is_waiting(fighter: Fighter) -> bool:
    return fighter.hero and fighter.status == DEAD and not fighter.has(SOUL_LOST)


def _pass_days(ctx: Context, order: Order) -> None:
    let_time_pass(ctx)
    fight = ctx.fight
    party = _living_heroes(fight)
    donors = [] if "unaided" in order.words else list(order.targets) or party
    days = order.number("days", 1)
    ctx.emit("days_pass", SOUL, amount=days)
    for _ in range(min(days, SOUL_DAYS)):
        for soul in fight.fighters:
            if _is_waiting(soul):
                soul.gain(DAYS_DEAD)
                in_time = bool(party) and soul.count(DAYS_DEAD) < SOUL_DAYS
                if in_time and _pay_fee(ctx, soul, donors):
                    ctx.emit("soul_held", SOUL, soul, amount=soul.count(DAYS_DEAD) + 1)
                else:
                    add_effect(ctx, soul, Effect(SOUL_LOST), quietly=True)
                    ctx.emit("soul_slips", SOUL, soul)


def _pay_fee(ctx: Context, soul: Fighter, donors: list[Fighter]) -> bool:
    """The dead hero's purse goes first. Nothing is taken unless the whole fee can be found."""
    purses = [soul, *[donor for donor in donors if donor is not soul]]
    if sum([purse.count(MONEY) for purse in purses]) < DAILY_FEE:
        return False
    owed = DAILY_FEE
    for purse in purses:
        share = min(owed, purse.count(MONEY))
        spend_money(ctx, purse, share, SOUL)
        owed -= share
    return True


def _corpse_refusal(fight: Fight, order: Order) -> Refusal | None:
    if order.target.hero and order.target.status == DEAD:
        return None
    return Refusal("not_a_dead_hero", RECALLING, order.target, firm=True)


def _destroy(ctx: Context, order: Order) -> None:
    add_effect(ctx, order.target, Effect(BODY_DESTROYED))


def _setting(order: Order) -> str:
    return order.word("length") or RELAXED


def _check_recall(fight: Fight, order: Order) -> Refusal | None:
    soul, companion = order.target, order.other
    refused = _corpse_refusal(fight, order) or choices_refusal(
        _setting(order), order.terms("choices")
    )
    if refused is not None:
        return refused
    if not _living_heroes(fight):
        return Refusal("all_dead", RECALLING, firm=True)
    if not companion.hero or companion.status != UP:
        return Refusal("no_ritualist", RECALLING, companion, firm=True)
    if soul.has(SOUL_LOST):
        return Refusal("soul_lost", SOUL, soul)
    if not companion.count(XP):
        return Refusal("too_dear", RECALLING, companion, amount=1, what=XP)
    return None


def _recall(ctx: Context, order: Order) -> None:
    """The ritual, then the party's long rest, unless another ritual is to come first."""
    soul, companion = order.target, order.other
    companion.spend(XP)
    ctx.emit("spends", RECALLING, companion, amount=1, what=XP)
    new_body = soul.has(BODY_DESTROYED)
    ctx.emit("rematerialises" if new_body else "returns", RECALLING, soul, companion)
    soul.counters[XP] = soul.counters[AP] = 0
    soul.status = DOWN
    regain_hp(ctx, companion, soul, 1, RECALLING)
    place(ctx, soul, companion.square if new_body else soul.square, RECALLING)
    if "first" not in order.words:
        let_time_pass(ctx)
        for hero in _living_heroes(ctx.fight):
            rest(ctx, hero, _setting(order), order.terms("choices"))


def forget_death(ctx: Context, fighter: Fighter) -> None:
    fighter.counters[DAYS_DEAD] = 0
    cure(ctx, fighter, SOUL_LOST)
    cure(ctx, fighter, BODY_DESTROYED)


SOUL_ACTIONS: Final = (
    Action(
        "day",
        SOUL,
        _pass_days,
        params=(
            Param("number", "days", optional=True, low=1),
            Param("targets", "targets", "paid_by", optional=True),
            Param("flag", "unaided", "unaided", optional=True),
        ),
        timing=BY_GM,
    ),
    Action("destroy", RECALLING, _destroy, params=(TARGET,), check=_corpse_refusal, timing=BY_GM),
    Action(
        "recall",
        RECALLING,
        _recall,
        params=(
            TARGET,
            Param("other", "other", "by"),
            Param("term", "length", optional=True, groups=("rest",), choices=(RELAXED, STRESSFUL)),
            CHOICES,
            Param("flag", "first", "first", optional=True),
        ),
        check=_check_recall,
        timing=BY_GM,
    ),
)
