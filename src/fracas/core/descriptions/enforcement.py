"""How much of an ability or a condition Fracas enforces, and how much it leaves to the GM."""

from typing import Final

from fracas.core.descriptions.abilities import is_narrated
from fracas.core.descriptions.game_wording import explainer_of
from fracas.core.state.conditions import QUIET, TRAIT, Condition
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY
from fracas.core.state.granted_by_effects import granted_by
from fracas.core.state.sheet import Ability
from fracas.core.state.step import every_step

FULL: Final = "full"
PART: Final = "part"
TEXT: Final = "text"


class Enforcement:
    """Goes through all that something holds or gives, noting who has each part to carry out."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._seen: list[Condition] = []
        self._by_rule = False
        self._by_gm = False

    @property
    def verdict(self) -> str:
        return FULL if not self._by_gm else PART if self._by_rule else TEXT

    def add_ability(self, ability: Ability) -> None:
        own = bool(explainer_of(self._fight).own_effects(NOBODY, ability))
        self._by_rule |= own or ability.attack is not None
        self._by_gm |= is_narrated(ability) and not own
        for step in every_step(ability.steps):
            self._by_gm |= step.kind == "gm"
            self._by_rule |= step.kind not in ("gm", "group", "then")
            for inner in step.inner_abilities:
                self.add_ability(inner)
            if step.condition is not None and step.kind not in ("clear", "remove"):
                self.add_condition(self._fight.in_full(step.condition))

    def add_condition(self, condition: Condition) -> None:
        if condition in self._seen:
            return
        self._seen.append(condition)
        own = self._fight.game.conditions.get(condition.id) is condition
        ruled = own or _has_rules(condition)
        described = bool(condition.text) or condition.kind == TRAIT
        abilities = granted_by(condition)
        self._by_rule |= ruled
        self._by_gm |= bool(condition.gm) or (described and not ruled and not abilities)
        for ability in abilities:
            self.add_ability(ability)


def _has_rules(condition: Condition) -> bool:
    aura = condition.aura
    if aura is not None and (aura.difficult or (aura.gives is not None and _has_rules(aura.gives))):
        return True
    wards = condition.resistances or condition.vulnerabilities or condition.immunities
    return bool(
        condition.modifiers
        or condition.keeps
        or wards
        or condition.flags - {QUIET}
        or condition.stacks_to
    )
