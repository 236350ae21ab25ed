"""An ability's range, area and targets, as its description states them."""

from fracas.schema_kit import Tree
from fracas.systems.cardenveil.sheets.ability_text.context_words import SENDS, STRAY_LENGTH
from fracas.systems.cardenveil.sheets.ability_text.sentences import Passage
from fracas.systems.cardenveil.weapons.properties import CONTROL

AIM = ("range", "area", "affects", "target")  # the keys that say it
SHAPES = ("cone", "line", "around", "diameter", "radius")
LENGTHS = (*SHAPES, "range", "push", "pull", "leap", "teleport")
FRIENDS = ("ally", "allies", "self_or_ally", "self")
_MANY = ("allies", "foes", "everyone")
_ONE = ("one", "foe", "ally", "self_or_ally")


def is_ambiguous(passage: Passage) -> bool:
    """With two areas, ranges or sides, or with an area that was not read, no aim is sure."""
    areas = [length for shape in SHAPES for length in passage.values(shape)]
    both_sides = passage.has("allies", "ally", "self_or_ally") and passage.has("foes", "foe")
    if not areas and not passage.has("control") and passage.has(*_MANY):
        return True
    if not areas and passage.says(STRAY_LENGTH):
        return True
    if areas and passage.has("leap", "teleport"):
        return True  # it may spread from either end of the move
    return len(areas) > 1 or len(passage.values("range")) > 1 or both_sides


def aim_of(passage: Passage) -> Tree:
    area = _area(passage)
    if not area:
        side = (
            "ally" if passage.has("ally", "self_or_ally") else "foe" if passage.has("foe") else ""
        )
        passage.take(*_ONE)
        return {"range": _range(passage), "target": side}
    sides = [side for side in ("allies", "foes") if passage.has(side)]
    passage.take(*_MANY)
    return {
        "range": _range(passage) if area.startswith("circle") else "",
        "area": area,
        "affects": [] if passage.has("everyone") else sides,
    }


def _range(passage: Passage) -> str:
    if passage.has("range"):
        return f"{passage.take('range')} m"
    if passage.has("control"):
        passage.take("control")
        return f"{CONTROL:g} m"
    if _is_about_one(passage) and passage.has("radius"):
        return f"{passage.take('radius')} m"
    passage.take("in_range")
    return ""


def _is_about_one(passage: Passage) -> bool:
    return passage.has(*_ONE) and not passage.has(*_MANY, "range")


def _area(passage: Passage) -> str:
    for shape in ("cone", "line", "around"):
        if passage.has(shape):
            return f"{shape} {passage.take(shape)} m"
    if passage.has("diameter"):
        return f"circle {passage.take('diameter')} m"
    if passage.has("radius") and not _is_about_one(passage):
        radius = float(passage.values("radius")[0])
        if passage.has("range", "in_range"):
            passage.take("radius")
            return f"circle {2 * radius:g} m"
        # Its centre is inferred, so the GM is shown the sentence.
        return f"circle {2 * radius:g} m" if passage.says(SENDS) else f"around {radius:g} m"
    if passage.has("control") and passage.has(*_MANY) and not passage.has("range"):
        passage.take("control")
        return f"around {CONTROL:g} m"
    return ""
