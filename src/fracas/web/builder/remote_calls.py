"""A page that is drawn in the browser, and calls the server's methods by name."""

import asyncio
import inspect
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from fastapi import Request, Response
from nicegui import app, background_tasks, events, ui
from pydantic import BaseModel
from starlette.requests import ClientDisconnect
from typing_extensions import TypedDict

from fracas.errors import FracasError, InputError
from fracas.files.formats.errors import MEGABYTE
from fracas.files.linked_files import bare_name
from fracas.library.drafts import validated
from fracas.library.encounters import save_draft
from fracas.locales import Message
from fracas.web.builder.questions import Answer, Question
from fracas.web.server.access import same_token
from fracas.web.server.pages import Visit, forbidden, the_room
from fracas.web.server.request_guard import MAX_CALL_BYTES, MAX_UPLOAD_BYTES

MAX_UPLOADED_FILES = 25
_DISMISSED = "dismissed"  # `remote.js` shows nothing for it
_SHELL = ("builder/remote.js", "builder/question.js", "builder/unsaved.js")
Method = TypeVar("Method", bound=Callable[..., Any])
_OPEN_PAGES: "WeakValueDictionary[str, RemotePage]" = WeakValueDictionary()


def add_assets(page: str, module: str) -> None:
    """Serve the `static` folder that lies beside a module's file."""
    app.add_static_files(f"/assets/{page}", Path(module).parent / "static", max_cache_age=0)


add_assets("builder", __file__)


def remote_call(method: Method) -> Method:
    """The browser may call this method, and no other. A `FracasError` comes back as its text."""
    method.__dict__["remote_call"] = True
    return method


class _DismissedError(Exception):
    """The GM has closed a question without answering it."""


class RemoteSetup(TypedDict):
    """What `shell.js` starts with. `opening` is the page's own."""

    page: str
    opening: Mapping[str, object]
    calls: str  # the address that they go to
    largest_call: int
    upload: int
    base: str
    language: str
    words: dict[str, object]


class RemotePage(ui.element, component="static/shell.js"):
    """`page` names a folder of /assets, which holds `page.js` and `page.css`."""

    def __init__(self, visit: Visit, page: str, opening: Mapping[str, object]) -> None:
        super().__init__()
        self.visit = visit
        self._uploaded: dict[str, bytes] = {}
        self._asked: asyncio.Future[Answer | None] | None = None
        key = secrets.token_urlsafe()
        _OPEN_PAGES[key] = self
        self._upload = ui.upload(
            multiple=True,
            auto_upload=True,
            max_files=MAX_UPLOADED_FILES,
            max_total_size=MAX_UPLOAD_BYTES,
            on_multi_upload=self._received,
            on_rejected=self._rejected,
        ).classes("hidden")
        setup: RemoteSetup = {
            "page": page,
            "opening": opening,
            "calls": f"{visit.base}/calls/{key}",
            "largest_call": MAX_CALL_BYTES,
            "upload": self._upload.id,
            "base": visit.base,
            "language": visit.language,
            "words": {
                key: text
                for key, text in visit.words.entries.items()
                if key.startswith(("builder.", f"{page}."))
            },
        }
        self._props["setup"] = setup
        self.client.on_delete(lambda: self.answer(None))
        for sheet in ("builder/forms.css", "builder/picking.css", f"{page}/page.css"):
            ui.add_head_html(f'<link rel="stylesheet" href="/assets/{sheet}">')
        # Or the browser would learn of each only from the one before.
        for script in (*_SHELL, f"{page}/page.js"):
            ui.add_head_html(f'<link rel="modulepreload" href="/assets/{script}">')

    def tell(self, topic: str | int, value: object = None, problem: str = "") -> None:
        if not self.is_deleted:
            data = value.model_dump() if isinstance(value, BaseModel) else value
            self.run_method("receive", topic, data, problem)

    async def ask(self, question: Question) -> Answer:
        """If the GM closes it, the call that asked ends there, and gives nothing."""
        if (answer := await self.ask_or_not(question)) is None:
            raise _DismissedError
        return answer

    async def ask_or_not(self, question: Question) -> Answer | None:
        self.answer(None)
        asked: asyncio.Future[Answer | None] = asyncio.get_running_loop().create_future()
        self._asked = asked
        self.tell("question", question)
        return await asked

    @remote_call
    def answer(self, answer: Answer | None) -> None:
        if self._asked is not None and not self._asked.done():
            self._asked.set_result(answer)

    @remote_call
    def recover(self, id: str, revision: int, draft: object) -> str:
        """Saves a draft that a browser was left with. Gives its id, or nothing if it cannot be."""
        try:
            return save_draft(str(id), revision, validated(draft)).id
        except InputError:
            return ""

    def uploaded(self) -> dict[str, bytes]:
        """The files last sent, by their bare names. They are handed over once."""
        files, self._uploaded = self._uploaded, {}
        if not files:
            raise InputError(Message("builder.error.no_file"))
        return files

    def one_upload(self) -> tuple[str, bytes]:
        first, *others = self.uploaded().items()
        if others:
            raise InputError(Message("builder.error.one_file"))
        return first

    async def take_call(self, ticket: int, name: str, arguments: list[object]) -> None:
        method = getattr(type(self), name, None)
        if not getattr(method, "remote_call", False):
            return
        try:
            with self.client.content:
                result = getattr(self, name)(*arguments)
                self.tell(ticket, await result if inspect.isawaitable(result) else result)
        except _DismissedError:
            self.tell(ticket, problem=_DISMISSED)
        except FracasError as error:
            self.tell(ticket, problem=error.say(self.visit.language))
        except Exception:
            self.tell(ticket, problem=self.visit.words("builder.error.unexpected"))
            raise

    async def _received(self, event: events.MultiUploadEventArguments) -> None:
        self._uploaded = {bare_name(file.name): await file.read() for file in event.files}
        self._upload.reset()
        self.tell("uploaded")

    def _rejected(self) -> None:
        self._upload.reset()
        limits = {"files": MAX_UPLOADED_FILES, "size": MAX_UPLOAD_BYTES // MEGABYTE}
        self.tell("uploaded", problem=self.visit.words("builder.error.too_large", **limits))


@app.post("/gm/{token}/calls/{key}", include_in_schema=False)
async def call(token: str, key: str, request: Request) -> Response:
    """HTTP takes more than the socket does, and fails aloud. The reply comes by the socket."""
    if not same_token(token, the_room().access.gm):
        return forbidden(request)
    if (page := _OPEN_PAGES.get(key)) is None or page.is_deleted:
        return Response(status_code=410)
    try:
        ticket, name, arguments = await request.json()
    except (ValueError, TypeError, RecursionError, ClientDisconnect):
        return Response(status_code=400)
    background_tasks.create(page.take_call(ticket, str(name), arguments))
    return Response(status_code=204)
