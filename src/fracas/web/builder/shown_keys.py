"""Which keys a blank form shows, and under which heading it offers the others."""

import sys

from fracas.core.abilities.steps import (
    changing_events,
    delegating,
    forced_moves,
    moves,
    summons,
    terrain,
)
from fracas.core.schema.ability import AbilityEntry
from fracas.core.schema.clauses import FactEntry, TriggerEntry, WhoEntry
from fracas.core.schema.conditions import ConditionEntry
from fracas.core.schema.creature import BorneEntry, CreatureEntry
from fracas.core.schema.entry import Entry
from fracas.core.schema.modifiers import ModifierEntry
from fracas.core.schema.steps import BLOCKS, STEP_KEYS, StepEntry
from fracas.core.schema.weapon import WeaponEntry
from fracas.files.creatures.key_types import key_types

# Besides a game's own keys. Other blocks show their plain keys.
SHOWN_KEYS: dict[type[Entry], tuple[str, ...]] = {
    CreatureEntry: (
        "name",
        "side",
        "unaware",
        "wave",
        "hp",
        "speed",
        "picture",
        "stats",
        "weapons",
        "abilities",
        "items",
    ),
    WeaponEntry: ("name", "damage", "type", "range", "bonus"),
    AbilityEntry: ("name", "cost", "range", "target", "area", "damage", "type", "heal", "inflicts"),
    StepEntry: ("damage", "type", "heal", "inflicts"),
    BLOCKS["inflicts"]: ("condition", "turns"),
    BorneEntry: ("condition", "turns"),
    ConditionEntry: ("name", "modifiers", "text"),
    ModifierEntry: ("to", "bonus", "advantage", "when"),
    TriggerEntry: ("event",),
    WhoEntry: ("who", "within"),
    FactEntry: ("hp_at_most", "has"),
}
# A block inside another shows fewer, by the key that holds it.
SHOWN_INNER_KEYS = {
    "modes": ("name", "damage", "type"),
    "then": ("area", "damage", "type"),
    "abilities": ("when", "damage", "type", "heal"),
    "zone": ("damage", "type", "turns"),
    "effect": ("modifiers",),
}

_BY_FILE = {
    forced_moves: "moves",
    moves: "moves",
    terrain: "map",
    summons: "map",
    changing_events: "event",
    delegating: "more",
}
_STEP_HEADINGS = {
    key.name: _BY_FILE.get(sys.modules[kind.__module__], "effects")
    for main, kind in reversed(STEP_KEYS)
    for key in (main, *main.beside)
}
_HEADINGS = {
    "when": ("when", "if", "optional", "afterwards"),
    "aim": ("targets", "affects", "from", "on_self", "who", "with_weapon", "attacks"),
    "price": ("uses", "per", "recharge", "consumes", "count", "concentration"),
    "more": ("steps", "modes", "level", "tiers", "text", "tags"),
    "save": ("on_resist", "despite_save", "double_against"),
}
HEADINGS = ("when", "effects", "moves", "map", "event", "aim", "save", "price", "more", "own")


def shown_keys(model: type[Entry], explained: list[str]) -> list[str]:
    """Of an ability's many own keys: those that it names, or else the price and `explained`."""
    common = next((each for each in model.__mro__ if each in SHOWN_KEYS), None)
    if common is None:
        return [key for key, shape in key_types(model).items() if not shape.entry]
    own = [key for key in model.model_fields if key not in common.model_fields]
    if issubclass(model, AbilityEntry):
        own = list(model.usual_keys) or [key for key in own if key == own[0] or key in explained]
    return [*SHOWN_KEYS[common], *(own if not model.__module__.startswith("fracas.core.") else ())]


def heading(model: type[Entry], key: str) -> str:
    """Only abilities and steps have keys enough to need any."""
    if not issubclass(model, StepEntry):
        return ""
    listed = next((name for name, keys in _HEADINGS.items() if key in keys), "")
    return listed or _STEP_HEADINGS.get(key, "aim" if key in AbilityEntry.model_fields else "own")


def goes_with(model: type[Entry], key: str) -> list[str]:
    """The steps without one of which a key means nothing."""
    steps = STEP_KEYS if issubclass(model, StepEntry) else []
    return [main.name for main, _ in steps if any(each.name == key for each in main.beside)]
