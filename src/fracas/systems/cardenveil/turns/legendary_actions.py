"""Legendary and lair actions, and legendary breaks."""

from typing import Final

from fracas.kit import (
    NOBODY,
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
    carry_out,
    lift,
    only,
)
from fracas.systems.cardenveil.conditions.definitions import DOWNED
from fracas.systems.cardenveil.turns.action_economy import (
    BONUS_ACTION,
    BOSS_RULES,
    BROKE_FREE,
    LAIR_ACTION,
    LEGENDARY_ACTION,
    LEGENDARY_REACTION,
    means_refusal,
)

BREAK_RULE: Final = "cardenveil.legendary-break"
BREAKS: Final = "breaks"
BREAK: Final = "break"
LAIR_INITIATIVE: Final = 20
BREAK_DELAY: Final = 2

# The fight's counters.
TURNS_PLAYED: Final = "turns_played"  # by which an effect's age is told
LAIR_ROUND: Final = "lair_round"  # the last round whose lair count has passed
BOSSLESS_ROUND: Final = "bossless_round"  # the last that is known to have no legendary creature


def moment_refusal(fight: Fight, boss: Fighter, cost: str) -> Refusal | None:
    """Legendary and lair actions are only taken when they are offered."""
    if cost in (LEGENDARY_ACTION, LAIR_ACTION) and fight.counters.get(cost, -1) != boss.id:
        return Refusal(f"awaits_{cost}", BOSS_RULES[cost], boss)
    return None


def _offer(ctx: Context, boss: Fighter, cost: str, last: Fighter) -> None:
    """While the offer stands, the fight's counter named after the cost holds the boss's id."""
    fight = ctx.fight
    abilities = tuple([ability for ability in boss.sheet.abilities if ability.cost == cost])
    actions = [only(ctx.game.actions["use"], abilities)]
    if cost == LEGENDARY_ACTION and boss.count(BREAKS):
        actions.append(BREAK_FREE)
    fight.counters[cost] = boss.id
    order = ctx.command(boss, Question(cost, BOSS_RULES[cost], last, boss), tuple(actions))
    if order is not None:
        carry_out(ctx, order)
    fight.counters.pop(cost, -1)


def take_stock(fight: Fight) -> None:
    """Whenever a legendary action may have appeared. It spares a search after every turn."""
    bossless = not any(LEGENDARY_ACTION in fighter.counters for fighter in fight.fighters)
    fight.counters[BOSSLESS_ROUND] = fight.round if bossless else 0


def after_turn(ctx: Context, last: Fighter) -> None:
    fight = ctx.fight
    fight.counters[TURNS_PLAYED] = fight.counters.get(TURNS_PLAYED, 0) + 1
    if fight.counters.get(BOSSLESS_ROUND, 0) == fight.round:
        return
    for boss in fight.fighters:
        if boss.status == UP and boss is not last and boss.count(LEGENDARY_ACTION):
            _offer(ctx, boss, LEGENDARY_ACTION, last)


def before_turn(ctx: Context, coming: Fighter) -> None:
    """The lair acts after the foes who have 20 or more, and before everyone else."""
    fight = ctx.fight
    if not coming.hero and (coming.initiative or 0) >= LAIR_INITIATIVE:
        return
    if fight.counters.get(LAIR_ROUND, 0) != fight.round:
        fight.counters[LAIR_ROUND] = fight.round
        for boss in fight.fighters:
            if boss.status == UP and boss.count(LAIR_ACTION):
                _offer(ctx, boss, LAIR_ACTION, NOBODY)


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
    return means_refusal(boss, break_cost(fight, boss))


def _borne(order: Order) -> list[Effect]:
    named = order.word("condition")
    return [e for e in order.actor.effects if e.condition.id == named and _breakable(e)]


def _ripe(fight: Fight, effect: Effect) -> bool:
    return fight.counters.get(TURNS_PLAYED, 0) - effect.since >= BREAK_DELAY


def _check_break(fight: Fight, order: Order) -> Refusal | None:
    borne, named = _borne(order), order.word("condition")
    if not borne:
        return Refusal("lacks_condition", BREAK_RULE, order.actor, what=named, firm=True)
    if not any(_ripe(fight, effect) for effect in borne):
        return Refusal("too_fresh", BREAK_RULE, order.actor, amount=BREAK_DELAY, what=named)
    return None


def _break(ctx: Context, order: Order) -> None:
    boss, borne = order.actor, _borne(order)
    _spend_break(ctx, boss, order.word("condition"))
    for effect in [each for each in borne if _ripe(ctx.fight, each)] or borne:
        lift(ctx, boss, effect)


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
