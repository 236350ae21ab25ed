"""Who can see, speak and hear, for the actions and reactions that need it."""

from typing import Final

from fracas.kit import Fight, Fighter, Refusal, ally_refusal, hindrance, other_refusal
from fracas.systems.cardenveil.conditions.definitions import BLINDED, DEAFENED, MUTE
from fracas.systems.cardenveil.conditions.marks import HIDDEN

IN_SIGHT: Final = 10_000.0  # metres: the reach of what the text gives no range


def can_speak(fight: Fight, fighter: Fighter) -> Refusal | None:
    return hindrance(fighter, MUTE)


def can_see(fight: Fight, fighter: Fighter) -> Refusal | None:
    blind = fighter.has(BLINDED)
    return Refusal("hindered", BLINDED.rule, fighter, what=BLINDED.id) if blind else None


def listener_refusal(
    fight: Fight, actor: Fighter, ally: Fighter, metres: float, rule: str
) -> Refusal | None:
    if ally.has(DEAFENED):
        return Refusal("cannot_hear", DEAFENED.rule, actor, ally)
    return ally_refusal(fight, actor, ally, metres, rule)


def watch_refusal(fight: Fight, actor: Fighter, foe: Fighter, rule: str) -> Refusal | None:
    if actor.sides_with(foe):
        return Refusal("not_a_foe", rule, actor, foe)
    if foe.has(HIDDEN):
        return Refusal("unseen", HIDDEN.rule, actor, foe)
    return other_refusal(fight, actor, foe, IN_SIGHT, rule)


def sees(fight: Fight, who: Fighter, other: Fighter) -> bool:
    return not who.has(BLINDED) and fight.sees(who, other)
