"""What an ability costs besides an action: resources, stacks and summons."""

from typing import Final

from fracas.core.play.ability_use import Use
from fracas.core.play.actions import Refusal
from fracas.core.play.context import Context
from fracas.core.play.harm import scaled
from fracas.core.play.scope import Scope
from fracas.core.play.tally import Tally, is_modified
from fracas.core.play.who_clauses import pick, stacks_on
from fracas.core.rules.conditions import dismiss, take_stacks
from fracas.core.state.clauses import COUNTER, STACKS, SUMMONS, Cost, Who
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.modifiers import PRICE
from fracas.core.state.sheet import Ability

_SUMMONS: Final = Who((SUMMONS,))


def modified_price(user: Fighter, ability: Ability, price: int) -> int:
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
