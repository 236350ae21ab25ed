# mypy: allow-untyped-calls
"""Other machines, through Dask. A batch that a lost worker held is played again elsewhere."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from fracas.errors import InputError
from fracas.locales import Message

PATIENCE = 10  # seconds


@contextmanager
def _no_tracebacks() -> Iterator[None]:
    """Dask logs several when it loses its scheduler, which one line of ours says better."""

    def plain(record: logging.LogRecord) -> bool:
        return not record.exc_info

    loggers = [logging.getLogger(f"distributed.{name}") for name in ("client", "batched")]
    for logger in loggers:
        logger.addFilter(plain)
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeFilter(plain)


def _dask_versions(client: Any) -> set[str]:
    found = client.get_versions()
    machines = [found["scheduler"], *found["workers"].values()]
    return {str(machine["packages"]["distributed"]) for machine in machines}


@contextmanager
def dask_cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError(Message("simulate.needs_dask")) from None

    def failure(key: str, **values: object) -> InputError:
        return InputError(Message(f"simulate.{key}", address=address[:200], **values))

    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise failure("no_scheduler") from None
    with _no_tracebacks(), client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise failure("no_workers") from None
        if (theirs := _dask_versions(client)) != {version("distributed")}:
            raise failure("other_dask", own=version("distributed"), theirs=sorted(theirs))
        # The function is the standard library's, so a worker with no Fracas can still run it.
        answers = client.run(version, "fracas", on_error="return").values()
        if any(answer != version("fracas") for answer in answers):
            raise failure("other_version", version=version("fracas"))
        try:
            yield client.get_executor(pure=False), len(client.nthreads())
        except ImportError:
            raise failure("other_version", version=version("fracas")) from None
        except (OSError, CancelledError, KilledWorker):
            raise failure("cluster_lost") from None
