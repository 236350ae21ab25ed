"""NX, as the core sees it. Each method hands over to the file that holds the rule."""

from pathlib import Path

from fracas.kit import (
    OPPORTUNITY,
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
    Step,
    Use,
    Weapon,
)
from fracas.systems.nx import (
    abilities,
    dying,
    poisons,
    saves_and_checks,
    souls_and_resurrection,
    weapons,
)
from fracas.systems.nx.ability_descriptions import NxExplainer
from fracas.systems.nx.actions import movement
from fracas.systems.nx.actions.buying_items import BUY
from fracas.systems.nx.actions.defensive_stance import TAKE_STANCE
from fracas.systems.nx.actions.facing_and_speaking import FACE, SPEAK
from fracas.systems.nx.actions.giving_potions import USE
from fracas.systems.nx.actions.movement import MANOEUVRE
from fracas.systems.nx.attack import dodge_and_parry, opportunity_attacks
from fracas.systems.nx.attack.damage import take_damage
from fracas.systems.nx.attack.dodge_and_parry import DODGE, PARRY
from fracas.systems.nx.attack.one_or_two_weapons import (
    ATTACK_ACTION,
    DOUBLE_ATTACK,
    forfeit_second_blow,
)
from fracas.systems.nx.attack.opportunity_attacks import DISENGAGE
from fracas.systems.nx.conditions import surprise, taunts
from fracas.systems.nx.conditions.definitions import CONDITIONS
from fracas.systems.nx.conditions.start_and_end import cure_refusal, inflict
from fracas.systems.nx.key_numbers import key_numbers
from fracas.systems.nx.rests import MP, REST
from fracas.systems.nx.turns import action_economy, paying_for_actions
from fracas.systems.nx.turns.initiative import initiative_of


class Nx(Game):
    def __init__(self, package: str, folder: Path) -> None:
        in_a_turn = (ATTACK_ACTION, DOUBLE_ATTACK, TAKE_STANCE, DISENGAGE, FACE, MANOEUVRE, SPEAK)
        at_leisure = (
            *saves_and_checks.CHECKS,
            BUY,
            poisons.SPILL,
            REST,
            dying.WAIT_ACTION,
            *souls_and_resurrection.SOUL_ACTIONS,
        )
        actions = (*in_a_turn, dying.STABILISE, *at_leisure)
        super().__init__("nx", package, folder, 1.0, actions, CONDITIONS)
        self.actions[USE.id] = USE
        self.options = {
            "critical_margin": HouseRule("reaction", ("reaction", "always")),
            "progressive_damage": HouseRule(False),
            "reactions_per_round": HouseRule(0, unlimited=True),
            "stabilise_threshold": HouseRule(10),
        }
        self.explainer = NxExplainer()
        self.cites = Citations(
            turn="nx.turn",
            movement="nx.movement",
            opportunity="nx.opportunity",
            damage="nx.attack",
            healing="nx.support",
            dying="nx.deterioration",
            ability="nx.abilities",
        )
        self.gm_rules = (
            "nx.special-movement",
            "nx.free-action",
            "nx.fumble",
            "nx.poison-apply",
            "nx.poison-spill",
        )
        self.budget = action_economy.BUDGET
        self.resources = (MP, dying.BELOW_ZERO, souls_and_resurrection.DAYS_DEAD)
        self.reactions = (DODGE, PARRY, OPPORTUNITY)
        self.defences = (DODGE, PARRY)
        self.off_turn_costs = ()
        self.has_advantage = False
        self.has_facing = True
        self.longest_threat = 0.0

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        super().equip(fight, fighter)
        action_economy.forfeit_the_rest(fighter)
        weapons.equip(fighter)

    def wield(self, fighter: Fighter, weapon: Weapon) -> None:
        weapons.wield(fighter, weapon)

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return initiative_of(ctx, fighter)

    def open(self, ctx: Context) -> None:
        for fighter in ctx.fight.fighters:
            self.welcome(ctx, fighter)

    def welcome(self, ctx: Context, fighter: Fighter) -> None:
        surprise.welcome(ctx, fighter)

    def start_round(self, ctx: Context) -> None:
        dodge_and_parry.start_round(ctx.fight)
        super().start_round(ctx)

    def start_turn(self, ctx: Context, fighter: Fighter) -> None:
        action_economy.start_turn(fighter)
        opportunity_attacks.start_turn(ctx.fight)
        dying.deteriorate(ctx, fighter)

    def end_turn(self, ctx: Context, fighter: Fighter) -> None:
        action_economy.forfeit_the_rest(fighter)
        forfeit_second_blow(fighter)

    def beaten(self, fighter: Fighter) -> bool:
        return dying.beaten(fighter)

    def cost_of(self, fight: Fight, order: Order) -> str:
        return paying_for_actions.cost_of(order)

    def order_refusal(self, fight: Fight, order: Order) -> Refusal | None:
        return paying_for_actions.order_refusal(fight, order)

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        return action_economy.cost_refusal(fighter, cost)

    def pay(self, ctx: Context, fighter: Fighter, cost: str) -> None:
        action_economy.pay(fighter, cost)

    def target_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        return taunts.target_refusal(fight, actor, target)

    def movement_left(self, fight: Fight, fighter: Fighter) -> int:
        return movement.movement_left(fighter)

    def spend_movement(self, ctx: Context, fighter: Fighter, squares: int) -> None:
        movement.spend_movement(fighter, squares)

    def threat(self, fight: Fight, watcher: Fighter, mover: Fighter) -> int:
        return opportunity_attacks.threat(fight, watcher, mover)

    def provokes(self, fight: Fight, watcher: Fighter, mover: Fighter, a: int, b: int) -> bool:
        leaves = super().provokes(fight, watcher, mover, a, b)
        return leaves and not opportunity_attacks.has_its_back_to(fight, watcher, mover, a)

    def slips_behind(self, fight: Fight, watcher: Fighter, mover: Fighter, a: int, b: int) -> bool:
        leaves = super().provokes(fight, watcher, mover, a, b)
        return leaves and opportunity_attacks.has_its_back_to(fight, watcher, mover, a)

    def opportunity_attack(self, ctx: Context, watcher: Fighter, mover: Fighter) -> None:
        opportunity_attacks.opportunity_attack(ctx, watcher, mover)

    def damage(self, ctx: Context, harm: Harm) -> None:
        take_damage(ctx, harm)

    def drop(self, ctx: Context, harm: Harm) -> None:
        dying.faint(ctx, harm.target)

    def hurt_while_down(self, ctx: Context, harm: Harm, amount: int) -> None:
        dying.lose_hp_below_zero(ctx, harm.target, amount)

    def rise(self, ctx: Context, fighter: Fighter) -> None:
        dying.wake(ctx, fighter)
        souls_and_resurrection.forget_death(ctx, fighter)

    def track(self, fight: Fight, fighter: Fighter) -> tuple[str, int] | None:
        return dying.track(fighter)

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        dying.die_if_too_deep(ctx, fighter)

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        inflict(ctx, target, effect)

    def cure_refusal(self, bearer: Fighter, condition: Condition) -> Refusal | None:
        return cure_refusal(bearer, condition)

    def lifted(self, ctx: Context, bearer: Fighter, effect: Effect) -> None:
        surprise.lifted(bearer, effect)

    def area_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        return taunts.area_refusal(fight, order, ability)

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        refused = abilities.use_refusal(order, ability)
        return refused or super().price_refusal(fight, order, ability)

    def cast(self, ctx: Context, use: Use) -> None:
        abilities.cast(ctx, use)

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        return abilities.ability_attack(ctx, use, weapon)

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        return saves_and_checks.resists(ctx, use, target)

    def power(self, ctx: Context, use: Use, step: Step, target: Fighter) -> int:
        maximised = abilities.critical_power(ctx, use, step, target)
        return super().power(ctx, use, step, target) if maximised is None else maximised

    def key_numbers(self, ctx: Context, fighter: Fighter) -> dict[str, int]:
        return key_numbers(ctx, fighter)
