"""A game written against a released kit still runs: `released_kit.txt` has its signatures.

At a release, `python tests/test_released_kit.py` prints the lines to add. None is ever edited.
In a line, `name=` can be left out, `*name` is given by keyword, and `...name` takes the rest.
"""

import dataclasses
import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

import pytest
from pydantic import BaseModel

from fracas import kit, schema_kit

RELEASED = Path(__file__).with_name("released_kit.txt")
# Fracas calls a plug-in's overrides of these, so one more argument would break them.
EXTENDED = (kit.Game, kit.Tactics, kit.Context, kit.Roll, kit.Source, schema_kit.Entry)
MARKS = {
    inspect.Parameter.KEYWORD_ONLY: "*",
    inspect.Parameter.VAR_POSITIONAL: "...",
    inspect.Parameter.VAR_KEYWORD: "...*",
}


def parameters(function):
    return [
        MARKS.get(each.kind, "") + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def members(cls):
    """Each public member of a class, inherited or not: its name, kind and parameters."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("fracas.")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    if dataclasses.is_dataclass(cls):
        names.update(field.name for field in dataclasses.fields(cls))
    for name in sorted(names - set(dir(BaseModel) if issubclass(cls, BaseModel) else ())):
        if name.startswith("_"):
            continue
        member = getattr(cls, name, None)
        if inspect.isroutine(member):
            yield name, "hook" if issubclass(cls, EXTENDED) else "call", parameters(member)
        else:
            yield name, "value", []


def constructor(cls):
    if issubclass(cls, BaseModel):
        fields = sorted(cls.model_fields.items())
        return [f"*{name}" + "=" * (not field.is_required()) for name, field in fields]
    return (
        [] if issubclass(cls, Enum) or cls.__init__ is object.__init__ else parameters(cls.__init__)
    )


def signatures():
    for module in map(import_module, ("fracas.kit", "fracas.schema_kit", "fracas.testing")):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isclass(thing) and thing.__module__.startswith("fracas."):
                yield path, "call", constructor(thing)
                yield from ((f"{path}.{member}", *rest) for member, *rest in members(thing))
            elif inspect.isroutine(thing):
                yield path, "call", parameters(thing)
            else:
                yield path, "value", []


def is_compatible(kind, released, today):
    if kind == "hook":
        return today == released
    for place, old in enumerate(released):
        candidates = today if old.startswith("*") else today[place : place + 1]
        if old not in candidates and f"{old}=" not in candidates:
            return False
    known = {old.rstrip("=") for old in released}
    return all(new in known or new.endswith("=") or new.startswith("...") for new in today)


def test_every_released_signature_still_holds():
    today = {path: (kind, names) for path, kind, names in signatures()}
    broken = []
    for line in RELEASED.read_text("utf-8").splitlines():
        path, kind, *released = line.split()
        if path not in today:
            broken.append(f"{path} is gone")
        elif today[path][0] != kind or not is_compatible(kind, released, today[path][1]):
            broken.append(f"{line} is now {today[path][0]} {' '.join(today[path][1])}")
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    ("kind", "released", "today", "compatible"),
    [
        ("call", "a b=", "a b= c=", True),
        ("call", "a b", "a b=", True),
        ("call", "a *b=", "a c= *d= *b=", True),
        ("call", "a b=", "a c= b=", False),
        ("call", "a b=", "a b", False),
        ("call", "a", "a b", False),
        ("call", "a", "a *b", False),
        ("call", "a b", "a c", False),
        ("call", "a b=", "a *b=", False),
        ("call", "a *b=", "a", False),
        ("hook", "a b=", "a b=", True),
        ("hook", "a", "a b=", False),
    ],
)
def test_what_counts_as_compatible(kind, released, today, compatible):
    assert is_compatible(kind, released.split(), today.split()) is compatible


if __name__ == "__main__":
    for path, kind, names in sorted(signatures()):
        print(path, kind, *names)
