"""The table: one line in, one whole action out, stored before it is shown."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from fracas.core.actions import BY_GM
from fracas.core.codec import Codec, Json
from fracas.core.fight import Fight
from fracas.core.wording import refused
from fracas.dice import Generator
from fracas.errors import RefusedError, StorageError
from fracas.files.encounter import Encounter, load
from fracas.locales import Message, Vocabulary, Words
from fracas.systems import find_game
from fracas.table.answers import options, read_answer
from fracas.table.driver import DivergedError
from fracas.table.journal import Journal, entry_between
from fracas.table.legal import instead_of, legal_lines
from fracas.table.real_dice import faces_in
from fracas.table.running import OPENING, Attempt, objection, order_in, run
from fracas.table.seats import GM, Seat
from fracas.table.spelling import line_of
from fracas.table.store import DAMAGE, Saved, Store, new_path, saved_fights
from fracas.table.story import answer_label, tell, why
from fracas.table.view import view

MAX_LINE = 20_000
_LOOK_BACK = 20  # actions in which `why` looks for a working
_IDLE: Json = {"deferred": "", "pending": None, "question": None, "referrals": []}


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
        opening = _IDLE | {
            "fight": codec.encode(fight),
            "generator": Generator(secrets.randbits(64) if seed is None else seed).state,
            "dice": faces_in(" ".join(map(str, dice))),
        }
        after, events = run(codec, opening, opening, Attempt(OPENING), words)
        first = entry_between(OPENING, events, opening, after)
        store = Store(new_path(fight.game.id) if save is True else Path(save)) if save else None
        if store is not None:
            store.create(opening, first)
        self._sit_down(Journal(Saved(opening, [first], 1, 1), store), codec, words)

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
            raise self._refusal("table.bad_line", limit=MAX_LINE)
        head, _, rest = line.partition(" ")
        verb = self._vocabulary.identify("command", head)
        travels = verb in ("undo", "redo") and not rest
        if travels:
            self._travel(verb == "undo", seat)
        else:
            self._take(line, verb, rest, seat, words)
        self._fight = self._codec.decode(journal.document["fight"])
        if travels:
            return [words(f"table.{verb}ne"), *(self._told(seat, words) if verb == "redo" else [])]
        return self._told(seat, words)[told if journal.done == done and seat.gm else 0 :]

    def _told(self, seat: Seat, words: Words) -> list[str]:
        log = self._view(seat, 1)["log"] if self._journal.last.events else []
        return [tell(event, words) for events in log for event in events]

    def _travel(self, back: bool, seat: Seat) -> None:
        journal = self._journal
        self._gm_only(seat)
        if journal.done == (1 if back else len(journal.entries)):
            raise self._refusal("table.nothing_to_undo" if back else "table.nothing_to_redo")
        if back:
            journal.undo()
        else:
            journal.redo()

    def _take(self, line: str, verb: str | None, rest: str, seat: Seat, words: Words) -> None:
        document = self._journal.document
        if verb == "dice":
            self._queue_dice(rest, seat, words)
        elif verb == "earlier":
            self._gm_only(seat)
            self._take_earlier(rest, words)
        elif document["question"]:
            self._answer(line, seat, words)
        elif document["referrals"] and seat.gm and self._acknowledges(line):
            self._amend(document | {"referrals": document["referrals"][1:]})
        elif verb == "force":
            self._gm_only(seat)
            self._run(
                Attempt(self._vetted(self._fight, rest, seat, words, True), forced=True), words
            )
        else:
            self._run(Attempt(self._vetted(self._fight, line, seat, words)), words)

    def _acknowledges(self, line: str) -> bool:
        return any(self._vocabulary.means(line, word) for word in ("ok", "no", "yes", "close"))

    def _vetted(
        self, fight: Fight, line: str, seat: Seat, words: Words, forced: bool = False
    ) -> str:
        """The line in full, if the seat may give it and the rules allow it."""
        order = order_in(fight, line, words, seat)
        if order.action.timing == BY_GM or not seat.plays(order.actor):
            self._gm_only(seat)
        if (why_not := objection(fight, order, forced)) is not None:
            raise refused(fight, why_not, instead_of(fight, order, words, seat))
        return line_of(fight, order, Words("en", fight.game.catalogues))

    def _take_earlier(self, line: str, words: Words) -> None:
        """Dice that were typed in since the last action are for this one."""
        journal, back = self._journal, 1
        while journal.entries[journal.done - back].line.startswith("dice "):
            back += 1
        if back == journal.done:
            raise self._refusal("table.nothing_to_undo")
        fight = self._codec.decode(journal.before(back)["fight"])
        self._run(Attempt(self._vetted(fight, line, GM, words), earlier=back), words)

    def _queue_dice(self, typed: str, seat: Seat, words: Words) -> None:
        document = self._journal.document
        question = document["question"]
        wanted = question is not None and question["form"] == "dice"
        if not (wanted and options(self._fight, question, seat)):
            self._gm_only(seat)
        cleared = self._vocabulary.means(typed, "clear")
        queued = document | {
            "dice": [] if cleared else faces_in(typed, document["dice"], needed=True)
        }
        if wanted:
            self._run(Attempt(**document["pending"]), words, queued, keep_dice=seat.gm)
        elif question:
            self._amend(queued)
        else:
            self._journal.record(f"dice {typed}", [], queued | {"referrals": []}, replacing=False)

    def _answer(self, line: str, seat: Seat, words: Words) -> None:
        document, fight = self._journal.document, self._fight
        entries = read_answer(fight, document["question"], line, seat)
        if entries is None:
            try:
                aside = order_in(fight, line, words, seat).action.aside
            except RefusedError:
                aside = False
            if not aside:
                answers = options(fight, document["question"], seat)
                lines = [
                    o.line.removesuffix(o.answer) + answer_label(o.answer, words) for o in answers
                ]
                key = "table.answer_first" if lines else "table.wait"
                raise self._refusal(key, lines="; ".join(lines), rule=document["question"]["rule"])
            entries = [{"aside": self._vetted(fight, line, seat, words)}]
        self._run(Attempt(**document["pending"]).extended(entries), words, document)

    def _run(
        self, attempt: Attempt, words: Words, now: Json | None = None, keep_dice: bool = True
    ) -> None:
        """`now` is given to go on with the pending action, whose entry is then replaced."""
        journal, going_on = self._journal, now is not None
        base = journal.before(going_on + attempt.earlier)
        if attempt.earlier:
            taken_back = journal.entries[journal.done - attempt.earlier - going_on].line
            base = base | {"deferred": taken_back}
        try:
            after, events = run(self._codec, base, now or journal.document, attempt, words)
        except DivergedError:
            after, events = self._cancelled(attempt, words)
        journal.record(attempt.line, events, after if keep_dice else after | {"dice": []}, going_on)

    def _cancelled(self, attempt: Attempt, words: Words) -> tuple[Json, list[Json]]:
        """A later version's rules took another way through a saved action: it is called off."""
        base = self._journal.before(1)
        if attempt.line == OPENING:
            return run(self._codec, base, base, replace(attempt, tape=[]), words)
        event = {"kind": "cancelled", "rule": "core.ruling", "who": -1, "whom": -1, "amount": 0}
        return base | _IDLE, [event | {"what": "", "unseen": [], "working": []}]

    def _amend(self, document: Json) -> None:
        last = self._journal.last
        self._journal.record(last.line, last.events, document, replacing=True)

    def _gm_only(self, seat: Seat) -> None:
        if not seat.gm:
            raise self._refusal("table.not_your_seat")

    def _refusal(self, key: str, **values: object) -> RefusedError:
        return RefusedError(Message(key, **values), self._codec.game.catalogues)
