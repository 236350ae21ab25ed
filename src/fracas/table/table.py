"""`Table`, the public way to play a fight: one line in, one whole action out."""

import secrets
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Self

from fracas.core.codec import Codec
from fracas.dice import Generator
from fracas.errors import StorageError
from fracas.files.encounters.encounter import Encounter, load
from fracas.locales import Message, Words
from fracas.storage.data_folder import saves_in
from fracas.storage.database import CORRUPTION_ERRORS
from fracas.systems import game_named_in
from fracas.table.commands.answers import possible_answers
from fracas.table.commands.legal_lines import legal_lines
from fracas.table.commands.running import IDLE, OPENING, Attempt, run
from fracas.table.history.journal import Journal, entry_between
from fracas.table.history.store import Store
from fracas.table.lines.real_dice import faces_in
from fracas.table.live import LiveFight
from fracas.table.seats import GM
from fracas.table.view_types import StateView
from fracas.table.wording import event_text, why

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
        # For the rest of Fracas, and no part of the public API.
        self.live = LiveFight(Journal.begin(opening, [first], save), codec, words)

    @classmethod
    def resume(
        cls, path: str | PathLike[str] | None = None, *, language: str | None = None
    ) -> Self:
        """Open a saved fight: by default, the latest."""
        file = Path(path) if path is not None else next(iter(saves_in()), None)
        if file is None:
            raise StorageError(Message("store.none"))
        store, table = Store(file), cls.__new__(cls)
        try:
            journal = Journal(store.read(), store)
            game = game_named_in(journal.document["fight"])
            table.live = LiveFight(journal, Codec(game), Words(language, game.catalogues))
        except CORRUPTION_ERRORS as error:
            raise StorageError(
                Message("store.damaged", file=str(file), reason=repr(error))
            ) from error
        return table

    def __repr__(self) -> str:
        return f"<Table {self.live.fight.name!r}, round {self.live.fight.round}>"

    @property
    def state(self) -> StateView:
        """The fight as the GM sees it: what `fracas play --json` prints."""
        return self.live.view(GM)

    @property
    def path(self) -> Path | None:
        """Where the fight is saved, if it is."""
        store = self.live.journal.store
        return store.path if store else None

    def do(self, line: str) -> list[str]:
        """Take a command or an answer, and tell what happened.

        Raises `RefusedError` if the rules refuse it; nothing has then changed.
        """
        told = self.live.do(line, GM, self.live.words)
        while due := self.live.journal.due:
            told += self.live.do(due, GM, self.live.words)
        return told

    def undo(self) -> None:
        """Take back the last action, with its reactions, costs and dice."""
        self.do("undo")

    def redo(self) -> None:
        self.do("redo")

    def legal(self) -> list[str]:
        """The answers to the pending question, or else every line that is legal on this turn."""
        if question := self.live.question:
            return [possible.line for possible in possible_answers(self.live.fight, question, GM)]
        return legal_lines(self.live.fight, self.live.words, GM)

    def log(self) -> list[str]:
        """The story so far."""
        log = self.live.view(GM, self.live.journal.done)["log"]
        return [event_text(event, self.live.words) for events in log for event in events]

    def why(self) -> str:
        """The working of the last result, with its rules."""
        return "\n".join(why(self.live.view(GM, _LOOK_BACK)["log"], self.live.words))


def table_for(live: LiveFight) -> Table:
    """A table whose history was made elsewhere."""
    table = Table.__new__(Table)
    table.live = live
    return table
