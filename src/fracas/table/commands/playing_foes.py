"""Turns that Fracas plays: `auto` for one, the foes or everyone, and an `order` for several.

A command plays one turn at most, and leaves the rest as orders. The table then takes each turn
that is due as a command of its own, so that screens can follow, and undoes them all as one.
"""

from fracas.core.play.actions import BY_GM, Action, Order, Param, Refusal, attempt
from fracas.core.play.context import Context
from fracas.core.play.questions import ASK
from fracas.core.rules.turns import END, advance, close_turn
from fracas.core.state.fight import CAMP, QUICK, Fight
from fracas.core.state.fighter import FOES, NOBODY, Fighter
from fracas.core.tactics.simple import tactics_of
from fracas.locales import Words
from fracas.table.commands.rulings import RULE, SEVERAL, all_alive, ruling
from fracas.table.history.own_dice import REAL_DICE
from fracas.table.history.records import GivenOrder, GivenOrders
from fracas.table.history.tape import Driver
from fracas.table.lines.names import Names
from fracas.table.lines.parsing import parse_order
from fracas.table.seats import GM, Seat

BY_TACTICS = "auto"  # the order to play as its tactics see fit
ROUNDS_TO_THE_END = 20  # after which a fight that nobody wins goes back to the GM


def orders_left(fight: Fight, orders: GivenOrders) -> GivenOrders:
    """Less those whose turn has passed or whose target has fallen, and none once a side has won."""
    if not orders or fight.winner() is not None:
        return {}
    left: GivenOrders = {}
    if each := {id: o for id, o in orders.get("each", {}).items() if _holds(fight, int(id), o)}:
        left["each"] = each
    if fight.round <= orders.get("foes_until", -1) and foe_up(fight) is not NOBODY:
        left["foes_until"] = orders["foes_until"]
    if fight.round <= orders.get("all_until", -1) and _up(fight):
        left["all_until"] = orders["all_until"]
    return left


def line_due(fight: Fight, orders: GivenOrders) -> str:
    """The command for the turn that is to be played now, if there is one."""
    if not orders:
        return ""
    each = orders.get("each", {})
    for actor in _up(fight):
        if given := each.get(str(actor.id)):
            return f"{ORDER.id} {actor.name}, {given['line']}"
    if "all_until" in orders:
        return f"{ORDER.id} {_up(fight)[0].name}, {BY_TACTICS}"
    return f"{ORDER.id} {foe_up(fight).name}, {BY_TACTICS}" if "foes_until" in orders else ""


def _holds(fight: Fight, id: int, given: GivenOrder) -> bool:
    who = fight.fighters[id]
    fallen = any(fight.fighters[target].status > then for target, then in given["targets"])
    return who.alive and who.clock < given["until"] and not fallen


def _up(fight: Fight) -> list[Fighter]:
    """Those who may act in a turn of their own."""
    ids = [id for id in fight.game.acting(fight) if id in fight.actors]
    return [fight.fighters[id] for id in sorted(ids, key=lambda id: id != fight.active)]


def _foes(fight: Fight) -> list[Fighter]:
    """Not one that a hero controls, which is that player's to play."""
    seats = [Seat(hero=each.id) for each in fight.fighters if each.hero]
    return [f for f in fight.living() if not f.hero and not any(seat.plays(f) for seat in seats)]


def foe_up(fight: Fight) -> Fighter:
    foes = _foes(fight)
    return next((actor for actor in _up(fight) if actor in foes), NOBODY)


def _played_by_fracas(fight: Fight, order: Order) -> Fighter:
    acting = fight.game.acting(fight)
    return fight.fighter(acting[0] if acting else -1) if order.target is NOBODY else order.target


def _means_the_foes(order: Order) -> bool:
    return order.target is NOBODY and bool(order.words)


def _check_auto(fight: Fight, order: Order) -> Refusal | None:
    if "to_the_end" in order.words:
        return _check_to_the_end(fight, order)
    if _means_the_foes(order):
        idle = fight.phase == CAMP or foe_up(fight) is NOBODY
        return Refusal("no_foe_up", fight.game.cites.turn, firm=True) if idle else None
    actor = _played_by_fracas(fight, order)
    if actor in _up(fight):
        return None
    return Refusal("not_your_turn", fight.game.cites.turn, actor, firm=True)


def _check_to_the_end(fight: Fight, order: Order) -> Refusal | None:
    rule = fight.game.cites.turn
    if order.target is not NOBODY or len(order.words) > 1:
        return Refusal("to_the_end_alone", rule, firm=True)
    if fight.phase == CAMP:
        return Refusal("no_turns", rule, firm=True)
    over = fight.winner() is not None or not _up(fight)
    return Refusal("fight_over", rule, firm=True) if over else None


def _auto(ctx: Context, order: Order) -> None:
    assert isinstance(ctx, Driver)
    if "to_the_end" in order.words:
        ctx.orders = {"all_until": ctx.fight.round + ROUNDS_TO_THE_END}
        _take_turn(ctx, _up(ctx.fight)[0], None)
        return
    if _means_the_foes(order):
        _play_the_foes(ctx, all_round="all_round" in order.words)
        return
    actor = _played_by_fracas(ctx.fight, order)
    tactics = ctx.autopilot[actor.id] = tactics_of(ctx.fight, actor)
    winner = ctx.fight.winner()
    tactics.play(ctx, actor)
    _close_unless_won(ctx, actor, winner)
    ctx.autopilot.clear()


def _close_unless_won(ctx: Context, actor: Fighter, winner_before: str | None) -> None:
    """A winning blow starts no new round."""
    if winner_before is not None or ctx.fight.winner() is None:
        close_turn(ctx, actor)


def _play_the_foes(driver: Driver, all_round: bool) -> None:
    """With no hero left to stop at, they stop at the end of the round."""
    fight, first = driver.fight, foe_up(driver.fight)
    a_hero_is_left = any(each.hero for each in fight.living())
    driver.orders = driver.orders | {"foes_until": fight.round + a_hero_is_left}
    for foe in _foes(fight) if all_round else ():
        if foe.id in fight.waiting and str(foe.id) not in driver.orders.get("each", {}):
            _note(driver, foe, BY_TACTICS, None)
    _take_turn(driver, first, None)


def _check_order(fight: Fight, order: Order) -> Refusal | None:
    if fight.phase == CAMP:
        return Refusal("no_turns", fight.game.cites.turn, firm=True)
    return all_alive(fight, order)


def _order(ctx: Context, order: Order) -> None:
    assert isinstance(ctx, Driver)
    fight, line = ctx.fight, order.word("text")
    deeds = {who: _deed(fight, who, line) for who in order.targets}
    for who, deed in deeds.items():
        _note(ctx, who, line, deed)
    first = next((actor for actor in _up(fight) if actor in deeds), NOBODY)
    if later := len(deeds.keys() - {first}):
        ctx.emit("ordered", RULE, amount=later, what=line)
    if first is not NOBODY:
        _take_turn(ctx, first, deeds[first])


def _deed(fight: Fight, who: Fighter, line: str) -> Order | None:
    """The line as that creature's own order. None leaves the turn to its tactics."""
    names = Names(fight, GM.known(fight), Words("en", fight.game.catalogues))
    if names.vocabulary.spells(line, BY_TACTICS):
        return None
    own = [action for action in fight.game.actions.values() if action.played]
    deed = parse_order(line, own, names, who)
    deed.actor = who
    return deed


def _note(driver: Driver, who: Fighter, line: str, deed: Order | None) -> None:
    aimed = [each for each in (deed.target, *deed.targets) if each is not NOBODY] if deed else []
    given: GivenOrder = {
        "line": line,
        "until": who.this_end()[1],
        "targets": [[each.id, each.status] for each in aimed],
    }
    driver.orders = driver.orders | {"each": driver.orders.get("each", {}) | {str(who.id): given}}


def _take_turn(driver: Driver, actor: Fighter, deed: Order | None) -> None:
    """Meanwhile every foe answers by its tactics, unless the GM has asked to be asked for it.

    The quick pace sees to that itself, and lets the GM take such an answer back. In a fight that
    is played to its end, the heroes answer by theirs too.
    """
    fight, winner = driver.fight, driver.fight.winner()
    foes = [] if fight.pace == QUICK else _foes(fight)
    unasked = fight.living() if driver.hurried else filter(_answers_for_itself, foes)
    for each in (actor, *unasked):
        driver.autopilot[each.id] = tactics_of(fight, each)
    if deed is None:
        tactics_of(fight, actor).play(driver, actor)
    if deed is None or deed.action is END or _obeys(driver, deed):
        _close_unless_won(driver, actor, winner)
        advance(driver)
    else:
        driver.emit("order_refused", RULE, actor)
        others = {id: o for id, o in driver.orders["each"].items() if id != str(actor.id)}
        driver.orders = {"each": others}
    driver.autopilot.clear()


def _answers_for_itself(foe: Fighter) -> bool:
    return all(answer != ASK or key == REAL_DICE for key, answer in foe.standing.items())


def _obeys(ctx: Context, deed: Order) -> bool:
    """An attacker closes in first, and has done what it could if that leaves it short."""
    fight, actor, target = ctx.fight, deed.actor, deed.target
    if deed.action.attacks and target is not NOBODY:
        reach, start = deed.arm.reach, actor.square
        if not fight.reaches(actor, target, reach):
            tactics_of(fight, actor).close_in(ctx, actor, target, fight.squares(reach))
            return attempt(ctx, deed) or actor.square != start or not actor.alive
    return attempt(ctx, deed)


def _stop(ctx: Context, order: Order) -> None:
    assert isinstance(ctx, Driver)
    ctx.orders = {}
    ctx.emit("orders_stopped", RULE)


AUTO = ruling(
    "auto",
    _auto,
    Param("target", "target", optional=True),
    Param("term", "side", optional=True, groups=("side",), choices=(FOES,)),
    Param("flag", "all_round", "all_round", optional=True),
    Param("flag", "to_the_end", "to_the_end", optional=True),
    check=_check_auto,
)
ORDER = Action(
    "order",
    RULE,
    _order,
    params=(SEVERAL, Param("text", "text")),
    check=_check_order,
    timing=BY_GM,
    quiet=True,
)
STOP = Action("stop", RULE, _stop, timing=BY_GM, aside=True)
