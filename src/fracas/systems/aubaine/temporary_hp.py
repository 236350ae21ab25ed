"""Temporary HP, which add up from one effect to another.

The counter holds their sum. Each effect's share is a mark, whose `note` names that effect.
"""

from typing import Final

from fracas.kit import FADING, TEMPORARY_HP, Context, Effect, Fighter, Moment, add_effect
from fracas.systems.aubaine.conditions.definitions import BOLSTERED

RULE: Final = "aubaine.temporary-hp"
NO_EFFECT: Final = ""  # the GM's, and those that a creature starts with


def _shares(fighter: Fighter) -> list[Effect]:
    """The soonest to expire first."""
    shares = [each for each in fighter.effects if each.condition in (FADING, BOLSTERED)]
    timed = [each for each in shares if each.ends]
    return sorted(timed, key=_last_moment) + [each for each in shares if not each.ends]


def _last_moment(share: Effect) -> int:
    return share.ends[-1][1]


def grant(
    ctx: Context,
    target: Fighter,
    effect: str,
    amount: int,
    ends: tuple[Moment, ...] = (),
    keeper: int = -1,
) -> None:
    """They end with the concentration of their `keeper`, if they have one."""
    shares = _shares(target)
    same = [share for share in shares if share.note == effect]
    others = sum([share.level for share in shares if share.note != effect])
    total = target.count(TEMPORARY_HP)
    held = total - others if effect == NO_EFFECT else sum([share.level for share in same])
    if amount > 0 and amount >= held:
        target.effects = [each for each in target.effects if each not in same]
        target.gain(TEMPORARY_HP, amount - held)
        kind = FADING if ends or keeper >= 0 else BOLSTERED
        share = Effect(kind, keeper, ends, amount, note=effect, sustained=keeper >= 0)
        add_effect(ctx, target, share, quietly=True)
    ctx.emit("shielded", RULE, target, amount=target.count(TEMPORARY_HP))


def settle_shares(fighter: Fighter) -> None:
    """Take from them what the counter has lost."""
    if not (fighter.has(FADING) or fighter.has(BOLSTERED)):
        return
    shares = _shares(fighter)
    lost = sum([share.level for share in shares]) - fighter.count(TEMPORARY_HP)
    for share in shares:
        if lost >= share.level:
            fighter.effects.remove(share)
        elif lost > 0:
            left = share.changed(share.level - lost, share.ends)
            fighter.effects[fighter.effects.index(share)] = left
        lost -= share.level


def lose_all(fighter: Fighter) -> None:
    fighter.forget(TEMPORARY_HP)
    settle_shares(fighter)
