"""The types of the forms that the builder's and the campaign's pages draw."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

Options = Sequence[tuple[str | bool, str]]  # each value, with its label
Kind = Literal[
    "answers",
    "block",
    "blocks",
    "choice",
    "costs",
    "flag",
    "number",
    "picture",
    "prose",
    "scores",
    "summoned",
    "text",
    "tiers",
    "words",
    "yaml",
]


class Control(TypedDict):
    """How a key is edited."""

    kind: Kind
    help: NotRequired[str]
    hint: NotRequired[str]  # shown while it is empty
    options: NotRequired[Options]
    open: NotRequired[bool]  # a word outside the options will do
    invented: NotRequired[bool]  # so will a score of the user's own
    reactions: NotRequired[Options]
    # Of a key that holds blocks
    model: NotRequired[str]
    ready: NotRequired[list[str]]  # the names of ready-made ones
    nameless: NotRequired[bool]
    without: NotRequired[tuple[str, ...]]  # keys that they cannot have
    in_sight: NotRequired[tuple[str, ...]]  # keys that they show when blank


class LabelledControl(Control):
    key: str
    label: str
    usual: bool  # a blank form shows it


class FormField(LabelledControl):
    """A key of a block."""

    needed: bool
    heading: str
    goes_with: list[str]


class Starter(TypedDict):
    """A ready-made creature, as the list to pick from shows it."""

    name: str
    side: str
    size: int
    hp: int
    means: list[str]  # its weapons and abilities
    notes: str


class GameForms(TypedDict):
    """`models` holds each kind of block by name; `creature` and `condition` name two of them."""

    system: str
    edition: str
    square_metres: float
    facing: bool
    content: bool  # Fracas can read a copy of the game's data
    creature: str
    condition: str
    models: dict[str, list[FormField]]
    headings: tuple[str, ...]
    house_rules: list[LabelledControl]
    starters: list[Starter]
