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
    edition: Edition = "",
    seed: Seed = None,
    lang: Lang = None,
) -> None:
    import threading
    import webbrowser

    from fracas.files.encounters.encounter import load
    from fracas.table.history.data_folder import SUFFIX
    from fracas.web.app import listen, run
    from fracas.web.server.access import Access
    from fracas.web.server.room import Room

    encounter = load(file, edition=edition) if file and file.suffix != SUFFIX else None
    if edition and encounter is None:
        raise InputError(Message("edition.needs_file"))
    listener = listen(port, lan)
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

    def ready(gm: str, players: str) -> None:
        show(f"GM: {gm}\nPlayers: {players}")
        show_on_stderr(Words()("cli.serving.on_lan" if lan else "cli.serving.on_loopback"))
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(gm,), daemon=True).start()

    run(room, listener, lan, ready)


COMMANDS = (serve,)
