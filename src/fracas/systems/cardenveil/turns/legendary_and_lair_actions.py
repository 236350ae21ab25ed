"""Legendary actions, after another's turn, and lair actions, on initiative 20."""

from typing import Final

from fracas.kit import (
    NOBODY,
    UP,
    Context,
    Fight,
    Fighter,
    Question,
    Refusal,
    carry_out,
    narrowed_to,
)
from fracas.systems.cardenveil.turns.action_economy import (
    BOSS_RULES,
    LAIR_ACTION,
    LEGENDARY_ACTION,
)
from fracas.systems.cardenveil.turns.legendary_breaks import BREAK_FREE, BREAKS, TURNS_PLAYED

LAIR_INITIATIVE: Final = 20

# The fight's counters.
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
    if boss.id in fight.unaware:
        return
    abilities = tuple([ability for ability in boss.sheet.abilities if ability.cost == cost])
    actions = [narrowed_to(ctx.game.actions["use"], abilities)]
    if cost == LEGENDARY_ACTION and boss.count(BREAKS):
        actions.append(BREAK_FREE)
    fight.counters[cost] = boss.id
    order = ctx.command(boss, Question(cost, BOSS_RULES[cost], last, boss), tuple(actions))
    if order is not None:
        carry_out(ctx, order)
    fight.counters.pop(cost, -1)


def look_for_bosses(fight: Fight) -> None:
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
