"""Plaies, as the core sees it. Each method hands over to the file that holds the rule."""

from pathlib import Path

from fracas.kit import (
    TEMPORARY_HP,
    Ability,
    Citations,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Game,
    Harm,
    HouseRule,
    Order,
    Refusal,
    Use,
    Weapon,
)
from fracas.systems.plaies import (
    abilities,
    death_and_last_action,
    dying,
    healing,
    movement,
    rescue,
    saves_and_checks,
    scars,
    turns,
)
from fracas.systems.plaies.ability_descriptions import PlaiesExplainer
from fracas.systems.plaies.attack import parry_and_interpose
from fracas.systems.plaies.attack.resolution import ATTACK_ACTION, weapon_damage
from fracas.systems.plaies.conditions.definitions import CONDITIONS, LAST_ACTION
from fracas.systems.plaies.conditions.start_and_end import cure_refusal, inflict
from fracas.systems.plaies.death_and_last_action import WOUNDS
from fracas.systems.plaies.initiative import head_start, roll_initiative
from fracas.systems.plaies.key_numbers import key_numbers
from fracas.systems.plaies.rescue import RESCUE
from fracas.systems.plaies.rests import PAUSE, REST, pause_as_needed
from fracas.systems.plaies.scar_table import SCARS
from fracas.systems.plaies.stats import HIT_DICE, MANA
from fracas.systems.plaies.temporary_hp import grant_temporary_hp
from fracas.systems.plaies.training import RAISE, TRAIN


class Plaies(Game):
    def __init__(self, package: str, folder: Path) -> None:
        played = (
            ATTACK_ACTION,
            RESCUE,
            death_and_last_action.IMPROVISE,
            *saves_and_checks.CHECKS,
            PAUSE,
        )
        ruled = (REST, dying.WAIT_ACTION, TRAIN, RAISE, scars.SCAR, death_and_last_action.REVIVE)
        super().__init__("plaies", package, folder, 1.5, (*played, *ruled), CONDITIONS)
        self.options = {
            "rescue_hp": HouseRule(1),
            "wounds_resist": HouseRule("spells", ("spells", "all")),
            SCARS: HouseRule("", table=True),
            "scar_effects": HouseRule("ask", ("ask", "always", "never")),
            "mixed_initiative": HouseRule(False),
        }
        self.explainer = PlaiesExplainer()
        self.cites = Citations(
            turn="plaies.turn",
            movement="plaies.turn",
            damage="plaies.hp",
            healing="plaies.hp",
            dying="plaies.dying",
        )
        self.gm_rules = ("plaies.training", "plaies.scar", "plaies.death", "plaies.last-action")
        self.our_rules = ("plaies.turn", "plaies.attack", "plaies.scar")
        self.budget = turns.BUDGET
        self.resources = (WOUNDS, HIT_DICE, MANA, TEMPORARY_HP)
        self.reactions = (turns.PARRY, turns.INTERPOSE, LAST_ACTION.id)
        self.defences = (turns.PARRY,)
        self.longest_threat = 0.0

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        super().equip(fight, fighter)
        turns.equip(fighter)

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return roll_initiative(ctx, fighter)

    def rank(self, fight: Fight, fighter: Fighter) -> int:
        return super().rank(fight, fighter) + head_start(fight, fighter)

    def start_round(self, ctx: Context) -> None:
        turns.start_round(ctx.fight)
        super().start_round(ctx)

    def start_turn(self, ctx: Context, fighter: Fighter) -> None:
        """Nothing comes back now: Actions do as a turn ends."""

    def end_turn(self, ctx: Context, fighter: Fighter) -> None:
        turns.end_turn(fighter)
        dying.bleed(ctx, fighter)

    def cost_of(self, fight: Fight, order: Order) -> str:
        return turns.cost_of(order)

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        return turns.cost_refusal(fighter, cost)

    def pay(self, ctx: Context, fighter: Fighter, cost: str) -> None:
        turns.pay(fighter, cost)

    def movement_left(self, fight: Fight, fighter: Fighter) -> int:
        return movement.movement_left(fighter)

    def spend_movement(self, ctx: Context, fighter: Fighter, squares: int) -> None:
        movement.spend_movement(fighter, squares)

    def damage(self, ctx: Context, harm: Harm) -> None:
        parry_and_interpose.defend_against_ability(ctx, harm)
        super().damage(ctx, harm)

    def drop(self, ctx: Context, harm: Harm) -> None:
        dying.begin_dying(ctx, harm)

    def hurt_while_down(self, ctx: Context, harm: Harm, amount: int) -> None:
        dying.hurt_while_down(ctx, harm)

    def rise(self, ctx: Context, fighter: Fighter) -> None:
        rescue.rise(ctx, fighter)

    def rest(self, ctx: Context, hero: Fighter, long: bool) -> None:
        if long:
            super().rest(ctx, hero, long)
        else:
            pause_as_needed(ctx, hero)

    def track(self, fight: Fight, fighter: Fighter) -> tuple[str, int] | None:
        return dying.track(fighter)

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        dying.die_if_too_wounded(ctx, fighter)

    def heal(
        self, ctx: Context, healer: Fighter, target: Fighter, amount: int, ability: Ability | None
    ) -> None:
        healing.heal(ctx, healer, target, amount, ability)

    def shield(self, ctx: Context, target: Fighter, amount: int) -> None:
        grant_temporary_hp(ctx, target, amount)

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        inflict(ctx, target, effect)

    def cure_refusal(self, bearer: Fighter, condition: Condition) -> Refusal | None:
        return cure_refusal(bearer, condition)

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        refused = abilities.repeat_refusal(order.actor, ability)
        return refused or super().price_refusal(fight, order, ability)

    def cast(self, ctx: Context, use: Use) -> None:
        abilities.cast(ctx, use)

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        return abilities.ability_attack(ctx, use, weapon)

    def weapon_damage(self, ctx: Context, use: Use) -> int:
        return weapon_damage(ctx, use)

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        return saves_and_checks.resists(ctx, use, target)

    def key_numbers(self, ctx: Context, fighter: Fighter) -> dict[str, int]:
        return key_numbers(ctx, fighter)

    def carry(self, hero: Fighter, twin: Fighter) -> None:
        turns.refill(twin)  # it may arrive Mourant

    def reactions_of(self, fighter: Fighter) -> tuple[str, ...]:
        return parry_and_interpose.reactions_of(fighter)
