"""Plays a line from a player's seat, and words any refusal so that it gives no secret away."""

from fracas.core.descriptions.refusals import refused
from fracas.errors import RefusedError
from fracas.locales import Message, Words
from fracas.table.live import LiveFight
from fracas.table.seats import Seat
from fracas.table.views.known_fight import as_known
from fracas.table.views.numbering import Numbering
from fracas.table.views.previews import own_order, refusal_now

# These speak only of the line itself, or of whose move it is.
_REVEAL_NOTHING = (
    "table.bad_line",
    "table.dice_count",
    "table.impossible_face",
    "table.no_open_roll",
    "table.no_such_face",
    "table.not_your_seat",
    "table.wait",
)


def do_as_seat(live: LiveFight, line: str, seat: Seat, words: Words) -> list[str]:
    if seat.gm:
        return live.do(line, seat, words)
    numbering = Numbering(live.fight, live.journal, seat)
    line = numbering.meant(line)
    with numbering.in_errors():
        try:
            return live.do(line, seat, words)
        except RefusedError as error:
            if error.message.key in _REVEAL_NOTHING:
                raise
            raise _refusal_as_known(live, line, seat) from None


def _refusal_as_known(live: LiveFight, line: str, seat: Seat) -> RefusedError:
    """The refusal in the fight that the seat knows. If that has none, the reason is a secret."""
    known = as_known(live.fight, seat)
    question = live.question
    if question is not None and question["form"] != "command":
        return RefusedError(Message("table.question_first"))
    order = own_order(known, seat, line)
    if (refusal := refusal_now(known, order, question)) is not None:
        return refused(known, refusal)
    return RefusedError(Message("table.question_first" if question else "table.in_the_way"))
