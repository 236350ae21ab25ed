"""Initiative: heroes roll it and play before all foes, unless a house rule mixes them."""

from typing import Final

from fracas.kit import INITIATIVE, Context, Fight, Fighter, Tally
from fracas.systems.plaies.rolls import D20
from fracas.systems.plaies.stats import DEXTERITY

RULE: Final = "plaies.turn"

_HEROES_FIRST: Final = 10**8


def initiative_tally(ctx: Context, fighter: Fighter) -> Tally:
    tally = ctx.tally(fighter, INITIATIVE)
    tally.add(fighter.stat(DEXTERITY), DEXTERITY, RULE)
    tally.gather(fighter, INITIATIVE)
    return tally


def roll_initiative(ctx: Context, fighter: Fighter) -> int:
    if not fighter.hero and not ctx.fight.flag("mixed_initiative"):
        return 0
    tally = initiative_tally(ctx, fighter)
    result = ctx.roll(D20.with_advantage(tally.advantage), fighter, INITIATIVE) + tally.total
    ctx.emit("initiative", RULE, fighter, amount=result)
    return result


def head_start(fight: Fight, fighter: Fighter) -> int:
    return _HEROES_FIRST if fighter.hero and not fight.flag("mixed_initiative") else 0
