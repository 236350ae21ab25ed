"""Holds each seat of an online table to a rate, so that none can keep the others waiting."""

import asyncio
from collections.abc import Callable
from math import ceil
from time import monotonic
from typing import NamedTuple

from nicegui import Client
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.locales import Words
from fracas.web.server.language import language_of
from fracas.web.server.room import Room


class Rate(NamedTuple):
    burst: int
    per_second: float


# Counted apart, so that sweeping the pointer over the map never costs a player a command.
RATES = {
    "command": Rate(30, 4),
    "query": Rate(120, 30),
    "page": Rate(30, 1),
    "message": Rate(60, 10),
    "file": Rate(1000, 100),
}
_SOCKET = "/_nicegui_ws/"
_FILES = ("/static/", "/assets/", "/_nicegui/", "/favicon.ico")
_MAX_ALLOWANCES = 10_000


class Allowances:
    """A token bucket for each caller and kind, kept as the time at which it is full again."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._full_at: dict[tuple[str, str], float] = {}

    def take(self, caller: str, kind: str) -> float:
        """Zero if there was one to take, or else the seconds until there is."""
        now, rate = self._clock(), RATES[kind]
        full_at = max(now, self._full_at.pop((caller, kind), now))
        wait = max(0.0, full_at - now - (rate.burst - 1) / rate.per_second)
        self._full_at[caller, kind] = full_at if wait else full_at + 1 / rate.per_second
        if len(self._full_at) > _MAX_ALLOWANCES:
            del self._full_at[next(iter(self._full_at))]  # the longest unheard from
        return wait


class RateLimits:
    """A request over the rate gets a 429. A socket's messages wait their turn, and none is lost."""

    def __init__(self, app: ASGIApp, room: Room, clock: Callable[[], float] = monotonic) -> None:
        self.app, self.room = app, room
        self._allowances = Allowances(clock)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller = None if scope["type"] == "lifespan" else self._caller(HTTPConnection(scope))
        if caller is None:
            await self.app(scope, receive, send)
        elif not (wait := self._allowances.take(caller, _kind(scope))):
            paced = self._paced(receive, caller) if scope["type"] == "websocket" else receive
            await self.app(scope, paced, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1013})
        else:
            await _too_fast(Request(scope), wait)(scope, receive, send)

    def _paced(self, receive: Receive, caller: str) -> Receive:
        async def in_its_turn() -> Message:
            message = await receive()
            while wait := self._allowances.take(caller, "message"):
                await asyncio.sleep(wait)
            return message

        return in_its_turn

    def _caller(self, connection: HTTPConnection) -> str | None:
        """None for the GM, who has no limit. Whoever holds no seat is known by their address."""
        seats = [(token, self.room.seat(token)) for token in _tokens(connection)]
        if any(seat and seat.gm for _, seat in seats):
            return None
        for token, _ in seats:
            if hero := self.room.access.hero_of(token):
                return f"seat {hero}"
        standing = "onlooker" if any(seat for _, seat in seats) else "stranger"
        return f"{standing} {connection.client.host if connection.client else ''}"


def _tokens(connection: HTTPConnection) -> list[str]:
    """Those that may open what is asked for. A socket has the ones of its page's address."""
    path, query = connection.scope["path"], connection.query_params
    if path.startswith("/api/"):
        scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
        return [bearer.strip() if scheme.lower() == "bearer" and bearer else query.get("token", "")]
    if path.startswith(_SOCKET) and (page := Client.instances.get(query.get("client_id", ""))):
        path = page.request.scope["path"]
    return list(path.split("/")[2:5:2])  # /gm/<token>, /play/<token>/seat/<token>


def _kind(scope: Scope) -> str:
    path = scope["path"]
    if path.startswith("/api/"):
        return "query" if scope.get("method") == "GET" else "command"
    if path.startswith(_SOCKET):
        return "message"
    return "file" if path.startswith(_FILES) else "page"


def _too_fast(request: Request, wait: float) -> Response:
    key, seconds = "web.error.too_fast", str(ceil(wait))
    text, headers = Words(language_of(request))(key), {"Retry-After": seconds}
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"error": text, "key": key, "plain": text}, 429, headers)
    return PlainTextResponse(text, 429, headers | {"Refresh": seconds})
