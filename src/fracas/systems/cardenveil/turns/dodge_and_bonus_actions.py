"""The Dodge, and the Bonus Actions that are aimed at a creature."""

from collections.abc import Callable
from typing import Final

from fracas.kit import (
    ALLY,
    FOE,
    NO_ACTION,
    TARGET,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Moment,
    Order,
    Param,
    Question,
    Refusal,
    afflict,
    cure,
    hindrance,
    hostile_refusal,
    shift,
)
from fracas.systems.cardenveil.conditions.definitions import ASLEEP, PROVOKED
from fracas.systems.cardenveil.conditions.marks import (
    DODGING,
    FLATTERED,
    KNOWN_IMMUNITY,
    KNOWN_RESISTANCE,
    KNOWN_VULNERABILITY,
)
from fracas.systems.cardenveil.conditions.start_and_end import FORCED_MOVE
from fracas.systems.cardenveil.creatures.stats import AGILITY, AVERAGE, SOCIAL, modifier
from fracas.systems.cardenveil.reactions.at_any_moment import (
    IN_SIGHT,
    can_see,
    can_speak,
    listener_refusal,
    watch_refusal,
)
from fracas.systems.cardenveil.rolls import passes, prevails
from fracas.systems.cardenveil.turns.action_economy import ACTION, BONUS_ACTION
from fracas.systems.cardenveil.weapons.properties import CONTROL

SHOVE: Final = "cardenveil.shove"
ANALYSE: Final = "cardenveil.analyse"
PROVOKE: Final = "cardenveil.provoke"


def _past_the_foes_turns(fight: Fight, actor: Fighter) -> tuple[Moment, ...]:
    """The round's end; or, from the players' phase, the end of the next GM phase."""
    return (actor.next_start() if actor.hero and fight.active < 0 else fight.round_end(),)


def _dodge(ctx: Context, order: Order) -> None:
    afflict(ctx, order.actor, Effect(DODGING, ends=_past_the_foes_turns(ctx.fight, order.actor)))


def _interact(ctx: Context, order: Order) -> None:
    ctx.emit("interacts", "cardenveil.resources", order.actor)
    ctx.refer(Question("interaction", "cardenveil.resources", order.actor, what=order.word("text")))


def _check_shove(fight: Fight, order: Order) -> Refusal | None:
    return hostile_refusal(fight, order.actor, order.target, CONTROL, SHOVE)


def _shove(ctx: Context, order: Order) -> None:
    if prevails(ctx, order.actor, "athletics", order.target, "athletics", SHOVE):
        shift(ctx, order.actor, order.target, FORCED_MOVE, True, SHOVE)


def _check_analyse(fight: Fight, order: Order) -> Refusal | None:
    return watch_refusal(fight, order.actor, order.target, ANALYSE)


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
    if passes(ctx, actor, "investigation", AVERAGE + modifier(foe, AGILITY), ANALYSE):
        if secrets := _secrets(foe):
            mark, what = secrets[0]
            afflict(ctx, foe, Effect(mark, note=what), quietly=True)
            ctx.emit(mark.id, ANALYSE, actor, foe, what=what)
        else:
            ctx.refer(Question("detail", ANALYSE, actor, foe))


def _check_provoke(fight: Fight, order: Order) -> Refusal | None:
    return hostile_refusal(fight, order.actor, order.target, IN_SIGHT, PROVOKE)


def _provoke(ctx: Context, order: Order) -> None:
    actor, foe = order.actor, order.target
    if prevails(ctx, actor, "performance", foe, "insight", PROVOKE):
        ends = _past_the_foes_turns(ctx.fight, actor)
        ctx.game.inflict(ctx, foe, Effect(PROVOKED, actor.id, ends))


def _check_flatter(fight: Fight, order: Order) -> Refusal | None:
    return listener_refusal(fight, order.actor, order.target, IN_SIGHT, FLATTERED.rule)


def _flatter(ctx: Context, order: Order) -> None:
    actor, ally = order.actor, order.target
    charm = modifier(actor, SOCIAL)
    if prevails(ctx, actor, "deception", ally, "insight", FLATTERED.rule) and charm > 0:
        afflict(ctx, ally, Effect(FLATTERED, level=charm))


def _check_wake(fight: Fight, order: Order) -> Refusal | None:
    actor, ally = order.actor, order.target
    if not ally.has(ASLEEP):
        return Refusal("lacks_condition", ASLEEP.rule, ally, what=ASLEEP.id, firm=True)
    return hindrance(actor, NO_ACTION) or listener_refusal(
        fight, actor, ally, IN_SIGHT, ASLEEP.rule
    )


def _wake(ctx: Context, order: Order) -> None:
    cure(ctx, order.target, ASLEEP)


def _anyone_asleep(fight: Fight, actor: Fighter) -> bool:
    return any(ally.has(ASLEEP) for ally in fight.allies(actor))


def _aimed(
    id: str,
    aims: str,
    perform: Callable[[Context, Order], None],
    check: Callable[[Fight, Order], Refusal | None],
    ready: Callable[[Fight, Fighter], Refusal | None] | None = None,
) -> Action:
    return Action(id, f"cardenveil.{id}", perform, BONUS_ACTION, (TARGET,), ready, check, aims=aims)


HOSTILE_ACTIONS: Final = (
    _aimed("shove", FOE, _shove, _check_shove),
    _aimed("provoke", FOE, _provoke, _check_provoke, can_speak),
)
OTHER_ACTIONS: Final = (
    Action("dodge", DODGING.rule, _dodge, ACTION, quiet=True),
    _aimed("analyse", FOE, _analyse, _check_analyse, can_see),
    _aimed("flatter", ALLY, _flatter, _check_flatter, can_speak),
    Action(
        "wake",
        ASLEEP.rule,
        _wake,
        params=(TARGET,),
        ready=can_speak,
        check=_check_wake,
        applies=_anyone_asleep,
        aims=ALLY,
    ),
    Action("interact", "cardenveil.resources", _interact, ACTION, (Param("text", "text"),)),
)
