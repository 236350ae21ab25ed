"""The requests and replies of the JSON routes. Their docstrings go into the OpenAPI document."""

from typing import Any, NotRequired

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from fracas.table.live import MAX_LINE
from fracas.table.view_types import SceneView
from fracas.table.views.descriptions import AbilityDescription
from fracas.table.views.previews import PreviewDetails
from fracas.table.views.reaction_odds import AnswerOdds
from fracas.web.table.frame_types import WordedForm, WordedRefusal


class CommandRequest(BaseModel):
    line: str = Field(max_length=MAX_LINE, description="As at the prompt: `attack Bandit 1`.")
    stamp: str | None = Field(
        None,
        description="The view's. If the view has changed since: 409, but for an answer to a "
        "reaction that is still put to the seat.",
    )


class PingRequest(BaseModel):
    square: str


class SeatRequest(BaseModel):
    hero: str = Field(max_length=200, description="The hero's name.")


class SeatAnswer(SeatRequest):
    granted: bool


class ViewReply(SceneView):
    """The fight as a seat knows it, in English ids. `stamp` is a digest of it, for commands.

    `waiting_for` names the heroes who must answer a question, and is empty if only the GM must.
    `log` has the events of each action. `aliases` has the players' names for renumbered foes.
    """

    stamp: str


class LegalReply(TypedDict):
    """`granted` actions are taken out of turn. `reach` has the squares that `actor` can walk to."""

    actor: str | None
    granted: NotRequired[bool]
    forms: list[WordedForm]
    reach: list[str]
    lines: list[str]


class CommandReply(TypedDict):
    """`told` is what happened, in sentences."""

    told: list[str]
    stamp: str


class PreviewReply(PreviewDetails):
    """A move has a `path`; an ability may have an `area`, and `cards` that would pay for it."""

    refusal: WordedRefusal | None
    can_force: bool
    cost: str  # `spends`, in words


class QuestionOddsReply(TypedDict):
    odds: list[AnswerOdds]


class ExplainedReply(TypedDict):
    explained: list[AbilityDescription]


class SeatReply(TypedDict):
    token: str


class EmptyReply(TypedDict):
    pass


class ErrorReply(TypedDict):
    """`plain` is the `error` with no rule id and no advice on what to type."""

    error: str
    key: str
    plain: str


class MalformedReply(TypedDict):
    """The request had the wrong shape. Each of `detail` says where, and how."""

    detail: list[dict[str, Any]]
