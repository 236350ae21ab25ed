"""The types of the descriptions of rules, conditions and abilities that are given as JSON.

They are outside `core/`, as pydantic cannot make a schema of a compiled `TypedDict`.
"""

from typing_extensions import TypedDict


class Description(TypedDict):
    """What an ability or a condition does. `text` is its author's own wording.

    `enforced` is how much of it Fracas applies: `full`, `part`, or `text` for none.
    """

    description: str
    enforced: str
    text: str


class NamedDescription(Description):
    name: str


class ReadyMadeDescription(NamedDescription):
    """Its numbers are those of `owner`, a ready-made creature."""

    owner: str


class RuleSummary(TypedDict):
    """`gm` marks a rule that is left to the GM; `ours`, a stand-in for one that no source gives."""

    id: str
    summary: str
    gm: bool
    ours: bool


class ConditionSummary(TypedDict):
    id: str
    name: str
    summary: str
