"""Weapons, armours and shields in users' files. Never compiled."""

from dataclasses import replace
from typing import Annotated

from fracas.kit import MODIFIER, TRAIT, Condition, Pool, Weapon
from fracas.schema_kit import (
    Count,
    Distance,
    Entry,
    Flag,
    Listed,
    ModifierEntry,
    Name,
    Owner,
    Positive,
    ProblemError,
    Reading,
    Tree,
    WeaponEntry,
    Whole,
    below,
    between,
    fold,
    modifiers,
    tagged,
    term,
    text,
)
from fracas.systems.aubaine.attack.armour_class import ADDS, NOTHING_ADDED
from fracas.systems.aubaine.schema.aptitudes_and_dcs import Pair
from fracas.systems.aubaine.stats import CHARACTERISTICS
from fracas.systems.aubaine.weapons.cylinder import CYLINDER
from fracas.systems.aubaine.weapons.properties import (
    FINESSE,
    LONG_REACH,
    MELEE_REACH,
    REACH,
    SHIELD,
    THROWN,
    best_pair,
)

USUAL_THROW = 9.0
NOTHING = "nothing"  # that an armour adds
USUAL_DURABILITY = 8  # for each point of AC


class AubaineWeapon(WeaponEntry):
    roll: Pair | None = None
    properties: Listed[Annotated[str, term("property")]] = ()
    thrown: Distance = 0.0
    cylinder: Annotated[int, between(0, 100)] = 0

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        """Files had their own Dagger before the game listed one."""
        return "damage" not in tree

    def finish(self, owner: Owner, weapon: Weapon) -> Weapon:
        properties = frozenset(self.properties) | ({THROWN} if self.thrown else set())
        ranged = weapon.ranged and THROWN not in properties
        usual = ("dexterity", "aim") if ranged else ("strength", "melee")
        stat, skill = best_pair(owner.stats, *(self.roll or usual), FINESSE in properties)
        at_hand = LONG_REACH if REACH in properties else 0.0
        numbers = {CYLINDER: self.cylinder} if self.cylinder else {}
        if self.thrown and weapon.reach:
            numbers[MELEE_REACH] = round(100 * weapon.reach)
        furthest = max(self.thrown, weapon.reach or (at_hand if self.thrown else 0.0))
        return replace(
            weapon,
            stat=stat,
            skill=skill,
            ranged=ranged,
            reach=furthest or (USUAL_THROW if THROWN in properties else at_hand),
            properties=properties,
            numbers=numbers,
        )


class Gear(Entry):
    """Given as its number alone, by the name of a ready-made one, or in full."""

    name: Name = ""

    @classmethod
    def keyed(cls, value: object, reading: Reading) -> Tree:
        named = isinstance(value, str) and any(letter.isalpha() for letter in value)
        return super().keyed({"name": value} if named else value, reading)

    @classmethod
    def completed(cls, tree: Tree, reading: Reading) -> Tree:
        """With a number of its own, it takes nothing from a ready-made namesake."""
        if cls.short_key in tree or "name" not in tree:
            return tree
        with below("name"):
            found = reading.ready_made(text(tree["name"]), cls.named_from)
        return cls.keyed(found.tree, reading) | tree


class AubaineArmour(Gear):
    short_key = "base"
    named_from = "armours"

    base: Positive
    adds: Listed[Annotated[str, term("stat", NOTHING)]] = ("dexterity",)
    best: Flag = False
    dexterity_cap: Whole | None = None
    minimum_strength: Whole | None = None
    catalyst: Flag = False
    modifiers: Listed[ModifierEntry] = ()

    @classmethod
    def keyed(cls, value: object, reading: Reading) -> Tree:
        """An empty list gets a word, as a form or a spreadsheet would take it for no value."""
        tree = super().keyed(value, reading)
        return tree | {"adds": [NOTHING]} if tree.get("adds") == [] else tree

    def numbers(self, stats: dict[str, int], wearer: str) -> dict[str, int]:
        if self.minimum_strength is not None and stats["strength"] < self.minimum_strength:
            raise ProblemError("file.too_weak", "armour", who=wearer, amount=self.minimum_strength)
        scores = {stat: stats[stat] for stat in self.adds if stat != NOTHING}
        if self.dexterity_cap is not None and "dexterity" in scores:
            scores["dexterity"] = min(scores["dexterity"], self.dexterity_cap)
        added = (max if self.best else min)(scores, key=scores.__getitem__, default="")
        if added != "dexterity":
            index = CHARACTERISTICS.index(added) if added else NOTHING_ADDED
            return {"armour": self.base, ADDS: index}
        cap = {} if self.dexterity_cap is None else {"dexterity_cap": self.dexterity_cap}
        return {"armour": self.base} | cap

    def traits(self, owner: Owner) -> tuple[Condition, ...]:
        with below("armour"):
            own = modifiers(self.modifiers, owner)
        worn = Condition(self.name or "armour", MODIFIER, own, kind=TRAIT, harmful=False)
        return (worn,) if own else ()


class AubaineShield(Gear):
    short_key = "bonus"
    named_from = "shields"

    bonus: Count
    durability: Positive | None = None
    minimum_strength: Whole | None = None

    def numbers(self, stats: dict[str, int], bearer: str) -> dict[str, int]:
        needed = self.minimum_strength
        if needed is not None and stats["strength"] < needed:
            raise ProblemError("file.too_weak_for_shield", "shield", who=bearer, amount=needed)
        return {SHIELD: self.bonus}

    def full_durability(self) -> int:
        return self.durability or USUAL_DURABILITY * self.bonus

    def as_weapons(self, carried: tuple[Weapon, ...]) -> tuple[Weapon, ...]:
        """One that has a name can strike, unless the sheet has its own weapon of that name."""
        if not self.name or any(fold(each.name) == fold(self.name) for each in carried):
            return ()
        blow = Weapon(self.name, Pool(1, 4), "bludgeoning", stat="strength", skill="melee")
        return (tagged(replace(blow, properties=frozenset({SHIELD}))),)
