"""The five elements: the status that each leaves, and its synergy with the next."""

from typing import Final

from fracas.kit import Condition, Context, Effect, Fight, Fighter, Tally, add_effect, cure
from fracas.systems.cardenveil.conditions.marks import (
    BURNING,
    CHILLED,
    IRRADIATED,
    POISONED,
    SHOCKED,
    SOAKED,
    drop_mark,
)

RULE: Final = "cardenveil.elements"
STATUSES: Final = {
    "fire": BURNING,
    "ice": CHILLED,
    "water": SOAKED,
    "lightning": SHOCKED,
    "toxic": POISONED,
}
ELEMENTS: Final = tuple(STATUSES)

_ELEMENT_OF: Final = {status.id: element for element, status in STATUSES.items()}
# Each pair once: it holds whichever came first.
_SYNERGIES: Final[dict[str, dict[str, int]]] = {
    "fire": {"lightning": 1, "toxic": 1, "ice": -1, "water": -1},
    "ice": {"water": 1, "lightning": -1},
    "water": {"lightning": 1, "toxic": -1},
    "lightning": {},
    "toxic": {},
}


def pair_of(one: str, other: str) -> str:
    """The id of two elements together, whichever came first."""
    return f"{one}_{other}" if ELEMENTS.index(one) < ELEMENTS.index(other) else f"{other}_{one}"


def element_on(fighter: Fighter) -> str:
    for effect in fighter.effects:
        if effect.condition.id in _ELEMENT_OF:
            return _ELEMENT_OF[effect.condition.id]
    return ""


def element_under(fight: Fight, fighter: Fighter, besides: str) -> str:
    """The element of a zone in which it stands."""
    for zone in fight.zones:
        if fight.is_in(fighter, zone):
            for step in zone.steps:
                if step.type in STATUSES and step.type != besides:
                    return step.type
    return ""


def is_status(condition: Condition) -> bool:
    return condition.id in _ELEMENT_OF


def add_synergy(ctx: Context, tally: Tally, target: Fighter, type: str) -> None:
    """The element already on the target bears on the dice of the next."""
    if type in STATUSES and (first := element_on(target)):
        advantage = _SYNERGIES[first].get(type, 0) or _SYNERGIES[type].get(first, 0)
        tally.favour(advantage, "synergy", RULE)
        if advantage > 0:
            add_radiance(ctx, tally, target)


def add_radiance(ctx: Context, tally: Tally, target: Fighter) -> None:
    if target.has(IRRADIATED):
        tally.favour(ctx.fight.number("radiant_bonus"), IRRADIATED.id, IRRADIATED.rule)
        cure(ctx, target, IRRADIATED)


def put_status(ctx: Context, target: Fighter, effect: Effect) -> None:
    """It replaces any other element's, and lasts to the round's end unless it says otherwise."""
    older = element_on(target)
    if older and STATUSES[older] is not effect.condition:
        drop_mark(target, STATUSES[older])
    lasting = effect.changed(1, effect.ends or (ctx.fight.round_end(int(ctx.fight.round == 0)),))
    add_effect(ctx, target, lasting, quietly=target.has(effect.condition))
