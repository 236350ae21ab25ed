"""Names that released games were written against, as adapters over what replaced them."""

from typing import Any, Final, cast, final

from mypy_extensions import mypyc_attr

from fracas.core.play.actions import Order, actor_refusal
from fracas.core.play.context import Context
from fracas.core.play.questions import Question
from fracas.core.play.raising_events import notify
from fracas.core.rules.ability_costs import costs_refusal
from fracas.core.rules.damage_events import with_bane
from fracas.core.state.conditions import Condition
from fracas.core.state.event_kinds import HIT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Ability, Sheet
from fracas.core.state.step import Step
from fracas.core.tactics.candidates import Candidate
from fracas.core.tactics.estimating.estimate import Estimate
from fracas.core.tactics.estimating.estimate_cache import EstimateCache
from fracas.core.tactics.estimating.estimator import classify
from fracas.core.tactics.estimating.matchups import Matchup, Repertoire, Situation
from fracas.core.tactics.moving.paths import LEAVING_COST
from fracas.core.tactics.skilled import SkilledTactics
from fracas.core.tactics.turn_state import TurnHooks, TurnState


def after_hit(ctx: Context, attacker: Fighter, target: Fighter) -> None:
    """For a game that tells of no other point of its attacks: see `declare_attack`."""
    notify(ctx, HIT, attacker, target, 0, ("attack", "hit", *attacker.weapon.tags))
    ctx.begin_chain()


def baned(
    ctx: Context, ability: Ability | None, user: Fighter, target: Fighter, amount: int
) -> int:
    """For a game that makes its own `Harm`: see `attack_damage`."""
    return with_bane(ctx, ability, user, target, amount)


# The attributes of what a `Turn` hands out: released names, and today's.
_RENAMED: Final = {
    "profile": "repertoire",
    "duel": "situation",
    "reacted": "estimate",
    "means": "candidates",
    "granted": "candidates",
    "in_turn": "on_turn",
    "leaps": "self_moves",
    "farthest": "longest_reach",
    "named": "attack_named",
    "staple": "actor_attack",
    "blow": "actor_deals",
    "reply": "target_attack",
    "menace": "target_deals",
    "fresh": "plain",
    "details": "circumstances",
    "harm": "damage",
    "hurts": "damage_chance",
    "lands": "effect_chance",
    "healed": "healing",
    "raises": "rescue_chance",
    "backlash": "damage_to_actor",
}


@final
class _Released:
    """An estimate cache, or anything that comes out of one, under its released names."""

    def __init__(self, wrapped: object) -> None:
        self.wrapped = wrapped

    def __getattr__(self, name: str) -> Any:
        value = getattr(self.wrapped, _RENAMED.get(name, name))

        def call(*arguments: Any) -> Any:
            return _wrap(value(*[_unwrap(each) for each in arguments]))

        return call if callable(value) else _wrap(value)


def _wrap(value: object) -> Any:
    renamed = isinstance(value, (EstimateCache, Repertoire, Matchup, Situation, Estimate))
    return _Released(value) if renamed else value


def _unwrap(value: object) -> Any:
    return value.wrapped if isinstance(value, _Released) else value


@final
class Means(Candidate):
    """`Candidate`, under its released names."""

    @property
    def lingers(self) -> int:
        return self.zone_turns

    @lingers.setter
    def lingers(self, value: int) -> None:
        self.zone_turns = value

    @property
    def mends(self) -> bool:
        return self.only_heals

    @mends.setter
    def mends(self, value: bool) -> None:
        self.only_heals = value

    @property
    def leap(self) -> int:
        return self.move_squares

    @leap.setter
    def leap(self, value: int) -> None:
        self.move_squares = value

    # It sorted its ability's steps so. Tactics now run the ability instead.

    @property
    def riders(self) -> list[Step]:
        steps = () if self.ability is None else self.ability.steps
        aimed = [s for s in steps if s.aimed] + [each for s in steps if s.once for each in s.steps]
        return [step for step in aimed if step.kind not in ("damage", "healing")]

    @property
    def own_steps(self) -> list[Step]:
        steps = () if self.ability is None else self.ability.steps
        return [step for step in steps if step.on_self or step.kind in ("teleport", "summon")]

    @property
    def zone_name(self) -> str:
        ability = self.ability
        if ability is None or ability.attack is not None or not ability.steps:
            return ""
        return ability.name if all(step.kind == "zone" for step in ability.steps) else ""


@final
class Turn(TurnState):
    """`TurnState`, under its released names."""

    def __init__(
        self, tactics: TurnHooks, book: Any, fight: Fight, actor: Fighter, own: bool
    ) -> None:
        super().__init__(tactics, _unwrap(book), fight, actor, own)

    @property
    def book(self) -> Any:
        return _wrap(self.estimates)

    @property
    def profile(self) -> Any:
        return _wrap(self.repertoire)

    @property
    def own(self) -> bool:
        return self.is_own_turn

    @property
    def gap(self) -> int:
        return self.nearest_distance

    @property
    def tolls(self) -> dict[int, float]:
        return self.path_costs

    @property
    def exposure(self) -> float:
        return self.known.get(LEAVING_COST, -1.0)

    @property
    def forgone(self) -> float:
        return self.known.get("forgone", -1.0)

    @forgone.setter
    def forgone(self, value: float) -> None:
        self.known["forgone"] = value

    @property
    def patients(self) -> list[Fighter]:
        return self.wounded

    @patients.setter
    def patients(self, value: list[Fighter]) -> None:
        self.wounded = value

    @property
    def struck(self) -> bool:
        return self.has_attacked

    @struck.setter
    def struck(self, value: bool) -> None:
        self.has_attacked = value

    def look(self) -> None:
        self.refresh()

    def quarries(self) -> list[Fighter]:
        return self.foes_to_approach()

    def budget(self) -> int:
        return self.movement()

    def stride(self) -> int:
        return self.walkable_squares()

    def duel(self, target: Fighter) -> Any:
        return _wrap(self.situation(target))

    def matchup(self, target: Fighter) -> Any:
        return _wrap(self.against(target))

    def shoots(self, foe: Fighter) -> bool:
        return self.is_shooter(foe)

    def keeps_away(self, foe: Fighter) -> bool:
        return self.would_rather_shoot(foe)

    def range_for(self, foe: Fighter) -> int:
        return self.preferred_range(foe)


@mypyc_attr(allow_interpreted_subclasses=True)
class Skilled(SkilledTactics):
    """`SkilledTactics`, under its released names.

    Each hook of today calls the released one, whose default is today's default.
    """

    @property
    def idle(self) -> frozenset[Condition]:
        return self.ignored_conditions

    @idle.setter
    def idle(self, value: frozenset[Condition]) -> None:
        self.ignored_conditions = value

    @property
    def swaying(self) -> tuple[str, ...]:
        return self.roll_counters

    @swaying.setter
    def swaying(self, value: tuple[str, ...]) -> None:
        self.roll_counters = value

    @property
    def swaying_when_down(self) -> tuple[str, ...]:
        return self.rescue_counters

    @swaying_when_down.setter
    def swaying_when_down(self, value: tuple[str, ...]) -> None:
        self.rescue_counters = value

    @property
    def unseen(self) -> Condition | None:
        return self.hidden_condition

    @unseen.setter
    def unseen(self, value: Condition | None) -> None:
        self.hidden_condition = value

    def estimates_for(self, fight: Fight) -> EstimateCache:
        return cast(EstimateCache, _unwrap(self.book(fight)))

    def book(self, fight: Fight) -> Any:
        return _wrap(super().estimates_for(fight))

    def turn_state(self, fight: Fight, actor: Fighter, is_own_turn: bool = False) -> TurnState:
        return self.turn(fight, actor, is_own_turn)

    def turn(self, fight: Fight, actor: Fighter, own: bool = False) -> Turn:
        return Turn(self, self.book(fight), fight, actor, own)

    def candidates(self, fight: Fight, sheet: Sheet) -> list[Candidate]:
        return list(self.means(fight, sheet))

    def means(self, fight: Fight, sheet: Sheet) -> list[Means]:
        usual = super().candidates(fight, sheet)
        found = [Means(fight, each.action, each.weapon, each.ability) for each in usual]
        classify(fight, self.new_recorder(), sheet, list(found))
        return found

    def can_pay(self, turn: TurnState, candidate: Candidate) -> bool:
        """`esteem` answers for the rest. A released `price_refusal` may expect an aimed order."""
        actor, ability = turn.actor, candidate.ability
        if ability is None or not candidate.limited:
            return True
        if any(actor.count(counter) < amount for counter, amount in candidate.spends):
            return False
        in_stock = not candidate.stock or actor.stock.get(candidate.stock, 1) > 0
        return in_stock and costs_refusal(turn.fight, actor, ability.consumes) is None

    def score_factor(self, turn: TurnState, candidate: Candidate) -> float:
        return self.esteem(cast(Turn, turn), cast(Means, candidate))

    def esteem(self, turn: Turn, means: Means) -> float:
        return float(actor_refusal(turn.fight, means.order(turn.actor)) is None)

    def uses_per_turn(self, sheet: Sheet, candidate: Candidate) -> float:
        return self.volley(sheet, cast(Means, candidate))

    def volley(self, sheet: Sheet, means: Means) -> float:
        return super().uses_per_turn(sheet, means)

    def rescue_factor(self, turn: TurnState, dying: Fighter) -> float:
        return self.rescue_worth(cast(Turn, turn), dying)

    def rescue_worth(self, turn: Turn, dying: Fighter) -> float:
        return super().rescue_factor(turn, dying)

    def range_band(
        self, turn: TurnState, candidate: Candidate, target: Fighter, distance: int
    ) -> int:
        return self.band(cast(Turn, turn), cast(Means, candidate), target, distance)

    def band(self, turn: Turn, means: Means, target: Fighter, distance: int) -> int:
        return super().range_band(turn, means, target, distance)

    def movement_before_attack(self, fight: Fight, actor: Fighter) -> int:
        return self.stride(fight, actor)

    def stride(self, fight: Fight, actor: Fighter) -> int:
        return super().movement_before_attack(fight, actor)

    def walk_penalty(
        self, turn: TurnState, candidate: Candidate, target: Fighter, squares: int
    ) -> float:
        return self.walk_cost(cast(Turn, turn), cast(Means, candidate), target, squares)

    def walk_cost(self, turn: Turn, means: Means, target: Fighter, squares: int) -> float:
        return super().walk_penalty(turn, means, target, squares)

    def before_order(self, ctx: Context, turn: TurnState, order: Order) -> None:
        self.lead_in(ctx, cast(Turn, turn), order)

    def lead_in(self, ctx: Context, turn: Turn, order: Order) -> None:
        super().before_order(ctx, turn, order)

    def when_out_of_range(self, ctx: Context, turn: TurnState, target: Fighter, reach: int) -> None:
        self.hurry(ctx, cast(Turn, turn), target, reach)

    def hurry(self, ctx: Context, turn: Turn, target: Fighter, reach: int) -> None:
        super().when_out_of_range(ctx, turn, target, reach)

    def spend_the_rest(self, ctx: Context, turn: TurnState) -> None:
        self.wind_up(ctx, cast(Turn, turn))

    def wind_up(self, ctx: Context, turn: Turn) -> None:
        super().spend_the_rest(ctx, turn)

    def approach(self, ctx: Context, turn: TurnState, target: Fighter, reach: int) -> bool:
        return self.close_up(ctx, cast(Turn, turn), target, reach)

    def close_up(self, ctx: Context, turn: Turn, target: Fighter, reach: int) -> bool:
        return super().approach(ctx, turn, target, reach)

    def hp_weight(self, turn: TurnState, fighter: Fighter) -> float:
        return self.weight(cast(Turn, turn), fighter)

    def weight(self, turn: Turn, fighter: Fighter) -> float:
        return super().hp_weight(turn, fighter)

    def leaving_cost(self, turn: TurnState) -> float:
        return self.exposure(cast(Turn, turn))

    def exposure(self, turn: Turn) -> float:
        return super().leaving_cost(turn)

    def is_on_offer(self, question: Question, candidate: Candidate) -> bool:
        return self.grants(question, cast(Means, candidate))

    def grants(self, question: Question, means: Means) -> bool:
        return super().is_on_offer(question, means)
