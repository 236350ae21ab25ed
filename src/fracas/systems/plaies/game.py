"""Plaies et Cicatrices, as the core sees it. Each method hands over to the rule's own file."""

from pathlib import Path

from fracas.kit import (
    BY_ABILITY,
    FREE,
    NOBODY,
    REACTION,
    TEMPORARY_HP,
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
    Use,
    Weapon,
    afflict,
    fall,
    resolve,
)
from fracas.systems.plaies import attack, checks, death, dying, healing, reactions, scars, turns
from fracas.systems.plaies.conditions import (
    CONDITIONS,
    DYING,
    LAST_ACTION,
    in_last_action,
    is_dying,
)
from fracas.systems.plaies.death import FATAL_WOUNDS, WOUNDS
from fracas.systems.plaies.rests import PAUSE, REST, pause_as_needed
from fracas.systems.plaies.stats import HIT_DICE, MANA
from fracas.systems.plaies.training import RAISE, TRAIN


class Plaies(Game):
    def __init__(self, package: str, folder: Path) -> None:
        played = (attack.ATTACK_ACTION, healing.RESCUE, death.IMPROVISE, *checks.CHECKS, PAUSE)
        ruled = (REST, TRAIN, RAISE, scars.SCAR, death.REVIVE)
        super().__init__("plaies", package, folder, 1.5, (*played, *ruled), CONDITIONS)
        self.options = {
            "rescue_hp": Option(1),
            "wounds_resist": Option("spells", ("spells", "all")),
            scars.SCARS: Option("", table=True),
            "scar_effects": Option("ask", ("ask", "always", "never")),
            "mixed_initiative": Option(False),
        }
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

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        super().equip(fight, fighter)
        turns.refill(fighter)
        turns.renew_reactions(fighter)

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return turns.initiative(ctx, fighter)

    def rank(self, fight: Fight, fighter: Fighter) -> int:
        return super().rank(fight, fighter) + turns.head_start(fight, fighter)

    def start_round(self, ctx: Context) -> None:
        for fighter in ctx.fight.fighters:
            turns.renew_reactions(fighter)
        super().start_round(ctx)

    def start_turn(self, ctx: Context, fighter: Fighter) -> None:
        """Nothing comes back now: Actions do as a turn ends."""

    def end_turn(self, ctx: Context, fighter: Fighter) -> None:
        fighter.surprised = False
        turns.refill(fighter)
        dying.bleed(ctx, fighter)

    def cost_of(self, fight: Fight, order: Order) -> str:
        return FREE if in_last_action(order.actor) else order.cost

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        return turns.cost_refusal(fighter, cost)

    def pay(self, ctx: Context, fighter: Fighter, cost: str) -> None:
        fighter.spend(turns.ACTION, turns.PRICES[cost])

    def movement_left(self, fight: Fight, fighter: Fighter) -> int:
        return turns.movement_left(fighter)

    def spend_movement(self, ctx: Context, fighter: Fighter, squares: int) -> None:
        turns.spend_movement(fighter, squares)

    def damage(self, ctx: Context, harm: Harm) -> None:
        if harm.cause == BY_ABILITY:
            reactions.defend(ctx, harm)
        super().damage(ctx, harm)

    def drop(self, ctx: Context, harm: Harm) -> None:
        dying.begin_dying(ctx, harm)

    def hurt_while_down(self, ctx: Context, harm: Harm, amount: int) -> None:
        dying.suffer(ctx, harm)

    def rise(self, ctx: Context, fighter: Fighter) -> None:
        if fighter.has(DYING):
            healing.save(ctx, fighter)
        else:
            death.return_to_life(fighter)

    def rest(self, ctx: Context, hero: Fighter, long: bool) -> None:
        if long:
            super().rest(ctx, hero, long)
        else:
            pause_as_needed(ctx, hero)

    def track(self, fight: Fight, fighter: Fighter) -> tuple[str, int] | None:
        return (WOUNDS, FATAL_WOUNDS) if is_dying(fighter) else None

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        if fighter.alive and fighter.count(WOUNDS) >= FATAL_WOUNDS:
            dying.wound(ctx, fighter, 0, death.RULE)

    def heal(
        self, ctx: Context, healer: Fighter, target: Fighter, amount: int, ability: Ability | None
    ) -> None:
        healing.heal(ctx, healer, target, amount, ability)

    def shield(self, ctx: Context, target: Fighter, amount: int) -> None:
        healing.shield(ctx, target, amount)

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        if effect.condition is not DYING:
            afflict(ctx, target, effect)
        elif target.status == UP:
            target.hp = 0
            fall(ctx, Harm(NOBODY, target, 0))
        elif target.alive and not is_dying(target):
            dying.begin_dying(ctx, Harm(NOBODY, target, 0))

    def cure_refusal(self, bearer: Fighter, condition: Condition) -> Refusal | None:
        if condition is DYING:
            return Refusal("needs_healing", "plaies.rescue", bearer, firm=True)
        if condition.rule == scars.RULE:
            return Refusal("permanent", scars.RULE, bearer, firm=True)
        return None

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        refused = reactions.repeat_refusal(order.actor, ability)
        return refused or super().price_refusal(fight, order, ability)

    def cast(self, ctx: Context, use: Use) -> None:
        user, ability = use.user, use.ability
        strains = is_dying(user) and (healing.is_spell(ability) or ability.attack is not None)
        if ability.cost == REACTION:
            reactions.note_reaction(ctx, user, ability)
        resolve(ctx, use)
        if strains:
            dying.strain(ctx, user)

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        return attack.ability_attack(ctx, use, weapon)

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        return checks.resists(ctx, use, target)
