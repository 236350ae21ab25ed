"""A numbered fight, or a day of them, played from its own seed; and a batch of those."""

from collections.abc import Callable
from typing import Final, final

from fracas.core.state.conditions import SUMMONED
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import DEAD, GONE, HEROES, Fighter
from fracas.dice import Generator
from fracas.simulator.loop import Bout, Ledger, Record
from fracas.simulator.totals import Totals, Who

NO_REST: Final = "none"
RESTS: Final = (NO_REST, "short", "long")
_A_DEATH: Final = 1 << 32  # in a fight's score, it outweighs any loss of HP
_A_DEFEAT: Final = 1 << 48

# Gives the day's encounter of that index, with the heroes as the one before has left them.
LeadIn = Callable[[int, list[Fighter]], Fight]


@final
class Day:
    """Encounters that the heroes meet one after the other. Most days have only one."""

    def __init__(
        self, fights: list[Fight], seed: int, max_rounds: int, rests: list[str], lead_in: LeadIn
    ) -> None:
        self.fights = fights
        self.seed = seed
        self.max_rounds = max_rounds
        self.rests = rests
        self.lead_in = lead_in
        self.dice = Generator(seed)
        self.ledger = Ledger()
        self.first_records = self._records(fights[0], 0)
        self.party: list[Fighter] = []
        self.bouts: list[Bout] = []
        self.openings: list[tuple[Fight, int]] | None = None  # kept, with the dice, for a replay

    def play(self, number: int) -> str:
        """Gives the winner: the heroes, only if they win every encounter."""
        self.dice.reseed(self.seed, number)
        self.bouts.clear()
        for stage, opening in enumerate(self.fights):
            if stage:
                self._rest(self.bouts[-1].fight, self.rests[stage - 1])
                fight = self.lead_in(stage, self.party)
                records = self._records(fight, stage)
            else:
                fight, records = opening.copy(), self.first_records
            self.party = [
                f for f in fight.fighters if f.hero and f.status != GONE and not f.has(SUMMONED)
            ]
            if self.openings is not None:
                self.openings.append((fight.copy(), self.dice.state))
            bout = Bout(fight, self.dice, self.ledger, stage, records)
            self.bouts.append(bout)
            bout.play(self.max_rounds)
            if bout.winner != HEROES:
                return bout.winner
        return HEROES

    def _records(self, fight: Fight, stage: int) -> list[Record]:
        return [self.ledger.record(who_is(fighter, stage)) for fighter in fight.fighters]

    def _rest(self, fight: Fight, length: str) -> None:
        """What it heals and spends is left out of the fights' figures."""
        camp = Bout(fight, self.dice, Ledger(), 0, [])
        for hero in self.party:
            if hero.alive and length != NO_REST:
                fight.game.rest(camp, hero, length == "long")

    def run(self, first: int, count: int) -> tuple[Totals, list[bool]]:
        """Plays those numbers, on a fresh day. Also says of each whether the heroes won."""
        winners: dict[str, int] = {}
        lengths: dict[int, int] = {}
        deaths: dict[int, int] = {}
        cleared = [0] * len(self.fights)
        won: list[bool] = []
        wipes, worst, best, longest = 0, (-1, 0), (-2 * _A_DEFEAT, 0), (-1, 0)
        for number in range(first, first + count):
            winner = self.play(number)
            rounds = dead = missing = 0
            for bout in self.bouts:
                rounds += bout.rounds
                cleared[bout.stage] += bout.winner == HEROES
            for hero in self.party:
                dead += hero.status == DEAD
                missing += hero.sheet.hp - hero.hp
            won.append(winner == HEROES)
            winners[winner] = winners.get(winner, 0) + 1
            lengths[rounds] = lengths.get(rounds, 0) + 1
            deaths[dead] = deaths.get(dead, 0) + 1
            wipes += 0 < dead == len(self.party)
            harm = (0 if winner == HEROES else _A_DEFEAT) + dead * _A_DEATH + missing
            if harm > worst[0]:
                worst = (harm, -number)
            if -harm > best[0]:
                best = (-harm, -number)
            if rounds > longest[0]:
                longest = (rounds, -number)
        totals = _totals_of(self.ledger)
        totals.fights, totals.wipes = count, wipes
        totals.winners.update(winners)
        totals.rounds.update(lengths)
        totals.deaths.update(deaths)
        totals.cleared.update(dict(enumerate(cleared)))
        totals.notable = {"worst": worst, "best": best, "longest": longest} if count else {}
        return totals, won


def who_is(fighter: Fighter, stage: int) -> Who:
    """A hero is the same one all day."""
    return (0 if fighter.hero else stage, fighter.name, fighter.side)


def _totals_of(ledger: Ledger) -> Totals:
    totals = Totals()
    totals.rulings.update(ledger.rulings)
    for who, record in ledger.records.items():
        totals.attacks += record.attacks
        totals.figures[who, "attacks"] = record.attacks
        totals.figures[who, "dealt"] = record.dealt
        totals.figures[who, "taken"] = record.taken
        totals.figures[who, "healed"] = record.healed
        totals.figures[who, "downs"] = record.downs
        totals.figures[who, "deaths"] = record.deaths
        for what, amount in record.spent.items():
            totals.spent[who, what] = amount
        for what, amount in record.used.items():
            totals.used[who, what] = amount
    return totals
