"""`compare`: two versions of an encounter or of a day, both played from the same seeds."""

from collections.abc import Sequence
from typing import Any

from fracas.core.editions import game_keys
from fracas.simulator.arguments import Playables, fresh_seed, require_heroes, scenario_for
from fracas.simulator.confidence_intervals import margin, paired_interval
from fracas.simulator.parallel.runner import Progress, Runner, Stop
from fracas.simulator.playing.adventuring_day import NO_REST
from fracas.simulator.playing.scenario import Batch, Scenario
from fracas.simulator.reports.assumptions import assumptions
from fracas.simulator.reports.text_report import assumption_lines, columns, heading, number, points
from fracas.simulator.simulation import DEFAULT_ROUNDS, Simulation

_GAINED, _LOST = (False, True), (True, False)


def _interval(batch: Batch) -> tuple[float, float]:
    return paired_interval(batch.patterns[_GAINED], batch.patterns[_LOST], batch.fights)


class EncounterComparison:
    """`difference` is the heroes' win rate in `second`, less that in `first`."""

    def __init__(
        self, scenarios: tuple[Scenario, ...], batch: Batch, stopped: bool, language: str | None
    ) -> None:
        self.first, self.second = (
            Simulation(scenario, totals, batch.seconds, stopped, language)
            for scenario, totals in zip(scenarios, batch.totals, strict=True)
        )
        self.difference = (batch.patterns[_GAINED] - batch.patterns[_LOST]) / batch.fights
        self.interval = _interval(batch)

    def rows(self) -> list[dict[str, Any]]:
        """For a data frame: one row for each version."""
        return [
            {
                "version": version,
                "name": each.name,
                **game_keys(each.encounters[0].game),
                "rate": each.rate,
                "death": each.death.rate,
                "wipe": each.wipe.rate,
                "rounds": each.mean_rounds,
            }
            for version, each in (("first", self.first), ("second", self.second))
        ]

    def as_dict(self) -> dict[str, Any]:
        """What `fracas compare --json` prints."""
        return {
            "difference": self.difference,
            "interval": list(self.interval),
            "fights": self.first.fights,
            "seed": self.first.seed,
            "first": self.first.as_dict(),
            "second": self.second.as_dict(),
        }

    def __str__(self) -> str:
        words, both = self.first.words, (self.first, self.second)
        low, high = self.interval
        table = [
            ["", words("compare.first"), words("compare.second")],
            *self._editions(),
            [words("result.heroes_win"), *(words.percent(each.rate) for each in both)],
            [words("result.death"), *(words.percent(each.death.rate) for each in both)],
            [words("result.wipe"), *(words.percent(each.wipe.rate) for each in both)],
            *self._stages(),
            [words("compare.rounds"), *(number(words, each.mean_rounds, 1) for each in both)],
        ]
        shares = {"low": low, "high": high, "points": self.difference}
        return "\n".join(
            [
                self._names(),
                heading(self.first),
                "",
                *columns(table),
                "",
                words("compare.difference", **{k: points(words, v) for k, v in shares.items()}),
                words("compare." + ("better" if low > 0 else "worse" if high < 0 else "unclear")),
                "",
                *assumption_lines(words, self._assumptions()),
            ]
        )

    def __repr__(self) -> str:
        return f"<EncounterComparison: {self.difference:+.1%} over {self.first.fights} pairs>"

    def _names(self) -> str:
        first, second = self.first.name, self.second.name
        if first == second:
            return first
        return self.first.words("compare.names", first=first, second=second)

    def _editions(self) -> list[list[str]]:
        both = (self.first, self.second)
        names = [each.words.term(each.encounters[0].game.edition, "edition") for each in both]
        return [[self.first.words("builder.edition"), *names]] if any(names) else []

    def _stages(self) -> list[list[str]]:
        """How far the heroes get, if both days have as many encounters."""
        words, first, second = self.first.words, self.first.stages(), self.second.stages()
        if len(first) != len(second):
            return []
        return [
            [
                words("result.past", name=" / ".join(dict.fromkeys((name, other)))),
                *(words.percent(each.rate) for each in (before, after)),
            ]
            for (name, before), (other, after) in zip(first[:-1], second[:-1], strict=True)
        ]

    def _assumptions(self) -> list[str]:
        words = self.first.words
        first, second = (assumptions(each, counted=False) for each in (self.first, self.second))
        return [
            *(line for line in first if line in second),
            *(words("compare.only_first", line=line) for line in first if line not in second),
            *(words("compare.only_second", line=line) for line in second if line not in first),
        ]


def compare(
    first: Playables,
    second: Playables,
    *,
    fights: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    tactics: str | None = None,
    mistakes: float | None = None,
    rest: str | Sequence[str] = NO_REST,
    max_rounds: int = DEFAULT_ROUNDS,
    workers: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
    stop: Stop | None = None,
    language: str | None = None,
) -> EncounterComparison:
    """What a change does to the heroes' win rate. The options are those of `simulate`.

    Either side may be a list of encounters, played as a day with `rest` between them.

    >>> import fracas
    >>> fight = fracas.example("nx")
    >>> compare(fight, fight, fights=20, seed=1).difference  # both get the same dice
    0.0
    """
    seed = fresh_seed(seed)
    scenarios = tuple(
        scenario_for(each, seed, max_rounds, rest, tactics, language, mistakes)
        for each in (first, second)
    )
    for scenario in scenarios:
        require_heroes(scenario.fights[0])
    with Runner(workers, cluster, progress, stop) as runner:
        batch = runner.run(scenarios, fights, precision, lambda batch: margin(_interval(batch)))
    return EncounterComparison(scenarios, batch, runner.stopped, language)
