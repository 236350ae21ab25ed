"""The keys of a hero's own sheet: race, cards, tokens, masteries, overrides. Never compiled."""

import re
from dataclasses import replace
from typing import Annotated

from fracas.kit import TEMPORARY_HP, TRAIT, Condition, Fighter, Sheet
from fracas.schema_kit import (
    CreatureEntry,
    Entry,
    Listed,
    Name,
    ProblemError,
    Reading,
    Tree,
    between,
    reads,
    scores,
)
from fracas.systems.cardenveil.cards import deck, hand
from fracas.systems.cardenveil.cards.card import (
    CRYSTALLISED,
    HIGHEST_RANK,
    LOWEST_RANK,
    NAMES,
    card_named,
    copy_of,
    name_of,
    placed,
)
from fracas.systems.cardenveil.creatures import races
from fracas.systems.cardenveil.creatures.masteries import (
    LEVEL,
    MORE_ABILITIES,
    mastery,
    perfection,
    wields,
)
from fracas.systems.cardenveil.creatures.stats import SOCIAL, STRENGTH, stated
from fracas.systems.cardenveil.schema.weapon import Family, Small
from fracas.systems.cardenveil.tokens.pools import POOLS, pool_size

Bonus = Annotated[int, between(-100, 100)]
Rank = Annotated[int, between(LOWEST_RANK, HIGHEST_RANK)]


def _card_names(typed: str, reading: Reading) -> str:
    names, most = typed.upper().replace(",", " ").split(), hand.MOST_CARDS
    for name in names:
        if name not in NAMES:
            raise ProblemError("file.not_a_card", word=name[:20])
    if len(names) > most:
        raise ProblemError("file.long_list", limit=most)
    return " ".join(names)


class CardRange(Entry):
    lowest: Rank = LOWEST_RANK
    highest: Rank = HIGHEST_RANK

    @classmethod
    def keyed(cls, value: object, reading: Reading) -> Tree:
        """`2-8` and `2 to 8` will do too."""
        ends = re.fullmatch(r"(\d+)\D+(\d+)", value) if isinstance(value, str) else None
        return super().keyed({"lowest": ends[1], "highest": ends[2]} if ends else value, reading)

    def numbers(self) -> dict[str, int]:
        if self.lowest > self.highest:
            raise ProblemError("file.empty_card_range", "card_range")
        if (self.lowest, self.highest) == (LOWEST_RANK, HIGHEST_RANK):
            return {}
        return {deck.LOWEST: self.lowest, deck.HIGHEST: self.highest}


class Overrides(Entry):
    """Each replaces the whole of what the scores and the gear would give."""

    initiative: Bonus | None = None
    parry: Small | None = None
    miss_threshold: Small | None = None
    passive_perception: Bonus | None = None
    channelling: Bonus | None = None
    will: Bonus | None = None

    def numbers(self) -> dict[str, int]:
        return {stated(key): number for key, number in self if number is not None}


class HeroKeys(CreatureEntry):
    state_keys = ("crystallised",)

    level: Annotated[int, between(1, 100)] | None = None
    race: Name = ""
    hand_size: Annotated[int, between(0, hand.LARGEST_HAND)] | None = None
    crystallised: Annotated[str, reads(_card_names)] = ""
    card_range: CardRange | None = None
    tokens: Annotated[dict[str, Small], scores("stat")] = {}
    suit_mastery: Annotated[dict[str, Small], scores("suit")] = {}
    elemental_mastery: Annotated[dict[str, Small], scores("damage_type")] = {}
    weapon_mastery: Listed[Family] = ()
    perfection: Annotated[dict[str, Small], scores("family")] = {}
    overrides: Overrides | None = None
    imported: str = ""  # digests, by which importing its sheet again spares the GM's changes

    def hit_points(self, stats: dict[str, int]) -> int:
        """With no score either, the name is more likely a slip for a ready-made creature's."""
        if self.hp is None and self.stats:
            return max(1, 60 + 5 * stats[STRENGTH])
        return super().hit_points(stats)

    def start(self, fighter: Fighter) -> None:
        faces = (card_named(name) for name in self.crystallised.split())
        fighter.cards = tuple(placed(copy_of(face), CRYSTALLISED) for face in faces)

    @classmethod
    def state_of(cls, fighter: Fighter, state: Tree) -> Tree:
        if fighter.count(TEMPORARY_HP):
            counters = state["counters"] | {TEMPORARY_HP: str(fighter.count(TEMPORARY_HP))}
            state = state | {"counters": counters}
        return state | {"crystallised": " ".join(map(name_of, hand.kept_after_fight(fighter)))}

    def known_race(self, reading: Reading) -> races.Race:
        return races.RACES.get(reading.find(self.race, "race") or "", races.Race())

    def own_numbers(self, reading: Reading, stats: dict[str, int]) -> dict[str, int]:
        numbers = {} if self.level is None else {LEVEL: self.level}
        for block in (self.card_range, self.overrides):
            numbers |= block.numbers() if block else {}
        return numbers | self._holdings(self.known_race(reading), stats) | self._masteries()

    def _holdings(self, race: races.Race, stats: dict[str, int]) -> dict[str, int]:
        """Its hand and its pools of tokens. A foe has no token, and a hand only if it says so."""
        hero = self.side == "heroes"
        pools = {stat: pool_size(stats[stat]) for stat in POOLS}
        pools[SOCIAL] += race.social_tokens
        in_hand = (hand.FULL_HAND + race.cards) * hero if self.hand_size is None else self.hand_size
        more = {hand.HAND: in_hand, MORE_ABILITIES: race.abilities}
        holdings = {POOLS[stat]: size * hero for stat, size in (pools | self.tokens).items()}
        return {name: size for name, size in (holdings | more).items() if size}

    def _masteries(self) -> dict[str, int]:
        levels = self.suit_mastery | self.elemental_mastery
        numbers = {mastery(subject): level for subject, level in levels.items()}
        numbers |= {wields(family): 1 for family in (*self.weapon_mastery, *self.perfection)}
        numbers |= {perfection(family): level for family, level in self.perfection.items()}
        return {name: level for name, level in numbers.items() if level}

    def with_race(self, reading: Reading, sheet: Sheet) -> Sheet:
        """A race is a trait, which joins the user's own of that name."""
        if not self.race:
            return sheet
        race = self.known_race(reading)
        plain = Condition(self.race, races.RULE, kind=TRAIT, harmful=False)
        own = next((trait for trait in sheet.traits if trait.id == self.race), plain)
        others = (trait for trait in sheet.traits if trait is not own)
        return replace(
            sheet,
            traits=(replace(own, flags=own.flags.union(race.clauses)), *others),
            resistances=sheet.resistances.union(race.resistances),
        )
