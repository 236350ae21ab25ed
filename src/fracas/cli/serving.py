"""`fracas serve`: the live table in the browser."""

from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.common import Edition, Lang, Seed, help_for, show, show_on_stderr, whole_number
from fracas.errors import InputError, StorageError
from fracas.locales import Message, Words

DEFAULT_PORT = 8420


def serve(
    file: Annotated[Path | None, typer.Argument(help=help_for("serving.file"))] = None,
    port: Annotated[
        int,
        typer.Option(
            parser=whole_number("--port", 0, 65535), metavar="N", help=help_for("serving.port")
        ),
    ] = DEFAULT_PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help=help_for("serving.no_browser"))
    ] = False,
    lan: Annotated[bool, typer.Option("--lan", help=help_for("serving.lan"))] = False,
    public_url: Annotated[
        str | None, typer.Option("--public-url", metavar="URL", help=help_for("serving.public_url"))
    ] = None,
    edition: Edition = "",
    seed: Seed = None,
    lang: Lang = None,
) -> None:
    import threading
    import webbrowser

    from fracas.files.encounters.encounter import load
    from fracas.storage.data_folder import SUFFIX
    from fracas.web.app import listen, run
    from fracas.web.server.access import Access, only_server
    from fracas.web.server.addresses import public_origin
    from fracas.web.server.room import Room

    public = "" if public_url is None else public_origin(public_url)
    encounter = load(file, edition=edition) if file and file.suffix != SUFFIX else None
    if edition and encounter is None:
        raise InputError(Message("edition.needs_file"))
    listener = listen(port, lan)

    def ready(gm: str, players: str) -> None:
        show(f"GM: {gm}\nPlayers: {players}")
        reach = "online" if public else "on_lan" if lan else "on_loopback"
        port = str(listener.getsockname()[1])
        show_on_stderr(Words()(f"cli.serving.{reach}", url=public, port=port))
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(gm,), daemon=True).start()

    with listener, only_server():
        room = Room(Access.load(), seed)
        if encounter is not None:
            room.start(encounter)
        elif file is not None:
            room.resume(file.absolute())
        elif room.access.fight:
            try:
                room.resume(Path(room.access.fight))
            except StorageError as error:
                show_on_stderr(str(error))
        run(room, listener, lan, public, ready)


COMMANDS = (serve,)
