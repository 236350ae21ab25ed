"""A pending question: who may answer it, with which lines, and what an answer adds to the tape."""

from dataclasses import dataclass
from functools import partial

from fracas.core.play.questions import AUTO, NO, TRIGGERED, USE
from fracas.core.state.fight import QUICK, Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.locales import Vocabulary, Words, fold
from fracas.table.history.journal import Journal
from fracas.table.history.records import (
    PendingQuestion,
    TapeEntry,
)
from fracas.table.history.tape import ROLL_FOR_ME
from fracas.table.lines.names import split_actor
from fracas.table.seats import Seat
from fracas.table.wording import answer_label

CLOSE = "close"  # the GM declines for everyone
FOR_THE_ROUND = "for_the_round"  # after an answer to a reaction: the same until the round ends
BEST_ODDS = "best_odds"


@dataclass(frozen=True)
class PossibleAnswer:
    """`line` is what to type for `who` to give that answer."""

    who: Fighter
    answer: str
    line: str


def asked(fight: Fight, question: PendingQuestion, seat: Seat) -> list[Fighter]:
    """Those whom the seat can answer for, in the order in which they are asked."""
    ids = [question["seat"]] if "seat" in question else [who for who, _ in question["choices"]]
    fighters = [fight.fighter(id) for id in dict.fromkeys(ids)]
    return [fighter for fighter in fighters if seat.plays(fighter)]


def possible_answers(fight: Fight, question: PendingQuestion, seat: Seat) -> list[PossibleAnswer]:
    """The first creature's answers need no name before them."""
    found = []
    for place, who in enumerate(asked(fight, question, seat)):
        answers = [answer for id, answer in question["choices"] if id == who.id]
        if question["optional"]:
            answers.append(NO)
        for answer in answers:
            found.append(PossibleAnswer(who, answer, f"{who.name}: {answer}" if place else answer))
    return found


def answer_line(line: str, answer: str, words: Words) -> str:
    """An answer's line as it would be typed in that language."""
    return line.removesuffix(answer) + answer_label(answer, words)


def is_reaction(question: PendingQuestion) -> bool:
    return question["form"] == "choice" and question["optional"]


def window_put_to(fight: Fight, journal: Journal, seat: Seat) -> list[object]:
    """What tells the reaction that the seat is asked from any other, whoever else answers it."""
    question = journal.question
    if question is None or "window" not in question or not (seats := asked(fight, question, seat)):
        return []
    own = [choice for choice in question["choices"] if choice[0] == seats[0].id]
    about = [question[key] for key in ("kind", "whom", "target", "amount", "what")]
    return [journal.done, question["window"], about, own]


def has_best_odds(fight: Fight, question: PendingQuestion, who: Fighter) -> bool:
    """Is there a choice of defences, which a quick table lets Fracas make?"""
    own = [answer for id, answer in question["choices"] if id == who.id]
    several = len(set(own).intersection(fight.game.defences)) > 1
    return several and fight.pace == QUICK and is_reaction(question)


def answer_entry(question: PendingQuestion, who: Fighter, answer: str) -> TapeEntry:
    return {"asked": question["kind"], "who": who.id, "answer": answer}


def read_answer(
    fight: Fight, question: PendingQuestion, line: str, seat: Seat
) -> list[TapeEntry] | None:
    """What the line adds to the tape, or None if it is no answer to the question."""
    vocabulary = Vocabulary(fight.game.catalogues)
    words = line.split()
    for form in vocabulary.forms("marker", FOR_THE_ROUND) if is_reaction(question) else ():
        cut = len(form.split())
        if fold(" ".join(words[-cut:])) == form:
            entries = _read_once(fight, question, " ".join(words[:-cut]), seat, vocabulary)
            if entries:
                return [{**entry, "for_the_round": True} for entry in entries]
    return _read_once(fight, question, line, seat, vocabulary)


def _read_once(
    fight: Fight, question: PendingQuestion, line: str, seat: Seat, vocabulary: Vocabulary
) -> list[TapeEntry] | None:
    named, text = split_actor(line, seat.known(fight))
    seats = [who for who in asked(fight, question, seat) if named in (None, who)]
    if not seats:
        return None

    entry = partial(answer_entry, question)
    if seat.gm and question["optional"] and vocabulary.spells(text, CLOSE):
        return [entry(who, NO) for who in seats]
    if has_best_odds(fight, question, seats[0]) and vocabulary.spells(text, BEST_ODDS):
        return [entry(seats[0], AUTO)]
    for possible in possible_answers(fight, question, seat):
        if possible.who in seats and vocabulary.spells(text, possible.answer):
            if question["form"] == "dice" and possible.answer == ROLL_FOR_ME:
                return [{"die": question["amount"], "face": None}]
            return [entry(possible.who, possible.answer)]
    if question["form"] == "choice":
        for possible in possible_answers(fight, question, seat):
            aim = (
                _aim_in(text, possible.answer, question, vocabulary)
                if possible.who in seats
                else None
            )
            if aim is not None:
                answer = entry(possible.who, possible.answer)
                return [{**answer, "line": text} if aim else answer]
    if question["form"] == "number":
        whole = text.removeprefix("-").isdecimal() and len(text) < 10
        fits = whole and question["low"] <= int(text) <= question["high"]
        return [entry(NOBODY, str(int(text)))] if fits else None
    if question["form"] == "command":
        spelled = fold(text) + " "
        forms = [form for verb in question["verbs"] for form in vocabulary.forms("action", verb)]
        if any(spelled.startswith(f"{form} ") for form in forms):
            return [entry(seats[0], text)]
    return None


def _aim_in(
    text: str, answer: str, question: PendingQuestion, vocabulary: Vocabulary
) -> str | None:
    """What follows an offered ability in a line that takes it; None if the line does not."""
    if answer != TRIGGERED and not answer.startswith(USE):
        return None
    if vocabulary.spells(text, TRIGGERED):
        return ""
    whole = question["what"] if answer == TRIGGERED else answer.removeprefix(USE)
    name, marker, mode = whole.rpartition(" as ")
    names = [whole]
    if marker:
        names += [f"{name} {spelling} {mode}" for spelling in vocabulary.forms("marker", "as_mode")]
    spelled = fold(text) + " "
    for verb in vocabulary.forms("action", "use"):
        for start in (f"{verb} {fold(each)} " for each in names):
            if spelled.startswith(start) and _is_aim(spelled.removeprefix(start), vocabulary):
                return spelled.removeprefix(start)
    return None


def _is_aim(rest: str, vocabulary: Vocabulary) -> bool:
    markers = [
        form for id in ("on", "toward", "starting") for form in vocabulary.forms("marker", id)
    ]
    return not rest or any(rest.startswith(f"{marker} ") for marker in markers)
