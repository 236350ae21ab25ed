"""The keys of an ability or an item that all games share."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import ValidationInfo, field_validator

from fracas.core.abilities.step_kind import playable
from fracas.core.abilities.steps.delegating import TellGm
from fracas.core.abilities.steps.terrain import LayTerrain, LayZone
from fracas.core.board import Area
from fracas.core.schema.amounts import Amount, amount_of
from fracas.core.schema.clauses import (
    PlaceEntry,
    TriggerEntry,
    WhoEntry,
    comparison,
    costs_of,
    event_tag,
    only_if,
)
from fracas.core.schema.conditions import AnAbility
from fracas.core.schema.entry import read_block, with_keys
from fracas.core.schema.reading import Owner, ProblemError, Reading, Tree, below, reading_in
from fracas.core.schema.step_keys import Building
from fracas.core.schema.steps import STEP_KEYS, StepEntry
from fracas.core.schema.values import (
    MAX_METRES,
    Count,
    Distance,
    Flag,
    Listed,
    Name,
    Positive,
    Tag,
    Text,
    between,
    distance,
    name,
    reads,
    term,
    text,
    whole,
)
from fracas.core.schema.weapon import LONGEST_MELEE, tagged
from fracas.core.state.clauses import ALLIES, FOES, TARGET, Place, Trigger, Who
from fracas.core.state.event_kinds import BY_NAME
from fracas.core.state.modifiers import DAMAGE
from fracas.core.state.sheet import ALLY, ANYONE, FOE, FREE, SELF, SQUARE, Ability, Weapon
from fracas.core.state.step import Step, every_step
from fracas.dice import Number, Roll
from fracas.locales import Term, fold

MAX_AREA = 200
# A shape, a length, and perhaps a width after an x.
_AREA = re.compile(r"(\D+?)\s*(\d[\d.,]*\s*[^\W\dx]*)(?:\s*[x×]\s*(.+))?")
_EFFECT_KEYS = {*(key.name for key, _ in STEP_KEYS), "steps", "text", "modes"}
# With no `range`, these reach no further than any ability. Other triggers answer from afar.
_AT_HAND = ("hit", "being_hit", "turn_start", "turn_end", "hp_at_most", "round")

if TYPE_CHECKING:
    _WithOrigin = StepEntry
else:
    _WithOrigin = with_keys("_WithOrigin", __name__, {"from": (PlaceEntry | None, None)}, StepEntry)


class AbilityEntry(_WithOrigin):
    short_key = "name"
    shelves = ("abilities", "items")

    default_cost: ClassVar[str] = "action"
    item_cost: ClassVar[str] = "action"
    default_range: ClassVar[float] = 0.0
    usual_keys: ClassVar[tuple[str, ...]] = ()  # those of a game's own that a blank form shows

    name: Name
    base: Name = ""
    cost: Annotated[str, term("cost")] = ""
    range: Distance | None = None
    target: Annotated[str, term("target")] = ""
    targets: Annotated[int, between(1, 100)] = 1
    area: Area | None = None
    affects: WhoEntry | None = None
    toward: PlaceEntry | None = None
    aim_each: Flag = False
    with_weapon: Flag = False
    weapon_range: Flag = False
    attacks: Annotated[int, between(1, 10)] = 1
    on_resist: Annotated[str, term("on_resist")] = "half"
    tags: Listed[Annotated[str, reads(event_tag)]] = ()
    double_against: Listed[Tag] = ()
    uses: Count = 0
    per: Annotated[str, term("span")] = ""
    recharge: Amount = ""
    count: Count = 1
    concentration: Flag = False
    unseen: Flag = False
    quiet: Flag = False
    when: TriggerEntry | None = None
    level: Positive = 1
    tiers: Any = None
    modes: Listed[AnAbility] = ()
    text: Text = ""

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        return _EFFECT_KEYS.isdisjoint(tree)

    @classmethod
    def needs_shelf(cls, tree: Tree) -> bool:
        return set(tree) <= {"name", "level"}

    @classmethod
    def completed(cls, tree: Tree, reading: Reading) -> Tree:
        """Each tier up to the ability's level replaces the keys that it gives."""
        tiers = tree.get("tiers", {})
        if not isinstance(tiers, dict):
            raise ProblemError("file.needs_block", "tiers")
        with below("level"):
            level = whole(text(tree.get("level", "1")), 1)
        with below("tiers"):
            ranked = [
                (whole(text(rank), 1), cls.keyed(keys, reading)) for rank, keys in tiers.items()
            ]
        for rank, keys in sorted(ranked, key=lambda tier: tier[0]):
            tree = tree | {
                k: v for k, v in keys.items() if rank <= level or isinstance(v, ProblemError)
            }
        return tree

    @field_validator("area", mode="plain")
    @classmethod
    def _area(cls, value: object, info: ValidationInfo) -> Area:
        with below():
            return cls.read_area(text(value), reading_in(info))

    @classmethod
    def read_area(cls, typed: str, reading: Reading) -> Area:
        """`cone 9 m`, `line 18 m x 3 m`, `circle 3 m` (its radius), `around 5 m`, `square 6 m`."""
        found = _AREA.fullmatch(typed)
        if found is None:
            raise ProblemError("file.not_an_area", word=typed[:80])
        shape = reading.term(re.sub(r"(?i)\s+(de|of)$", "", found[1]), "shape")
        length, width = (distance(each or "0", reading, MAX_AREA) for each in (found[2], found[3]))
        area = Area(shape, length, width)
        if not (length or width):
            raise ProblemError("file.distance_out_of_range", number=0, low=0.01, high=MAX_AREA)
        return area

    def dice(self, owner: Owner, typed: str) -> Roll:
        """A game can give its own words a meaning here."""
        return amount_of(owner, typed)

    def finish(self, owner: Owner, ability: Ability) -> Ability:
        """A game adds its own keys here: the price, the save, the attack."""
        return ability

    def build(self, owner: Owner, item: bool = False) -> Ability:
        modes = self._modes(owner, item) if self.has_key("modes") else []
        alone = self.with_weapon or any(map(self.has_key, _EFFECT_KEYS - {"modes", "text"}))
        if alone or not modes:
            modes.insert(0, self._build(owner, item))
        return replace(modes[0], modes=tuple(modes[1:])) if modes[1:] else modes[0]

    def _modes(self, owner: Owner, item: bool) -> list[Ability]:
        reading, model, built = owner.reading, type(self), list[Ability]()
        shared = self.completed(self.source, reading)
        shared = {key: value for key, value in shared.items() if key not in ("modes", "tiers")}
        for index, tree in enumerate(self.modes):
            with below("modes", index):
                keys = self.keyed(tree, reading)
                if "name" not in keys or not keys.keys().isdisjoint(("modes", "base")):
                    raise ProblemError("file.mode_keys")
                mode = name(text(keys.pop("name")))
                if any(fold(mode) == fold(other.mode) for other in built):
                    raise ProblemError("file.twice", word=mode)
                ability = read_block(model, shared | keys, reading).build(owner, item)
                built.append(replace(ability, mode=mode, aliases=self.aliases))
        return built

    def _build(self, owner: Owner, item: bool) -> Ability:
        building = Building(owner, self.name, lambda typed: self.dice(owner, typed))
        beside, listed = self.short_steps(building), self.listed_steps(building)
        steps = (*self.aimed(beside, owner), *listed) if beside else (*self.aimed(listed, owner),)
        with below("when"):
            watch = self.when.build(owner) if self.when else None
            threshold = self.when.threshold(owner) if self.when else 0
        trigger = "" if watch is None else watch.events[0]
        plain = watch == Trigger((trigger,)) and trigger in _AT_HAND
        target = self.target or self._usual_target(steps)
        narrated = target == ANYONE and all(isinstance(step, TellGm) for step in steps)
        from_afar = watch is not None and (owner.depth > 0 or not plain)
        unstated = MAX_METRES if narrated or from_afar else self.default_range
        limited = trigger == "hp_at_most" or self.has_key("per") or self.has_key("recharge")
        ability = Ability(
            self.name,
            self.cost or (FREE if trigger else self.item_cost if item else self.default_cost),
            reach=float(unstated) if self.range is None else self.range,
            target=target,
            max_targets=self.targets,
            area=self.area,
            rides=self.with_weapon,
            halves=self.on_resist == "half",
            steps=steps,
            bane=frozenset(self.double_against),
            stock=self.count if item else self.uses or int(limited),
            item=item,
            concentration=self.concentration,
            trigger=trigger,
            threshold=threshold,
            hp_share=self.when.hp_share() if self.when else (),
            text=self.text,
            aliases=self.aliases,
            watch=None if plain else watch,
            own_range=self.with_weapon and self.range is not None,
        )
        ability = self.finish(owner, replace(ability, **self._clauses(owner)))
        if ability.rides and ability.attack is None:
            ability = as_attack(ability)
        if narrated and ability.save and not self.target:
            ability = replace(ability, target=FOE)
        self._check(ability)
        tags = self.tags if self.has_key("tags") else ()
        return replace(ability, tags=tuple(dict.fromkeys(ability.tags + tags)))

    def _clauses(self, owner: Owner) -> dict[str, Any]:
        """The fields of the ability that say if, at what price, on whom and from where."""
        fields: dict[str, Any] = {
            "only_if": only_if(self, owner),
            "aims_each": self.has_key("aim_each"),
            "weapon_range": self.has_key("weapon_range"),
            **{key: self.has_key(key) for key in ("optional", "unseen", "quiet")},
        }
        if self.has_key("consumes"):
            fields["consumes"] = costs_of(self.consumes, owner)
        if self.has_key("per") and self.per != "long_rest":
            fields["per"] = self.per
        if self.has_key("recharge"):
            with below("recharge"):
                fields["recharge"] = comparison(self.recharge, owner, "file.not_a_recharge")
        if self.area is not None and self.has_key("targets"):
            fields["most_caught"] = self.targets
        if self.has_key("attacks"):
            fields |= {"attacks": self.attacks, "max_targets": max(self.attacks, self.targets)}
        if self.has_key("from"):
            with below("from"):
                fields["origin"] = getattr(self, "from").place(owner)
        if self.toward is not None and self.has_key("toward"):
            with below("toward"):
                fields["toward"] = self.toward.place(owner)
        if self.affects is not None and self.has_key("affects"):
            with below("affects"):
                fields["affects"] = self.affects.build(owner)
        elif self.area is not None and self.target in (ALLY, FOE):
            fields["affects"] = Who((ALLIES if self.target == ALLY else FOES,))
        return fields

    def _check(self, ability: Ability) -> None:
        """Refuses the keys that could do nothing here."""
        steps = every_step(ability.steps)
        for step in steps:
            if self.area is None and isinstance(step, LayZone | LayTerrain):
                raise ProblemError("file.zone_needs_area", step.kind)
            awaited = [BY_NAME[event].bit for event in ability.events if ability.trigger]
            changed = [bit for bit in awaited if bit & step.changes]
            guarded = any(each.only_if is not None for each in steps)
            if step.changes and (
                step.afterwards or not changed or (changed != awaited and not guarded)
            ):
                fitting = [
                    Term(n, "trigger") for n, kind in BY_NAME.items() if kind.bit & step.changes
                ]
                word = playable(step).keys()[0].name
                raise ProblemError("file.needs_event", word=word, events=fitting)
            if ability.concentration and getattr(step, "origin", None) is not None:
                raise ProblemError("file.sustained_by_another", "concentration")
            if step.afterwards and not ability.trigger:
                raise ProblemError("file.missing", "afterwards", word="when")
        needs = (
            ("affects", "area", self.area),
            ("toward", "area", self.area),
            ("aim_each", "area", self.area),
            ("aim_each", "from", ability.origin),
            ("attacks", "with_weapon", ability.attack),
            ("optional", "when", self.when),
            ("quiet", "when", self.when),
        )
        for key, needed, value in needs:
            if self.has_key(key) and value is None:
                raise ProblemError("file.missing", key, word=needed)
        if ability.item and (self.has_key("per") or self.has_key("recharge")):
            raise ProblemError("file.items_are_counted")

    def _usual_target(self, steps: tuple[Step, ...]) -> str:
        aimed = [step for step in steps if step.aimed or isinstance(step, LayZone | LayTerrain)]
        every = every_step(steps)
        approaches = any(getattr(step, "to", None) == Place(who=Who((TARGET,))) for step in every)
        if self.with_weapon or any(step.hostile for step in aimed) or (approaches and not aimed):
            return FOE
        if aimed:
            return ALLY
        called = self.range is not None and any(step.summoned is not None for step in every)
        if called or any(step.needs_square or step.at_chosen_square for step in every):
            return SQUARE
        return ANYONE if all(isinstance(step, TellGm) for step in steps) else SELF


def as_attack(ability: Ability, **weapon: Any) -> Ability:
    """The ability as an attack, whose damage is its first damage step. `weapon` completes it."""
    first = next((s for s in ability.steps if s.kind == DAMAGE and _is_plain(s)), None)
    attack = Weapon(
        ability.name,
        (first.roll if first else None) or Number(0),
        first.type if first else "",
        ability.reach,
        ability.reach > LONGEST_MELEE or ability.area is not None,
        tags=ability.tags,
    )
    rest = tuple(step for step in ability.steps if step is not first)
    target = FOE if ability.target in (ANYONE, ALLY) else ability.target
    return replace(ability, attack=tagged(replace(attack, **weapon)), steps=rest, target=target)


def _is_plain(step: Step) -> bool:
    return step.aimed and step.only_if is None and not step.afterwards
