"""Sends files to the GM's browser over HTTP, since a large one would hold up the page's socket."""

import asyncio
import io
import secrets
from collections.abc import Iterator
from typing import IO
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from nicegui import app, ui

from fracas.web.server.access import same_token
from fracas.web.server.pages import Visit, forbidden, the_room

_PATIENCE = 600  # seconds for which a file waits to be fetched
_CHUNK = 1 << 18
_OFFERED: dict[str, tuple[str, IO[bytes]]] = {}


def download(visit: Visit, name: str, content: bytes | IO[bytes]) -> None:
    """A file is closed once it has been sent."""
    ticket = secrets.token_urlsafe()
    _OFFERED[ticket] = name, io.BytesIO(content) if isinstance(content, bytes) else content
    asyncio.get_running_loop().call_later(_PATIENCE, _OFFERED.pop, ticket, None)
    ui.download.from_url(f"{visit.base}/download/{ticket}", name)


@app.get("/gm/{token}/download/{ticket}", include_in_schema=False)
async def fetch(token: str, ticket: str, request: Request) -> Response:
    if not same_token(token, the_room().access.gm) or ticket not in _OFFERED:
        return forbidden(request)
    name, file = _OFFERED.pop(ticket)
    headers = {
        "Content-Disposition": f"attachment; filename*=utf-8''{quote(name, safe='')}",
        "Content-Length": str(file.seek(0, io.SEEK_END)),
        "Content-Encoding": "identity",  # or NiceGUI would compress it on the event loop
    }
    return StreamingResponse(_chunks(file), headers=headers, media_type="application/octet-stream")


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK):
            yield chunk
