"""Initiative: 10 plus Dexterity, with no roll."""

from typing import Final

from fracas.kit import INITIATIVE, Context, Fighter, Tally
from fracas.systems.nx.stats import DEXTERITY

BASE_INITIATIVE: Final = 10


def initiative_tally(ctx: Context, fighter: Fighter) -> Tally:
    tally = ctx.tally(fighter, INITIATIVE)
    tally.add(BASE_INITIATIVE, "base", "nx.initiative")
    tally.add(fighter.stat(DEXTERITY), DEXTERITY, "nx.initiative")
    tally.gather(fighter, INITIATIVE)
    return tally


def initiative_of(ctx: Context, fighter: Fighter) -> int:
    tally = initiative_tally(ctx, fighter)
    ctx.emit("initiative", "nx.initiative", fighter, amount=tally.total)
    return tally.total
