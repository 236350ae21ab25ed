"""A long run at the terminal: its progress bar, and Ctrl-C."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fracas.locales import Words


@contextmanager
def progress_bar() -> Iterator[dict[str, Any]]:
    """A bar on a terminal. A first Ctrl-C asks for the result so far, and a second one leaves."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    asked = threading.Event()

    def interrupted(*_: object) -> None:
        if asked.is_set():
            raise KeyboardInterrupt
        asked.set()

    bar = Progress(
        Words()("simulate.progress"),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task("", total=None)
    before = signal.signal(signal.SIGINT, interrupted)
    try:
        bar.start()
        yield {
            "progress": lambda done, total: bar.update(task, completed=done, total=total),
            "stop": asked.is_set,
        }
    finally:
        signal.signal(signal.SIGINT, before)
        if not bar.disable:
            bar.stop()
