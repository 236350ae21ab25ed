"""A step that rolls one of the game's own checks."""

from dataclasses import dataclass

from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.descriptions.amounts import amount
from fracas.core.descriptions.phrases import chained, does
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.ability_use import Use
from fracas.core.play.amounts import result_of
from fracas.core.play.context import Context
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import ROLL
from fracas.locales import Message, Term


@dataclass(frozen=True, eq=False)
class Check(StepKind):
    """The next step reads its margin as `rolled`, which is negative on a failure."""

    kind: str = "check"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        block = (Key("stat", "checked", "note", needed=True), Key("dc", "amount", needed=True))
        return (Key("check", block=block),)

    def words(self, voice: Voice) -> Message:
        scores = chained([Term(score, "skill") for score in self.note.split("+")], "plus")
        return does("check", score=scores, formula=amount(voice, self.roll))

    @property
    def once(self) -> bool:
        return True

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        difficulty = 0 if self.roll is None else result_of(self.roll, use.scope(ctx), ROLL)
        use.last_roll = ctx.game.margin(ctx, target, self.note, difficulty)
