"""What the models need to know while a file is read, and how they object to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import ValidationError, ValidationInfo

from fracas.core.play.game import Game
from fracas.core.state.conditions import CONDITION, REFERENCE, Condition
from fracas.core.state.fight import Setting
from fracas.core.state.sheet import Sheet
from fracas.dice import Roll, cautions, parse
from fracas.dice.labels import labels_in
from fracas.dice.likely_mistakes import LABELLED, Caution
from fracas.errors import InputError
from fracas.locales import Message, Term, Vocabulary, fold, misspelt, suggestion
from fracas.locales.spelling import MOST_SUGGESTED

Path = tuple[str | int, ...]
Tree = dict[str, Any]

MAX_WORK = 200_000  # one for each value; a usual creature with its weapons takes about 60
BLOCK_WORK = 10  # for each block, and each search for a "did you mean"
_WITH_EFFECTS = ("abilities", "items", "traits")  # shelves


class ProblemError(ValueError):
    """Something wrong, at `path` below the entry that is being read."""

    def __init__(self, key: str | Message, /, *path: str | int, **values: object) -> None:
        self.message = key if isinstance(key, Message) else Message(key, **values)
        self.path: Path = path
        super().__init__(self.message.key)


def problems_in(error: ValidationError) -> list[ProblemError]:
    found = []
    for detail in error.errors():
        path = detail["loc"]
        cause = detail.get("ctx", {}).get("error", detail["input"])
        if isinstance(cause, ProblemError):
            found.append(ProblemError(cause.message, *path, *cause.path))
        elif detail["type"] == "missing":
            found.append(ProblemError("file.missing", *path[:-1], word=path[-1]))
        else:
            found.append(ProblemError("file.wrong_shape", *path))
    return found


@contextmanager
def below(*path: str | int) -> Iterator[None]:
    """Place any problem raised inside under `path`."""
    try:
        yield
    except ProblemError as problem:
        problem.path = (*path, *problem.path)
        raise
    except InputError as error:
        raise ProblemError(error.message, *path) from None


@dataclass(frozen=True)
class ReadyMade:
    """A ready-made creature, weapon, ability or item, and its names in every language."""

    tree: Tree
    names: tuple[str, ...]


@dataclass
class Budget:
    """Aliases, `base` and summons can each multiply a short file, so the work itself is bounded."""

    left: int = MAX_WORK

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise InputError(Message("file.too_much"))  # unlike a problem, it ends the entry


@dataclass
class Reading:
    game: Game
    options: dict[str, Setting]
    square_metres: float
    shelf: Callable[[str], dict[str, ReadyMade]]  # by kind, then by folded name
    summon: Callable[["Reading", object], Sheet]
    conditions: dict[str, Condition] = field(default_factory=dict)  # those that the file declares
    depth: int = 0  # of summons within summons
    budget: Budget = field(default_factory=Budget)
    cautions: list[Caution] = field(default_factory=list)  # about the dice read so far
    kept_creature: Callable[["Reading", str], ReadyMade | None] | None = None  # in the library

    def __post_init__(self) -> None:
        self.vocabulary = Vocabulary(self.game.catalogues)

    @property
    def _naming_keys(self) -> set[str]:
        return self.vocabulary.forms("key", "name") | self.vocabulary.forms("key", "marker")

    @cached_property
    def _shelved_names(self) -> dict[str, str]:
        """An entry only names a ready-made ability, and not the effects and markers inside it."""
        stocked = [each for kind in _WITH_EFFECTS for each in self.shelf(kind).values()]
        names = _names_in([each.tree for each in stocked], self._naming_keys)
        return {fold(name): name for name in names}

    def look_over(self, text: str, roll: Roll) -> None:
        """Note whatever is doubtful in dice that were accepted."""
        types = [label for label in labels_in(text) if self.find(label, "damage_type")]
        self.cautions += [*cautions(text, roll), *(Caution(LABELLED, each) for each in types)]

    def take_cautions(self) -> list[Caution]:
        """Those noted since the last time."""
        taken = list(dict.fromkeys(self.cautions))
        self.cautions.clear()
        return taken

    def find(self, text: str, *groups: str) -> str | None:
        return next(filter(None, (self.vocabulary.identify(g, text) for g in groups)), None)

    def term(self, text: str, *groups: str) -> str:
        """The id of a word of the game, in any language, case or accent."""
        found = self.find(text, *groups)
        if found is None:
            self.budget.spend(BLOCK_WORK)
            known = [name for group in groups for name in self.vocabulary.names(group)]
            raise unknown(text, groups[0], known)
        return found

    def ready_made(self, name: str, *kinds: str) -> ReadyMade:
        """From the first of those shelves that has it, or else a creature of the library."""
        shelves = [self.shelf(kind) for kind in kinds]
        found = next((shelf[fold(name)] for shelf in shelves if fold(name) in shelf), None)
        if found is None and self.kept_creature and "creatures" in kinds:
            found = self.kept_creature(self, name)
        if found is None:
            known = [known for shelf in shelves for each in shelf.values() for known in each.names]
            raise unknown(name, kinds[0], known)
        return found

    def condition(self, text: str) -> Condition:
        for name, declared in self.conditions.items():
            if fold(name) == fold(text):
                return declared
        found = self.game.conditions.get(self.find(text, "condition") or "")
        if found is None:
            self.budget.spend(BLOCK_WORK + len(self.conditions) // 10)
            hint = self._conditions_like(text)
            raise ProblemError("file.unknown_condition", word=text[:80], hint=hint)
        return found

    def _conditions_like(self, text: str) -> Message:
        """What it is a slip for, or else the list, without the marks that actions leave."""
        spellings = [*self.vocabulary.names("condition"), *self.conditions]
        if misspelt(text, spellings):
            return suggestion(text, spellings)
        named = [id for id, each in self.game.conditions.items() if each.kind == CONDITION]
        known = [Term(id, "condition") for id in [*named, *self.conditions][:MOST_SUGGESTED]]
        return Message("hint.choose_among", words=known) if known else Message("hint.none")


def laid_over(entries: list[Tree], changes: list[Tree]) -> list[Tree]:
    """A game's entries, with the keys that an edition changes by `name`, and those that it adds."""
    by_name = {each["name"]: each for each in changes}
    changed = [entry | by_name.pop(entry["name"], {}) for entry in entries]
    return changed + [each for each in changes if each["name"] in by_name]


def reading_in(info: ValidationInfo) -> Reading:
    """Every model is validated with a `Reading` as its context."""
    assert isinstance(info.context, Reading)
    return info.context


def unknown(text: str, kind: str, known: list[str]) -> ProblemError:
    return ProblemError(
        "file.unknown", kind=Term(kind, "kind"), word=text[:80], hint=suggestion(text, known)
    )


@dataclass(frozen=True)
class Owner:
    """The creature whose weapons and abilities are being built."""

    reading: Reading
    hero: bool
    hp: int
    stats: dict[str, int]
    tree: Tree = field(default_factory=dict)  # its entry, whose names its abilities may mention
    unknown: bool = False  # a declared condition is built for whoever may come to bear it
    depth: int = 0  # of abilities within abilities

    def stat(self, name: str) -> int:
        return self.stats.get(name, 0)

    def roll(self, text: str, *path: str | int) -> Roll:
        """Dice, with the creature's stats filled in."""
        with below(*path):
            return parse(text, self.look_up)

    def name_of(self, typed: str) -> str | None:
        """The id of a condition, or the name of something in its entry."""
        reading, wanted = self.reading, fold(typed)
        for name in (*reading.conditions, *self._names):
            if fold(name) == wanted:
                return name
        found = reading.find(typed, "condition")
        return found if found in reading.game.conditions else reading._shelved_names.get(wanted)

    @cached_property
    def _names(self) -> list[str]:
        return list(_names_in(self.tree, self.reading._naming_keys))

    def mentioned(self, typed: str) -> Condition:
        """A condition, or else an effect or a marker that the entry writes out somewhere."""
        name = self.name_of(typed)
        if name is None or name in self.reading.conditions or self.reading.find(typed, "condition"):
            return self.reading.condition(typed)
        return Condition(name, REFERENCE)

    def cleared(self, typed: str) -> Condition:
        """What `clears` ends: a condition, or else all those with a flag, which this one has."""
        flag = None if self.name_of(typed) else self.reading.find(typed, "flag")
        return (
            Condition(flag, REFERENCE, flags=frozenset({flag})) if flag else self.mentioned(typed)
        )

    def borne(self, typed: str) -> str:
        """What `has` asks about: a condition, or else a flag that several may have."""
        flag = None if self.name_of(typed) else self.reading.find(typed, "flag")
        return flag or self.mentioned(typed).id

    def look_up(self, typed: str) -> tuple[str, int] | None:
        name = self.reading.find(typed, "stat", "skill") or fold(typed)
        known = name in self.stats or self.reading.find(typed, "stat", "skill")
        if not known:
            return None
        return name, 0 if self.unknown else self.reading.game.in_dice(self.stats, name)


def _names_in(tree: object, keys: set[str]) -> Iterator[str]:
    if isinstance(tree, dict):
        for key, value in tree.items():
            named = isinstance(value, str) and fold(str(key)) in keys
            yield from [" ".join(value.split())] if named else _names_in(value, keys)
    elif isinstance(tree, list):
        for item in tree:
            yield from _names_in(item, keys)
