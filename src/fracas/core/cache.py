"""The bounded cache for what `functools.lru_cache` does not suit: hot calls, and large entries.

Compiled code calls it several times faster, and memory stays flat however long a simulation runs.
"""

from typing import Generic, TypeVar, final

Key = TypeVar("Key")
Value = TypeVar("Value")


@final
class Cache(Generic[Key, Value]):
    """Starts afresh once its entries weigh too much, which leaves a hit nothing to keep up."""

    def __init__(self, capacity: int) -> None:
        self._entries: dict[Key, Value] = {}
        self._capacity = capacity
        self._weight = 0

    def get(self, key: Key) -> Value | None:
        return self._entries.get(key)

    def put(self, key: Key, value: Value, weight: int = 1) -> Value:
        self.charge(weight)
        self._entries[key] = value
        return value

    def charge(self, weight: int) -> None:
        self._weight += weight
        if self._weight > self._capacity:
            self._entries.clear()
            self._weight = 0
