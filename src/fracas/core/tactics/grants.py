"""The means that a condition gives to its bearer."""

from dataclasses import replace

from fracas.core.state.conditions import Condition
from fracas.core.tactics.book import Book
from fracas.core.tactics.duels import Profile
from fracas.core.tactics.means import Means
from fracas.core.tactics.reads import Reads


def granted(book: Book, bearer: Profile, condition: Condition) -> list[Means]:
    """The game's tactics see them as the abilities of a sheet that has no other."""
    found = bearer.by_condition.get(condition)
    if found is None:
        sheet = replace(bearer.sheet, abilities=condition.abilities, triggered=())
        every = book.tactics.means(book.rules, sheet) if condition.abilities else []
        found = [means for means in every if means.ability in condition.abilities]
        for means in found:
            means.index, means.carrier = bearer.count, condition
            means.reads = Reads(means.ability, condition)
            bearer.count += 1
        bearer.by_condition[condition] = found
    return found
