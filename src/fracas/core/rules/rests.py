"""Small tools for a game's rests."""

from typing import Final

from fracas.core.play.actions import Order, Param
from fracas.core.play.context import Context
from fracas.core.rules.conditions import end_effect
from fracas.core.rules.limited_uses import LONG_REST, SHORT_REST, renew
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter

RESTERS: Final = Param("targets", "targets", optional=True)
REST_LENGTH: Final = Param("term", "length", groups=("rest",), choices=("short", "long"))


def resters(fight: Fight, order: Order) -> list[Fighter]:
    """Those named, or else all the heroes; never the dead."""
    named = order.targets or [fighter for fighter in fight.fighters if fighter.hero]
    return [fighter for fighter in named if fighter.alive]


def recover(ctx: Context, fighter: Fighter, resource: str, amount: int, rule: str) -> None:
    """Give back some of a resource, up to its maximum."""
    amount = min(amount, fighter.stat(resource) - fighter.count(resource))
    if amount > 0:
        fighter.gain(resource, amount)
        ctx.emit("regains", rule, fighter, amount=amount, what=resource)


def renew_uses(fighter: Fighter, long: bool = True) -> None:
    """Abilities get back the uses that such a rest gives. Items do not."""
    renew(fighter, LONG_REST if long else SHORT_REST)


def wear_off(ctx: Context, fighter: Fighter) -> None:
    """Whatever was counted in turns does not outlast a rest."""
    for effect in fighter.effects.copy():
        if effect.ends:
            end_effect(ctx, fighter, effect)
