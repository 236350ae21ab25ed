"""The reactions that a seat can still press, or take back."""

from fracas.core.play.questions import AUTO, NO
from fracas.core.state.fight import Fight
from fracas.table.commands.late_reactions import late_reactions
from fracas.table.history.journal import Journal
from fracas.table.seats import Seat
from fracas.table.view_types import LateReactionView


def late_reactions_for(fight: Fight, journal: Journal, seat: Seat) -> list[LateReactionView]:
    """What tactics turned down can be typed, but is not listed: a horde would fill the screen."""
    shown: list[LateReactionView] = []
    for late in late_reactions(fight, journal, seat):
        window, takes_back = late.window, late.answer == NO
        if takes_back or not window["by_tactics"]:
            converts = window["options"].get(late.answer)
            taken = window["kind"] if window["answer"] == AUTO else window["answer"]
            shown.append(
                {
                    "who": late.who.name,
                    "whom": seat.name_of(fight, window["whom"]),
                    "target": seat.name_of(fight, window["target"]),
                    "answer": late.answer,
                    "taken": taken if takes_back else None,
                    "spends": {converts: 1} if converts else {},
                    "line": late.line,
                }
            )
    return shown
