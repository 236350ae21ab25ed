"""NX, as the core sees it. Each method hands over to the file that holds the rule."""

from pathlib import Path

from fracas.kit import (
    DOWN,
    FREE,
    NO_ACTION,
    NOBODY,
    OPPORTUNITY,
    UP,
    Ability,
    Citations,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Game,
    Harm,
    Option,
    Order,
    Refusal,
    Step,
    Use,
    Weapon,
    afflict,
    fall,
    hindrance,
    resolve,
)
from fracas.systems.nx import abilities, checks, dying, opportunity, poisons, souls, taunts, turns
from fracas.systems.nx.actions import DISENGAGE, FACE, MANOEUVRE, SPEAK, TAKE_STANCE, stance_cost
from fracas.systems.nx.conditions import CONDITIONS, SURPRISED, UNCONSCIOUS
from fracas.systems.nx.damage import suffer
from fracas.systems.nx.defence import DODGE, PARRY, REACTIONS_TAKEN
from fracas.systems.nx.money import BUY
from fracas.systems.nx.rests import MP, REST
from fracas.systems.nx.weapon_attacks import (
    ATTACK_ACTION,
    DOUBLE_ATTACK,
    SECOND_BLOW,
    is_second_blow,
    undeclared_refusal,
)
from fracas.systems.nx.weapons import grip


class Nx(Game):
    def __init__(self, package: str, folder: Path) -> None:
        in_a_turn = (ATTACK_ACTION, DOUBLE_ATTACK, TAKE_STANCE, DISENGAGE, FACE, MANOEUVRE, SPEAK)
        at_leisure = (*checks.CHECKS, BUY, poisons.SPILL, REST, *souls.SOUL_ACTIONS)
        actions = (*in_a_turn, dying.STABILISE, *at_leisure)
        super().__init__("nx", package, folder, 1.0, actions, CONDITIONS)
        self.options = {
            "critical_margin": Option("reaction", ("reaction", "always")),
            "progressive_damage": Option(False),
            "reactions_per_round": Option(0, unlimited=True),
            "stabilise_threshold": Option(10),
        }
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
        self.budget = turns.BUDGET
        self.resources = (MP, dying.BELOW_ZERO, souls.DAYS_DEAD)
        self.reactions = (DODGE, PARRY, OPPORTUNITY)
        self.defences = (DODGE, PARRY)
        self.off_turn_costs = ()
        self.has_advantage = False
        self.has_facing = True

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        super().equip(fight, fighter)
        turns.forfeit_the_rest(fighter)
        if fighter.held:
            fighter.held = grip(fighter, fighter.weapon)

    def wield(self, fighter: Fighter, weapon: Weapon) -> None:
        if weapon is not fighter.weapon and weapon in fighter.sheet.weapons:
            fighter.held = grip(fighter, weapon)

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return turns.initiative(ctx, fighter)

    def open(self, ctx: Context) -> None:
        for fighter in ctx.fight.fighters:
            self.welcome(ctx, fighter)

    def welcome(self, ctx: Context, fighter: Fighter) -> None:
        if fighter.surprised and fighter.alive:
            turns.surprise(ctx, fighter)

    def start_round(self, ctx: Context) -> None:
        if ctx.fight.number("reactions_per_round"):
            for fighter in ctx.fight.fighters:
                fighter.counters[REACTIONS_TAKEN] = 0
        super().start_round(ctx)

    def start_turn(self, ctx: Context, fighter: Fighter) -> None:
        counters = fighter.counters
        counters[turns.A] = counters[turns.M] = counters[turns.F] = 1
        if opportunity.HAVE_STRUCK in ctx.fight.piles:
            del ctx.fight.piles[opportunity.HAVE_STRUCK]
        if fighter.status == DOWN:
            dying.deteriorate(ctx, fighter)

    def end_turn(self, ctx: Context, fighter: Fighter) -> None:
        turns.forfeit_the_rest(fighter)
        fighter.forget(SECOND_BLOW)

    def beaten(self, fighter: Fighter) -> bool:
        return fighter.status != UP

    def cost_of(self, fight: Fight, order: Order) -> str:
        action = order.action
        if action is BUY or (action is ATTACK_ACTION and is_second_blow(order)):
            return FREE
        return stance_cost(order) if action is TAKE_STANCE else order.cost

    def order_refusal(self, fight: Fight, order: Order) -> Refusal | None:
        actor, cost = order.actor, self.cost_of(fight, order)
        refused = turns.cost_refusal(actor, cost)
        if refused is not None and refused.rule == self.cites.turn:
            return undeclared_refusal(order) or refused
        if refused is not None or not actor.effects:
            return refused
        # Even an ability that costs nothing needs its owner able to act.
        refused = None if order.ability is None else hindrance(actor, NO_ACTION)
        return refused or taunts.idleness_refusal(fight, order, cost)

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        return turns.cost_refusal(fighter, cost)

    def pay(self, ctx: Context, fighter: Fighter, cost: str) -> None:
        turns.pay(fighter, cost)

    def target_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        return taunts.target_refusal(fight, actor, target) if actor.effects else None

    def movement_left(self, fight: Fight, fighter: Fighter) -> int:
        return turns.movement_left(fighter)

    def spend_movement(self, ctx: Context, fighter: Fighter, squares: int) -> None:
        turns.spend_movement(fighter, squares)

    def threat(self, fight: Fight, watcher: Fighter, mover: Fighter) -> int:
        return opportunity.threat(fight, watcher, mover)

    def provokes(self, fight: Fight, watcher: Fighter, mover: Fighter, a: int, b: int) -> bool:
        leaves = super().provokes(fight, watcher, mover, a, b)
        return leaves and not opportunity.has_its_back_to(fight, watcher, mover, a)

    def opportunity_attack(self, ctx: Context, watcher: Fighter, mover: Fighter) -> None:
        opportunity.opportunity_attack(ctx, watcher, mover)

    def damage(self, ctx: Context, harm: Harm) -> None:
        suffer(ctx, harm)

    def drop(self, ctx: Context, harm: Harm) -> None:
        dying.faint(ctx, harm.target)

    def hurt_while_down(self, ctx: Context, harm: Harm, amount: int) -> None:
        dying.sink(ctx, harm.target, amount, UNCONSCIOUS.rule)

    def rise(self, ctx: Context, fighter: Fighter) -> None:
        dying.wake(ctx, fighter)
        souls.forget_death(ctx, fighter)

    def track(self, fight: Fight, fighter: Fighter) -> tuple[str, int] | None:
        return (dying.BELOW_ZERO, dying.fatal_depth(fighter)) if fighter.status == DOWN else None

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        if fighter.status == DOWN:
            dying.die_if_too_deep(ctx, fighter)

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        if effect.condition is SURPRISED and not effect.ends:
            turns.surprise(ctx, target)
        elif effect.condition is not UNCONSCIOUS:
            afflict(ctx, target, effect)
        elif target.status == UP:
            target.hp = 0
            fall(ctx, Harm(NOBODY, target, 0))

    def cure_refusal(self, bearer: Fighter, condition: Condition) -> Refusal | None:
        if condition is UNCONSCIOUS:
            return Refusal("needs_healing", UNCONSCIOUS.rule, bearer, firm=True)
        return None

    def lifted(self, ctx: Context, bearer: Fighter, effect: Effect) -> None:
        if effect.condition is SURPRISED:
            bearer.surprised = False

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        if poisons.poison_in(ability) is not None:
            refused = poisons.coating_refusal(order)
        else:
            refused = taunts.area_refusal(fight, order, ability) if order.actor.effects else None
        return refused or super().price_refusal(fight, order, ability)

    def cast(self, ctx: Context, use: Use) -> None:
        poison = poisons.poison_in(use.ability)
        if poison is None:
            resolve(ctx, use)
        else:
            poisons.coat(ctx, use, poison)

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        return abilities.ability_attack(ctx, use, weapon)

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        return checks.resists(ctx, use, target)

    def power(self, ctx: Context, use: Use, step: Step, target: Fighter) -> int:
        maximised = abilities.critical_power(use, step, target)
        return super().power(ctx, use, step, target) if maximised is None else maximised
