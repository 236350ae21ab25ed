"""Actions as records, from which the grammar, the buttons and the tactics' choices are drawn."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.play.context import Context
from fracas.core.play.events import Listener
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.sheet import ANYONE, FREE, Ability, Weapon

# When an action can be taken.
ON_TURN: Final = "turn"
ANY_TIME: Final = "any"  # by a living creature; the action's own checks say when
AFTER_ROLL: Final = "after_roll"  # on a roll that TARGET has just made: see `Context.late_orders`
BY_GM: Final = "gm"  # with no actor; the log marks it as a ruling


@mypyc_attr(acyclic=True, free_list_len=1)
class Refusal:
    """Why not, worded by `refusal.<key>`. The GM can force any that is not `firm`."""

    def __init__(
        self,
        key: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
        firm: bool = False,
    ) -> None:
        self.key = key
        self.rule = rule
        self.who = who
        self.whom = whom
        self.amount = amount
        self.what = what
        self.firm = firm

    def __repr__(self) -> str:
        return f"<Refusal {self.key!r}, by {self.rule}>"


@dataclass(frozen=True)
class Param:
    """One part of a command. `marker` is the word before it, such as `with`; it then goes anywhere.

    | kind | fills | reads |
    |---|---|---|
    | target, other, targets | the slot of that name | a creature, a second one, several |
    | weapon, ability | the slot of that name | one of the actor's |
    | mode | `ability` | one of that ability's modes |
    | square, squares | `square`, `via` | squares |
    | number | `numbers[name]` | a whole number from `low` to `high` |
    | term, terms | `words[name]` | ids of the catalogue's `groups`, or of `choices`; + between |
    | flag | `words[name]` | its marker alone |
    | text | `words[name]` | anything |
    """

    kind: str
    name: str
    marker: str = ""
    optional: bool = False
    groups: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 9999


TARGET: Final = Param("target", "target")
WITH_WEAPON: Final = Param("weapon", "weapon", "with", optional=True)
NTH_ROLL: Final = Param("number", "nth_roll", optional=True, low=1)  # of its rolls in one action


@mypyc_attr(acyclic=True, free_list_len=1)
class Order:
    """An action, with who takes it and how."""

    def __init__(
        self,
        action: Action,
        actor: Fighter,
        target: Fighter = NOBODY,
        weapon: Weapon | None = None,
        ability: Ability | None = None,
        square: int = -1,
    ) -> None:
        self.action = action
        self.actor = actor
        self.target = target
        self.weapon = weapon
        self.ability = ability
        self.square = square
        self.other = NOBODY
        self.targets: tuple[Fighter, ...] = ()
        self.via: tuple[int, ...] = ()
        self.aims: tuple[tuple[int, int], ...] = ()  # an area's origins, and where each points
        self.path: list[int] | None = None  # worked out once, from `square` and `via`
        self.words: dict[str, str] = {}
        self.numbers: dict[str, int] = {}
        self.listener: Listener | None = None  # if an event has set its ability off

    def __repr__(self) -> str:
        return f"<Order {self.action.id!r}, by {self.actor.name!r}>"

    @property
    def cost(self) -> str:
        return self.action.cost if self.ability is None else self.ability.cost

    @property
    def arm(self) -> Weapon:
        """The weapon that was named, or else the one in hand."""
        return self.actor.weapon if self.weapon is None else self.weapon

    def word(self, name: str) -> str:
        return self.words.get(name, "")

    def terms(self, name: str) -> tuple[str, ...]:
        return tuple(self.words[name].split("+")) if name in self.words else ()

    def number(self, name: str, default: int = 0) -> int:
        return self.numbers.get(name, default)


@dataclass(frozen=True, eq=False, repr=False)
class Action:
    """Named by `terms.action.<id>` and explained by `help.<id>` in the catalogues."""

    id: str
    rule: str
    perform: Callable[[Context, Order], None]
    cost: str = FREE
    params: tuple[Param, ...] = ()
    ready: Callable[[Fight, Fighter], Refusal | None] | None = None  # whatever the parameters
    check: Callable[[Fight, Order], Refusal | None] | None = None
    timing: str = ON_TURN
    orders: Callable[[Action, Fight, Fighter], list[Order]] | None = None  # if not every mix
    applies: Callable[[Fight, Fighter], bool] | None = None  # is it worth listing for them?
    aims: str = ANYONE  # whom it is offered against: FOE or ALLY; others can still be named
    attacks: bool = False  # its odds can be shown; it aims at foes
    quiet: bool = False  # it does not give a hidden creature away
    aside: bool = False  # it can be taken while a question waits
    in_camp: bool = True  # it is worth listing between fights
    precedes: str = ""  # an answer that it changes, and beside which it is offered as an aside
    leaps: bool = False  # it takes its actor to the order's square in one step

    def __repr__(self) -> str:
        return f"<Action {self.id!r}>"

    @property
    def played(self) -> bool:
        """Is it a creature's own action, which the game may charge for or forbid?"""
        return self.timing != BY_GM and not self.aside


def timing_refusal(fight: Fight, order: Order) -> Refusal | None:
    actor, game = order.actor, fight.game
    if order.action.timing == BY_GM:
        return None
    if not actor.alive:
        return Refusal("dead", game.cites.turn, actor)
    if order.ability is not None and order.ability.trigger:
        return Refusal("not_now", "core.trigger", actor, what=order.ability.name)
    out_of_turn = order.action.timing == ON_TURN and actor.id not in game.acting(fight)
    if out_of_turn and order.cost not in game.off_turn_costs:
        return Refusal("not_your_turn", game.cites.turn, actor)
    return None


def actor_refusal(fight: Fight, order: Order) -> Refusal | None:
    """What stops the action however it is aimed."""
    ready = order.action.ready
    refused = None if ready is None else ready(fight, order.actor)
    if refused is not None or not order.action.played:
        return refused
    return fight.game.order_refusal(fight, order)


def aim_refusal(fight: Fight, order: Order) -> Refusal | None:
    check = order.action.check
    return None if check is None else check(fight, order)


def refusal(fight: Fight, order: Order) -> Refusal | None:
    """Why the order cannot be carried out now, or None if it can."""
    return timing_refusal(fight, order) or actor_refusal(fight, order) or aim_refusal(fight, order)


def carry_out(ctx: Context, order: Order) -> None:
    """Pay for an order and perform it, unchecked."""
    actor, action = order.actor, order.action
    ctx.takes(order)
    outer = ctx.begin()
    ctx.begin_chain()
    if actor.hidden and not action.quiet:
        reveal(ctx, actor)
    if action.played:
        ctx.game.take(ctx, order)
    else:
        action.perform(ctx, order)
    if ctx.listening:
        ctx.game.refresh_auras(ctx)
    ctx.finish(outer)


def attempt(ctx: Context, order: Order) -> bool:
    """Carry an order out if it is legal."""
    if refusal(ctx.fight, order) is not None:
        return False
    carry_out(ctx, order)
    return True


def reveal(ctx: Context, fighter: Fighter) -> None:
    fighter.hidden = False
    ctx.emit("appears", "core.hidden", fighter)
