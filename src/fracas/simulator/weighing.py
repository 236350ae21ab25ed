"""`weigh`: what each ability, item and weapon is worth, by the same fights with it and without."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from fracas.core.editions import game_keys
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import Fighter
from fracas.core.state.sheet import Sheet
from fracas.errors import InputError
from fracas.locales import Message
from fracas.simulator.arguments import Playable, fresh_seed, require_heroes, scenario_for
from fracas.simulator.confidence_intervals import paired_interval
from fracas.simulator.parallel.runner import Progress, Runner, Stop
from fracas.simulator.playing.scenario import Batch
from fracas.simulator.playing.totals import WHOLE
from fracas.simulator.reports.html_report import html_report
from fracas.simulator.reports.plots import weights_plot
from fracas.simulator.reports.text_report import columns, heading, points, title
from fracas.simulator.simulation import DEFAULT_ROUNDS, Simulation

DEFAULT_FIGHTS = 300
MAX_THINGS = 120


@dataclass(frozen=True)
class Weight:
    """`difference` is the heroes' win rate with it, less without; `hp_saved` is of their HP."""

    who: str
    name: str
    kind: str  # ability, item or weapon
    difference: float
    interval: tuple[float, float]
    hp_saved: float


class Weighing:
    """What `weigh` gives. `weights` has the weightiest first, and `simulation` has them all in."""

    def __init__(self, simulation: Simulation, weights: list[Weight]) -> None:
        self.simulation = simulation
        self.weights = sorted(weights, key=lambda w: (-abs(w.difference), -abs(w.hp_saved)))

    def rows(self) -> list[dict[str, Any]]:
        """For a data frame."""
        return [asdict(weight) | {"interval": list(weight.interval)} for weight in self.weights]

    def as_dict(self) -> dict[str, Any]:
        """What `fracas weigh --json` prints."""
        result = self.simulation
        return {
            "name": result.name,
            **game_keys(result.encounters[0].game),
            "seed": result.seed,
            "fights": result.fights,
            "stopped": result.stopped,
            "rate": result.rate,
            "abilities": self.rows(),
        }

    def table(self) -> list[list[str]]:
        """With its headings."""
        words = self.simulation.words
        headings = [words(f"weigh.{key}") for key in ("who", "what", "wins", "interval", "hp")]
        return [headings] + [
            [
                weight.who,
                weight.name,
                points(words, weight.difference),
                words(
                    "result.span",
                    low=points(words, weight.interval[0]),
                    high=points(words, weight.interval[1]),
                ),
                points(words, weight.hp_saved),
            ]
            for weight in self.weights
        ]

    def plot(self) -> str:
        """An SVG."""
        bars = [(f"{w.who} · {w.name}", w.difference, w.interval) for w in self.weights]
        return weights_plot(self.simulation.words, bars)

    def html(self) -> str:
        """The simulation's report, with the weights."""
        return html_report(self.simulation, (self.plot(), self.table()))

    def __str__(self) -> str:
        result = self.simulation
        told = result.words("weigh.told", rate=result.words.percent(result.rate))
        return "\n".join(
            [title(result), heading(result), told, "", *columns(self.table(), (0, 1, 3))]
        )

    def __repr__(self) -> str:
        return f"<Weighing {self.simulation.name!r}: {len(self.weights)} things>"


def weigh(
    encounter: Playable,
    *,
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
) -> Weighing:
    """Play 300 fights, then the same without each thing in turn. The options are `simulate`'s.

    >>> import fracas
    >>> heaviest = weigh(fracas.example("nx"), fights=2, tactics="simple", seed=1).weights[0]
    >>> heaviest.interval[0] <= heaviest.difference <= heaviest.interval[1]
    True
    """
    seed = fresh_seed(seed)
    whole = scenario_for(encounter, seed, max_rounds, "none", tactics, language, mistakes)
    fight = whole.fights[0]
    require_heroes(fight)
    things = list(dict.fromkeys(_things(fight)))
    if not 0 < len(things) <= MAX_THINGS:
        raise InputError(Message("weigh.how_many", count=len(things), limit=MAX_THINGS))
    lacking = [scenario_for(_without(fight, *thing), seed, max_rounds) for thing in things]
    with Runner(workers, cluster, progress, stop) as runner:
        batch = runner.run((whole, *lacking), DEFAULT_FIGHTS if fights is None else fights)
    weights = [_weight(batch, place, *thing) for place, thing in enumerate(things, 1)]
    simulation = Simulation(whole, batch.totals[0], batch.seconds, runner.stopped, language)
    return Weighing(simulation, weights)


def _owner(fighter: Fighter) -> str:
    """Copies of one foe lose a thing together."""
    return fighter.name if fighter.hero else fighter.sheet.name


def _things(fight: Fight) -> Iterator[tuple[str, str, str]]:
    for fighter in fight.fighters:
        sheet = fighter.sheet
        for ability in sheet.abilities + sheet.triggered:
            yield _owner(fighter), ability.name, "item" if ability.item else "ability"
        for weapon in sheet.weapons:
            yield _owner(fighter), weapon.name, "weapon"


def _without(fight: Fight, who: str, name: str, kind: str) -> Fight:
    """One who loses the weapon in its hand takes up the first that it has left."""
    lacking = fight.copy()
    for fighter in lacking.fighters:
        if _owner(fighter) == who:
            fighter.sheet = sheet = _sheet_without(fighter.sheet, name, kind)
            held = tuple(weapon for weapon in fighter.held if weapon in sheet.weapons)
            fighter.held = held or sheet.weapons[: len(fighter.held[:1])]
    return lacking


def _sheet_without(sheet: Sheet, name: str, kind: str) -> Sheet:
    if kind == "weapon":
        return replace(sheet, weapons=tuple(each for each in sheet.weapons if each.name != name))
    return replace(
        sheet,
        abilities=tuple(each for each in sheet.abilities if each.name != name),
        triggered=tuple(each for each in sheet.triggered if each.name != name),
    )


def _weight(batch: Batch, place: int, who: str, name: str, kind: str) -> Weight:
    gained = sum(n for won, n in batch.patterns.items() if won[0] and not won[place])
    lost = sum(n for won, n in batch.patterns.items() if won[place] and not won[0])
    saved = (batch.totals[place].hp_lost - batch.totals[0].hp_lost) / WHOLE / batch.fights
    interval = paired_interval(gained, lost, batch.fights)
    return Weight(who, name, kind, (gained - lost) / batch.fights, interval, saved)
