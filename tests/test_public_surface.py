"""What users' programs rely on. Lines are added to `public_surface.txt`, and never taken away.

`python tests/test_public_surface.py` prints today's surface.
"""

import inspect
from importlib import import_module
from pathlib import Path

import typer.main

import fracas
from fracas.cli.app import build
from fracas.systems import find_game
from fracas.table.commands.registry import commands
from fracas.web.table.api import _api

PINNED = Path(__file__).with_name("public_surface.txt")
GAMES = ("aubaine", "cardenveil", "nx", "plaies")


def signature(function):
    """Names, order and kinds of the parameters; `=` marks those that can be left out."""
    parameters = inspect.signature(function).parameters.values()
    marks = {inspect.Parameter.KEYWORD_ONLY: "*", inspect.Parameter.VAR_POSITIONAL: "..."}
    return ", ".join(
        marks.get(p.kind, "") + p.name + "=" * (p.default is not p.empty)
        for p in parameters
        if p.name != "self"
    )


def library():
    for name in fracas.__all__:
        thing = getattr(fracas, name)
        yield f"fracas.{name}({signature(thing)})"
        for member, value in vars(thing).items() if inspect.isclass(thing) else ():
            if not member.startswith("_") and isinstance(value, property):
                yield f"fracas.{name}.{member}"
            elif not member.startswith("_") and inspect.isroutine(value):
                yield f"fracas.{name}.{member}({signature(getattr(thing, member))})"
    for module in ("kit", "schema_kit", "testing"):
        yield from (f"fracas.{module}.{name}" for name in import_module(f"fracas.{module}").__all__)


def command_line(command, path):
    flags = sorted(flag for param in command.params for flag in param.opts if flag.startswith("-"))
    yield " ".join([path, *flags])
    for name, each in getattr(command, "commands", {}).items():
        yield from command_line(each, f"{path} {name}")


def surface():
    yield from library()
    yield from command_line(typer.main.get_command(build()), "$ fracas")
    yield from (f"{method} {route.path}" for route in _api.routes for method in route.methods)
    yield from (f"{id}: {' '.join(sorted(commands(find_game(id))))}" for id in GAMES)


def test_the_public_surface_is_the_pinned_one():
    assert sorted(surface()) == PINNED.read_text("utf-8").splitlines()


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
