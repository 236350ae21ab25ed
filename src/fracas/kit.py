"""What a game builds on. A game imports nothing else of Fracas but `fracas.schema_kit`."""

from fracas.core.abilities.aiming import check_use, targets_of
from fracas.core.abilities.legal_orders import granted_offers
from fracas.core.abilities.use_action import narrowed_to, orders_for, use_action
from fracas.core.abilities.using import resolve
from fracas.core.board import FACINGS, Area, is_behind
from fracas.core.cache import Cache
from fracas.core.compatibility import Means, Skilled, Turn, after_hit, baned
from fracas.core.default_game import DefaultGame as Game
from fracas.core.descriptions.game_wording import Explainer
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import (
    AFTER_ROLL,
    ANY_TIME,
    BY_GM,
    NTH_ROLL,
    ON_TURN,
    TARGET,
    WITH_WEAPON,
    Action,
    Order,
    Param,
    Refusal,
    attempt,
    carry_out,
    refusal,
)
from fracas.core.play.context import MAX_NESTING, Context
from fracas.core.play.events import Event
from fracas.core.play.game import MOVED, Citations, HouseRule
from fracas.core.play.harm import BY_ABILITY, BY_AREA, BY_ATTACK, DIRECT, RESISTIBLE, Harm
from fracas.core.play.questions import ASK, NEVER, NO, YES, Question, standing_answer
from fracas.core.play.raising_events import next_reaction, report_check
from fracas.core.play.tally import Tally, bonus_to
from fracas.core.rules.ability_costs import modified_price
from fracas.core.rules.attack_events import declare_attack, end_attack, roll_stands
from fracas.core.rules.conditions import (
    add_effect,
    condition_refusal,
    cure,
    end_effect,
    hindrance,
    take_stacks,
    use_up,
)
from fracas.core.rules.damage_events import attack_damage, damage_event
from fracas.core.rules.health import (
    against_type,
    apply_damage,
    damage_taken,
    die,
    fall,
    knock_down,
    lose_hp,
    regain_hp,
)
from fracas.core.rules.movement.approach import compelled_move_toward, gets_nearer
from fracas.core.rules.movement.forced import jump_to, place, push_or_pull
from fracas.core.rules.movement.move_action import (
    MOVE,
    approaches,
    destinations,
    face,
    has_positions,
    room_refusal,
    route,
    walk_cost,
)
from fracas.core.rules.movement.occupancy import landing
from fracas.core.rules.movement.opportunity_attacks import OPPORTUNITY, melee_weapon, slip_behind
from fracas.core.rules.movement.walking import speed, step_aside, walk_budget
from fracas.core.rules.rests import (
    REST_LENGTH,
    RESTERS,
    recover,
    renew_uses,
    resters,
    wear_off,
)
from fracas.core.rules.targeting import (
    ally_refusal,
    hostile_refusal,
    other_refusal,
    reach_refusal,
    rival_refusal,
    untargetable_refusal,
)
from fracas.core.rules.turns import END
from fracas.core.state.clauses import COUNTER, Cost
from fracas.core.state.conditions import (
    BEFRIENDED,
    CONCENTRATING,
    CONTROLLED,
    ENDS_ON_DAMAGE,
    FADING,
    IMMOVABLE,
    INVISIBLE,
    MARK,
    MODIFIER,
    NO_ACTION,
    NO_MOVEMENT,
    NO_REACTION,
    QUIET,
    TRAIT,
    TRIPS,
    UNTARGETABLE,
    Condition,
)
from fracas.core.state.effects import Effect, Moment
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DEAD, DOWN, NOBODY, TEMPORARY_HP, UP, Fighter
from fracas.core.state.granted_by_effects import (
    is_immune,
    is_immune_to_damage,
    is_vulnerable,
    resists,
)
from fracas.core.state.modifiers import (
    ATTACK,
    ATTACKED,
    CHECK,
    DAMAGE,
    DAMAGED,
    DEFENCE,
    HEALING,
    INITIATIVE,
    REACTION,
    ROLL,
    SAVE,
    SPEED,
    Modifier,
)
from fracas.core.state.sheet import (
    ALLY,
    ANYONE,
    FOE,
    FREE,
    MELEE,
    RANGED,
    SELF,
    Ability,
    Sheet,
    Weapon,
    rolls_damage,
)
from fracas.core.state.step import Step, every_step
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.estimator import ABOVE, FAR, NEAR
from fracas.core.tactics.nearest_creatures import nearest_foe
from fracas.core.tactics.simple import Tactics
from fracas.core.tactics.skilled import SkilledTactics
from fracas.core.tactics.turn_state import TurnState
from fracas.dice import (
    Number,
    Outcomes,
    Pool,
    Recorder,
    Roll,
    Source,
    Stat,
    Sum,
    plus,
    pools,
    resized,
)
from fracas.locales import Message, Term

# Released names, which stay beside the plainer ones.
Option = HouseRule
afflict = add_effect
allowance = walk_budget
granted = granted_offers
lift = end_effect
only = narrowed_to
shift = push_or_pull
toward = compelled_move_toward

__all__ = [
    "ABOVE",
    "AFTER_ROLL",
    "ALLY",
    "ANYONE",
    "ANY_TIME",
    "ASK",
    "ATTACK",
    "ATTACKED",
    "BEFRIENDED",
    "BY_ABILITY",
    "BY_AREA",
    "BY_ATTACK",
    "BY_GM",
    "CHECK",
    "CONCENTRATING",
    "CONTROLLED",
    "COUNTER",
    "DAMAGE",
    "DAMAGED",
    "DEAD",
    "DEFENCE",
    "DIRECT",
    "DOWN",
    "END",
    "ENDS_ON_DAMAGE",
    "FACINGS",
    "FADING",
    "FAR",
    "FOE",
    "FREE",
    "HEALING",
    "IMMOVABLE",
    "INITIATIVE",
    "INVISIBLE",
    "MARK",
    "MAX_NESTING",
    "MELEE",
    "MODIFIER",
    "MOVE",
    "MOVED",
    "NEAR",
    "NEVER",
    "NO",
    "NOBODY",
    "NO_ACTION",
    "NO_MOVEMENT",
    "NO_REACTION",
    "NTH_ROLL",
    "ON_TURN",
    "OPPORTUNITY",
    "QUIET",
    "RANGED",
    "REACTION",
    "RESISTIBLE",
    "RESTERS",
    "REST_LENGTH",
    "ROLL",
    "SAVE",
    "SELF",
    "SPEED",
    "TARGET",
    "TEMPORARY_HP",
    "TRAIT",
    "TRIPS",
    "UNTARGETABLE",
    "UP",
    "WITH_WEAPON",
    "YES",
    "Ability",
    "Action",
    "Area",
    "Cache",
    "Candidate",
    "Citations",
    "Condition",
    "Context",
    "Cost",
    "Effect",
    "Event",
    "Explainer",
    "Fight",
    "Fighter",
    "Game",
    "Harm",
    "HouseRule",
    "Means",
    "Message",
    "Modifier",
    "Moment",
    "Number",
    "Option",
    "Order",
    "Outcomes",
    "Param",
    "Pool",
    "Question",
    "Recorder",
    "Refusal",
    "Roll",
    "Sheet",
    "Skilled",
    "SkilledTactics",
    "Source",
    "Stat",
    "Step",
    "Sum",
    "Tactics",
    "Tally",
    "Term",
    "Turn",
    "TurnState",
    "Use",
    "Weapon",
    "add_effect",
    "afflict",
    "after_hit",
    "against_type",
    "allowance",
    "ally_refusal",
    "apply_damage",
    "approaches",
    "attack_damage",
    "attempt",
    "baned",
    "bonus_to",
    "carry_out",
    "check_use",
    "compelled_move_toward",
    "condition_refusal",
    "cure",
    "damage_event",
    "damage_taken",
    "declare_attack",
    "destinations",
    "die",
    "end_attack",
    "end_effect",
    "every_step",
    "face",
    "fall",
    "gets_nearer",
    "granted",
    "granted_offers",
    "has_positions",
    "hindrance",
    "hostile_refusal",
    "is_behind",
    "is_immune",
    "is_immune_to_damage",
    "is_vulnerable",
    "jump_to",
    "knock_down",
    "landing",
    "lift",
    "lose_hp",
    "melee_weapon",
    "modified_price",
    "narrowed_to",
    "nearest_foe",
    "next_reaction",
    "only",
    "orders_for",
    "other_refusal",
    "place",
    "plus",
    "pools",
    "push_or_pull",
    "reach_refusal",
    "recover",
    "refusal",
    "regain_hp",
    "renew_uses",
    "report_check",
    "resists",
    "resized",
    "resolve",
    "resters",
    "rival_refusal",
    "roll_stands",
    "rolls_damage",
    "room_refusal",
    "route",
    "shift",
    "slip_behind",
    "speed",
    "standing_answer",
    "step_aside",
    "take_stacks",
    "targets_of",
    "toward",
    "untargetable_refusal",
    "use_action",
    "use_up",
    "walk_budget",
    "walk_cost",
    "wear_off",
]
