"""Steps that move the user, at no cost in movement and provoking nothing."""

from dataclasses import dataclass
from typing import Final

from fracas.core.abilities.aiming import square_reach_refusal
from fracas.core.abilities.areas import named_targets
from fracas.core.abilities.places import nearest_square
from fracas.core.abilities.step_kind import Key, StepKind
from fracas.core.board import Crowd, Grid, direction, neighbour, ray
from fracas.core.descriptions import who_and_where
from fracas.core.descriptions.phrases import does, metres
from fracas.core.descriptions.point_of_view import Voice
from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Refusal
from fracas.core.play.context import Context
from fracas.core.rules.conditions import hindrance
from fracas.core.rules.movement.forced import place, trade_places
from fracas.core.rules.movement.move_action import room_refusal
from fracas.core.rules.movement.obstacles import walled_off
from fracas.core.rules.movement.occupancy import occupant, room_near
from fracas.core.rules.movement.walking import announce_crossings, arrive, is_cut_short
from fracas.core.state.clauses import CHOSEN, CHOSEN_SQUARE, Place
from fracas.core.state.conditions import IMMOVABLE, NO_MOVEMENT
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.locales import Message

_TO: Final = (Key("to", "place"),)


@dataclass(frozen=True, eq=False)
class _Move(StepKind):
    to: Place = CHOSEN_SQUARE

    def words(self, voice: Voice) -> Message:
        key = self.kind if self.needs_square else f"{self.kind}_to"
        return does(key, distance=metres(self.metres), place=who_and_where.place(voice, self.to))

    @property
    def once(self) -> bool:
        return True

    @property
    def needs_square(self) -> bool:
        return self.to.kind == CHOSEN

    def square_refusal(self, fight: Fight, user: Fighter, square: int) -> Refusal | None:
        if fight.grid is None or self.who is not None:
            return None
        refused = room_refusal(fight, user, square)
        refused = refused or self.way_refusal(fight, fight.grid, user, square)
        return refused or square_reach_refusal(fight, fight.grid, user, square, self.metres)

    def way(self, fight: Fight, grid: Grid, mover: Fighter, goal: int) -> list[int]:
        """The squares that it sets foot on."""
        return [] if goal == mover.square else [goal]

    def way_refusal(self, fight: Fight, grid: Grid, mover: Fighter, goal: int) -> Refusal | None:
        way = self.way(fight, grid, mover, goal)
        return fight.game.path_refusal(fight, mover, way) if way else None

    def is_barred(self, fight: Fight, grid: Grid, mover: Fighter, goal: int) -> bool:
        """A square that its user chose was checked with the order, or else forced by the GM."""
        checked = self.needs_square and self.who is None
        return not checked and self.way_refusal(fight, grid, mover, goal) is not None

    def goal(self, ctx: Context, use: Use, mover: Fighter) -> int:
        return nearest_square(self.to, use.scope(ctx), use.order, mover.square)

    def jump(self, ctx: Context, use: Use, mover: Fighter, willing: bool) -> None:
        fight, grid, goal = ctx.fight, ctx.fight.grid, self.goal(ctx, use, mover)
        if grid is None or goal < 0:
            return
        stays = mover is not use.user and mover.flagged(IMMOVABLE) is not None
        if not stays and (not self.needs_square or mover is not use.user):
            goal = _beside(fight, grid, mover, goal)
            stays = goal < 0 or bool(square_reach_refusal(fight, grid, mover, goal, self.metres))
        if stays or (willing and self.is_barred(fight, grid, mover, goal)):
            ctx.emit("unmoved", ctx.game.cites.ability, use.user, mover)
        else:
            place(ctx, mover, goal, ctx.game.cites.ability)


def _beside(fight: Fight, grid: Grid, mover: Fighter, square: int) -> int:
    """The square, or else a free one on the mover's side of whoever stands there."""
    if occupant(fight, grid, mover, square) is not NOBODY:
        nearer = neighbour(grid, square, direction(grid, square, 1, mover.square, mover.size))
        square = square if nearer < 0 else nearer
    return room_near(fight, grid, mover, square)


@dataclass(frozen=True, eq=False)
class Teleport(_Move):
    kind: str = "teleport"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("teleport", "distance", beside=_TO),)

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        self.jump(ctx, use, target, willing=target is use.user)


@dataclass(frozen=True, eq=False)
class Leap(_Move):
    kind: str = "leap"
    as_movement: bool = False
    rise: float = -1.0  # metres upward; any height if negative

    @staticmethod
    def keys() -> tuple[Key, ...]:
        beside = (*_TO, Key("as_movement", "flag"), Key("rise", "distance", "rise"))
        return (Key("leap", "distance", beside=beside),)

    def words(self, voice: Voice) -> Message:
        key = self.kind if self.needs_square else "leap_to"
        key = f"{key}_as_movement" if self.as_movement else key
        leaps = does(key, distance=metres(self.metres), place=who_and_where.place(voice, self.to))
        return leaps if self.rise < 0 else does("rise", does=leaps, distance=metres(self.rise))

    def square_refusal(self, fight: Fight, user: Fighter, square: int) -> Refusal | None:
        stuck = None if square == user.square else hindrance(user, NO_MOVEMENT)
        if stuck is None and self.as_movement and fight.grid is not None:
            left = fight.game.movement_left(fight, user)
            if (far := fight.grid.distance(user.square, 1, square, 1)) > left:
                rule = fight.game.cites.movement
                return Refusal("too_far", rule, user, amount=left, what=str(far))
        grid = fight.grid
        if grid is not None and 0 <= self.rise < int(grid.height(square)) - fight.height(user):
            return Refusal("too_high", fight.game.cites.ability, user, what=grid.name(square))
        return stuck or super().square_refusal(fight, user, square)

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        grid, start = ctx.fight.grid, target.square
        if target.flagged(NO_MOVEMENT) is None:
            self.jump(ctx, use, target, willing=True)
        if self.as_movement and grid is not None:
            ctx.game.spend_movement(ctx, target, grid.distance(start, 1, target.square, 1))


@dataclass(frozen=True, eq=False)
class Dash(_Move):
    kind: str = "dash"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("dash", "distance", beside=_TO),)

    def square_refusal(self, fight: Fight, user: Fighter, square: int) -> Refusal | None:
        stuck = None if square == user.square else hindrance(user, NO_MOVEMENT)
        return stuck or super().square_refusal(fight, user, square)

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        fight, grid, mover = ctx.fight, ctx.fight.grid, target
        goal, status, start = self.goal(ctx, use, mover), mover.status, mover.square
        if grid is None or goal < 0 or mover.flagged(NO_MOVEMENT) is not None:
            return
        if self.is_barred(fight, grid, mover, goal):
            ctx.emit("unmoved", ctx.game.cites.ability, use.user, mover)
            return
        passed: list[Fighter] = []
        way, effects = self.way(fight, grid, mover, goal), mover.effects.copy()
        for done, square in enumerate(way):
            if mover.effects != effects and is_cut_short(fight, mover, effects, way[done:]):
                break
            other = occupant(fight, grid, mover, square)
            if other is not NOBODY:
                passed.append(other)
                continue
            use.crossed = tuple(dict.fromkeys([*use.crossed, *passed]))
            arrive(ctx, grid, mover, square, falling=True)
            if mover.status != status or mover.square != square:
                break
        if mover.square != start:
            ctx.emit("moves", ctx.game.cites.ability, mover, what=grid.name(mover.square))
            announce_crossings(ctx, mover, [each for each in passed if each in use.crossed])

    def way(self, fight: Fight, grid: Grid, mover: Fighter, goal: int) -> list[int]:
        east, south = grid.offset(mover.square, 1, goal, 1)
        squares = min(fight.squares(self.metres), grid.span(east, south))
        path, walls = (
            ray(grid, Crowd(), mover.square, mover.size, east, south, squares),
            walled_off(fight, mover),
        )
        stops = [place for place, square in enumerate(path) if square in walls]
        return path[: stops[0]] if stops else path


@dataclass(frozen=True, eq=False)
class Swap(StepKind):
    kind: str = "swap"

    @staticmethod
    def keys() -> tuple[Key, ...]:
        return (Key("swap", "switch"),)

    def words(self, voice: Voice) -> Message:
        return does("swap", who=voice.user)

    def target_refusal(self, fight: Fight, user: Fighter, target: Fighter) -> Refusal | None:
        return _swap_refusal(fight, user, target) if self.aimed else None

    def act(self, ctx: Context, use: Use, target: Fighter) -> None:
        user, rule = use.user, ctx.game.cites.ability
        checked = self in use.ability.steps and self.aimed and target in named_targets(use.order)
        if checked or _swap_refusal(ctx.fight, user, target) is None:
            trade_places(ctx, user, target, rule)
        else:
            ctx.emit("unmoved", rule, user, user)


def _swap_refusal(fight: Fight, user: Fighter, target: Fighter) -> Refusal | None:
    """It is a move of the user's own, and none of the target's."""
    if fight.grid is None or target is user:
        return None
    return fight.game.path_refusal(fight, user, [target.square])
