"""Where saves and the library are kept."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

SUFFIX = ".fracas"
FIGHTS = "fights"
LIBRARY = "library.sqlite"
TRASH = "trash"


def data_folder() -> Path:
    if named := os.environ.get("FRACAS_DATA"):
        return Path(named)
    from platformdirs import user_data_path

    return user_data_path("fracas", appauthor=False)


def saves_in(folder: str = FIGHTS) -> list[Path]:
    """The latest first."""
    dated = []
    with suppress(OSError):
        for path in (data_folder() / folder).glob(f"*{SUFFIX}"):
            with suppress(OSError):  # it was deleted meanwhile
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def new_path(system: str, folder: str = FIGHTS) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    return data_folder() / folder / f"{system}-{stamp}-{secrets.token_hex(3)}{SUFFIX}"
