"""HP that a sheet gives as dice, which each copy rolls as it enters a fight."""

import json
from dataclasses import replace
from typing import Final

from fracas.core.cache import Cache
from fracas.core.play.context import Context
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Sheet

RULE: Final = "core.rolled-hp"

# A simulation rolls the same few sheets again and again.
_SHEETS: Final[Cache[tuple[Sheet, int, bool], Sheet]] = Cache(4096)


def roll_hp(ctx: Context, fighter: Fighter) -> None:
    """Until then, its sheet has the average."""
    sheet = fighter.sheet
    if sheet.hp_roll is None or not fighter.alive:
        return
    hp = max(1, ctx.roll(sheet.hp_roll, fighter, "hp"))
    fighter.hp = hp if fighter.hp == sheet.hp else min(hp, fighter.hp)
    key = (sheet, hp, fighter.hero)
    fighter.sheet = _SHEETS.get(key) or _SHEETS.put(key, _rolled(sheet, hp, fighter.hero))
    ctx.emit("hp_rolled", RULE, fighter, amount=hp)


def _rolled(sheet: Sheet, hp: int, for_good: bool) -> Sheet:
    """A hero's entry keeps the result. A foe's keeps the dice, for its reinforcements."""
    source = sheet.source
    if for_good:
        source = json.dumps(json.loads(source) | {"hp": str(hp)}, ensure_ascii=False)
    return replace(sheet, hp=hp, hp_roll=None, source=source)
