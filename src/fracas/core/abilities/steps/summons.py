"""Steps that bring creatures into the fight, and send them away."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from fracas.core.abilities.applying_steps import level_of
from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.abilities.steps.conditions import moments_of
from fracas.core.board import nearest_free
from fracas.core.descriptions.amounts import how_many
from fracas.core.descriptions.conditions import named
from fracas.core.descriptions.phrases import does, duration, phrase, qualified, within
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.ability_use import Use
from fracas.core.play.context import Context
from fracas.core.rules.conditions import add_effect, dismiss
from fracas.core.rules.joining import MAX_FIGHTERS, enlist, join, unused_name
from fracas.core.rules.movement.occupancy import Bystanders
from fracas.core.state.conditions import COMMANDED, SUMMONED
from fracas.core.state.effects import Effect
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import SQUARE, Sheet
from fracas.locales import Message

MOST_SUMMONED: Final = 20

_TERMS: Final = (
    Key("turns", "turns"),
    Key("until", "term until"),
    Key("acts", "flag", default=True),
    Key("effect", "effect", "condition"),
)


@dataclass(frozen=True, eq=False)
class Summon(StepKind):
    kind: str = "summon"
    acts: bool = True
    until: str = ""

    @staticmethod
    def keys() -> tuple[Key, ...]:
        block = (
            Key("creature", "creature", "summoned", needed=True),
            Key("count", "few"),
            *_TERMS,
        )
        return (Key("summon", block=block),)

    def words(self, voice: Voice) -> Message:
        name = "" if self.summoned is None else self.summoned.name
        details = [] if self.summoned is None else [phrase("hp.number", number=self.summoned.hp)]
        details += self.details(voice)
        called = qualified(how_many(voice, self, "creatures", name=name), details)
        afar = voice.ability.target == SQUARE and self.who is None
        where = within(voice.ability.reach) if afar else ""
        return does("summon", creatures=called, where=where, duration=self.lasts(voice))

    def details(self, voice: Voice) -> list[Message]:
        found = [] if self.acts else [phrase("commanded")]
        if self.condition is not None:
            found.append(phrase("bearing", condition=named(voice, self.condition)))
        return found

    def lasts(self, voice: Voice) -> Message:
        return duration(self.turns, self.until, voice.user)

    @property
    def once(self) -> bool:
        return True

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        """With a `who`, they appear beside each of those."""
        chosen = use.order.square >= 0 and self.who is None
        for _ in range(level_of(ctx, use, self, NOBODY, MOST_SUMMONED)):
            if self.summoned is not None and len(ctx.fight.fighters) < MAX_FIGHTERS:
                self._call(ctx, use, self.summoned, use.order.square if chosen else target.square)

    def _call(self, ctx: Context, use: Use, sheet: Sheet, square: int) -> None:
        fight, user = ctx.fight, use.user
        if fight.grid is not None:
            crowd = Bystanders(fight, fight.grid, NOBODY, everyone=True)
            if (square := nearest_free(fight.grid, crowd, square, sheet.size)) < 0:
                return
        called = enlist(fight, unused_name(fight, sheet.name), user.side, sheet)
        called.square, called.facing = square, user.facing
        called.initiative = user.initiative
        ctx.emit("summons", "core.summon", user, called)
        lasts = (user.next_end(self.turns),) if self.turns else ()
        ends = moments_of(self.until, fight, user, called) if self.until else lasts
        add_effect(
            ctx, called, Effect(SUMMONED, user.id, ends, sustained=use.ability.concentration)
        )
        if not self.acts:
            add_effect(ctx, called, Effect(COMMANDED, user.id), quietly=True)
        if self.condition is not None:
            add_effect(ctx, called, Effect(self.condition, user.id), quietly=True)
        join(ctx, called)


@dataclass(frozen=True, eq=False)
class Copy(Summon):
    kind: str = "copy"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("copies", block=_TERMS),)

    def words(self, voice: Voice) -> Message:
        copy = qualified(phrase("copy"), self.details(voice))
        return does("copy", copy=copy, duration=self.lasts(voice))

    @property
    def once(self) -> bool:
        return False

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        if len(ctx.fight.fighters) < MAX_FIGHTERS:
            sheet = target.sheet if target.has(SUMMONED) else _body_of(target.sheet)
            self._call(ctx, use, sheet, target.square)


@lru_cache(maxsize=256)
def _body_of(sheet: Sheet) -> Sheet:
    """With its abilities, a copy of the user could copy itself, and would have fresh uses."""
    return replace(sheet, abilities=(), triggered=())


@dataclass(frozen=True, eq=False)
class Dismiss(StepKind):
    kind: str = "dismiss"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("dismiss", "switch"),)

    def words(self, voice: Voice) -> Message:
        return does("dismiss")

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        if target.has(SUMMONED):
            dismiss(ctx, target)
