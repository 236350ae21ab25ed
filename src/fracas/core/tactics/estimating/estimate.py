"""An estimate: what a candidate does on average, and the factors that a circumstance puts on it."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from fracas.core.tactics.estimating.change_recorder import Changes, CreatureChange


@final
class Factors:
    """What each figure of an estimate is multiplied by."""

    def __init__(
        self, damage: float, damage_chance: float, effect_chance: float, healing: float
    ) -> None:
        self.damage = damage
        self.damage_chance = damage_chance
        self.effect_chance = effect_chance
        self.healing = healing


# Most circumstances change nothing, and they all share this one.
NO_CHANGE: Final = Factors(1.0, 1.0, 1.0, 1.0)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Estimate:
    """Its figures are about the target, unless they say otherwise."""

    def __init__(self) -> None:
        self.damage = 0.0
        self.damage_chance = 0.0
        self.damages_at_once = False  # before any zone acts
        self.healing = 0.0
        self.rescue_chance = 0.0  # that it was down, and is now out of danger
        self.effect_chance = 0.0  # that it gains a condition or is moved
        self.target_change: CreatureChange | None = None  # all but its damage and healing
        self.change_factor = 1.0  # on `target_change`
        self.damage_to_actor = 0.0
        self.side_effects: Changes | None = None  # to the others, with summons and zones

    def __repr__(self) -> str:
        return f"<Estimate: {self.damage:.2f} damage, {self.healing:.2f} healing>"

    def factors_over(self, plain: "Estimate") -> Factors:
        """Those that would turn the plain estimate into this one."""
        damage, healing = _ratio(self.damage, plain.damage), _ratio(self.healing, plain.healing)
        damage_chance = _ratio(self.damage_chance, plain.damage_chance)
        effect_chance = _ratio(self.effect_chance, plain.effect_chance)
        if damage == damage_chance == effect_chance == healing == 1.0:
            return NO_CHANGE
        return Factors(damage, damage_chance, effect_chance, healing)

    def times(self, factors: Factors) -> "Estimate":
        if factors is NO_CHANGE:
            return self
        scaled = Estimate()
        scaled.damage = self.damage * factors.damage
        scaled.damage_chance = min(1.0, self.damage_chance * factors.damage_chance)
        scaled.healing = self.healing * factors.healing
        scaled.change_factor = self.change_factor
        if self.effect_chance > 0.0:
            scaled.effect_chance = min(1.0, self.effect_chance * factors.effect_chance)
            scaled.change_factor = self.change_factor * scaled.effect_chance / self.effect_chance
        scaled.damages_at_once, scaled.rescue_chance = self.damages_at_once, self.rescue_chance
        scaled.target_change, scaled.side_effects = self.target_change, self.side_effects
        scaled.damage_to_actor = self.damage_to_actor
        return scaled


def _ratio(by: float, over: float) -> float:
    return by / over if over > 0.0 else 1.0
