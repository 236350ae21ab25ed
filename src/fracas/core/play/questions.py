"""A choice that a rule leaves to someone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from fracas.core.play.events import Listener
from fracas.core.state.fighter import NOBODY, Fighter

if TYPE_CHECKING:
    from fracas.core.play.ability_use import Use

YES: Final = "yes"
NO: Final = "no"

# A creature's standing answer to a reaction.
ASK: Final = "ask"
ALWAYS: Final = "always"
NEVER: Final = "never"
AUTO: Final = "auto"  # its tactics answer
AFTER: Final = "after"  # no question: it is pressed just after, if at all
STANDING_ANSWERS: Final = (ASK, AUTO, ALWAYS, AFTER, NEVER)
CONVERSION: Final = "conversion"  # answered like a reaction: may an action pay for one?
EVERY_REACTION: Final = "all"  # as users name what `Fighter.standing` keeps under "*"

TRIGGERED: Final = "trigger"  # the reaction that every triggered ability counts as
USE: Final = "use "  # before its name, as an answer


@mypyc_attr(acyclic=True, free_list_len=1)
class Choice:
    def __init__(self, who: Fighter, option: str) -> None:
        self.who = who
        self.option = option
        self.listener: Listener | None = None  # if it is an ability, and no reaction of the game


@mypyc_attr(acyclic=True, free_list_len=1)
class Question:
    """One trigger, and everyone's options. It is worded by `question.<kind>` in the catalogues.

    `whom` set it off, `target` is on the receiving end, and `amount` and `what` say with what.
    """

    def __init__(
        self,
        kind: str,
        rule: str,
        whom: Fighter = NOBODY,
        target: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        self.kind = kind
        self.rule = rule
        self.whom = whom
        self.target = target
        self.amount = amount
        self.what = what
        self.choices: list[Choice] = []
        self.use: Use | None = None  # the ability under way, if a rule asks in the midst of one
        self.listener: Listener | None = None  # the triggered ability that is to be aimed
        self.binding = False  # no reaction: one who is never asked does the first thing offered
        self.minor = False  # the game's own choices in it do not hold up a quick table
        self.optional = False  # set for reactions, which can be declined

    def __repr__(self) -> str:
        return f"<Question {self.kind!r}: {[(c.who.name, c.option) for c in self.choices]}>"

    def offer(self, who: Fighter, option: str) -> None:
        self.choices.append(Choice(who, option))

    def options(self, who: Fighter) -> list[str]:
        return [choice.option for choice in self.choices if choice.who is who]

    def dismiss(self, who: Fighter) -> None:
        self.choices = [choice for choice in self.choices if choice.who is not who]


def standing_answer(who: Fighter, reaction: str) -> str:
    standing = who.standing
    if not standing:
        return ASK
    if reaction.startswith(USE):
        reaction = TRIGGERED
    return standing[reaction] if reaction in standing else standing.get("*", ASK)
