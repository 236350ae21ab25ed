"""An ability's keys in users' files. Never compiled."""

import re
from dataclasses import replace
from typing import Annotated, ClassVar

from fracas.kit import FOE, Ability, Area, Roll, every_step
from fracas.schema_kit import (
    DamageType,
    Flag,
    Listed,
    Name,
    Owner,
    Positive,
    ProblemError,
    Reading,
    Stat,
    Tree,
    as_attack,
    between,
    term,
)
from fracas.systems.cardenveil.abilities.default_save import usual_save
from fracas.systems.cardenveil.abilities.raw_value import ADDS_UP_TO
from fracas.systems.cardenveil.abilities.restrictions import SPECIAL, VERBAL
from fracas.systems.cardenveil.cards.prices import TOTEM
from fracas.systems.cardenveil.conditions.definitions import HEXED
from fracas.systems.cardenveil.creatures.masteries import mastery
from fracas.systems.cardenveil.creatures.stats import (
    SOCIAL,
    SPIRIT,
    STATS,
)
from fracas.systems.cardenveil.damage.damage_types import PHYSICAL
from fracas.systems.cardenveil.schema.card_price import CardPriceKeys
from fracas.systems.cardenveil.schema.sustained_mode import sustained
from fracas.systems.cardenveil.schema.weapon import Small, with_its_die
from fracas.systems.cardenveil.turns.action_economy import (
    AT_WILL,
    BONUS_ACTION,
    LAIR_ACTION,
    SCRIPTED,
)
from fracas.systems.cardenveil.weapons.properties import CONTROL

LINE_WIDTH = 1.5

_RAW = re.compile(r"(?i)\b(raw|brute?)\b")
_AREAS = {
    "around": Area("around", 5.0, 0.0),
    "circle": Area("circle", 2.5, 0.0),
    "small_circle": Area("circle", 1.5, 0.0),
    "short_cone": Area("cone", 5.0, 0.0),
    "long_cone": Area("cone", 9.0, 0.0),
}


class CardenveilAbility(CardPriceKeys):
    item_cost = BONUS_ACTION
    default_range = 20.0
    usual_keys: ClassVar[tuple[str, ...]] = ("suit", "card_cost", "stat", "resist", "attack")

    stat: Stat = ""
    resist: Listed[Annotated[str, term("skill", "stat", "save")]] = ()
    element: DamageType = ""
    sustain: Annotated[int, between(2, 100)] | None = None
    adds_up_to: Positive | None = None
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
        if level := owner.stat(mastery(self._element())):
            owner = replace(owner, stats=owner.stats | {SPIRIT: owner.stat(SPIRIT) + 2 * level})
        stat = self.stat or SPIRIT
        return super().dice(owner, _RAW.sub(f"({stat})d6", typed))

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        if any(step.condition is HEXED and step.note not in STATS for step in ability.steps):
            raise ProblemError("file.hex_needs_stat", "inflicts")
        if self.takes_card and not ability.trigger and "suit" in self._facts(ability):
            raise ProblemError("file.suit_before_card", "if")
        spell = self.card_cost is not None or bool(_RAW.search(f"{self.damage} {self.heal}"))
        stat = self.stat or (SPIRIT if spell else "")
        verbal = self._sounds_spoken(ability, stat) if self.verbal is None else self.verbal
        tags = (stat, self.suit, VERBAL if verbal else "", SPECIAL if self.special else "")
        by_hand = ability.item and self.range is None and ability.target != FOE
        once = ability.cost == SCRIPTED and not ability.trigger and not ability.item
        ability = replace(
            ability,
            reach=CONTROL if by_hand or not ability.reach else ability.reach,
            save=tuple(usual_save(ability) if skill == "usual" else skill for skill in self.resist),
            difficulty=self.dc or (owner.stat(stat or SPIRIT) if self.resist or stat else 0),
            stock=ability.stock or int(once),
            tags=tuple(filter(None, tags)),
            numbers=self.price(owner) | self._cap(ability),
            optional=ability.optional or (self.takes_card and bool(ability.trigger)),
        )
        if not self.attack or ability.rides:
            return ability
        ability = as_attack(ability, stat=stat)
        return replace(ability, attack=ability.attack and with_its_die(ability.attack))

    def build(self, owner: Owner, item: bool = False) -> Ability:
        if self.sustain is None:
            return super().build(owner, item)
        if self.modes:
            raise ProblemError("file.sustain_with_modes", "sustain")
        ability = super().build(owner, item)
        return replace(ability, modes=(sustained(ability, self.sustain),))

    def _element(self) -> str:
        return (
            self.element or self.type or next((step.type for step in self.steps if step.type), "")
        )

    @staticmethod
    def _facts(ability: Ability) -> list[str]:
        fact = ability.only_if
        return [] if fact is None else [each.kind for each in (fact, *fact.parts)]

    def _cap(self, ability: Ability) -> dict[str, int]:
        if self.adds_up_to is None:
            return {}
        if all(step.kind != "temporary_hp" for step in every_step(ability.steps)):
            raise ProblemError("file.missing", ADDS_UP_TO, word="temporary_hp")
        return {ADDS_UP_TO: self.adds_up_to}

    def _sounds_spoken(self, ability: Ability, stat: str) -> bool:
        if ability.item or ability.trigger or ability.cost in (SCRIPTED, LAIR_ACTION):
            return False
        if stat:
            return stat in (SPIRIT, SOCIAL)
        return not ability.rides and not any(step.type in PHYSICAL for step in ability.steps)


class Totem(CardenveilAbility):
    default_cost = AT_WILL
    usual_keys = ("card",)

    name: Name = "Totem"
    card: Annotated[str, term("card_price")] = "discard"

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        return set(tree) == {"name"}

    @classmethod
    def needs_shelf(cls, tree: Tree) -> bool:
        return False

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        ability = super().finish(owner, ability)
        if self.verbal is None:
            ability = replace(ability, tags=tuple(tag for tag in ability.tags if tag != VERBAL))
        return replace(ability, tags=(*ability.tags, TOTEM))
