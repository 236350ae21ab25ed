"""The simulator's way to run a rule: dice from a generator, choices by tactics, events counted."""

from collections.abc import Callable
from typing import Final, final

from fracas.core.actions import Action, Order, attempt
from fracas.core.context import Context
from fracas.core.fight import DRAW, Fight
from fracas.core.fighter import DEAD, GONE, HEROES, NOBODY, Fighter
from fracas.core.modifiers import SUMMONED
from fracas.core.questions import NEVER, Choice, Question
from fracas.core.turns import advance, close_turn, open_fight
from fracas.dice import Generator, Roll
from fracas.simulator.totals import Totals, Who

AFTERMATH_ROUNDS: Final = 10
NO_REST: Final = "none"
_A_DEATH: Final = 1 << 32  # in a fight's score, it outweighs any loss of HP
_A_DEFEAT: Final = 1 << 48

# Gives an encounter with these heroes in it, as the fight before has left them.
LeadIn = Callable[[Fight, list[Fighter], Fight], Fight]


def choice_for(fight: Fight, question: Question) -> Choice | None:
    """What the tactics answer; None if the question is the GM's."""
    who = question.choices[0].who
    if who is NOBODY:
        return None
    return Choice(who, fight.game.tactics[who.sheet.tactics].answer(fight, who, question))


def order_for(
    fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
) -> Order | None:
    if who.standing and who.standing.get(question.kind, who.standing.get("*")) == NEVER:
        return None
    return fight.game.tactics[who.sheet.tactics].command(fight, who, question, actions)


def take_up(ctx: Context) -> None:
    """Open a fight that has not begun, or make sure that one under way has a turn open."""
    if ctx.fight.round == 0:
        open_fight(ctx)
    else:
        advance(ctx)


def play_turn(ctx: Context) -> Fighter:
    """Whoever is up plays by its tactics. Its turn stays open."""
    fight = ctx.fight
    actor = fight.fighters[fight.active if fight.active >= 0 else fight.actors[0]]
    ctx.game.tactics[actor.sheet.tactics].play(ctx, actor)
    return actor


def pass_turn(ctx: Context, actor: Fighter) -> None:
    outer = ctx.begin()  # one action, as `end` is at the table
    close_turn(ctx, actor)
    advance(ctx)
    ctx.finish(outer)


@final
class Record:
    """One creature's figures over a batch."""

    def __init__(self) -> None:
        self.attacks = 0
        self.dealt = 0
        self.taken = 0
        self.healed = 0
        self.downs = 0
        self.deaths = 0
        self.spent: dict[str, int] = {}
        self.used: dict[str, int] = {}


@final
class Ledger:
    """All that the events of a batch are counted into."""

    def __init__(self) -> None:
        self.records: dict[Who, Record] = {}
        self.rulings: dict[tuple[str, str], int] = {}
        self.nobody = Record()

    def record(self, who: Who) -> Record:
        if who not in self.records:
            self.records[who] = Record()
        return self.records[who]

    def ruling(self, rule: str, answer: str) -> None:
        self.rulings[rule, answer] = self.rulings.get((rule, answer), 0) + 1


@final
class Bout(Context):
    """One fight, from where it stands to its end."""

    def __init__(
        self, fight: Fight, dice: Generator, ledger: Ledger, stage: int, records: list[Record]
    ) -> None:
        super().__init__(fight)
        self.dice = dice
        self.ledger = ledger
        self.stage = stage
        self.records = records
        self.winner = ""
        self.rounds = 0
        self.turns = 0
        self._one = NOBODY  # two foes who were both still in the fight when last looked at
        self._other = NOBODY

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        return roll.sample(self.dice)

    def pick(self, count: int) -> int:
        return self.dice.face(count) - 1

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        if kind == "attack":
            self._record(who).attacks += 1
        elif kind == "damage":
            self._record(who).dealt += amount
            self._record(whom).taken += amount
        elif kind == "down":
            self._record(who).downs += 1
        elif kind == "dead":
            self._record(who).deaths += 1
        elif kind == "heal":
            self._record(who).healed += amount
        elif kind == "spends":
            spent = self._record(who).spent
            spent[what] = spent.get(what, 0) + amount
        elif kind == "uses" or kind == "uses_on":
            used = self._record(who).used
            used[what] = used.get(what, 0) + 1

    def _record(self, fighter: Fighter) -> Record:
        if fighter.id >= len(self.records):  # summoned: all of a kind share a record
            return self.ledger.record((self.stage, fighter.sheet.name, fighter.side))
        return self.records[fighter.id] if fighter.id >= 0 else self.ledger.nobody

    def decide(self, question: Question) -> Choice:
        choice = choice_for(self.fight, question)
        if choice is None:
            choice = super().decide(question)
            self.ledger.ruling(question.rule, choice.option)
        return choice

    def number(self, question: Question, default: int, low: int, high: int) -> int:
        self.ledger.ruling(question.rule, str(default))
        return default

    def command(
        self, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        return order_for(self.fight, who, question, actions)

    def refer(self, question: Question) -> None:
        self.ledger.ruling(question.rule, "")

    def play(self, max_rounds: int) -> None:
        """Until a side has won, and then for as long as a hero's life hangs in the balance."""
        fight = self.fight
        before = max(0, fight.round - 1)
        take_up(self)
        while not self._decided() and fight.round - before <= max_rounds:
            actor = play_turn(self)
            self._decided()  # it stands, even if the turn's end kills the victor
            pass_turn(self, actor)
            self.turns += 1
        if not self.winner:
            self.winner, self.rounds = DRAW, max_rounds
            return
        last = self.rounds + AFTERMATH_ROUNDS
        self.rounds = min(self.rounds - before, max_rounds)
        while fight.round <= last and _a_hero_is_dying(fight):
            pass_turn(self, play_turn(self))
            self.turns += 1

    def _decided(self) -> bool:
        if self.winner:
            return True
        game, fight = self.game, self.fight
        if self._one is NOBODY or game.beaten(self._one) or game.beaten(self._other):
            winner = fight.winner()
            if winner is not None:
                self.winner, self.rounds = winner, fight.round
                return True
            self._watch_two_foes()
        return False

    def _watch_two_foes(self) -> None:
        """While both hold out nobody has won, so the others need not be looked at."""
        self._one = NOBODY
        for fighter in reversed(self.fight.fighters):
            if not self.game.beaten(fighter):
                if self._one is NOBODY:
                    self._one = fighter
                elif fighter.side != self._one.side:
                    self._other = fighter
                    return


def _a_hero_is_dying(fight: Fight) -> bool:
    for fighter in fight.fighters:
        if fighter.hero and fighter.alive and fight.game.track(fight, fighter) is not None:
            return True
    return False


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
                last = self.bouts[-1].fight
                self._rest(last, self.rests[stage - 1])
                fight = self.lead_in(opening, self.party, last)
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
        """Off the books. A hero to whom the rules refuse the rest goes without."""
        camp = Bout(fight, self.dice, Ledger(), 0, [])
        for hero in self.party:
            if hero.alive and length != NO_REST:
                order = Order(camp.game.actions["rest"], NOBODY)
                order.words["length"] = length
                order.targets = (hero,)
                attempt(camp, order)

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
