"""The web server: puts the routes and the pages together, and listens on a port."""

import gc
import os
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from nicegui import app, core, ui

from fracas.errors import InputError
from fracas.locales import Message
from fracas.storage.database import Database
from fracas.web import api_docs  # noqa: F401
from fracas.web.builder import page as builder_page  # noqa: F401
from fracas.web.campaign import page as campaign_page  # noqa: F401
from fracas.web.home import page as home_page  # noqa: F401
from fracas.web.library import page as library_page  # noqa: F401
from fracas.web.server.addresses import LOOPBACK, Addresses, lan_addresses
from fracas.web.server.pages import STATIC
from fracas.web.server.rate_limits import RateLimits
from fracas.web.server.request_guard import RequestGuard
from fracas.web.server.room import Room
from fracas.web.table.api import routes

_LOCK_PATIENCE = 0.05  # seconds: every screen waits while a save is waited for


def run(
    room: Room, listener: socket.socket, lan: bool, public: str, ready: Callable[[str, str], None]
) -> None:
    """Serve until interrupted. `ready` is given the GM's address and the players'."""
    addresses = Addresses(listener.getsockname()[1], lan_addresses() if lan else (), public)
    room.addresses = addresses
    gm = f"{addresses.local}/gm/{room.access.gm}"
    players = f"{[*addresses.shared, addresses.local][0]}/play/{room.access.players}"
    Database.patience = _LOCK_PATIENCE

    app.state.room = room
    app.add_static_files("/static", STATIC, max_cache_age=0)
    app.on_startup(lambda: ready(gm, players))
    core.sio.on("still_there", lambda _: True)  # asked by connection.js
    site = routes(room)
    app.state.openapi = site.openapi
    ui.run_with(
        site,
        title="Fracas",
        favicon=STATIC / "mark.svg",
        dark=True,
        tailwind=False,
        reconnect_timeout=10,
        message_history_length=100,
        show_welcome_message=False,
    )
    limited = RateLimits(site, room) if public else site
    # No access log, since addresses hold tokens.
    config = uvicorn.Config(
        RequestGuard(limited, [*LOOPBACK, *addresses.lan_names], public),
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=2,
    )
    _tune_garbage_collector()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _tune_garbage_collector() -> None:
    """Each command's frames set off a full collection now and then, which every screen waits for.

    They hold no cycle, so it is enough to look once more objects than theirs have piled up.
    """
    gc.freeze()
    gc.set_threshold(20_000, 2, 5)


def listen(port: int, lan: bool) -> socket.socket:
    try:
        # With its protocol named, asyncio sends small messages at once.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        listener.bind(("0.0.0.0" if lan else "127.0.0.1", port))
        listener.listen()
    except OSError as error:
        raise InputError(Message("web.error.port", port=port, reason=error.strerror)) from None
    return listener
