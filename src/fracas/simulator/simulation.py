"""`simulate`, and what it finds."""

from collections.abc import Sequence
from typing import Any

from fracas.core.state.fight import DRAW
from fracas.core.state.fighter import HEROES
from fracas.dice import COMPILED
from fracas.simulator import summary
from fracas.simulator.assumptions import assumptions
from fracas.simulator.day import NO_REST
from fracas.simulator.findings import Findings
from fracas.simulator.plan import Batch, Plan
from fracas.simulator.planning import Subject, fresh_seed, plan_for
from fracas.simulator.runner import Progress, Runner, Stop
from fracas.simulator.statistics import Chance, margin
from fracas.simulator.totals import Totals

DEFAULT_ROUNDS = 100
FIGURES = ("attacks", "dealt", "taken", "healed", "downs", "deaths")


class Simulation:
    """What many fights came to. Over an adventuring day, a "fight" is the whole day.

    `sides` holds each side's wins; `death` and `wipe` are the fights in which at least one hero
    died, and all did. `rounds` counts fights by their length, and `notable` gives the numbers of
    the `worst`, the `best` and the `longest`.
    """

    def __init__(
        self, plan: Plan, totals: Totals, seconds: float, stopped: bool, language: str | None
    ) -> None:
        self.findings = Findings(plan, totals, language)
        self.name = " → ".join(fight.name for fight in plan.fights)
        self.seed = plan.seed
        self.fights = totals.fights
        self.draws = totals.winners[DRAW]
        self.attacks = totals.attacks
        self.seconds = seconds
        self.compiled = COMPILED
        self.stopped = stopped
        sides = [fighter.side for fight in plan.fights for fighter in fight.fighters]
        self.sides = {
            side: Chance(totals.winners[side], totals.fights)
            for side in sorted(dict.fromkeys(sides), key=lambda side: side != HEROES)
        }
        self.death = Chance(totals.fights - totals.deaths[0], totals.fights)
        self.wipe = Chance(totals.wipes, totals.fights)
        self.rounds = dict(sorted(totals.rounds.items()))
        self.notable = {kind: -number for kind, (_, number) in totals.notable.items()}

    @property
    def rate(self) -> float:
        """How often the heroes win; with no heroes, the first side."""
        return next(iter(self.sides.values())).rate

    @property
    def interval(self) -> tuple[float, float]:
        return next(iter(self.sides.values())).interval

    @property
    def mean_rounds(self) -> float:
        return sum(length * count for length, count in self.rounds.items()) / self.fights

    @property
    def assumptions(self) -> list[str]:
        return assumptions(self.findings)

    def rows(self) -> list[dict[str, Any]]:
        """For a data frame: each creature's figures, as means for one fight."""
        totals = self.findings.totals
        resources = sorted({what for _, what in totals.spent})
        return [
            {"name": who[1], "side": who[2], "encounter": who[0] + 1}
            | {figure: totals.figures[who, figure] / self.fights for figure in FIGURES}
            | {f"spent_{what}": totals.spent[who, what] / self.fights for what in resources}
            for who in self.findings.cast()
        ]

    def as_dict(self) -> dict[str, Any]:
        """What `fracas simulate --json` prints."""
        totals = self.findings.totals
        return {
            "name": self.name,
            "system": self.findings.encounters[0].game.id,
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
            "encounters": [
                {"name": name} | _plain(each, "wins") for name, each in self.findings.stages()
            ],
            "rounds": {
                "mean": self.mean_rounds,
                "counts": {str(length): count for length, count in self.rounds.items()},
            },
            "creatures": [
                row | {"used": self.findings.means(totals.used, who)}
                for who, row in zip(self.findings.cast(), self.rows(), strict=True)
            ],
            "notable": self.notable,
            "assumptions": self.assumptions,
        }

    def html(self) -> str:
        """The report: one page that needs no other file."""
        from fracas.simulator.report import page

        return page(self)

    def __str__(self) -> str:
        return summary.of_simulation(self)

    def __repr__(self) -> str:
        return f"<Simulation {self.name!r}: {self.rate:.1%} of {self.fights} fights>"


def _plain(chance: Chance, counted: str) -> dict[str, Any]:
    return {counted: chance.count, "rate": chance.rate, "interval": list(chance.interval)}


def _widest_margin(batch: Batch) -> float:
    totals = batch.totals[0]
    counts = (*totals.winners.values(), totals.deaths[0], totals.wipes)
    return max(margin(Chance(count, totals.fights).interval) for count in counts)


def simulate(
    encounter: Subject,
    *,
    fights: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    tactics: str | None = None,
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
    `tactics` replaces everyone's. `rest` is taken between the encounters of a day. `workers=None`
    uses every core if the run is long enough. `progress(done, total)` is called as it goes, and
    once `stop()` is true the result so far comes back.

    >>> import fracas
    >>> result = simulate(fracas.example("nx"), fights=20, seed=1)
    >>> low, high = result.interval
    >>> low <= result.rate <= high  # how often the heroes win
    True
    """
    plan = plan_for(encounter, fresh_seed(seed), max_rounds, rest, tactics, language)
    with Runner(workers, cluster, progress, stop) as runner:
        batch = runner.run((plan,), fights, precision, _widest_margin)
    return Simulation(plan, batch.totals[0], batch.seconds, runner.stopped, language)
