"""What a zone would do to one who walked into it."""

from dataclasses import replace

from fracas.core.abilities.zones import apply_zones
from fracas.core.rules.auras import zone_affects
from fracas.core.state.effects import Zone
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.book import Book
from fracas.core.tactics.casts import figure
from fracas.core.tactics.sketch import Sketch
from fracas.core.tactics.stage import Rehearsal, set_stage
from fracas.core.tactics.turn import Turn


def sting(turn: Turn, zone: Zone) -> float:
    """The HP that it would take from whoever plays the turn."""
    if not zone.steps or not zone_affects(turn.fight, zone, turn.actor):
        return 0.0
    book, maker = turn.book, turn.fight.fighters[zone.source].first_sheet
    key = (turn.profile, maker, zone.ability, zone.difficulty, zone.held)
    harm = book.stings.get(key)
    if harm is None:
        harm = book.stings[key] = _try_out(book, maker, turn.profile.sheet, zone)
        book.size += 1
    return harm


def _try_out(book: Book, maker: Sheet, victim: Sheet, zone: Zone) -> float:
    fight = set_stage(book.rules, (figure(maker, True), figure(victim, False)), True)
    ability = replace(zone.ability, affects=None)
    fight.zones = (Zone(ability, zone.steps, 0, frozenset(), frozenset([1]), zone.difficulty, 0),)
    fight.zones[0].held = zone.held
    return book.observer.watch(fight, _enter, set()).changes[1].harm


def _enter(ctx: Rehearsal, forks: Sketch) -> None:
    apply_zones(ctx, ctx.fight.fighters[1])
