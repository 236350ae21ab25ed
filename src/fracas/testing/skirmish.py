"""A tiny fight at a real table, with every die scripted."""

from textwrap import dedent, indent
from types import SimpleNamespace

from fracas.errors import RefusedError
from fracas.files.encounters.encounter import read_encounter
from fracas.files.formats import read_document
from fracas.table.seats import GM
from fracas.table.table import Table
from fracas.table.view_types import EventView, QuestionView, StateView


class Skirmish:
    """Each creature is an entry of `combatants`, in YAML, without its outer braces.

    >>> fight = Skirmish(
    ...     "aubaine",
    ...     "name: Ada, side: heroes, hp: 9, initiative: 2",
    ...     "name: Orc, side: foes, hp: 9, initiative: 1",
    ... )
    >>> fight.do("attack Orc", dice="6 6 3")["Orc"].hp
    6

    `dice` are those of the opening, and `more` is any other top-level keys of an encounter.
    """

    def __init__(
        self,
        system: str,
        *creatures: str,
        map: str = "",
        house_rules: str = "",
        more: str = "",
        dice: str = "",
    ) -> None:
        lines = [f"system: {system}", f"house_rules: {{{house_rules}}}", dedent(more)]
        if map:
            lines += ["map: |", indent("\n".join(map.split()), "  ")]
        lines += ["combatants:", *(f"  - {{{' '.join(each.split())}}}" for each in creatures)]
        document = read_document("\n".join(lines), "skirmish.yaml")
        self.encounter = read_encounter(document, language="en")
        self.table = Table(
            self.encounter, seed=0, dice=[int(n) for n in dice.split()], language="en"
        )

    def __repr__(self) -> str:
        fight = self.table.live.fight
        creatures = ", ".join(f"{each.name} {each.hp}/{each.sheet.hp}" for each in fight.fighters)
        return f"<Skirmish of {fight.game.id}, round {fight.round}: {creatures}>"

    def do(self, *lines: str, dice: str | None = "") -> "Skirmish":
        """Give lines in turn. Fails unless exactly these dice are rolled; None allows any.

        While a question waits, dice may stay queued for what follows it.
        """
        if dice:
            self.table.do(f"dice {dice}")
        for line in lines:
            self.table.do(line)
            unscripted = [p for e in self.events for p in e["working"] if not p.get("real", True)]
            if dice is not None and unscripted and line not in ("undo", "redo"):
                raise AssertionError(f"“{line}” rolled dice that were not scripted: {unscripted}")
        left = self.state["dice"]
        if left and not self.table.live.question:
            raise AssertionError(f"scripted dice were left unused: {left}")
        return self

    def refuses(self, line: str) -> str:
        """The id of the rule that refuses a line. Fails if it is accepted, or changes anything."""
        before = self.state
        try:
            self.table.do(line)
        except RefusedError as error:
            for language in ("en", "fr"):
                error.say(language)
            if self.state != before:
                raise AssertionError(f"“{line}” was refused, but changed the fight") from error
            return error.rule
        raise AssertionError(f"“{line}” was accepted")

    def __getitem__(self, name: str) -> SimpleNamespace:
        """A creature as the state shows it: `hp`, `status`, `at`, `conditions`, `counters`, ..."""
        shown = self.state["combatants"][name]
        return SimpleNamespace(**shown, marks=[effect["id"] for effect in shown["effects"]])

    @property
    def state(self) -> StateView:
        return self.table.state

    @property
    def question(self) -> QuestionView | None:
        return self.state["question"]

    @property
    def events(self) -> list[EventView]:
        """What the last action did, each event with its `working`."""
        return self.table.live.latest_events(GM)

    @property
    def happened(self) -> list[str]:
        """The kinds of the last action's events."""
        return [event["kind"] for event in self.events]
