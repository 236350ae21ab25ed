"""Rejects requests that another site could make a browser send, and bodies that are too large."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.files.formats import MAX_DOCUMENT_BYTES, MAX_MAP_BYTES
from fracas.locales import Words
from fracas.web.server.cookies import cookies_to_set

MAX_UPLOAD_BYTES = MAX_MAP_BYTES + 4 * MAX_DOCUMENT_BYTES
MAX_CALL_BYTES = 2 * MAX_DOCUMENT_BYTES  # room for a draft that is then refused in words
_MAX_BODY_BYTES = 1_000_000
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'; object-src 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",  # the address holds a token
    "X-Content-Type-Options": "nosniff",
}


class RequestGuard:
    """`hosts` are this machine's own names: any other may be a rebound domain.

    `public` is the origin of a proxy, which may pass its own name on or give one of `hosts`.
    """

    def __init__(self, app: ASGIApp, hosts: Iterable[str], public: str = "") -> None:
        self.app = app
        self.hosts = {host.lower() for host in hosts}
        self.public = public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        cookies = cookies_to_set(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                for cookie in cookies:
                    headers.append("Set-Cookie", cookie)
            await send(message)

        rejection = None if scope["type"] == "lifespan" else self._rejection(scope)
        if rejection is None:
            await self._pass_on(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            status, key = rejection
            await PlainTextResponse(Words()(key), status)(scope, receive, send_with_headers)

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self.app(scope, receive, send)
        except RuntimeError as error:
            # Starlette sends no file to a browser that has left, and its middleware then objects.
            if str(error) != "No response returned.":
                raise

    def _rejection(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        origins = self._origins(headers.get("host", "").lower())
        if not origins or headers.get("origin", origins[0]).lower() not in origins:
            return 403, "web.error.foreign"
        if "transfer-encoding" in headers:
            return 411, "web.error.too_large"
        uploads = scope["path"].startswith(("/_nicegui/client/", "/api/portraits"))
        usual = MAX_CALL_BYTES if scope["path"].startswith("/gm/") else _MAX_BODY_BYTES
        limit = MAX_UPLOAD_BYTES if uploads else usual
        too_large = int(headers.get("content-length", 0)) > limit
        return (413, "web.error.too_large") if too_large else None

    def _origins(self, host: str) -> list[str]:
        """Those of the pages that may call that host: none, if it is not this server."""
        name, public = _name_in(host), [self.public] if self.public else []
        if name in self.hosts:
            return [f"http://{host}", f"https://{host}", *public]
        return public if name == urlsplit(self.public).hostname else []


def _name_in(host: str) -> str | None:
    try:
        return None if "@" in host else urlsplit(f"//{host}").hostname
    except ValueError:
        return None
