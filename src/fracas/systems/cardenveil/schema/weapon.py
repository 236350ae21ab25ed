"""A weapon's keys in users' files. Never compiled."""

from dataclasses import replace
from typing import Annotated

from fracas.kit import Pool, Weapon, pools
from fracas.schema_kit import (
    Distance,
    Listed,
    Owner,
    ProblemError,
    Reading,
    Stat,
    Tree,
    WeaponEntry,
    between,
    term,
)
from fracas.systems.cardenveil.cards.channelling import SUIT_BONUS
from fracas.systems.cardenveil.creatures.masteries import PERFECTION, perfection, wields
from fracas.systems.cardenveil.creatures.stats import (
    AGILITY,
    AVERAGE,
    SPIRIT,
    STRENGTH,
)
from fracas.systems.cardenveil.damage.armour import ARMOUR
from fracas.systems.cardenveil.reactions.parry import PARRY
from fracas.systems.cardenveil.weapons.properties import (
    BRUTE,
    BULWARK,
    CATALYST,
    CONTROL,
    DIE,
    DISTANCE,
    FINESSE,
    LOADING,
    LONG_REACH,
    MORE,
    REACH,
    THROWN,
    TWO_HANDED,
    remainder,
)

USUAL_THROW = 10.0
LARGEST_DIE = 100
# Files older than these weapons may have given their names to weapons of their own.
_LISTED_LATER = frozenset({"Combat gauntlet"})
# What a weapon is to anyone who picks it up, mastered or not.
_BURDENS = frozenset({TWO_HANDED, DISTANCE, LOADING, BRUTE})

Suit = Annotated[str, term("suit")]
Family = Annotated[str, term("family")]
Small = Annotated[int, between(0, 100)]


def with_its_die(weapon: Weapon) -> Weapon:
    """The first die of its damage decides the attack. Whatever else there is adds to a hit."""
    first = pools(weapon.damage)[:1]
    numbers = {DIE: first[0].sides} if first else {}
    if first:
        die = first[0]
        plain = die == Pool(die.count, die.sides) and die.count and 2 <= die.sides <= LARGEST_DIE
        if not plain or remainder(weapon).highest() + die.sides != weapon.damage.highest():
            raise ProblemError("file.weapon_die", "damage", limit=LARGEST_DIE)
    if not first or weapon.damage != Pool(1, first[0].sides):
        numbers[MORE] = 1
    return replace(weapon, numbers=weapon.numbers | numbers)


class CardenveilWeapon(WeaponEntry):
    properties: Listed[Annotated[str, term("property")]] = ()
    stat: Stat = ""
    thrown: Distance | None = None
    parry: Small | None = None
    armour: Small = 0
    suit: Suit = ""
    suit_bonus: Small = 0
    family: Family = ""
    perfection: Small | None = None

    @classmethod
    def over_base(cls, tree: Tree, reading: Reading) -> tuple[Tree, tuple[str, ...]]:
        laid, names = super().over_base(tree, reading)
        its_own = "damage" in tree and "base" not in tree and not _LISTED_LATER.isdisjoint(names)
        return (tree, ()) if its_own else (laid, names)

    def finish(self, owner: Owner, weapon: Weapon) -> Weapon:
        properties = frozenset(self.properties) | ({THROWN} if self.thrown else set())
        shoots = not properties.isdisjoint({DISTANCE, CATALYST})
        ranged = weapon.ranged or (shoots and self.ranged is None)
        self._check_family(owner, properties)
        weapon = with_its_die(weapon)
        earned = owner.stat(perfection(self.family)) if self.perfection is None else self.perfection
        numbers = {ARMOUR: self.armour, SUIT_BONUS: self.suit_bonus, PERFECTION: earned}
        stat, suit = self.stat or self._usual_stat(owner, properties, ranged), self.suit
        if self._is_unmastered(owner):
            properties, numbers, suit = properties & _BURDENS, {}, ""
            stat = stat if ranged else self.stat or STRENGTH
        if THROWN in properties:
            numbers[THROWN] = max(1, int(self.thrown or USUAL_THROW))
        if BULWARK in properties:
            half_die = weapon.numbers.get(DIE, 0) // 2
            numbers[PARRY] = half_die if self.parry is None else self.parry
        return replace(
            weapon,
            ranged=ranged,
            reach=weapon.reach or self._usual_reach(owner, properties, ranged),
            stat=stat,
            properties=properties,
            numbers=weapon.numbers | {key: value for key, value in numbers.items() if value},
            tags=(suit, *sorted(properties)),
        )

    def _is_unmastered(self, owner: Owner) -> bool:
        if not (owner.reading.options["weapon_mastery"] and owner.hero and self.family):
            return False
        return not owner.stat(wields(self.family)) and not self.perfection

    def _check_family(self, owner: Owner, properties: frozenset[str]) -> None:
        for key in sorted(self.model_fields_set):
            if key in (PARRY, ARMOUR) and BULWARK not in properties:
                raise ProblemError("file.shields_only", key, word=self.name)
            if key in ("suit", SUIT_BONUS) and CATALYST not in properties:
                raise ProblemError("file.catalysts_only", key, word=self.name)
        if BULWARK in properties and owner.stat(STRENGTH) < AVERAGE:
            raise ProblemError("file.too_weak_for_shield", word=self.name)

    @staticmethod
    def _usual_reach(owner: Owner, properties: frozenset[str], ranged: bool) -> float:
        if ranged:
            return float(owner.reading.options["ranged_range"])
        return LONG_REACH if REACH in properties else CONTROL

    @staticmethod
    def _usual_stat(owner: Owner, properties: frozenset[str], ranged: bool) -> str:
        if CATALYST in properties:
            return SPIRIT
        nimble = FINESSE in properties and owner.stat(AGILITY) > owner.stat(STRENGTH)
        return AGILITY if ranged or nimble else STRENGTH
