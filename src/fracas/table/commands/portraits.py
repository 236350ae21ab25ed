"""Changing a creature's picture in mid-fight."""

from fracas.core.state.fight import Fight
from fracas.errors import RefusedError
from fracas.files.creatures.portraits import with_portrait
from fracas.locales import Message


def pictured(fight: Fight, name: str, data_url: str) -> Fight:
    """A copy of the fight in which that creature has the picture, with all who share its sheet."""
    changed = fight.copy()
    before = next((fighter.sheet for fighter in fight.fighters if fighter.name == name), None)
    if before is None:
        raise RefusedError(Message("picture.nobody", who=name[:80]))
    after = with_portrait(before, data_url)
    for fighter in changed.fighters:
        if fighter.sheet is before:
            fighter.sheet = after
    return changed
