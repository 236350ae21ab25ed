"""Abilities and items with a number of uses: counting them, and getting them back."""

from typing import Final

from fracas.core.play.amounts import result_of
from fracas.core.play.context import Context
from fracas.core.play.scope import Scope
from fracas.core.state.event_kinds import RENEWALS
from fracas.core.state.fighter import Fighter
from fracas.core.state.granted_by_effects import abilities_of
from fracas.core.state.modifiers import ROLL
from fracas.core.state.sheet import Ability

# When uses come back. A longer span renews the shorter ones too.
TURN: Final = "turn"
ROUND: Final = "round"
FIGHT: Final = "fight"
HOUR: Final = "hour"
SHORT_REST: Final = "short_rest"
LONG_REST: Final = ""
SPANS: Final = (TURN, ROUND, FIGHT, HOUR, SHORT_REST, LONG_REST)


def uses_left(user: Fighter, ability: Ability) -> int:
    """1 if there is no limit. A condition's ability is in no stock until it is used."""
    if ability.stock or ability.item:
        return user.stock.get(ability.name, ability.stock)
    return 1


def count_use(user: Fighter, ability: Ability) -> None:
    if ability.stock or ability.item:
        user.stock[ability.name] = max(0, uses_left(user, ability) - 1)


def renew(fighter: Fighter, span: str) -> None:
    """Abilities get their uses back. Items do not."""
    for ability in abilities_of(fighter):
        if ability.stock and not ability.item and SPANS.index(ability.per) <= SPANS.index(span):
            fighter.stock[ability.name] = ability.stock


def renew_all(ctx: Context, span: str) -> None:
    if ctx.listening & RENEWALS:
        for fighter in ctx.fight.fighters:
            renew(fighter, span)


def recharge(ctx: Context, fighter: Fighter) -> None:
    """As its turn starts, it rolls for each use that comes back on a roll."""
    if not ctx.listening & RENEWALS:
        return
    for ability in {ability.name: ability for ability in abilities_of(fighter)}.values():
        left = uses_left(fighter, ability)
        if ability.recharge is not None and left < ability.stock:
            scope = Scope(ctx.fight, fighter)
            scope.ctx = ctx
            back = result_of(ability.recharge, scope, ROLL) > 0
            fighter.stock[ability.name] = left + int(back)
            kind = "recharged" if back else "not_recharged"
            ctx.emit(kind, ctx.game.cites.ability, fighter, what=ability.name)
