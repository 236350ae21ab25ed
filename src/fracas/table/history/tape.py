"""The table's way to run a rule: against a tape of the dice and answers so far.

A question with no answer on the tape aborts the run. Once it has one, the command is replayed
whole, so all that needs saving meanwhile is its line and its tape.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import blake2s
from typing import Unpack

from fracas.core.abilities.legal_orders import default_order, granted_offers
from fracas.core.descriptions.refusals import refused
from fracas.core.play.actions import AFTER_ROLL, Action, Order, actor_refusal, aim_refusal
from fracas.core.play.context import Context
from fracas.core.play.questions import (
    ALWAYS,
    AUTO,
    NEVER,
    NO,
    Choice,
    Question,
    standing_answer,
)
from fracas.core.play.tally import Tally
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.state.modifiers import ATTACK
from fracas.core.tactics.simple import Tactics, tactics_of
from fracas.dice import EXPRESSION_CLASSES, Generator, Recorder, Roll, Source
from fracas.errors import RefusedError
from fracas.locales import Message, Words
from fracas.table.history.kept_dice_and_answers import Piece, PieceKeeper
from fracas.table.history.own_dice import SpareFaces, rolls_real_dice
from fracas.table.history.pace import Pace, best_odds, setting_for
from fracas.table.history.records import (
    GivenOrders,
    OpenRoll,
    PendingQuestion,
    QuestionDetails,
    RecordedEvent,
    RecordedRoll,
    RecordedSum,
    TapeEntry,
)
from fracas.table.lines.names import Names
from fracas.table.lines.parsing import parse_order
from fracas.table.lines.writing import line_of
from fracas.table.seats import GM, Seat, door_in_sight, out_of_sight

ROLL_FOR_ME = "roll"
# These happen in the middle of a roll, whose working belongs to what comes after them.
_OF_DOORS = ("door_opens", "door_closes")
_MID_ROLL = ("loses", "appears", "answer", "fumbles")


# A tally is still being added to, so it is only read when the command ends.
_Working = list[RecordedRoll | tuple[Fighter, str, Tally]]


class WaitingError(Exception):
    def __init__(self, question: PendingQuestion) -> None:
        self.question = question


class DivergedError(Exception):
    """The tape was made by rules that have since changed."""


class Driver(Context):
    """The `Context` of the table: it follows the tape, extends it, and records the events."""

    def __init__(
        self, fight: Fight, tape: list[TapeEntry], generator: Generator, queue: list[int]
    ) -> None:
        super().__init__(fight)
        self.tape = list(tape)
        self.generator = generator
        self.queue = list(queue)  # real dice, typed in ahead
        self.spare: SpareFaces = {"faces": [], "hero": -1}
        self.referrals: list[PendingQuestion] = []
        self.autopilot: dict[int, Tactics] = {}
        self.orders: GivenOrders = {}  # replaced whole, as the document before shares them
        self.take_aside: Callable[[str], None] = lambda line: None
        self.keeper = PieceKeeper({})  # where it looks when the tape runs out
        self.open_rolls: list[OpenRoll] = []
        self.pace = Pace(fight)
        self.in_private = False
        self._played = 0
        self._windows: dict[Question, int] = {}  # where on the tape each was first put
        self._attacked: dict[int, Fighter] = {}  # each creature's latest target, by its id
        self._declared: dict[int, list[Fighter]] = {}  # those that it has yet to roll against
        self._mid_roll = False
        self._aim = ""  # the whole line of an ability that was aimed as it was chosen
        self._events: list[tuple[RecordedEvent, _Working]] = []
        self._working: _Working = []

    def replay(self, piece: Piece, **expected: Unpack[TapeEntry]) -> TapeEntry | None:
        """The next entry, which must be of what is expected; None if there is none."""
        while (entry := self._upcoming(piece, expected)) is not None:
            self.note(piece, entry)
            if "aside" in entry:
                self.take_aside(entry["aside"])
            elif expected.items() <= entry.items():
                return entry
            else:
                raise DivergedError
        return None

    @property
    def hurried(self) -> bool:
        """Is the fight being played to its end? Nobody then rolls, or embroiders, by hand."""
        return "all_until" in self.orders

    @property
    def unplayed(self) -> list[TapeEntry]:
        return self.tape[self._played :]

    def _upcoming(self, piece: Piece, expected: TapeEntry) -> TapeEntry | None:
        on_tape = self._played < len(self.tape)
        return self.tape[self._played] if on_tape else piece.next_like(expected)

    def note(self, piece: Piece, entry: TapeEntry) -> TapeEntry:
        """Move past an entry, which joins the tape if that has run out."""
        if self._played == len(self.tape):
            self.tape.append(entry)
        self._played += 1
        piece.play(entry)
        return entry

    def piece_for(self, kind: str, who: Fighter, purpose: str) -> Piece:
        """With its target in the name, one blow's damage cannot slip to another blow."""
        return self.keeper.piece(kind, who.id, purpose, self._attacked.get(who.id, NOBODY).id)

    @contextmanager
    def privately(self, private: bool = True) -> Iterator[None]:
        """Inside, only the GM is told what happens, or asked for a die."""
        before, self.in_private = self.in_private, private
        try:
            yield
        finally:
            self.in_private = before

    def close(self, finished: bool) -> list[RecordedEvent]:
        """The events, with their workings as plain data."""
        if finished and self.unplayed:
            raise DivergedError
        if self._events:
            self._events[-1][1].extend(self._working)
        for event, working in self._events:
            parts = [p if isinstance(p, dict) else _sum(*p) for p in working]
            event["working"] = [p for p in parts if p.get("dice") or p.get("terms")]
        return [event for event, _ in self._events]

    def roll(self, roll: Roll, who: Fighter, purpose: str) -> int:
        self._mid_roll = False
        dice = _TapeDice(self, roll, who, purpose)
        recorder = Recorder(dice)
        result = roll.sample(recorder)
        self._working.append(
            {
                "owner": who.id,
                "purpose": purpose,
                "roll": str(roll),
                "dice": [[die.sides, die.face, die.kept] for die in recorder.dice],
                "real": dice.all_real,
                # A game's own roll may pack several facts into its result.
                "result": result if isinstance(roll, EXPRESSION_CLASSES) else None,
            }
        )
        return result

    def late_orders(self, who: Fighter, purpose: str) -> tuple[Order, ...]:
        fight, piece = self.fight, self.piece_for("late", who, purpose)
        actions = [action for action in self.game.actions.values() if action.timing == AFTER_ROLL]
        orders = []
        while "late" in (entry := self._upcoming(piece, {}) or {}):
            names = Names(fight, fight.fighters, Words("en", self.game.catalogues))
            orders.append(parse_order(self.note(piece, entry)["late"], actions, names))
        self._mid_roll = bool(orders)
        targets = self._targets(who) if purpose == ATTACK else []
        if able := [f.id for f in fight.living() if any(_applies(a, fight, f) for a in actions)]:
            unseen = _unseen(fight, who, *targets)
            self.open_rolls.append(
                {
                    "line": self.keeper.line,
                    "piece": piece.name,
                    "who": who.id,
                    "purpose": purpose,
                    "against": targets[0].id if len(targets) == 1 else NOBODY.id,
                    "unseen": who.id in unseen or 0 < len(targets) == len(unseen),
                    "open_to": able,
                }
            )
        return tuple(orders)

    def _targets(self, attacker: Fighter) -> list[Fighter]:
        """One roll may serve for several attacks, and one attack may be rolled again."""
        return self._declared.pop(attacker.id, [self._attacked.get(attacker.id, NOBODY)])

    def pick(self, count: int) -> int:
        piece = self.keeper.piece("pick", count)
        entry = self.replay(piece, pick=count) or self.note(
            piece, {"pick": count, "index": self.generator.face(count) - 1}
        )
        return entry["index"]

    def tally(self, owner: Fighter, purpose: str) -> Tally:
        tally = Tally([], self)
        self._working.append((owner, purpose, tally))
        return tally

    def takes(self, order: Order) -> None:
        self._aim = ""
        self.pace.action_starts(order, self.depth)

    def finish(self, outer: int) -> None:
        super().finish(outer)
        self.pace.action_ends(self.depth)

    def goes_ahead(self, question: Question, choice: Choice) -> bool:
        return setting_for(self.fight, question, choice) == ALWAYS

    def emit(
        self,
        kind: str,
        rule: str,
        who: Fighter = NOBODY,
        whom: Fighter = NOBODY,
        amount: int = 0,
        what: str = "",
    ) -> None:
        event = _event(kind, rule, who, whom, amount, what)
        event["unseen"] = _unseen(self.fight, who, whom)
        if self.in_private or (kind in _OF_DOORS and not door_in_sight(self.fight, what)):
            event["private"] = True
        if kind == "turn" and not self.unplayed:
            self.spare["faces"] = []  # one command may play several turns
        if kind == ATTACK:
            self._attacked[who.id] = whom
            self._declared.setdefault(who.id, []).append(whom)
        if self._mid_roll or kind in _MID_ROLL:
            self._events.append((event, []))
        else:
            self._events.append((event, self._working))
            self._working = []

    def decide(self, question: Question) -> Choice:
        for choice in question.choices:
            if tactics := self.autopilot.get(choice.who.id):
                return Choice(choice.who, tactics.respond_to(self.fight, choice.who, question))
        choices = [[choice.who.id, choice.option] for choice in question.choices]
        entry = self.answer(question, "choice", choices=choices)
        if entry["answer"] == AUTO and question.optional:
            who = self.fight.fighter(entry["who"])
            return Choice(who, best_odds(self.fight, question, who))
        if [entry["who"], entry["answer"]] not in choices and entry["answer"] != NO:
            raise DivergedError
        self._aim = entry.get("line", "")
        if entry["who"] < 0:
            self.emit("answer", question.rule, whom=question.whom, what=entry["answer"])
        return Choice(self.fight.fighter(entry["who"]), entry["answer"])

    def number(self, question: Question, default: int, low: int, high: int) -> int:
        choices = [[NOBODY.id, str(default)]]
        return int(self.answer(question, "number", choices=choices, low=low, high=high)["answer"])

    def command(
        self, who: Fighter, question: Question, actions: tuple[Action, ...]
    ) -> Order | None:
        fight = self.fight
        if standing_answer(who, question.kind) == NEVER:
            return default_order(fight, who, question, actions)
        offers = granted_offers(fight, who, actions)
        if not offers:
            return None
        if tactics := self.autopilot.get(who.id):
            return tactics.command(fight, who, question, actions)
        words = Words("en", self.game.catalogues)
        question.optional = True
        lines = [line_of(fight, o.order, words, with_actor=False) for o in offers if not o.blanks]
        choices = [[who.id, line] for line in dict.fromkeys(lines)]
        verbs = list(dict.fromkeys(offer.order.action.id for offer in offers))
        details: QuestionDetails = {"choices": choices, "seat": who.id, "verbs": verbs}
        line, self._aim = self._aim or self.answer(question, "command", **details)["answer"], ""
        if line == AUTO:
            order = tactics_of(fight, who).command(fight, who, question, actions)
            if order is None or question.binding:
                self.pace.windows.pop()  # there is nothing to take back
            return order
        if line == NO:
            return None
        names = Names(fight, GM.known(fight), words)
        names.granted = [offer.order.ability for offer in offers if offer.order.ability]
        order = parse_order(line, actions, names, who)
        order.actor = who
        if (refusal := actor_refusal(fight, order) or aim_refusal(fight, order)) is not None:
            raise refused(fight, refusal)
        return order

    def refer(self, question: Question) -> None:
        if not self.hurried:
            self.referrals.append(_pending(question, "referral", choices=[[NOBODY.id, "ok"]]))

    def answer(
        self, question: Question, form: str, **details: Unpack[QuestionDetails]
    ) -> TapeEntry:
        """An answer from an earlier run only stands if the question is the same in every way."""
        pending = _pending(question, form, **details)
        digest = blake2s(json.dumps(pending).encode(), digest_size=6).hexdigest()
        piece = self.keeper.piece(question.kind, digest)
        window = self._windows.setdefault(question, self._played)
        entry = self.replay(piece, asked=question.kind)
        if entry is None:
            if form == "command":
                entry = self.pace.unasked_command(question, self.fight.fighter(details["seat"]))
            else:
                entry = self.pace.unasked_choice(question)
            if entry is None:
                raise WaitingError(self._as_window(pending, question, window))
            self.note(piece, entry)
        if question.optional:
            self.pace.answered(question, entry, self.keeper.line, piece.name)
        return entry

    def _as_window(self, pending: PendingQuestion, question: Question, at: int) -> PendingQuestion:
        if question.optional and question.choices:
            paid = [[c.who.id, c.option, self.game.converted(c)] for c in question.choices]
            pending["window"], pending["converts"] = at, [each for each in paid if each[2]]
        return pending


class _TapeDice(Source):
    """A face comes from the tape, an earlier run, the dice typed in, a person or the generator."""

    def __init__(self, driver: Driver, roll: Roll, who: Fighter, purpose: str) -> None:
        self.driver = driver
        self.roll = roll
        self.who = who
        self.purpose = purpose
        self.piece = driver.piece_for("roll", who, purpose)
        self.by_hand = rolls_real_dice(driver.fight, who) and not driver.hurried
        self.all_real = True
        self.shown: list[int] = []

    def face(self, sides: int) -> int:
        driver = self.driver
        entry = driver.replay(self.piece, die=sides)
        if entry is None:
            entry = driver.note(self.piece, self._fresh(sides))
        if entry["face"] is None:
            self.by_hand = False
            return self.face(sides)
        self.all_real &= entry["real"]
        self.shown.append(entry["face"])
        return self.shown[-1]

    def _typed(self) -> list[int]:
        """Spare faces only answer what would be asked of whoever typed them."""
        spare = self.driver.spare
        theirs = spare["hero"] < 0 or Seat(hero=spare["hero"]).plays(self.who)
        return spare["faces"] if spare["faces"] and self.by_hand and theirs else self.driver.queue

    def _fresh(self, sides: int) -> TapeEntry:
        driver = self.driver
        if typed := self._typed():
            return real_die(driver.fight, sides, typed.pop(0))
        if self.by_hand:
            question = Question("dice", "core.dice", self.who, amount=sides, what=self.purpose)
            choices = [[NOBODY.id if driver.in_private else self.who.id, ROLL_FOR_ME]]
            raise WaitingError(
                _pending(question, "dice", choices=choices, roll=str(self.roll), shown=self.shown)
            )
        return {"die": sides, "real": False, "face": driver.generator.face(sides)}


def real_die(fight: Fight, sides: int, face: int) -> TapeEntry:
    if face > sides:
        problem = Message("table.impossible_face", face=face, sides=sides, rule="core.dice")
        raise RefusedError(problem, fight.game.catalogues)
    return {"die": sides, "real": True, "face": face}


def _applies(action: Action, fight: Fight, fighter: Fighter) -> bool:
    return action.applies is None or action.applies(fight, fighter)


def _unseen(fight: Fight, *fighters: Fighter) -> list[int]:
    return [each.id for each in fighters if each is not NOBODY and out_of_sight(fight, each)]


def ruling_event(kind: str, what: str = "") -> RecordedEvent:
    """An event of the table's own, which no rule emits and which is about nobody."""
    return _event(kind, "core.ruling", NOBODY, NOBODY, 0, what)


def _event(
    kind: str, rule: str, who: Fighter, whom: Fighter, amount: int, what: str
) -> RecordedEvent:
    return {
        "kind": kind,
        "rule": rule,
        "who": who.id,
        "whom": whom.id,
        "amount": amount,
        "what": what,
        "unseen": [],
        "working": [],
    }


def _pending(question: Question, form: str, **details: Unpack[QuestionDetails]) -> PendingQuestion:
    return {
        "form": form,
        "kind": question.kind,
        "rule": question.rule,
        "whom": question.whom.id,
        "target": question.target.id,
        "amount": question.amount,
        "what": question.what,
        "optional": question.optional,
        **details,
    }


def _sum(owner: Fighter, purpose: str, tally: Tally) -> RecordedSum:
    terms = [list(term) for term in tally.terms or ()]
    return {"owner": owner.id, "purpose": purpose, "terms": terms, "total": tally.total}
