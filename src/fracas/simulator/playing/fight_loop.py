"""Plays one simulated fight: dice from a generator, choices by tactics, events counted."""

from typing import Final, final

from fracas.core.abilities.legal_orders import default_order
from fracas.core.play.actions import Action, Order
from fracas.core.play.context import Context
from fracas.core.play.questions import NEVER, Choice, Question, standing_answer
from fracas.core.rules.turns import advance, close_turn, open_fight
from fracas.core.state.conditions import SUMMONED
from fracas.core.state.fight import DRAW, Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.simple import tactics_of
from fracas.dice import Generator, Roll
from fracas.simulator.playing.stalls import ALL_FELL, Stall, StallWatch
from fracas.simulator.playing.totals import CreatureKey

AFTERMATH_ROUNDS: Final = 10


def choice_for(fight: Fight, question: Question) -> Choice | None:
    """What the tactics answer; None if the question is the GM's."""
    who = question.choices[0].who
    if who is NOBODY:
        return None
    return Choice(who, tactics_of(fight, who).respond_to(fight, who, question))


def order_for(
    fight: Fight, who: Fighter, question: Question, actions: tuple[Action, ...]
) -> Order | None:
    if standing_answer(who, question.kind) == NEVER:
        return default_order(fight, who, question, actions)
    return tactics_of(fight, who).command(fight, who, question, actions)


def start_or_resume(ctx: Context) -> None:
    """Open a fight that has not begun, or make sure that one under way has a turn open."""
    if ctx.fight.round == 0:
        open_fight(ctx)
    else:
        advance(ctx)


def play_turn(ctx: Context) -> Fighter:
    """Whoever is up plays by its tactics. Its turn stays open."""
    fight = ctx.fight
    actor = fight.fighters[fight.active if fight.active >= 0 else fight.actors[0]]
    if actor.sheet.finishes and not actor.hero:
        for hero in fight.living():
            if hero.hero:
                tactics_of(fight, hero).cut_in(ctx, hero)
    tactics_of(ctx.fight, actor).play(ctx, actor)
    return actor


def pass_turn(ctx: Context, actor: Fighter) -> None:
    outer = ctx.begin()  # one action, as `end` is at the table
    close_turn(ctx, actor)
    advance(ctx)
    ctx.finish(outer)


@final
class CreatureCounts:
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
class BatchCounts:
    """All that the events of a batch are counted into."""

    def __init__(self) -> None:
        self.creatures: dict[CreatureKey, CreatureCounts] = {}
        self.rulings: dict[tuple[str, str], int] = {}
        self.stalls: dict[Stall, int] = {}
        self.nobody = CreatureCounts()

    def of(self, who: CreatureKey) -> CreatureCounts:
        if who not in self.creatures:
            self.creatures[who] = CreatureCounts()
        return self.creatures[who]

    def ruling(self, rule: str, answer: str) -> None:
        self.rulings[rule, answer] = self.rulings.get((rule, answer), 0) + 1


@final
class SimulatedFight(Context):
    """One fight, from where it stands to its end."""

    def __init__(
        self,
        fight: Fight,
        dice: Generator,
        counts: BatchCounts,
        stage: int,
        creatures: list[CreatureCounts],
    ) -> None:
        super().__init__(fight)
        self.dice = dice
        self.counts = counts
        self.stage = stage
        self.creatures = creatures
        self.winner = ""
        self.rounds = 0
        self.turns = 0
        self.hero_fell = False
        self._rivals: list[Fighter] = []
        self._watch = StallWatch()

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
            self._counts_of(who).attacks += 1
            self._watch.attacks += 1
        elif kind == "damage":
            self._counts_of(who).dealt += amount
            self._counts_of(whom).taken += amount
            self._watch.wounds += 1 if amount else 0
        elif kind == "down":
            self._counts_of(who).downs += 1
            self.hero_fell = self.hero_fell or _is_of_the_party(who)
        elif kind == "dead":
            self._counts_of(who).deaths += 1
            self.hero_fell = self.hero_fell or _is_of_the_party(who)
        elif kind == "heal":
            self._counts_of(who).healed += amount
            if amount:
                self._watch.healed[whom.id] = self._watch.healed.get(whom.id, 0) + amount
        elif kind == "spends":
            self.spent(who, what, amount)
        elif kind == "uses" or kind == "uses_on":
            used = self._counts_of(who).used
            used[what] = used.get(what, 0) + 1

    def spent(self, who: Fighter, resource: str, amount: int) -> None:
        spent = self._counts_of(who).spent
        spent[resource] = spent.get(resource, 0) + amount

    def _counts_of(self, fighter: Fighter) -> CreatureCounts:
        if fighter.id >= len(self.creatures):  # summoned: all of a kind share their counts
            return self.counts.of((self.stage, fighter.sheet.name, fighter.side))
        return self.creatures[fighter.id] if fighter.id >= 0 else self.counts.nobody

    def decide(self, question: Question) -> Choice:
        choice = choice_for(self.fight, question)
        if choice is None:
            choice = super().decide(question)
            self.counts.ruling(question.rule, choice.option)
        return choice

    def number(self, question: Question, default: int, low: int, high: int) -> int:
        self.counts.ruling(question.rule, str(default))
        return default

    def command(
        self, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        return order_for(self.fight, who, question, actions)

    def refer(self, question: Question) -> None:
        self.counts.ruling(question.rule, "")

    def play(self, max_rounds: int) -> None:
        """Until a side has won, and then for as long as a hero's life hangs in the balance."""
        fight = self.fight
        before = max(0, fight.round - 1)
        start_or_resume(self)
        stall: Stall | None = None
        watched = fight.round
        while not self._decided() and fight.round - before <= max_rounds:
            if fight.round > watched:
                watched = fight.round
                if (stall := self._watch.stall(fight)) is not None:
                    break
            actor = play_turn(self)
            self._decided()  # it stands, even if the turn's end kills the victor
            pass_turn(self, actor)
            self.turns += 1
        if not self.winner:
            self.winner, self.rounds = DRAW, min(fight.round - before - 1, max_rounds)
            stall = stall or self._watch.reason(fight)
            self.counts.stalls[stall] = self.counts.stalls.get(stall, 0) + 1
            return
        if self.winner == DRAW:
            self.counts.stalls[ALL_FELL] = self.counts.stalls.get(ALL_FELL, 0) + 1
        last = self.rounds + AFTERMATH_ROUNDS
        self.rounds = min(self.rounds - before, max_rounds)
        while fight.round <= last and _a_hero_is_dying(fight):
            pass_turn(self, play_turn(self))
            self.turns += 1

    def _decided(self) -> bool:
        """While two rivals both hold out nobody has won, so the others need not be looked at."""
        fight = self.fight
        if not self.winner and fight.winner_among(self._rivals) is not None:
            self.winner, self.rounds = fight.winner() or "", fight.round
            self._rivals = _two_rivals(fight)
        return self.winner != ""


def _is_of_the_party(fighter: Fighter) -> bool:
    return fighter.hero and not fighter.has(SUMMONED)


def _two_rivals(fight: Fight) -> list[Fighter]:
    rivals: list[Fighter] = []
    for fighter in reversed(fight.fighters):
        if (not rivals or fighter.side != rivals[0].side) and fight.winner_among([fighter]) != DRAW:
            rivals.append(fighter)
            if len(rivals) == 2:
                return rivals
    return []


def _a_hero_is_dying(fight: Fight) -> bool:
    for fighter in fight.fighters:
        if fighter.hero and fighter.alive and fight.game.track(fight, fighter) is not None:
            return True
    return False
