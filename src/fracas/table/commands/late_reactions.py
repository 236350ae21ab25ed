"""Reactions that nobody was asked about: one can be pressed just after, or taken back."""

from collections import Counter
from dataclasses import dataclass

from fracas.core.play.questions import NO
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import GONE, Fighter
from fracas.locales import Vocabulary, fold
from fracas.table.history.journal import Journal
from fracas.table.history.records import UnaskedWindow
from fracas.table.lines.names import split_actor
from fracas.table.seats import Seat


@dataclass(frozen=True)
class LateReaction:
    """Another answer in a window. `nth` counts the windows in which `who` could give it."""

    window: UnaskedWindow
    who: Fighter
    answer: str
    nth: int

    @property
    def line(self) -> str:
        return f"{self.who.name}: {self.answer}" + (f" {self.nth}" if self.nth > 1 else "")


def late_reactions(fight: Fight, journal: Journal, seat: Seat) -> list[LateReaction]:
    """Its creature need not be alive: the blow may be the one that killed it."""
    found, seen = [], Counter[tuple[int, str]]()
    windows: list[UnaskedWindow] = journal.document.get("unasked", [])
    for window in windows:
        who = fight.fighter(window["who"])
        if who.status != GONE and seat.plays(who):
            for answer in (NO, *window["options"]):
                if answer != window["answer"]:
                    seen[who.id, answer] += 1
                    found.append(LateReaction(window, who, answer, seen[who.id, answer]))
    return found


def late_reaction_meant(
    fight: Fight, journal: Journal, seat: Seat, line: str
) -> LateReaction | None:
    """The line must name its creature, so that a stray answer replays nothing."""
    possible = late_reactions(fight, journal, seat)
    if not possible:
        return None
    named, text = split_actor(line, seat.known(fight))
    vocabulary = Vocabulary(fight.game.catalogues)
    for late in possible:
        word = text.removesuffix(f" {late.nth}")
        numbered = late.nth == 1 or word != text
        if late.who is named and numbered and _spells(word, late.answer, vocabulary):
            return late
    return None


def _spells(text: str, answer: str, vocabulary: Vocabulary) -> bool:
    """An ability's name comes after `use`, in either language."""
    verb, _, name = answer.partition(" ")
    if not name:
        return vocabulary.spells(text, answer)
    modes = [name.replace(" as ", f" {form} ") for form in vocabulary.forms("marker", "as_mode")]
    forms = vocabulary.forms("action", verb)
    return fold(text) in [f"{form} {fold(mode)}" for form in forms for mode in modes]
