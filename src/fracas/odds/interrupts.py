"""Lets Ctrl-C stop a long computation of odds without aborting compiled code."""

import signal
import threading

from fracas.core.branching import OddsCount

_MOMENT = 0.05  # seconds


def finish(count: OddsCount) -> None:
    """Holds Ctrl-C back until the count pauses.

    Python lets it interrupt the arithmetic of large integers. Compiled code takes any failure of
    that for a lack of memory, and aborts the process.
    """
    before = signal.getsignal(signal.SIGINT)
    if not callable(before) or threading.current_thread() is not threading.main_thread():
        count.work(float("inf"))
        return
    while not count.done:
        asked = threading.Event()
        signal.signal(signal.SIGINT, lambda *_, asked=asked: asked.set())
        try:
            count.work(_MOMENT)
        finally:
            signal.signal(signal.SIGINT, before)
        if asked.is_set():
            signal.raise_signal(signal.SIGINT)
