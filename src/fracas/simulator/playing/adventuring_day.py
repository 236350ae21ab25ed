"""Plays a day of encounters with rests between, or a lone fight, once for each seed of a batch."""

from collections.abc import Callable
from typing import Final, final

from fracas.core.rules.joining import heroes_of
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DEAD, HEROES, Fighter
from fracas.core.tactics.choosing.mistakes import LUCK
from fracas.dice import Generator
from fracas.simulator.playing.fight_loop import BatchCounts, CreatureCounts, SimulatedFight
from fracas.simulator.playing.totals import WHOLE, CreatureKey, Rank, Totals

NO_REST: Final = "none"
RESTS: Final = (NO_REST, "short", "long")

# Gives the day's encounter of that index, with the heroes as the one before has left them.
NextEncounter = Callable[[int, list[Fighter]], Fight]


@final
class Day:
    """Encounters that the heroes meet one after the other. Most days have only one."""

    def __init__(
        self,
        fights: list[Fight],
        seed: int,
        max_rounds: int,
        rests: list[str],
        next_encounter: NextEncounter,
    ) -> None:
        self.fights = fights
        self.seed = seed
        self.max_rounds = max_rounds
        self.rests = rests
        self.next_encounter = next_encounter
        self.dice = Generator(seed)
        self.counts = BatchCounts()
        self.first_counts = self._counts_in(fights[0], 0)
        self.party: list[Fighter] = []
        self._stores = [_stores_of(fights[0], hero) for hero in heroes_of(fights[0])]
        self._errs = any(f.sheet.mistakes > 0.0 for fight in fights for f in fight.fighters)
        self.played: list[SimulatedFight] = []
        self.openings: list[tuple[Fight, int]] | None = None  # kept, with the dice, for a replay

    def play(self, number: int) -> str:
        """Gives the winner: the heroes, only if they win every encounter."""
        self.dice.reseed(self.seed, number)
        self.played.clear()
        for stage, opening in enumerate(self.fights):
            if stage:
                self._rest(self.played[-1].fight, self.rests[stage - 1])
                fight = self.next_encounter(stage, self.party)
                creatures = self._counts_in(fight, stage)
            else:
                fight, creatures = opening.copy(), self.first_counts
            self.party = heroes_of(fight)
            if self._errs:
                fight.counters[LUCK] = Generator(self.seed, -number).face(1 << 30)
            if self.openings is not None:
                self.openings.append((fight.copy(), self.dice.state))
            simulated = SimulatedFight(fight, self.dice, self.counts, stage, creatures)
            self.played.append(simulated)
            simulated.play(self.max_rounds)
            if simulated.winner != HEROES:
                return simulated.winner
        return HEROES

    def _counts_in(self, fight: Fight, stage: int) -> list[CreatureCounts]:
        return [self.counts.of(creature_key(fighter, stage)) for fighter in fight.fighters]

    def _rest(self, fight: Fight, length: str) -> None:
        """What it heals and spends is left out of the fights' figures."""
        camp = SimulatedFight(fight, self.dice, BatchCounts(), 0, [])
        for hero in self.party:
            if hero.alive and length != NO_REST:
                fight.game.rest(camp, hero, length == "long")

    def _share_spent(self, first_party: list[Fighter]) -> int:
        """The mean over the stores that the heroes set out with, in parts of `WHOLE`."""
        now = {hero.name: hero for hero in self.party}
        shares = [
            WHOLE * max(0, had - _left(now.get(hero.name, hero), store)) // had
            for hero, stores in zip(first_party, self._stores, strict=True)
            for store, had in stores
        ]
        return sum(shares) // len(shares) if shares else 0

    def run(self, first: int, count: int) -> tuple[Totals, list[bool]]:
        """Plays those numbers, on a fresh day. Also says of each whether the heroes won."""
        winners: dict[str, int] = {}
        lengths: dict[int, int] = {}
        deaths: dict[int, int] = {}
        cleared = [0] * len(self.fights)
        won: list[bool] = []
        wipes = downs = hp_lost = spent = 0
        first_party = heroes_of(self.fights[0])
        full = max(1, sum([hero.sheet.hp for hero in first_party]))
        missing_at_first = full - sum([hero.hp for hero in first_party])
        worst: Rank = ()
        best: Rank = ()
        longest: Rank = ()
        for number in range(first, first + count):
            winner = self.play(number)
            rounds = dead = missing = 0
            for simulated in self.played:
                rounds += simulated.rounds
                cleared[simulated.stage] += simulated.winner == HEROES
            for hero in self.party:
                dead += hero.status == DEAD
                missing += hero.sheet.hp - hero.hp
            won.append(winner == HEROES)
            winners[winner] = winners.get(winner, 0) + 1
            lengths[rounds] = lengths.get(rounds, 0) + 1
            deaths[dead] = deaths.get(dead, 0) + 1
            downs += any(simulated.hero_fell for simulated in self.played)
            hp_lost += WHOLE * min(full, max(0, missing - missing_at_first)) // full
            spent += self._share_spent(first_party)
            wipes += 0 < dead == len(self.party)
            lost = int(winner != HEROES)
            worst = _higher(worst, (lost, dead, missing, -number))
            best = _higher(best, (-lost, -dead, -missing, -number))
            longest = _higher(longest, (rounds, -number))
        totals = _totals_of(self.counts)
        totals.fights, totals.wipes = count, wipes
        totals.downs, totals.hp_lost, totals.resources_spent = downs, hp_lost, spent
        totals.winners.update(winners)
        totals.rounds.update(lengths)
        totals.deaths.update(deaths)
        totals.cleared.update(dict(enumerate(cleared)))
        totals.notable = {"worst": worst, "best": best, "longest": longest} if count else {}
        return totals, won


def _stores_of(fight: Fight, hero: Fighter) -> list[tuple[str, int]]:
    """Its resources, uses and items, with how many it has."""
    priced = {name for each in hero.sheet.abilities + hero.sheet.triggered for name in each.spends}
    names = [name for name in fight.game.resources if name in priced or hero.stat(name)]
    return [(name, _left(hero, name)) for name in [*names, *hero.stock] if _left(hero, name) > 0]


def _left(hero: Fighter, store: str) -> int:
    return hero.stock.get(store, hero.count(store))


def _higher(first: Rank, second: Rank) -> Rank:
    return second if second > first else first


def creature_key(fighter: Fighter, stage: int) -> CreatureKey:
    """A hero is the same one all day."""
    return (0 if fighter.hero else stage, fighter.name, fighter.side)


def _totals_of(counts: BatchCounts) -> Totals:
    totals = Totals()
    totals.rulings.update(counts.rulings)
    totals.stalls.update(counts.stalls)
    for who, counted in counts.creatures.items():
        totals.attacks += counted.attacks
        totals.figures[who, "attacks"] = counted.attacks
        totals.figures[who, "dealt"] = counted.dealt
        totals.figures[who, "taken"] = counted.taken
        totals.figures[who, "healed"] = counted.healed
        totals.figures[who, "downs"] = counted.downs
        totals.figures[who, "deaths"] = counted.deaths
        for what, amount in counted.spent.items():
            totals.spent[who, what] = amount
        for what, amount in counted.used.items():
            totals.used[who, what] = amount
    return totals
