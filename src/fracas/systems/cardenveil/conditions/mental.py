"""Charmed, Frightened, Enraged and the other mental conditions: what they forbid and force."""

from typing import Final

from fracas.kit import (
    FOE,
    MOVE,
    NO_ACTION,
    NOBODY,
    UP,
    Ability,
    Context,
    Fight,
    Fighter,
    Order,
    Pool,
    Refusal,
    approaches,
    attempt,
    carry_out,
    compelled_move_toward,
    destinations,
    refusal,
    targets_of,
    walk_budget,
)
from fracas.systems.cardenveil.actions.movement import forfeit_movement, movement_left, speed
from fracas.systems.cardenveil.conditions.definitions import (
    CHARMED,
    CRAZED,
    DOMINATED,
    ENRAGED,
    FRIGHTENED,
    MENTAL,
    PANICKED,
    PROVOKED,
    RULE,
)
from fracas.systems.cardenveil.conditions.marks import HIDDEN
from fracas.systems.cardenveil.turns.action_economy import ACTION, forfeit_actions

_D6: Final = Pool(1, 6)


def _nearest(fight: Fight, actor: Fighter, among: list[Fighter]) -> Fighter:
    """The nearest that stands and can be seen; NOBODY if none does."""
    found = NOBODY
    for other in among:
        if other is actor or other.status != UP or other.hidden or other.has(HIDDEN):
            continue
        nearer = found is NOBODY or fight.distance(actor, other) < fight.distance(actor, found)
        if nearer and fight.sees(actor, other):
            found = other
    return found


def _provoker(fight: Fight, actor: Fighter) -> Fighter:
    """Whoever provoked it last, and still stands where it can be found."""
    if not actor.has(PROVOKED):
        return NOBODY
    for effect in actor.effects[::-1]:
        if effect.condition is PROVOKED and effect.source not in (-1, actor.id):
            source = fight.fighters[effect.source]
            if source.status == UP and not source.hidden and not source.has(HIDDEN):
                return source
    return NOBODY


def cannot_harm_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    """What keeps it from harming that creature, even by an area."""
    for effect in actor.effects:
        condition, source = effect.condition, fight.fighter(effect.source)
        if (condition is CHARMED or condition is FRIGHTENED) and source is target:
            return Refusal("will_not_harm", RULE, actor, target, what=condition.id)
        if condition is DOMINATED and source.side == target.side and source.status == UP:
            return Refusal("obeys", RULE, actor, source)
    return None


def forced_target_refusal(fight: Fight, actor: Fighter, target: Fighter) -> Refusal | None:
    """What makes it aim at someone else."""
    provoker = _provoker(fight, actor)
    if provoker is not NOBODY:
        return None if target is provoker else Refusal("must_target", RULE, actor, provoker)
    if actor.has(ENRAGED):
        nearest = _nearest(fight, actor, fight.fighters)
        if nearest is not NOBODY and fight.distance(actor, target) > fight.distance(actor, nearest):
            return Refusal("must_target", RULE, actor, nearest)
    return None


def area_refusal(fight: Fight, order: Order, ability: Ability) -> Refusal | None:
    """A harmful area leaves out whom it spares, and takes in whom it is set on."""
    actor = order.actor
    if ability.area is None or ability.target != FOE or actor.flagged(MENTAL) is None:
        return None
    caught = targets_of(fight, order, ability)
    for target in caught:
        if (refused := cannot_harm_refusal(fight, actor, target)) is not None:
            return refused
    refusals = [forced_target_refusal(fight, actor, target) for target in caught]
    return refusals[0] if refusals and None not in refusals else None


def path_refusal(fight: Fight, mover: Fighter, path: list[int]) -> Refusal | None:
    grid = fight.grid
    for effect in mover.effects:
        source = fight.fighter(effect.source)
        feared = effect.condition is FRIGHTENED and source is not NOBODY and source.alive
        if feared and source is not mover and approaches(fight, mover, path, source):
            return Refusal("afraid", RULE, mover, source)
    provoker = _provoker(fight, mover)
    if grid is not None and provoker is not NOBODY:
        after = grid.distance(path[-1], mover.size, provoker.square, provoker.size)
        if after >= fight.distance(mover, provoker):
            return Refusal("must_approach", RULE, mover, provoker)
    return None


def _forced_target(fight: Fight, actor: Fighter) -> Fighter:
    """Whom it has to attack this turn, or NOBODY. Between two as near, it picks a foe."""
    provoker = _provoker(fight, actor)
    if provoker is NOBODY and actor.has(ENRAGED):
        return _nearest(fight, actor, fight.foes(actor) + fight.allies(actor))
    return provoker


def action_refusal(fight: Fight, actor: Fighter) -> Refusal | None:
    """An Action that harms nobody is not for one who owes an attack, and could make it."""
    target = _forced_target(fight, actor)
    if target is NOBODY or cannot_harm_refusal(fight, actor, target) is not None:
        return None
    strikes = refusal(fight, Order(fight.game.actions["attack"], actor, target)) is None
    if strikes or (actor.has(ENRAGED) and _can_close_in(fight, actor, target)):
        return Refusal("must_target", RULE, actor, target)
    return None


def _can_close_in(fight: Fight, actor: Fighter, target: Fighter) -> bool:
    gap = fight.distance(actor, target) - fight.squares(actor.weapon.reach)
    return 0 < gap <= movement_left(actor)


def _approach_and_attack(ctx: Context, actor: Fighter, target: Fighter) -> None:
    fight, reach = ctx.fight, actor.weapon.reach
    if not fight.reaches(actor, target, reach):
        move = compelled_move_toward(
            fight, actor, target, fight.squares(reach), walk_budget(fight, actor)
        )
        if move is not None:
            attempt(ctx, move)
    attempt(ctx, Order(ctx.game.actions["attack"], actor, target))


def _wander(ctx: Context, actor: Fighter) -> None:
    squares = sorted([each for each in destinations(ctx.fight, actor) if each != actor.square])
    if squares:
        attempt(ctx, Order(MOVE, actor, square=squares[ctx.pick(len(squares))]))


def _act_crazed(ctx: Context, actor: Fighter) -> None:
    face = ctx.roll(_D6, actor, CRAZED.id)
    deed = "raves_attacks" if face <= 2 else "raves_wanders" if face <= 4 else "raves_idles"
    ctx.emit(deed, RULE, actor, amount=face)
    if face <= 2:
        ally = _nearest(ctx.fight, actor, ctx.fight.allies(actor))
        if ally is not NOBODY:
            _approach_and_attack(ctx, actor, ally)
    elif face <= 4:
        _wander(ctx, actor)


def _flee(ctx: Context, actor: Fighter, source: Fighter) -> None:
    """Half its speed, to the square farthest from what it fears."""
    fight = ctx.fight
    grid = fight.grid
    ctx.emit("flees", RULE, actor)
    if source is NOBODY or source is actor:
        source = _nearest(fight, actor, fight.foes(actor))
    if grid is None or source is NOBODY:
        return
    budget = 2 * (speed(actor) // 2) + 1
    ways = [
        (-grid.distance(square, actor.size, source.square, source.size), cost, square)
        for square, cost in destinations(fight, actor).items()
        if cost <= budget
    ]
    if ways and -min(ways)[0] > fight.distance(actor, source):
        carry_out(ctx, Order(MOVE, actor, square=min(ways)[2]))


def at_turn_start(ctx: Context, actor: Fighter) -> None:
    """Panic and madness play the turn in the creature's place."""
    panic = actor.effect(PANICKED)
    if panic is not None:
        _flee(ctx, actor, ctx.fight.fighter(panic.source))
    elif actor.has(CRAZED) and actor.flagged(NO_ACTION) is None:
        _act_crazed(ctx, actor)
    else:
        return
    forfeit_actions(actor)
    forfeit_movement(actor)


def at_turn_end(ctx: Context, actor: Fighter) -> None:
    """The attack that rage or a provocation demands is made, if the Action is still there."""
    if actor.count(ACTION) and actor.flagged(NO_ACTION) is None:
        target = _forced_target(ctx.fight, actor)
        if target is not NOBODY and actor.has(ENRAGED):
            _approach_and_attack(ctx, actor, target)
        elif target is not NOBODY:
            attempt(ctx, Order(ctx.game.actions["attack"], actor, target))
