"""Hands out fight numbers in batches, and adds the batches up.

A fight depends on the seed and its number alone, so how they are shared out changes nothing.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from dataclasses import replace
from math import ceil
from time import perf_counter
from types import TracebackType

from fracas.errors import InputError
from fracas.limits import MAX_FIGHTS, MAX_WORKERS
from fracas.locales import Message
from fracas.simulator.arguments import checked_integer
from fracas.simulator.parallel.dask_cluster import dask_cluster
from fracas.simulator.parallel.process_pool import cores, process_pool
from fracas.simulator.playing.scenario import Batch, Scenario, play_batch
from fracas.simulator.playing.totals import Totals

Progress = Callable[[int, int], object]
Stop = Callable[[], bool]

DEFAULT_FIGHTS = 1000
FINEST_PRECISION = 0.0001
_FIRST_LOOK = 200  # fights before the precision is first measured
_LARGEST_BATCH = 20_000
# Seconds. Compiled code holds the interpreter for a whole batch, so those played here are short.
_BATCH_HERE, _BATCH_AWAY = 0.03, 0.15
_WORTH_A_POOL = 1.5  # seconds of fighting still to do
_FIGHTS_A_WORKER = 50  # fewer do not pay for starting it


class Runner:
    """Keeps its workers from one run to the next. `workers=None` starts them if it pays."""

    def __init__(
        self,
        workers: int | None,
        cluster: str | None = None,
        progress: Progress | None = None,
        stop: Stop | None = None,
    ) -> None:
        self._when_it_pays = workers is None
        self._workers = checked_integer(
            "workers", min(cores(), MAX_WORKERS) if workers is None else workers, 1, MAX_WORKERS
        )
        self._cluster = cluster
        self._progress = progress or (lambda done, total: None)
        self._stop = stop or (lambda: False)
        self._stack = ExitStack()
        self._executor: Executor | None = None
        self._pace = 0.0  # seconds a fight, lately
        self._size = 1
        self._busy = 0.0
        self._played = 0  # in former runs
        self.ahead = 0  # fights that later runs will play: they count for the bar, and for a pool
        self.stopped = False

    def __enter__(self) -> "Runner":
        if self._cluster is not None:
            self._executor, self._workers = self._stack.enter_context(dask_cluster(self._cluster))
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._stack.__exit__(kind, error, traceback)

    def run(
        self,
        scenarios: tuple[Scenario, ...],
        fights: int | None,
        precision: float | None = None,
        margin: Callable[[Batch], float] = lambda batch: 0.0,
    ) -> Batch:
        """Plays `fights`, or as few as bring `margin` down to `precision`; at least one."""
        usual = DEFAULT_FIGHTS if precision is None else MAX_FIGHTS
        most = checked_integer("fights", usual if fights is None else fights, 1, MAX_FIGHTS)
        if precision is not None and not FINEST_PRECISION <= precision <= 0.5:
            raise InputError(Message("simulate.bad_precision"))
        scenarios = tuple(replace(scenario, pictures=(), portraits=()) for scenario in scenarios)
        total, self._size = Batch([Totals() for _ in scenarios]), 1
        goal = most if precision is None else min(most, _FIRST_LOOK)
        self._play_up_to(scenarios, total, goal)
        # Each goal follows from the totals at the last one, and so from the seed alone.
        while precision and goal < most and not self.stopped and margin(total) > precision:
            needed = ceil(goal * (margin(total) / precision) ** 2)
            goal = min(most, max(needed, goal + goal // 50), 100 * goal)
            self._play_up_to(scenarios, total, goal)
        self._played += total.fights
        return total

    def _play_up_to(self, scenarios: tuple[Scenario, ...], total: Batch, goal: int) -> None:
        while self._goes_on(total, goal):
            try:
                if self._executor is None and self._wants_pool(goal - total.fights + self.ahead):
                    pool = process_pool(self._workers, scenarios)
                    self._executor, _ = self._stack.enter_context(pool)
                start = perf_counter()
                if self._executor is None:
                    count = min(self._size, goal - total.fights)
                    self._take(total, play_batch(scenarios, total.fights + 1, count), goal)
                else:
                    self._share_out(self._executor, scenarios, total, goal)
                total.seconds += perf_counter() - start
                self._busy += perf_counter() - start
            except BrokenExecutor:  # a worker was killed, or could not start: go on without them
                self._executor, self._workers = None, 1

    def _goes_on(self, total: Batch, goal: int) -> bool:
        if 0 < total.fights < goal and self._stop():
            self.stopped = True
            return False
        return total.fights < goal

    def _wants_pool(self, left: int) -> bool:
        if self._workers == 1 or left < _FIGHTS_A_WORKER * self._workers:
            return False
        if not self._when_it_pays:
            return True
        warm = self._busy > 5 * _BATCH_HERE  # the first fights fill the caches, and are slow
        return warm and self._busy + left * self._pace > _WORTH_A_POOL

    def _share_out(
        self, executor: Executor, scenarios: tuple[Scenario, ...], total: Batch, goal: int
    ) -> None:
        """Batches are taken in order, so a run that is stopped is just a shorter run."""
        pending: deque[Future[Batch]] = deque()
        given = total.fights
        while self._goes_on(total, goal):
            while given < goal and len(pending) < 3 * self._workers:
                count = min(self._size, ceil((goal - given) / self._workers))
                pending.append(executor.submit(play_batch, scenarios, given + 1, count))
                given += count
            if wait([pending[0]], timeout=_BATCH_AWAY).done or pending[0].cancelled():
                self._take(total, pending.popleft().result(), goal)
            elif not total.fights and self._stop():
                self._take(total, play_batch(scenarios, 1, 1), goal)
                self.stopped = True
                break
        for future in pending:
            future.cancel()

    def _take(self, total: Batch, batch: Batch, goal: int) -> None:
        total.add(batch)
        self._pace = max(batch.seconds / batch.fights, 1e-7)
        fitting = int((_BATCH_HERE if self._executor is None else _BATCH_AWAY) / self._pace)
        self._size = max(1, min(fitting, 4 * self._size, _LARGEST_BATCH))
        self._progress(self._played + total.fights, self._played + goal + self.ahead)
