"""The prompt's commands that change nothing: `look`, `why`, `log`, `odds`, `help` and the like."""

from fracas.cli.rulebook import listing
from fracas.cli.text_screen import TextScreen
from fracas.core.abilities.aiming import targets_of
from fracas.core.descriptions.refusals import refused
from fracas.core.play.actions import BY_GM, Action, Order, aim_refusal
from fracas.errors import RefusedError
from fracas.locales import Message, Vocabulary, fold
from fracas.odds.attack import order_odds
from fracas.table.commands.registry import commands
from fracas.table.commands.running import order_in
from fracas.table.lines.writing import usage
from fracas.table.seats import GM
from fracas.table.table import Table
from fracas.table.views.measuring import measure

QUIT = "quit"


class Queries:
    def __init__(self, table: Table, screen: TextScreen) -> None:
        self.table = table
        self.screen = screen
        self.words = table.live.words
        self.game = table.live.fight.game
        self.vocabulary = Vocabulary(self.game.catalogues)

    def verb(self, line: str) -> str | None:
        return self.vocabulary.identify("query", line.split()[0])

    def answer(self, line: str) -> str | None:
        """None if the line is a command for the table."""
        verb, rest = self.verb(line), " ".join(line.split()[1:])
        if verb == "look" or self.vocabulary.identify("action", line) == "initiative":
            return self.screen.sheet(rest) if rest else self.screen.whole(self.table.state)
        if verb == "why":
            return self.table.why()
        if verb == "log":
            return "\n".join(self.table.log())
        if verb == "legal":
            return "\n".join(self.table.legal())
        if verb == "rules":
            return listing(self.game, rest) or self.words("prompt.no_rule", word=rest[:80])
        if verb == "measure":
            return measure(self.table.live.fight, GM, rest, self.words)["text"]
        if verb == "odds":
            return self._odds(rest)
        return self._help(rest) if verb == "help" else None

    def _odds(self, rest: str) -> str:
        fight, order = self.table.live.fight, self._order(rest)
        if order.ability is None and not order.action.attacks:
            raise RefusedError(Message("prompt.odds_of_what"))
        if (why_not := aim_refusal(fight, order)) is not None:
            raise refused(fight, why_not)
        targets = targets_of(fight, order, order.ability) if order.ability else [order.target]
        return "\n\n".join(
            order_odds(fight, order, target).say(self.words.language) for target in targets
        )

    def _order(self, rest: str) -> Order:
        """`odds Bandit 1`, or `odds` before a whole attack or ability."""
        fight = self.table.live.fight
        try:
            return order_in(fight, f"attack {rest}", self.words)
        except RefusedError as as_a_target:
            try:
                return order_in(fight, rest, self.words)
            except RefusedError as as_a_line:
                raise (
                    as_a_target if as_a_line.message.key == "line.no_verb" else as_a_line
                ) from None

    def _help(self, topic: str) -> str | None:
        actions, words = list(commands(self.game).values()), self.words
        if topic:
            about = [a for a in actions if fold(topic) in self.vocabulary.forms("action", a.id)]
            # In some games `help NAME` is an action.
            return "\n".join(map(self._entry, about)) if about else None
        played = [self._entry(action) for action in actions if action.timing != BY_GM]
        ruled = [self._entry(action) for action in actions if action.timing == BY_GM]
        others = [
            f"  {words.term(v, 'command')}\n      {words(f'help.{v}')}"
            for v in self.vocabulary.ids("command")
        ]
        others += [
            f"  {words.term(v, 'query')}\n      {words(f'prompt.help.{v}')}"
            for v in self.vocabulary.ids("query")
        ]
        sections = (("actions", played), ("rulings", ruled), ("table", others))
        return "\n".join(
            f"{words(f'prompt.section.{name}')}\n" + "\n".join(each) for name, each in sections
        )

    def _entry(self, action: Action) -> str:
        return f"  {usage(action, self.words)}\n      {self.words(f'help.{action.id}')}"
