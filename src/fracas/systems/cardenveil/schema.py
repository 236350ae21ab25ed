"""Cardenveil's own keys in users' files. Never compiled."""

import re
from dataclasses import replace
from typing import Annotated

from fracas.kit import FOE, SPEED, Ability, Area, Pool, Roll, Sheet, Weapon, pools
from fracas.schema_kit import (
    AbilityEntry,
    Count,
    CreatureEntry,
    Distance,
    Entry,
    Flag,
    Items,
    Listed,
    Owner,
    ProblemError,
    Reading,
    Stat,
    WeaponEntry,
    as_attack,
    between,
    term,
    whole_squares,
)
from fracas.systems.cardenveil import budget, weapons
from fracas.systems.cardenveil.abilities import SPECIAL, VERBAL
from fracas.systems.cardenveil.bosses import BREAKS
from fracas.systems.cardenveil.cards import FULL_HAND, HAND
from fracas.systems.cardenveil.conditions import HEXED
from fracas.systems.cardenveil.defences import ARMOUR, PARRY
from fracas.systems.cardenveil.elements import PHYSICAL
from fracas.systems.cardenveil.prices import CARD_COST, SUIT_BONUS
from fracas.systems.cardenveil.stats import (
    AGILITY,
    AVERAGE,
    SKILLS,
    SOCIAL,
    SPIRIT,
    STATS,
    STRENGTH,
    modifier_of,
)

USUAL_THROW = 10.0
LINE_WIDTH = 1.5
LARGEST_DIE = 100

_RAW = re.compile(r"(?i)\b(raw|brute?)\b")
_AREAS = {
    "around": Area("around", 5.0, 0.0),
    "circle": Area("circle", 2.5, 0.0),
    "small_circle": Area("circle", 1.5, 0.0),
    "short_cone": Area("cone", 5.0, 0.0),
    "long_cone": Area("cone", 9.0, 0.0),
}
# A sheet's name for what armour gives, and its key in a file.
_WORN = {
    "deflection": "deflection",
    ARMOUR: ARMOUR,
    "will": "will",
    "boots": "speed",
    "gauntlets": "initiative",
}

Suit = Annotated[str, term("suit")]
Bonus = Annotated[int, between(-100, 100)]
Small = Annotated[int, between(0, 100)]


def _with_its_die(weapon: Weapon) -> Weapon:
    """The first die of its damage decides the attack. Whatever else there is adds to a hit."""
    first = pools(weapon.damage)[:1]
    numbers = {weapons.DIE: first[0].sides} if first else {}
    if first:
        die = first[0]
        plain = die == Pool(die.count, die.sides) and die.count and 2 <= die.sides <= LARGEST_DIE
        if not plain or weapons.remainder(weapon).highest() + die.sides != weapon.damage.highest():
            raise ProblemError("file.weapon_die", "damage", limit=LARGEST_DIE)
    if not first or weapon.damage != Pool(1, first[0].sides):
        numbers[weapons.MORE] = 1
    return replace(weapon, numbers=weapon.numbers | numbers)


class Arm(WeaponEntry):
    properties: Listed[Annotated[str, term("property")]] = ()
    stat: Stat = ""
    thrown: Distance | None = None
    parry: Small | None = None
    armour: Small = 0
    suit: Suit = ""
    suit_bonus: Small = 0

    def finish(self, owner: Owner, weapon: Weapon) -> Weapon:
        properties = frozenset(self.properties) | ({weapons.THROWN} if self.thrown else set())
        shoots = not properties.isdisjoint({weapons.DISTANCE, weapons.CATALYST})
        ranged = weapon.ranged or (shoots and self.ranged is None)
        self._check_family(owner, properties)
        weapon = _with_its_die(weapon)
        numbers = {ARMOUR: self.armour, SUIT_BONUS: self.suit_bonus}
        if weapons.THROWN in properties:
            numbers[weapons.THROWN] = max(1, int(self.thrown or USUAL_THROW))
        if weapons.BULWARK in properties:
            half_die = weapon.numbers.get(weapons.DIE, 0) // 2
            numbers[PARRY] = half_die if self.parry is None else self.parry
        return replace(
            weapon,
            ranged=ranged,
            reach=weapon.reach or self._usual_reach(owner, properties, ranged),
            stat=self.stat or self._usual_stat(owner, properties, ranged),
            properties=properties,
            numbers=weapon.numbers | {key: value for key, value in numbers.items() if value},
            tags=(self.suit, *sorted(properties)),
        )

    def _check_family(self, owner: Owner, properties: frozenset[str]) -> None:
        for key in sorted(self.model_fields_set):
            if key in (PARRY, ARMOUR) and weapons.BULWARK not in properties:
                raise ProblemError("file.shields_only", key, word=self.name)
            if key in ("suit", SUIT_BONUS) and weapons.CATALYST not in properties:
                raise ProblemError("file.catalysts_only", key, word=self.name)
        if weapons.BULWARK in properties and owner.stat(STRENGTH) < AVERAGE:
            raise ProblemError("file.too_weak_for_shield", word=self.name)

    @staticmethod
    def _usual_reach(owner: Owner, properties: frozenset[str], ranged: bool) -> float:
        if ranged:
            return float(owner.reading.options["ranged_range"])
        return weapons.LONG_REACH if weapons.REACH in properties else weapons.CONTROL

    @staticmethod
    def _usual_stat(owner: Owner, properties: frozenset[str], ranged: bool) -> str:
        if weapons.CATALYST in properties:
            return SPIRIT
        nimble = weapons.FINESSE in properties and owner.stat(AGILITY) > owner.stat(STRENGTH)
        return AGILITY if ranged or nimble else STRENGTH


class Power(AbilityEntry):
    item_cost = budget.BONUS_ACTION
    default_range = 20.0

    suit: Suit = ""
    card_cost: Count | None = None
    stat: Stat = ""
    resist: Annotated[str, term("skill", "stat")] = ""
    dc: Small = 0
    attack: Flag = False
    verbal: Flag | None = None
    special: Flag = False

    @classmethod
    def read_area(cls, typed: str, reading: Reading) -> Area:
        """The text's six shapes go by name. As in the text, a circle is given by its diameter."""
        named = reading.find(typed, "area")
        if named == "line":
            return Area(named, float(reading.options["line_length"]), LINE_WIDTH)
        if named is not None:
            return _AREAS[named]
        area = super().read_area(typed, reading)
        if reading.find(re.split(r"[\s\d]", typed)[0], "area") == "circle":
            return replace(area, metres=area.metres / 2)
        return replace(area, width=area.width or LINE_WIDTH) if area.shape == "line" else area

    def dice(self, owner: Owner, typed: str) -> Roll:
        """`raw` is as many d6 as the modifier of the ability's stat."""
        count = modifier_of(owner.stat(self.stat or SPIRIT))
        return owner.roll(_RAW.sub(f"{count}d6" if count > 0 else "0", typed))

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        if self.card_cost is not None and not self.suit:
            raise ProblemError("file.missing", CARD_COST, word="suit")
        if any(step.condition is HEXED and step.note not in STATS for step in ability.steps):
            raise ProblemError("file.hex_needs_stat", "inflicts")
        spell = self.card_cost is not None or bool(_RAW.search(f"{self.damage} {self.heal}"))
        stat = self.stat or (SPIRIT if spell else "")
        verbal = self._sounds_spoken(ability, stat) if self.verbal is None else self.verbal
        tags = (stat, self.suit, VERBAL if verbal else "", SPECIAL if self.special else "")
        by_hand = ability.item and self.range is None and ability.target != FOE
        once = ability.cost == budget.SCRIPTED and not ability.trigger and not ability.item
        ability = replace(
            ability,
            reach=weapons.CONTROL if by_hand or not ability.reach else ability.reach,
            save=(self.resist,) if self.resist else (),
            difficulty=self.dc or (owner.stat(stat or SPIRIT) if self.resist or stat else 0),
            stock=ability.stock or int(once),
            tags=tuple(filter(None, tags)),
            numbers={} if self.card_cost is None else {CARD_COST: self.card_cost},
        )
        if not self.attack or ability.rides:
            return ability
        ability = as_attack(ability, stat=stat)
        return replace(ability, attack=ability.attack and _with_its_die(ability.attack))

    def _sounds_spoken(self, ability: Ability, stat: str) -> bool:
        if ability.item or ability.trigger or ability.cost in (budget.SCRIPTED, budget.LAIR_ACTION):
            return False
        if stat:
            return stat in (SPIRIT, SOCIAL)
        return not ability.rides and not any(step.type in PHYSICAL for step in ability.steps)


class Piece(Entry):
    short_key = "deflection"

    deflection: Small = 0


class Breastplate(Piece):
    armour: Small = 0


class Helmet(Piece):
    will: Bonus = 0


class Boots(Piece):
    speed: Bonus = 0


class Gauntlets(Piece):
    initiative: Bonus = 0


class Armour(Breastplate, Helmet, Boots, Gauntlets):
    """Piece by piece, or as totals, or both."""

    short_key = "armour"

    breastplate: Breastplate | None = None
    helmet: Helmet | None = None
    boots: Boots | None = None
    gauntlets: Gauntlets | None = None

    def total(self, key: str) -> int:
        pieces = (self, self.breastplate, self.helmet, self.boots, self.gauntlets)
        return sum(getattr(piece, key, 0) for piece in pieces)


class Legendary(Entry):
    short_key = "actions"

    actions: Annotated[int, between(0, 3)] = 0
    reactions: Annotated[int, between(0, 3)] = 0
    breaks: Small = 0


class Creature(CreatureEntry):
    proficient: Listed[Annotated[str, term("skill")]] = ()
    armour: Armour | None = None
    bonus_action: Flag | None = None
    legendary: Legendary | None = None
    in_lair: Flag = True
    weapons: Listed[Arm] = ()
    abilities: Listed[Power] = ()
    items: Annotated[tuple[Power, ...], Items] = ()

    def numbers(self, reading: Reading) -> dict[str, int]:
        scores = dict.fromkeys(STATS, AVERAGE) | self.stats
        skills = {
            skill: modifier_of(scores[stat]) * (2 if skill in self.proficient else 1)
            for skill, stat in SKILLS.items()
        }
        worn = self._worn(scores[STRENGTH])
        usual = 5 + (scores[AGILITY] + 1) // 2
        pace = usual if self.speed is None else whole_squares(self.speed, reading.square_metres)
        return scores | skills | worn | {SPEED: max(0, pace + worn["boots"])} | self._resources()

    def _worn(self, strength: int) -> dict[str, int]:
        armour = self.armour
        if armour and armour.breastplate and armour.breastplate.armour and strength < AVERAGE:
            raise ProblemError("file.too_weak_for_armour", ARMOUR, who=self.name)
        return {name: armour.total(key) if armour else 0 for name, key in _WORN.items()}

    def _resources(self) -> dict[str, int]:
        hero, boss = self.side == "heroes", self.legendary
        has_lair = self.in_lair and any(a.cost == budget.LAIR_ACTION for a in self.abilities)
        resources = {
            budget.BONUS_ACTION: int(hero if self.bonus_action is None else self.bonus_action),
            HAND: FULL_HAND * hero,
            budget.LEGENDARY_ACTION: boss.actions if boss else 0,
            budget.LEGENDARY_REACTION: boss.reactions if boss else 0,
            BREAKS: boss.breaks if boss else 0,
            budget.LAIR_ACTION: int(has_lair),
        }
        return {name: count for name, count in resources.items() if count}

    def unarmed(self, owner: Owner) -> Weapon:
        return Weapon(
            weapons.UNARMED,
            Pool(1, 4),
            "bludgeoning",
            weapons.CONTROL,
            stat=STRENGTH,
            properties=frozenset({weapons.BRUTE, weapons.UNARMED}),
            numbers={weapons.DIE: 4},
        )

    def finish(self, owner: Owner, sheet: Sheet) -> Sheet:
        for index, entry in enumerate(self.abilities):
            legendary = entry.cost in (budget.LEGENDARY_ACTION, budget.LEGENDARY_REACTION)
            if legendary and not (owner.stat(entry.cost) or owner.stat(budget.LEGENDARY_ACTION)):
                raise ProblemError("file.not_legendary", "abilities", index, word=entry.name)
        return replace(sheet, skills=frozenset(self.proficient))
