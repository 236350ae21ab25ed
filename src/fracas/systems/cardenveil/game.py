"""Cardenveil, as the core sees it. Each method hands over to the file that holds the rule."""

from pathlib import Path
from typing import Final

from fracas.kit import (
    Ability,
    Action,
    Choice,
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
    Step,
    Use,
    Weapon,
)
from fracas.systems.cardenveil import dying, rolls, saves_and_checks
from fracas.systems.cardenveil.abilities import casting, concentration, weapon_attacks
from fracas.systems.cardenveil.abilities.descriptions import CardenveilExplainer
from fracas.systems.cardenveil.abilities.raw_value import raw_value, stacked_temporary_hp
from fracas.systems.cardenveil.abilities.restrictions import area_refusal, use_refusal
from fracas.systems.cardenveil.abilities.weapon_attacks import base_damage
from fracas.systems.cardenveil.actions import hiding, movement
from fracas.systems.cardenveil.actions.analyse import ANALYSE
from fracas.systems.cardenveil.actions.dodge import DODGE
from fracas.systems.cardenveil.actions.flatter import FLATTER
from fracas.systems.cardenveil.actions.interact import INTERACT
from fracas.systems.cardenveil.actions.provoke import PROVOKE
from fracas.systems.cardenveil.actions.shove import SHOVE
from fracas.systems.cardenveil.actions.stabilisation import STABILISE
from fracas.systems.cardenveil.actions.wake import WAKE
from fracas.systems.cardenveil.attack.command import ATTACK_ACTION, target_refusal
from fracas.systems.cardenveil.attack.edition_hooks import AttackHooks
from fracas.systems.cardenveil.cards import manual_moves, paying, prices, totems
from fracas.systems.cardenveil.cards.card import is_red, name_of, place_name, rank_of, suit_of
from fracas.systems.cardenveil.cards.channelling import CHANNEL
from fracas.systems.cardenveil.cards.discarding import DISCARD_ACTION
from fracas.systems.cardenveil.cards.hand import PRIVATE_EVENTS
from fracas.systems.cardenveil.cards.physical_cards import NAMING_ACTIONS
from fracas.systems.cardenveil.conditions import mental
from fracas.systems.cardenveil.conditions.definitions import BLINDED, CONDITIONS
from fracas.systems.cardenveil.conditions.grappling import let_go_if_unable
from fracas.systems.cardenveil.conditions.marks import HIDDEN, MARKS
from fracas.systems.cardenveil.conditions.start_and_end import (
    duration,
    inflict,
    lifted,
    next_turn_end,
)
from fracas.systems.cardenveil.creatures import masteries
from fracas.systems.cardenveil.creatures.changed_scores import changes_in_dice
from fracas.systems.cardenveil.creatures.stats import in_dice
from fracas.systems.cardenveil.damage.reduction_order import deal_damage
from fracas.systems.cardenveil.fatigue import FATIGUE, die_if_exhausted
from fracas.systems.cardenveil.key_numbers import key_numbers
from fracas.systems.cardenveil.reactions import opportunity_attacks, standing_answers
from fracas.systems.cardenveil.reactions.intervention import HAND_BACK, INTERVENE
from fracas.systems.cardenveil.reactions.parry import PARRY
from fracas.systems.cardenveil.reactions.precipitation import PRECIPITATE
from fracas.systems.cardenveil.reactions.support_focus_coordinate import REACTION_COMMANDS
from fracas.systems.cardenveil.rests import REST
from fracas.systems.cardenveil.tokens import pools
from fracas.systems.cardenveil.tokens.attack_commands import TOKEN_COMMANDS
from fracas.systems.cardenveil.tokens.card_effects import CARD_TOKENS
from fracas.systems.cardenveil.turns import (
    action_economy,
    legendary_and_lair_actions,
    paying_for_actions,
    phases,
)
from fracas.systems.cardenveil.turns.initiative import opening_initiative, rank_in_order
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK_FREE
from fracas.systems.cardenveil.weapons import hands
from fracas.systems.cardenveil.weapons.swap_reload_imbue import EQUIPMENT_ACTIONS

_WITH_CARDS: Final = (manual_moves.MOVE_CARD, manual_moves.TAKE_CARD, *CARD_TOKENS)


_ACTIONS: Final[tuple[Action, ...]] = (
    ATTACK_ACTION, casting.USE, SHOVE, PROVOKE, DODGE, ANALYSE, FLATTER, WAKE, INTERACT,
    *movement.MOVEMENT_ACTIONS, *EQUIPMENT_ACTIONS, STABILISE, hiding.HIDE, CHANNEL,
    INTERVENE, PRECIPITATE, HAND_BACK, *REACTION_COMMANDS, BREAK_FREE,
    *NAMING_ACTIONS, DISCARD_ACTION, *saves_and_checks.CHECKS, REST, concentration.RELEASE,
    *TOKEN_COMMANDS, *_WITH_CARDS,
)  # fmt: skip


class Cardenveil(AttackHooks):
    def __init__(self, package: str, folder: Path) -> None:
        super().__init__("cardenveil", package, folder, 1.0, _ACTIONS, CONDITIONS + MARKS)
        self.options = {
            "square": HouseRule(1.0),
            "parry_divisor": HouseRule(2, (2, 3)),
            "garde_parry": HouseRule("best", ("best", "both")),
            "impact_push": HouseRule(5.0),
            "armour_cap": HouseRule("after_parry", ("after_parry", "before_parry")),
            "line_length": HouseRule(18.0),
            "radiant_bonus": HouseRule(1),
            "ranged_range": HouseRule(20.0),
            "weapon_mastery": HouseRule(False),
        }
        self.explainer = CardenveilExplainer()
        self.cites = Citations(
            turn=phases.RULE,
            movement=movement.RULE,
            opportunity=opportunity_attacks.RULE,
            damage="cardenveil.damage-order",
            healing=dying.RULE,
            dying=dying.RULE,
            ability=casting.RULE,
        )
        rows = (
            "intervention",
            "precipitation",
            "alter",
            "combinations",
            "scripted-actions",
            "aspect",
            "derive",
        )
        self.gm_rules = tuple([f"cardenveil.{row}" for row in rows])
        self.budget = action_economy.BUDGET
        self.resources = (FATIGUE, *pools.POOLS.values())
        self.reactions = standing_answers.REACTIONS
        self.hiding, self.blinded = HIDDEN, BLINDED
        self.before_the_roll = standing_answers.BEFORE_THE_ROLL
        self.defences = (PARRY,)
        self.free_costs = action_economy.FREE_COSTS
        self.off_turn_costs = action_economy.OFF_TURN_COSTS
        self.private_events = PRIVATE_EVENTS
        self.card_actions = ("discard", *[action.id for action in _WITH_CARDS])
        self.pulls_provoke = True
        self.has_margins = True
        self.longest_threat = 0.0

    def in_dice(self, stats: dict[str, int], name: str) -> int:
        return in_dice(stats, name)

    def equip(self, fight: Fight, fighter: Fighter) -> None:
        phases.equip(fighter)

    def wield(self, fighter: Fighter, weapon: Weapon) -> None:
        hands.wield(fighter, weapon)

    def initiative(self, ctx: Context, fighter: Fighter) -> int:
        return opening_initiative(ctx, fighter)

    def open(self, ctx: Context) -> None:
        phases.open_fight(ctx)

    def welcome(self, ctx: Context, fighter: Fighter) -> None:
        phases.welcome(ctx, fighter)

    def rank(self, fight: Fight, fighter: Fighter) -> int:
        return rank_in_order(fighter)

    def call_up(self, ctx: Context) -> None:
        phases.call_up(ctx)

    def acting(self, fight: Fight) -> list[int]:
        return phases.acting(fight)

    def start_round(self, ctx: Context) -> None:
        phases.start_round(ctx)
        super().start_round(ctx)

    def start_turn(self, ctx: Context, fighter: Fighter) -> None:
        phases.start_turn(ctx, fighter)

    def end_turn(self, ctx: Context, fighter: Fighter) -> None:
        phases.end_turn(ctx, fighter)

    def between_turns(self, ctx: Context, last: Fighter) -> None:
        legendary_and_lair_actions.after_turn(ctx, last)

    def beaten(self, fighter: Fighter) -> bool:
        return dying.is_beaten(fighter)

    def order_refusal(self, fight: Fight, order: Order) -> Refusal | None:
        return paying_for_actions.order_refusal(fight, order)

    def cost_of(self, fight: Fight, order: Order) -> str:
        return paying_for_actions.cost_of(fight, order)

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        return action_economy.cost_refusal(fighter, cost)

    def pay(self, ctx: Context, fighter: Fighter, cost: str) -> None:
        action_economy.pay(ctx, fighter, cost)

    def take(self, ctx: Context, order: Order) -> None:
        paying_for_actions.take(ctx, order)

    def choice_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        return mental.choice_refusal(fight, actor, target)

    def harm_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        return mental.harm_refusal(fight, actor, target)

    def target_refusal(self, fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
        return target_refusal(fight, actor, target)

    def movement_left(self, fight: Fight, fighter: Fighter) -> int:
        return movement.movement_left(fighter)

    def spend_movement(self, ctx: Context, fighter: Fighter, squares: int) -> None:
        movement.spend_movement(fighter, squares)

    def path_refusal(self, fight: Fight, mover: Fighter, path: list[int]) -> Refusal | None:
        return mental.path_refusal(fight, mover, path)

    def stepped(self, ctx: Context, fighter: Fighter, came_from: int) -> None:
        movement.after_step(ctx, fighter, came_from)
        super().stepped(ctx, fighter, came_from)

    def threat(self, fight: Fight, watcher: Fighter, mover: Fighter) -> int:
        return opportunity_attacks.threat(fight, watcher, mover)

    def provokes(self, fight: Fight, watcher: Fighter, mover: Fighter, a: int, b: int) -> bool:
        leaves = super().provokes(fight, watcher, mover, a, b)
        return leaves or opportunity_attacks.closes_in(fight, watcher, mover, a, b)

    def provoked_by_use(self, fight: Fight, order: Order, ability: Ability) -> list[Fighter]:
        return casting.provoked_by(fight, order, ability)

    def opportunity_attack(self, ctx: Context, watcher: Fighter, mover: Fighter) -> None:
        opportunity_attacks.opportunity_attack(ctx, watcher, mover)

    def damage(self, ctx: Context, harm: Harm) -> None:
        deal_damage(ctx, harm)

    def after_damage(self, ctx: Context, harm: Harm, amount: int) -> None:
        concentration.after_damage(ctx, harm.target, amount)
        super().after_damage(ctx, harm, amount)

    def drop(self, ctx: Context, harm: Harm) -> None:
        dying.go_down(ctx, harm.target)

    def hurt_while_down(self, ctx: Context, harm: Harm, amount: int) -> None:
        dying.hurt_while_down(ctx, harm)

    def rise(self, ctx: Context, fighter: Fighter) -> None:
        dying.get_up(ctx, fighter)

    def track(self, fight: Fight, fighter: Fighter) -> tuple[str, int] | None:
        return dying.track(fighter)

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        die_if_exhausted(ctx, fighter)
        legendary_and_lair_actions.look_for_bosses(ctx.fight)

    def duration(
        self, fight: Fight, source: Fighter, target: Fighter, turns: int
    ) -> tuple[Moment, ...]:
        return duration(source, target, turns)

    def next_turn_end(self, bearer: Fighter, turns: int) -> Moment:
        return next_turn_end(bearer, turns)

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        inflict(ctx, target, effect)

    def cure_refusal(self, bearer: Fighter, condition: Condition) -> Refusal | None:
        return dying.cure_refusal(bearer, condition)

    def lifted(self, ctx: Context, bearer: Fighter, effect: Effect) -> None:
        lifted(ctx, bearer, effect)
        if effect.card >= 0:
            totems.free_finished(ctx)

    def refresh_auras(self, ctx: Context) -> None:
        super().refresh_auras(ctx)
        for fighter in ctx.fight.fighters:
            let_go_if_unable(ctx, fighter)

    def area_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        return area_refusal(fight, order, ability)

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        return use_refusal(order, ability)

    def pay_price(self, ctx: Context, use: Use) -> None:
        paying.pay_cards(ctx, use)

    def cast(self, ctx: Context, use: Use) -> None:
        casting.cast(ctx, use)
        paying.after_use(ctx, use)

    def ability_attack(self, ctx: Context, use: Use, weapon: Weapon) -> list[Fighter]:
        return weapon_attacks.ability_attack(ctx, use, weapon)

    def resists(self, ctx: Context, use: Use, target: Fighter) -> bool:
        return saves_and_checks.resists(ctx, use, target)

    def weapon_damage(self, ctx: Context, use: Use) -> int:
        return base_damage(ctx, use)

    def margin(self, ctx: Context, who: Fighter, skill: str, difficulty: int) -> int:
        return rolls.margin(ctx, who, skill, difficulty)

    def changed_scores(self, fighter: Fighter) -> dict[str, int]:
        return changes_in_dice(fighter)

    def power(self, ctx: Context, use: Use, step: Step, target: Fighter) -> int:
        return raw_value(ctx, use, step, target)

    def grant_temporary_hp(
        self, ctx: Context, use: Use, target: Fighter, amount: int, ends: tuple[Moment, ...]
    ) -> None:
        total = stacked_temporary_hp(use, target, amount)
        super().grant_temporary_hp(ctx, use, target, total, ends)

    def reactions_of(self, fighter: Fighter) -> tuple[str, ...]:
        return standing_answers.reactions_of(fighter)

    def converted(self, choice: Choice) -> str:
        return standing_answers.converted(choice)

    def card_name(self, card: int) -> str:
        return name_of(card)

    def card_value(self, card: int) -> int:
        return rank_of(card)

    def card_tags(self, card: int) -> tuple[str, ...]:
        return (suit_of(card), "red" if is_red(card) else "black")

    def card_place(self, card: int) -> str:
        return place_name(card)

    def key_numbers(self, ctx: Context, fighter: Fighter) -> dict[str, int]:
        return key_numbers(ctx, fighter)

    def carry(self, hero: Fighter, twin: Fighter) -> None:
        phases.carry(hero, twin)

    def numbers_for(self, user: Fighter, ability: Ability) -> dict[str, int]:
        card_cost = prices.card_cost_of(ability)
        if card_cost.takes_card:
            return {prices.TAKES_CARD: 0, "blocks_card" if card_cost.blocks else "discards_card": 1}
        return (
            {prices.CARD_COST: prices.price(user, card_cost)} if card_cost.applies_to(user) else {}
        )

    def cautions(self, fighter: Fighter) -> list[Refusal]:
        return masteries.cautions(fighter)
