"""Initiative, the order of play, and the turn's budget."""

from typing import Final

from fracas.kit import INITIATIVE, REACTION, Context, Fight, Fighter, Pool, Refusal
from fracas.systems.aubaine.conditions.start_and_end import try_escapes
from fracas.systems.aubaine.dying import count_down
from fracas.systems.aubaine.skills.concentration import end_if_idle
from fracas.systems.aubaine.weapons.light_weapons import close_light_attack

BUDGET: Final = ("action", "bonus_action", REACTION)

_D4: Final = Pool(1, 4)
_LAST: Final = 10_000_000


def initiative(ctx: Context, fighter: Fighter) -> int:
    if ctx.fight.flag("group_initiative"):
        for other in ctx.fight.fighters:
            alike = other.sheet.name == fighter.sheet.name and other.side == fighter.side
            if alike and other.initiative is not None:
                ctx.emit("initiative", "aubaine.group-initiative", fighter, amount=other.initiative)
                return other.initiative
    tally = ctx.tally(fighter, INITIATIVE)
    tally.add(fighter.stat("dexterity"), "dexterity", "aubaine.initiative")
    tally.gather(fighter, INITIATIVE)
    result = ctx.roll(_D4, fighter, INITIATIVE) + tally.total
    ctx.emit("initiative", "aubaine.initiative", fighter, amount=result)
    return result


def surprise_delay(fight: Fight, fighter: Fighter) -> int:
    return _LAST if fighter.surprised and fight.round <= 1 else 0


def extend_block(fight: Fight) -> None:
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


def equip(fighter: Fighter) -> None:
    """It can react before its first turn."""
    fighter.counters[REACTION] = 1


def end_turn(ctx: Context, fighter: Fighter) -> None:
    fighter.surprised = False
    fighter.counters["action"] = fighter.counters["bonus_action"] = 0
    close_light_attack(fighter)
    if fighter.effects:
        try_escapes(ctx, fighter)
        end_if_idle(ctx, fighter)
        count_down(ctx, fighter)


def reaction_refusal(fighter: Fighter, cost: str) -> Refusal | None:
    if cost != REACTION:
        return None
    own_turn = Refusal("own_turn", "aubaine.turn", fighter) if fighter.in_turn else None
    return surprise_refusal(fighter) or own_turn


def surprise_refusal(fighter: Fighter) -> Refusal | None:
    return Refusal("surprised", "aubaine.surprise", fighter) if fighter.surprised else None
