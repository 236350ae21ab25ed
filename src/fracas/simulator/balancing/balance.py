"""`balance`: finds the foes that give a target win rate, and confirms it on fresh seeds."""

import os
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from fracas.core.schema.reading import Tree
from fracas.errors import InputError, StorageError
from fracas.files.encounters.encounter import Encounter, load
from fracas.files.formats import write_yaml
from fracas.limits import MAX_FIGHTS
from fracas.locales import Message, Term, Vocabulary, fold
from fracas.simulator.arguments import (
    checked_choice,
    checked_integer,
    fresh_seed,
    require_heroes,
    scenario_for,
)
from fracas.simulator.balancing.scaling_foes import LEVERS, Adjustment, FoeChange, FoeScaler
from fracas.simulator.balancing.search import Search
from fracas.simulator.confidence_intervals import Proportion, fights_for
from fracas.simulator.parallel.runner import Progress, Runner, Stop
from fracas.simulator.playing.scenario import Batch, Scenario
from fracas.simulator.reports.results import Results
from fracas.simulator.reports.text_report import assumption_lines, number, span, title
from fracas.simulator.simulation import DEFAULT_ROUNDS, Simulation

FINEST_TOLERANCE = 0.002
MEASURES = ("win", "down", "death", "hp", "defeat", "resources")
_FEWEST_FRESH = 300  # fights that confirm a rate, unless their number is given


class Balance:
    """`encounter` is the nearest to the target that was found, and `reached` says if it is near.

    `rate` and `interval` are those of `simulation`, whose seeds took no part in the search.
    """

    def __init__(
        self,
        encounter: Encounter,
        changes: list[FoeChange],
        levers: list[str],
        target: float,
        tolerance: float,
        before: Proportion,
        simulation: Simulation,
        seemed_near: bool,
        measure: str = "win",
    ) -> None:
        self.measure, chance = measure, simulation.measure(measure)
        self.encounter = encounter
        self.changes = changes
        self.target = target
        self.before = before
        self.simulation = simulation
        self.rate = chance.rate
        self.interval = low, high = chance.interval
        self.stopped = simulation.stopped
        self.reached = not self.stopped and low - tolerance <= target <= high + tolerance
        self._levers = levers
        if self.reached:
            fits = _fits(chance, target, tolerance)
            self._outcome = "reached" if fits else "close"
        else:
            missed = "unconfirmed" if seemed_near else "out_of_reach"
            self._outcome = "stopped" if self.stopped else missed

    def rows(self) -> list[dict[str, Any]]:
        """For a data frame: the changes."""
        return [asdict(change) for change in self.changes]

    def as_dict(self) -> dict[str, Any]:
        """What `fracas balance --json` prints."""
        return {
            "measure": self.measure,
            "target": self.target,
            "reached": self.reached,
            "stopped": self.stopped,
            "rate": self.rate,
            "interval": list(self.interval),
            "before": {"rate": self.before.rate, "interval": list(self.before.interval)},
            "changes": self.rows(),
            "simulation": self.simulation.as_dict(),
        }

    def save(self, path: str | PathLike[str]) -> None:
        """Write the encounter. The files that it names are still found from there."""
        file = Path(path)
        tree = _with_paths_from(file.parent.resolve(), self.encounter)
        try:
            file.write_text(write_yaml(tree), encoding="utf-8")
        except OSError as error:
            problem = Message("simulate.cannot_write", file=str(file), reason=error.strerror)
            raise StorageError(problem) from None

    def __str__(self) -> str:
        result, words = self.simulation, self.simulation.words
        after = words(
            "balance.after" if self.measure == "win" else "balance.measured_after",
            what=words(f"result.{self.measure}") if self.measure != "win" else "",
            rate=words.percent(self.rate),
            span=span(words, self.interval),
            fights=number(words, result.fights),
            death=words.percent(result.death.rate),
        )
        tried_out = not self.stopped or result.fights > 1  # a stopped search plays only one
        return "\n".join(
            [
                title(result),
                self.as_it_was(),
                "",
                *([f"- {line}" for line in self.changed()] or [words("balance.unchanged")]),
                "",
                *([after] if tried_out else []),
                self.verdict(),
                *(["", *assumption_lines(words, result.assumptions)] if tried_out else []),
            ]
        )

    def __repr__(self) -> str:
        return f"<Balance {self.simulation.name!r}: {self.rate:.1%} for {self.target:.1%}>"

    def as_it_was(self) -> str:
        words, before = self.simulation.words, self.before
        figures = {"rate": words.percent(before.rate), "span": span(words, before.interval)}
        if self.measure == "win":
            return words("balance.before", **figures)
        return words("balance.measured_before", what=words(f"result.{self.measure}"), **figures)

    def changed(self) -> list[str]:
        words = self.simulation.words
        return [
            words(f"balance.{row['what']}", points=f"{row['after']:+}", **row)
            for row in self.rows()
        ]

    def verdict(self) -> str:
        words = self.simulation.words
        levers = [Term(lever, "lever") for lever in self._levers]
        return words(f"balance.{self._outcome}", target=words.percent(self.target), levers=levers)


def _with_paths_from(folder: Path, encounter: Encounter) -> Tree:
    home, tree = encounter.folder, dict(encounter.tree)
    if home is None or home == folder:
        return tree

    def moved(name: str) -> str:
        try:
            return (
                name
                if os.path.isabs(name)
                else Path(os.path.relpath(home / name, folder)).as_posix()
            )
        except ValueError:  # on another drive
            return str(home / name)

    if files := tree.get("creatures"):
        several = isinstance(files, list)
        tree["creatures"] = [moved(name) for name in files if name] if several else moved(files)
    if "content" in tree:
        tree["content"] = moved(tree["content"].strip())
    drawn = tree.get("map")
    if isinstance(drawn, dict):
        naming = Vocabulary().forms("key", "picture")
        tree["map"] = {k: moved(v) if fold(k) in naming else v for k, v in drawn.items()}
    elif isinstance(drawn, str) and any(map(str.isalpha, drawn)):  # a drawing has no letters
        tree["map"] = moved(drawn.strip())
    return tree


def _in_favour(chance: Proportion, measure: str) -> Proportion:
    """The search wants a measure that falls as the foes grow. It also turns one back."""
    return chance if measure == "win" else Proportion(chance.fights - chance.count, chance.fights)


def _fits(chance: Proportion, target: float, tolerance: float) -> bool:
    low, high = chance.interval
    return abs(chance.rate - target) <= tolerance or low <= target <= high


def balance(
    encounter: Encounter | str | PathLike[str],
    *,
    target: float,
    measure: str = "win",
    change: str | Sequence[str] = LEVERS,
    tolerance: float = 0.02,
    fights: int | None = None,
    seed: int | None = None,
    tactics: str | None = None,
    mistakes: float | None = None,
    max_rounds: int = DEFAULT_ROUNDS,
    workers: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
    stop: Stop | None = None,
    language: str | None = None,
) -> Balance:
    """Change the foes until the heroes' win rate is within `tolerance` of `target`.

    `measure` aims at another figure: the chance of a hero `down`, of a `death` or of a `defeat`, or
    the share lost of the party's `hp` or `resources`.
    `change` lists what may change, in order: `number`, `hp`, `damage`. `fights` fresh ones confirm
    the rate: by default, enough for an interval of about ±`tolerance`. The other options are those
    of `simulate`.

    >>> import fracas
    >>> result = balance(fracas.example("nx"), target=0.7, tolerance=0.2, tactics="simple", seed=1)
    >>> result.reached
    True
    >>> result.save("balanced.yaml")
    """
    if not 0 <= target <= 1:
        raise InputError(Message("balance.bad_target"))
    if not FINEST_TOLERANCE <= tolerance <= 0.5:
        raise InputError(Message("balance.bad_tolerance"))
    if fights is not None:
        checked_integer("fights", fights, 1, MAX_FIGHTS)
    if isinstance(encounter, str | PathLike):
        encounter = load(encounter, language)
    if not isinstance(encounter, Encounter):
        raise InputError(Message("balance.needs_file"))
    first_seed = fresh_seed(seed)
    scenario_for(
        encounter, first_seed, max_rounds, tactics=tactics
    )  # refuses what cannot be fought
    require_heroes(encounter.fight)
    typed = change.split(",") if isinstance(change, str) else change or [""]
    levers = list(
        dict.fromkeys(checked_choice(each, "lever", LEVERS, encounter.fight) for each in typed)
    )
    measure = checked_choice(measure, "measure", MEASURES, encounter.fight)
    aim = target if measure == "win" else 1 - target
    foes = FoeScaler(encounter, language)

    with Runner(workers, cluster, progress, stop) as runner:
        seeds = count(first_seed)  # each trial and each confirmation has its own

        def scenario_of(encounter: Encounter) -> Scenario:
            return scenario_for(
                encounter, next(seeds), max_rounds, tactics=tactics, mistakes=mistakes
            )

        def found_in(scenario: Scenario, batch: Batch) -> Proportion:
            results = Results(scenario, batch.totals[0], 0.0, False, language)
            return _in_favour(results.measure(measure), measure)

        def trial(encounter: Encounter, fights: int) -> Proportion:
            scenario = scenario_of(encounter)
            return found_in(scenario, runner.run((scenario,), fights))

        search = Search(foes, aim, tolerance, trial, lambda: runner.stopped)

        def searched() -> Adjustment:
            runner.ahead = fights or fights_for(target, tolerance)
            return search.best(levers)

        def confirm(adjustment: Adjustment) -> tuple[Scenario, Batch]:
            scenario, runner.ahead = scenario_of(foes.rewritten(adjustment)), 0
            enough = max(_FEWEST_FRESH, fights_for(search.chance(adjustment).rate, tolerance))
            return scenario, runner.run((scenario,), fights or enough)

        adjustment = searched()
        seemed_near, (scenario, batch) = search.near(adjustment), confirm(adjustment)
        if not runner.stopped and not _fits(found_in(scenario, batch), aim, tolerance):
            search.learn(adjustment, found_in(scenario, batch))
            other = searched()  # the same foes get no second try, which luck alone would pass
            if not runner.stopped and foes.changes(other) != foes.changes(adjustment):
                adjustment, seemed_near, (scenario, batch) = (
                    other,
                    search.near(other),
                    confirm(other),
                )
    found = replace(foes.rewritten(adjustment), folder=encounter.folder)
    confirmed = Simulation(scenario, batch.totals[0], batch.seconds, runner.stopped, language)
    changes = foes.changes(adjustment)
    before = confirmed.measure(measure)
    if changes or runner.stopped:
        before = _in_favour(search.chance(Adjustment()), measure)
    return Balance(
        found, changes, levers, target, tolerance, before, confirmed, seemed_near, measure
    )
