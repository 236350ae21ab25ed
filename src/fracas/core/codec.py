"""The one way in which a fight becomes JSON and back. Saved data depends on every key here."""

import json
import sys
from dataclasses import MISSING, fields
from functools import lru_cache
from typing import Any, Final

from fracas.core.abilities.steps import KINDS
from fracas.core.board import Area, Door, Layout, Segment, grid_for
from fracas.core.play.game import Game
from fracas.core.state.clauses import Cost, Fact, Named, Place, Trigger, Who
from fracas.core.state.conditions import Aura, Condition
from fracas.core.state.effects import Effect, Zone
from fracas.core.state.fight import FULL, Fight
from fracas.core.state.fighter import FIELDS, STATUSES, Fighter
from fracas.core.state.modifiers import Modifier
from fracas.core.state.sheet import Ability, Sheet, Weapon
from fracas.core.state.step import Step
from fracas.core.state.vision import Vision
from fracas.dice import EXPRESSION_CLASSES
from fracas.dice.deferred import Counted, Decimal

Json = dict[str, Any]

_LONGEST_ID: Final = 40
# Attributes that are set after the constructor, and only stored if they differ from these.
_EFFECT_EXTRAS: Final[Json] = {"held": 0, "card": -1, "square": -1, "answers": None}
_ZONE_EXTRAS: Final[Json] = {
    "name": "",
    "wall": False,
    "difficult": False,
    "opaque": False,
    "gives": None,
    "follows": False,
    "held": 0,
    "card": -1,
}
_RECORDS: Final[dict[str, Any]] = {
    record.__name__: record
    for record in (
        *EXPRESSION_CLASSES,
        *(Counted, Decimal, Named),
        *(Aura, Cost, Fact, Place, Trigger, Who),
        Area,
        Door,
        Layout,
        Segment,
        Condition,
        Modifier,
        Ability,
        Sheet,
        Weapon,
    )
}


def _pack(value: Any, game: Game) -> Any:
    """Immutable data, self-describing. Defaults are left out, so a new field needs no migration."""
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if isinstance(value, tuple):
        return [_pack(item, game) for item in value]
    if isinstance(value, frozenset):
        return {"$": "set", "items": sorted(value)}
    if isinstance(value, dict):
        return {"$": "map", "items": {key: _pack(item, game) for key, item in value.items()}}
    if isinstance(value, Condition) and game.conditions.get(value.id) is value:
        return {"$": "known", "id": value.id}
    packed = (
        {"$": "Step", "kind": value.kind}
        if isinstance(value, Step)
        else {"$": type(value).__name__}
    )
    for field in fields(value):
        item = getattr(value, field.name)
        empty = field.default_factory is not MISSING and not item
        if field.init and not empty and item != field.default:
            packed[field.name] = _pack(item, game)
    return packed


def _interned(text: str) -> str:
    """Equal ids become one object, so that looking one up compares no letters."""
    return sys.intern(text) if len(text) <= _LONGEST_ID else text


def _with_interned_ids(data: Json) -> Json:
    return {
        _interned(key): _interned(item) if isinstance(item, str) else item
        for key, item in data.items()
    }


def _to_json(value: Any) -> Any:
    return (
        dict(value)
        if isinstance(value, dict)
        else list(value)
        if isinstance(value, tuple)
        else value
    )


def _from_json(data: Any) -> Any:
    if isinstance(data, dict):
        return _with_interned_ids(data)
    return (
        tuple(data)
        if isinstance(data, list)
        else _interned(data)
        if isinstance(data, str)
        else data
    )


def _unpack(data: Any, game: Game) -> Any:
    if isinstance(data, list):
        return tuple([_unpack(item, game) for item in data])
    if not isinstance(data, dict):
        return _interned(data) if isinstance(data, str) else data
    kind = data["$"]
    if kind == "set":
        return frozenset(_unpack(data["items"], game))
    if kind == "map":
        return {_interned(key): _unpack(item, game) for key, item in data["items"].items()}
    if kind == "known":
        return game.conditions.get(data["id"]) or Condition(data["id"], "core.ruling")
    record = KINDS[data["kind"]] if kind == "Step" else _RECORDS[kind]
    return record(**{key: _unpack(item, game) for key, item in data.items() if key != "$"})


def _as_bits(numbers: frozenset[int]) -> dict[str, int]:
    """In words of 32, so that a step on a large map changes little of a save."""
    words: dict[int, int] = {}
    for number in numbers:
        words[number >> 5] = words.get(number >> 5, 0) | 1 << (number & 31)
    return {str(place): words[place] for place in sorted(words)}


def _from_bits(words: dict[str, int]) -> frozenset[int]:
    return frozenset[int]().union(*[_numbers_in(place, word) for place, word in words.items()])


@lru_cache(maxsize=4096)
def _numbers_in(place: str, word: int) -> tuple[int, ...]:
    return tuple([(int(place) << 5) + bit for bit in range(32) if word >> bit & 1])


class Codec:
    """Remembers sheets and maps, which are large and seldom change, in both directions."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._twins: dict[int, tuple[Any, Any]] = {}
        self._alike: dict[str, Any] = {}

    def _remember(self, value: Any, data: Any) -> None:
        self._twins[id(value)] = (value, data)
        self._twins[id(data)] = (value, data)

    def _pack_large(self, value: Any) -> Any:
        if id(value) not in self._twins:
            self._remember(value, _pack(value, self.game))
        return self._twins[id(value)][1]

    def _unpack_large(self, data: Any) -> Any:
        if id(data) not in self._twins:
            # Copies of one creature share a sheet, as they did when they were loaded.
            text = json.dumps(data)
            if text not in self._alike:
                self._alike[text] = _unpack(data, self.game)
            self._remember(self._alike[text], data)
        return self._twins[id(data)][0]

    def encode(self, fight: Fight) -> Json:
        grid, vision = fight.grid, fight.vision
        seldom = {
            "campaign": fight.campaign,
            "vision": vision
            and {f.name: _as_bits(getattr(vision, f.name)) for f in fields(vision)},
            "unaware": sorted(fight.unaware),
            "withheld": fight.withheld,
        }
        return {
            **fight.game.file_keys(),
            "name": fight.name,
            "options": dict(fight.options),
            "conditions": _pack(fight.conditions, self.game),
            "square_metres": fight.square_metres,
            "layout": None if grid is None else self._pack_large(grid.layout),
            "opened": [] if grid is None else sorted(grid.opened),
            "fighters": {
                str(fighter.id): self.encode_fighter(fighter) for fighter in fight.fighters
            },
            "order": list(fight.order),
            "waiting": list(fight.waiting),
            "actors": list(fight.actors),
            "active": fight.active,
            "round": fight.round,
            "phase": fight.phase,
            "pace": fight.pace,
            "counters": dict(fight.counters),
            "piles": {name: list(pile) for name, pile in fight.piles.items()},
            "zones": [self._encode_zone(zone) for zone in fight.zones],
            "fog": sorted(fight.fog),
            **{key: value for key, value in seldom.items() if value},
        }

    def decode(self, data: Json) -> Fight:
        game, layout = self.game, data["layout"]
        grid = layout and grid_for(self._unpack_large(layout), frozenset(data["opened"]))
        options = {name: option.default for name, option in game.house_rules().items()} | data[
            "options"
        ]
        conditions = _unpack(data["conditions"], game)
        fight = Fight(
            game,
            data["name"],
            _with_interned_ids(options),
            conditions,
            float(data["square_metres"]),
            grid,
        )
        fighters = data["fighters"]
        fight.fighters = [self.decode_fighter(id, fighters[str(id)]) for id in range(len(fighters))]
        fight.order = list(data["order"])
        fight.waiting = list(data["waiting"])
        fight.actors = list(data["actors"])
        fight.active = data["active"]
        fight.round = data["round"]
        fight.phase = _interned(data["phase"])
        fight.pace = data.get("pace", FULL)
        fight.counters = _with_interned_ids(data["counters"])
        fight.piles = {_interned(name): list(pile) for name, pile in data["piles"].items()}
        fight.zones = tuple([self._decode_zone(zone) for zone in data["zones"]])
        fight.fog = frozenset(data["fog"])
        if "vision" in data:
            fight.vision = Vision(**{key: _from_bits(each) for key, each in data["vision"].items()})
        fight.unaware = frozenset(data.get("unaware", ()))
        fight.withheld = data.get("withheld", False)
        fight.campaign = data.get("campaign", {})
        return fight

    def encode_fighter(self, fighter: Fighter) -> Json:
        return {name: _to_json(getattr(fighter, name)) for name in FIELDS} | {
            "sheet": self._pack_large(fighter.sheet),
            "status": STATUSES[fighter.status],
            "effects": [self._encode_effect(effect) for effect in fighter.effects],
            "held": [fighter.sheet.weapons.index(weapon) for weapon in fighter.held],
        }

    def decode_fighter(self, id: int, data: Json) -> Fighter:
        sheet = self._unpack_large(data["sheet"])
        fighter = Fighter(id, data["name"], data["side"], sheet)
        rebuilt = {
            "sheet": sheet,
            "wave": data.get("wave", ""),
            "status": STATUSES.index(data["status"]),
            "effects": [self._decode_effect(effect) for effect in data["effects"]],
            "held": tuple([sheet.weapons[index] for index in data["held"]]),
        }
        for name in FIELDS:
            setattr(fighter, name, rebuilt[name] if name in rebuilt else _from_json(data[name]))
        return fighter

    def _encode_effect(self, effect: Effect) -> Json:
        return {
            "condition": _pack(effect.condition, self.game),
            "source": effect.source,
            "ends": _pack(effect.ends, self.game),
            "level": effect.level,
            "about": effect.about,
            "difficulty": effect.difficulty,
            "note": effect.note,
            "since": effect.since,
            "sustained": effect.sustained,
            "tick": _pack(effect.tick, self.game),
        } | self._unusual(effect, _EFFECT_EXTRAS)

    def _decode_effect(self, data: Json) -> Effect:
        values = {key: _unpack(value, self.game) for key, value in data.items()}
        effect = Effect(**{key: each for key, each in values.items() if key not in _EFFECT_EXTRAS})
        _set_extras(effect, values, _EFFECT_EXTRAS)
        return effect

    def _unusual(self, holder: object, usual: Json) -> Json:
        values = {key: getattr(holder, key) for key in usual}
        return {key: _pack(each, self.game) for key, each in values.items() if each != usual[key]}

    def _encode_zone(self, zone: Zone) -> Json:
        return {
            "ability": self._pack_large(zone.ability),
            "steps": _pack(zone.steps, self.game),
            "source": zone.source,
            "squares": _pack(zone.squares, self.game),
            "members": _pack(zone.members, self.game),
            "difficulty": zone.difficulty,
            "last_round": zone.last_round,
        } | self._unusual(zone, _ZONE_EXTRAS | {"name": zone.ability.name})

    def _decode_zone(self, data: Json) -> Zone:
        rest = {key: _unpack(value, self.game) for key, value in data.items() if key != "ability"}
        laid = {key: each for key, each in rest.items() if key not in _ZONE_EXTRAS}
        zone = Zone(self._unpack_large(data["ability"]), **laid)
        _set_extras(zone, rest, _ZONE_EXTRAS)
        return zone


def _set_extras(holder: object, values: Json, extras: Json) -> None:
    for key in extras:
        if key in values:
            setattr(holder, key, values[key])
