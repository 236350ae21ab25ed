"""NX's own keys in users' files. Never compiled."""

from dataclasses import replace
from typing import Annotated

from fracas.kit import FREE, SELF, TRAIT, Ability, Number, Pool, Sheet, Weapon, plus
from fracas.schema_kit import (
    AbilityEntry,
    Count,
    CreatureEntry,
    Dice,
    Flag,
    Items,
    Listed,
    Owner,
    ProblemError,
    Reading,
    Stat,
    Tree,
    WeaponEntry,
    as_attack,
    between,
    term,
)
from fracas.systems.nx.abilities import PASSIVE
from fracas.systems.nx.actions.buying_items import PRICE
from fracas.systems.nx.dying import HIT_DICE
from fracas.systems.nx.poisons import POISONS
from fracas.systems.nx.rests import MP
from fracas.systems.nx.stats import DEXTERITY, INTELLIGENCE, LEVEL, STRENGTH
from fracas.systems.nx.turns.action_economy import MA, A, F
from fracas.systems.nx.weapons import MAGICAL, PHYSICAL, TWO_HANDED

SUPPORT = "support"


class NxWeapon(WeaponEntry):
    stat: Stat = ""
    magic: Flag = False
    two_handed: Flag = False

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        """NX has no list of weapons, so one with its own damage owes nothing to its name."""
        return "damage" not in tree

    def finish(self, owner: Owner, weapon: Weapon) -> Weapon:
        kind = MAGICAL if self.magic else PHYSICAL
        usual = INTELLIGENCE if self.magic else DEXTERITY if weapon.ranged else STRENGTH
        properties = frozenset({kind, TWO_HANDED} if self.two_handed else {kind})
        return replace(weapon, stat=self.stat or usual, properties=properties, tags=(kind,))


class NxAbility(AbilityEntry):
    default_cost = A
    item_cost = F

    mp: Count = 0
    kind: Annotated[str, term("ability_kind")] = ""
    stat: Stat = ""
    resist: Stat = ""
    dc: Count = 0
    passive: Flag = False
    poison: Annotated[str, term("poison")] = ""
    price: Count | None = None

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        self._check_keys(owner, ability)
        price = POISONS[self.poison].price if self.poison and self.price is None else self.price
        ability = replace(
            ability,
            # Only what goes off by itself is free of the one F.
            cost=F if ability.cost == FREE and not ability.trigger else ability.cost,
            spends={MP: self.mp} if self.mp else {},
            save=(self.resist,) if self.resist else (),
            difficulty=self.dc,
            tags=tuple(filter(None, (self.kind, self.poison, PASSIVE if self.passive else ""))),
            numbers={} if price is None else {PRICE: price},
        )
        if self.poison:
            return replace(ability, cost=ability.cost if self.cost else MA, target=SELF)
        if self.with_weapon or (self.stat and self.kind != SUPPORT):
            kind = frozenset({self.kind} & {PHYSICAL, MAGICAL})
            return as_attack(ability, stat=self.stat, properties=kind)
        return ability

    def _check_keys(self, owner: Owner, ability: Ability) -> None:
        if self.resist and not self.dc and not owner.depth:
            raise ProblemError("file.missing", "resist", word="dc")
        if self.kind == SUPPORT and (self.with_weapon or self.resist):
            raise ProblemError("file.support_is_certain", "kind")
        rolled_otherwise = self.with_weapon or self.resist
        if self.kind in (PHYSICAL, MAGICAL) and not self.stat and not rolled_otherwise:
            raise ProblemError("file.missing", "kind", word="stat")
        if self.stat and not self.kind and not self.with_weapon:
            raise ProblemError("file.missing", "stat", word="kind")
        if self.poison and (ability.steps or self.with_weapon or self.area or self.when):
            raise ProblemError("file.poison_alone", "poison")
        if self.passive and (not self.modifiers or len(ability.steps) > 1 or self.when):
            raise ProblemError("file.passive_modifies", "passive")


class Creature(CreatureEntry):
    default_speed = 10.0

    level: Annotated[int, between(0, 100)] = 1
    mp: Count = 0
    hit_dice: Dice = "1d8"
    phys_def: Count = 10
    mag_def: Count = 10
    fumble_on: Annotated[int, between(0, 19)] = 1
    critical_on: Annotated[int, between(2, 20)] = 20
    weapons: Listed[NxWeapon] = ()
    abilities: Listed[NxAbility] = ()
    items: Annotated[tuple[NxAbility, ...], Items] = ()

    def numbers(self, reading: Reading) -> dict[str, int]:
        if self.fumble_on >= self.critical_on:
            raise ProblemError("file.thresholds_cross", "fumble_on")
        own = (LEVEL, MP, "phys_def", "mag_def", "fumble_on", "critical_on")
        return super().numbers(reading) | {key: getattr(self, key) for key in own}

    def unarmed(self, owner: Owner) -> Weapon:
        return Weapon(
            "unarmed",
            plus(Pool(1, 4), Number(owner.stat(STRENGTH))),
            "bludgeoning",
            stat=DEXTERITY,
            properties=frozenset({PHYSICAL}),
            tags=(PHYSICAL,),
        )

    def finish(self, owner: Owner, sheet: Sheet) -> Sheet:
        """A passive ability or a worn item becomes a trait."""
        hit_dice = owner.roll(self.hit_dice, HIT_DICE)
        if hit_dice.highest() < 1:
            raise ProblemError("file.empty_hit_dice", HIT_DICE)
        passive = [each for each in sheet.abilities if PASSIVE in each.tags]
        marks = [each.steps[0].condition for each in passive if each.stock or not each.item]
        return replace(
            sheet,
            dice={HIT_DICE: hit_dice},
            abilities=tuple(each for each in sheet.abilities if each not in passive),
            traits=(*sheet.traits, *(replace(mark, kind=TRAIT) for mark in marks if mark)),
        )
