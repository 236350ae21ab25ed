"""A simulation's figures: win rates, deaths, rounds, and each creature's averages."""

from typing import Any

from fracas.core.state.fight import DRAW
from fracas.core.state.fighter import HEROES
from fracas.dice import COMPILED
from fracas.locales import Words
from fracas.simulator.confidence_intervals import Proportion
from fracas.simulator.playing.scenario import Scenario
from fracas.simulator.playing.totals import WHOLE, CreatureKey, Totals

FIGURES = ("attacks", "dealt", "taken", "healed", "downs", "deaths")


class Results:
    """What many fights came to. Over an adventuring day, a "fight" is the whole day.

    `sides` holds each side's wins; `death` and `wipe` are the fights in which at least one hero
    died, and all did, and `down` those in which one fell. `hp_lost` and `resources_spent` are mean
    shares of the party's.
    `rounds` counts fights by their length, and `notable` gives the numbers of
    the `worst`, the `best` and the `longest`.
    """

    def __init__(
        self,
        scenario: Scenario,
        totals: Totals,
        seconds: float,
        stopped: bool,
        language: str | None,
    ) -> None:
        self.scenario, self.totals, self.encounters = scenario, totals, scenario.fights
        self.words = Words(language, self.encounters[0].game.catalogues)
        self.name = " → ".join(fight.name for fight in scenario.fights)
        self.seed = scenario.seed
        self.fights = totals.fights
        self.draws = totals.winners[DRAW]
        self.attacks = totals.attacks
        self.seconds = seconds
        self.compiled = COMPILED
        self.stopped = stopped
        sides = [fighter.side for fight in scenario.fights for fighter in fight.fighters]
        self.sides = {
            side: Proportion(totals.winners[side], totals.fights)
            for side in sorted(dict.fromkeys(sides), key=lambda side: side != HEROES)
        }
        self.death = Proportion(totals.fights - totals.deaths[0], totals.fights)
        self.wipe = Proportion(totals.wipes, totals.fights)
        self.down = Proportion(totals.downs, totals.fights)
        self.hp_lost = Proportion(totals.hp_lost / WHOLE, totals.fights)
        self.resources_spent = Proportion(totals.resources_spent / WHOLE, totals.fights)
        self.curve: list[tuple[float, Results]] = []  # the same fights, by the heroes' mistakes
        self.rounds = dict(sorted(totals.rounds.items()))
        self.notable = {kind: -rank[-1] for kind, rank in totals.notable.items()}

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

    def measure(self, name: str) -> Proportion:
        """A `defeat` is a fight that the heroes lose, or else a wipe, if those are more."""
        won = self.totals.winners[HEROES]
        return {
            "win": Proportion(won, self.fights),
            "defeat": Proportion(max(self.fights - won - self.draws, self.wipe.count), self.fights),
            "down": self.down,
            "death": self.death,
            "hp": self.hp_lost,
            "resources": self.resources_spent,
        }[name]

    @property
    def stalled(self) -> list[dict[str, Any]]:
        """Why the draws were draws, the commonest first."""
        stalls = sorted(self.totals.stalls.items(), key=lambda item: (-item[1], item[0]))
        return [
            {"reason": self.words(f"stall.{kind}", who=who), "kind": kind, "who": who, "count": n}
            for (kind, who), n in stalls
        ]

    def rows(self) -> list[dict[str, Any]]:
        """For a data frame: each creature's figures, as means for one fight."""
        totals = self.totals
        resources = sorted({what for _, what in totals.spent})
        return [
            {"name": who[1], "side": who[2], "encounter": who[0] + 1}
            | {figure: totals.figures[who, figure] / self.fights for figure in FIGURES}
            | {f"spent_{what}": totals.spent[who, what] / self.fights for what in resources}
            for who in self.creatures()
        ]

    def creatures(self) -> list[CreatureKey]:
        """The heroes first, and on each side the summoned last."""
        listed = dict.fromkeys(who for who, _ in self.scenario.creatures())
        return sorted([*listed, *self.summoned()], key=lambda who: who[2] != HEROES)

    def summoned(self) -> list[CreatureKey]:
        listed = {who for who, _ in self.scenario.creatures()}
        return sorted({who for who, _ in self.totals.figures} - listed)

    def per_fight(
        self, counts: dict[tuple[CreatureKey, str], int], who: CreatureKey
    ) -> dict[str, float]:
        own = sorted((what, count) for (whose, what), count in counts.items() if whose == who)
        return {what: count / self.totals.fights for what, count in own}

    def stages(self) -> list[tuple[str, Proportion]]:
        """For each encounter, how often the heroes get past it."""
        return [
            (fight.name, Proportion(self.totals.cleared[stage], self.totals.fights))
            for stage, fight in enumerate(self.encounters)
        ]
