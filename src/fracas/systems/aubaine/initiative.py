"""Initiative, surprise, and allies who act as a block."""

from typing import Final

from fracas.kit import INITIATIVE, Context, Fight, Fighter, Pool, Refusal, Tally

_D4: Final = Pool(1, 4)
_LAST: Final = 10_000_000


def initiative_tally(ctx: Context, fighter: Fighter) -> Tally:
    tally = ctx.tally(fighter, INITIATIVE)
    tally.add(fighter.stat("dexterity"), "dexterity", "aubaine.initiative")
    tally.gather(fighter, INITIATIVE)
    return tally


def roll_initiative(ctx: Context, fighter: Fighter) -> int:
    if ctx.fight.flag("group_initiative"):
        for other in ctx.fight.fighters:
            alike = other.sheet.name == fighter.sheet.name and other.side == fighter.side
            if alike and other.initiative is not None:
                ctx.emit("initiative", "aubaine.group-initiative", fighter, amount=other.initiative)
                return other.initiative
    tally = initiative_tally(ctx, fighter)
    result = ctx.roll(_D4, fighter, INITIATIVE) + tally.total
    ctx.emit("initiative", "aubaine.initiative", fighter, amount=result)
    return result


def surprise_delay(fight: Fight, fighter: Fighter) -> int:
    return _LAST if fighter.surprised and fight.round <= 1 else 0


def extend_allied_block(fight: Fight) -> None:
    """Allies next to each other in the order may act together. The dead do not part them."""
    if not fight.flag("allied_block"):
        return
    first = fight.fighters[fight.active]
    while first.alive and fight.waiting:
        following = fight.fighters[fight.waiting[0]]
        if following.alive and (
            following.side != first.side or following.surprised != first.surprised
        ):
            return
        fight.actors.append(fight.waiting.pop(0))


def surprise_refusal(fighter: Fighter) -> Refusal | None:
    return Refusal("surprised", "aubaine.surprise", fighter) if fighter.surprised else None
