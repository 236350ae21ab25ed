"""Where the faces of dice come from: a seeded generator, and a recorder of what was rolled."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

_MULTIPLIER: Final = 2083801278
_LOW_BITS: Final = 0xFFFFFFFF
_MODULUS: Final = _MULTIPLIER * 2**32 - 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Source:
    """Gives one face at a time.

    A source that wants to hear of dropped dice sets `self.records` in its `__init__`. Compiled
    code does not see a class attribute of an uncompiled subclass.
    """

    records: bool = False

    def face(self, sides: int) -> int:
        """A natural result, from 1 to `sides`."""
        raise NotImplementedError

    def drop(self, back: int) -> None:
        """The die rolled `back` dice ago (0 is the last one) does not count."""


@final
class Generator(Source):
    """Seeded faces, by multiply-with-carry. Its whole memory is `state`, which fits in 63 bits."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.state: i64 = 1
        self.reseed(seed, stream)

    def reseed(self, seed: int, stream: int = 0) -> None:
        # Hashing keeps neighbouring seeds apart; 0 and the modulus are states that never move.
        digest = blake2b(f"{seed:x}/{stream:x}".encode(), digest_size=16).digest()
        self.state = int.from_bytes(digest, "big") % (_MODULUS - 1) + 1

    def face(self, sides: int) -> int:
        state: i64 = _MULTIPLIER * (self.state & _LOW_BITS) + (self.state >> 32)
        self.state = state
        # Scaling 32 bits favours no face by more than one chance in 2**32.
        return ((state & _LOW_BITS) * sides >> 32) + 1


@dataclass(frozen=True)
class Die:
    """One natural result, and whether it counts."""

    sides: int
    face: int
    kept: bool = True


@final
class Recorder(Source):
    """Lists in `dice` every face that it takes from another source."""

    def __init__(self, inner: Source) -> None:
        self.records = True
        self.inner = inner
        self.dice: list[Die] = []

    def face(self, sides: int) -> int:
        face = self.inner.face(sides)
        self.dice.append(Die(sides, face))
        return face

    def drop(self, back: int) -> None:
        die = self.dice[-1 - back]
        self.dice[-1 - back] = Die(die.sides, die.face, False)
        self.inner.drop(back)
