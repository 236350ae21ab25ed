"""Sends a line where it belongs: to a new action, an answer, the queue of real dice, or undo."""

from dataclasses import replace

from fracas.core.codec import Codec, Json
from fracas.core.descriptions.refusals import refused
from fracas.core.play.actions import AFTER_ROLL, BY_GM, Order, aim_refusal
from fracas.core.state.fight import Fight
from fracas.errors import RefusedError
from fracas.locales import Message, Vocabulary, Words
from fracas.table.commands.answers import answer_line, possible_answers, read_answer
from fracas.table.commands.free_roll import OPENLY
from fracas.table.commands.late_changes import (
    ahead_of_last_action,
    inside_last_action,
    kept_for_deferred,
    roll_meant,
    with_late_answer,
)
from fracas.table.commands.late_reactions import LateReaction, late_reaction_meant
from fracas.table.commands.legal_lines import legal_alternatives
from fracas.table.commands.running import IDLE, OPENING, Attempt, order_in, order_refusal, run
from fracas.table.history.journal import Journal
from fracas.table.history.records import PendingQuestion, RecordedEvent
from fracas.table.history.tape import DivergedError, real_die, ruling_event
from fracas.table.lines.real_dice import faces_in
from fracas.table.lines.writing import line_of
from fracas.table.seats import Seat

_ACKNOWLEDGEMENTS = ("ok", "no", "yes", "close")


class Dispatch:
    """Good for one line from one seat: `fight` is the journal's document before that line."""

    def __init__(
        self,
        journal: Journal,
        codec: Codec,
        fight: Fight,
        vocabulary: Vocabulary,
        seat: Seat,
        words: Words,
    ) -> None:
        self._journal, self._codec, self._fight = journal, codec, fight
        self._vocabulary, self._seat, self._words = vocabulary, seat, words

    def undo(self) -> None:
        self._gm_only()
        if self._journal.done == 1:
            raise self._refusal("table.nothing_to_undo")
        self._journal.undo()
        while self._journal.due:
            self._journal.undo()

    def redo(self) -> None:
        self._gm_only()
        if self._journal.done == len(self._journal.entries):
            raise self._refusal("table.nothing_to_redo")
        self._journal.redo()
        while self._journal.due and self._journal.done < len(self._journal.entries):
            self._journal.redo()

    def take(self, line: str, verb: str | None, rest: str) -> None:
        """`verb` is the table's own command that opens the line, if one does."""
        document = self._journal.document
        if verb == "dice":
            self._take_dice(rest)
        elif verb == "earlier":
            self._gm_only()
            self._take_earlier(rest)
        elif (order := self._order(line)) and order.action.timing == AFTER_ROLL:
            self._change_roll(order)
        elif late := self._late_reaction(line, order):
            self._run(with_late_answer(self._journal, late.window, late.answer))
        elif question := self._journal.question:
            self._answer(question, line)
        elif document["referrals"] and self._seat.gm and self._acknowledges(line):
            self._amend(document | {"referrals": document["referrals"][1:]})
        elif verb == "force":
            self._gm_only()
            self._begin(rest, forced=True)
        else:
            self._begin(line, forced=False)

    def _begin(self, line: str, forced: bool) -> None:
        line = self._checked_line(self._fight, line, forced)
        kept = kept_for_deferred(self._journal)
        self._run(Attempt(line, forced, kept=kept, by_player=not self._seat.gm))

    def _acknowledges(self, line: str) -> bool:
        return any(self._vocabulary.spells(line, word) for word in _ACKNOWLEDGEMENTS)

    def _checked_line(self, fight: Fight, line: str, forced: bool = False) -> str:
        """The line in full, if the seat may give it and the rules allow it."""
        order = order_in(fight, line, self._words, self._seat)
        if order.action.timing == BY_GM or not self._seat.plays(order.actor):
            self._gm_only()
        if order.action.timing == AFTER_ROLL:
            raise self._refusal("table.not_that_way")
        if (why_not := order_refusal(fight, order, forced)) is not None:
            raise refused(fight, why_not, legal_alternatives(fight, order, self._words, self._seat))
        if OPENLY in order.action.params and not self._seat.gm:
            order.words[OPENLY.name] = "yes"  # only the GM rolls in private
        return line_of(fight, order, Words("en", fight.game.catalogues))

    def _take_earlier(self, line: str) -> None:
        attempt = ahead_of_last_action(self._journal)
        if attempt is None:
            raise self._refusal("table.nothing_to_undo")
        then = self._journal.before(attempt.back)["fight"]
        if then.get("edition") != self._journal.document["fight"].get("edition"):
            raise self._refusal("edition.earlier")
        fight = self._codec.decode(then)
        self._run(replace(attempt, line=self._checked_line(fight, line)))

    def _change_roll(self, order: Order) -> None:
        """Its actor need not be alive: the roll may be the one that killed it."""
        fight, journal = self._fight, self._journal
        if not self._seat.plays(order.actor):
            self._gm_only()
        if (why_not := aim_refusal(fight, order)) is not None:
            raise refused(fight, why_not)
        roll = roll_meant(fight, journal, self._seat, order)
        if roll is None:
            names = {"who": order.actor.name, "whom": order.target.name}
            raise self._refusal("table.no_open_roll", rule=order.action.rule, **names)
        line = line_of(fight, order, Words("en", fight.game.catalogues))
        self._run(inside_last_action(journal, roll, line))

    def _late_reaction(self, line: str, order: Order | None) -> LateReaction | None:
        """Unless the line also answers the question, or is a legal order."""
        fight, question = self._fight, self._journal.question
        late = late_reaction_meant(fight, self._journal, self._seat, line)
        if late is None:
            return None
        if question:
            return late if read_answer(fight, question, line, self._seat) is None else None
        return None if order and order_refusal(fight, order, forced=False) is None else late

    def _take_dice(self, typed: str) -> None:
        question, cleared = self._journal.question, self._vocabulary.spells(typed, "clear")
        if question and question["form"] == "dice" and not cleared:
            self._answer_with_faces(question, typed)
            return
        self._gm_only()
        document = self._journal.document
        queued = document | {"dice": [] if cleared else faces_in(typed, document["dice"], True)}
        if question:
            spent = {"pending": document["pending"] | {"spare": None}} if cleared else {}
            self._amend(queued | spent)
        else:
            self._journal.record(f"dice {typed}", [], queued | {"referrals": []}, replacing=False)

    def _answer_with_faces(self, question: PendingQuestion, typed: str) -> None:
        if not possible_answers(self._fight, question, self._seat):
            self._gm_only()
        face, *others = faces_in(typed, needed=True, sides=question["amount"])
        attempt = Attempt(**self._journal.document["pending"])
        attempt = replace(attempt, spare={"faces": others, "hero": self._seat.hero})
        self._go_on(attempt.extended([real_die(self._fight, question["amount"], face)]))

    def _answer(self, question: PendingQuestion, line: str) -> None:
        document = self._journal.document
        entries = read_answer(self._fight, question, line, self._seat)
        if entries is None:
            if not ((order := self._order(line)) and order.action.aside):
                raise self._unanswered(question)
            entries = [{"aside": self._checked_line(self._fight, line)}]
        self._go_on(Attempt(**document["pending"]).extended(entries))

    def _go_on(self, attempt: Attempt) -> None:
        """The first entry is never undone, so the answers to its questions make a second."""
        if self._journal.done == 1 and "aside" not in attempt.tape[-1]:
            self._run(replace(attempt, again=1))
        else:
            self._run(attempt, going_on=True)

    def _order(self, line: str) -> Order | None:
        try:
            return order_in(self._fight, line, self._words, self._seat)
        except RefusedError:
            return None

    def _unanswered(self, question: PendingQuestion) -> RefusedError:
        lines = [
            answer_line(possible.line, possible.answer, self._words)
            for possible in possible_answers(self._fight, question, self._seat)
        ]
        if lines and question["form"] == "number":
            low, high = question["low"], question["high"]
            return self._refusal("table.number_first", low=low, high=high, rule=question["rule"])
        key = "table.answer_first" if lines else "table.wait"
        return self._refusal(key, lines="; ".join(lines), rule=question["rule"])

    def _run(self, attempt: Attempt, going_on: bool = False) -> None:
        """To go on with the pending action is to replace its entry."""
        journal = self._journal
        back = attempt.back + (1 if going_on else 0)
        base = journal.before(back)
        if attempt.earlier:
            base = base | {"deferred": journal.entries[journal.done - back].line}
        try:
            after, events = run(self._codec, base, journal.document, attempt, self._words)
        except DivergedError:
            after, events = self._cancelled(attempt)
        journal.record(attempt.line, events, after, going_on)

    def _cancelled(self, attempt: Attempt) -> tuple[Json, list[RecordedEvent]]:
        """A later version's rules took another way through a saved action: it is called off."""
        journal = self._journal
        if attempt.line == OPENING:
            base = journal.before(journal.done)
            return run(self._codec, base, base, replace(attempt, tape=[], spare=None), self._words)
        return journal.before(1) | IDLE, [ruling_event("cancelled")]

    def _amend(self, document: Json) -> None:
        last = self._journal.last
        self._journal.record(last.line, last.events, document, replacing=True)

    def _gm_only(self) -> None:
        if not self._seat.gm:
            raise self._refusal("table.not_your_seat")

    def _refusal(self, key: str, **values: object) -> RefusedError:
        return RefusedError(Message(key, **values), self._codec.game.catalogues)
