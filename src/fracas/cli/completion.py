"""Tab completion at the prompt."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from fracas.locales import Vocabulary, fold
from fracas.table.commands.registry import commands
from fracas.table.table import Table
from fracas.table.wording import answer_label


class LineCompleter(Completer):
    def __init__(self, table: Table) -> None:
        self.table = table

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        """Complete the longest run of last words that begins a name: names can have spaces."""
        typed = document.text_before_cursor
        for start in (0, *(n + 1 for n, letter in enumerate(typed) if letter == " ")):
            opening = not typed[:start].strip() or typed[:start].rstrip().endswith(":")
            begun = fold(typed[start:]) + (" " if typed[start:].endswith(" ") else "")
            known = self._verbs() if opening else self._names()
            found = [word for word in known if fold(word).startswith(begun)]
            if found:
                yield from (Completion(word, start - len(typed)) for word in dict.fromkeys(found))
                return

    def _verbs(self) -> list[str]:
        words, state, game = self.table.live.words, self.table.state, self.table.live.fight.game
        vocabulary = Vocabulary(game.catalogues)
        choices = state["question"]["choices"] if state["question"] else []
        return [
            *(answer_label(choice["answer"], words) for choice in choices),
            *(words.term(id, "action") for id in commands(game)),
            *(
                words.term(id, group)
                for group in ("command", "query")
                for id in vocabulary.ids(group)
            ),
            *(f"{name}:" for name in state["combatants"]),
        ]

    def _names(self) -> list[str]:
        words, fight = self.table.live.words, self.table.live.fight
        vocabulary = Vocabulary(fight.game.catalogues)
        sheets = [fight.fighters[id].sheet for id in fight.game.acting(fight)]
        groups = ("condition", "stat", "skill", "damage_type", "marker")
        return [
            *self.table.state["combatants"],
            *(weapon.name for sheet in sheets for weapon in sheet.weapons),
            *(ability.name for sheet in sheets for ability in sheet.abilities),
            *fight.conditions,
            *(words.term(id, group) for group in groups for id in vocabulary.ids(group)),
        ]
