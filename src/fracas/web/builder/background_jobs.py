"""Runs a long job in another process: a thread would share the engine's caches with the table."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Event
from time import monotonic
from typing import Any

from fracas.compiled_build import use_in_new_processes
from fracas.errors import FracasError, InputError
from fracas.locales import Message

_SPAWN = multiprocessing.get_context("spawn")
_PROGRESS_INTERVAL = 0.15  # seconds
_NICENESS = 5  # a fight under way comes first


class JobChannel:
    """A job's link to the server: it reports progress, and learns when to stop."""

    def __init__(self, pipe: Connection, stopping: Event) -> None:
        self._pipe, self._stopping = pipe, stopping
        self._last_sent = 0.0

    def progress(self, done: int, total: int) -> None:
        if monotonic() - self._last_sent > _PROGRESS_INTERVAL:
            self._last_sent = monotonic()
            self.tell(done, total)

    def tell(self, *news: object) -> None:
        self._pipe.send(("progress", news))

    def stop(self) -> bool:
        server = multiprocessing.parent_process()
        return self._stopping.is_set() or server is None or not server.is_alive()


class BackgroundJob:
    """Runs `work(channel, *arguments)` once."""

    def __init__(self, progress: Callable[..., object]) -> None:
        self._progress = progress
        self._stopping = _SPAWN.Event()

    def stop(self) -> None:
        self._stopping.set()

    async def run(self, work: Callable[..., Any], *arguments: object) -> Any:
        ours, theirs = _SPAWN.Pipe(duplex=False)
        process = _SPAWN.Process(
            target=_run_job, args=(theirs, self._stopping, work, arguments), daemon=True
        )
        try:
            with theirs:
                await asyncio.to_thread(use_in_new_processes)
                await asyncio.to_thread(process.start)
            while (message := await asyncio.to_thread(ours.recv))[0] == "progress":
                self._progress(*message[1])
        except (EOFError, OSError):
            raise InputError(Message("builder.error.job_ended")) from None
        finally:
            self.stop()
        ours.close()
        await asyncio.to_thread(process.join)
        if message[0] == "error":
            raise message[1]
        return message[1]


def _run_job(
    pipe: Connection, stopping: Event, work: Callable[..., Any], arguments: tuple[object, ...]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    multiprocessing.current_process().daemon = False  # or it could start no workers of its own
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    try:
        try:
            pipe.send(("result", work(JobChannel(pipe, stopping), *arguments)))
        except FracasError as error:
            pipe.send(("error", error))
    except BrokenPipeError:
        return  # the server has gone
