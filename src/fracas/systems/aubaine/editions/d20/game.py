"""The numbers and the rules that this edition replaces."""

from pathlib import Path
from typing import Final

from fracas.kit import (
    Context,
    Fight,
    Fighter,
    Harm,
    HouseRule,
    Order,
    Refusal,
    Roll,
    Tally,
    Use,
    Weapon,
    melee_weapon,
)
from fracas.systems.aubaine.abilities.prices import ENERGY
from fracas.systems.aubaine.conditions.definitions import fleeing
from fracas.systems.aubaine.editions.d20 import (
    critical_saves,
    die,
    escape,
    helping,
    many_targets,
    shields,
)
from fracas.systems.aubaine.editions.d20.jump import JUMP
from fracas.systems.aubaine.game import Aubaine
from fracas.systems.aubaine.weapons.properties import CONTACT, DURABILITY, SHIELD, melee_reach

DEAREST_SKILL: Final = 13  # Energy


class AubaineD20(Aubaine):
    def __init__(self, package: str, folder: Path) -> None:
        super().__init__(package, folder)
        self.dice = die.D20
        self.unarmoured = 10
        self.skill_dc_base = 8
        self.usual_dc = 10
        self.concentration_dc = 10
        self.first_aid_dc = 10
        self.easiest_dc = 5
        self.hardest_dc = 30
        self.highest_level = 20
        self.flourishes = False
        self.fleeing = fleeing(5)
        self.helped = helping.HELPED
        self.escapes = escape.STILL_AT_TURN_END
        self.attacks_all_at_once = True
        for action in (shields.RAISE, escape.ESCAPE, JUMP, shields.REPAIR):
            self.actions[action.id] = action
        for mark in (self.fleeing, self.helped, shields.RAISED, escape.TRIED):
            self.conditions[mark.id] = mark
        self.options["offhand_adds_characteristic"] = HouseRule(False)
        self.gm_rules += ("aubaine.broken",)
        self.resources += (DURABILITY,)
        self.reactions += (shields.BLOCK,)
        self.defences += (shields.BLOCK,)

    # The hooks of `Edition`

    def dice_for(self, who: Fighter, advantage: int) -> Roll:
        return self.dice.with_advantage(advantage)

    def critical(self, who: Fighter, natural: int) -> int:
        return die.critical(natural, who.has(self.fleeing))

    def opposed_total(self, total: int, verdict: int) -> int:
        """Two 20s tie whatever their totals, and so do two 1s."""
        return 0 if verdict else total

    def add_help(self, fight: Fight, tally: Tally, who: Fighter, aptitude: str) -> None:
        helping.add_help(fight, tally, who, aptitude)

    def critical_factor(self) -> int:
        return 2

    def hit_points(self, constitution: int, level: int | None) -> int:
        return 3 + (5 + constitution) * (1 if level is None else level)

    def energy(self, spirit: int, level: int | None) -> int:
        return spirit + 3 * (1 if level is None else level)

    def shield_at_rest(self, bonus: int) -> int:
        return 0

    def shield_in_play(self, bearer: Fighter) -> int:
        return bearer.stat(SHIELD) if shields.is_raised(bearer) else 0

    def weapon_refusal(self, wielder: Fighter, weapon: Weapon) -> Refusal | None:
        return shields.broken_refusal(wielder, weapon) or super().weapon_refusal(wielder, weapon)

    def shove_reach(self, shover: Fighter) -> float:
        return max(CONTACT, melee_reach(melee_weapon(shover)))

    # The core's hooks

    def take(self, ctx: Context, order: Order) -> None:
        super().take(ctx, order)
        shields.lower_if_useless(ctx, order.actor)

    def damage_taken(self, ctx: Context, harm: Harm) -> int:
        return shields.after_block(ctx, harm, super().damage_taken(ctx, harm))

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        shields.lower_if_useless(ctx, fighter)
        super().counter_set(ctx, fighter, counter)

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        if len(use.targets) > 1 and use.ability.attacks == 1:
            return many_targets.attack_all(ctx, use, weapon)
        return super().ability_attack(ctx, use, weapon)

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        return critical_saves.resists(ctx, use, target)

    def reactions_of(self, fighter: Fighter) -> tuple[str, ...]:
        bears_one = fighter.stat(SHIELD) > 0
        usual = super().reactions_of(fighter)
        return tuple([each for each in usual if bears_one or each != shields.BLOCK])

    def cautions(self, fighter: Fighter) -> list[Refusal]:
        return super().cautions(fighter) + [
            Refusal("over_price", "aubaine.prices", fighter, amount=DEAREST_SKILL, what=skill.name)
            for skill in fighter.sheet.abilities + fighter.sheet.triggered
            if skill.spends.get(ENERGY, 0) > DEAREST_SKILL
        ]
