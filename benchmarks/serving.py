"""A `fracas serve` for a benchmark to drive."""

import os
import subprocess
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def serving(folder: str, *arguments: str | Path) -> Iterator[tuple[str, str]]:
    """With that data folder. Gives the GM's address and the players'."""
    fracas = Path(sysconfig.get_path("scripts")) / "fracas"
    command = [fracas, "serve", *arguments, "--port", "0", "--no-browser", "--seed", "1"]
    environment = os.environ | {"FRACAS_DATA": folder}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as child:
        try:
            gm, players = (child.stdout.readline().split()[1] for _ in range(2))
            yield gm, players
        finally:
            child.terminate()
