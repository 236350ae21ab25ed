"""Changes that come too late: the last action is played again with them, and keeps its dice.

`earlier` puts a command ahead of that action. A game's `AFTER_ROLL` actions go inside it, at one
of its rolls, and a reaction that nobody was asked about, at its window.
"""

from dataclasses import replace

from fracas.core.play.actions import AFTER_ROLL, NTH_ROLL, Order, aim_refusal
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.table.commands.running import OPENING, Attempt
from fracas.table.history.journal import Journal
from fracas.table.history.kept_dice_and_answers import (
    with_entry,
    without_answers,
    without_answers_by,
)
from fracas.table.history.pace import LATE, UNASKED
from fracas.table.history.records import KeptPieces, OpenRoll, TapeEntry, UnaskedWindow
from fracas.table.seats import Seat


def _last_action(journal: Journal) -> tuple[Attempt, int]:
    """With how many entries ago it was given. Dice typed in since then are for its next run."""
    ago = 1
    while journal.entries[journal.done - ago].line.startswith("dice "):
        ago += 1
    last = journal.document.get("last")
    return Attempt(**last) if last else Attempt(journal.entries[journal.done - ago].line), ago


def ahead_of_last_action(journal: Journal) -> Attempt | None:
    """An attempt that only lacks its line, or None at the opening. Questions are put anew."""
    last, ago = _last_action(journal)
    if last.line == OPENING:
        return None
    after = [*last.after, last.line] if last.earlier else []
    return Attempt("", earlier=ago + last.back, after=after, kept=without_answers(last.kept))


def inside_last_action(journal: Journal, roll: OpenRoll, line: str) -> Attempt:
    """The last action, with the line given at one of its rolls."""
    last, ago = _last_action(journal)
    kept = with_entry(last.kept, roll["line"], roll["piece"], {"late": line})
    return replace(last, again=last.again + ago, kept=kept)


def with_late_answer(journal: Journal, window: UnaskedWindow, answer: str) -> Attempt:
    """The last action, with that answer. The others that nobody gave are worked out anew."""
    last, ago = _last_action(journal)
    entry: TapeEntry = {"asked": window["kind"], "who": window["who"], "answer": answer, "by": LATE}
    kept = without_answers_by(last.kept, UNASKED)
    kept = with_entry(kept, window["line"], window["piece"], entry)
    return replace(last, again=last.again + ago, kept=kept)


def kept_for_deferred(journal: Journal) -> KeptPieces:
    """An action that `earlier` put off holds on to its dice for as long as it waits."""
    line, kept = journal.document["deferred"], _last_action(journal)[0].kept
    return {line: kept[line]} if line and line in kept else {}


def open_rolls(fight: Fight, journal: Journal, seat: Seat) -> dict[Fighter, list[OpenRoll]]:
    """The last action's rolls that the seat has seen, by who made them."""
    rolls: dict[Fighter, list[OpenRoll]] = {}
    for roll in journal.document.get("open_rolls", ()):
        roller, against = fight.fighter(roll["who"]), fight.fighter(roll["against"])
        secret = roll["unseen"] or (against.id >= 0 and not seat.knows(fight, against))
        if roller in seat.known(fight) and (seat.gm or not secret):
            rolls.setdefault(roller, []).append(roll)
    return rolls


def roll_meant(fight: Fight, journal: Journal, seat: Seat, order: Order) -> OpenRoll | None:
    """By default, its target's latest."""
    rolls = open_rolls(fight, journal, seat).get(order.target, [])
    nth = order.number(NTH_ROLL.name, len(rolls))
    meant = rolls[nth - 1] if 0 < nth <= len(rolls) else None
    return meant if meant and order.actor.id in meant["open_to"] else None


def late_orders(fight: Fight, roll: OpenRoll, actor: Fighter, nth: int) -> list[Order]:
    """What the creature could still do about a roll. `nth` is 0 for its maker's latest."""
    orders = [
        order
        for action in fight.game.actions.values()
        if action.timing == AFTER_ROLL
        for order in (
            action.orders(action, fight, actor) if action.orders else [Order(action, actor)]
        )
    ]
    for order in orders:
        order.target = fight.fighter(roll["who"])
        order.numbers |= {NTH_ROLL.name: nth} if nth else {}
    return [order for order in orders if aim_refusal(fight, order) is None]
