"""The 13 damage types: what resists each, what each leaves behind, and how elements meet."""

from typing import Final

from fracas.kit import (
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Tally,
    afflict,
    cure,
    fears,
    ignores,
    resists,
)
from fracas.systems.cardenveil.conditions.definitions import (
    PETRIFIED,
    VULNERABLE_MAGICAL,
    VULNERABLE_PHYSICAL,
)
from fracas.systems.cardenveil.conditions.marks import (
    BURNING,
    CHILLED,
    IRRADIATED,
    POISONED,
    SHOCKED,
    SOAKED,
    WITHERED,
    forget,
)

RULE: Final = "cardenveil.elements"
TYPES_RULE: Final = "cardenveil.damage-types"

PHYSICAL: Final = frozenset({"bludgeoning", "slashing", "piercing"})
STATUSES: Final = {
    "fire": BURNING,
    "ice": CHILLED,
    "water": SOAKED,
    "lightning": SHOCKED,
    "toxic": POISONED,
}
ELEMENTS: Final = tuple(STATUSES)
SPREAD: Final = 5.0  # metres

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


def weigh_synergy(ctx: Context, tally: Tally, target: Fighter, type: str) -> None:
    """The element already on the target bears on the dice of the next."""
    if type in STATUSES and (first := element_on(target)):
        advantage = _SYNERGIES[first].get(type, 0) or _SYNERGIES[type].get(first, 0)
        tally.favour(advantage, "synergy", RULE)
        if advantage > 0:
            weigh_radiance(ctx, tally, target)


def weigh_radiance(ctx: Context, tally: Tally, target: Fighter) -> None:
    if target.has(IRRADIATED):
        tally.favour(ctx.fight.number("radiant_bonus"), IRRADIATED.id, TYPES_RULE)
        cure(ctx, target, IRRADIATED)


def _resists(target: Fighter, type: str) -> bool:
    if type == "arcane" or (target.has(WITHERED) and (type in PHYSICAL or type in STATUSES)):
        return False
    return resists(target, type) or (type != "radiant" and target.has(PETRIFIED))


def _fears(target: Fighter, type: str) -> bool:
    if fears(target, type):
        return True
    if type in PHYSICAL:
        return target.has(VULNERABLE_PHYSICAL)
    return (type in STATUSES or type == "psychic") and target.has(VULNERABLE_MAGICAL)


def add_typed(taken: Tally, target: Fighter, amount: int, type: str) -> None:
    """Add what a resistance or a vulnerability, which cancel, does to damage already counted."""
    sheet = target.sheet
    if not (sheet.resistances or sheet.vulnerabilities or sheet.immunities or target.effects):
        return
    halved, doubled = _resists(target, type), _fears(target, type)
    if ignores(target, type) and type != "arcane":
        taken.add(-amount, "immunity", "cardenveil.damage-order")
    elif halved and not doubled:
        taken.add(amount // 2 - amount, "resistance", "cardenveil.damage-order")
    elif doubled and not halved:
        taken.add(amount, "vulnerability", "cardenveil.damage-order")


def put_status(ctx: Context, target: Fighter, effect: Effect) -> None:
    """It replaces any other element's, and lasts to the round's end unless it says otherwise."""
    older = element_on(target)
    if older and STATUSES[older] is not effect.condition:
        forget(target, STATUSES[older])
    lasting = effect.changed(1, effect.ends or (ctx.fight.round_end(int(ctx.fight.round == 0)),))
    afflict(ctx, target, lasting, quietly=target.has(effect.condition))


def near(fight: Fight, centre: Fighter) -> list[Fighter]:
    """The others within 5 m. With no positions, those of its own side."""
    if fight.grid is None:
        return fight.allies(centre)
    return [f for f in fight.living() if f is not centre and fight.reaches(centre, f, SPREAD)]


def leave_trace(ctx: Context, target: Fighter, type: str, element: str) -> None:
    """What damage of a type does besides. `element` was on the target before it."""
    fight = ctx.fight
    if type == "force" and element:
        ctx.emit("spreads", TYPES_RULE, target, what=element)
        for other in near(fight, target):
            put_status(ctx, other, Effect(STATUSES[element]))
    elif not target.alive:
        return
    elif type in STATUSES and not ignores(target, type):
        put_status(ctx, target, Effect(STATUSES[type]))
    elif type == "necrotic":
        afflict(ctx, target, Effect(WITHERED, ends=(fight.round_end(1),)))
    elif type == "radiant":
        afflict(ctx, target, Effect(IRRADIATED, ends=(fight.round_end(),)))
