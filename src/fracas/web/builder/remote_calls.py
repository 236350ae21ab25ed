"""A page that is drawn in the browser, and calls the server's methods by name."""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from nicegui import app, events, ui
from pydantic import BaseModel
from typing_extensions import TypedDict

from fracas.errors import FracasError, InputError
from fracas.files.formats.errors import MEGABYTE
from fracas.files.linked_files import bare_name
from fracas.locales import Message
from fracas.web.server.pages import Visit
from fracas.web.server.request_guard import MAX_UPLOAD_BYTES

MAX_UPLOADED_FILES = 25
Method = TypeVar("Method", bound=Callable[..., Any])


def add_assets(page: str, module: str) -> None:
    """Serve the `static` folder that lies beside a module's file."""
    app.add_static_files(f"/assets/{page}", Path(module).parent / "static", max_cache_age=0)


add_assets("builder", __file__)


def remote_call(method: Method) -> Method:
    """The browser may call this method, and no other. A `FracasError` comes back as its text."""
    method.__dict__["remote_call"] = True
    return method


class RemoteSetup(TypedDict):
    """What `shell.js` starts with. `opening` is the page's own."""

    page: str
    opening: Mapping[str, object]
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
        self.on("call", self._call)
        for sheet in ("builder/forms.css", "builder/picking.css", f"{page}/page.css"):
            ui.add_head_html(f'<link rel="stylesheet" href="/assets/{sheet}">')

    def tell(self, topic: str | int, value: object = None, problem: str = "") -> None:
        if not self.is_deleted:
            data = value.model_dump() if isinstance(value, BaseModel) else value
            self.run_method("receive", topic, data, problem)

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

    async def _call(self, event: events.GenericEventArguments) -> None:
        ticket, name, arguments = event.args
        method = getattr(type(self), name, None)
        if not getattr(method, "remote_call", False):
            return
        try:
            result = getattr(self, name)(*arguments)
            self.tell(ticket, await result if inspect.isawaitable(result) else result)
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
