"""Aubaine, as the core sees it. Each method hands over to the file that holds the rule."""

from pathlib import Path

from fracas.kit import (
    DOWN,
    MOVED,
    NOBODY,
    OPPORTUNITY,
    REACTION,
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
)
from fracas.systems.aubaine import attack, checks, dying, hands, opportunity, turns
from fracas.systems.aubaine.actions import BASE_ACTIONS
from fracas.systems.aubaine.conditions import AGONIE, ASLEEP, CONDITIONS, PRONE
from fracas.systems.aubaine.rests import REST, SHORT_RESTS


class Aubaine(Game):
    def __init__(self, package: str, folder: Path) -> None:
        actions = (
            attack.ATTACK_ACTION,
            *BASE_ACTIONS,
            hands.WIELD,
            turns.STAND,
            dying.STABILISE,
            *checks.CHECKS,
            REST,
        )
        super().__init__("aubaine", package, folder, 1.5, actions, CONDITIONS)
        self.options = {
            "criticals_decide": Option(True),
            "offhand_adds_characteristic": Option(True),
            "group_initiative": Option(False),
            "allied_block": Option(False),
        }
        self.cites = Citations(
            turn="aubaine.turn",
            movement="aubaine.movement",
            opportunity="aubaine.base-actions",
            damage="aubaine.damage-order",
            healing="aubaine.revive",
            dying="aubaine.agonie",
            ability="aubaine.energy",
        )
        self.gm_rules = ("aubaine.critical", "aubaine.cover", "aubaine.improvised")
        self.budget = turns.BUDGET
        self.resources = ("energy", AGONIE.id, SHORT_RESTS)
        self.reactions = (OPPORTUNITY,)

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        super().equip(fight, fighter)
        fighter.counters[REACTION] = 1
        if fighter.held:
            fighter.held = hands.grip(fighter, fighter.weapon)

    def wield(self, fighter: Fighter, weapon: Weapon) -> None:
        if weapon not in fighter.held and weapon in fighter.sheet.weapons:
            fighter.held = hands.grip(fighter, weapon)

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return turns.initiative(ctx, fighter)

    def rank(self, fight: Fight, fighter: Fighter) -> int:
        return super().rank(fight, fighter) - turns.surprise_delay(fight, fighter)

    def call_up(self, ctx: Context) -> None:
        super().call_up(ctx)
        if ctx.fight.flag("allied_block"):
            turns.extend_block(ctx.fight)

    def end_turn(self, ctx: Context, fighter: Fighter) -> None:
        fighter.surprised = False
        fighter.counters["action"] = fighter.counters["bonus_action"] = 0
        hands.close_light_attack(fighter)
        if fighter.effects:
            turns.try_escapes(ctx, fighter)
            dying.count_down(ctx, fighter)

    def cost_of(self, fight: Fight, order: Order) -> str:
        light = order.action is attack.ATTACK_ACTION and hands.off_hand(order) is not None
        return "bonus_action" if light else order.cost

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        refused = turns.reaction_refusal(fighter) if cost == REACTION else None
        return refused or super().cost_refusal(fight, fighter, cost)

    def target_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        return attack.target_refusal(actor, target)

    def movement_left(self, fight: Fight, fighter: Fighter) -> int:
        return turns.movement_left(fighter)

    def spend_movement(self, ctx: Context, fighter: Fighter, squares: int) -> None:
        fighter.gain(MOVED, squares * turns.square_cost(fighter))

    def path_refusal(self, fight: Fight, mover: Fighter, path: list[int]) -> Refusal | None:
        return turns.fear_refusal(fight, mover, path)

    def threat(self, fight: Fight, watcher: Fighter, mover: Fighter) -> int:
        return opportunity.threat(fight, watcher, mover)

    def opportunity_attack(self, ctx: Context, watcher: Fighter, mover: Fighter) -> None:
        opportunity.opportunity_attack(ctx, watcher, mover)

    def drop(self, ctx: Context, harm: Harm) -> None:
        dying.begin_agonie(ctx, harm.target)

    def hurt_while_down(self, ctx: Context, harm: Harm, amount: int) -> None:
        dying.suffer(ctx, harm.target)

    def rise(self, ctx: Context, fighter: Fighter) -> None:
        dying.end_agonie(ctx, fighter)

    def track(self, fight: Fight, fighter: Fighter) -> tuple[str, int] | None:
        return (AGONIE.id, 0) if fighter.status == DOWN else None

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        if effect.condition is not AGONIE:
            if afflict(ctx, target, effect) and effect.condition is ASLEEP:
                afflict(ctx, target, Effect(PRONE))
        elif target.status == UP:
            target.hp = 0
            fall(ctx, Harm(NOBODY, target, 0))

    def cure_refusal(self, bearer: Fighter, condition: Condition) -> Refusal | None:
        if bearer.status == DOWN and condition in (AGONIE, PRONE):
            return Refusal("needs_healing", "aubaine.revive", bearer, firm=condition is AGONIE)
        return None

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        refused = turns.skill_refusal(order.actor, ability)
        return refused or super().price_refusal(fight, order, ability)

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        return attack.ability_attack(ctx, use, weapon)

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        return checks.resists(ctx, use, target)
