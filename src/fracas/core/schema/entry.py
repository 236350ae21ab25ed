"""A block of keys, in either language, perhaps laid over a ready-made one."""

import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    create_model,
    model_validator,
)

from fracas.core.schema.reading import (
    BLOCK_WORK,
    ProblemError,
    Reading,
    Tree,
    below,
    problems_in,
    reading_in,
    unknown,
)
from fracas.core.schema.values import MAX_LISTED, Scores, text
from fracas.locales import Vocabulary, Words, fold

Block = TypeVar("Block", bound="Entry")


@cache
def _spellings(model: type[BaseModel], catalogues: Path) -> dict[str, str]:
    vocabulary = Vocabulary(catalogues)
    keys = model.model_fields
    spelled = {form: key for key in keys for form in vocabulary.forms("key", key)}
    return spelled | {fold(key): key for key in keys}


def _work(value: object) -> int:
    if isinstance(value, str):
        return 1 + len(value) // 100 + value.count(",") + value.count(";")
    return 1 + len(value) if isinstance(value, list | dict) else 1


class Entry(BaseModel):
    """An unknown key is an error. A key with no value counts as not given."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    short_key: ClassVar[str] = ""  # the key that a bare value stands for
    short_lists: ClassVar[bool] = False  # a bare list stands for it too
    shelves: ClassVar[tuple[str, ...]] = ()  # where `base` is looked for
    named_from: ClassVar[str] = ""  # where `name` is, for a block that has no `base` to look for

    _source: Tree = PrivateAttr(default_factory=dict)
    _aliases: tuple[str, ...] = PrivateAttr(default=())

    @classmethod
    def key_for(cls, typed: str, reading: Reading) -> str | None:
        return _spellings(cls, reading.game.catalogues).get(fold(typed))

    @classmethod
    def keyed(cls, value: object, reading: Reading) -> Tree:
        """The block under its English keys. A faulty key keeps its problem as its value."""
        if not isinstance(value, dict):
            if cls.short_lists and isinstance(value, list):
                return {cls.short_key: value}
            if not cls.short_key or isinstance(value, list):
                raise ProblemError("file.needs_block")
            return {cls.short_key: text(value)}
        tree: Tree = {}
        for typed, item in value.items():
            key = cls.key_for(str(typed), reading)
            if isinstance(item, ProblemError):
                tree[typed] = item
            elif key is None:
                reading.budget.spend(BLOCK_WORK)
                french = Words("fr", reading.game.catalogues)
                known = [*cls.model_fields, *(french.term(k, "key") for k in cls.model_fields)]
                tree[f"{typed} "] = unknown(str(typed), "key", known)
            elif key in tree:
                tree[f"{typed} "] = ProblemError("file.twice", word=typed)
            elif item is not None:
                tree[key] = item
        return tree

    @classmethod
    def borrows(cls, tree: Tree) -> bool:
        """With no `base`, is a name that is on a shelf meant as that entry?"""
        return False

    @classmethod
    def needs_shelf(cls, tree: Tree) -> bool:
        """Is it nothing but a name, which must then be a known one?"""
        return set(tree) == {"name"}

    @classmethod
    def completed(cls, tree: Tree, reading: Reading) -> Tree:
        """A last change to the keys before they are checked."""
        return tree

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, value: Any, handler: Callable[[Any], Self], info: ValidationInfo) -> Self:
        reading = reading_in(info)
        tree, aliases = cls.over_base(cls.keyed(value, reading), reading)
        reading.budget.spend(BLOCK_WORK + sum(map(_work, tree.values())))
        entry = handler(cls.completed(tree, reading))
        for key in tree.keys() & cls.model_fields.keys() - {"at"}:
            if isinstance(held := getattr(entry, key), tuple) and len(held) > MAX_LISTED:
                raise ProblemError("file.long_list", key, limit=MAX_LISTED)
        entry._source, entry._aliases = tree, aliases
        return entry

    @classmethod
    def over_base(cls, tree: Tree, reading: Reading) -> tuple[Tree, tuple[str, ...]]:
        """A keyed block laid over the ready-made one that it names, and that one's names."""
        key = "base" if "base" in tree else "name"
        if not cls.shelves or key not in tree or (key == "name" and not cls.borrows(tree)):
            return tree, ()
        with below(key):
            wanted = text(tree[key])
            listed = any(fold(wanted) in reading.shelf(kind) for kind in cls.shelves)
            if key == "name" and not listed and not cls.needs_shelf(tree):
                return tree, ()
            found = reading.ready_made(wanted, *cls.shelves)
        own = {name: item for name, item in tree.items() if name != "base"}
        return cls.overlaid(cls.keyed(found.tree, reading), own, reading), found.names

    @classmethod
    def scores_of(cls, key: str) -> Scores | None:
        """How that key is read, if it holds numbers by term."""
        readers = (getattr(each, "func", None) for each in cls.model_fields[key].metadata)
        return next((reader for reader in readers if isinstance(reader, Scores)), None)

    @classmethod
    def overlaid(cls, tree: Tree, changes: Tree, reading: Reading) -> Tree:
        """A keyed block with other values for some keys. Scores are changed one by one."""
        merged = tree | changes
        for key in tree.keys() & changes.keys() & cls.model_fields.keys():
            scores, old, new = cls.scores_of(key), tree[key], changes[key]
            if scores and isinstance(old, dict) and isinstance(new, dict):
                changed = {scores.meaning(typed, reading) for typed in new}
                kept = {k: v for k, v in old.items() if scores.meaning(k, reading) not in changed}
                merged[key] = kept | new
        return merged

    def has_key(self, key: str) -> bool:
        """Was it given, as the core means it? A game may have had its own key of that name."""
        if key not in self.model_fields_set or not _is_common(type(self), key):
            return False
        value = getattr(self, key)
        return value is not False and value != ()

    @property
    def source(self) -> Tree:
        """Its keys as they were given, with those of its base."""
        return self._source

    @property
    def aliases(self) -> tuple[str, ...]:
        """The names of the ready-made entry that it is built on."""
        return self._aliases


@cache
def _is_common(model: type[Entry], key: str) -> bool:
    own = [each for each in model.__mro__ if not each.__module__.startswith("fracas.core.")]
    return not any(key in inspect.get_annotations(each) for each in own)


def with_keys(
    name: str, module: str, keys: dict[str, Any], base: type[Entry] = Entry
) -> type[Entry]:
    """A model made from the annotation and the default of each key."""
    return create_model(name, __base__=base, __module__=module, **keys)


def read_block(model: type[Block], tree: object, reading: Reading) -> Block:
    """A block that was left unread until its owner was known."""
    try:
        return model.model_validate(tree, context=reading)
    except ValidationError as error:
        raise problems_in(error)[0] from None
