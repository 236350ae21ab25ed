"""What the heroes see of the map, and remember of it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Vision:
    sight: frozenset[int] = frozenset()  # the squares that any of them sees now
    explored: frozenset[int] = frozenset()  # those that they have seen, or been shown
    uncovered: frozenset[int] = frozenset()  # those that the GM keeps in their sight
    open_doors: frozenset[int] = frozenset()  # as they last saw them
