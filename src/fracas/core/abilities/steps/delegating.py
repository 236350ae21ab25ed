"""Steps that hand over to something else: other steps, an ability, an attack, or the GM."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from fracas.core.abilities.aiming import steps_refusal
from fracas.core.abilities.applying_steps import apply_steps, level_of
from fracas.core.abilities.step_kind import Key, StepKind, playable
from fracas.core.abilities.using import begin_use, resolve
from fracas.core.descriptions.abilities import effects
from fracas.core.descriptions.amounts import how_many
from fracas.core.descriptions.phrases import chained, does, joined, says
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.descriptions.steps import clauses, costs, recipient
from fracas.core.descriptions.who_and_where import each_of
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Order, Refusal
from fracas.core.play.context import Context
from fracas.core.play.if_clauses import holds
from fracas.core.play.questions import NO, YES, Question
from fracas.core.play.who_clauses import pick
from fracas.core.rules.ability_costs import costs_refusal, pay_costs
from fracas.core.rules.targeting import hostile_refusal
from fracas.core.state.clauses import THE_USER, Cost, Who
from fracas.core.state.conditions import NO_ACTION
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import UP, Fighter
from fracas.core.state.sheet import SELF, Ability, Weapon
from fracas.dice import Number
from fracas.locales import Message

MOST_STRIKES: Final = 10


@dataclass(frozen=True, eq=False)
class Group(StepKind):
    """Steps that share an `if`, a price or a choice."""

    kind: str = "group"
    consumes: tuple[Cost, ...] = ()
    optional: bool = False

    def words(self, voice: Voice) -> Message:
        told, price = chained(clauses(voice, self.steps)), joined(costs(self.consumes))
        if self.consumes:
            key = "may_spend" if self.optional else "spends"
            return says(key, who=voice.user, costs=price, effects=told)
        return says("may", who=voice.user, effects=told) if self.optional else told

    @property
    def once(self) -> bool:
        return not any(step.aimed for step in self.steps)

    @property
    def hostile(self) -> bool:
        return any(step.hostile and not step.on_self for step in self.steps)

    @property
    def survives_saves(self) -> bool:
        return any(step.survives_saves or not step.aimed for step in self.steps)

    @property
    def needs_square(self) -> bool:
        return any(step.needs_square for step in self.steps)

    def square_refusal(self, fight: Fight, user: Fighter, square: int) -> Refusal | None:
        for step in self.steps:
            if step.needs_square and (
                refused := playable(step).square_refusal(fight, user, square)
            ):
                return refused
        return None

    def act_on_all(self, ctx: Context, use: Use, targets: list[Fighter]) -> None:
        user = use.user
        if costs_refusal(ctx.fight, user, self.consumes) is not None:
            return
        if self.optional:
            price = self.consumes[0].what if self.consumes else ""
            kind = "optional_price" if price else "optional_step"
            question = Question(kind, ctx.game.cites.ability, user, what=price or use.ability.name)
            if ctx.ask(user, question, (YES, NO)) == NO:
                return
        pay_costs(ctx, use, self.consumes)
        apply_steps(
            ctx, use, self.steps, use.targets if self.once and self.who is None else targets
        )


@dataclass(frozen=True, eq=False)
class Then(StepKind):
    kind: str = "then"
    ability: Ability | None = None

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("then", "ability", "ability"),)

    def words(self, voice: Voice) -> Message:
        assert self.ability is not None
        aim = None if self.once and self.who is None else recipient(voice, self)
        told = chained(effects(voice, self.ability, aim))
        return told if voice.gate and self.aimed else says("then", effects=told)

    @property
    def needs_square(self) -> bool:
        return self.ability is not None and any(step.needs_square for step in self.ability.steps)

    def square_refusal(self, fight: Fight, user: Fighter, square: int) -> Refusal | None:
        steps = () if self.ability is None else self.ability.steps
        return Group(steps=steps).square_refusal(fight, user, square)

    def target_refusal(self, fight: Fight, user: Fighter, target: Fighter) -> Refusal | None:
        if self.ability is None or self.once or self.who is not None:
            return None
        return steps_refusal(fight, user, self.ability, target)

    @property
    def inner_abilities(self) -> tuple[Ability, ...]:
        return () if self.ability is None else (self.ability,)

    @property
    def once(self) -> bool:
        return self.ability is None or self.ability.area is not None or self.ability.target == SELF

    @property
    def hostile(self) -> bool:
        ability = self.ability
        return ability is not None and (
            ability.attack is not None or any(step.hostile for step in ability.steps)
        )

    def act_on_all(self, ctx: Context, use: Use, targets: list[Fighter]) -> None:
        ability = self.ability
        if ability is None or not use.user.alive or not holds(ability.only_if, use.scope(ctx)):
            return
        order = Order(use.order.action, use.user, weapon=use.order.weapon, ability=ability)
        order.square, order.via, order.listener = use.order.square, use.order.via, use.listener
        own = self.once and self.who is None
        order.targets = () if ability.target == SELF else tuple(use.targets if own else targets)
        chosen = ability.area is not None and not use.ability.trigger
        if chosen and ctx.game.area_refusal(ctx.fight, order, ability) is not None:
            ctx.emit("comes_to_nothing", ctx.game.cites.ability, use.user, what=ability.name)
            return
        inner = begin_use(ctx, order, ability)
        inner.effect, inner.difficulty = use.effect, inner.difficulty or use.difficulty
        inner.spent, inner.card, inner.dealt = use.spent, use.card, use.dealt
        resolve(ctx, inner)
        use.dealt = inner.dealt


@dataclass(frozen=True, eq=False)
class Strike(StepKind):
    kind: str = "strike"
    by: Who = THE_USER

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("strikes", "few", beside=(Key("by", "who"),)),)

    def words(self, voice: Voice) -> Message:
        attacks = how_many(voice, self, "strikes")
        return does("strike", attacks=attacks, who=each_of(voice, self.by))

    @property
    def hostile(self) -> bool:
        return True

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        times = level_of(ctx, use, self, target, MOST_STRIKES)
        for attacker in pick(self.by, use.scope(ctx)):
            for _ in range(times):
                reach, rule = attacker.weapon.reach, ctx.game.cites.ability
                free = attacker.status == UP and attacker.flagged(NO_ACTION) is None
                able = free or (attacker is use.user and attacker.alive)
                if able and hostile_refusal(ctx.fight, attacker, target, reach, rule) is None:
                    _strike(ctx, use, attacker, target)


def _strike(ctx: Context, use: Use, attacker: Fighter, target: Fighter) -> None:
    ability = _plain_attack(use.ability.name)
    order = Order(ctx.game.actions["use"], attacker, target, ability=ability)
    assert ability.attack is not None
    use.hit += tuple(ctx.game.ability_attack(ctx, Use(order, ability, [target]), ability.attack))


@lru_cache(maxsize=256)
def _plain_attack(name: str) -> Ability:
    return Ability(name, attack=Weapon(name, Number(0)), rides=True)


@dataclass(frozen=True, eq=False)
class TellGm(StepKind):
    kind: str = "gm"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("gm", "text", "note"),)

    def words(self, voice: Voice) -> Message:
        return says("gm", text=self.note)

    @property
    def once(self) -> bool:
        return True

    def act_on_all(self, ctx: Context, use: Use, targets: list[Fighter]) -> None:
        ctx.refer(Question("ability_text", "core.text", use.user, what=self.note))
