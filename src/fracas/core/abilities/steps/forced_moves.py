"""Steps that move their targets, willing or not."""

from dataclasses import dataclass

from fracas.core.abilities.places import nearest_square
from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.board import FACINGS, direction
from fracas.core.board.compass import EASTWARD, SOUTHWARD
from fracas.core.descriptions.phrases import does, metres
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.descriptions.who_and_where import place
from fracas.core.play.ability_use import Use
from fracas.core.play.context import Context
from fracas.core.play.questions import Question
from fracas.core.rules.movement.forced import push_or_pull, slide
from fracas.core.state.clauses import CHOSEN, Place
from fracas.core.state.fighter import Fighter
from fracas.locales import Message


@dataclass(frozen=True, eq=False)
class _Shove(StepKind):
    @property
    def hostile(self) -> bool:
        return True

    def act_on_all(self, ctx: Context, use: Use, targets: list[Fighter]) -> None:
        """Whoever would be in the way of the others is moved first."""
        ranked = [(self.rank(ctx, use, each), place) for place, each in enumerate(targets)]
        super().act_on_all(ctx, use, [targets[place] for _, place in sorted(ranked)])

    def rank(self, ctx: Context, use: Use, target: Fighter) -> int:
        return -ctx.fight.distance(use.user, target)


@dataclass(frozen=True, eq=False)
class Push(_Shove):
    kind: str = "push"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("push", "distance"),)

    def words(self, voice: Voice) -> Message:
        return does("push", distance=metres(self.metres))

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        push_or_pull(ctx, use.user, target, self.metres, True, ctx.game.cites.ability)


@dataclass(frozen=True, eq=False)
class Pull(_Shove):
    kind: str = "pull"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("pull", "distance"),)

    def words(self, voice: Voice) -> Message:
        return does("pull", distance=metres(self.metres))

    def rank(self, ctx: Context, use: Use, target: Fighter) -> int:
        return ctx.fight.distance(use.user, target)

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        push_or_pull(ctx, use.user, target, self.metres, False, ctx.game.cites.ability)


@dataclass(frozen=True, eq=False)
class Slide(_Shove):
    kind: str = "slide"
    to: Place | None = None

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("slide", "distance", beside=(Key("to", "place"),)),)

    def words(self, voice: Voice) -> Message:
        if self.to is None:
            return does("steer", distance=metres(self.metres), who=voice.user)
        return does("slide", distance=metres(self.metres), place=place(voice, self.to))

    @property
    def needs_square(self) -> bool:
        return self.to is not None and self.to.kind == CHOSEN

    def rank(self, ctx: Context, use: Use, target: Fighter) -> int:
        grid, goal = ctx.fight.grid, self._goal(ctx, use, target)
        if grid is None or goal < 0:
            return super().rank(ctx, use, target)
        return grid.distance(target.square, target.size, goal, 1)

    def _goal(self, ctx: Context, use: Use, target: Fighter) -> int:
        to = self.to
        return -1 if to is None else nearest_square(to, use.scope(ctx), use.order, target.square)

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        grid, user, rule = ctx.fight.grid, use.user, ctx.game.cites.ability
        squares, east, south = ctx.fight.squares(self.metres), 0, 0
        if grid is not None and self.to is None:
            away = direction(grid, user.square, user.size, target.square, target.size)
            question = Question("direction", rule, user, target, what=use.ability.name)
            way = FACINGS.index(ctx.ask(user, question, (*FACINGS[away:], *FACINGS[:away])))
            east, south = EASTWARD[way], SOUTHWARD[way]
        elif grid is not None and (goal := self._goal(ctx, use, target)) >= 0:
            east, south = grid.offset(target.square, 1, goal, 1)
            squares = min(squares, grid.span(east, south))
        slide(ctx, user, target, east, south, squares, rule)
