"""The GM's commands on creatures, such as `damage`. Each uses the game's rule, if it has one."""

from collections.abc import Callable, Iterator

from fracas.core.play.actions import BY_GM, TARGET, Action, Order, Param, Refusal, reveal
from fracas.core.play.context import Context
from fracas.core.play.harm import Harm
from fracas.core.rules.conditions import add_effect, cure, dismiss
from fracas.core.rules.health import die, fall, regain_hp
from fracas.core.rules.initiative import reorder
from fracas.core.rules.movement.walking import step_aside
from fracas.core.state.conditions import ADVANTAGE, Condition
from fracas.core.state.effects import Effect
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DOWN, GONE, NOBODY, UP, Fighter
from fracas.table.history.tape import Driver

RULE = "core.ruling"
AMOUNT = Param("number", "amount", high=1_000_000)
SEVERAL = Param("targets", "target")
_CONDITION = Param("term", "condition", groups=("condition",))
_FOR = Param("number", "turns", "for", optional=True, low=1)

RefusalCheck = Callable[[Fight, Order], Refusal | None]


def ruling(
    id: str,
    perform: Callable[[Context, Order], None],
    *params: Param,
    check: RefusalCheck | None = None,
    aside: bool = False,
) -> Action:
    return Action(id, RULE, perform, params=params, check=check, timing=BY_GM, aside=aside)


def _alive(fight: Fight, order: Order) -> Refusal | None:
    return None if order.target.alive else Refusal("dead", RULE, order.target, firm=True)


def all_alive(fight: Fight, order: Order) -> Refusal | None:
    dead = next((each for each in order.targets if not each.alive), None)
    return None if dead is None else Refusal("dead", RULE, dead, firm=True)


def _still_alive(order: Order) -> Iterator[Fighter]:
    """What is done to one may kill the next before its turn comes."""
    return (each for each in order.targets if each.alive)


def _damage(ctx: Context, order: Order) -> None:
    amount, critical = order.number("amount"), "critical" in order.words
    for target in _still_alive(order):
        ctx.game.damage(ctx, Harm(NOBODY, target, amount, order.word("type"), critical=critical))


def _heal(ctx: Context, order: Order) -> None:
    for target in _still_alive(order):
        ctx.game.heal(ctx, NOBODY, target, order.number("amount"), None)


def _temporary(ctx: Context, order: Order) -> None:
    ctx.game.shield(ctx, order.target, order.number("amount"))


def _named_condition(fight: Fight, order: Order) -> Condition:
    id = order.word("condition")
    borne = {e.condition.id: e.condition for f in fight.fighters for e in f.effects}
    return (borne | fight.game.conditions | fight.conditions)[id]


def _condition(ctx: Context, order: Order) -> None:
    for target in _still_alive(order):
        _inflict(ctx, order, target)


def _inflict(ctx: Context, order: Order, target: Fighter) -> None:
    fight, turns = ctx.fight, order.number("turns")
    source = target if order.other is NOBODY else order.other
    effect = Effect(
        _named_condition(fight, order),
        order.other.id,
        ctx.game.duration(fight, source, target, turns) if turns else (),
        order.number("level", 1),
        difficulty=order.number("difficulty"),
        note=order.word("note"),
    )
    ctx.game.inflict(ctx, target, effect)


def _bearers(order: Order, condition: Condition) -> list[Fighter]:
    return [f for f in order.targets if any(e.condition.id == condition.id for e in f.effects)]


def _check_clear(fight: Fight, order: Order) -> Refusal | None:
    """Of several, it is enough that one has it."""
    condition = _named_condition(fight, order)
    if not (bearers := _bearers(order, condition)):
        return Refusal("lacks_condition", RULE, order.targets[0], what=condition.id, firm=True)
    return next(filter(None, (fight.game.cure_refusal(each, condition) for each in bearers)), None)


def _clear(ctx: Context, order: Order) -> None:
    condition = _named_condition(ctx.fight, order)
    for bearer in _bearers(order, condition):
        cure(ctx, bearer, condition)


def _advantage(ctx: Context, order: Order) -> None:
    target, turns = order.target, order.number("turns")
    cure(ctx, target, ADVANTAGE)
    if count := order.number("amount", 1):
        ends = ctx.game.duration(ctx.fight, target, target, turns) if turns else ()
        add_effect(ctx, target, Effect(ADVANTAGE, ends=ends, level=count))


def _check_advantage(fight: Fight, order: Order) -> Refusal | None:
    return None if fight.game.has_advantage else Refusal("no_advantage", RULE, firm=True)


def _check_set(fight: Fight, order: Order) -> Refusal | None:
    counter, amount = order.word("counter"), order.number("amount")
    most = fight.game.awards.get(counter, amount)
    if amount <= most:
        return None
    return Refusal("over_the_cap", RULE, order.target, amount=most, what=counter, firm=True)


def _set(ctx: Context, order: Order) -> None:
    target, counter, amount = order.target, order.word("counter"), order.number("amount")
    too_high = counter == "hp" and amount > target.sheet.hp
    amount = target.sheet.hp if too_high else amount
    ctx.emit("set_to_maximum" if too_high else "set", RULE, target, amount=amount, what=counter)
    if counter != "hp":
        target.counters[counter] = amount
        ctx.game.counter_set(ctx, target, counter)
    elif amount == 0:
        target.hp = 0
        if target.status == UP:
            fall(ctx, Harm(NOBODY, target, 0))
    elif target.status == UP:
        target.hp = amount
    else:
        target.status = DOWN
        step_aside(ctx.fight, target)
        regain_hp(ctx, NOBODY, target, amount, RULE)


def _kill(ctx: Context, order: Order) -> None:
    die(ctx, order.target, RULE)


def _remove(ctx: Context, order: Order) -> None:
    for each in order.targets:
        if each.status != GONE:  # a summoned creature goes with its summoner
            dismiss(ctx, each)


def _initiative(ctx: Context, order: Order) -> None:
    fight, fighter, other = ctx.fight, order.target, order.other
    if other is not NOBODY:
        _put_before(fight, fighter, other)
    elif "amount" in order.numbers:
        fighter.initiative = order.number("amount")
    else:
        fighter.initiative = None
        fighter.initiative = ctx.game.initiative(ctx, fighter)
    ctx.emit("initiative_set", RULE, fighter, amount=fighter.initiative or 0)
    reorder(fight)


def _put_before(fight: Fight, fighter: Fighter, other: Fighter) -> None:
    fighter.initiative = other.initiative or 0
    if fight.game.rank(fight, fighter) < fight.game.rank(fight, other):
        fighter.initiative += 1
    for each in fight.fighters:
        if each.precedence > other.precedence:
            each.precedence += 1
    fighter.precedence = other.precedence + 1


def _conceal(ctx: Context, order: Order) -> None:
    order.target.hidden = True
    ctx.emit("concealed", RULE, order.target)


def _reveal(ctx: Context, order: Order) -> None:
    reveal(ctx, order.target)


def _disclose(ctx: Context, order: Order) -> None:
    order.target.disclosed = not order.target.disclosed
    ctx.emit("disclosed" if order.target.disclosed else "undisclosed", RULE, order.target)


def _note(ctx: Context, order: Order) -> None:
    assert isinstance(ctx, Driver)
    with ctx.privately():
        _announce(ctx, order)


def _announce(ctx: Context, order: Order) -> None:
    ctx.emit("note", RULE, what=order.word("text"))


CREATURE_RULINGS = (
    ruling(
        "damage",
        _damage,
        SEVERAL,
        AMOUNT,
        Param("term", "type", optional=True, groups=("damage_type",)),
        Param("flag", "critical", "critical", optional=True),
        check=all_alive,
    ),
    ruling("heal", _heal, SEVERAL, AMOUNT, check=all_alive),
    ruling("temporary", _temporary, TARGET, AMOUNT, check=_alive),
    ruling(
        "condition",
        _condition,
        SEVERAL,
        _CONDITION,
        Param("number", "level", optional=True, low=1, high=100),
        Param("term", "note", optional=True, groups=("stat", "damage_type")),
        Param("other", "other", "from", optional=True),
        _FOR,
        Param("number", "difficulty", "against", optional=True, low=1),
        check=all_alive,
    ),
    ruling("clear", _clear, SEVERAL, _CONDITION, check=_check_clear),
    ruling(
        "advantage",
        _advantage,
        TARGET,
        Param("number", "amount", optional=True, low=-20, high=20),
        _FOR,
        check=_check_advantage,
    ),
    ruling(
        "set", _set, TARGET, Param("term", "counter", groups=("counter",)), AMOUNT, check=_check_set
    ),
    ruling("kill", _kill, TARGET, check=_alive),
    ruling("remove", _remove, SEVERAL),
    ruling(
        "initiative",
        _initiative,
        TARGET,
        Param("number", "amount", optional=True, low=-999, high=999),
        Param("other", "other", "before", optional=True),
    ),
    ruling("conceal", _conceal, TARGET, aside=True),
    ruling("reveal", _reveal, TARGET, aside=True),
    ruling("disclose", _disclose, TARGET, aside=True),
    ruling("note", _note, Param("text", "text")),
    ruling("announce", _announce, Param("text", "text")),
)
