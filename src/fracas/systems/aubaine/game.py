"""Aubaine, as the core sees it. Each method hands over to the file that holds the rule."""

from pathlib import Path

from fracas.kit import (
    OPPORTUNITY,
    REACTION,
    Ability,
    Citations,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Harm,
    HouseRule,
    Moment,
    Order,
    Refusal,
    Roll,
    Use,
    Weapon,
    damage_taken,
    lose_hp,
)
from fracas.systems.aubaine import (
    dying,
    initiative,
    karma,
    saves_and_checks,
    temporary_hp,
    turns,
    two_d12,
)
from fracas.systems.aubaine.abilities import casting, concentration, prices
from fracas.systems.aubaine.abilities.descriptions import AubaineExplainer
from fracas.systems.aubaine.abilities.restrictions import ANY_TURN, skill_refusal
from fracas.systems.aubaine.actions import movement
from fracas.systems.aubaine.actions.base_actions import BASE_ACTIONS
from fracas.systems.aubaine.attack import damage, opportunity_attacks
from fracas.systems.aubaine.attack.command import ATTACK_ACTION, cost_of, target_refusal
from fracas.systems.aubaine.attack.cover import SET_COVER
from fracas.systems.aubaine.conditions import escape_rolls, glyphs, holds, turn_history
from fracas.systems.aubaine.conditions.definitions import (
    AGONIE,
    BLINDED,
    CONDITIONS,
    FLEEING,
    HELPED,
    HIDDEN,
)
from fracas.systems.aubaine.conditions.start_and_end import (
    cure_refusal,
    drop_fleeting_states,
    inflict,
    stop_dodging_if_stuck,
)
from fracas.systems.aubaine.edition_hooks import Edition
from fracas.systems.aubaine.initiative import extend_allied_block, surprise_delay, surprise_refusal
from fracas.systems.aubaine.key_numbers import key_numbers
from fracas.systems.aubaine.rests import REST, SHORT_RESTS
from fracas.systems.aubaine.stats import split_pair
from fracas.systems.aubaine.weapons import cylinder, hands
from fracas.systems.aubaine.weapons.properties import CONTACT, LONG_REACH, SHIELD


class Aubaine(Edition):
    def __init__(self, package: str, folder: Path) -> None:
        actions = (
            ATTACK_ACTION,
            *BASE_ACTIONS,
            SET_COVER,
            hands.WIELD,
            cylinder.RELOAD,
            movement.STAND,
            dying.STABILISE,
            *saves_and_checks.CHECKS,
            concentration.RELAX,
            REST,
            *karma.KARMA_ACTIONS,
        )
        conditions = (*CONDITIONS, karma.GOOD_KARMA, karma.BAD_KARMA)
        super().__init__("aubaine", package, folder, 1.5, actions, conditions)
        self.options = {
            "criticals_decide": HouseRule(True),
            "offhand_adds_characteristic": HouseRule(True),
            "group_initiative": HouseRule(False),
            "allied_block": HouseRule(False),
        }
        self.explainer = AubaineExplainer()
        self.cites = Citations(
            turn="aubaine.turn",
            movement="aubaine.movement",
            opportunity="aubaine.base-actions",
            damage="aubaine.damage-order",
            healing="aubaine.revive",
            dying="aubaine.agonie",
            ability="aubaine.energy",
        )
        self.gm_rules = (
            "aubaine.critical",
            "aubaine.cover",
            "aubaine.improvised",
            "aubaine.indebted",
            "aubaine.speciality",
            "aubaine.blind",
        )
        self.budget = turns.BUDGET
        self.resources = (prices.ENERGY, prices.MANA, AGONIE.id, SHORT_RESTS, karma.KARMA)
        self.camp_resources = (SHORT_RESTS,)
        self.awards = {karma.KARMA: karma.MOST_KARMA}
        self.reactions = (OPPORTUNITY,)
        self.hiding, self.blinded = HIDDEN, BLINDED
        self.has_margins = True
        self.longest_threat = LONG_REACH
        self.dice = two_d12.DICE
        self.unarmoured = 12
        self.skill_dc_base = 10
        self.usual_dc = 15
        self.concentration_dc = 15
        self.first_aid_dc = 20
        self.easiest_dc = 10
        self.hardest_dc = 35
        self.highest_level = 0
        self.flourishes = True
        self.fleeing = FLEEING
        self.helped = HELPED
        self.escapes = escape_rolls.AT_TURN_END

    # The hooks of `Edition`

    def dice_for(self, who: Fighter, advantage: int) -> Roll:
        if who.has(self.fleeing):
            return two_d12.fleeing_dice(advantage)
        return self.dice.with_advantage(advantage)

    def critical(self, who: Fighter, natural: int) -> int:
        return two_d12.critical(natural)

    def opposed_total(self, total: int, verdict: int) -> int:
        return total

    def critical_factor(self) -> int:
        return 1

    def hit_points(self, constitution: int, level: int | None) -> int:
        return 20 + 2 * constitution + 5 * (level or 0)

    def energy(self, spirit: int, level: int | None) -> int:
        return 8 + spirit + (level or 0)

    def shield_at_rest(self, bonus: int) -> int:
        return bonus

    def shield_in_play(self, bearer: Fighter) -> int:
        return bearer.stat(SHIELD)

    def weapon_refusal(self, wielder: Fighter, weapon: Weapon) -> Refusal | None:
        return cylinder.empty_refusal(wielder, weapon)

    def shove_reach(self, shover: Fighter) -> float:
        return CONTACT

    # The core's hooks

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        super().equip(fight, fighter)
        turns.equip(fighter)
        hands.equip(fighter)

    def wield(self, fighter: Fighter, weapon: Weapon) -> None:
        hands.wield(fighter, weapon)

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return initiative.roll_initiative(ctx, fighter)

    def rank(self, fight: Fight, fighter: Fighter) -> int:
        return super().rank(fight, fighter) - surprise_delay(fight, fighter)

    def call_up(self, ctx: Context) -> None:
        super().call_up(ctx)
        extend_allied_block(ctx.fight)

    def start_turn(self, ctx: Context, fighter: Fighter) -> None:
        super().start_turn(ctx, fighter)
        holds.end_holds_out_of_reach(ctx, fighter)  # the GM may have moved a token
        dying.warn_of_last_turn(ctx, fighter)

    def end_turn(self, ctx: Context, fighter: Fighter) -> None:
        turns.end_turn(ctx, fighter)

    def cost_of(self, fight: Fight, order: Order) -> str:
        return cost_of(order)

    def order_refusal(self, fight: Fight, order: Order) -> Refusal | None:
        skill, actor = order.ability, order.actor
        if skill is not None and skill.cost == REACTION and ANY_TURN in skill.tags:
            return surprise_refusal(actor) or super().cost_refusal(fight, actor, REACTION)
        return super().order_refusal(fight, order)

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        return turns.reaction_refusal(fighter, cost) or super().cost_refusal(fight, fighter, cost)

    def take(self, ctx: Context, order: Order) -> None:
        super().take(ctx, order)
        hands.let_go_for_weapons(ctx, order.actor)

    def target_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        return target_refusal(actor, target)

    def movement_left(self, fight: Fight, fighter: Fighter) -> int:
        return movement.movement_left(fighter)

    def spend_movement(self, ctx: Context, fighter: Fighter, squares: int) -> None:
        movement.spend_movement(fighter, squares)

    def path_refusal(self, fight: Fight, mover: Fighter, path: list[int]) -> Refusal | None:
        return movement.fear_refusal(fight, mover, path)

    def stepped(self, ctx: Context, fighter: Fighter, came_from: int) -> None:
        if fighter.effects:
            holds.end_holds_out_of_reach(ctx, fighter)
            stop_dodging_if_stuck(ctx, fighter)
        super().stepped(ctx, fighter, came_from)

    def threat(self, fight: Fight, watcher: Fighter, mover: Fighter) -> int:
        return opportunity_attacks.threat(fight, watcher, mover)

    def opportunity_attack(self, ctx: Context, watcher: Fighter, mover: Fighter) -> None:
        opportunity_attacks.opportunity_attack(ctx, watcher, mover)

    def damage(self, ctx: Context, harm: Harm) -> None:
        lose_hp(ctx, harm, self.damage_taken(ctx, harm))
        if not harm.target.alive:
            turn_history.note_damage(ctx, harm)

    def damage_taken(self, ctx: Context, harm: Harm) -> int:
        return damage_taken(ctx, harm, (harm.type,), self.cites.damage, self.cites.damage)

    def after_damage(self, ctx: Context, harm: Harm, amount: int) -> None:
        target = harm.target
        turn_history.note_damage(ctx, harm)
        temporary_hp.settle_shares(target)
        concentration.end_if_idle(ctx, target)
        concentration.hold_through_damage(ctx, target)
        super().after_damage(ctx, harm, amount)

    def shield(self, ctx: Context, target: Fighter, amount: int) -> None:
        temporary_hp.grant(ctx, target, temporary_hp.NO_EFFECT, amount)

    def grant_temporary_hp(
        self, ctx: Context, use: Use, target: Fighter, amount: int, ends: tuple[Moment, ...]
    ) -> None:
        keeper = use.user.id if use.ability.concentration else -1
        temporary_hp.grant(ctx, target, use.ability.name, amount, ends, keeper)

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        temporary_hp.settle_shares(fighter)
        super().counter_set(ctx, fighter, counter)

    def drop(self, ctx: Context, harm: Harm) -> None:
        dying.begin_agonie(ctx, harm.target)

    def hurt_while_down(self, ctx: Context, harm: Harm, amount: int) -> None:
        dying.hurt_while_down(ctx, harm.target)

    def rise(self, ctx: Context, fighter: Fighter) -> None:
        dying.end_agonie(ctx, fighter)

    def track(self, fight: Fight, fighter: Fighter) -> tuple[str, int] | None:
        return dying.track(fighter)

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        inflict(ctx, target, effect)

    def cure_refusal(self, bearer: Fighter, condition: Condition) -> Refusal | None:
        return cure_refusal(bearer, condition)

    def lifted(self, ctx: Context, bearer: Fighter, effect: Effect) -> None:
        holds.end_other_half(ctx, bearer, effect)
        glyphs.forget_spent_glyphs(ctx, bearer)
        if effect.sustained:
            concentration.end_if_idle(ctx, ctx.fight.fighter(effect.source))

    def key_numbers(self, ctx: Context, fighter: Fighter) -> dict[str, int]:
        return key_numbers(ctx, fighter)

    def carry(self, hero: Fighter, twin: Fighter) -> None:
        drop_fleeting_states(twin)
        temporary_hp.lose_all(twin)

    def cast(self, ctx: Context, use: Use) -> None:
        casting.cast(ctx, use)

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        user = order.actor
        refused = skill_refusal(order, ability) or prices.movement_cost_refusal(user, ability)
        if refused is None and ability.rides:
            refused = self.weapon_refusal(user, order.arm)
        if refused is not None:
            return refused
        refused = super().price_refusal(fight, order, ability)
        return None if refused is None or prices.mana_covers(user, ability, refused) else refused

    def pay_price(self, ctx: Context, use: Use) -> None:
        prices.draw_mana(ctx, use)
        super().pay_price(ctx, use)
        prices.pay_movement(use)
        prices.pay_hp(ctx, use)

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        return casting.ability_attack(ctx, use, weapon)

    def weapon_damage(self, ctx: Context, use: Use) -> int:
        return damage.weapon_damage(ctx, use)

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        return saves_and_checks.resists(ctx, use, target)

    def can_check(self, scores: tuple[str, ...]) -> bool:
        return len(scores) == 1 or split_pair(scores) is not None

    def margin(self, ctx: Context, who: Fighter, skill: str, difficulty: int) -> int:
        return saves_and_checks.margin(ctx, who, tuple(skill.split("+")), difficulty)
