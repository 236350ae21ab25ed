"""One way of timing, for Fracas and for the peer."""

import os
import time
from collections.abc import Callable

SLICES = 6


def rates(play: Callable[[int], int], seconds: float) -> dict[str, float]:
    """`play(n)` plays n new fights and gives their attacks. Rates are a second of processor time.

    After a warm-up, the fastest slice is kept: whatever else the machine does only slows one.
    """
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    def timed(fights: int) -> tuple[float, float]:
        start = time.process_time()
        attacks = play(fights)
        spent = max(time.process_time() - start, 1e-6)
        return attacks / spent, fights / spent

    fights, warm = 2, time.process_time() + seconds / 2
    while True:
        fitting = max(2, round(timed(fights)[1] * seconds / SLICES))
        if time.process_time() > warm and fitting < 1.5 * fights:
            break
        fights = min(fitting, 10 * fights)
    attacks, per_second = max(timed(fitting) for _ in range(SLICES))
    return {"attacks": attacks, "fights": per_second}
