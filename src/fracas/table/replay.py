"""Opens a simulated fight at the table, where each `redo` plays one of its turns."""

from dataclasses import replace
from os import PathLike

from fracas.core.codec import Codec, Json
from fracas.core.play.actions import Action, Order
from fracas.core.play.context import Context
from fracas.core.play.questions import Choice, Question
from fracas.core.schema.values import MAX_NAME
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.dice import Generator
from fracas.errors import InputError
from fracas.limits import MAX_FIGHTS
from fracas.locales import Message
from fracas.simulator.playing.fight_loop import (
    choice_for,
    order_for,
    pass_turn,
    play_turn,
    start_or_resume,
)
from fracas.simulator.simulation import Simulation
from fracas.table.commands.running import IDLE, OPENING
from fracas.table.history.journal import Journal, entry_between
from fracas.table.history.own_dice import REAL_DICE
from fracas.table.history.store import JournalEntry
from fracas.table.history.tape import Driver
from fracas.table.live import LiveFight
from fracas.table.table import Table, table_for

_LONGEST_NAME = MAX_NAME - 32  # room for what says that it is simulated


class _SimulatedDriver(Driver):
    """Keeps the table's log, and takes the simulator's decisions."""

    def decide(self, question: Question) -> Choice:
        choice = choice_for(self.fight, question) or Context.decide(self, question)
        if choice.who is NOBODY:
            self.emit("answer", question.rule, whom=question.whom, what=choice.option)
        return choice

    def number(self, question: Question, default: int, low: int, high: int) -> int:
        return default

    def command(
        self, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        return order_for(self.fight, who, question, actions)


def replay(
    simulation: Simulation, fight: int | str = "worst", *, save: bool | str | PathLike[str] = False
) -> Table:
    """One of a simulation's fights, at its start: each `redo` plays a turn.

    `fight` is `worst`, `best`, `longest` or a number. Of a day, it is the last encounter fought.

    >>> import fracas
    >>> table = replay(fracas.simulate(fracas.example("nx"), fights=5, seed=1), "longest")
    >>> table.state["round"]
    1
    >>> table.redo()
    """
    number = simulation.notable.get(fight, 0) if isinstance(fight, str) else fight
    if not 1 <= number <= MAX_FIGHTS:
        raise InputError(Message("simulate.no_such_fight", word=str(fight)[:40], high=MAX_FIGHTS))
    scenario = simulation.scenario
    start, dice, stage, turns = scenario.opening_of(number)
    sources = dict(scenario.portraits)
    pictured = {
        sheet: replace(sheet, source=sources[sheet.source])
        for sheet in {fighter.sheet for fighter in start.fighters}
        if sheet.source in sources
    }
    for fighter in start.fighters:
        fighter.sheet = pictured.get(fighter.sheet, fighter.sheet)
    start.name = simulation.words(
        "simulate.replay_name", name=start.name[:_LONGEST_NAME], number=number
    )
    codec = Codec(start.game)
    opening, entries = _record_turns(codec, start, dice, turns)
    if scenario.pictures[stage]:
        layout = opening["fight"]["layout"] | {"picture": scenario.pictures[stage]}
        opening["fight"] = opening["fight"] | {"layout": layout}
    return table_for(LiveFight(Journal.begin(opening, entries, save), codec, simulation.words))


def _record_turns(
    codec: Codec, fight: Fight, dice: int, turns: int
) -> tuple[Json, list[JournalEntry]]:
    generator = Generator(0)
    generator.state = dice
    for fighter in fight.fighters:
        fighter.standing = {key: each for key, each in fighter.standing.items() if key != REAL_DICE}

    def document() -> Json:
        return IDLE | {"fight": codec.encode(fight), "generator": generator.state, "dice": []}

    opening = before = document()
    entries: list[JournalEntry] = []
    for turn in range(turns + 1):
        driver, line = _SimulatedDriver(fight, [], generator, []), OPENING
        if turn:
            actor = play_turn(driver)
            pass_turn(driver, actor)
            line = f"auto {actor.name}"
        else:
            start_or_resume(driver)
        after = document()
        entries.append(entry_between(line, driver.close(finished=True), before, after))
        before = after
    return opening, entries
