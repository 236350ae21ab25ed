"""Initiative: 10 plus Dexterity, with no roll."""

from typing import Final

from fracas.kit import INITIATIVE, Context, Fighter
from fracas.systems.nx.stats import DEXTERITY

BASE_INITIATIVE: Final = 10


def initiative_of(ctx: Context, fighter: Fighter) -> int:
    tally = ctx.tally(fighter, INITIATIVE)
    tally.add(BASE_INITIATIVE, "base", "nx.initiative")
    tally.add(fighter.stat(DEXTERITY), DEXTERITY, "nx.initiative")
    tally.gather(fighter, INITIATIVE)
    ctx.emit("initiative", "nx.initiative", fighter, amount=tally.total)
    return tally.total
