"""A question that the server puts to the GM in the middle of a call. `question.js` draws it."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

Options = Sequence[tuple[str, str]]  # each is an id and its label


class QuestionField(TypedDict):
    """One with `options` and no `value` must be filled in. A tick's value is "on" or empty."""

    id: str
    kind: Literal["text", "select", "radio", "tick"]
    label: str
    hint: NotRequired[str]
    options: NotRequired[Options]
    value: NotRequired[str]


class Question(TypedDict):
    title: str
    text: NotRequired[str]
    lines: NotRequired[Sequence[str]]
    fields: NotRequired[Sequence[QuestionField]]
    buttons: Options  # the first is the usual one


class Answer(TypedDict):
    button: str
    values: dict[str, str]
