"""What depends only on a sheet, a weapon or an ability, worked out once."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar, final

Key = TypeVar("Key")
Value = TypeVar("Value")

_CAPACITY: Final = 1024


@final
class Memo(Generic[Key, Value]):
    """Like `lru_cache`, but several times quicker to call from compiled code."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out
        self._known: dict[Key, Value] = {}

    def of(self, key: Key) -> Value:
        known = self._known.get(key)
        if known is None:
            if len(self._known) >= _CAPACITY:
                self._known.clear()
            known = self._known[key] = self._work_out(key)
        return known
