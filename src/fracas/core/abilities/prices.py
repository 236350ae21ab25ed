"""What an ability uses up besides an action: its uses, stacks, resources and summons."""

from typing import Final

from fracas.core.abilities.amounts import result_of
from fracas.core.abilities.bearers import abilities_of
from fracas.core.abilities.clauses import COUNTER, STACKS, SUMMONS, Cost, Who
from fracas.core.abilities.event_kinds import RENEWALS
from fracas.core.abilities.scope import Scope
from fracas.core.abilities.use import Use
from fracas.core.abilities.who import pick, stacks_on
from fracas.core.actions import Refusal
from fracas.core.conditions import dismiss, take_stacks
from fracas.core.context import Context
from fracas.core.fight import Fight
from fracas.core.fighter import Fighter
from fracas.core.harm import scaled
from fracas.core.modifiers import PRICE, ROLL
from fracas.core.sheet import Ability
from fracas.core.tally import Tally, is_modified

# When uses come back. A longer span renews the shorter ones too.
TURN: Final = "turn"
ROUND: Final = "round"
FIGHT: Final = "fight"
SHORT_REST: Final = "short_rest"
LONG_REST: Final = ""
SPANS: Final = (TURN, ROUND, FIGHT, SHORT_REST, LONG_REST)

_SUMMONS: Final = Who((SUMMONS,))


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


def adjusted(user: Fighter, ability: Ability, price: int) -> int:
    """A price in the game's own coin, after the user's modifiers. Factors come last."""
    if not is_modified(user, PRICE):
        return max(0, price)
    tally = Tally()
    tally.gather(user, PRICE, (ability.name, *ability.tags))
    return scaled(max(0, price + tally.total), tally.factor)


def costs_refusal(fight: Fight, user: Fighter, costs: tuple[Cost, ...]) -> Refusal | None:
    for cost in costs:
        if (needed := max(1, cost.amount)) > _owned(fight, user, cost):
            rule = fight.game.cites.ability
            return Refusal("too_dear", rule, user, amount=needed, what=cost.what)
    return None


def pay_costs(ctx: Context, use: Use, costs: tuple[Cost, ...]) -> None:
    user = use.user
    for cost in costs:
        owned = _owned(ctx.fight, user, cost)
        amount = min(cost.amount or owned, owned)
        use.spent += amount
        ctx.emit("spends", ctx.game.cites.ability, user, amount=amount, what=cost.what)
        if cost.kind == COUNTER:
            user.spend(cost.what, amount)
        elif cost.kind == STACKS:
            take_stacks(ctx, user, cost.what, amount)
        else:
            for summoned in pick(_SUMMONS, Scope(ctx.fight, user))[:amount]:
                dismiss(ctx, summoned)


def _owned(fight: Fight, user: Fighter, cost: Cost) -> int:
    if cost.kind == COUNTER:
        return user.count(cost.what)
    if cost.kind == STACKS:
        return stacks_on(user, cost.what)
    return len(pick(_SUMMONS, Scope(fight, user)))
