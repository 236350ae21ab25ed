"""Merges what a fight changed in a hero's record with what changed at camp meanwhile."""

from collections.abc import Callable
from typing import Any

from fracas.campaign.hero_records import COUNTED, STATE
from fracas.core.codec import Json

Path = tuple[str, ...]
_DEEPEST = 3  # a weapon is sheet, weapons, its name


def merged(base: Json, fight: Json, camp: Json, fight_wins: Callable[[Path], bool]) -> Json:
    """`fight_wins` settles each thing that both changed, each in its own way.

    Wounds and resources are settled as one, since a rest gives them all back together.
    """
    record: Json = {}
    for key in camp:
        sides = base[key], fight[key], camp[key]
        if key in COUNTED:
            record[key] = _added(*sides)
        elif key == STATE and _clash(*sides):
            record[key] = fight[key] if fight_wins((key,)) else camp[key]
        else:
            record[key] = _merged((key,), *sides, fight_wins)
    items = fight["sheet"]["items"] | camp["sheet"]["items"]
    owned = {name: items[name] for name in record["items"] if name in items}
    record["sheet"] = record["sheet"] | {"items": owned | record["sheet"]["items"]}
    return record


def _added(base: Json, fight: Json, camp: Json) -> Json:
    """What both spent the last of is gone, and no more."""
    names = camp | fight
    totals = {k: camp.get(k, 0) + fight.get(k, 0) - base.get(k, 0) for k in names}
    return {name: total for name, total in totals.items() if total > 0}


def _clash(base: Json, fight: Json, camp: Json) -> bool:
    clashes: list[Path] = []

    def noted(path: Path) -> bool:
        clashes.append(path)
        return True

    _merged((STATE,), base, fight, camp, noted)
    return bool(clashes)


def _merged(
    path: Path, base: Any, fight: Any, camp: Any, fight_wins: Callable[[Path], bool]
) -> Any:
    """None stands for what is not there."""
    if fight in (base, camp):
        return camp
    if camp == base:
        return fight
    if len(path) < _DEEPEST and all(isinstance(each, dict) for each in (base or {}, fight, camp)):
        inside = {
            key: _merged(
                (*path, key), (base or {}).get(key), fight.get(key), camp.get(key), fight_wins
            )
            for key in camp | fight
        }
        return {key: value for key, value in inside.items() if value is not None}
    return fight if fight_wins(path) else camp
