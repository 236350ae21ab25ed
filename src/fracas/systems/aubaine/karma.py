"""Karma: points from the GM, each worth 1 Advantage or Disadvantage on anyone's Roll."""

from typing import Final

KARMA: Final = "karma"
MOST_KARMA: Final = 3
