"""The base actions other than the attack."""

from typing import Final

from fracas.kit import (
    ALLY,
    ANY_TIME,
    FOE,
    NO,
    NOBODY,
    REACTION,
    TARGET,
    YES,
    Action,
    Condition,
    Context,
    Effect,
    Fight,
    Fighter,
    Order,
    Param,
    Question,
    Refusal,
    afflict,
    ally_refusal,
    carry_out,
    cure,
    hostile_refusal,
    shift,
)
from fracas.systems.aubaine.conditions import (
    ASLEEP,
    BRACED,
    DISENGAGED,
    DODGING,
    HELPED,
    PRONE,
    READIED,
    RESTRAINED,
    RUNNING,
)
from fracas.systems.aubaine.hiding import HIDE, SEARCH
from fracas.systems.aubaine.rolls import doom, opposed
from fracas.systems.aubaine.stats import skill_difficulty
from fracas.systems.aubaine.weapons import CONTACT

RULE: Final = "aubaine.base-actions"


def _for_this_turn(ctx: Context, actor: Fighter, mark: Condition) -> None:
    afflict(ctx, actor, Effect(mark, actor.id, (actor.this_end(),)))


def _until_next_turn(ctx: Context, actor: Fighter, mark: Condition, note: str = "") -> None:
    afflict(ctx, actor, Effect(mark, actor.id, (actor.next_start(),), note=note))


def _run(ctx: Context, order: Order) -> None:
    _for_this_turn(ctx, order.actor, RUNNING)


def _disengage(ctx: Context, order: Order) -> None:
    _for_this_turn(ctx, order.actor, DISENGAGED)


def _dodge(ctx: Context, order: Order) -> None:
    _until_next_turn(ctx, order.actor, BRACED if order.word("against") == "effects" else DODGING)


def _check_ally(fight: Fight, order: Order) -> Refusal | None:
    return ally_refusal(fight, order.actor, order.target, CONTACT, RULE)


def _assist(ctx: Context, order: Order) -> None:
    afflict(ctx, order.target, Effect(HELPED, order.actor.id))


def _check_wake(fight: Fight, order: Order) -> Refusal | None:
    if not order.target.has(ASLEEP):
        return Refusal("lacks_condition", ASLEEP.rule, order.target, what=ASLEEP.id, firm=True)
    return _check_ally(fight, order)


def _wake(ctx: Context, order: Order) -> None:
    cure(ctx, order.target, ASLEEP)


def _anyone_asleep(fight: Fight, actor: Fighter) -> bool:
    return any(ally.has(ASLEEP) for ally in fight.allies(actor))


def _check_contact(fight: Fight, order: Order) -> Refusal | None:
    return hostile_refusal(fight, order.actor, order.target, CONTACT, RULE)


def _footing(target: Fighter) -> tuple[str, str]:
    """The higher of the two pairs that answer a shove or a grapple, unless it is sure to fail."""
    firm = target.stat("strength") + target.stat("athletics")
    nimble = target.stat("dexterity") + target.stat("acrobatics")
    if nimble > firm and doom(target, "dexterity") is None:
        return "dexterity", "acrobatics"
    return "strength", "athletics"


def _overpowers(ctx: Context, actor: Fighter, target: Fighter) -> bool:
    effort = opposed(ctx, actor, "strength", "athletics")
    stat, skill = _footing(target)
    won = effort > opposed(ctx, target, stat, skill)
    ctx.emit("succeeds" if won else "fails", "aubaine.opposed", actor)
    return won


def _shove(ctx: Context, order: Order) -> None:
    if _overpowers(ctx, order.actor, order.target):
        if order.word("how") == "prone":
            afflict(ctx, order.target, Effect(PRONE))
        else:
            shift(ctx, order.actor, order.target, CONTACT, True, RULE)


def _grapple(ctx: Context, order: Order) -> None:
    actor = order.actor
    if _overpowers(ctx, actor, order.target):
        difficulty = skill_difficulty(actor.stat("strength"), actor.stat("athletics"))
        afflict(ctx, order.target, Effect(RESTRAINED, actor.id, difficulty=difficulty))


def _ready(ctx: Context, order: Order) -> None:
    _until_next_turn(ctx, order.actor, READIED, order.word("text"))


def _can_release(fight: Fight, actor: Fighter) -> Refusal | None:
    if not actor.has(READIED):
        return Refusal("lacks_condition", RULE, actor, what=READIED.id, firm=True)
    return fight.game.cost_refusal(fight, actor, REACTION)


def _release(ctx: Context, order: Order) -> None:
    """If the GM agrees that its moment has come, the Reaction plays the readied Action."""
    actor = order.actor
    if ctx.ask(NOBODY, Question("readied", RULE, actor), (YES, NO)) == NO:
        return
    actor.counters["action"] = 1
    choices = [a for a in ctx.game.actions.values() if a.cost == "action" or a.id == "use"]
    readied = ctx.command(
        actor, Question("release", RULE), tuple([a for a in choices if a.id != "ready"])
    )
    if readied is not None:
        actor.spend(REACTION)
        cure(ctx, actor, READIED)
        carry_out(ctx, readied)
    actor.counters["action"] = 0


def _has_readied(fight: Fight, actor: Fighter) -> bool:
    return actor.has(READIED)


def _way(name: str, *choices: str) -> Param:
    return Param("term", name, optional=True, groups=("way",), choices=choices)


BASE_ACTIONS: Final = (
    Action("run", RULE, _run, "action", quiet=True),
    Action("disengage", RULE, _disengage, "action", quiet=True),
    Action("dodge", RULE, _dodge, "action", (_way("against", "attacks", "effects"),), quiet=True),
    Action("assist", RULE, _assist, "action", (TARGET,), check=_check_ally, aims=ALLY),
    HIDE,
    SEARCH,
    Action(
        "shove",
        RULE,
        _shove,
        "action",
        (TARGET, _way("how", "away", "prone")),
        check=_check_contact,
        aims=FOE,
    ),
    Action("grapple", RULE, _grapple, "action", (TARGET,), check=_check_contact, aims=FOE),
    Action(
        "wake",
        RULE,
        _wake,
        "action",
        (TARGET,),
        check=_check_wake,
        aims=ALLY,
        applies=_anyone_asleep,
    ),
    Action("ready", RULE, _ready, "action", (Param("text", "text", optional=True),), quiet=True),
    Action(
        "release",
        RULE,
        _release,
        ready=_can_release,
        timing=ANY_TIME,
        applies=_has_readied,
        in_camp=False,
    ),
)
