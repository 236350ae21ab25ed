"""The game's own keys in users' files. Never compiled."""

import re
from dataclasses import replace
from typing import Annotated

from pydantic import TypeAdapter, field_validator

from fracas.kit import HEALING, Ability, Pool, Roll, Sheet, Step, Weapon, plus, pools
from fracas.schema_kit import (
    AbilityEntry,
    Count,
    CreatureEntry,
    Entry,
    Flag,
    Items,
    Listed,
    Name,
    Owner,
    ProblemError,
    Reading,
    Stat,
    Tree,
    WeaponEntry,
    as_attack,
    between,
    reads,
    scores,
    term,
    whole,
)
from fracas.systems.plaies import scars, stats, turns
from fracas.systems.plaies.attack.armour import HEAVY_ARMOUR, MAGIC_ARMOUR, SHIELD
from fracas.systems.plaies.attack.roll import split_first_dice
from fracas.systems.plaies.conditions.definitions import LAST_ACTION
from fracas.systems.plaies.death_and_last_action import FATAL_WOUNDS, WOUNDS
from fracas.systems.plaies.healing import SPELL
from fracas.systems.plaies.permanent_changes import derived
from fracas.systems.plaies.scar_table import SCARS, scar_table

HERO_ACTIONS = 3
HERO_HIT_DIE = 8
MAX_DECIDING_FACES = 400  # dice × sides: it bounds the work of exact odds
MAX_SCAR_ROWS = 500


def _sides(typed: str, _: Reading) -> int:
    die = re.fullmatch(r"1?\s*[dD]\s*([0-9]+)", typed)
    if die is None:
        raise ProblemError("file.one_die")
    return whole(die[1], 2, 100)


def _place(typed: str, reading: Reading) -> str:
    return reading.find(typed, "place") or typed


def _known_place(typed: str, reading: Reading) -> str:
    known = scar_table(str(reading.options.get(SCARS, ""))).places
    for place in known:
        if place.casefold() == _place(typed, reading).casefold():
            return place
    raise ProblemError("file.no_place", word=typed[:80], places=known)


KnownPlace = Annotated[str, reads(_known_place)]
Change = Annotated[int, between(-10, 10)]


def _place_tags(place: str) -> tuple[str, ...]:
    return (scars.PLACE_TAG + place,) if place else ()


def _check_attack_dice(damage: Roll) -> None:
    """The first die must be one that can show a 1 or explode; a flat number has none."""
    if every := pools(damage):
        dice, _ = split_first_dice(damage)
        if dice is None or dice is not every[0] or dice != Pool(dice.count, dice.sides):
            raise ProblemError("file.plain_dice", "damage")
        if dice.sides < 2 or not 0 < dice.count * dice.sides <= MAX_DECIDING_FACES:
            raise ProblemError("file.deciding_dice", "damage", limit=MAX_DECIDING_FACES)


def _is_plain_heal(step: Step) -> bool:
    return step.kind == HEALING and not (step.only_if or step.who or step.afterwards)


def _one_heal(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """All the healing of one Action is set against the Plaies together."""
    for on_self in (False, True):
        heals = [step for step in steps if _is_plain_heal(step) and step.on_self == on_self]
        if len(heals) > 1:
            merged = replace(heals[0], roll=plus(*(step.roll for step in heals if step.roll)))
            steps = tuple(merged if s is heals[0] else s for s in steps if s not in heals[1:])
    return steps


class PlaiesWeapon(WeaponEntry):
    stat: Stat = ""
    scar: KnownPlace = ""

    def finish(self, owner: Owner, weapon: Weapon) -> Weapon:
        _check_attack_dice(weapon.damage)
        usual = stats.DEXTERITY if weapon.ranged else stats.STRENGTH
        return replace(weapon, stat=self.stat or usual, tags=_place_tags(self.scar))


class PlaiesAbility(AbilityEntry):
    mana: Count = 0
    spell: Flag | None = None
    attack: Flag = False
    stat: Stat = ""
    resist: Annotated[str, term("skill", "stat")] = ""
    dc: Annotated[int, between(1, 100)] = 0
    scar: KnownPlace = ""

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        if self.dc and not self.resist:
            raise ProblemError("file.missing", "dc", word="resist")
        if self.stat and (not self.attack or self.with_weapon):
            raise ProblemError("file.stat_needs_attack", "stat")
        spell = self.mana > 0 if self.spell is None else self.spell
        ability = replace(
            ability,
            spends={stats.MANA: self.mana} if self.mana else {},
            save=(self.resist,) if self.resist else (),
            difficulty=self.dc,
            steps=_one_heal(ability.steps),
            tags=(SPELL,) * spell + _place_tags(self.scar),
        )
        if not self.attack or self.with_weapon:
            return ability
        ability = as_attack(ability, stat=self.stat)
        if ability.attack is None or not pools(ability.attack.damage):
            raise ProblemError("file.attack_needs_dice", "attack")
        _check_attack_dice(ability.attack.damage)
        return ability


class PlaiesArmour(Entry):
    short_key = "stat"

    stat: Stat = stats.DEXTERITY
    shield: Annotated[int, between(0, 100)] = 0
    magic: Annotated[int, between(-100, 100)] = 0

    def numbers(self) -> dict[str, int]:
        if self.stat not in (stats.DEXTERITY, stats.CONSTITUTION):
            raise ProblemError("file.armour_stat", "armour", "stat")
        return {
            HEAVY_ARMOUR: int(self.stat == stats.CONSTITUTION),
            SHIELD: self.shield,
            MAGIC_ARMOUR: self.magic,
        }


class Creature(CreatureEntry):
    key_stat: Stat = ""
    skills: Annotated[
        dict[str, Annotated[int, between(-100, stats.BEST_SKILL)]], scores("skill")
    ] = {}
    hit_die: Annotated[int, reads(_sides)] = 0
    mana: Count = 0
    armour: PlaiesArmour | None = None
    actions: Annotated[int, between(1, 20)] | None = None
    moves: Annotated[int, between(0, 20)] | None = None
    scars: Listed[Annotated[Name, reads(lambda typed, r: r.find(typed, "scar") or typed)]] = ()
    weapons: Listed[PlaiesWeapon] = ()
    abilities: Listed[PlaiesAbility] = ()
    items: Annotated[tuple[PlaiesAbility, ...], Items] = ()

    @field_validator("react")
    @classmethod
    def _keeps_last_action(cls, standing: dict[str, str]) -> dict[str, str]:
        """`react: parry` turns down the other reactions, but not the last Action."""
        return (
            {LAST_ACTION.id: "ask"} | standing
            if "*" in standing and len(standing) > 1
            else standing
        )

    @property
    def key(self) -> str:
        return self.key_stat or max(stats.SKILLS, key=lambda stat: self.stats.get(stat, 0))

    def numbers(self, reading: Reading) -> dict[str, int]:
        numbers, hero = super().numbers(reading), self.side == "heroes"
        numbers |= stats.usual_skills(numbers) | self.skills
        numbers |= (self.armour or PlaiesArmour.model_construct()).numbers()
        numbers[stats.HIT_DIE] = self.hit_die or (HERO_HIT_DIE if hero else 0)
        return derived(numbers, self.key) | {
            stats.MANA: self.mana,
            turns.ACTIONS: self.actions or (HERO_ACTIONS if hero else 1),
            turns.MOVES: int(not hero) if self.moves is None else self.moves,
            turns.REACTS: int(hero or self.armour is not None),
        }

    def unarmed(self, owner: Owner) -> Weapon:
        return Weapon("unarmed", Pool(1, 4), stat=stats.STRENGTH)

    def finish(self, owner: Owner, sheet: Sheet) -> Sheet:
        most = FATAL_WOUNDS if self.current_hp == 0 else FATAL_WOUNDS - 1
        if (wounds := self.counters.get(WOUNDS, 0)) > most:
            raise ProblemError("file.out_of_range", "counters", number=wounds, low=0, high=most)
        return replace(
            sheet,
            skills=frozenset({self.key}),
            traits=(*sheet.traits, *map(scars.scar_named, self.scars)),
        )


class ScarRow(Entry):
    place: Annotated[Name, reads(_place)]
    wounds: Annotated[int, between(1, FATAL_WOUNDS - 1)] = 1
    name: Name
    stats: Annotated[dict[str, Change], scores("stat")] = {}
    skills: Annotated[dict[str, Change], scores("skill")] = {}


# The keys of a row of each house rule that is a table, from which the builder draws its form.
TABLE_ROWS = {SCARS: ScarRow}


def read_table(key: str, value: object, reading: Reading) -> list[Tree]:
    """The encounter's own table of scars, as rows that would read back the same."""
    if not isinstance(value, list) or not 0 < len(value) <= MAX_SCAR_ROWS:
        raise ProblemError("file.scar_rows", limit=MAX_SCAR_ROWS)
    entries = TypeAdapter(list[ScarRow]).validate_python(value, context=reading)
    spelled: dict[str, str] = {}
    rows: dict[tuple[str, int], Tree] = {}
    for index, row in enumerate(entries):
        place = spelled.setdefault(row.place.casefold(), row.place)
        if (place, row.wounds) in rows:
            raise ProblemError("file.scar_twice", index, word=place, count=row.wounds)
        rows[place, row.wounds] = row.model_dump() | {"place": place}
    for index, (place, _) in enumerate(rows):
        if (place, 1) not in rows:
            raise ProblemError("file.scar_gap", index, word=place)
    return list(rows.values())
