"""The type of each key in a game's schema, for spreadsheets, forms and editors' completion."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from fracas.core.play.game import Game
from fracas.core.schema.clauses import Costs
from fracas.core.schema.conditions import ABILITY, ability_model
from fracas.core.schema.entry import Entry
from fracas.core.schema.values import Scores


@dataclass(frozen=True)
class KeyType:
    """`entry` is the kind of block that the key holds, or that it lists."""

    listed: bool
    entry: type[Entry] | None
    scores: Scores | None
    groups: tuple[str, ...]  # of the catalogue's terms, if its values are such words
    inner: bool = False  # it holds an ability, which is read as part of what holds it
    costs: bool = False  # it holds amounts by name


@cache
def key_types(model: type[Entry], game: Game | None = None) -> dict[str, KeyType]:
    """Only with the game is the `entry` of an ability inside another known."""
    found = {}
    for key, field in model.model_fields.items():
        inner = _is_marked((field.annotation, *field.metadata))
        found[key] = KeyType(
            get_origin(field.annotation) is tuple and ... in get_args(field.annotation),
            ability_model(game) if inner and game else _entry_in(field.annotation),
            model.scores_of(key),
            _groups_in((field.annotation, *field.metadata)),
            inner,
            get_args(Costs)[1] in field.metadata,
        )
    return found


def kinds_of(annotation: Any) -> set[Any]:
    """The plain types that a key can hold."""
    origin, inside = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return kinds_of(inside[0])
    if origin in (Union, UnionType):
        return {kind for each in inside for kind in kinds_of(each)} - {type(None)}
    return {origin or annotation}


def row_model(game: Game, house_rule: str) -> type[Entry] | None:
    """The keys of a row of a house rule that is a table, if the game's schema gives them."""
    rows: dict[str, type[Entry]] = getattr(
        import_module(f"{game.package}.schema"), "TABLE_ROWS", {}
    )
    return rows.get(house_rule)


def _is_marked(parts: tuple[object, ...]) -> bool:
    return any(part == ABILITY or _is_marked(get_args(part)) for part in parts)


def _entry_in(annotation: object) -> type[Entry] | None:
    if inside := get_args(annotation):
        return next(filter(None, map(_entry_in, inside)), None)
    return annotation if isinstance(annotation, type) and issubclass(annotation, Entry) else None


def _groups_in(parts: tuple[object, ...]) -> tuple[str, ...]:
    own = [getattr(getattr(part, "func", None), "groups", ()) for part in parts]
    inner = [_groups_in(get_args(part)) for part in parts if get_args(part)]
    return next(filter(None, own + inner), ())
