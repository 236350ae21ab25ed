"""What games extend, as `kit.Game`. Only `ability_attack` and `resists` have no default."""

from pathlib import Path

from mypy_extensions import mypyc_attr

from fracas.core.abilities import reactions, triggers
from fracas.core.abilities.use_action import use_action
from fracas.core.abilities.using import resolve
from fracas.core.abilities.zones import apply_zones
from fracas.core.compatibility import Skilled
from fracas.core.descriptions.game_wording import Explainer
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Action, Order, Refusal, attempt
from fracas.core.play.context import Context
from fracas.core.play.events import Event
from fracas.core.play.game import Game
from fracas.core.play.harm import Harm
from fracas.core.play.questions import Choice, Question
from fracas.core.play.raising_events import notify
from fracas.core.rules.ability_costs import modified_price
from fracas.core.rules.auras import refresh_auras
from fracas.core.rules.conditions import add_effect, hindrance
from fracas.core.rules.health import apply_damage, die, regain_hp
from fracas.core.rules.movement.doors import OPEN, SHUT
from fracas.core.rules.movement.move_action import MOVE
from fracas.core.rules.movement.walking import speed
from fracas.core.rules.rests import REST_LENGTH
from fracas.core.rules.turns import END
from fracas.core.state import event_kinds
from fracas.core.state.conditions import FADING, NO_ACTION, NO_REACTION, Condition
from fracas.core.state.effects import Effect, Moment
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, TEMPORARY_HP, Fighter
from fracas.core.state.modifiers import REACTION, SPEED
from fracas.core.state.sheet import Ability
from fracas.core.tactics.simple import Tactics


@mypyc_attr(allow_interpreted_subclasses=True)
class DefaultGame(Game):
    """It follows the core's rules wherever a game does not override a hook of `Game`."""

    def __init__(
        self,
        id: str,
        package: str,
        folder: Path,
        square_metres: float,
        actions: tuple[Action, ...],
        conditions: tuple[Condition, ...] = (),
    ) -> None:
        super().__init__(id, package, folder, square_metres, actions, conditions)
        for action in (MOVE, use_action(), OPEN, SHUT, END):
            self.actions.setdefault(action.id, action)
        self.explainer = Explainer()
        # A released game may set the attributes of these under their released names.
        self.tactics = {"simple": Tactics(), "skilled": Skilled()}

    def start_round(self, ctx: Context) -> None:
        notify(ctx, event_kinds.ROUND_START, NOBODY)

    def begin_turn(self, ctx: Context, fighter: Fighter) -> None:
        self.start_turn(ctx, fighter)
        if ctx.fight.zones:
            apply_zones(ctx, fighter)
        notify(ctx, event_kinds.TURN_START, fighter)

    def finish_turn(self, ctx: Context, fighter: Fighter) -> None:
        notify(ctx, event_kinds.TURN_END, fighter)
        if fighter.alive:
            self.end_turn(ctx, fighter)

    def cost_refusal(self, fight: Fight, fighter: Fighter, cost: str) -> Refusal | None:
        if cost in self.free_costs:
            return None
        refused = hindrance(fighter, NO_REACTION if cost == REACTION else NO_ACTION)
        if refused is None and fighter.count(cost) <= 0:
            return Refusal("spent", self.cites.turn, fighter, what=cost)
        return refused

    def stepped(self, ctx: Context, fighter: Fighter, came_from: int) -> None:
        if ctx.fight.zones:
            apply_zones(ctx, fighter, came_from)

    def damage(self, ctx: Context, harm: Harm) -> None:
        apply_damage(ctx, harm, (harm.type,), self.cites.damage, self.cites.damage)

    def after_damage(self, ctx: Context, harm: Harm, amount: int) -> None:
        notify(ctx, event_kinds.LOW_HP, harm.source, harm.target, amount)

    def drop(self, ctx: Context, harm: Harm) -> None:
        die(ctx, harm.target, self.cites.dying)

    def counter_set(self, ctx: Context, fighter: Fighter, counter: str) -> None:
        if fighter.alive and self.track(ctx.fight, fighter) == (counter, fighter.count(counter)):
            die(ctx, fighter, self.cites.dying)

    def heal(
        self, ctx: Context, healer: Fighter, target: Fighter, amount: int, ability: Ability | None
    ) -> None:
        regain_hp(ctx, healer, target, amount, self.cites.healing)

    def grant_temporary_hp(
        self, ctx: Context, use: Use, target: Fighter, amount: int, ends: tuple[Moment, ...]
    ) -> None:
        self.shield(ctx, target, amount)
        if ends and target.count(TEMPORARY_HP) == amount > 0:
            add_effect(ctx, target, Effect(FADING, use.user.id, ends, amount), quietly=True)

    def rest(self, ctx: Context, hero: Fighter, long: bool) -> None:
        if "rest" in self.actions:
            order = Order(self.actions["rest"], NOBODY)
            order.words[REST_LENGTH.name] = "long" if long else "short"
            order.targets = (hero,)
            attempt(ctx, order)

    def inflict(self, ctx: Context, target: Fighter, effect: Effect) -> None:
        add_effect(ctx, target, effect)

    def price_refusal(self, fight: Fight, order: Order, ability: Ability) -> Refusal | None:
        for counter, listed in ability.spends.items():
            amount = modified_price(order.actor, ability, listed)
            if order.actor.count(counter) < amount:
                return Refusal(
                    "too_dear", self.cites.ability, order.actor, what=counter, amount=amount
                )
        return None

    def pay_price(self, ctx: Context, use: Use) -> None:
        for counter, listed in use.ability.spends.items():
            amount = modified_price(use.user, use.ability, listed)
            use.user.spend(counter, amount)
            ctx.emit("spends", self.cites.ability, use.user, amount=amount, what=counter)

    def cast(self, ctx: Context, use: Use) -> None:
        resolve(ctx, use)

    def announce_event(self, ctx: Context, event: Event) -> None:
        triggers.announce(ctx, event)

    def offer_abilities(
        self, ctx: Context, event: Event, question: Question | None
    ) -> Choice | None:
        return reactions.offer(ctx, event, question)

    def settle_event(self, ctx: Context, event: Event) -> None:
        triggers.settle(ctx, event)

    def refresh_auras(self, ctx: Context) -> None:
        refresh_auras(ctx)

    def key_numbers(self, ctx: Context, fighter: Fighter) -> dict[str, int]:
        gauges = (SPEED, *self.budget, *self.resources)
        others = {id: n for id, n in fighter.sheet.stats.items() if n and id not in gauges}
        return others | {SPEED: speed(fighter)}
