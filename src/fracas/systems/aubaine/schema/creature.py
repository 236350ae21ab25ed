"""A creature's and a Skill's keys in users' files. Never compiled."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import PrivateAttr

from fracas.kit import (
    COUNTER,
    ROLL,
    TRAIT,
    Ability,
    Condition,
    Cost,
    Fighter,
    Modifier,
    Pool,
    Sheet,
    Tally,
    Term,
    Weapon,
)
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
    Tree,
    as_attack,
    between,
    distance,
    reads,
    scores,
    whole_squares,
)
from fracas.systems.aubaine.abilities.in_place_of_an_attack import ONE_ATTACK
from fracas.systems.aubaine.abilities.prices import COSTLESS_SPELL, HALF_SPEED, MANA, MOVEMENT_COST
from fracas.systems.aubaine.abilities.restrictions import NO_CATALYST
from fracas.systems.aubaine.attack.armour_class import ADDS, add_formula
from fracas.systems.aubaine.conditions.definitions import SPELL
from fracas.systems.aubaine.edition_hooks import Edition, edition_of
from fracas.systems.aubaine.karma import KARMA, MOST_KARMA
from fracas.systems.aubaine.schema.aptitudes_and_dcs import (
    Aptitude,
    ChoiceOfPair,
    Difficulty,
    Pair,
    best_choice,
)
from fracas.systems.aubaine.schema.gear import AubaineArmour, AubaineShield, AubaineWeapon
from fracas.systems.aubaine.stats import CHARACTERISTICS
from fracas.systems.aubaine.weapons.properties import DURABILITY, SHIELD

# An invented Aptitude shares a creature's numbers with these.
_NOT_APTITUDES = (
    *CHARACTERISTICS,
    "ac",
    "armour",
    "energy",
    "speed",
    ADDS,
    DURABILITY,
    MANA,
    SHIELD,
)


Karma = Annotated[int, between(0, MOST_KARMA)]


def _movement_cost(typed: str, reading: Reading) -> str | float:
    return HALF_SPEED if reading.find(typed, "movement_cost") else distance(typed, reading)


class AubaineAbility(AbilityEntry):
    usual_keys = ("energy", "roll", "dc", "resist")

    energy: Count = 0
    karma: Karma = 0
    hp_cost: Dice = ""
    movement_cost: Annotated[str | float, reads(_movement_cost)] = ""
    roll: ChoiceOfPair | None = None
    dc: Difficulty = 0
    resist: Pair | None = None

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        if owner.unknown and isinstance(self.dc, tuple):
            raise ProblemError("file.dc_of_whom", "dc")
        if self.resist and not self.dc and not owner.depth:
            raise ProblemError("file.missing", "resist", word="dc")
        difficulty = self._difficulty(owner)
        ability = self._with_other_costs(owner, ability)
        spends = {"energy": self.energy} if self.energy else {}
        ability = replace(ability, spends=spends, save=self.resist or (), difficulty=difficulty)
        if ability.cost == ONE_ATTACK:
            ability = replace(ability, cost="action", tags=(*ability.tags, ONE_ATTACK))
        if SPELL in self.tags and not self.energy:
            ability = replace(ability, tags=(*ability.tags, COSTLESS_SPELL))
        if self.roll is None:
            return ability
        stat, skill = best_choice(self.roll, owner)
        return as_attack(ability, stat=stat, skill=skill)

    def _difficulty(self, owner: Owner) -> int:
        if isinstance(self.dc, int):
            return self.dc
        scores = map(owner.stat, best_choice(self.dc, owner))
        return edition_of(owner.reading.game).skill_dc(*scores)

    def _with_other_costs(self, owner: Owner, ability: Ability) -> Ability:
        """Nothing takes HP or movement without asking, so a trigger that does is optional."""
        if self.hp_cost:
            ability = replace(ability, hp_cost=owner.roll(self.hp_cost, "hp_cost"))
        if self.karma:  # not in `spends`, where whatever lowers a price in Energy would lower it
            price = Cost(COUNTER, KARMA, self.karma)
            ability = replace(ability, consumes=(*ability.consumes, price))
        if self.movement_cost == HALF_SPEED:
            ability = replace(ability, numbers={HALF_SPEED: 1})
        elif isinstance(self.movement_cost, float) and self.movement_cost:
            squares = whole_squares(self.movement_cost, owner.reading.square_metres)
            ability = replace(ability, numbers={MOVEMENT_COST: max(1, squares)})
        costly = bool(self.hp_cost or self.movement_cost)
        return replace(ability, optional=True) if costly and ability.trigger else ability


class Creature(CreatureEntry):
    foes_die_at_zero = False
    state_keys = (KARMA,)
    score_keys = ("stats", "level", "aptitudes", "expertise", "shield")

    aptitudes: Annotated[
        dict[str, Annotated[int, between(-100, 100)]], scores("skill", invented=True)
    ] = {}
    expertise: Listed[Aptitude] = ()
    speciality: Listed[Aptitude] = ()
    ac: Count | None = None
    armour: AubaineArmour | None = None
    shield: AubaineShield | None = None
    catalyst: Flag = True
    energy: Count | None = None
    mana: Count = 0
    karma: Karma = 0
    vitality_level: Count | None = None
    energy_level: Count | None = None
    weapons: Listed[AubaineWeapon] = ()
    abilities: Listed[AubaineAbility] = ()
    items: Annotated[tuple[AubaineAbility, ...], Items] = ()
    picked: str = ""  # what was named in a copy of the game's data, to be read again in a newer one

    _edition: Edition = PrivateAttr()

    def model_post_init(self, reading: Any) -> None:
        self._edition = edition_of(reading.game)

    def numbers(self, reading: Reading) -> dict[str, int]:
        self._check(reading)
        edition = self._edition
        stats = super().numbers(reading) | dict.fromkeys(self.speciality, 0) | self.aptitudes
        stats |= self._shield(stats) | self._armour(stats)
        formula = Tally()
        add_formula(formula, stats, edition.unarmoured)
        energy = max(0, edition.energy(stats["spirit"], self.energy_level))
        stats["ac"] = formula.total + edition.shield_at_rest(stats[SHIELD])
        stats["energy"] = energy if self.energy is None else self.energy
        return stats | ({MANA: self.mana} if self.mana else {})

    def _check(self, reading: Reading) -> None:
        if taken := [name for name in self.aptitudes if name in _NOT_APTITUDES]:
            raise ProblemError("file.not_an_aptitude", "aptitudes", word=taken[0])
        for name in self.speciality:
            if reading.find(name, "skill") or name in _NOT_APTITUDES:
                raise ProblemError("file.not_a_speciality", "speciality", word=Term(name, "skill"))
        highest = self._edition.highest_level
        for key in ("vitality_level", "energy_level"):
            if 0 < highest < (level := getattr(self, key) or 0):
                raise ProblemError("file.out_of_range", key, number=level, low=0, high=highest)

    def _shield(self, stats: dict[str, int]) -> dict[str, int]:
        if self.shield is None or not self.shield.bonus:
            return {SHIELD: 0}
        wears_out = DURABILITY in self._edition.resources
        durability = {DURABILITY: self.shield.full_durability()} if wears_out else {}
        return self.shield.numbers(stats, self.name) | durability

    def _worn(self) -> AubaineArmour | None:
        """`ac` is a whole formula, Dexterity included. Of it and `armour`, the later applies."""
        formulas = [key for key in self.source if key in ("ac", "armour")]
        return None if self.ac is not None and formulas[-1] == "ac" else self.armour

    def _armour(self, stats: dict[str, int]) -> dict[str, int]:
        if (worn := self._worn()) is not None:
            return worn.numbers(stats, self.name)
        return {} if self.ac is None else {"armour": self.ac, "natural_armour": 1}

    def hit_points(self, stats: dict[str, int]) -> int:
        return self.hp or max(
            1, self._edition.hit_points(stats["constitution"], self.vitality_level)
        )

    def start(self, fighter: Fighter) -> None:
        if self.karma:
            fighter.counters[KARMA] = self.karma

    @classmethod
    def state_of(cls, fighter: Fighter, state: Tree) -> Tree:
        counters = dict(state["counters"])
        return state | {KARMA: counters.pop(KARMA, None), "counters": counters}

    def unarmed(self, owner: Owner) -> Weapon:
        return Weapon("unarmed", Pool(1, 4), "bludgeoning", stat="strength", skill="melee")

    def finish(self, owner: Owner, sheet: Sheet) -> Sheet:
        worn, shield = self._worn(), self.shield if sheet.stats[SHIELD] else None
        catalyst = self.catalyst or (worn is not None and worn.catalyst)
        gear = {"armoured": worn, "shield_bearer": shield, NO_CATALYST: not catalyst}
        traits = tuple(t for t in sheet.traits if catalyst or SPELL not in t.flags)
        return replace(
            sheet,
            skills=frozenset(self.expertise),
            tags=sheet.tags | {tag for tag, holds in gear.items() if holds},
            traits=traits + self._specialities() + (worn.traits(owner) if worn else ()),
            weapons=sheet.weapons + (shield.as_weapons(sheet.weapons) if shield else ()),
        )

    def _specialities(self) -> tuple[Condition, ...]:
        favours = tuple(Modifier(ROLL, advantage=1, when=name) for name in self.speciality)
        trait = Condition("speciality", "aubaine.speciality", favours, kind=TRAIT, harmful=False)
        return (trait,) if favours else ()
