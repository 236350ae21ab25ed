"""From a creature's entry to fighters in a fight."""

from dataclasses import replace
from functools import partial
from importlib import import_module

from pydantic import ValidationError

from fracas.core.board import Grid, coordinates
from fracas.core.context import Context
from fracas.core.effects import Effect
from fracas.core.fight import Fight, Setting
from fracas.core.fighter import NOBODY, Fighter
from fracas.core.game import Game
from fracas.core.health import Harm, die, fall
from fracas.core.movement import face
from fracas.core.schema.creature import CreatureEntry
from fracas.core.schema.reading import Owner, ProblemError, Reading, below
from fracas.core.sheet import Sheet
from fracas.core.turns import enlist
from fracas.dice import Roll
from fracas.files.problems import problems_in
from fracas.files.shelves import shelf
from fracas.locales import fold

MAX_SUMMON_DEPTH = 2
BELONGINGS = ("money", "xp", "ap")


class Offstage(Context):
    """Lets a game set things up outside play. No die is cast yet: each shows its highest."""

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        return roll.highest()

    def pick(self, count: int) -> int:
        return 0


def creature_model(game: Game) -> type[CreatureEntry]:
    model: type[CreatureEntry] = import_module(f"{game.package}.schema").Creature
    return model


def reading_for(game: Game, options: dict[str, Setting], language: str) -> Reading:
    square = float(options.get("square", game.square_metres))
    return Reading(game, options, square, partial(shelf, game, language), _summoned)


def usual_reading(game: Game, language: str) -> Reading:
    """With no house rules."""
    return reading_for(game, {name: o.default for name, o in game.house_rules().items()}, language)


def read_creature(tree: object, reading: Reading) -> CreatureEntry:
    return creature_model(reading.game).model_validate(tree, context=reading)


def _summoned(reading: Reading, tree: object) -> Sheet:
    if reading.depth >= MAX_SUMMON_DEPTH:
        raise ProblemError("file.summon_depth", limit=MAX_SUMMON_DEPTH)
    deeper = replace(reading, depth=reading.depth + 1)
    try:
        entry = read_creature({"base": tree} if isinstance(tree, str) else tree, deeper)
    except ValidationError as error:
        raise problems_in(error)[0] from None
    return replace(entry.build(deeper), dies_at_zero=True)


def names_of(entry: CreatureEntry) -> list[str]:
    if entry.count == 1:
        return [entry.name]
    return [f"{entry.name} {number}" for number in range(1, entry.count + 1)]


def muster(fight: Fight, reading: Reading, entry: CreatureEntry, names: list[str]) -> list[Fighter]:
    """Enlist one fighter for each name, in the state that the entry gives, but with no square."""
    if not entry.side:
        raise ProblemError("file.needs_side")
    sheet = entry.build(reading)
    borne = len(sheet.traits) + len(entry.conditions)
    reading.budget.spend(len(names) * (borne + len(entry.conditions) * borne // 4))
    if entry.current_hp is not None and entry.current_hp > sheet.hp:
        raise ProblemError(
            "file.out_of_range", "current_hp", number=entry.current_hp, low=0, high=sheet.hp
        )
    side = next((f.side for f in fight.fighters if fold(f.side) == fold(entry.side)), entry.side)
    fighters = [enlist(fight, name, side, sheet) for name in names]
    for fighter in fighters:
        _start(fight, reading, entry, fighter)
    return fighters


def _start(fight: Fight, reading: Reading, entry: CreatureEntry, fighter: Fighter) -> None:
    ctx = Offstage(fight)
    fighter.initiative = entry.initiative
    fighter.surprised = entry.surprised
    fighter.hidden = entry.hidden
    fighter.standing = entry.react
    fighter.facing = entry.facing_index or 0
    fighter.counters |= {key: getattr(entry, key) for key in BELONGINGS if getattr(entry, key)}
    fighter.hp = fighter.sheet.hp if entry.current_hp is None else entry.current_hp
    if entry.dead:
        die(ctx, fighter, fight.game.cites.dying)
    elif fighter.hp == 0:
        fall(ctx, Harm(NOBODY, fighter, 0))
    owner = Owner(reading, fighter.hero, fighter.sheet.hp, fighter.sheet.stats)
    for index, each in enumerate(entry.conditions):
        effect = Effect(
            reading.condition(each.condition),
            ends=(fighter.next_end(each.turns),) if each.turns else (),
            level=each.level,
            difficulty=each.dc,
            note=each.stat or each.type,
            tick=owner.roll(each.damage, "conditions", index) if each.damage else None,
        )
        fight.game.inflict(ctx, fighter, effect)
    fighter.counters |= entry.counters


def station(
    fight: Fight, fighters: list[Fighter], squares: tuple[str, ...], taken: dict[int, str]
) -> None:
    """Put each fighter on its square. `taken` holds who stands on each square so far."""
    grid = fight.grid
    if grid is None:
        return
    if len(squares) != len(fighters):
        key = "file.squares_count" if squares else "file.needs_square"
        raise ProblemError(key, "at", count=len(fighters), given=len(squares))
    for index, (fighter, name) in enumerate(zip(fighters, squares, strict=True)):
        with below("at", index):
            square = square_named(grid, name)
            if not grid.fits(square, fighter.size):
                raise ProblemError("file.no_room", word=name, who=fighter.name)
            covered = grid.footprint(square, fighter.size)
            if others := [taken[each] for each in covered if each in taken]:
                raise ProblemError("file.square_taken", word=name, who=others[0])
            taken |= dict.fromkeys(covered, fighter.name)
            fighter.square = square


def square_named(grid: Grid, name: str) -> int:
    square = grid.square(name)
    if square < 0:
        key = "file.off_the_map" if coordinates(name) else "file.not_a_square"
        raise ProblemError(key, word=name[:80], last=grid.name(grid.columns * grid.rows - 1))
    return square


def face_nearest_foes(fight: Fight, fighters: list[Fighter]) -> None:
    """As `face_nearest_foe` for each, looking only as many rows away as is needed."""
    grid = fight.grid
    if grid is None or not fight.game.has_facing:
        return
    rows: dict[int, list[Fighter]] = {}
    for other in fight.living():
        if not other.hidden:
            rows.setdefault(other.square // grid.columns, []).append(other)
    largest = max(other.size for other in fight.fighters)
    for fighter in fighters:
        row, nearest = fighter.square // grid.columns, (3 * (grid.rows + grid.columns), -1)
        for gap in range(grid.rows):
            if gap - largest >= nearest[0]:
                break
            for other in (each for at in {row - gap, row + gap} for each in rows.get(at, ())):
                if other.side != fighter.side:
                    nearest = min(nearest, (fight.distance(fighter, other), other.id))
        if nearest[1] >= 0:
            face(fight, fighter, fight.fighters[nearest[1]])


def face_nearest_foe(fight: Fight, fighter: Fighter) -> None:
    foes = [foe for foe in fight.foes(fighter) if not foe.hidden]
    if foes:
        face(fight, fighter, min(foes, key=lambda foe: fight.distance(fighter, foe)))
