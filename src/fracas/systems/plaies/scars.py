"""Scars. The table is ours, and the house rule `scars` takes its place."""

from functools import lru_cache
from typing import Any, Final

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
    Pool,
    Question,
    Refusal,
)
from fracas.systems.plaies.conditions import DYING, is_dying
from fracas.systems.plaies.sheets import add_scar, change_number

RULE: Final = "plaies.scar"
SCARS: Final = "scars"
PLACE_TAG: Final = "scar:"  # starts the tag of a weapon or an ability that marks one place

# A place, the fewest Plaies that leave this scar there, its name, and what it may change.
Row = tuple[str, int, str, tuple[tuple[str, int], ...]]

USUAL_TABLE: Final[tuple[Row, ...]] = (
    ("head", 1, "nicked_scalp", ()),
    ("head", 3, "torn_ear", ()),
    ("head", 5, "cracked_skull", (("intelligence", -1),)),
    ("face", 1, "split_brow", ()),
    ("face", 3, "slashed_cheek", ()),
    ("face", 5, "lost_eye", (("perception", -2),)),
    ("chest", 1, "grazed_ribs", ()),
    ("chest", 3, "seamed_chest", ()),
    ("chest", 5, "pierced_lung", (("constitution", -1),)),
    ("arm", 1, "scored_forearm", ()),
    ("arm", 3, "knotted_shoulder", ()),
    ("arm", 5, "withered_arm", (("strength", -1),)),
    ("hand", 1, "lined_palm", ()),
    ("hand", 3, "crooked_fingers", ()),
    ("hand", 5, "maimed_hand", (("dexterity", -1),)),
    ("leg", 1, "marked_calf", ()),
    ("leg", 3, "furrowed_thigh", ()),
    ("leg", 5, "shattered_knee", (("agility", -2),)),
)


def table_from(rows: list[Any]) -> tuple[Row, ...]:
    """The house rule's rows, or ours if it has none."""
    own: list[Row] = [
        (row["place"], row["wounds"], row["name"], tuple((row["stats"] | row["skills"]).items()))
        for row in rows
    ]
    return tuple(own) or USUAL_TABLE


def table_of(fight: Fight) -> tuple[Row, ...]:
    return table_from(fight.rows(SCARS))


def places(table: tuple[Row, ...]) -> list[str]:
    """One for each face of the die."""
    return list(dict.fromkeys([row[0] for row in table]))


@lru_cache(maxsize=256)
def scar_named(name: str) -> Condition:
    return Condition(name, RULE, kind=MARK)


def place_of(blow: Harm) -> str:
    """Where the blow lands, if its ability or its weapon says."""
    for means in (blow.ability, blow.weapon):
        for tag in () if means is None else means.tags:
            if tag.startswith(PLACE_TAG):
                return tag.removeprefix(PLACE_TAG)
    return ""


def leave_scar(ctx: Context, fighter: Fighter, place: str, wounds: int) -> None:
    table = table_of(ctx.fight)
    known = places(table)
    if place not in known:
        face = ctx.roll(Pool(1, len(known)), fighter, "scar") if len(known) > 1 else 1
        place = known[face - 1]
    ctx.emit("scar_place", RULE, fighter, what=place)
    _, _, name, changes = _gravest(table, place, wounds)
    add_scar(fighter, scar_named(name))
    ctx.emit("scar", RULE, fighter, what=name)
    for number, change in changes:
        if _takes_effect(ctx, fighter, number, change):
            change_number(ctx, fighter, number, change, RULE)


def _gravest(table: tuple[Row, ...], place: str, wounds: int) -> Row:
    """Every place has a row for one Plaie."""
    return max([row for row in table if row[0] == place and row[1] <= max(1, wounds)])


def _takes_effect(ctx: Context, fighter: Fighter, number: str, change: int) -> bool:
    setting = ctx.fight.word("scar_effects")
    if setting != "ask":
        return setting == "always"
    question = Question("scar", RULE, fighter, amount=change, what=number)
    return ctx.ask(NOBODY, question, (YES, NO)) == YES


def _named_place(fight: Fight, order: Order) -> str:
    wanted = (order.word("place") or order.word("own_place")).casefold()
    return next((place for place in places(table_of(fight)) if place.casefold() == wanted), "")


def _check_place(fight: Fight, order: Order) -> Refusal | None:
    if not is_dying(order.target):
        return Refusal("not_dying", RULE, order.target, firm=True)
    if not _named_place(fight, order):
        if not fight.word(SCARS):
            return Refusal("usual_places", RULE, firm=True)
        return Refusal("own_places", RULE, what=", ".join(places(table_of(fight))), firm=True)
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
