"""The turn of the crazed, which a d6 plays, and the flight of the panicked."""

from typing import Final

from fracas.kit import (
    END,
    MOVE,
    NO_ACTION,
    NOBODY,
    ON_TURN,
    REACTION,
    Context,
    Fighter,
    Order,
    Pool,
    Refusal,
    attempt,
    destinations,
)
from fracas.systems.cardenveil.abilities.restrictions import is_deliberate
from fracas.systems.cardenveil.actions.movement import forfeit_movement, speed
from fracas.systems.cardenveil.conditions.definitions import CRAZED, PANICKED, RULE
from fracas.systems.cardenveil.conditions.mental import is_beside_itself, nearest
from fracas.systems.cardenveil.conditions.owed_attack import approach_and_attack
from fracas.systems.cardenveil.turns.action_economy import LEGENDARY_REACTION, forfeit_actions

_D6: Final = Pool(1, 6)
_DRIVEN: Final = "driven"  # a counter, only there while the condition gives the orders


def own_will_refusal(order: Order) -> Refusal | None:
    """It makes no choice on its turn. It still reacts, if it can."""
    actor, ability = order.actor, order.ability
    if not is_beside_itself(actor) or actor.count(_DRIVEN):
        return None
    chosen = ability is None or is_deliberate(ability)
    reacts = order.action.timing != ON_TURN or order.cost in (REACTION, LEGENDARY_REACTION)
    if reacts or not chosen or order.action is END:
        return None
    return Refusal("hindered", RULE, actor, what=(PANICKED if actor.has(PANICKED) else CRAZED).id)


def _wander(ctx: Context, actor: Fighter) -> None:
    squares = sorted([each for each in destinations(ctx.fight, actor) if each != actor.square])
    if squares:
        attempt(ctx, Order(MOVE, actor, square=squares[ctx.pick(len(squares))]))


def _act_crazed(ctx: Context, actor: Fighter) -> None:
    face = ctx.roll(_D6, actor, CRAZED.id)
    deed = "raves_attacks" if face <= 2 else "raves_wanders" if face <= 4 else "raves_idles"
    ctx.emit(deed, RULE, actor, amount=face)
    if face <= 2:
        if allies := nearest(ctx.fight, actor, ctx.fight.allies(actor)):
            approach_and_attack(ctx, actor, allies[0])
    elif face <= 4:
        _wander(ctx, actor)


def _flee(ctx: Context, actor: Fighter, source: Fighter) -> None:
    """Half its speed, to the farthest square from what it fears that it dares walk to."""
    fight = ctx.fight
    grid = fight.grid
    ctx.emit("flees", RULE, actor)
    if source is NOBODY or source is actor:
        source = (nearest(fight, actor, fight.foes(actor)) or [NOBODY])[0]
    if grid is None or source is NOBODY:
        return
    budget, now = 2 * (speed(actor) // 2) + 1, fight.distance(actor, source)
    ways = [
        (-grid.distance(square, actor.size, source.square, source.size), cost, square)
        for square, cost in destinations(fight, actor).items()
        if cost <= budget
    ]
    for closeness, _, square in sorted(ways):
        if -closeness <= now or attempt(ctx, Order(MOVE, actor, square=square)):
            return


def play_turn(ctx: Context, actor: Fighter) -> None:
    """Panic and madness play the turn in the creature's place."""
    panic = actor.effect(PANICKED)
    if panic is None and (not actor.has(CRAZED) or actor.flagged(NO_ACTION) is not None):
        return
    actor.counters[_DRIVEN] = 1
    if panic is None:
        _act_crazed(ctx, actor)
    else:
        _flee(ctx, actor, ctx.fight.fighter(panic.source))
    actor.forget(_DRIVEN)
    forfeit_actions(actor)
    forfeit_movement(actor)
