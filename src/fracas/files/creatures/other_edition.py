"""Reads heroes' sheets anew under another edition of their game. Wounds and goods stay."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from fracas.core.codec import Codec
from fracas.core.editions import edition_term
from fracas.core.play.game import Game
from fracas.core.schema.reading import Path, Reading, Tree
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.errors import InputError
from fracas.files.bundled_content import bundled_entries
from fracas.files.creatures.building import creature_model, read_creature
from fracas.files.creatures.editing import refit
from fracas.files.creatures.exporting import at_full_strength, reading_of, sheet_entry
from fracas.files.problems import Problems
from fracas.locales import LANGUAGES, Message, Term

_ALWAYS_ITS_OWN = ("name", "side", "items")


def read_anew(fight: Fight, heroes: Sequence[Fighter], game: Game) -> Fight:
    """A copy of the fight under `game`, in which only these heroes are fit to be played."""
    return _read(fight, heroes, game, {})


def read_back(
    fight: Fight, heroes: Sequence[Fighter], camp: Fight, members: Mapping[int, Fighter]
) -> Fight:
    """As `read_anew`, for the camp's edition. What the fight left untouched is a member's again.

    Reading twice would not give it: a smaller maximum may have had no room for all that was lost.
    `members` are the camp's heroes, by their ids in the fight.
    """
    reading = reading_of(camp)
    trips, kept = [], {}
    for hero in heroes:
        if member := members.get(hero.id):
            with suppress(InputError):  # its sheet has been changed since, and cannot have left so
                away = read_anew(camp, [member], fight.game)
                left = away.fighters[member.id]
                own, sent = sheet_entry(member, reading), sheet_entry(left, reading_of(away))
                now = sheet_entry(hero, reading_of(fight))
                kept[hero.id] = {k: own.get(k) for k in own | sent if now.get(k) == sent.get(k)}
                trips.append((member, left, hero))
    home = _read(fight, heroes, camp.game, kept)
    for member, left, hero in trips:
        back = home.fighters[hero.id]
        if (hero.hp, hero.sheet.hp, back.sheet.hp) == (left.hp, left.sheet.hp, member.sheet.hp):
            back.hp = member.hp
        for name in camp.game.resources:
            untouched = name not in fight.game.resources or hero.count(name) == left.count(name)
            if untouched and name in member.counters and back.stat(name) == member.stat(name):
                back.counters[name] = member.count(name)
    return home


def _read(fight: Fight, heroes: Sequence[Fighter], game: Game, kept: dict[int, Tree]) -> Fight:
    """`kept` has, by a hero's id, keys whose value under `game` is already known."""
    problems = Problems(fight.name, partial(_place, game), game.catalogues)
    usual, fight = fight.game.house_rules(), fight.copy()
    for hero in heroes:
        fight.fighters[hero.id] = hero
    chosen = {k: v for k, v in fight.options.items() if k not in usual or v != usual[k].default}
    # Decoding gives each effect the other edition's condition, and each option its default.
    other = Codec(game).decode(Codec(fight.game).encode(fight) | {"options": chosen})
    before, after = reading_of(fight), reading_of(other)
    for hero in heroes:
        with problems.noting(hero.name):
            entry = _following_ready_made(sheet_entry(hero, before), before, after)
            entry |= kept.get(hero.id, {}) | {"side": hero.side}
            sheet = read_creature(entry, after).build(after)
            twin = other.fighters[hero.id]
            refit(other, twin, sheet, at_full_strength(fight, hero))
            for name in set(game.resources) - set(fight.game.resources):
                if name in hero.counters:  # left from when it last played this edition
                    twin.counters[name] = min(hero.count(name), twin.stat(name))
    problems.raise_any()
    return other


def _place(game: Game, path: Path) -> Message:
    who, *keys = path
    named = {"who": who, "edition": edition_term(game)}
    if not keys:
        return Message("edition.sheet_of", **named)
    return Message("edition.key_of", key=Term(str(keys[0]).strip(), "key"), **named)


def _following_ready_made(entry: Tree, before: Reading, after: Reading) -> Tree:
    """What a hero still has from a ready-made creature becomes what the other edition gives it."""

    def shared(pair: tuple[Tree, Tree]) -> int:
        return sum(entry.get(key) == value for key, value in pair[0].items())

    origins = [
        (old, new)
        for language in LANGUAGES
        for old, new in zip(
            _ready_made(before, language), _ready_made(after, language), strict=False
        )
        if any(key in old and old[key] == entry.get(key) for key in ("name", "stats"))
    ]
    old, new = max(origins, key=shared, default=({}, {}))
    untouched = [k for k in old | new if k not in _ALWAYS_ITS_OWN and entry.get(k) == old.get(k)]
    return entry | {key: new.get(key) for key in untouched}  # no value takes a key off


def _ready_made(reading: Reading, language: str) -> list[Tree]:
    """In the same order for every edition, with those that only this one has last."""
    model = creature_model(reading.game)
    return [
        model.keyed({key: value for key, value in each.items() if key != "also"}, reading)
        for each in bundled_entries(reading.game, "creatures", language)
    ]


def hp_changes(heroes: Sequence[Fighter], other: Fight) -> list[Message]:
    pairs = [(hero, other.fighters[hero.id]) for hero in heroes]
    return [
        Message(
            "edition.hp",
            who=old.name,
            before=f"{old.hp}/{old.sheet.hp}",
            after=f"{new.hp}/{new.sheet.hp}",
        )
        for old, new in pairs
        if (old.hp, old.sheet.hp) != (new.hp, new.sheet.hp)
    ]
