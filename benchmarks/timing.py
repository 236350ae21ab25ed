"""One way of timing, for Fracas and for the peer."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator

SLICE = 0.25  # seconds
Rates = dict[str, float]


def slices(
    play: Callable[[int], int], warm_up: float, length: float = SLICE, one_core: bool = True
) -> Iterator[Rates]:
    """`play(n)` plays n new fights and gives their attacks.

    Rates are by processor time on one core, and otherwise by the clock.
    """
    if one_core and hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    now = time.process_time if one_core else time.perf_counter
    fights, warm = 2, now() + warm_up
    while True:
        start = now()
        attacks = play(fights)
        spent = max(now() - start, 1e-6)
        if start > warm and spent > length / 2:
            yield {"attacks": attacks / spent, "fights": fights / spent}
        fights = max(2, min(round(fights * length / spent), 10 * fights))


def on_demand(measured: Iterator[Rates]) -> None:
    """One slice for each line of input, so that two processes can take turns."""
    for _ in sys.stdin:
        print(json.dumps(next(measured)), flush=True)
