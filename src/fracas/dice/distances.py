"""Parses distances, in metres or squares."""

import re
from typing import Final

from fracas.dice.errors import dice_error, excerpt
from fracas.locales import fold

# Three decimals are refused, because "1,500 m" is 1.5 m in French and 1500 m in English.
_DISTANCE: Final = re.compile(r"([0-9]{1,6}(?:[.,][0-9]{1,2})?)\s*([^\W\d_]{0,10})")
_METRES: Final = ("m", "metre", "metres", "meter", "meters")
_SQUARES: Final = ("square", "squares", "case", "cases")


def metres(text: str, square_metres: float) -> float:
    """The length of `1,5 m` or `6 squares`, on a grid whose squares are `square_metres` wide."""
    match = _DISTANCE.fullmatch(text.strip())
    if match is None:
        raise dice_error("not_a_distance", text=excerpt(text))
    number, unit = float(match[1].replace(",", ".")), fold(match[2])
    if unit in _METRES:
        return number
    if unit in _SQUARES:
        return number * square_metres
    if unit:
        raise dice_error("not_a_distance", text=excerpt(text))
    raise dice_error("needs_unit", number=match[1])
