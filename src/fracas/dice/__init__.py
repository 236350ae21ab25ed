"""Dice: their notation, their rolling and their exact distributions."""

from importlib.machinery import EXTENSION_SUFFIXES
from typing import Final

from fracas.dice import sources
from fracas.dice.arithmetic import Comparison, Negative, Number, Product, Quotient, Stat, Sum
from fracas.dice.distances import metres
from fracas.dice.notation import parse
from fracas.dice.pool import Pool
from fracas.dice.roll import Outcomes, Roll
from fracas.dice.sources import Die, Generator, Recorder, Source
from fracas.dice.trees import NODES, average, plus, pools, resized
from fracas.dice.wording import describe

COMPILED: Final = str(sources.__file__).endswith(tuple(EXTENSION_SUFFIXES))

__all__ = [
    "COMPILED",
    "NODES",
    "Comparison",
    "Die",
    "Generator",
    "Negative",
    "Number",
    "Outcomes",
    "Pool",
    "Product",
    "Quotient",
    "Recorder",
    "Roll",
    "Source",
    "Stat",
    "Sum",
    "average",
    "describe",
    "metres",
    "parse",
    "plus",
    "pools",
    "resized",
]
