"""The rolls that a seat can still change, each with the lines that would do it."""

from fracas.core.state.fight import Fight
from fracas.locales import Words
from fracas.table.commands.late_changes import late_orders, open_rolls
from fracas.table.history.journal import Journal
from fracas.table.lines.writing import line_of
from fracas.table.seats import Seat
from fracas.table.view_types import LateChangeView, OpenRollView


def open_rolls_for(fight: Fight, journal: Journal, seat: Seat) -> list[OpenRollView]:
    english, shown = Words("en", fight.game.catalogues), list[OpenRollView]()
    for roller, rolls in open_rolls(fight, journal, seat).items():
        for nth, roll in enumerate(rolls, 1):
            changes: list[LateChangeView] = [
                {
                    "who": actor.name,
                    "action": order.action.id,
                    "choices": list(order.words.values()),
                    "line": line_of(fight, order, english),
                }
                for actor in seat.known(fight)
                if actor.id in roll["open_to"] and seat.plays(actor)
                for order in late_orders(fight, roll, actor, nth if len(rolls) > 1 else 0)
            ]
            if changes:
                shown.append(
                    {
                        "who": roller.name,
                        "purpose": roll["purpose"],
                        "against": fight.fighter(roll["against"]).name or None,
                        "nth": nth if len(rolls) > 1 else None,
                        "changes": changes,
                    }
                )
    return shown
