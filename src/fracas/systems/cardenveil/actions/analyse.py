"""Analyse: a Bonus Action that finds out a foe's vulnerability, immunity or resistance."""

from typing import Final

from fracas.kit import (
    FOE,
    TARGET,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Question,
    Refusal,
    add_effect,
)
from fracas.systems.cardenveil.conditions.marks import (
    KNOWN_IMMUNITY,
    KNOWN_RESISTANCE,
    KNOWN_VULNERABILITY,
)
from fracas.systems.cardenveil.conditions.sight_and_speech import can_see, watch_refusal
from fracas.systems.cardenveil.creatures.stats import AGILITY, AVERAGE, modifier
from fracas.systems.cardenveil.rolls import passes
from fracas.systems.cardenveil.turns.action_economy import BONUS_ACTION

RULE: Final = "cardenveil.analyse"


def _check_analyse(fight: Fight, order: Order) -> Refusal | None:
    return watch_refusal(fight, order.actor, order.target, RULE)


def _secrets(foe: Fighter) -> list[tuple[Condition, str]]:
    """What is still to be found out, the most useful first."""
    sheet = foe.sheet
    known = {(effect.condition.id, effect.note) for effect in foe.effects}
    kinds = [
        (KNOWN_VULNERABILITY, sheet.vulnerabilities),
        (KNOWN_IMMUNITY, sheet.immunities),
        (KNOWN_RESISTANCE, sheet.resistances),
    ]
    return [
        (mark, what)
        for mark, listed in kinds
        for what in sorted(listed)
        if (mark.id, what) not in known
    ]


def _analyse(ctx: Context, order: Order) -> None:
    actor, foe = order.actor, order.target
    if passes(ctx, actor, "investigation", AVERAGE + modifier(foe, AGILITY), RULE):
        if secrets := _secrets(foe):
            mark, what = secrets[0]
            add_effect(ctx, foe, Effect(mark, note=what), quietly=True)
            ctx.emit(mark.id, RULE, actor, foe, what=what)
        else:
            ctx.refer(Question("detail", RULE, actor, foe))


ANALYSE: Final = Action(
    "analyse", RULE, _analyse, BONUS_ACTION, (TARGET,), can_see, _check_analyse, aims=FOE
)
