"""Carries heroes from one fight to the next: HP, resources, belongings, lasting conditions."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from fracas.core.board import squares_in
from fracas.core.rules.joining import enlist
from fracas.core.rules.movement.occupancy import room_near
from fracas.core.state.conditions import TRAIT
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DOWN, HEROES, Fighter
from fracas.core.state.modifiers import SPEED
from fracas.core.state.sheet import Sheet
from fracas.errors import InputError
from fracas.files.creatures.building import BELONGINGS
from fracas.files.creatures.party_places import Start
from fracas.files.creatures.placing import face_nearest_foes
from fracas.locales import Message, fold


def carry(hero: Fighter, fight: Fight, sheet: Sheet | None = None) -> Fighter:
    """Enlist the hero afresh, with its HP, resources, belongings and lasting conditions."""
    twin = enlist(fight, hero.name, HEROES, sheet or hero.sheet)
    twin.hp, twin.status, twin.standing = hero.hp, hero.status, hero.standing
    twin.stock = hero.stock.copy()
    for counter in (*fight.game.resources, *BELONGINGS):
        if counter in hero.counters or counter in twin.counters:
            twin.counters[counter] = hero.count(counter)
    twin.effects += [
        Effect(e.condition, level=e.level, difficulty=e.difficulty, note=e.note, tick=e.tick)
        for e in hero.effects
        if _lasts(e, hero)
    ]
    fight.game.carry(hero, twin)
    return twin


def _lasts(effect: Effect, hero: Fighter) -> bool:
    """A hero who is down also keeps what goes with that: dying, unconscious, prone."""
    condition = effect.condition
    if any(condition.id == trait.id for trait in hero.sheet.traits):
        return False  # the sheet brings it
    if condition.lasting or condition.kind == TRAIT:
        return True
    passing = effect.ends or condition.spent_by or {effect.source, effect.about} - {-1, hero.id}
    return hero.status == DOWN and not passing


def with_heroes(
    fight: Fight,
    heroes: Sequence[Fighter],
    *,
    beside: bool = False,
    squares: Sequence[int] = (),
    starts: Sequence[Start] = (),
    square_metres: float | None = None,
    without: Collection[str] = (),
) -> Fight:
    """A fight that has not begun, with these heroes in place of its own, or `beside` them.

    Each takes the place of its namesake, or else of the next hero; the `squares` and `starts` of
    `party_at` come before either. Those who are one too many share the ambush of the last.
    `square_metres` is the scale of the fight that they come from. `without` holds the folded
    names of heroes who stay away even `beside`. No argument is changed.
    """
    places, replaced = _places(fight, heroes, beside)
    new = Fight(
        fight.game, fight.name, fight.options, fight.conditions, fight.square_metres, fight.grid
    )
    new.pace, new.fog, new.vision = fight.pace, fight.fog, fight.vision
    new.withheld = fight.withheld
    names, own = [hero.name for hero in heroes], _own_heroes(fight)
    wanted = dict(zip(names, squares, strict=False))
    staged = dict(zip(names, starts, strict=False))
    usual = [*squares[-1:], *(f.square for f in own)]
    last = [*map(Start.ambush_of, starts[-1:] or own[-1:]), Start()][0]
    arrivals: list[tuple[Fighter, int, int | None]] = []

    def arrive(hero: Fighter, place: Fighter | None) -> None:
        twin = carry(hero, new, rescaled(hero.sheet, square_metres, fight.square_metres))
        start = staged.get(hero.name, Start() if place else last)
        if place is not None and start == Start():
            namesake = fold(place.name) == fold(hero.name)
            start = Start(
                place.surprised, place.hidden, None, place.initiative if namesake else None
            )
        twin.surprised, twin.hidden = start.surprised, start.hidden
        twin.initiative = start.initiative
        fallback = place.square if place else usual[0] if usual else -1
        arrivals.append((twin, wanted.get(hero.name, fallback), start.facing))

    for fighter in fight.fighters:
        if fighter.id in places:
            arrive(places[fighter.id], fighter)
        elif fighter.id not in replaced and not (fighter.hero and fold(fighter.name) in without):
            new.unaware |= {len(new.fighters)} if fighter.id in fight.unaware else set()
            _move_over(fighter, new)
    placed = {hero.name for hero in places.values()}
    for hero in heroes:
        if hero.name not in placed:
            arrive(hero, None)
    _place_arrivals(new, arrivals)
    return new


def _own_heroes(fight: Fight) -> list[Fighter]:
    """Allies who come in a wave are no part of the party."""
    return [fighter for fighter in fight.fighters if fighter.hero and not fighter.wave]


def _places(
    fight: Fight, heroes: Sequence[Fighter], beside: bool
) -> tuple[dict[int, Fighter], set[int]]:
    """Which hero takes the place of which id, and all the ids that leave."""
    by_name = {fold(hero.name): hero for hero in heroes}
    places: dict[int, Fighter] = {}
    for fighter in fight.fighters:
        if fold(fighter.name) in by_name:
            if not fighter.hero:
                raise InputError(Message("party.namesake", who=fighter.name))
            places[fighter.id] = by_name.pop(fold(fighter.name))
    if beside:
        return places, set(places)
    own = [fighter.id for fighter in _own_heroes(fight)]
    free = [id for id in own if id not in places]
    return places | dict(zip(free, by_name.values(), strict=False)), set(own)


def rescaled(sheet: Sheet, before: float | None, after: float) -> Sheet:
    if before is None or before == after:
        return sheet
    speed = squares_in(sheet.stats.get(SPEED, 0) * before, after)
    return replace(sheet, stats=sheet.stats | {SPEED: speed})


def _move_over(fighter: Fighter, fight: Fight) -> None:
    """Enlist it as it is, under its new id. Before a fight, its effects concern itself alone."""
    id = enlist(fight, fighter.name, fighter.side, fighter.sheet).id
    twin = fight.fighters[id] = fighter.copy()
    twin.id, twin.precedence = id, -id
    twin.effects = [
        effect.changed(effect.level, tuple(_renumbered(effect.ends, fighter.id, id)))
        for effect in fighter.effects
    ]


def _renumbered(ends: Iterable[tuple[int, int]], old: int, new: int) -> list[tuple[int, int]]:
    return [(new if who == old else who, reading) for who, reading in ends]


def _place_arrivals(fight: Fight, arrivals: list[tuple[Fighter, int, int | None]]) -> None:
    grid = fight.grid
    if grid is None:
        return
    for hero, square, facing in arrivals:
        hero.facing = facing or 0
        if square < 0:
            raise InputError(Message("party.nowhere", name=fight.name))
        hero.square = room_near(fight, grid, hero, square)
        if hero.square < 0:
            raise InputError(Message("file.no_room", who=hero.name, word=grid.name(square)))
    face_nearest_foes(fight, [hero for hero, _, facing in arrivals if facing is None])
