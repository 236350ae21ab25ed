"""Brings the encounters that use a creature of the library up to its latest version."""

from collections.abc import Sequence

from fracas.core.schema.reading import Tree
from fracas.library.drafts import KEPT, Draft, conditions_with, validated
from fracas.library.encounters import write_draft
from fracas.library.entries import mark_of, on_a_form
from fracas.storage import records
from fracas.storage.records import ENCOUNTER, Record, Records


def encounters_behind(creatures: Sequence[Record]) -> list[Record]:
    """Those that hold an earlier version of any of them."""
    by_id = {each.id: each for each in creatures}
    with records.reading() as library:
        return [
            encounter
            for encounter in (library.search(kind=ENCOUNTER) if creatures else ())
            if any(_newer(entry, by_id) for entry in library.latest(encounter)["combatants"])
        ]


def update_encounters(
    creatures: Sequence[Record], ids: Sequence[str], language: str
) -> list[Record]:
    """Each gets a new version. What an encounter has changed in its own copy stays as it is."""
    by_id = {each.id: each for each in creatures}
    with records.writing() as library:
        return [
            write_draft(library, record, _updated(library, record, by_id, language))
            for record in filter(None, map(library.get, ids))
        ]


def _newer(entry: Tree, creatures: dict[str, Record]) -> Record | None:
    mark = str(entry.get(KEPT))
    creature = creatures.get(mark.partition("@")[0])
    return creature if creature and mark != mark_of(creature) else None


def _updated(
    library: Records, encounter: Record, creatures: dict[str, Record], language: str
) -> Draft:
    draft = validated(library.latest(encounter))
    for index, entry in enumerate(draft.combatants):
        if creature := _newer(entry, creatures):
            new, conditions = on_a_form(creature, library.latest(creature), draft.game, language)
            copied = library.body(creature.id, int(entry[KEPT].partition("@")[2]))
            old = on_a_form(creature, copied, draft.game, language)[0] if copied else {}
            draft.combatants[index] = _following(entry, old, new) | {KEPT: mark_of(creature)}
            draft.conditions = conditions_with(draft, conditions)
    return draft


def _following(own: Tree, old: Tree, new: Tree) -> Tree:
    """Key by key, and score by score."""
    result = dict(own)
    for key in old | new:
        sides = own.get(key), old.get(key), new.get(key)
        if sides[0] == sides[1]:
            result[key] = sides[2]
        elif all(isinstance(each, dict) for each in sides):
            result[key] = _following(own[key], old[key], new[key])
    return {key: value for key, value in result.items() if value is not None}
