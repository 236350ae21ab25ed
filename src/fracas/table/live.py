"""A fight under way: it takes each seat's lines, and gives each seat its view."""

from fracas.core.codec import Codec
from fracas.core.state.fight import Fight
from fracas.errors import RefusedError
from fracas.locales import Message, Vocabulary, Words
from fracas.systems import game_named_in
from fracas.table.commands.dispatch import Dispatch
from fracas.table.commands.running import OPENING, SETTLED
from fracas.table.history.journal import Journal
from fracas.table.history.records import PendingQuestion, RecordedEvent
from fracas.table.seats import Seat
from fracas.table.view_types import EventView
from fracas.table.views.view import View, ViewParts, view
from fracas.table.wording import event_text

MAX_LINE = 20_000


class LiveFight:
    """What the prompt and the page work with. `Table` is its public face, from the GM's seat.

    `fight` is the journal's present, to be read and never changed: each command makes a new one.
    `words` are in the language that the table was opened in.
    """

    def __init__(self, journal: Journal, codec: Codec, words: Words) -> None:
        self.journal, self.codec, self.words = journal, codec, words
        self._catch_up()

    def __repr__(self) -> str:
        waiting = f", waiting on {self.question['kind']!r}" if self.question else ""
        return f"<LiveFight {self.fight.name!r}, round {self.fight.round}{waiting}>"

    @property
    def question(self) -> PendingQuestion | None:
        return self.journal.question

    def view(self, seat: Seat, entries: int = 0, parts: ViewParts | None = None) -> View:
        return view(self.fight, self.journal, seat, entries, parts)

    def latest_events(self, seat: Seat) -> list[EventView]:
        """Those of the last action that the seat saw anything of."""
        log = self.view(seat, 1)["log"] if self.journal.last.events else []
        return log[0] if log else []

    def do(self, line: str, seat: Seat, words: Words) -> list[str]:
        """Take a line from a seat, and tell it what happened."""
        journal = self.journal
        done, told = journal.done, len(journal.last.events)
        line = " ".join(line[: MAX_LINE + 1].split())
        if len(line) > MAX_LINE or not line.isprintable():
            raise RefusedError(Message("table.bad_line", limit=MAX_LINE))
        head, _, rest = line.partition(" ")
        vocabulary = Vocabulary(self.codec.game.catalogues)
        verb = vocabulary.identify("command", head)
        dispatch = Dispatch(journal, self.codec, self.fight, vocabulary, seat, words)
        if verb == "undo" and not rest:
            dispatch.undo()
            self._catch_up()
            return [words("table.undone")]
        if verb == "redo" and not rest:
            dispatch.redo()
            self._catch_up()
            return [words("table.redone"), *self._told(seat, words)]
        dispatch.take(line, verb, rest)
        self._catch_up()
        # An answer runs its action again, and the GM has already been told how that began.
        answered = journal.done == done or journal.last.line == OPENING
        return self._told(seat, words)[told if answered and seat.gm else 0 :]

    def record(self, line: str, events: list[RecordedEvent], fight: Fight) -> None:
        """A change that no command made. `undo` takes it back like any other."""
        codec = self.codec if fight.game is self.codec.game else Codec(fight.game)
        document = self.journal.document | SETTLED | {"fight": codec.encode(fight)}
        self.journal.record(line, events, document, replacing=False)
        self._catch_up()

    def _catch_up(self) -> None:
        fight = self.journal.document["fight"]
        if fight.get("edition") != self.codec.game.file_keys().get("edition"):  # a party's changed
            game = game_named_in(fight)
            self.codec, self.words = Codec(game), Words(self.words.language, game.catalogues)
        self.fight = self.codec.decode(fight)

    def _told(self, seat: Seat, words: Words) -> list[str]:
        return [event_text(event, words) for event in self.latest_events(seat)]
