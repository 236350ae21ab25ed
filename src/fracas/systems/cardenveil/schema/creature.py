"""A creature's keys in users' files. Never compiled."""

from dataclasses import replace
from typing import Annotated

from fracas.kit import SPEED, Ability, Pool, Sheet, Weapon
from fracas.schema_kit import (
    Entry,
    Flag,
    Items,
    Listed,
    Owner,
    ProblemError,
    Reading,
    below,
    between,
    term,
    whole_squares,
)
from fracas.systems.cardenveil.cards.prices import UNPREPARED
from fracas.systems.cardenveil.creatures.stats import (
    AGILITY,
    AVERAGE,
    PASSIVE_PERCEPTION,
    SKILLS,
    STATS,
    STRENGTH,
    modifier_of,
    stated,
)
from fracas.systems.cardenveil.damage.armour import ARMOUR
from fracas.systems.cardenveil.schema.ability import CardenveilAbility, Totem
from fracas.systems.cardenveil.schema.hero import Bonus, HeroKeys
from fracas.systems.cardenveil.schema.weapon import CardenveilWeapon, Small
from fracas.systems.cardenveil.turns.action_economy import (
    BONUS_ACTION,
    LAIR_ACTION,
    LEGENDARY_ACTION,
    LEGENDARY_REACTION,
)
from fracas.systems.cardenveil.turns.legendary_breaks import BREAKS
from fracas.systems.cardenveil.weapons.properties import BRUTE, CONTROL, DIE, UNARMED

# A sheet's name for what armour gives, and its key in a file.
_WORN = {
    "deflection": "deflection",
    ARMOUR: ARMOUR,
    "will": "will",
    "boots": "speed",
    "gauntlets": "initiative",
}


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


class CardenveilArmour(Breastplate, Helmet, Boots, Gauntlets):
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


class Creature(HeroKeys):
    proficient: Listed[Annotated[str, term("skill")]] = ()
    armour: CardenveilArmour | None = None
    bonus_action: Flag | None = None
    legendary: Legendary | None = None
    in_lair: Flag = True
    weapons: Listed[CardenveilWeapon] = ()
    abilities: Listed[CardenveilAbility] = ()
    items: Annotated[tuple[CardenveilAbility, ...], Items] = ()
    totem: Totem | None = None

    def numbers(self, reading: Reading) -> dict[str, int]:
        scores = dict.fromkeys(STATS, AVERAGE) | self.stats
        skills = {
            skill: modifier_of(scores[stat]) * (2 if skill in self.proficient else 1)
            for skill, stat in SKILLS.items()
        }
        worn = self._worn(scores[STRENGTH])
        usual = 5 + (scores[AGILITY] + 1) // 2
        pace = usual if self.speed is None else whole_squares(self.speed, reading.square_metres)
        own = self.own_numbers(reading, scores) | self._resources()
        passive = own.pop(stated(PASSIVE_PERCEPTION), AVERAGE + skills["perception"])
        derived = {SPEED: max(0, pace + worn["boots"]), PASSIVE_PERCEPTION: passive}
        return scores | skills | worn | derived | own

    def _worn(self, strength: int) -> dict[str, int]:
        armour = self.armour
        if armour and armour.breastplate and armour.breastplate.armour and strength < AVERAGE:
            raise ProblemError("file.too_weak_for_armour", ARMOUR, who=self.name)
        return {name: armour.total(key) if armour else 0 for name, key in _WORN.items()}

    def _resources(self) -> dict[str, int]:
        hero, boss = self.side == "heroes", self.legendary
        has_lair = self.in_lair and any(a.cost == LAIR_ACTION for a in self.abilities)
        resources = {
            BONUS_ACTION: int(hero if self.bonus_action is None else self.bonus_action),
            LEGENDARY_ACTION: boss.actions if boss else 0,
            LEGENDARY_REACTION: boss.reactions if boss else 0,
            BREAKS: boss.breaks if boss else 0,
            LAIR_ACTION: int(has_lair),
        }
        return {name: count for name, count in resources.items() if count}

    def unarmed(self, owner: Owner) -> Weapon:
        return Weapon(
            UNARMED,
            Pool(1, 4),
            "bludgeoning",
            CONTROL,
            stat=STRENGTH,
            properties=frozenset({BRUTE, UNARMED}),
            numbers={DIE: 4},
        )

    def finish(self, owner: Owner, sheet: Sheet) -> Sheet:
        for index, entry in enumerate(self.abilities):
            legendary = entry.cost in (
                LEGENDARY_ACTION,
                LEGENDARY_REACTION,
            )
            if legendary and not (owner.stat(entry.cost) or owner.stat(LEGENDARY_ACTION)):
                raise ProblemError("file.not_legendary", "abilities", index, word=entry.name)
        sheet = self._with_totem(owner, self._as_prepared(sheet))
        return self.with_race(owner.reading, replace(sheet, skills=frozenset(self.proficient)))

    def _as_prepared(self, sheet: Sheet) -> Sheet:
        """A sheet on which nothing is prepared does not keep track of it."""
        if not any(entry.is_prepared for entry in self.abilities):
            return sheet
        idle = {entry.name for entry in self.abilities if not entry.prepared}

        def marked(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
            return tuple(
                replace(a, tags=(*a.tags, UNPREPARED), modes=marked(a.modes))
                if a.name in idle
                else a
                for a in abilities
            )

        return replace(sheet, abilities=marked(sheet.abilities), triggered=marked(sheet.triggered))

    def _with_totem(self, owner: Owner, sheet: Sheet) -> Sheet:
        if self.totem is None:
            return sheet
        with below("totem"):
            totem = self.totem.build(owner)
            if totem.name.casefold() in (
                a.name.casefold() for a in sheet.abilities + sheet.triggered
            ):
                raise ProblemError("file.twice", word=totem.name)
        modes = totem.variants()
        return replace(
            sheet,
            abilities=(*sheet.abilities, *(mode for mode in modes if not mode.trigger)),
            triggered=(*sheet.triggered, *(mode for mode in modes if mode.trigger)),
        )
