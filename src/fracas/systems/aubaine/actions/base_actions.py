"""Run, Flee, Disengage, Dodge, Assist, waking an ally and scraping off tar; and the full list."""

from typing import Final

from fracas.kit import (
    ALLY,
    NOBODY,
    TARGET,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    add_effect,
    ally_refusal,
    condition_refusal,
    cure,
    reach_refusal,
    speed,
)
from fracas.systems.aubaine.actions.hide_and_search import HIDE, SEARCH
from fracas.systems.aubaine.actions.ready import READY, RELEASE
from fracas.systems.aubaine.actions.shove_and_grapple import GRAPPLE, LET_GO, SHOVE
from fracas.systems.aubaine.conditions.definitions import (
    ASLEEP,
    BRACED,
    DISENGAGED,
    DODGING,
    REMOVABLE,
    RUNNING,
)
from fracas.systems.aubaine.edition import edition_of
from fracas.systems.aubaine.weapons.properties import CONTACT

RULE: Final = "aubaine.base-actions"
_TEN_MINUTES: Final = 100  # turns


def _for_this_turn(ctx: Context, actor: Fighter, mark: Condition) -> None:
    add_effect(ctx, actor, Effect(mark, actor.id, (actor.this_end(),)))


def _run(ctx: Context, order: Order) -> None:
    _for_this_turn(ctx, order.actor, RUNNING)


def _is_hero(fight: Fight, actor: Fighter) -> bool:
    return actor.hero


def _can_flee(fight: Fight, actor: Fighter) -> Refusal | None:
    return None if actor.hero else Refusal("only_heroes_flee", "aubaine.flee", actor)


def _flee(ctx: Context, order: Order) -> None:
    actor, mark = order.actor, edition_of(ctx.game).fleeing
    add_effect(ctx, actor, Effect(mark, actor.id, (actor.next_start(_TEN_MINUTES),)))


def _disengage(ctx: Context, order: Order) -> None:
    _for_this_turn(ctx, order.actor, DISENGAGED)


def _can_dodge(fight: Fight, actor: Fighter) -> Refusal | None:
    return None if speed(actor) else Refusal("cannot_dodge", "aubaine.dodge", actor)


def _dodge(ctx: Context, order: Order) -> None:
    actor, mark = order.actor, BRACED if order.word("against") == "effects" else DODGING
    add_effect(ctx, actor, Effect(mark, actor.id, (actor.next_start(),)))


def _check_ally(fight: Fight, order: Order) -> Refusal | None:
    return ally_refusal(fight, order.actor, order.target, CONTACT, RULE)


def _assist(ctx: Context, order: Order) -> None:
    add_effect(ctx, order.target, Effect(edition_of(ctx.game).helped, order.actor.id))


def _check_wake(fight: Fight, order: Order) -> Refusal | None:
    if (refused := condition_refusal(order.target, ASLEEP)) is not None:
        return refused
    return _check_ally(fight, order)


def _wake(ctx: Context, order: Order) -> None:
    cure(ctx, order.target, ASLEEP)


def _anyone_asleep(fight: Fight, actor: Fighter) -> bool:
    return any(ally.has(ASLEEP) for ally in fight.allies(actor))


def _to_clean(order: Order) -> Fighter:
    return order.actor if order.target is NOBODY else order.target


def _check_scrape(fight: Fight, order: Order) -> Refusal | None:
    bearer = _to_clean(order)
    if bearer.flagged(REMOVABLE) is None:
        return Refusal("nothing_to_scrape", "aubaine.tar", bearer, firm=True)
    return reach_refusal(fight, order.actor, bearer, CONTACT, "aubaine.tar")


def _scrape(ctx: Context, order: Order) -> None:
    if (effect := _to_clean(order).flagged(REMOVABLE)) is not None:
        cure(ctx, _to_clean(order), effect.condition)


def _anyone_tarred(fight: Fight, actor: Fighter) -> bool:
    return any(each.flagged(REMOVABLE) is not None for each in [actor, *fight.allies(actor)])


_AGAINST: Final = Param(
    "term", "against", optional=True, groups=("way",), choices=("attacks", "effects")
)

BASE_ACTIONS: Final = (
    Action("run", RULE, _run, "action", quiet=True),
    Action("flee", "aubaine.flee", _flee, "action", ready=_can_flee, applies=_is_hero, quiet=True),
    Action("disengage", RULE, _disengage, "action", quiet=True),
    Action("dodge", RULE, _dodge, "action", (_AGAINST,), _can_dodge, quiet=True),
    Action("assist", RULE, _assist, "action", (TARGET,), check=_check_ally, aims=ALLY),
    HIDE,
    SEARCH,
    SHOVE,
    GRAPPLE,
    LET_GO,
    Action(
        "wake",
        RULE,
        _wake,
        "action",
        (TARGET,),
        check=_check_wake,
        aims=ALLY,
        applies=_anyone_asleep,
    ),
    Action(
        "scrape",
        "aubaine.tar",
        _scrape,
        "action",
        (Param("target", "target", optional=True),),
        check=_check_scrape,
        aims=ALLY,
        applies=_anyone_tarred,
    ),
    READY,
    RELEASE,
)
