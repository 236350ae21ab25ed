"""Reads a text a sentence at a time. Each is understood, or flavour, or left to the GM."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy

from fracas.systems.aubaine.content.grammar import flavour
from fracas.systems.aubaine.content.grammar.aims import AIMS
from fracas.systems.aubaine.content.grammar.clauses import Action, Found, compiled
from fracas.systems.aubaine.content.grammar.effects import EFFECTS
from fracas.systems.aubaine.content.grammar.modifiers import MODIFIERS
from fracas.systems.aubaine.content.grammar.provisos import PROVISOS
from fracas.systems.aubaine.content.grammar.rolls import ROLLS, SUBJECTS, each_target
from fracas.systems.aubaine.content.grammar.triggers import TRIGGERS
from fracas.systems.aubaine.content.grammar.upgrades import REVISED_SUBJECTS, REVISIONS
from fracas.systems.aubaine.content.markup import OPTION, Glossary, simplified
from fracas.systems.aubaine.content.understood import TARGET, UNREAD, Understood, UnreadError

Table = list[tuple[str, Action]]

_LONGEST = 600  # letters in a sentence that is worth trying
_FULL_STOP = re.compile(r"(?<=[.!?…]) (?=[A-ZÀ-Ý«])")
_BREAK = re.compile(r",? (?:et puis|et|puis) |, | [:;] ")
_JOINT = re.compile(rf"{_BREAK.pattern}| (?=jusqu'a|pendant )|(?<=, ou) ")
_AND = re.compile(r",? (?:et|puis) ")
_EVERYONE = re.compile(
    r"(?:chaque|toute) creature\b(?P<which>.*?)(?= (?:effectue|fait|subit|est|gagne|recupere) )"
)
_SIDES = {" de votre choix": "chosen", " hostile": "foes", " alliee": "allies"}
# With these, the end of a sentence may change the meaning of its beginning.
_QUALIFIES = re.compile(r"\b(?:si|s'il|sauf|ou|par|au lieu|a moins|lorsqu\w*|moitie)\b")
_TIMES = re.compile(r"\b(?:jusqu|pendant|tant qu)")
_ROLL = re.compile(r"\b(?:une? (?:[a-z]+ )?|l'|refait \w+ )(?:jet|sauvegarde|attaque)\b")
# After these, even the next paragraph may be about a later moment, or about one option.
_DEFERS = re.compile(
    r"^(?:lorsqu|quand|chaque fois|des qu|au debut|a la fin|la premiere|la prochaine|une fois)"
    r"|suivant|l'une? des"
)


class Prose:
    """`draft` holds what is understood, and `left` the passages that are not."""

    def __init__(self, draft: Understood, glossary: Glossary) -> None:
        self.draft = draft
        self.left: list[str] = []
        self._glossary = glossary
        self._subjects: Table = SUBJECTS
        self._clauses: Table = [*MODIFIERS, *TRIGGERS, *ROLLS, *EFFECTS, *PROVISOS]
        self._lost = draft.doubt
        self._revising = False

    def read(self, text: str) -> None:
        for line in filter(None, text.splitlines()):
            self.draft.doubt = self._lost
            if line.startswith(OPTION):
                self._leave(line)
            else:
                for sentence in _FULL_STOP.split(line):
                    self._read_sentence(sentence)
            self.draft.end_paragraph()

    def revised(self, text: str) -> Understood | None:
        """The draft as an upgrade changes it, if all of that upgrade is understood."""
        upgrade = Prose(deepcopy(self.draft), self._glossary)
        upgrade.draft.doubt, upgrade._revising = False, True
        upgrade._subjects = [*REVISED_SUBJECTS, *SUBJECTS]
        for sentence in _FULL_STOP.split(" ".join(text.split())):
            # Without that word, a new effect might as well be one that it replaces.
            adds = re.search(r"\b(?:aussi|également)\b", sentence)
            upgrade._clauses = [*REVISIONS, *(EFFECTS if adds else ())]
            upgrade._read_sentence(sentence)
            upgrade.draft.end_paragraph()
        upgrade.draft.doubt = self.draft.doubt
        return None if upgrade.left or upgrade.draft == self.draft else upgrade.draft

    def _read_sentence(self, sentence: str) -> None:
        shown = sentence.rstrip(".!… ")
        if len(shown) > _LONGEST or not (
            self._understand(shown) or self._describe(shown) or self._begin(shown)
        ):
            self._leave(sentence)

    def _leave(self, passage: str) -> None:
        self.left.append(passage)
        draft, said = self.draft, simplified(passage)
        draft.doubt, draft.unread = True, f"{draft.unread} {said}"
        self._lost |= not draft.passive and _DEFERS.search(said) is not None
        if _ROLL.search(said) and not said.startswith(OPTION):
            draft.roll, draft.outcome = UNREAD, ""

    def _understand(self, shown: str) -> bool:
        """All of it, as clauses, each of which may have flavour before it."""
        draft, said, at = deepcopy(self.draft), simplified(shown), 0
        try:
            while at < len(said):
                draft, at = self._next_clause(draft, shown, said, at)
            draft.end_sentence()
        except UnreadError:
            return False
        self.draft = draft
        return True

    def _next_clause(
        self, draft: Understood, shown: str, said: str, at: int
    ) -> tuple[Understood, int]:
        for start_draft, start in self._starts(draft, shown, said, at):
            for after, end in self._matches(self._clauses, start_draft, shown, said, start):
                if end == len(said):
                    return after, end
                if joint := _JOINT.match(said, end):
                    return after, joint.end()
        joint = _BREAK.search(said, at)
        aside = shown[at : joint.start() if joint else None]
        if not (flavour.stands_alone(aside) or draft.sentence.subject):
            raise UnreadError
        # At the end of a rule, words that are not understood are most often more of that rule.
        if joint is None and not flavour.may_end_a_rule(aside):
            raise UnreadError
        if joint is None and draft.sentence.stated and not draft.sentence.subject:
            draft.be_spared()
        self._set_the_scene(draft, aside)
        draft = next(self._matches(SUBJECTS, draft, shown, said, at), (draft, at))[0]
        return draft, joint.end() if joint else len(said)

    def _starts(
        self, draft: Understood, shown: str, said: str, at: int
    ) -> Iterator[tuple[Understood, int]]:
        """Where a clause may start: here, or after its subject."""
        yield draft, at
        for after, end in self._matches(self._subjects, draft, shown, said, at):
            yield after, end + 1
        if everyone := _EVERYONE.match(said, at):
            with suppress(UnreadError):
                yield self._everyone(deepcopy(draft), everyone, shown), everyone.end() + 1

    def _everyone(self, draft: Understood, match: re.Match[str], shown: str) -> Understood:
        which = shown[match.start("which") : match.end("which")]
        side = next((words for words in _SIDES if simplified(which).startswith(words)), "")
        if re.search(r"\b(?:qui|dont|non|sans)\b(?! s'y trouve)", match["which"]):
            raise UnreadError
        self._set_the_scene(draft, which[len(side) :])
        if side:
            if "area" not in draft.current:
                raise UnreadError
            draft.current["affects"] = _SIDES[side]
        if simplified(which) == " visee":
            draft.sentence.subject = TARGET
        else:
            each_target(Found(match, shown, draft, self._glossary))
        return draft

    def _matches(
        self, table: Table, draft: Understood, shown: str, said: str, at: int
    ) -> Iterator[tuple[Understood, int]]:
        for pattern, action in table:
            if match := compiled(pattern, self._glossary.state_pattern).match(said, at):
                after = deepcopy(draft)
                with suppress(UnreadError):
                    action(Found(match, shown, after, self._glossary))
                    yield after, match.end()

    def _set_the_scene(self, draft: Understood, shown: str) -> None:
        """Takes the areas and targets out of some words, whose rest must be flavour."""
        rest = shown
        for pattern, action in AIMS:
            match = compiled(pattern, self._glossary.state_pattern).search(simplified(rest))
            if match:
                draft.be_sure()
                if draft.roll or draft.current.get("steps"):
                    raise UnreadError
                action(Found(match, shown, draft, self._glossary))
                rest = rest[: match.start()] + rest[match.end() :]
        own = re.search(rf"\b{re.escape(draft.name)}e?s?\b", simplified(rest))
        if not flavour.is_flavour(rest[: own.start()] + rest[own.end() :] if own else rest):
            raise UnreadError

    def _describe(self, shown: str) -> bool:
        """Once the rules have begun, what is said of somebody is taken to be one of them."""
        draft = deepcopy(self.draft)
        if draft.begun and flavour.concerns_someone(shown) and not self._revising:
            return False
        try:
            self._set_the_scene(draft, shown)
        except UnreadError:
            return False
        self.draft = draft
        return True

    def _begin(self, shown: str) -> bool:
        """As much as is understood before an "et", if the rest cannot change what that means."""
        said = simplified(shown)
        for joint in reversed(list(_AND.finditer(said))):
            rest = said[joint.end() :]
            if _QUALIFIES.search(rest) or _TIMES.search(rest):
                return False
            before = self.draft
            if self._understand(shown[: joint.start()]):
                if self.draft.entry() == before.entry():
                    self.draft = before
                    return False
                outcome = re.match(r"En cas [^,]+, ", shown)
                self._leave(f"{outcome[0] if outcome else ''}… {shown[joint.end() :]}.")
                return True
        return False
