"""The table: one line in, one whole action out, stored before it is shown."""

import secrets
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from fracas.core.codec import Codec, Json
from fracas.dice import Generator
from fracas.errors import RefusedError, StorageError
from fracas.files.encounter import Encounter, load
from fracas.locales import Message, Vocabulary, Words
from fracas.systems import find_game
from fracas.table.answers import options
from fracas.table.dispatch import Dispatch
from fracas.table.journal import Journal, entry_between
from fracas.table.legal import legal_lines
from fracas.table.real_dice import faces_in
from fracas.table.running import IDLE, OPENING, Attempt, run
from fracas.table.seats import GM, Seat
from fracas.table.store import DAMAGE, Store, saved_fights
from fracas.table.story import tell, why
from fracas.table.view import view

MAX_LINE = 20_000
_LOOK_BACK = 20  # actions in which `why` looks for a working


class Table:
    """A live fight.

    >>> import fracas
    >>> table = fracas.Table(fracas.example("nx"), seed=1)
    >>> _ = table.do("end")
    >>> table.state["round"]
    1

    `dice` are real dice for the opening initiative. With `save`, every command is stored, at
    that path or in the data folder, and `Table.resume` opens the fight again.
    """

    def __init__(
        self,
        encounter: Encounter | str | PathLike[str],
        *,
        seed: int | None = None,
        dice: Iterable[int] = (),
        save: bool | str | PathLike[str] = False,
        language: str | None = None,
    ) -> None:
        fight = (encounter if isinstance(encounter, Encounter) else load(encounter, language)).fight
        codec, words = Codec(fight.game), Words(language, fight.game.catalogues)
        opening = IDLE | {
            "fight": codec.encode(fight),
            "generator": Generator(secrets.randbits(64) if seed is None else seed).state,
            "dice": faces_in(" ".join(map(str, dice))),
        }
        after, events = run(codec, opening, opening, Attempt(OPENING), words)
        first = entry_between(OPENING, events, opening, after)
        self._sit_down(Journal.begin(opening, [first], save), codec, words)

    @classmethod
    def resume(
        cls, path: str | PathLike[str] | None = None, *, language: str | None = None
    ) -> "Table":
        """Open a saved fight: by default, the latest."""
        file = Path(path) if path is not None else next(iter(saved_fights()), None)
        if file is None:
            raise StorageError(Message("store.none"))
        store, table = Store(file), cls.__new__(cls)
        try:
            journal = Journal(store.read(), store)
            game = find_game(journal.document["fight"]["system"])
            table._sit_down(journal, Codec(game), Words(language, game.catalogues))
        except DAMAGE as error:
            raise StorageError(
                Message("store.damaged", file=str(file), reason=repr(error))
            ) from error
        return table

    def _sit_down(self, journal: Journal, codec: Codec, words: Words) -> None:
        self._journal, self._codec, self._words = journal, codec, words
        self._vocabulary = Vocabulary(codec.game.catalogues)
        self._fight = codec.decode(journal.document["fight"])

    def __repr__(self) -> str:
        return f"<Table {self._fight.name!r}, round {self._fight.round}>"

    @property
    def state(self) -> Json:
        """The fight as the GM sees it: what `fracas play --json` prints."""
        return self._view(GM)

    @property
    def path(self) -> Path | None:
        """Where the fight is saved, if it is."""
        return self._journal.store.path if self._journal.store else None

    def do(self, line: str) -> list[str]:
        """Take a command or an answer, and tell what happened.

        Raises `RefusedError` if the rules refuse it; nothing has then changed.
        """
        return self._do(line, GM, self._words)

    def undo(self) -> None:
        """Take back the last action, with its reactions, costs and dice."""
        self.do("undo")

    def redo(self) -> None:
        self.do("redo")

    def legal(self) -> list[str]:
        """The answers to the pending question, or else every line that is legal on this turn."""
        if question := self._journal.document["question"]:
            return [option.line for option in options(self._fight, question, GM)]
        return legal_lines(self._fight, self._words, GM)

    def log(self) -> list[str]:
        """The story so far."""
        log = self._view(GM, self._journal.done)["log"]
        return [tell(event, self._words) for events in log for event in events]

    def why(self) -> str:
        """The working of the last result, with its rules."""
        return "\n".join(why(self._view(GM, _LOOK_BACK)["log"], self._words))

    # The rest is for the prompt and the page, and is not public.

    def _view(self, seat: Seat, entries: int = 0) -> Json:
        return view(self._fight, self._journal, seat, entries)

    def _do(self, line: str, seat: Seat, words: Words) -> list[str]:
        journal = self._journal
        done, told = journal.done, len(journal.last.events)
        line = " ".join(line[: MAX_LINE + 1].split())
        if len(line) > MAX_LINE or not line.isprintable():
            problem = Message("table.bad_line", limit=MAX_LINE)
            raise RefusedError(problem, self._codec.game.catalogues)
        head, _, rest = line.partition(" ")
        verb = self._vocabulary.identify("command", head)
        dispatch = Dispatch(journal, self._codec, self._fight, self._vocabulary, seat, words)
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
        return self._told(seat, words)[told if journal.done == done and seat.gm else 0 :]

    def _catch_up(self) -> None:
        self._fight = self._codec.decode(self._journal.document["fight"])

    def _told(self, seat: Seat, words: Words) -> list[str]:
        log = self._view(seat, 1)["log"] if self._journal.last.events else []
        return [tell(event, words) for events in log for event in events]
