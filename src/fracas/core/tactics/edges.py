"""What bearing an effect gains a creature, in HP: found by playing its turns with and without."""

from typing import Final

from fracas.core.play.raising_events import notify
from fracas.core.rules.conditions import cure
from fracas.core.rules.ongoing_damage import take_ongoing_damage
from fracas.core.state import event_kinds
from fracas.core.state.conditions import (
    ENDS_ON_DAMAGE,
    INVISIBLE,
    MODIFIER,
    NO_ACTION,
    NO_MOVEMENT,
    UNTARGETABLE,
    Condition,
)
from fracas.core.state.fighter import NOBODY
from fracas.core.state.modifiers import SPEED
from fracas.core.tactics.book import Book
from fracas.core.tactics.casts import Borne, at_level, effect_of, figure
from fracas.core.tactics.changes import Change, Shift
from fracas.core.tactics.duels import Matchup, Profile, effect_detail
from fracas.core.tactics.grants import granted
from fracas.core.tactics.means import Means
from fracas.core.tactics.sketch import Sketch
from fracas.core.tactics.stage import Rehearsal, fill_budgets, set_stage
from fracas.core.tactics.trial import Estimate, usual_band

HELD_FAST: Final = 0.3  # of its turn, for one that needs to move and cannot
_BLOWS_TAKEN: Final = 1.5  # by a creature that is being fought, in a round
_PASSED_OVER: Final = 0.5  # of the blows, for one that cannot be aimed at: others take them
_UNSEEN: Final = 0.2  # of its turn, for a game's condition that shows in no exchange of blows
_SLIGHT: Final = 0.01  # the same for a user's, whose whole working can be run
_LONGEST: Final = 3  # turns of a condition that count
_IN_STORE: Final = 0.5  # of what spending it will gain, so that spending beats hoarding
_MOST_HOARDED: Final = 5  # stacks
_GIVEN_AGAIN: Final = 0.4  # of an effect that another gives, as each time overlaps the last
_REGAINED: Final = 0.5  # of an HP, as there may be none to regain


def edge_of(book: Book, matchup: Matchup, shift: Shift, nested: bool = False) -> float:
    """What the matchup's target gains by it in all."""
    gain = None if nested else shift.edges.get(matchup.number)
    if gain is None:
        gain = _at_level(book, matchup, shift, shift.after, nested)
        gain -= _at_level(book, matchup, shift, shift.before, nested)
        if not nested:
            shift.edges[matchup.number] = gain
    return gain


def _at_level(book: Book, matchup: Matchup, shift: Shift, level: int, nested: bool) -> float:
    key = (at_level(shift.borne, level), shift.turns, nested)
    edge = matchup.edges.get(key) if level else 0.0
    if edge is None:
        edge = matchup.edges[key] = _edge(book, matchup, key[0], shift.turns, nested)
        book.size += 1
    return edge


def _edge(book: Book, matchup: Matchup, borne: Borne, turns: int, nested: bool) -> float:
    """The bearer is the matchup's target. A `nested` effect is one that another effect gives."""
    condition, bearer, foe = borne[0], matchup.target, matchup.actor
    dealt = edge = 0.0
    lasts = 1.0  # the chance that it outlasts a round
    if NO_ACTION not in condition.flags:
        usable = [matchup.reply] if condition.harmful else bearer.at_will or [matchup.reply]
        sway, more, kept = max([_exchange(book, matchup, m, 0, borne, nested) for m in usable])
        dealt, edge, lasts = matchup.menace * sway, more, kept
    sway, more, kept = _exchange(book, matchup, matchup.staple, 1, borne, nested)
    if INVISIBLE in condition.flags or UNTARGETABLE in condition.flags:
        sway *= _PASSED_OVER
    edge += dealt - matchup.menace + _BLOWS_TAKEN * (more - matchup.blow * (sway - 1.0))
    if _slows(condition) and not matchup.reply.ranged:
        edge -= HELD_FAST * dealt
    once = 0.0
    if borne[5] is not None or condition.abilities:
        edge += _upkeep(book, matchup, borne, nested, False)
        once = _upkeep(book, matchup, borne, nested, True)
    for means in granted(book, bearer, condition):
        gain = _opening(book, bearer, foe, means, borne, 0)
        once, edge = (once + gain, edge) if means.limited else (once, edge + _IN_STORE * gain)
    once += _stored(book, bearer, foe, borne, 0) - _stored(book, foe, bearer, borne, 1)
    if abs(edge) + abs(once) < 1e-9 and not nested:
        coded = condition.rule != MODIFIER and not (condition.modifiers or condition.source)
        edge = matchup.menace * (_UNSEEN if coded else _SLIGHT) * (-1 if condition.harmful else 1)
    brief = bool(condition.spent_by) or ENDS_ON_DAMAGE in condition.flags
    rounds = 1 if brief else max(1, min(turns, _LONGEST))
    return once + edge * sum([(lasts * kept) ** later for later in range(rounds)], 0.0)


def _slows(condition: Condition) -> bool:
    slower = any(m.to == SPEED and (m.bonus < 0 or m.factor < 1.0) for m in condition.modifiers)
    return slower or NO_MOVEMENT in condition.flags


def _exchange(
    book: Book, matchup: Matchup, means: Means, place: int, borne: Borne, nested: bool
) -> tuple[float, float, float]:
    """One attack by the bearer (0) or on it (1).

    Gives the factor on its harm, what else the bearer gains, and the chance that the effect stays.
    """
    attacker = matchup.actor if place else matchup.target
    detail = effect_detail(attacker, place, effect_of(borne))
    plain, swayed = book.compare(attacker, detail, means, usual_band(means), 0)
    more = _gain(book, matchup, _changes(swayed), place, borne[0], nested)
    more -= _gain(book, matchup, _changes(plain), place, borne[0], nested)
    kept = 1.0
    for change in _changes(swayed):
        for shift in change.effects:
            if change.place == place and shift.condition.id == borne[0].id and not shift.after:
                kept -= shift.chance
    return swayed.over(plain).harm, more, kept


def _changes(expected: Estimate) -> list[Change]:
    """All but the harm to its target."""
    others = [] if expected.besides is None else expected.besides.changes
    return others if expected.rider is None else [expected.rider, *others]


def _gain(
    book: Book, matchup: Matchup, changes: list[Change], place: int, own: Condition, nested: bool
) -> float:
    """To the bearer, who has that place among the two, from all but its `own` condition."""
    gain = 0.0
    for change in changes:
        worth = _REGAINED * (change.healed + change.shielded) - change.harm
        theirs = matchup if change.place == place else book.reverse(matchup)
        for shift in change.effects:
            if not nested and (shift.condition.id != own.id or change.place != place):
                worth += _GIVEN_AGAIN * shift.chance * edge_of(book, theirs, shift, True)
        gain += worth if change.place == place else -worth
    return gain


def _upkeep(book: Book, matchup: Matchup, borne: Borne, nested: bool, ending: bool) -> float:
    """What it does by itself as a round goes by, or as it ends, with a foe beside its bearer."""
    condition = borne[0]

    def script(ctx: Rehearsal, forks: Sketch) -> None:
        bearer, foe = ctx.fight.fighters[0], ctx.fight.fighters[1]
        if ending:
            cure(ctx, bearer, condition)
            return
        notify(ctx, event_kinds.ROUND_START, NOBODY)
        take_ongoing_damage(ctx, bearer)
        for each in (bearer, foe):
            notify(ctx, event_kinds.TURN_START, each)
            notify(ctx, event_kinds.TURN_END, each)
        notify(ctx, event_kinds.ROUND_END, NOBODY)

    def gain(effects: tuple[Borne, ...]) -> float:
        figures = (figure(matchup.target.sheet, True, effects), figure(matchup.actor.sheet, False))
        fight = set_stage(book.rules, figures, False)
        fill_budgets(fight)
        changes = book.observer.watch(fight, script, set()).changes
        return _gain(book, matchup, changes, 0, condition, nested)

    return gain((at_level(borne, borne[1], int(condition.harmful)),)) - gain(())


def _stored(book: Book, user: Profile, other: Profile, borne: Borne, place: int) -> float:
    """What the user's abilities will make of it, borne by the user (0) or by the other (1).

    Each stack has its share of a full hoard, so that the first is worth having too.
    """
    condition, level = borne[0], borne[1]
    hoard = at_level(borne, max(level, min(condition.stacks_to, _MOST_HOARDED)))
    best = 0.0
    for means in user.in_turn:
        if condition.id in means.reads.needs and (place == 0 or means.hostile):
            best = max(best, _opening(book, user, other, means, hoard, place))
    return _IN_STORE * best * level / hoard[1]


def _opening(
    book: Book, user: Profile, other: Profile, means: Means, borne: Borne, place: int
) -> float:
    """How much more a means does with the effect than the user could do without."""
    ability, matchup = means.ability, book.matchup(user, other.sheet)
    if ability is None or means.triggered:
        return 0.0

    def power(effects: tuple[Borne, ...]) -> float:
        first = figure(user.sheet, True, () if place else effects)
        second = figure(other.sheet, not means.hostile, effects if place else ())
        figures = (first,) if means.unaimed else (first, second)
        expected = book.estimate_among(means, usual_band(means), figures, ())
        shielded = 0.0 if expected.rider is None else expected.rider.shielded
        return expected.harm * means.hostile + _REGAINED * (expected.healed + shielded)

    anyway = matchup.blow / book.volley(matchup) if means.cost == matchup.staple.cost else 0.0
    if not (ability.consumes or ability.only_if or means.carrier):
        anyway = max(anyway, power(()))
    return max(0.0, power((at_level(borne, borne[1], 0),)) - anyway)
