"""Steps that take HP or give them."""

from dataclasses import dataclass

from fracas.core.abilities.applying_steps import power_of
from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.descriptions.amounts import damage, quantity
from fracas.core.descriptions.phrases import does, duration, phrase
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.ability_use import Use
from fracas.core.play.amounts import WEAPON
from fracas.core.play.context import Context
from fracas.core.play.harm import BY_ABILITY, BY_AREA, DIRECT, RESISTIBLE, Harm
from fracas.core.play.raising_events import notify
from fracas.core.rules.damage_events import with_bane
from fracas.core.state.clauses import Named
from fracas.core.state.event_kinds import HEALING
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import tags_of
from fracas.dice import Roll
from fracas.dice.deferred import deferred_parts
from fracas.locales import Message


@dataclass(frozen=True, eq=False)
class Damage(StepKind):
    kind: str = "damage"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("damage", "amount", beside=(Key("type", "damage_type"),)),)

    def words(self, voice: Voice) -> Message:
        borrowed = voice.owner.weapon.type if names_the_weapon(self.roll) else ""
        return does("damage", damage=damage(voice, self.roll, self.type or borrowed))

    @property
    def hostile(self) -> bool:
        return True

    @property
    def survives_saves(self) -> bool:
        return True

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        ability = use.ability
        saved = target in use.saved and self.aimed and not self.despite_save
        if saved and not ability.halves:
            return
        amount = with_bane(ctx, ability, use.user, target, power_of(ctx, use, self, target))
        type = self.type
        if not type and use.weapon_damage >= 0 and names_the_weapon(self.roll):
            type = use.order.arm.type
        harm = Harm(use.user, target, amount, type, self._cause(use, target), ability=ability)
        harm.halved = saved
        for shielded, factor in use.factors:
            if shielded is target:
                harm.multiply(factor)
        ctx.game.damage(ctx, harm)

    def _cause(self, use: Use, target: Fighter) -> int:
        if target is use.user and use.effect is not None:
            return DIRECT  # a condition at work on its bearer
        if use.ability.save:
            return RESISTIBLE
        return BY_ABILITY if use.ability.area is None and len(use.targets) == 1 else BY_AREA


def names_the_weapon(amount: Roll | None) -> bool:
    names = [] if amount is None else deferred_parts(amount)
    return any(isinstance(name, Named) and name.name == WEAPON for name in names)


@dataclass(frozen=True, eq=False)
class Heal(StepKind):
    kind: str = "healing"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("heal", "amount"),)

    def words(self, voice: Voice) -> Message:
        return does("heal", hp=quantity(voice, self.roll, phrase("unit.hp")))

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        amount = power_of(ctx, use, self, target)
        if ctx.awaits(HEALING):
            event = notify(ctx, HEALING, use.user, target, amount, tags_of(None, use.ability))
            if event.cancelled:
                return
            amount = event.amount
        ctx.game.heal(ctx, use.user, target, amount, use.ability)


@dataclass(frozen=True, eq=False)
class TemporaryHp(StepKind):
    kind: str = "temporary_hp"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("temporary_hp", "amount", beside=(Key("fades_in", "turns"),)),)

    def words(self, voice: Voice) -> Message:
        hp = quantity(voice, self.roll, phrase("unit.temporary_hp"))
        return does("temporary_hp", hp=hp, duration=duration(self.turns))

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        ends = ctx.game.duration(ctx.fight, use.user, target, self.turns) if self.turns else ()
        ctx.game.grant_temporary_hp(ctx, use, target, power_of(ctx, use, self, target), ends)
