"""The scar that a rescue leaves."""

from functools import lru_cache
from typing import Final

from fracas.kit import (
    BY_GM,
    MARK,
    NO,
    NOBODY,
    TARGET,
    YES,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Harm,
    Order,
    Param,
    Question,
    Refusal,
)
from fracas.systems.plaies.conditions.definitions import DYING, is_dying
from fracas.systems.plaies.permanent_changes import add_scar, change_number
from fracas.systems.plaies.scar_table import SCARS, scar_table

RULE: Final = "plaies.scar"
PLACE_TAG: Final = "scar:"  # starts the tag of a weapon or an ability that marks one place


@lru_cache(maxsize=256)
def scar_named(name: str) -> Condition:
    return Condition(name, RULE, kind=MARK)


def place_of(harm: Harm) -> str:
    """Where the blow lands, if its ability or its weapon says."""
    place = "" if harm.ability is None else _place_in(harm.ability.tags)
    return place or ("" if harm.weapon is None else _place_in(harm.weapon.tags))


def _place_in(tags: tuple[str, ...]) -> str:
    for tag in tags:
        if tag.startswith(PLACE_TAG):
            return tag.removeprefix(PLACE_TAG)
    return ""


def leave_scar(ctx: Context, fighter: Fighter, place: str, wounds: int) -> None:
    table = scar_table(ctx.fight.word(SCARS))
    if place not in table.places:
        face = ctx.roll(table.die, fighter, "scar") if len(table.places) > 1 else 1
        place = table.places[face - 1]
    ctx.emit("scar_place", RULE, fighter, what=place)
    _, _, name, changes = table.gravest(place, wounds)
    add_scar(fighter, scar_named(name))
    ctx.emit("scar", RULE, fighter, what=name)
    for number, change in changes:
        if _takes_effect(ctx, fighter, number, change):
            change_number(ctx, fighter, number, change, RULE)


def _takes_effect(ctx: Context, fighter: Fighter, number: str, change: int) -> bool:
    setting = ctx.fight.word("scar_effects")
    if setting != "ask":
        return setting == "always"
    question = Question("scar", RULE, fighter, amount=change, what=number)
    return ctx.ask(NOBODY, question, (YES, NO)) == YES


def _places(fight: Fight) -> list[str]:
    return scar_table(fight.word(SCARS)).places


def _named_place(fight: Fight, order: Order) -> str:
    wanted = (order.word("place") or order.word("own_place")).casefold()
    return next((place for place in _places(fight) if place.casefold() == wanted), "")


def _check_place(fight: Fight, order: Order) -> Refusal | None:
    if not is_dying(order.target):
        return Refusal("not_dying", RULE, order.target, firm=True)
    if not _named_place(fight, order):
        if not fight.word(SCARS):
            return Refusal("usual_places", RULE, firm=True)
        return Refusal("own_places", RULE, what=", ".join(_places(fight)), firm=True)
    return None


def _set_place(ctx: Context, order: Order) -> None:
    fighter, place = order.target, _named_place(ctx.fight, order)
    fighter.effects = [
        Effect(DYING, note=place) if effect.condition is DYING else effect
        for effect in fighter.effects
    ]
    ctx.emit("scar_place", RULE, fighter, what=place)


SCAR: Final = Action(
    "scar",
    RULE,
    _set_place,
    params=(
        TARGET,
        Param("term", "place", optional=True, groups=("place",)),
        Param("text", "own_place", optional=True),
    ),
    check=_check_place,
    timing=BY_GM,
    in_camp=False,
)
