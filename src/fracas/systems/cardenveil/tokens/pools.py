"""The four pools of tokens: spending from them, giving them away, and refilling them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from fracas.kit import (
    ALLY,
    ANY_TIME,
    NO_ACTION,
    TARGET,
    Action,
    Context,
    Fight,
    Fighter,
    Order,
    Param,
    Refusal,
    hindrance,
    recover,
    rival_refusal,
)
from fracas.systems.cardenveil.cards import deck, hand
from fracas.systems.cardenveil.creatures import races
from fracas.systems.cardenveil.creatures.stats import (
    AVERAGE,
    PASSIVE_PERCEPTION,
    STATS,
    modifier_of,
)

RULE: Final = "cardenveil.tokens"

# Each stat's pool is a resource: a counter, whose maximum is the stat of that name.
POOLS: Final[dict[str, str]] = {stat: f"{stat}_tokens" for stat in STATS}


def pool_size(score: int) -> int:
    return max(0, 1 + modifier_of(score))


def add_to_older_save(hero: Fighter) -> None:
    """A party saved before there were tokens gets them as it enters its next fight."""
    sheet = hero.sheet
    if PASSIVE_PERCEPTION not in sheet.stats:
        pools = {pool: pool_size(hero.stat(stat)) for stat, pool in POOLS.items()}
        passive = {PASSIVE_PERCEPTION: AVERAGE + hero.stat("perception")}
        hero.sheet = hero.first_sheet = replace(sheet, stats=sheet.stats | pools | passive)
        hero.counters |= pools


def has(hero: Fighter, stat: str) -> bool:
    return hero.count(POOLS[stat]) > 0


def has_pool(hero: Fighter, stat: str) -> bool:
    return hero.stat(POOLS[stat]) > 0 or has(hero, stat)


def token_refusal(hero: Fighter, stat: str) -> Refusal | None:
    if not has(hero, stat):
        return Refusal("no_token", RULE, hero, what=POOLS[stat])
    return hindrance(hero, NO_ACTION)


def ready(stat: str) -> Callable[[Fight, Fighter], Refusal | None]:
    return lambda fight, hero: token_refusal(hero, stat)


def applies(stat: str) -> Callable[[Fight, Fighter], bool]:
    """Is a use of that pool worth listing for a creature?"""
    return lambda fight, hero: has_pool(hero, stat)


def spend(ctx: Context, hero: Fighter, stat: str, rule: str) -> None:
    hero.spend(POOLS[stat])
    ctx.emit("spends", rule, hero, amount=1, what=POOLS[stat])
    if hero.flagged(races.TOKENS_YIELD_HEARTS) is not None and hand.room_refusal(hero) is None:
        hand.crystallise(ctx, hero, deck.next_card(ctx, hero, "hearts"), races.RULE)


def refill(ctx: Context, hero: Fighter, rule: str) -> None:
    for pool in POOLS.values():
        recover(ctx, hero, pool, hero.stat(pool), rule)


def ally_refusal(fight: Fight, hero: Fighter, ally: Fighter, rule: str) -> Refusal | None:
    """At any distance."""
    if ally.side != hero.side:
        return Refusal("not_an_ally", rule, hero, ally, firm=True)
    return rival_refusal(hero, (ally,), rule) or fight.game.choice_refusal(fight, hero, ally)


def _gives(fight: Fight, hero: Fighter) -> bool:
    return hero.flagged(races.GIVES_TOKENS) is not None


def _check_gift(fight: Fight, order: Order) -> Refusal | None:
    hero = order.actor
    if not _gives(fight, hero):
        return Refusal("not_of_race", races.RULE, hero, what=races.GIVES_TOKENS)
    refused = ally_refusal(fight, hero, order.target, races.RULE)
    return refused or token_refusal(hero, order.word("stat"))


def _give(ctx: Context, order: Order) -> None:
    pool = POOLS[order.word("stat")]
    order.actor.spend(pool)
    order.target.gain(pool)
    ctx.emit("gives_token", races.RULE, order.actor, order.target, what=order.word("stat"))


GIVE_TOKEN: Final = Action(
    "token_give",
    races.RULE,
    _give,
    params=(Param("term", "stat", groups=("stat",), choices=STATS), TARGET),
    check=_check_gift,
    timing=ANY_TIME,
    applies=_gives,
    aims=ALLY,
    quiet=True,
)
