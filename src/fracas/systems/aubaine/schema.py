"""Aubaine's own keys in users' files. Never compiled."""

import re
from dataclasses import replace
from typing import Annotated

from fracas.kit import Ability, Pool, Sheet, Tally, Weapon
from fracas.schema_kit import (
    AbilityEntry,
    Count,
    CreatureEntry,
    Entry,
    Flag,
    Items,
    Listed,
    Owner,
    Positive,
    ProblemError,
    Reading,
    WeaponEntry,
    Whole,
    as_attack,
    between,
    invented_term,
    reads,
    scores,
    term,
    whole,
)
from fracas.systems.aubaine.abilities.in_place_of_an_attack import ONE_ATTACK
from fracas.systems.aubaine.abilities.restrictions import NO_CATALYST
from fracas.systems.aubaine.attack.armour_class import add_armour_class
from fracas.systems.aubaine.conditions.definitions import SPELL
from fracas.systems.aubaine.stats import CHARACTERISTICS, skill_difficulty, split_pair
from fracas.systems.aubaine.weapons.properties import FINESSE, LONG_REACH, REACH, THROWN, best_pair

USUAL_THROW = 9.0
_OR = re.compile(r" o[ru] ", re.IGNORECASE)
# An invented Aptitude shares a creature's numbers with these.
_NOT_APTITUDES = (*CHARACTERISTICS, "ac", "armour", "energy", "shield", "speed")


def _aptitude(typed: str, reading: Reading) -> str:
    return invented_term(typed, "skill", reading)


def _pair(typed: str, reading: Reading) -> tuple[str, str]:
    words = [word.strip() for word in typed.split("+")]
    pair = split_pair(tuple(reading.find(w, "stat") or _aptitude(w, reading) for w in words))
    if pair is None:
        raise ProblemError("refusal.needs_pair")
    return pair


def _choice_of_pair(typed: str, reading: Reading) -> tuple[str, str]:
    """`intelligence or spirit + aim` leaves its user a choice of Characteristic."""
    stats, plus, aptitude = typed.partition("+")
    pairs = [_pair(stat + plus + aptitude, reading) for stat in _OR.split(stats)]
    if len({aptitude for _, aptitude in pairs}) > 1:
        raise ProblemError("refusal.needs_pair")
    return " or ".join(stat for stat, _ in pairs), pairs[0][1]


def _best(pair: tuple[str, str], owner: Owner) -> tuple[str, str]:
    return max(pair[0].split(" or "), key=owner.stat), pair[1]


def _difficulty(typed: str, reading: Reading) -> int | tuple[str, str]:
    return whole(typed, 1, 100) if typed[0].isdigit() else _choice_of_pair(typed, reading)


Pair = Annotated[tuple[str, str], reads(_pair)]


class AubaineWeapon(WeaponEntry):
    roll: Pair | None = None
    properties: Listed[Annotated[str, term("property")]] = ()

    def finish(self, owner: Owner, weapon: Weapon) -> Weapon:
        thrown = THROWN in self.properties
        ranged = weapon.ranged and not thrown
        usual = ("dexterity", "aim") if ranged else ("strength", "melee")
        stat, skill = best_pair(owner.stats, *(self.roll or usual), FINESSE in self.properties)
        unstated = USUAL_THROW if thrown else LONG_REACH if REACH in self.properties else 0.0
        return replace(
            weapon,
            stat=stat,
            skill=skill,
            ranged=ranged,
            reach=weapon.reach or unstated,
            properties=frozenset(self.properties),
        )


class AubaineAbility(AbilityEntry):
    energy: Count = 0
    roll: Annotated[tuple[str, str], reads(_choice_of_pair)] | None = None
    dc: Annotated[int | tuple[str, str], reads(_difficulty)] = 0
    resist: Pair | None = None

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        if owner.unknown and isinstance(self.dc, tuple):
            raise ProblemError("file.dc_of_whom", "dc")
        if self.resist and not self.dc and not owner.depth:
            raise ProblemError("file.missing", "resist", word="dc")
        difficulty = (
            self.dc
            if isinstance(self.dc, int)
            else skill_difficulty(*map(owner.stat, _best(self.dc, owner)))
        )
        spends = {"energy": self.energy} if self.energy else {}
        ability = replace(ability, spends=spends, save=self.resist or (), difficulty=difficulty)
        if ability.cost == ONE_ATTACK:
            ability = replace(ability, cost="action", tags=(*ability.tags, ONE_ATTACK))
        if self.roll is None:
            return ability
        stat, skill = _best(self.roll, owner)
        return as_attack(ability, stat=stat, skill=skill)


class AubaineArmour(Entry):
    short_key = "base"

    base: Positive
    dexterity_cap: Whole | None = None
    minimum_strength: Whole | None = None


class Creature(CreatureEntry):
    foes_die_at_zero = False

    aptitudes: Annotated[
        dict[str, Annotated[int, between(-100, 100)]], scores("skill", invented=True)
    ] = {}
    expertise: Listed[Annotated[str, reads(_aptitude)]] = ()
    ac: Count | None = None
    armour: AubaineArmour | None = None
    shield: Count = 0
    catalyst: Flag = True
    energy: Count | None = None
    vitality_level: Count = 0
    energy_level: Count = 0
    weapons: Listed[AubaineWeapon] = ()
    abilities: Listed[AubaineAbility] = ()
    items: Annotated[tuple[AubaineAbility, ...], Items] = ()
    picked: str = ""  # what was named in a copy of the game's data, to be read again in a newer one

    def numbers(self, reading: Reading) -> dict[str, int]:
        if taken := [name for name in self.aptitudes if name in _NOT_APTITUDES]:
            raise ProblemError("file.not_an_aptitude", "aptitudes", word=taken[0])
        stats = super().numbers(reading) | self.aptitudes | {"shield": self.shield}
        stats |= self._armour(stats["strength"])
        total = Tally()
        add_armour_class(total, stats)
        energy = max(0, 8 + stats["spirit"] + self.energy_level)
        return stats | {"ac": total.total, "energy": energy if self.energy is None else self.energy}

    def _armour(self, strength: int) -> dict[str, int]:
        """`ac` is a whole formula, Dexterity included. Of it and `armour`, the later applies."""
        formulas = [key for key in self.source if key in ("ac", "armour")]
        if self.ac is not None and formulas[-1] == "ac":
            return {"armour": self.ac, "natural_armour": 1}
        if self.armour is None:
            return {}
        needed, cap = self.armour.minimum_strength, self.armour.dexterity_cap
        if needed is not None and strength < needed:
            raise ProblemError("file.too_weak", "armour", who=self.name, amount=needed)
        return {"armour": self.armour.base} | ({} if cap is None else {"dexterity_cap": cap})

    def hit_points(self, stats: dict[str, int]) -> int:
        return self.hp or max(1, 20 + 2 * stats["constitution"] + 5 * self.vitality_level)

    def unarmed(self, owner: Owner) -> Weapon:
        return Weapon("unarmed", Pool(1, 4), "bludgeoning", stat="strength", skill="melee")

    def finish(self, owner: Owner, sheet: Sheet) -> Sheet:
        worn = "armour" in sheet.stats and "natural_armour" not in sheet.stats
        gear = {"armoured": worn, "shield_bearer": self.shield, NO_CATALYST: not self.catalyst}
        tags = sheet.tags | {tag for tag, holds in gear.items() if holds}
        traits = tuple(t for t in sheet.traits if self.catalyst or SPELL not in t.flags)
        return replace(sheet, skills=frozenset(self.expertise), tags=tags, traits=traits)
