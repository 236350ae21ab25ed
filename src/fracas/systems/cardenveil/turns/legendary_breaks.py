"""Legendary breaks: a boss throws off a condition, at once or two turns later."""

from typing import Final

from fracas.kit import (
    REACTION,
    TRAIT,
    UP,
    Action,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    end_effect,
)
from fracas.systems.cardenveil.conditions.definitions import DOWNED
from fracas.systems.cardenveil.turns.action_economy import (
    BONUS_ACTION,
    BROKE_FREE,
    LEGENDARY_ACTION,
    LEGENDARY_REACTION,
    resource_refusal,
)

BREAK_RULE: Final = "cardenveil.legendary-break"
BREAKS: Final = "breaks"
BREAK: Final = "break"
BREAK_DELAY: Final = 2

TURNS_PLAYED: Final = "turns_played"  # a counter of the fight, by which an effect's age is told


def _breakable(effect: Effect) -> bool:
    condition = effect.condition
    return condition.harmful and condition.kind != TRAIT and condition is not DOWNED


def _spend_break(ctx: Context, boss: Fighter, condition: str) -> None:
    boss.spend(BREAKS)
    ctx.spent(boss, BREAKS, 1)
    ctx.emit("breaks", BREAK_RULE, boss, what=condition)


def breaks_at_once(ctx: Context, boss: Fighter, effect: Effect) -> bool:
    """Offer the instant break, and pay for it if it is taken."""
    if boss.status != UP or not boss.count(BREAKS) or boss.count(BROKE_FREE):
        return False
    reserved = boss.count(LEGENDARY_REACTION) > 0
    if not (reserved or (boss.count(REACTION) and boss.count(LEGENDARY_ACTION))):
        return False
    if ctx.fight.round == 0 or not _breakable(effect):
        return False
    source, what = ctx.fight.fighter(effect.source), effect.condition.id
    if not ctx.accepts(boss, Question(BREAK, BREAK_RULE, source, boss, what=what), BREAK):
        return False
    for counter in [LEGENDARY_REACTION] if reserved else [REACTION, LEGENDARY_ACTION]:
        boss.spend(counter)
    boss.counters[BROKE_FREE] = 1
    _spend_break(ctx, boss, what)
    return True


def break_cost(fight: Fight, boss: Fighter) -> str:
    """On its own turn, a Bonus Action or else its Action."""
    return LEGENDARY_ACTION if fight.counters.get(LEGENDARY_ACTION, -1) == boss.id else BONUS_ACTION


def break_refusal(fight: Fight, boss: Fighter) -> Refusal | None:
    """No condition stops a break, since ending one is what it is for."""
    if not boss.count(BREAKS):
        return Refusal("spent", BREAK_RULE, boss, what=BREAKS)
    return resource_refusal(boss, break_cost(fight, boss))


def _named_effects(order: Order) -> list[Effect]:
    named = order.word("condition")
    return [e for e in order.actor.effects if e.condition.id == named and _breakable(e)]


def _is_old_enough(fight: Fight, effect: Effect) -> bool:
    return fight.counters.get(TURNS_PLAYED, 0) - effect.since >= BREAK_DELAY


def _check_break(fight: Fight, order: Order) -> Refusal | None:
    borne, named = _named_effects(order), order.word("condition")
    if not borne:
        return Refusal("lacks_condition", BREAK_RULE, order.actor, what=named, firm=True)
    if not any(_is_old_enough(fight, effect) for effect in borne):
        return Refusal("too_fresh", BREAK_RULE, order.actor, amount=BREAK_DELAY, what=named)
    return None


def _break(ctx: Context, order: Order) -> None:
    boss, borne = order.actor, _named_effects(order)
    _spend_break(ctx, boss, order.word("condition"))
    for effect in [each for each in borne if _is_old_enough(ctx.fight, each)] or borne:
        end_effect(ctx, boss, effect)


def _break_orders(action: Action, fight: Fight, boss: Fighter) -> list[Order]:
    orders = []
    for id in dict.fromkeys([effect.condition.id for effect in boss.effects if _breakable(effect)]):
        orders.append(Order(action, boss))
        orders[-1].words = {"condition": id}
    return orders


def _has_breaks(fight: Fight, boss: Fighter) -> bool:
    return boss.stat(BREAKS) > 0


BREAK_FREE: Final = Action(
    BREAK,
    BREAK_RULE,
    _break,
    BONUS_ACTION,
    (Param("term", "condition", groups=("condition",)),),
    check=_check_break,
    orders=_break_orders,
    applies=_has_breaks,
)
