"""Steps that change the event that set their ability off."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.descriptions.amounts import amount, damage, quantity, signed
from fracas.core.descriptions.modifiers import favour
from fracas.core.descriptions.phrases import phrase, says
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.descriptions.who_and_where import one_of
from fracas.core.play.ability_use import Use
from fracas.core.play.amounts import result_of
from fracas.core.play.context import Context
from fracas.core.play.events import Event
from fracas.core.play.harm import scaled
from fracas.core.play.who_clauses import pick
from fracas.core.state import event_kinds
from fracas.core.state.clauses import THE_USER, Who
from fracas.core.state.conditions import MARK, MODIFIER, Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import ATTACK, CHECK, DAMAGE, ROLL, SAVE, Modifier
from fracas.locales import Message

RULE: Final = "core.trigger"
_DAMAGE: Final = event_kinds.DEALING.bit | event_kinds.TAKING.bit
_AMOUNTS: Final = _DAMAGE | event_kinds.HEALING.bit
_ROLLED: Final = event_kinds.HITTING.bit | event_kinds.SAVED.bit | event_kinds.FAILED_SAVE.bit
_AIMED: Final = event_kinds.ATTACKING.bit | event_kinds.TARGETING.bit


@dataclass(frozen=True, eq=False)
class _Interrupt(StepKind):
    @property
    def once(self) -> bool:
        return True

    def act_on_all(self, ctx: Context, use: Use, targets: list[Fighter]) -> None:
        if use.listener is not None and use.listener.event.kind.bit & self.changes:
            self.change(ctx, use, use.listener.event)

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        raise NotImplementedError

    def amount(self, ctx: Context, use: Use, purpose: str) -> int:
        scope = use.scope(ctx)
        if scope.target is use.user:
            scope.target = scope.other if scope.subject is use.user else scope.subject
        use.last_roll = 0 if self.roll is None else result_of(self.roll, scope, purpose)
        return use.last_roll


@dataclass(frozen=True, eq=False)
class Extra(_Interrupt):
    kind: str = "extra"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("extra", "amount", beside=(Key("type", "damage_type"),)),)

    def words(self, voice: Voice) -> Message:
        if _heals(voice):
            return says("extra_healing", hp=quantity(voice, self.roll, phrase("unit.hp")))
        return says("extra", damage=damage(voice, self.roll, self.type))

    @property
    def changes(self) -> int:
        return _AMOUNTS

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        amount = max(0, self.amount(ctx, use, DAMAGE))
        if event.harm is not None and event.kind is event_kinds.DEALING:
            amount *= event.harm.additions_times
        ctx.emit("adds", RULE, use.user, amount=amount, what=use.ability.name)
        if event.harm is None:
            event.amount += amount
        else:
            event.harm.add(amount, self.type)


@dataclass(frozen=True, eq=False)
class Reduce(_Interrupt):
    kind: str = "reduce"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("reduce", "amount"),)

    def words(self, voice: Voice) -> Message:
        return says("reduce", stake=_stake(voice), formula=amount(voice, self.roll))

    @property
    def changes(self) -> int:
        return _AMOUNTS

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        amount = max(0, self.amount(ctx, use, "reduction"))
        ctx.emit("reduces", RULE, use.user, amount=amount, what=use.ability.name)
        if event.harm is None:
            event.amount = max(0, event.amount - amount)
        else:
            event.harm.lessen(amount)


@dataclass(frozen=True, eq=False)
class Multiply(_Interrupt):
    kind: str = "multiply"
    factor: float = 1.0

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("multiply", "factor", "factor"),)

    def words(self, voice: Voice) -> Message:
        key = {0.0: "nullify", 0.5: "halve", 2.0: "double"}.get(self.factor, "multiply")
        return says(key, stake=_stake(voice), factor=self.factor)

    @property
    def changes(self) -> int:
        return _AMOUNTS | event_kinds.TARGETING.bit

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        ctx.emit("scales", RULE, use.user, amount=round(100 * self.factor), what=use.ability.name)
        event.factor *= self.factor
        if event.harm is None:
            event.amount = scaled(event.amount, self.factor)
        else:
            event.harm.multiply(self.factor)


@dataclass(frozen=True, eq=False)
class Favour(_Interrupt):
    """Advantage or a bonus, lent to whoever is about to roll."""

    kind: str = "favour"
    advantage: int = 0

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("advantage", "advantage"), Key("bonus", "amount"))

    def words(self, voice: Voice) -> Message:
        change = favour(self.advantage) if self.roll is None else signed(voice, self.roll)
        return says("favour", change=change)

    @property
    def changes(self) -> int:
        return event_kinds.ATTACKING.bit | event_kinds.USING.bit | event_kinds.SAVING.bit

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        saves = event.kind is event_kinds.SAVING
        roller = event.whom if saves else event.who
        to = SAVE if saves else ATTACK if event.kind is event_kinds.ATTACKING else ROLL
        modifiers: tuple[Modifier, ...] = (
            Modifier(to, self.amount(ctx, use, CHECK), self.advantage),
        )
        for bearer, lent in event.lent:
            if lent.condition.id == use.ability.name and lent.source == use.user.id:
                modifiers += lent.condition.modifiers
                bearer.effects = [effect for effect in bearer.effects if effect is not lent]
        effect = Effect(_modifier_for_this_roll(use.ability.name, modifiers), use.user.id)
        roller.effects.append(effect)
        event.lent += ((roller, effect),)


@lru_cache(maxsize=1024)
def _modifier_for_this_roll(name: str, modifiers: tuple[Modifier, ...]) -> Condition:
    """The same object each time, by which tactics remember what it does."""
    return Condition(name, MODIFIER, modifiers, kind=MARK)


@dataclass(frozen=True, eq=False)
class RaiseDc(_Interrupt):
    kind: str = "raise_dc"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("raise_dc", "amount"),)

    def words(self, voice: Voice) -> Message:
        return says("raise_dc", formula=amount(voice, self.roll))

    @property
    def changes(self) -> int:
        return event_kinds.USING.bit

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        event.harder += self.amount(ctx, use, ROLL)


@dataclass(frozen=True, eq=False)
class Reroll(_Interrupt):
    kind: str = "reroll"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("reroll", "switch"),)

    def words(self, voice: Voice) -> Message:
        return says("reroll")

    @property
    def changes(self) -> int:
        return _ROLLED | event_kinds.MISSING.bit

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        event.again = True
        ctx.emit("rerolled", RULE, use.user)


@dataclass(frozen=True, eq=False)
class Redirect(_Interrupt):
    kind: str = "redirect"
    onto: Who = THE_USER

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("redirect", "who", "onto"),)

    def words(self, voice: Voice) -> Message:
        return says("redirect", who=one_of(voice, self.onto))

    @property
    def changes(self) -> int:
        return _AIMED | _DAMAGE

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        """Onto the nearest of them."""
        others = [each for each in pick(self.onto, use.scope(ctx)) if each is not event.whom]
        if others:
            taker = min(others, key=lambda each: ctx.fight.distance(each, event.whom))
            ctx.emit("takes_place", RULE, taker, event.whom)
            event.redirect(taker)


@dataclass(frozen=True, eq=False)
class Cancel(_Interrupt):
    kind: str = "cancel"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("cancel", "switch"),)

    def words(self, voice: Voice) -> Message:
        if _awaits_only(voice, event_kinds.ATTACKING.bit | event_kinds.HITTING.bit):
            return says("cancel_attack")
        if _awaits_only(voice, event_kinds.SAVED.bit | event_kinds.FAILED_SAVE.bit):
            return says("cancel_save")
        return (
            says("nullify", stake=_stake(voice))
            if _awaits_only(voice, _AMOUNTS)
            else says("cancel")
        )

    @property
    def changes(self) -> int:
        others = event_kinds.USING.bit | event_kinds.PUSHING.bit | event_kinds.GAINING.bit
        return _AMOUNTS | _ROLLED | _AIMED | others

    def change(self, ctx: Context, use: Use, event: Event) -> None:
        event.cancelled = True
        saves = event.kind is event_kinds.SAVED or event.kind is event_kinds.FAILED_SAVE
        ctx.emit("reversed" if saves else "foiled", RULE, use.user, what=use.ability.name)
        if event.harm is not None:
            event.harm.multiply(0.0)


def _awaits_only(voice: Voice, bits: int) -> bool:
    ability = voice.ability
    return bool(ability.trigger) and all(
        event_kinds.BY_NAME[name].bit & bits for name in ability.events
    )


def _heals(voice: Voice) -> bool:
    return _awaits_only(voice, event_kinds.HEALING.bit)


def _stake(voice: Voice) -> Message:
    return phrase("stake.healing" if _heals(voice) else "stake.damage")
