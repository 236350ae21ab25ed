"""Steps that give a resource, or more of a turn."""

from dataclasses import dataclass

from fracas.core.abilities.applying_steps import power_of
from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.descriptions.amounts import counted
from fracas.core.descriptions.phrases import does
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.ability_use import Use
from fracas.core.play.context import Context
from fracas.core.rules.rests import recover
from fracas.core.state.fighter import Fighter
from fracas.locales import Message, Term


@dataclass(frozen=True, eq=False)
class Restore(StepKind):
    kind: str = "restore"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        resource = Key("resource", "term counter", "note", needed=True)
        return (Key("restores", block=(resource, Key("amount", "amount", needed=True))),)

    def words(self, voice: Voice) -> Message:
        return counted(voice, self.roll, "does.restore", what=Term(self.note, "counter"))

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        recover(ctx, target, self.note, power_of(ctx, use, self, target), ctx.game.cites.ability)


@dataclass(frozen=True, eq=False)
class Give(StepKind):
    kind: str = "give"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        resource = Key("resource", "budget", "note", needed=True)
        return (Key("gives", block=(resource, Key("amount", "change", "level"))),)

    def words(self, voice: Voice) -> Message:
        key = "give" if self.level > 0 else "forfeit"
        return does(key, count=abs(self.level), what=Term(self.note, "counter"))

    @property
    def hostile(self) -> bool:
        return self.level < 0

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        change = max(self.level, -target.count(self.note))
        if change:
            target.gain(self.note, change)
            kind = "regains" if change > 0 else "forfeits"
            ctx.emit(kind, ctx.game.cites.ability, target, amount=abs(change), what=self.note)
