"""The die of a Roll: which is kept, and which faces make a critical."""

from typing import Final

from fracas.kit import Pool

D20: Final = Pool(1, 20)
STUMBLE: Final = 3  # whoever flees fails critically up to this face


def natural(faces: list[int], advantage: int) -> int:
    return max(faces) if advantage > 0 else min(faces)


def critical(natural: int, fleeing: bool) -> int:
    return 1 if natural == D20.sides else -1 if natural <= (STUMBLE if fleeing else 1) else 0
