"""An attack roll's result: a miss, or damage that may be critical, as the one number of a roll."""

from typing import Final

MISS: Final = 0

_HIT: Final = 1
_CRITICAL: Final = 2
_VERDICTS: Final = 3


def hit_for(damage: int, critical: bool) -> int:
    return _VERDICTS * damage + (_CRITICAL if critical else _HIT)


def damage_of(result: int) -> int:
    return result // _VERDICTS


def is_critical(result: int) -> bool:
    return result % _VERDICTS == _CRITICAL


def plus_damage(result: int, more: int) -> int:
    """A miss stays one."""
    return MISS if result == MISS else result + _VERDICTS * more
