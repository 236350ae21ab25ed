"""Rounds and turns. Who is still to act is a list of ids, so the order can change at any time."""

from typing import Final

from fracas.core.play.actions import Action, Order
from fracas.core.play.context import Context
from fracas.core.play.raising_events import notify
from fracas.core.rules import limited_uses
from fracas.core.rules.auras import refresh_auras
from fracas.core.rules.conditions import expire
from fracas.core.rules.initiative import reorder, roll_initiative
from fracas.core.rules.morale import check_morale
from fracas.core.rules.movement.walking import HALF_SQUARE
from fracas.core.rules.noticing import look_around
from fracas.core.rules.ongoing_damage import take_ongoing_damage
from fracas.core.rules.rolled_hp import roll_hp
from fracas.core.rules.waves import bring_due_waves, will_come
from fracas.core.state.conditions import COMMANDED
from fracas.core.state.effects import ROUND
from fracas.core.state.event_kinds import FIGHT_START, ROUND_END
from fracas.core.state.fight import CAMP, Fight
from fracas.core.state.fighter import NOBODY, Fighter


def open_fight(ctx: Context) -> None:
    """Roll initiative and then any HP, in the encounter's order, and start the first turn."""
    fight = ctx.fight
    if fight.phase != CAMP:
        look_around(ctx)
        refresh_auras(ctx)
        for fighter in fight.fighters:
            roll_initiative(ctx, fighter)
        for fighter in fight.fighters:
            roll_hp(ctx, fighter)
        ctx.game.open(ctx)
        limited_uses.renew_all(ctx, limited_uses.FIGHT)
        notify(ctx, FIGHT_START, NOBODY)
    advance(ctx)


def advance(ctx: Context) -> None:
    """Close the turns of actors who have died or left, and open the next turn if none is open."""
    fight = ctx.fight
    if fight.phase == CAMP:
        _let_everyone_act(fight)
        return
    while True:
        look_around(ctx)
        for id in fight.actors:
            if not _takes_turns(fight.fighters[id]) or id in fight.unaware:
                close_turn(ctx, fight.fighters[id])
                break
        else:
            if fight.actors or not _anyone_left(fight):
                return
            if fight.waiting:
                _open_turns(ctx)
            else:
                _next_round(ctx)


def _let_everyone_act(fight: Fight) -> None:
    """Between fights there are no turns: anyone may act, as often as they like."""
    reorder(fight)
    fight.actors = [fighter.id for fighter in fight.living()]
    for fighter in fight.living():
        for counter in fight.game.budget:
            fighter.counters[counter] = max(1, fighter.count(counter))


def _takes_turns(fighter: Fighter) -> bool:
    return fighter.alive and not fighter.has(COMMANDED)


def _anyone_left(fight: Fight) -> bool:
    return any(
        (_takes_turns(fighter) and fighter.id not in fight.unaware) or will_come(fighter)
        for fighter in fight.fighters
    )


def _next_round(ctx: Context) -> None:
    fight, game = ctx.fight, ctx.game
    if fight.round:
        notify(ctx, ROUND_END, NOBODY)
        game.end_round(ctx)
    fight.round += 1
    ctx.emit("round", game.cites.turn, amount=fight.round)
    expire(ctx, ROUND)
    if fight.zones:
        fight.zones = tuple(z for z in fight.zones if not 0 < z.last_round < fight.round)
    bring_due_waves(ctx)
    reorder(fight)
    fight.waiting = fight.order.copy()
    limited_uses.renew_all(ctx, limited_uses.ROUND)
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
    if fighter.id in ctx.fight.unaware:
        expire(ctx, fighter.id)
        return
    if _takes_turns(fighter):
        ctx.emit("turn", game.cites.turn, fighter)
    expire(ctx, fighter.id)
    if ctx.listening and fighter.alive:
        ctx.begin_chain()
        refresh_auras(ctx)
        limited_uses.renew_all(ctx, limited_uses.TURN)
        limited_uses.recharge(ctx, fighter)
    if fighter.alive:
        fighter.forget(HALF_SQUARE)
        take_ongoing_damage(ctx, fighter)
    if fighter.alive:
        game.begin_turn(ctx, fighter)
    if fighter.sheet.morale > 0.0:
        check_morale(ctx, fighter)


def close_turn(ctx: Context, fighter: Fighter) -> None:
    fight = ctx.fight
    if fighter.id not in fight.actors or fight.phase == CAMP:
        return
    played = fighter.alive and fighter.id not in fight.unaware
    if played:
        ctx.game.finish_turn(ctx, fighter)
    fight.actors.remove(fighter.id)
    if fight.active == fighter.id:
        fight.active = fight.actors[0] if fight.actors else -1
    fighter.clock += 1
    expire(ctx, fighter.id)
    if played:
        ctx.game.between_turns(ctx, fighter)


def _end(ctx: Context, order: Order) -> None:
    """With no actor, where several act and none is active, it ends all their turns."""
    fight = ctx.fight
    for id in fight.actors.copy() if order.actor is NOBODY else [order.actor.id]:
        close_turn(ctx, fight.fighters[id])
    advance(ctx)


END: Final = Action("end", "core.turn", _end, quiet=True)
