"""Initiative: foes roll it once, and heroes each time that they intervene."""

from typing import Final

from fracas.kit import INITIATIVE, Context, Fighter, Tally
from fracas.systems.cardenveil.creatures.stats import AGILITY, AVERAGE, score, stated
from fracas.systems.cardenveil.rolls import D20, add_roll_modifiers, gear_bonus

_STATED_INITIATIVE: Final = stated("initiative")


def initiative_tally(ctx: Context, who: Fighter, advantage: int = 0) -> Tally:
    tally = ctx.tally(who, INITIATIVE)
    if _STATED_INITIATIVE in who.sheet.stats:
        tally.add(who.stat(_STATED_INITIATIVE), "stated", "cardenveil.initiative")
    else:
        tally.add(score(who, AGILITY) - AVERAGE, AGILITY, "cardenveil.initiative")
        tally.add(gear_bonus(who, "gauntlets"), "gauntlets", "cardenveil.armour")
    tally.favour(advantage, "precipitate", "cardenveil.precipitation")
    add_roll_modifiers(tally, who, AGILITY, INITIATIVE, (AGILITY,))
    return tally


def roll_initiative(ctx: Context, who: Fighter, advantage: int = 0) -> int:
    tally = initiative_tally(ctx, who, advantage)
    total = ctx.roll(D20.with_advantage(tally.advantage), who, INITIATIVE) + tally.total
    ctx.emit("initiative", "cardenveil.initiative", who, amount=total)
    return total


_AFTER_ALL_FOES: Final = -(10**9)


def opening_initiative(ctx: Context, fighter: Fighter) -> int:
    """Heroes have no place in the order: they roll each time that they intervene."""
    return 0 if fighter.hero else roll_initiative(ctx, fighter)


def rank_in_order(fighter: Fighter) -> int:
    return _AFTER_ALL_FOES if fighter.hero else fighter.initiative or 0
