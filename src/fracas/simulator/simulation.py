"""`simulate`: plays an encounter many times, and gives a `Simulation`."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from fracas.core.editions import game_keys
from fracas.simulator.arguments import Playables, fresh_seed, scenario_for, with_mistakes
from fracas.simulator.confidence_intervals import Proportion, margin
from fracas.simulator.parallel.runner import Progress, Runner, Stop
from fracas.simulator.playing.adventuring_day import NO_REST
from fracas.simulator.playing.scenario import Batch, Scenario
from fracas.simulator.reports.assumptions import assumptions
from fracas.simulator.reports.difficulty import difficulty
from fracas.simulator.reports.results import Results
from fracas.simulator.reports.text_report import text_report

DEFAULT_ROUNDS = 100
_DIAL = (0.0, 0.25, 0.5, 0.75, 1.0)
_MOST_AT_A_POINT = 2000  # fights


class Simulation(Results):
    """What `simulate` gives: the figures, with their assumptions and their reports."""

    @property
    def assumptions(self) -> list[str]:
        return assumptions(self)

    @property
    def verdict(self) -> str:
        """From `trivial` to `hopeless`, or `undecided`; empty if there are no heroes."""
        return difficulty(self)[0]

    def as_dict(self) -> dict[str, Any]:
        """What `fracas simulate --json` prints."""
        totals = self.totals
        return {
            "name": self.name,
            **game_keys(self.encounters[0].game),
            "seed": self.seed,
            "fights": self.fights,
            "draws": self.draws,
            "attacks": self.attacks,
            "seconds": self.seconds,
            "compiled": self.compiled,
            "stopped": self.stopped,
            "sides": {side: _plain(chance, "wins") for side, chance in self.sides.items()},
            "death": _plain(self.death, "count"),
            "wipe": _plain(self.wipe, "count"),
            "down": _plain(self.down, "count"),
            "hp_lost": {"rate": self.hp_lost.rate, "interval": list(self.hp_lost.interval)},
            "resources_spent": {
                "rate": self.resources_spent.rate,
                "interval": list(self.resources_spent.interval),
            },
            "verdict": self.verdict or None,
            "stalled": self.stalled,
            "curve": [
                {"mistakes": share, "rate": each.rate, "interval": list(each.interval)}
                for share, each in self.curve
            ],
            "encounters": [{"name": name} | _plain(each, "wins") for name, each in self.stages()],
            "rounds": {
                "mean": self.mean_rounds,
                "counts": {str(length): count for length, count in self.rounds.items()},
            },
            "creatures": [
                row | {"used": self.per_fight(totals.used, who)}
                for who, row in zip(self.creatures(), self.rows(), strict=True)
            ],
            "notable": self.notable,
            "assumptions": self.assumptions,
        }

    def html(self) -> str:
        """The report: one page that needs no other file."""
        from fracas.simulator.reports.html_report import html_report

        return html_report(self)

    def __str__(self) -> str:
        return text_report(self)

    def __repr__(self) -> str:
        return f"<Simulation {self.name!r}: {self.rate:.1%} of {self.fights} fights>"


def _plain(chance: Proportion, counted: str) -> dict[str, Any]:
    return {counted: chance.count, "rate": chance.rate, "interval": list(chance.interval)}


def _widest_margin(batch: Batch) -> float:
    totals = batch.totals[0]
    counts = (*totals.winners.values(), totals.deaths[0], totals.wipes)
    return max(margin(Proportion(count, totals.fights).interval) for count in counts)


def simulate(
    encounter: Playables,
    *,
    fights: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    tactics: str | None = None,
    mistakes: float | None = None,
    curve: bool = False,
    rest: str | Sequence[str] = NO_REST,
    max_rounds: int = DEFAULT_ROUNDS,
    workers: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
    stop: Stop | None = None,
    language: str | None = None,
) -> Simulation:
    """Play an encounter, or a list of them as an adventuring day, 1,000 times by default.

    A `Table` is played on from where it stands, and is left as it is.
    With `precision=0.01`, it runs until every interval is within ±1%, and `fights` is a cap.
    `tactics` replaces everyone's, and `mistakes` the heroes'. With `curve`, a fifth as many fights
    are played at each of five values of it, for the report to plot.
    `rest` is taken between the encounters of a day. `workers=None`
    uses every core if the run is long enough. `progress(done, total)` is called as it goes, and
    once `stop()` is true the result so far comes back.

    >>> import fracas
    >>> result = simulate(fracas.example("nx"), fights=20, seed=1)
    >>> low, high = result.interval
    >>> low <= result.rate <= high  # how often the heroes win
    True
    """
    seed = fresh_seed(seed)
    scenario = scenario_for(encounter, seed, max_rounds, rest, tactics, language, mistakes)
    with Runner(workers, cluster, progress, stop) as runner:
        batch = runner.run((scenario,), fights, precision, _widest_margin)
        result = Simulation(scenario, batch.totals[0], batch.seconds, runner.stopped, language)
        if curve and not runner.stopped and _can_err(scenario):
            dial = tuple(with_mistakes(scenario, share) for share in _DIAL)
            points = runner.run(
                dial, min(_MOST_AT_A_POINT, ceil(result.fights / len(_DIAL)))
            ).totals
            result.curve = [
                (share, Results(each, totals, 0.0, runner.stopped, language))
                for share, each, totals in zip(_DIAL, dial, points, strict=True)
            ]
    return result


def _can_err(scenario: Scenario) -> bool:
    return any(f.hero and f.sheet.tactics == "skilled" for _, f in scenario.creatures())
