"""The entries of a copy: looking one up, writing it out, and listing them all."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import blake2s
from typing import Any

from pydantic import ValidationError

from fracas.core.descriptions.enforcement import FULL, PART, TEXT
from fracas.core.descriptions.explanations import explain_condition, explained
from fracas.core.play.game import Game
from fracas.core.schema.conditions import declared, reference_to
from fracas.core.schema.content_reader import (
    Choice,
    ContentCopy,
    ContentReader,
    Piece,
    Upgrade,
    Written,
    in_words,
)
from fracas.core.schema.reading import Budget, ProblemError, Reading, Tree, unknown
from fracas.core.schema.values import MAX_TEXT, is_whole, whole
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.creatures.building import (
    creature_model,
    empty_fight,
    enlist_entry,
    read_creature,
    usual_reading,
)
from fracas.files.creatures.key_types import key_types
from fracas.locales import LANGUAGES, Message, Words, fold

CONDITIONS = "conditions"
_EXPLAINED = ("abilities", "items", "traits")
_REFUSED = (ValidationError, ProblemError, InputError)


@dataclass(frozen=True)
class ListedUpgrade:
    level: int
    title: str
    text: str


@dataclass(frozen=True)
class Listed:
    """An entry with none of its upgrades, in one language."""

    id: str
    kind: str  # the game's own word: Aubaine has skill, passive, weapon, armour, shield...
    kind_name: str
    title: str
    titles: tuple[str, ...]  # in every language that it has
    under: str  # the creature's key that names it; `conditions` for a state
    trees: tuple[str, ...]
    cost: str
    status: str
    text: str
    upgrades: tuple[ListedUpgrade, ...]
    brings: tuple[str, ...]  # ids
    enforced: str  # `full`, `part` or `text`
    left: tuple[str, ...]  # the passages that are the GM's
    entry: Tree | None  # in the users' format; a tree has none
    checked: str  # the fingerprint of its text


@dataclass(frozen=True)
class Resolved:
    under: str
    entry: Tree
    trait: Tree | None  # one that goes with it
    enforced: str
    left: tuple[str, ...]
    notes: tuple[Message, ...]
    checked: str  # its fingerprint


def fingerprint(piece: Piece, upgrades: Iterable[Upgrade]) -> str:
    """Of its title, which outlives a change of id, then of its wording."""
    wording = " ".join([piece.wording, *(in_words(each.texts, "") for each in upgrades)])
    return f"{_digest(in_words(piece.titles, ''))}-{_digest(wording)}"


def _digest(text: str) -> str:
    return blake2s(fold(text).encode(errors="replace"), digest_size=3).hexdigest()


def owned(piece: Piece, wanted: Sequence[str], level: int = 0) -> tuple[Upgrade, ...]:
    """By title or level. One brings those of lower levels, where there is no choice among them."""
    levels = [each.level for each in piece.upgrades]
    if level > max(levels, default=1):
        highest = max(levels, default=1)
        raise ProblemError("file.out_of_range", "level", number=level, low=1, high=highest)
    named = [each for each in piece.upgrades if each.level <= level]
    for word in wanted:
        found = [
            each
            for each in piece.upgrades
            if fold(word) in map(fold, each.titles.values())
            or (is_whole(word) and each.level == whole(word))
        ]
        if not found:
            titles = [title for each in piece.upgrades for title in each.titles.values()]
            raise ProblemError(unknown(word, "upgrade", titles).message, "upgrades")
        named += found
    top = max((each.level for each in named), default=0)
    return tuple(
        each
        for each in piece.upgrades
        if each in named or (each.level < top and levels.count(each.level) == 1)
    )


class Content:
    """A copy of one game's data, for one of its editions."""

    def __init__(
        self,
        name: str,
        game: Game,
        reader: ContentReader,
        files: Mapping[str, object],
        broken: Sequence[Message] = (),
    ) -> None:
        self.name, self.game = name, game
        self._words = cache(partial(Words, folder=game.catalogues))
        self._reading = usual_reading(game, LANGUAGES[0])
        copy = ContentCopy(files, self._reading, self._words)
        self.pieces = tuple(reader.read(copy))
        self.broken = [
            Message("content.left_out", fault=fault)
            for fault in (*broken, *(self._fault(*each) for each in copy.skipped.items()))
        ]
        self._by_id: defaultdict[str, list[Piece]] = defaultdict(list)
        self._by_title: defaultdict[str, list[Piece]] = defaultdict(list)
        for piece in self.pieces:
            self._by_id[fold(piece.id)].append(piece)
            for title in set(map(fold, piece.titles.values())):
                self._by_title[title].append(piece)
        self._listings: dict[str, list[Listed]] = {}
        self._states: dict[str, list[Tree]] = {}
        self._declare_states()

    def __repr__(self) -> str:
        return f"<Content {self.name!r} ({self.game.id}): {len(self.pieces)} entries>"

    def _fault(self, path: str, problem: Message) -> Message:
        return Message("format.fault", file=f"{self.name}/{path}", problem=problem)

    def warnings(self, language: str) -> list[str]:
        return [self._words(language).say(each) for each in self.broken]

    def named(self, name: str, keys: Sequence[str] = ()) -> Piece | None:
        """By id or title, among those that fit under one of the keys. A tree comes last."""
        for index in (self._by_id, self._by_title):
            fitting = [p for p in index.get(fold(name), ()) if not keys or {*keys} & {*p.keys}]
            if len(fitting) > 1:
                raise ProblemError("content.several", word=name, ids=[p.id for p in fitting])
            if fitting:
                return fitting[0]
        found = [*self._by_id.get(fold(name), ()), *self._by_title.get(fold(name), ())]
        return next((p for p in found if not p.keys and "abilities" in keys), None)

    def once_titled(self, checked: str, keys: Sequence[str]) -> Piece | None:
        """The one entry that has the title of which a fingerprint was taken."""
        same = [
            piece
            for piece in self.pieces
            if {*keys} & {*piece.keys} and checked.startswith(_digest(in_words(piece.titles, "")))
        ]
        return same[0] if len(same) == 1 else None

    def resolve(self, name: str, language: str, upgrades: Sequence[str] = ()) -> Resolved:
        """Upgrades go by title or level. A tree is not one entry: resolve what it `brings`."""
        try:
            piece = self.named(name)
            if piece is None or not piece.keys:
                raise unknown(name, "content", self.titles())
            return self.written(piece, Choice(piece.keys[0], language, owned(piece, upgrades)))
        except ProblemError as problem:
            raise InputError(problem.message, self.game.catalogues) from None

    def titles(self, keys: Sequence[str] = ()) -> list[str]:
        fitting = [piece for piece in self.pieces if not keys or {*keys} & {*piece.keys}]
        return [name for piece in fitting for name in (*piece.titles.values(), piece.id)]

    def written(self, piece: Piece, choice: Choice) -> Resolved:
        """Whatever its files hold, it loads: at worst as its text alone."""
        checked = fingerprint(piece, choice.upgrades)
        for attempt in (choice, replace(choice, fields_only=True)):
            written = piece.write(attempt)
            entry, trait = as_typed(written.entry), as_typed(written.trait)
            try:
                verdict = self._tried_out(choice.under, entry, trait)
            except _REFUSED:
                continue
            enforced = verdict or (PART if written.left and not choice.handled else FULL)
            return Resolved(
                choice.under, entry, trait, enforced, written.left, written.notes, checked
            )
        return self._text_alone(piece, choice, checked)

    def _text_alone(self, piece: Piece, choice: Choice, checked: str) -> Resolved:
        title = in_words(piece.titles, "" if choice.under == CONDITIONS else choice.language)
        text = in_words(piece.texts, choice.language)[:MAX_TEXT].strip() or title
        under = choice.under if choice.under in (*_EXPLAINED, CONDITIONS) else "traits"
        notes = (Message("content.text_alone"),)
        return Resolved(under, {"name": title, "text": text}, None, TEXT, (text,), notes, checked)

    def reading(self) -> Reading:
        """One that knows its states."""
        return replace(self._reading, budget=Budget())

    def _tried_out(self, under: str, entry: Tree, trait: Tree | None) -> str:
        """How much of it is enforced, for the kinds of entry that `check` explains."""
        reading = self.reading()
        fight = empty_fight(reading)
        if under == CONDITIONS:
            own = entry["name"] in self.game.conditions
            return FULL if own else explain_condition(fight, declared(entry, reading)).enforced
        sheet: Tree = {"name": "?", "side": HEROES, "hp": "1", "traits": [trait]}
        if key_types(creature_model(self.game))[under].listed:
            sheet[under] = [entry]
        else:
            read_creature(sheet | {under: entry}, reading)  # a bearer may be too weak for it
        (bearer,) = enlist_entry(fight, reading, read_creature(sheet, reading), ["?"])
        return next(iter(explained(fight, bearer).values())).enforced if under in _EXPLAINED else ""

    def _declare_states(self) -> None:
        """Names come first, since states speak of each other."""
        conditions = self._reading.conditions
        self.own_states = [
            piece
            for piece in self.pieces
            if CONDITIONS in piece.keys and _name_of(piece) not in self.game.conditions
        ]
        for piece in self.own_states:
            reference = reference_to({"name": _name_of(piece)}, self._reading)
            conditions[reference.id] = reference
        built = [declared(state, self.reading()) for state in self.states(LANGUAGES[0])]
        conditions |= {state.id: state for state in built}
        self._states.clear()  # they were read while the others were only names

    def states(self, language: str) -> list[Tree]:
        """Those that the game has no rule for, as a file declares them."""
        if language not in self._states:
            choice = Choice(CONDITIONS, language)
            self._states[language] = [self.written(each, choice).entry for each in self.own_states]
        return list(self._states[language])

    def listing(self, language: str) -> list[Listed]:
        if language not in self._listings:
            self._listings[language] = [self.listed(piece, language) for piece in self.pieces]
        return self._listings[language]

    def listed(self, piece: Piece, language: str) -> Listed:
        words = self._words(language)
        read = self.written(piece, Choice(piece.keys[0], language)) if piece.keys else None
        trees = [each for each in self.pieces if not each.keys and piece.id in each.brings]
        return Listed(
            piece.id,
            piece.kind,
            words.term(piece.kind, "content_kind"),
            in_words(piece.titles, language),
            tuple(piece.titles.values()),
            read.under if read else "abilities",
            tuple(in_words(tree.titles, language) for tree in trees),
            ", ".join(map(words.say, piece.cost)),
            piece.status,
            in_words(piece.texts, language),
            tuple(
                ListedUpgrade(u.level, in_words(u.titles, language), in_words(u.texts, language))
                for u in piece.upgrades
            ),
            piece.brings,
            read.enforced if read else FULL,
            read.left if read else (),
            read.entry if read else None,
            read.checked if read else "",
        )


def _name_of(state: Piece) -> str:
    bare: Written = state.write(Choice(CONDITIONS, LANGUAGES[0], fields_only=True))
    return str(bare.entry["name"])


def as_typed(tree: Any) -> Any:
    """With every value as text, as in a file."""
    if isinstance(tree, dict):
        return {key: as_typed(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [as_typed(item) for item in tree]
    return str(tree).lower() if isinstance(tree, bool | int | float) else tree
