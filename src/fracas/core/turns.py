"""Rounds and turns. Who is still to act is a list of ids, so the order can change at any time."""

from typing import Final

from fracas.core.actions import Action, Order
from fracas.core.conditions import expire
from fracas.core.context import Context
from fracas.core.effects import Effect
from fracas.core.fight import CAMP, Fight
from fracas.core.fighter import DEAD, NOBODY, Fighter
from fracas.core.health import Harm
from fracas.core.modifiers import DAMAGE
from fracas.core.movement import HALF_SQUARE
from fracas.core.sheet import Sheet

MAX_FIGHTERS: Final = 2000


def enlist(fight: Fight, name: str, side: str, sheet: Sheet) -> Fighter:
    """Add a fresh creature to the fight, with no square and no place in the order yet."""
    fighter = Fighter(len(fight.fighters), name, side, sheet)
    fighter.effects = [Effect(trait) for trait in sheet.traits]
    fighter.stock = {
        a.name: a.stock for a in sheet.abilities + sheet.triggered if a.stock or a.item
    }
    fight.game.equip(fight, fighter)
    fight.fighters.append(fighter)
    return fighter


def unused_name(fight: Fight, base: str, numbered: bool = False) -> str:
    """`Wolf` if it is free and has no numbered kin, else the next of `Wolf 2`, `Wolf 3`, ..."""
    names = {fighter.name.casefold() for fighter in fight.fighters}
    if base.casefold() not in names and f"{base} 1".casefold() not in names:
        return f"{base} 1" if numbered else base
    number = 2
    while f"{base} {number}".casefold() in names:
        number += 1
    return f"{base} {number}"


def _enter(ctx: Context, fighter: Fighter) -> None:
    if fighter.initiative is None:
        fighter.initiative = 0 if fighter.status >= DEAD else ctx.game.initiative(ctx, fighter)


def open_fight(ctx: Context) -> None:
    """Roll initiative, in the encounter's order, and start the first turn."""
    fight = ctx.fight
    if fight.phase != CAMP:
        for fighter in fight.fighters:
            _enter(ctx, fighter)
        ctx.game.open(ctx)
    advance(ctx)


def join(ctx: Context, fighter: Fighter) -> None:
    """A newcomer acts this round only if its place in the order is still to come."""
    fight = ctx.fight
    if fight.phase == CAMP:
        return
    _enter(ctx, fighter)
    ctx.game.welcome(ctx, fighter)
    reorder(fight)
    place = fight.order.index(fighter.id)
    if all(fight.order.index(actor) < place for actor in fight.actors):
        fight.waiting.append(fighter.id)
        reorder(fight)


def reorder(fight: Fight) -> None:
    """Sort the order again. Those who have acted this round do not act twice."""
    fighters = fight.fighters
    ranks = [fight.game.rank(fight, fighter) for fighter in fighters]
    if not _is_sorted(fight.order, fighters, ranks):
        ranked = sorted([(-ranks[f.id], -f.precedence, f.id) for f in fighters])
        fight.order = [entry[2] for entry in ranked]
    if fight.waiting:
        waiting = set(fight.waiting)
        fight.waiting = [id for id in fight.order if id in waiting]


def _is_sorted(order: list[int], fighters: list[Fighter], ranks: list[int]) -> bool:
    if len(order) != len(fighters):
        return False
    for place in range(1, len(order)):
        a, b = order[place - 1], order[place]
        if (ranks[a] - ranks[b] or fighters[a].precedence - fighters[b].precedence or b - a) <= 0:
            return False
    return True


def advance(ctx: Context) -> None:
    """Close the turns of actors who have died or left, and open the next turn if none is open."""
    fight = ctx.fight
    if fight.phase == CAMP:
        _idle(fight)
        return
    while True:
        for id in fight.actors:
            if not fight.fighters[id].alive:
                close_turn(ctx, fight.fighters[id])
                break
        else:
            if fight.actors or not _anyone_left(fight):
                return
            if fight.waiting:
                _open_turns(ctx)
            else:
                _next_round(ctx)


def _idle(fight: Fight) -> None:
    """Between fights there are no turns: anyone may act, as often as they like."""
    reorder(fight)
    fight.actors = [fighter.id for fighter in fight.living()]
    for fighter in fight.living():
        for counter in fight.game.budget:
            fighter.counters[counter] = max(1, fighter.count(counter))


def _anyone_left(fight: Fight) -> bool:
    return any(fighter.alive for fighter in fight.fighters)


def _next_round(ctx: Context) -> None:
    fight, game = ctx.fight, ctx.game
    if fight.round:
        game.end_round(ctx)
    fight.round += 1
    ctx.emit("round", game.cites.turn, amount=fight.round)
    fight.timed = None
    expire(ctx)
    if fight.zones:
        fight.zones = tuple(z for z in fight.zones if not 0 < z.last_round < fight.round)
    reorder(fight)
    fight.waiting = fight.order.copy()
    game.start_round(ctx)


def _open_turns(ctx: Context) -> None:
    fight = ctx.fight
    ctx.game.call_up(ctx)
    if len(fight.actors) == 1:
        _open_turn(ctx, fight.fighters[fight.actors[0]])
    else:
        for id in fight.actors.copy():
            _open_turn(ctx, fight.fighters[id])


def _open_turn(ctx: Context, fighter: Fighter) -> None:
    game = ctx.game
    fighter.clock += 1
    if fighter.alive:
        ctx.emit("turn", game.cites.turn, fighter)
    expire(ctx)
    if fighter.alive:
        fighter.forget(HALF_SQUARE)
        _suffer_ticks(ctx, fighter)
    if fighter.alive:
        game.begin_turn(ctx, fighter)


def _suffer_ticks(ctx: Context, fighter: Fighter) -> None:
    if fighter.effects and any(effect.tick is not None for effect in fighter.effects):
        for effect in fighter.effects.copy():
            if effect.tick is not None and fighter.alive and _strongest_tick(fighter, effect):
                source = ctx.fight.fighter(effect.source)
                outer = ctx.begin()
                ctx.emit("tick", effect.condition.rule, fighter, what=effect.condition.id)
                amount = ctx.roll(effect.tick, source, DAMAGE)
                ctx.game.damage(ctx, Harm(source, fighter, amount, effect.note))
                ctx.finish(outer)


def _strongest_tick(fighter: Fighter, effect: Effect) -> bool:
    """One condition from two sources deals its damage once."""
    alike = [
        (-other.tick.highest(), index)
        for index, other in enumerate(fighter.effects)
        if other.tick is not None
        and other.condition.id == effect.condition.id
        and other.note == effect.note
    ]
    return bool(alike) and fighter.effects[min(alike)[1]] is effect


def close_turn(ctx: Context, fighter: Fighter) -> None:
    fight = ctx.fight
    if fighter.id not in fight.actors or fight.phase == CAMP:
        return
    played = fighter.alive
    if played:
        ctx.game.finish_turn(ctx, fighter)
    fight.actors.remove(fighter.id)
    if fight.active == fighter.id:
        fight.active = fight.actors[0] if fight.actors else -1
    fighter.clock += 1
    expire(ctx)
    if played:
        ctx.game.between_turns(ctx, fighter)


def _end(ctx: Context, order: Order) -> None:
    """With no actor, where several act and none is active, it ends all their turns."""
    fight = ctx.fight
    for id in fight.actors.copy() if order.actor is NOBODY else [order.actor.id]:
        close_turn(ctx, fight.fighters[id])
    advance(ctx)


END: Final = Action("end", "core.turn", _end, quiet=True)
