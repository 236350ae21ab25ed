"""Bringing creatures into a fight."""

from typing import Final

from fracas.core.play.context import Context
from fracas.core.rules.initiative import reorder, roll_initiative
from fracas.core.rules.rolled_hp import roll_hp
from fracas.core.state.conditions import SUMMONED
from fracas.core.state.effects import Effect
from fracas.core.state.fight import CAMP, Fight
from fracas.core.state.fighter import GONE, Fighter
from fracas.core.state.sheet import Sheet

MAX_FIGHTERS: Final = 2000


def enlist(fight: Fight, name: str, side: str, sheet: Sheet) -> Fighter:
    """Add a fresh creature to the fight, with no square and no place in the order yet."""
    fighter = Fighter(len(fight.fighters), name, side, sheet)
    fighter.effects = [Effect(trait) for trait in sheet.traits]
    fighter.stock = {
        a.name: a.stock for a in sheet.abilities + sheet.triggered if a.stock or a.item
    }
    if sheet.conditions:
        fight.conditions = {each.id: each for each in sheet.conditions} | fight.conditions
    fight.game.equip(fight, fighter)
    fight.fighters.append(fighter)
    return fighter


def heroes_of(fight: Fight) -> list[Fighter]:
    """The dead too, but not what was summoned or removed."""
    return [f for f in fight.fighters if f.hero and f.status != GONE and not f.has(SUMMONED)]


def unused_name(fight: Fight, base: str, numbered: bool = False) -> str:
    """`Wolf` if it is free and has no numbered kin, else the next of `Wolf 2`, `Wolf 3`, ..."""
    names = {fighter.name.casefold() for fighter in fight.fighters}
    if base.casefold() not in names and f"{base} 1".casefold() not in names:
        return f"{base} 1" if numbered else base
    number = 2
    while f"{base} {number}".casefold() in names:
        number += 1
    return f"{base} {number}"


def join(ctx: Context, fighter: Fighter) -> None:
    """A newcomer acts this round only if its place in the order is still to come."""
    fight = ctx.fight
    ctx.listen_to(fighter)
    if fight.phase == CAMP:
        return
    roll_initiative(ctx, fighter)
    roll_hp(ctx, fighter)
    ctx.game.welcome(ctx, fighter)
    fight.timed = None  # that may have started its turn
    reorder(fight)
    place = fight.order.index(fighter.id)
    if all(fight.order.index(actor) < place for actor in fight.actors):
        fight.waiting.append(fighter.id)
        reorder(fight)
