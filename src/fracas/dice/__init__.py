"""Dice: their notation, their rolling and their exact distributions."""

from importlib.machinery import EXTENSION_SUFFIXES
from typing import Final

from fracas.dice import random_sources
from fracas.dice.arithmetic import Comparison, Negative, Number, Product, Quotient, Stat, Sum
from fracas.dice.averages import average
from fracas.dice.distances import metres
from fracas.dice.labels import echo
from fracas.dice.notation import cautions, parse
from fracas.dice.outcomes import Outcomes
from fracas.dice.pool import Pool
from fracas.dice.random_sources import Die, Generator, Recorder, Source
from fracas.dice.roll import Roll
from fracas.dice.traversal import EXPRESSION_CLASSES, plus, pools, resized
from fracas.dice.wording import describe

COMPILED: Final = str(random_sources.__file__).endswith(tuple(EXTENSION_SUFFIXES))

__all__ = [
    "COMPILED",
    "EXPRESSION_CLASSES",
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
    "cautions",
    "describe",
    "echo",
    "metres",
    "parse",
    "plus",
    "pools",
    "resized",
]
