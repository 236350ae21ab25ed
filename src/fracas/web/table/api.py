"""The JSON routes, which the table's own pages use too.

Each handler is `async`, so that the fight is only ever touched from the event loop.
"""

import asyncio
import reprlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import wraps
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import APIKeyQuery, HTTPBearer
from fastapi.security.http import HTTPAuthorizationCredentials
from pydantic import Field, TypeAdapter, ValidationError, WrapValidator
from starlette.requests import ClientDisconnect

from fracas.errors import FracasError, InputError, RefusedError, StorageError
from fracas.files.creatures.portraits import shrunk
from fracas.locales import Message, Words
from fracas.table.seats import Seat
from fracas.table.view_types import SceneView
from fracas.table.views.known_ground import covered_squares
from fracas.table.views.measuring import Measure, measure
from fracas.table.views.portraits import known_portrait
from fracas.table.views.view import ViewParts
from fracas.table.wording import event_text
from fracas.web.server.language import language_of
from fracas.web.server.plain_messages import plain_message
from fracas.web.server.room import Room, SaveLockedError, StaleError
from fracas.web.table import background_odds, menu_wording, sheet_wording, view_wording
from fracas.web.table.api_types import (
    CommandReply,
    CommandRequest,
    EmptyReply,
    ErrorReply,
    ExplainedReply,
    LegalReply,
    MalformedReply,
    PingRequest,
    PreviewReply,
    QuestionOddsReply,
    SeatAnswer,
    SeatReply,
    SeatRequest,
    ViewReply,
)
from fracas.web.table.bundled_names import AS_WRITTEN, Translation, translation
from fracas.web.table.frame_types import Frame, FramePatch
from fracas.web.table.map_picture import picture
from fracas.web.table.phrases import spending
from fracas.web.table.sheet_wording import SheetReply
from fracas.web.table.view_wording import RulesReply
from fracas.web.table.win_chances import WinChancesReply, win_chances

_MAX_LOG = 1000
_NAMING = {"actor", "line", "name"}  # the parameters that can hold a translated name
_LOCK_PAUSES = (0.2, 0.4, 0.8)  # seconds
_STATUSES = {StaleError: 409, StorageError: 507, SaveLockedError: 507}
# Programs know these two errors by their first keys.
_KEYS = {
    "table.question_first": "web.error.answer_first",
    "table.in_the_way": "web.error.in_the_way",
}
_ANY: TypeAdapter[object] = TypeAdapter(Any)
_api = APIRouter(
    prefix="/api",
    responses={
        403: {"model": ErrorReply, "description": "The wrong token, or the wrong seat."},
        422: {"model": ErrorReply | MalformedReply, "description": "Refused; nothing has changed."},
        429: {"model": ErrorReply, "description": "Over the seat's rate, at an online table."},
    },
)
_NOT_SAVED = {"model": ErrorReply, "description": "Nothing could be saved, so nothing has changed."}
_STALE = {"model": ErrorReply, "description": "The view has changed since that stamp."}


class ForbiddenError(FracasError):
    """A token that opens nothing, or not that route."""


@dataclass(frozen=True)
class Caller:
    room: Room
    token: str
    seat: Seat
    words: Words
    names: Translation

    def must_be_gm(self) -> None:
        if not self.seat.gm:
            raise ForbiddenError(Message("table.not_your_seat"))


async def _caller(
    request: Request,
    header: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    query: Annotated[str | None, Depends(APIKeyQuery(name="token", auto_error=False))],
) -> Caller:
    room: Room = request.app.state.room
    token = header.credentials if header else query or ""
    if (seat := room.seat(token)) is None:
        raise ForbiddenError(Message("web.error.token"))
    if room.table and not room.shows_fight_to(seat) and "/seats" not in request.url.path:
        raise RefusedError(Message("web.error.withheld"))
    language = language_of(request)
    if request.query_params.get("names") == "translated":  # as the page asks
        request.state.names = translation(room, seat.gm, language)
    return Caller(room, token, seat, room.words(language), _names(request))


def _names(request: Request) -> Translation:
    return getattr(request.state, "names", AS_WRITTEN)


Calling = Annotated[Caller, Depends(_caller)]


def _json(handler: Callable[..., Awaitable[object]]) -> Callable[..., Awaitable[Response]]:
    """FastAPI publishes the handler's return type, and leaves a `Response` unvalidated."""

    @wraps(handler)
    async def respond(caller: Caller, **arguments: object) -> Response:
        for key in arguments.keys() & _NAMING:
            arguments[key] = caller.names.meant(str(arguments[key]))
        reply = caller.names.shown(await handler(caller=caller, **arguments))
        return Response(_ANY.dump_json(reply), media_type="application/json")

    return respond


def _with_range(value: object, read: Callable[[object], int]) -> int:
    """Pydantic would name only the bound that is crossed."""
    try:
        return read(value)
    except ValidationError:
        raise ValueError(f"give a whole number from 0 to {_MAX_LOG}") from None


LogLength = Annotated[int, Field(ge=0, le=_MAX_LOG), WrapValidator(_with_range)]
Place = Annotated[str, Query(min_length=1, max_length=200)]


@_api.get("/view")
@_json
async def view(caller: Calling, log: LogLength = 0) -> ViewReply:
    """The fight as the token's seat knows it, with the events of the last `log` actions."""
    seen: SceneView = caller.room.view(
        caller.seat, log, ViewParts(scene=True, language=caller.words.language)
    )
    for event in (event for events in seen.get("log", ()) for event in events):
        event["text"] = event_text(event, caller.words)
    return {**seen, "stamp": caller.room.stamp(caller.seat)}


@_api.get("/legal")
@_json
async def legal(caller: Calling, actor: str = "") -> LegalReply:
    """`lines` can be sent as they are. `forms` lists every action, and why not if it is refused.

    They are those of `actor` if the seat plays it, or else of the creature that the seat has up.
    """
    seen = caller.room.view(
        caller.seat, parts=ViewParts(menu=actor, language=caller.words.language)
    )
    menu, lines = seen["menu"], seen["question"]["options"] if seen["question"] else []
    own = menu["forms"] if menu else []
    if seen["waiting_for"] is None:
        offers = [offer for form in own for offer in form["offers"]]
        lines += [offer["line"] for offer in offers if offer["complete"] and not offer["refusal"]]
    forms = [menu_wording.form(form, caller.words) for form in own + seen["rulings"]]
    if menu is None:
        return {"actor": None, "forms": forms, "reach": [], "lines": lines}
    return {**menu, "forms": forms, "lines": lines}


@_api.post("/commands", responses={409: _STALE, 507: _NOT_SAVED})
@_json
async def command(caller: Calling, order: CommandRequest) -> CommandReply:
    """Give a command or an answer. It is saved before the reply; a refusal (422) does nothing."""
    line = caller.names.meant(order.line)
    told = await _once_unlocked(
        lambda: caller.room.do(line, caller.seat, caller.words.language, order.stamp)
    )
    return {"told": told, "stamp": caller.room.stamp(caller.seat)}


async def _once_unlocked(do: Callable[[], list[str]]) -> list[str]:
    """A backup may lock the save for a moment. Other requests are served between the tries."""
    for pause in _LOCK_PAUSES:
        try:
            return do()
        except SaveLockedError:
            await asyncio.sleep(pause)
    return do()


@_api.get("/preview")
@_json
async def preview(
    caller: Calling,
    line: Annotated[str, Query(min_length=1, max_length=2000)],
    odds: bool = True,
    wait: bool = False,
) -> PreviewReply:
    """What a line would do: its refusal, its path, its area, and its odds.

    Odds that would take long are sampled, and are not `exact`. With `wait`, the reply comes once
    they are as good as they can be, or as soon as the fight changes or the token previews again.
    """
    if odds:
        await background_odds.for_line(caller.room, caller.token, caller.seat, line, wait)
    seen = caller.room.view(caller.seat, parts=ViewParts(preview=line, odds=odds))["preview"]
    refusal = menu_wording.refusal(seen["refusal"], caller.words)
    return {**seen, "refusal": refusal, "cost": spending(seen.get("spends", {}), caller.words)}


@_api.get("/question/odds")
@_json
async def question_odds(caller: Calling) -> QuestionOddsReply:
    """The odds of each answer that the seat can give to the pending reaction."""
    await background_odds.for_answers(caller.room, caller.seat)
    return {"odds": caller.room.view(caller.seat, parts=ViewParts(odds=True))["odds"]}


@_api.get("/explained")
@_json
async def explained(caller: Calling, name: Annotated[str, Query(min_length=1)]) -> ExplainedReply:
    """What a creature's abilities, items and traits do, if the seat may see its numbers."""
    parts = ViewParts(abilities=name, language=caller.words.language)
    return {"explained": caller.room.view(caller.seat, parts=parts)["abilities"]}


@_api.get("/sheet")
@_json
async def sheet(caller: Calling, name: Annotated[str, Query(min_length=1)]) -> SheetReply:
    """A creature's stat block, or as much of it as the seat may know."""
    parts = ViewParts(sheet=name, language=caller.words.language)
    block = caller.room.view(caller.seat, parts=parts)["sheet"]
    return sheet_wording.sheet(block, caller.room.playing().live.fight, caller.words)


@_api.get("/rules")
@_json
async def rules(caller: Calling) -> RulesReply:
    """The game's rules and conditions, each with its summary."""
    return view_wording.rulebook(caller.room.playing().live.fight, caller.words, caller.seat)


@_api.get("/picture", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}})
async def map_picture(caller: Calling) -> Response:
    """The map's picture, as a JPEG. For players, what is covered or was never seen is black."""
    fight = caller.room.playing().live.fight
    if fight.grid is None or not fight.grid.layout.picture:
        raise InputError(Message("web.error.picture"))
    covered = frozenset() if caller.seat.gm else covered_squares(fight)
    data = await run_in_threadpool(picture, fight.grid.layout, covered)
    return Response(data, media_type="image/jpeg", headers={"Cache-Control": "no-store"})


@_api.get("/measure")
@_json
async def distance(caller: Calling, start: Place, end: Place) -> Measure:
    """Between two squares, as the rules count it."""
    return measure(caller.room.playing().live.fight, caller.seat, f"{start} {end}", caller.words)


@_api.post("/pings")
@_json
async def ping(caller: Calling, pointed: PingRequest) -> EmptyReply:
    """Mark a square on every screen for a moment."""
    caller.room.ping(pointed.square, caller.seat)
    return {}


@_api.get(
    "/portraits/{id}", response_class=Response, responses={200: {"content": {"image/webp": {}}}}
)
async def portrait(caller: Calling, id: str) -> Response:
    """The `picture` of a creature that the seat knows of, as a WebP."""
    data = known_portrait(caller.room.playing().live.fight, caller.seat, id)
    if not data:
        raise InputError(Message("picture.unknown"))
    kept = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(data, media_type="image/webp", headers=kept)


@_api.post("/portraits", responses={507: _NOT_SAVED})
@_json
async def set_portrait(
    caller: Calling, request: Request, name: str, file: str = "picture"
) -> EmptyReply:
    """For the GM: give a creature and its copies the picture in the body, or none if it is empty.

    It is a PNG, a JPEG or a WebP, which errors call `file`.
    """
    caller.must_be_gm()
    data = await request.body()
    caller.room.set_picture(name, await run_in_threadpool(shrunk, data, file[:80]) if data else "")
    return {}


@_api.post("/prospects")
@_json
async def odds_from_here(caller: Calling) -> WinChancesReply:
    """For the GM: simulate the rest of the fight for a few seconds."""
    caller.must_be_gm()
    table = caller.room.playing()
    if table.live.question:
        raise RefusedError(Message("table.question_first"))
    return await win_chances(table.live.fight, caller.words.language)


@_api.post("/seats", responses={507: _NOT_SAVED})
@_json
async def take_seat(caller: Calling, pick: SeatRequest) -> SeatReply:
    """Take a hero that nobody plays. The token that comes back acts for that hero alone."""
    return {"token": caller.room.claim(pick.hero)}


@_api.post("/seats/free", responses={507: _NOT_SAVED})
@_json
async def free_seat(caller: Calling, pick: SeatRequest) -> EmptyReply:
    """Give up one's own seat or, for the GM, anyone's. Its token stops working."""
    if caller.room.access.hero_of(caller.token) != pick.hero:
        caller.must_be_gm()
    caller.room.free(pick.hero)
    return {}


@_api.post("/seats/answer", responses={507: _NOT_SAVED})
@_json
async def answer_for_seat(caller: Calling, answer: SeatAnswer) -> EmptyReply:
    """For the GM: give a held seat to the browser that asks for it, or refuse."""
    caller.must_be_gm()
    caller.room.answer(answer.hero, answer.granted)
    return {}


async def _malformed_response(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    body: MalformedReply = {
        "detail": [
            jsonable_encoder(each | {"input": None}) | {"input": _quotable(each.get("input"))}
            for each in error.errors()
        ]
    }
    return JSONResponse(body, 422)


def _quotable(value: object) -> object:
    """JSON cannot give back all that Python reads from it: NaN, 1e999, half a surrogate pair."""
    try:
        JSONResponse([[[value]]])  # as deep as the reply holds it
    except (ValueError, TypeError, RecursionError):
        return reprlib.repr(value)
    return value


async def _error_response(request: Request, error: Exception) -> Response:
    assert isinstance(error, FracasError)
    key, language = error.message.key, language_of(request)
    forbidden = isinstance(error, ForbiddenError) or key == "table.not_your_seat"
    plain = _names(request).shown(plain_message(error, language))
    body: ErrorReply = {"error": error.say(language), "key": _KEYS.get(key, key), "plain": plain}
    return JSONResponse(body, 403 if forbidden else _STATUSES.get(type(error), 422))


async def _unread_response(request: Request, error: Exception) -> Response:
    """The browser left while it was still sending."""
    return Response(status_code=400)


class _Site(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """With the schemas of frames, which go over the page's socket and through no route."""
        document = super().openapi()
        schemas = document["components"]["schemas"]
        if "Frame" not in schemas:
            sent: TypeAdapter[object] = TypeAdapter(Frame | FramePatch)
            found = sent.json_schema(ref_template="#/components/schemas/{model}")["$defs"]
            schemas |= found | schemas
        return document


def routes(room: Room) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet.
    site = _Site(
        title="Fracas",
        version=version("fracas"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        exception_handlers={
            FracasError: _error_response,
            RequestValidationError: _malformed_response,
            ClientDisconnect: _unread_response,
        },
    )
    site.state.room = room
    site.include_router(_api)
    return site
