"""Updates a party's member from a newer sheet for the same hero."""

import json

from fracas.core.schema.reading import Reading, Tree
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.files.character_sheets.reimporting import IMPORTED, merged, same_hero
from fracas.files.creatures.editing import NOT_EDITED, changes_between, edit
from fracas.files.creatures.exporting import STATE, sheet_entry
from fracas.locales import Message, fold

_OWN = ("name", "react")  # what a new sheet does not change in a member


def editable(entry: Tree) -> Tree:
    return {key: value for key, value in entry.items() if key not in (*NOT_EDITED, *STATE)}


def member_for(hero: Fighter, members: list[Fighter]) -> Fighter | None:
    namesakes_first = sorted(members, key=lambda member: fold(member.name) != fold(hero.name))
    same = (m for m in namesakes_first if same_hero(m.name, json.loads(m.sheet.source), hero.name))
    return next(same, None)


def update_member(camp: Fight, member: Fighter, hero: Fighter, reading: Reading) -> list[Message]:
    """Gives a warning for each change of the GM's that the new sheet goes against."""
    before, after = (editable(sheet_entry(each, reading)) for each in (member, hero))
    own: tuple[str, ...] = (*_OWN, "items")
    conflicts: list[Message] = []
    if IMPORTED in before and IMPORTED in after:
        own, (after, conflicts) = _OWN, merged(before, after, reading)
    changes = changes_between(before, after, reading)
    edit(camp, member, {key: value for key, value in changes.items() if key not in own})
    return conflicts
