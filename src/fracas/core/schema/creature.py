"""The keys of a creature that all games share."""

import json
import re
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ValidationInfo

from fracas.core.board import FACINGS
from fracas.core.board.layout import whole_squares
from fracas.core.play.questions import ALWAYS, EVERY_REACTION, NEVER, STANDING_ANSWERS
from fracas.core.schema.ability import AbilityEntry
from fracas.core.schema.conditions import TraitEntry, immunity
from fracas.core.schema.entry import Entry
from fracas.core.schema.reading import Owner, ProblemError, Reading, Tree, below, reading_in
from fracas.core.schema.step_keys import ConditionName, Turns
from fracas.core.schema.values import (
    Count,
    DamageType,
    Dice,
    Distance,
    Flag,
    Listed,
    Name,
    Share,
    Tag,
    Text,
    Whole,
    between,
    name,
    reads,
    scores,
    term,
    text,
    whole,
)
from fracas.core.schema.weapon import WeaponEntry, tagged
from fracas.core.state.conditions import TRAIT, Condition
from fracas.core.state.fighter import HEROES, Fighter
from fracas.core.state.modifiers import SPEED
from fracas.core.state.sheet import Ability, Sheet, Weapon
from fracas.dice import Pool, Roll, average, parse
from fracas.locales import fold

MAX_COMBATANTS = 1000
COUNTED = re.compile(r"(.{1,80}) [x×] ?([0-9]{1,7})")
_DIE = re.compile(r"(?<![a-z])d[0-9]", re.IGNORECASE)
_ROUND = re.compile(r"(?:(?:round|tour|manche) ?)?([-+]?[\d.,]+)", re.IGNORECASE)
# Where and how a creature starts one fight, as opposed to what it is.
STAGING = ("at", "facing", "initiative", "surprised", "hidden")
PLACEMENT = ("count", *STAGING, "unaware", "wave", "current_hp", "dead")
_USUAL_MORALE = 0.25  # of one that `yields`, and says no more
_LAST_WAVE = 100  # the round in which it can arrive at the latest
# A picture once it is read and shrunk: see `files/creatures/portraits.py`.
PORTRAIT_START = "data:image/webp;base64,"
PORTRAIT = re.compile(rf"{PORTRAIT_START}[A-Za-z0-9+/=]{{1,100000}}")


def _portrait(value: object) -> str:
    if isinstance(value, str) and PORTRAIT.fullmatch(value):
        return value
    raise ProblemError("picture.needs_file")


def _side(typed: str, reading: Reading) -> str:
    return HEROES if reading.find(typed, "side") == HEROES else name(typed)


def _wave(typed: str, reading: Reading) -> str:
    """A round, as `3` or `round 3`, or else the name by which the GM will call it."""
    found = _ROUND.fullmatch(typed.strip())
    return str(whole(found[1], 1, _LAST_WAVE)) if found else name(typed)


def _hp_dice(typed: str) -> Roll | None:
    return parse(typed) if _DIE.search(typed) else None


def _hit_points(typed: str, reading: Reading) -> int:
    """Dice count for their average, rounded down, until they are rolled."""
    roll = _hp_dice(typed)
    if roll is None:
        return whole(typed, 1)
    reading.budget.spend(len(typed) // 4)
    reading.look_over(typed, roll)
    return whole(str(max(1, int(average(roll) + 1e-6))), 1)  # a float may fall just short


def _standing(value: object, info: ValidationInfo) -> dict[str, str]:
    """One answer for all, the only reactions to use, or a block with an answer for each."""
    reading = reading_in(info)
    if isinstance(value, dict):
        given = {
            reading.term(k, "reaction"): reading.term(text(v), "standing") for k, v in value.items()
        }
        return {"*" if key == EVERY_REACTION else key: answer for key, answer in given.items()}
    words = value if isinstance(value, list) else text(value).split(",")
    named = [reading.term(text(word), "reaction", "standing") for word in words]
    if len(named) == 1 and named[0] in STANDING_ANSWERS:
        return {"*": named[0]}
    return {"*": NEVER} | {"*" if key == EVERY_REACTION else key: ALWAYS for key in named}


def _items(value: object, info: ValidationInfo) -> object:
    """Items come as a list, or as counts by name. A bare name is one of it, and `Rope x2` two."""
    reading = reading_in(info)
    if isinstance(value, str):
        value = [part.strip() for part in value.split(",") if part.strip()]
    if isinstance(value, dict):
        one_item = any(AbilityEntry.key_for(key, reading) == "name" for key in value)
        value = [value] if one_item else [{key: count} for key, count in value.items()]
    return [_item(item, reading) for item in value] if isinstance(value, list) else value


def _item(item: object, reading: Reading) -> object:
    if isinstance(item, str):
        counted = COUNTED.fullmatch(item)
        return (
            {"name": counted[1], "count": counted[2]} if counted else {"name": item, "count": "1"}
        )
    if isinstance(item, dict) and len(item) == 1:
        ((key, value),) = item.items()
        if AbilityEntry.key_for(key, reading) == "name":
            return {"name": value, "count": "1"}
        if AbilityEntry.key_for(key, reading) != "base":
            return {"name": key, **(value if isinstance(value, dict) else {"count": value or "1"})}
    return item


Items = BeforeValidator(_items)


class BorneEntry(Entry):
    """A condition that a creature starts with."""

    short_key = "condition"

    condition: ConditionName
    turns: Turns = 0
    level: Annotated[int, between(1, 100)] = 1
    dc: Count = 0
    damage: Dice = ""  # as each of the bearer's turns starts
    type: DamageType = ""
    stat: Annotated[str, term("stat", "skill")] = ""


class CreatureEntry(Entry):
    """A game's `schema.Creature` extends this, narrowing `weapons`, `abilities` and `items`."""

    short_key = "name"
    shelves = ("creatures",)

    default_speed: ClassVar[float] = 9.0
    foes_die_at_zero: ClassVar[bool] = True
    state_keys: ClassVar[tuple[str, ...]] = ()  # a game's own that say how it is, not what it is
    score_keys: ClassVar[tuple[str, ...]] = ("stats", "level")  # what its abilities' numbers use

    name: Name
    base: Name = ""
    side: Annotated[str, reads(_side)] = ""
    count: Annotated[int, between(1, MAX_COMBATANTS)] = 1
    at: Listed[Text] = ()
    hp: Annotated[int, reads(_hit_points)] | None = None
    current_hp: Count | None = None
    dead: Flag = False
    initiative: Whole | None = None
    size: Annotated[int, between(1, 10)] = 1
    facing: Annotated[str, term("facing")] = ""
    surprised: Flag = False
    hidden: Flag = False
    unaware: Flag = False
    wave: Annotated[str, reads(_wave)] = ""
    speed: Distance | None = None
    level: Annotated[int, between(0, 100)] | None = None
    stats: Annotated[dict[str, Annotated[int, between(-100, 100)]], scores("stat")] = {}
    counters: Annotated[dict[str, Count], scores("counter")] = {}
    weapons: Listed[WeaponEntry] = ()
    abilities: Listed[AbilityEntry] = ()
    items: Annotated[tuple[AbilityEntry, ...], Items] = ()
    traits: Listed[TraitEntry] = ()
    conditions: Listed[BorneEntry] = ()
    resistances: Listed[DamageType] = ()
    vulnerabilities: Listed[DamageType] = ()
    immunities: Listed[Annotated[str, reads(immunity)]] = ()
    tags: Listed[Tag] = ()
    dies_at_zero: Flag | None = None
    money: Count = 0
    xp: Count = 0
    ap: Count = 0
    react: Annotated[dict[str, str], BeforeValidator(_standing)] = {}
    tactics: Annotated[str, term("tactics")] = "skilled"
    prefers: Name = ""
    finishes: Flag = False
    mistakes: Share = 0.0
    morale: Share = 0.0
    yields: Flag = False
    picture: Annotated[str, BeforeValidator(_portrait)] = ""
    notes: Text = ""

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        """A creature with no numbers of its own is the ready-made one of that name."""
        return {"hp", "stats"}.isdisjoint(tree)

    @classmethod
    def needs_shelf(cls, tree: Tree) -> bool:
        return False

    @property
    def facing_index(self) -> int | None:
        return FACINGS.index(self.facing) if self.facing else None

    def numbers(self, reading: Reading) -> dict[str, int]:
        """Every number that the rules read: stats, skills, defences, and resources' maxima."""
        return dict.fromkeys(reading.vocabulary.ids("stat"), 0) | self.stats

    def hit_points(self, stats: dict[str, int]) -> int:
        if self.hp is None:
            raise ProblemError("file.missing", word="hp")
        return self.hp

    def _hp_roll(self) -> Roll | None:
        """One that arrives with `current_hp` is not rolled for."""
        rolled = self.hp is not None and self.current_hp is None
        return _hp_dice(str(self.source.get("hp", ""))) if rolled else None

    def unarmed(self, owner: Owner) -> Weapon:
        return Weapon("unarmed", Pool(1, 4))

    def finish(self, owner: Owner, sheet: Sheet) -> Sheet:
        """A game adds what is not a number here, and checks what spans several keys."""
        return sheet

    def start(self, fighter: Fighter) -> None:
        """A game gives a fresh creature what its `state_keys` say."""

    @classmethod
    def state_of(cls, fighter: Fighter, state: Tree) -> Tree:
        """The keys that say how it now is, with the game's own added."""
        return state

    def build(self, reading: Reading) -> Sheet:
        for counter, most in reading.game.awards.items():
            if (count := self.counters.get(counter, 0)) > most:
                raise ProblemError("file.out_of_range", "counters", number=count, low=0, high=most)
        speed = self.default_speed if self.speed is None else self.speed
        stats = {SPEED: whole_squares(speed, reading.square_metres)} | self.numbers(reading)
        stats = ({"level": self.level or 0} if self.has_key("level") else {}) | stats
        owner = Owner(reading, self.side == HEROES, self.hit_points(stats), stats, self.source)
        weapons: list[Weapon] = []
        abilities: list[Ability] = []
        for index, weapon in enumerate(self.weapons):
            with below("weapons", index):
                weapons.append(weapon.build(owner))
        for key, entries in (("abilities", self.abilities), ("items", self.items)):
            for index, entry in enumerate(entries):
                with below(key, index):
                    if any(fold(entry.name) == fold(other.name) for other in abilities):
                        raise ProblemError("file.twice", word=entry.name)
                    abilities += entry.build(owner, item=key == "items").variants()
        traits: list[Condition] = []
        for index, trait in enumerate(self.traits):
            with below("traits", index):
                traits.append(trait.build(owner, TRAIT))
        declared = tuple(reading.conditions.values())
        linked = any(each.abilities or each.aura for each in declared)
        reading.budget.spend(len(declared) * linked)
        usual_death = self.foes_die_at_zero and not owner.hero
        passing = (*PLACEMENT, *self.state_keys)
        source: dict[str, Any] = {k: v for k, v in self.source.items() if k not in passing}
        sheet = Sheet(
            self.name,
            owner.hp,
            tagged(self.unarmed(owner)),
            stats,
            weapons=tuple(weapons),
            abilities=tuple(ability for ability in abilities if not ability.trigger),
            triggered=tuple(ability for ability in abilities if ability.trigger),
            traits=tuple(traits),
            tags=frozenset(self.tags),
            resistances=frozenset(self.resistances),
            vulnerabilities=frozenset(self.vulnerabilities),
            immunities=frozenset(self.immunities),
            size=self.size,
            dies_at_zero=usual_death if self.dies_at_zero is None else self.dies_at_zero,
            tactics=self.tactics,
            prefers=self.prefers,
            finishes=self.finishes,
            mistakes=self.mistakes,
            morale=self.morale or (_USUAL_MORALE if self.yields else 0.0),
            yields=self.yields,
            source=json.dumps(source, ensure_ascii=False),
            conditions=declared if linked else (),
            hp_roll=self._hp_roll(),
        )
        return self.finish(owner, sheet)
