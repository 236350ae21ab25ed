"""The part of a fight that an ability reads, as a key from which a stage can be set."""

from typing import Final, final

from fracas.core.board import Area
from fracas.core.play.scope import Scope
from fracas.core.play.who_clauses import pick
from fracas.core.rules.targeting import caught_in_area
from fracas.core.state.conditions import AURA, SUMMONED, TRAIT, Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.granted_by_effects import effect_granting
from fracas.core.state.sheet import Sheet
from fracas.core.tactics.means import Means
from fracas.core.tactics.reads import Reads
from fracas.dice import Roll

# An effect: its condition, level, what it holds, DC, note, tick, and its source's place in a cast.
Borne = tuple[Condition, int, int, int, str, Roll | None, int]
# A creature: its sheet, whether it is on the actor's side and far from it, its HP, its effects.
Figure = tuple[Sheet, bool, bool, int, tuple[Borne, ...]]
Counters = tuple[tuple[str, int], ...]

USUAL_HP: Final = 0
LARGEST_CAST: Final = 6
_QUARTERS: Final = 4


@final
class Cast:
    """The actor comes first, then any target. `figures[n]` is all that counts of `fighters[n]`."""

    def __init__(self, fighters: list[Fighter], figures: tuple[Figure, ...], counters: Counters):
        self.fighters = fighters
        self.figures = figures
        self.counters = counters  # the actor's


def borne_as(effect: Effect, source: int = -1) -> Borne:
    condition = effect.condition
    difficulty = effect.difficulty if condition.abilities else 0
    return (condition, effect.level, held_by(effect), difficulty, effect.note, effect.tick, source)


def held_by(effect: Effect) -> int:
    """What it holds, if anything could read that."""
    condition = effect.condition
    if not effect.held or condition.abilities or condition.aura is not None:
        return effect.held
    return effect.held if any(each.amount is not None for each in condition.modifiers) else 0


def effect_of(borne: Borne) -> Effect:
    condition, level, held, difficulty, note, tick, source = borne
    effect = Effect(condition, source, (), level, -1, difficulty, note, tick=tick)
    effect.held = held
    return effect


def at_level(borne: Borne, level: int, source: int = -1) -> Borne:
    return (borne[0], level, borne[2], borne[3], borne[4], borne[5], source)


def figure(sheet: Sheet, friendly: bool, effects: tuple[Borne, ...] = ()) -> Figure:
    return (sheet, friendly, False, USUAL_HP, effects)


def cast_for(
    fight: Fight, means: Means, actor: Fighter, target: Fighter, stand_in: Sheet
) -> Cast | None:
    """None if it would work as it does between two fresh creatures."""
    reads = means.reads
    if not (reads.always or _bears_any(reads, actor) or _bears_any(reads, target)):
        return None
    leads = [actor] if means.unaimed else [actor, target]
    others: list[Fighter] = []
    if reads.crowd or reads.areas:
        effect = None if means.ability is None else effect_granting(actor, means.ability)
        centre = target if means.charges else actor
        others = others_in(reads, Scope(fight, actor, target, effect), centre, reads.areas)
    return cast_of(fight, reads, leads, others, stand_in, len(leads))


def _bears_any(reads: Reads, fighter: Fighter) -> bool:
    if not (reads.anything and fighter.effects):
        return False
    return any(_is_read(reads, each) for each in fighter.effects)


def _is_read(reads: Reads, effect: Effect) -> bool:
    condition = effect.condition
    if condition.kind == TRAIT:  # the sheet brings it
        return False
    if condition.id in reads.conditions or (reads.needs and reads.needs & condition.flags):
        return True
    return reads.any_condition and condition.kind != AURA


def others_in(reads: Reads, scope: Scope, centre: Fighter, areas: list[Area]) -> list[Fighter]:
    """Whom it picks or catches besides its target, as far as its user knows."""
    fight, actor, target = scope.fight, scope.user, scope.target
    found: list[Fighter] = []
    for who, metres in reads.crowd:
        found += [
            each for each in pick(who, scope) if metres < 0.0 or fight.reaches(target, each, metres)
        ]
    for area in areas:
        found += fight.foes(actor)[:2] if fight.grid is None else []
        found += caught_in_area(fight, centre, area, target.square)
    return [each for each in found if each.hp > 0 and (each.side == actor.side or not each.hidden)]


def cast_of(
    fight: Fight,
    reads: Reads,
    leads: list[Fighter],
    others: list[Fighter],
    stand_in: Sheet,
    known: int,
) -> Cast:
    """So that few casts differ, a stand-in plays all but the first `known`, in a set order."""
    actor, fighters = leads[0], leads.copy()
    target = leads[1] if len(leads) > 1 else NOBODY
    ranked = {
        (each.side == actor.side, _is_afar(fight, actor, target, each), each.id) for each in others
    }
    afar = [False] * len(leads)
    for _, far, id in sorted(ranked):
        if fight.fighters[id] not in leads and len(fighters) < LARGEST_CAST:
            fighters.append(fight.fighters[id])
            afar.append(far)
    figures: list[Figure] = []
    for place, each in enumerate(fighters):
        itself = place < known or reads.tags or each.has(SUMMONED)
        hp = _hp_read(reads, each, place == 0) if place < len(leads) else USUAL_HP
        sheet = each.first_sheet if itself else stand_in
        effects = _effects_read(reads, each, fighters)
        figures.append((sheet, each.side == actor.side, afar[place], hp, effects))
    counters = [(name, min(most, actor.count(name))) for name, most in reads.counters.items()]
    return Cast(fighters, tuple(figures), tuple(counters))


def _is_afar(fight: Fight, actor: Fighter, target: Fighter, one: Fighter) -> bool:
    """Is it beside a distant target, rather than beside the actor?"""
    if target is NOBODY or fight.distance(actor, target) <= 1:
        return False
    return fight.distance(one, target) < fight.distance(one, actor)


def _effects_read(reads: Reads, bearer: Fighter, fighters: list[Fighter]) -> tuple[Borne, ...]:
    found: list[Borne] = []
    for effect in bearer.effects:
        if _is_read(reads, effect):
            sources = [place for place, each in enumerate(fighters) if each.id == effect.source]
            found.append(borne_as(effect, sources[0] if sources else -1))
    return tuple(found)


def _hp_read(reads: Reads, fighter: Fighter, is_actor: bool) -> int:
    """The most HP that the ability could not tell from its own."""
    gauged = reads.own_hp and is_actor
    if not (gauged or reads.thresholds):
        return USUAL_HP
    most = fighter.first_sheet.hp
    marks = [most * f.number // f.out_of if f.out_of else f.number for f in reads.thresholds]
    if gauged:
        marks += [most * quarter // _QUARTERS for quarter in range(1, _QUARTERS)]
    return max(1, min([most, *[mark for mark in marks if mark >= fighter.hp]]))
