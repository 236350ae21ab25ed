"""Walking, being pushed and falling."""

from typing import Final

from fracas.core.actions import Action, Order, Param, Refusal, reveal
from fracas.core.board import (
    Grid,
    approach,
    cheapest_path,
    direction,
    reachable,
    straight_path,
)
from fracas.core.bystanders import Bystanders, occupant, room_near, watchers
from fracas.core.conditions import hindrance
from fracas.core.context import Context
from fracas.core.fight import Fight
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.health import Harm
from fracas.core.modifiers import NO_MOVEMENT
from fracas.core.questions import Question

OPPORTUNITY: Final = "opportunity"
# Half a square left over from a diagonal, when they alternate; it is owed on the next move.
HALF_SQUARE: Final = "half_square"


def provoked(fight: Fight, mover: Fighter, path: list[int]) -> list[Fighter]:
    """Who would be offered an opportunity attack along a path."""
    steps = list(zip([mover.square, *path], path, strict=False))
    return [
        watcher
        for watcher in watchers(fight, mover)
        if any(fight.game.provokes(fight, watcher, mover, a, b) for a, b in steps)
    ]


def allowance(fight: Fight, mover: Fighter) -> int:
    """The dearest walk that it can pay for, in half squares."""
    left = fight.game.movement_left(fight, mover)
    if left <= 0 or mover.flagged(NO_MOVEMENT) is not None:
        return 0
    return 2 * left + 1 - mover.count(HALF_SQUARE)


def destinations(fight: Fight, mover: Fighter) -> dict[int, int]:
    """The squares that it can walk to, with their cost in half squares."""
    grid = fight.grid
    if grid is None:
        return {}
    crowd = Bystanders(fight, grid, mover)
    return reachable(grid, crowd, mover.square, mover.size, allowance(fight, mover))


def route(fight: Fight, grid: Grid, order: Order) -> list[int]:
    """The order's path, empty if there is none: the cheapest, then the safest."""
    if order.path is None:
        mover = order.actor
        crowd = Bystanders(fight, grid, mover, wary=True)
        path: list[int] = []
        for place, goal in enumerate((*order.via, order.square)):
            crowd.passing = place < len(order.via)
            start = path[-1] if path else mover.square
            leg = cheapest_path(grid, crowd, start, mover.size, goal, "jumping" in order.words)
            if leg is None:
                return []
            path += leg
        order.path = path
    return order.path


def path_cost(grid: Grid, mover: Fighter, path: list[int], jumping: bool = False) -> int:
    cost, here = 0, mover.square
    for square in path:
        cost += grid.step_cost(here, square, mover.size, jumping)
        here = square
    return cost


def toward(fight: Fight, mover: Fighter, target: Fighter, reach: int, budget: int) -> Order | None:
    """The move that brings a target nearest to being within `reach` squares, if one does."""
    grid = fight.grid
    if grid is None or budget < 2:
        return None
    crowd = Bystanders(fight, grid, mover)
    path = approach(
        grid, crowd, mover.square, mover.size, target.square, target.size, reach, budget
    )
    if not path:
        return None
    order = Order(MOVE, mover, square=path[-1])
    order.path = path
    return order


def approaches(fight: Fight, mover: Fighter, path: list[int], other: Fighter) -> bool:
    """Does any square of the path lie nearer to `other` than the mover stands?"""
    grid, now = fight.grid, fight.distance(mover, other)
    return grid is not None and any(
        grid.distance(square, mover.size, other.square, other.size) < now for square in path
    )


def face(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    grid = fight.grid
    if grid is not None and target.square != fighter.square:
        fighter.facing = direction(grid, fighter.square, fighter.size, target.square, target.size)


def walk(ctx: Context, mover: Fighter, path: list[int], jumping: bool = False) -> None:
    """Follow a path, and pay for it, until something stops the mover."""
    fight, game = ctx.fight, ctx.game
    grid = fight.grid
    if grid is None:
        return
    alert: list[Fighter] = []
    lurking = False
    for other in fight.fighters:
        if other.side != mover.side:
            lurking = lurking or other.hidden
            if other.alive and _may_strike(fight, other, mover, 2 * len(path)):
                alert.append(other)
    # If something may slow the mover on its way, each step is paid at the price of its moment.
    eventful = bool(alert or fight.zones)
    effects = mover.effects.copy()
    cost, start, status = 0, mover.square, mover.status
    for square in path:
        here = mover.square
        step = grid.step_cost(here, square, mover.size, jumping)
        if lurking and _bumps(ctx, grid, mover, square):
            break
        struck = bool(alert) and _run_gauntlet(ctx, mover, square, alert)
        if mover.status != status or mover.square != here:
            break
        if eventful:
            if (struck or mover.effects != effects) and step > allowance(fight, mover):
                break
            _pay(ctx, mover, step)
        cost += step
        mover.facing = direction(grid, here, 1, square, 1)
        _arrive(ctx, grid, mover, square, falling=jumping)
        if mover.status != status or mover.square != square:
            break
    if not eventful:
        _pay(ctx, mover, cost)
    if mover.square != start and mover.alive:
        if eventful or mover.square != path[-1]:
            step_aside(fight, mover)
        ctx.emit(
            "moves", game.cites.movement, mover, amount=cost // 2, what=grid.name(mover.square)
        )


def _pay(ctx: Context, mover: Fighter, halves: int) -> None:
    halves += mover.count(HALF_SQUARE)
    if halves % 2 or HALF_SQUARE in mover.counters:
        mover.counters[HALF_SQUARE] = halves % 2
    ctx.game.spend_movement(ctx, mover, halves // 2)


def _may_strike(fight: Fight, watcher: Fighter, mover: Fighter, margin: int) -> bool:
    threat = fight.game.threat(fight, watcher, mover)
    return threat > 0 and fight.distance(watcher, mover) <= threat + margin


def _bumps(ctx: Context, grid: Grid, mover: Fighter, square: int) -> bool:
    other = occupant(ctx.fight, grid, mover, square)
    if not other.hidden or other.side == mover.side:
        return False
    reveal(ctx, other)
    ctx.emit("bumps", "core.hidden", mover, other)
    return True


def step_aside(fight: Fight, mover: Fighter) -> None:
    """Whoever ends up on another's square (stopped in passing, raised from death) goes beside."""
    grid = fight.grid
    if grid is not None and occupant(fight, grid, mover, mover.square) is not NOBODY:
        free = room_near(fight, grid, mover, mover.square)
        mover.square = mover.square if free < 0 else free


def _run_gauntlet(ctx: Context, mover: Fighter, square: int, alert: list[Fighter]) -> bool:
    """Offer the opportunity attacks that one step provokes. True if any was made."""
    fight, game = ctx.fight, ctx.game
    here, status = mover.square, mover.status
    question: Question | None = None
    for watcher in alert:
        if watcher.alive and game.provokes(fight, watcher, mover, here, square):
            question = question or Question(OPPORTUNITY, game.cites.opportunity, mover, mover)
            question.offer(watcher, OPPORTUNITY)
    struck = False
    while question is not None and mover.status == status and mover.square == here:
        choice = ctx.react(question)
        if choice is None:
            break
        struck = True
        alert.remove(choice.who)
        if choice.who.hidden:
            reveal(ctx, choice.who)
        outer = ctx.begin()
        ctx.emit(OPPORTUNITY, game.cites.opportunity, choice.who, mover)
        game.opportunity_attack(ctx, choice.who, mover)
        ctx.finish(outer)
    return struck


def _arrive(ctx: Context, grid: Grid, mover: Fighter, square: int, falling: bool) -> None:
    here = mover.square
    mover.square = square
    if falling and (drop := grid.height(here) - grid.height(square)) > 1:
        damage = ctx.number(Question("fall", "core.fall", mover, amount=drop), 0, 0, 9999)
        ctx.emit("falls", "core.fall", mover, amount=drop)
        ctx.game.damage(ctx, Harm(NOBODY, mover, damage))
    if mover.alive:
        ctx.game.stepped(ctx, mover, here)


def shift(
    ctx: Context, source: Fighter, target: Fighter, metres: float, away: bool, rule: str
) -> None:
    """Push or pull in a straight line, until something is in the way."""
    fight = ctx.fight
    grid = fight.grid
    squares = fight.squares(metres)
    if grid is not None:
        crowd = Bystanders(fight, grid, target)
        path = straight_path(
            grid, crowd, target.square, target.size, source.square, source.size, squares, away
        )
        alert = watchers(fight, target) if not away and ctx.game.pulls_provoke else []
        squares = 0
        for square in path:
            here = target.square
            if alert:
                _run_gauntlet(ctx, target, square, alert)
            in_the_way = occupant(fight, grid, target, square) is not NOBODY
            if in_the_way or not target.alive or target.square != here:
                break
            squares += 1
            _arrive(ctx, grid, target, square, falling=True)
    kind = "unmoved" if squares == 0 else "pushed" if away else "pulled"
    ctx.emit(kind, rule, source, target, squares)


def place(ctx: Context, fighter: Fighter, square: int, rule: str) -> None:
    """Put a creature on a square without crossing those between."""
    grid = ctx.fight.grid
    if grid is not None:
        here = fighter.square
        fighter.square = square
        step_aside(ctx.fight, fighter)
        ctx.emit("placed", rule, fighter, what=grid.name(fighter.square))
        if fighter.alive:
            ctx.game.stepped(ctx, fighter, here)


def room_refusal(
    fight: Fight, fighter: Fighter, square: int, omniscient: bool = False
) -> Refusal | None:
    """Is there room for it there, as far as it knows?"""
    grid = fight.grid
    if grid is None:
        return Refusal("no_positions", "core.no-positions", firm=True)
    if not grid.fits(square, fighter.size):
        return Refusal("no_room", "core.grid", fighter, what=grid.name(square), firm=True)
    other = occupant(fight, grid, fighter, square)
    if other is not NOBODY and (omniscient or not other.hidden or other.side == fighter.side):
        return Refusal("occupied", "core.grid", fighter, other, what=grid.name(square), firm=True)
    return None


def _can_move(fight: Fight, mover: Fighter) -> Refusal | None:
    if fight.grid is None:
        return Refusal("no_positions", "core.no-positions", firm=True)
    refused = hindrance(mover, NO_MOVEMENT)
    if refused is None and fight.game.movement_left(fight, mover) <= 0:
        return Refusal("no_movement", fight.game.cites.movement, mover)
    return refused


def _check_move(fight: Fight, order: Order) -> Refusal | None:
    mover, grid, game = order.actor, fight.grid, fight.game
    refused = room_refusal(fight, mover, order.square)
    if refused is not None or grid is None:
        return refused
    path = route(fight, grid, order)
    if not path:
        key = "already_there" if order.square == mover.square else "no_path"
        return Refusal(key, "core.grid", mover, what=grid.name(order.square), firm=True)
    cost = path_cost(grid, mover, path, "jumping" in order.words)
    if cost > allowance(fight, mover):
        left = game.movement_left(fight, mover)
        return Refusal("too_far", game.cites.movement, mover, amount=left, what=str(cost // 2))
    return game.path_refusal(fight, mover, path)


def _move(ctx: Context, order: Order) -> None:
    mover, grid = order.actor, ctx.fight.grid
    if grid is not None:
        walk(ctx, mover, route(ctx.fight, grid, order), "jumping" in order.words)


def has_positions(fight: Fight, _: Fighter) -> bool:
    """The `applies` of an action that means nothing without a map."""
    return fight.grid is not None


MOVE: Final = Action(
    "move",
    "core.grid",
    _move,
    params=(
        Param("square", "square"),
        Param("squares", "via", "via", optional=True),
        Param("flag", "jumping", "jumping", optional=True),
    ),
    ready=_can_move,
    check=_check_move,
    applies=has_positions,
    quiet=True,
)
