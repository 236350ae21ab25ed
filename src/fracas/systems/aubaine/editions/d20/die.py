"""The die of a Roll, and which of its faces make a critical."""

from typing import Final

from fracas.kit import Pool

D20: Final = Pool(1, 20)
STUMBLE: Final = 3  # whoever flees fails critically up to this face


def critical(natural: int, fleeing: bool) -> int:
    return 1 if natural == D20.sides else -1 if natural <= (STUMBLE if fleeing else 1) else 0
