"""The table of scars. It is ours, and the house rule `scars` takes its place."""

import json
from functools import lru_cache
from typing import Final

from fracas.kit import Pool

SCARS: Final = "scars"

# A place, the fewest Plaies that leave this scar there, its name, and what it may change.
Row = tuple[str, int, str, tuple[tuple[str, int], ...]]

USUAL_TABLE: Final[tuple[Row, ...]] = (
    ("head", 1, "nicked_scalp", ()),
    ("head", 3, "torn_ear", ()),
    ("head", 5, "cracked_skull", (("intelligence", -1),)),
    ("face", 1, "split_brow", ()),
    ("face", 3, "slashed_cheek", ()),
    ("face", 5, "lost_eye", (("perception", -2),)),
    ("chest", 1, "grazed_ribs", ()),
    ("chest", 3, "seamed_chest", ()),
    ("chest", 5, "pierced_lung", (("constitution", -1),)),
    ("arm", 1, "scored_forearm", ()),
    ("arm", 3, "knotted_shoulder", ()),
    ("arm", 5, "withered_arm", (("strength", -1),)),
    ("hand", 1, "lined_palm", ()),
    ("hand", 3, "crooked_fingers", ()),
    ("hand", 5, "maimed_hand", (("dexterity", -1),)),
    ("leg", 1, "marked_calf", ()),
    ("leg", 3, "furrowed_thigh", ()),
    ("leg", 5, "shattered_knee", (("agility", -2),)),
)


class ScarTable:
    def __init__(self, rows: tuple[Row, ...]) -> None:
        self._rows: dict[str, list[Row]] = {}
        for row in rows:
            self._rows.setdefault(row[0], []).append(row)
        self.places = list(self._rows)  # one for each face of the die
        self.die = Pool(1, len(self.places))

    def gravest(self, place: str, wounds: int) -> Row:
        """Every place has a row for one Plaie."""
        return max([row for row in self._rows[place] if row[1] <= max(1, wounds)])


@lru_cache(maxsize=16)
def scar_table(house_rule: str) -> ScarTable:
    """From the house rule's rows, as JSON text, or ours if there is none."""
    own: list[Row] = [
        (row["place"], row["wounds"], row["name"], tuple((row["stats"] | row["skills"]).items()))
        for row in json.loads(house_rule or "[]")
    ]
    return ScarTable(tuple(own) or USUAL_TABLE)
