"""From a creature's entry to fighters in a fight."""

from dataclasses import replace
from functools import partial
from importlib import import_module

from fracas.core.play.context import Context
from fracas.core.play.game import Game
from fracas.core.play.harm import Harm
from fracas.core.rules.health import die, fall
from fracas.core.rules.joining import enlist
from fracas.core.schema.creature import CreatureEntry
from fracas.core.schema.entry import read_block
from fracas.core.schema.reading import Owner, ProblemError, Reading
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight, Setting
from fracas.core.state.fighter import FOES, GONE, NOBODY, UP, Fighter
from fracas.core.state.sheet import Sheet
from fracas.dice import Roll
from fracas.files.bundled_content import bundled_by_name
from fracas.files.creatures.from_the_library import kept_creature
from fracas.locales import Vocabulary, fold
from fracas.systems import with_states

MAX_SUMMON_DEPTH = 2
BELONGINGS = ("money", "xp", "ap")


class SetupContext(Context):
    """Lets a game set things up outside play. No die is rolled yet: each shows its highest."""

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        return roll.highest()

    def pick(self, count: int) -> int:
        return 0


def creature_model(game: Game) -> type[CreatureEntry]:
    model: type[CreatureEntry] = import_module(f"{game.package}.schema").Creature
    return model


def reading_for(game: Game, options: dict[str, Setting], language: str) -> Reading:
    with_states(game)
    square = float(options.get("square", game.square_metres))
    shelf = partial(bundled_by_name, game, language)
    return Reading(game, options, square, shelf, _summoned, kept_creature=kept_creature)


def usual_reading(game: Game, language: str) -> Reading:
    """With no house rules."""
    return reading_for(game, {name: o.default for name, o in game.house_rules().items()}, language)


def empty_fight(reading: Reading, name: str = "") -> Fight:
    """With no creature and no map yet."""
    options, conditions = reading.options, reading.conditions
    return Fight(reading.game, name, options, conditions, reading.square_metres, None)


def read_creature(tree: object, reading: Reading) -> CreatureEntry:
    return creature_model(reading.game).model_validate(tree, context=reading)


def _summoned(reading: Reading, tree: object) -> Sheet:
    if reading.depth >= MAX_SUMMON_DEPTH:
        raise ProblemError("file.summon_depth", limit=MAX_SUMMON_DEPTH)
    deeper = replace(reading, depth=reading.depth + 1)
    entry = read_block(
        creature_model(reading.game), {"base": tree} if isinstance(tree, str) else tree, deeper
    )
    return replace(entry.build(deeper), dies_at_zero=True)


def names_of(entry: CreatureEntry) -> list[str]:
    if entry.count == 1:
        return [entry.name]
    return [f"{entry.name} {number}" for number in range(1, entry.count + 1)]


def enlist_entry(
    fight: Fight, reading: Reading, entry: CreatureEntry, names: list[str]
) -> list[Fighter]:
    """Enlist one fighter for each name, in the state that the entry gives, but with no square."""
    if not entry.side:
        raise ProblemError("file.needs_side")
    sheet = entry.build(reading)
    # Each condition is compared with those already borne, so their number counts twice over.
    borne = len(sheet.traits) + len(entry.conditions)
    reading.budget.spend(len(names) * (borne + len(entry.conditions) * borne // 4))
    if entry.current_hp is not None and entry.current_hp > sheet.hp:
        raise ProblemError(
            "file.out_of_range", "current_hp", number=entry.current_hp, low=0, high=sheet.hp
        )
    side = _as_first_spelled(fight, entry.side)
    fighters = [enlist(fight, name, side, sheet) for name in names]
    for fighter in fighters:
        _start(fight, reading, entry, fighter)
    return fighters


def _as_first_spelled(fight: Fight, side: str) -> str:
    """`Wolves` and `wolves` are one side, as are `ennemis` and the ready-made creatures' `foes`."""
    foes = {word for word, id in Vocabulary().spellings("side").items() if id == FOES}
    spellings = foes if fold(side) in foes else {fold(side)}
    # A file lists a side together, so look from the end.
    return next((f.side for f in reversed(fight.fighters) if fold(f.side) in spellings), side)


def _start(fight: Fight, reading: Reading, entry: CreatureEntry, fighter: Fighter) -> None:
    ctx = SetupContext(fight)
    fighter.initiative = entry.initiative
    fighter.surprised = entry.surprised
    fighter.hidden = entry.hidden
    if entry.has_key("unaware") and entry.unaware:
        if fighter.hero:
            raise ProblemError("file.unaware_hero", "unaware")
        fight.unaware |= {fighter.id}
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
    entry.start(fighter)
    if entry.has_key("wave") and entry.wave:
        if fighter.status != UP:
            raise ProblemError("file.wave_down", "wave")
        fighter.wave, fighter.status = _as_first_called(fight, entry.wave), GONE


def _as_first_called(fight: Fight, wave: str) -> str:
    return next(
        (f.wave for f in reversed(fight.fighters) if f.wave and fold(f.wave) == fold(wave)), wave
    )
