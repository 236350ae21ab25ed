"""The loop of `fracas play`: one command a line, from a person or a pipe."""

import sys
from collections.abc import Iterator

from fracas.cli.common import show, show_json, show_on_stderr
from fracas.cli.queries import QUIT, Queries
from fracas.cli.text_screen import TextScreen
from fracas.errors import FracasError
from fracas.files.formats.text_decoding import detect_encoding
from fracas.table.live import MAX_LINE
from fracas.table.seats import GM
from fracas.table.table import Table
from fracas.table.view_types import StateView
from fracas.table.wording import event_text


class Prompt:
    def __init__(self, table: Table, as_json: bool) -> None:
        self.table = table
        self.as_json = as_json
        self.interactive = sys.stdin.isatty()
        self.say = show_on_stderr if as_json else show
        self._follow_game()

    def _follow_game(self) -> None:
        """In camp, `undo` may take back a change of edition."""
        self.words, self.screen = self.table.live.words, TextScreen(self.table)
        self.queries = Queries(self.table, self.screen)

    def run(self) -> None:
        """From a pipe, the first refused line ends the run; a person just tries again."""
        for events in self.table.live.view(GM, 1)["log"]:
            self.say("\n".join(event_text(event, self.words) for event in events))
        self._show_state(None)
        if self.interactive:
            self.say(self.words("prompt.welcome"))
        for line in self._typed() if self.interactive else _piped():
            if not line or line.startswith("#"):
                continue
            if self.queries.verb(line) == QUIT:
                return
            try:
                self._take(line)
            except FracasError as error:
                if not self.interactive:
                    raise
                show_on_stderr(str(error))

    def _take(self, line: str) -> None:
        before = self.table.state
        answer = self.queries.answer(line)
        told = self.table.do(line) if answer is None else [answer]
        self._follow_game()
        if told:
            self.say("\n".join(told))
        if answer is None or self.as_json:
            self._show_state(before)

    def _show_state(self, before: StateView | None) -> None:
        state = self.table.state
        if self.as_json:
            show_json(state)
            return
        whole = before is None or (self.interactive and _turn(before) != _turn(state))
        if state["winner"] and (before is None or before["winner"] != state["winner"]):
            show(self.screen.outcome(state["winner"]))
        show(self.screen.whole(state) if whole else self.screen.status(state))

    def _typed(self) -> Iterator[str]:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.output import create_output

        from fracas.cli.completion import LineCompleter

        try:
            output = create_output(sys.stderr if self.as_json else sys.stdout)
        except Exception:  # Windows has no console to edit a line on, as under `> log.txt`
            yield from _piped()
            return
        session: PromptSession[str] = PromptSession(
            completer=LineCompleter(self.table), complete_while_typing=False, output=output
        )
        while True:
            try:
                yield session.prompt("> ").strip()
            except KeyboardInterrupt:
                continue
            except EOFError:
                return


def _turn(state: StateView) -> tuple[int, list[str]]:
    return state["round"], state["actors"]


def _piped() -> Iterator[str]:
    while data := sys.stdin.buffer.readline(4 * MAX_LINE + 8):
        # On Windows, editors write one code page and the console another.
        encoding = detect_encoding(data, ("cp1252", "cp850"))
        yield data.decode(encoding or "utf-8", "replace").strip()
