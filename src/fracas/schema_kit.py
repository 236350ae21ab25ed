"""What a game's `schema.py` builds on. It is apart from `fracas.kit` as it imports pydantic."""

from fracas.core.board.layout import whole_squares
from fracas.core.schema.ability import AbilityEntry, as_attack
from fracas.core.schema.content_reader import (
    Choice,
    ContentCopy,
    ContentReader,
    Piece,
    Upgrade,
    Written,
    in_words,
)
from fracas.core.schema.creature import CreatureEntry, Items
from fracas.core.schema.entry import Entry
from fracas.core.schema.importer import Importer, ImportLog
from fracas.core.schema.modifiers import ModifierEntry, modifiers
from fracas.core.schema.reading import Owner, ProblemError, Reading, Tree, below
from fracas.core.schema.values import (
    Count,
    DamageType,
    Dice,
    Distance,
    Flag,
    Listed,
    Name,
    Positive,
    Stat,
    Text,
    Whole,
    between,
    distance,
    invented_term,
    reads,
    scores,
    term,
    text,
    whole,
)
from fracas.core.schema.weapon import WeaponEntry, tagged
from fracas.locales import fold

__all__ = [
    "AbilityEntry",
    "Choice",
    "ContentCopy",
    "ContentReader",
    "Count",
    "CreatureEntry",
    "DamageType",
    "Dice",
    "Distance",
    "Entry",
    "Flag",
    "ImportLog",
    "Importer",
    "Items",
    "Listed",
    "ModifierEntry",
    "Name",
    "Owner",
    "Piece",
    "Positive",
    "ProblemError",
    "Reading",
    "Stat",
    "Text",
    "Tree",
    "Upgrade",
    "WeaponEntry",
    "Whole",
    "Written",
    "as_attack",
    "below",
    "between",
    "distance",
    "fold",
    "in_words",
    "invented_term",
    "modifiers",
    "reads",
    "scores",
    "tagged",
    "term",
    "text",
    "whole",
    "whole_squares",
]
