"""The types of what a command records: its events, its tape, and the question that it waits on.

Saves hold these keys. Creatures are given by id, and nothing is kept secret yet.
"""

from typing import Any, NotRequired, final

from typing_extensions import TypedDict

from fracas.table.view_types import DieThrown, SumTerm


@final
class RecordedRoll(TypedDict):
    owner: int
    purpose: str
    roll: str
    dice: list[DieThrown]
    real: bool
    result: int | None


@final
class RecordedSum(TypedDict):
    owner: int
    purpose: str
    terms: list[SumTerm]
    total: int


class RecordedEvent(TypedDict):
    kind: str
    rule: str
    who: int
    whom: int
    amount: int
    what: str
    unseen: list[int]  # those of the two who were out of the players' sight at the time
    working: list[RecordedRoll | RecordedSum]
    private: NotRequired[bool]  # for the GM alone


class TapeEntry(TypedDict, total=False):
    """Has the keys of one of the groups below."""

    # An answer, with the whole `line` of an ability that was aimed as it was chosen
    asked: str
    who: int
    answer: str
    line: str
    for_the_round: bool
    by: str  # if no question was put: see `pace.py`
    # A die. With no `face`, its player has let Fracas roll
    die: int
    real: bool
    face: int | None
    # One of `pick` things, drawn at random
    pick: int
    index: int
    # A command given while the question waited
    aside: str
    # A command given after the roll that follows, to change it
    late: str


# By line, then by the name of a roll or a question: see `kept_dice_and_answers.py`.
KeptPieces = dict[str, dict[str, list[TapeEntry]]]


class OpenRoll(TypedDict):
    """A roll of the last action that the creatures in `open_to` can still change."""

    line: str
    piece: str
    who: int
    purpose: str
    against: int
    unseen: bool
    open_to: list[int]


class Precedent(TypedDict):
    """What a creature answered when it had those `options`."""

    who: int
    round: int
    options: list[str]
    answer: str


class UnaskedWindow(TypedDict):
    """A reaction of the last action that was taken, or let pass, with no question.

    Each of its `options` comes with what it would convert.
    """

    line: str
    piece: str
    kind: str
    who: int
    whom: int
    target: int
    options: dict[str, str]
    answer: str
    by_tactics: bool


class GivenOrder(TypedDict):
    """What a creature is to do with its next turn."""

    line: str
    until: int  # its clock when that turn is over
    targets: list[list[int]]  # each is an id, and the status that it had then


class GivenOrders(TypedDict, total=False):
    each: dict[str, GivenOrder]  # by id
    foes_until: int  # the foes play on up to a hero's turn, but not past this round
    all_until: int  # everyone plays on up to a victory, but not past this round


class QuestionDetails(TypedDict):
    choices: list[list[Any]]  # each is a creature's id and an answer
    # Of a command: who may give it, and with which actions
    seat: NotRequired[int]
    verbs: NotRequired[list[str]]
    # Of a number
    low: NotRequired[int]
    high: NotRequired[int]
    # Of a die
    roll: NotRequired[str]
    shown: NotRequired[list[int]]
    # Of a reaction: where on the tape it was first put, and the choices that would convert
    window: NotRequired[int]
    converts: NotRequired[list[list[Any]]]  # a creature's id, an answer and a counter


class PendingQuestion(QuestionDetails):
    form: str
    kind: str
    rule: str
    whom: int
    target: int
    amount: int
    what: str
    optional: bool
