"""Changing a creature's picture in mid-fight."""

from fracas.core.state.fight import Fight
from fracas.errors import RefusedError
from fracas.files.creatures.portraits import with_portrait
from fracas.locales import Message


def pictured(fight: Fight, name: str, data_url: str) -> Fight:
    """A copy of the fight in which that creature has the picture, and so have its copies.

    They are known by their entry, as each may have rolled its own HP.
    """
    changed = fight.copy()
    before = next((fighter.sheet for fighter in fight.fighters if fighter.name == name), None)
    if before is None:
        raise RefusedError(Message("picture.nobody", who=name[:80]))
    copies = {
        sheet: with_portrait(sheet, data_url)
        for sheet in {fighter.sheet for fighter in fight.fighters}
        if (sheet.name, sheet.source) == (before.name, before.source)
    }
    for fighter in changed.fighters:
        fighter.sheet = copies.get(fighter.sheet, fighter.sheet)
    return changed
