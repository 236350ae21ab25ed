"""The Action that removes Tar. Its stages are data, in `data/conditions.yaml`."""

from typing import Final

from fracas.kit import (
    ALLY,
    NOBODY,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    cure,
    reach_refusal,
)
from fracas.systems.aubaine.conditions.definitions import (
    REMOVABLE,
)
from fracas.systems.aubaine.weapons.properties import CONTACT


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


SCRAPE: Final = Action(
    "scrape",
    "aubaine.tar",
    _scrape,
    "action",
    (Param("target", "target", optional=True),),
    check=_check_scrape,
    aims=ALLY,
    applies=_anyone_tarred,
)
