"""What a run played and counted, for whatever puts it into words or plays it again."""

from fracas.core.state.fighter import HEROES
from fracas.locales import Words
from fracas.simulator.plan import Plan
from fracas.simulator.statistics import Chance
from fracas.simulator.totals import Totals, Who


class Findings:
    def __init__(self, plan: Plan, totals: Totals, language: str | None) -> None:
        self.plan, self.totals, self.encounters = plan, totals, plan.fights
        self.words = Words(language, self.encounters[0].game.catalogues)

    def cast(self) -> list[Who]:
        """The heroes first, and on each side the summoned last."""
        listed = dict.fromkeys(who for who, _ in self.plan.cast())
        return sorted([*listed, *self.summoned()], key=lambda who: who[2] != HEROES)

    def summoned(self) -> list[Who]:
        listed = {who for who, _ in self.plan.cast()}
        return sorted({who for who, _ in self.totals.figures} - listed)

    def means(self, counts: dict[tuple[Who, str], int], who: Who) -> dict[str, float]:
        own = sorted((what, count) for (whose, what), count in counts.items() if whose == who)
        return {what: count / self.totals.fights for what, count in own}

    def stages(self) -> list[tuple[str, Chance]]:
        """For each encounter, how often the heroes get past it."""
        return [
            (fight.name, Chance(self.totals.cleared[stage], self.totals.fights))
            for stage, fight in enumerate(self.encounters)
        ]
