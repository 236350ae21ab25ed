"""Who is asked about a reaction, and what is answered for those who are not.

The rules put the same questions at any pace. An answer given here goes on the tape like a person's,
so that it can be changed just after: see `commands/late_reactions.py`.
"""

from fracas.core.play.actions import Order
from fracas.core.play.questions import (
    AFTER,
    ALWAYS,
    ASK,
    AUTO,
    CONVERSION,
    NO,
    TRIGGERED,
    USE,
    Choice,
    Question,
)
from fracas.core.rules.turns import END
from fracas.core.state.conditions import CONTROLLED
from fracas.core.state.fight import QUICK, Fight
from fracas.core.state.fighter import NOBODY, Fighter
from fracas.core.tactics.simple import Tactics, tactics_of
from fracas.table.history.records import Precedent, TapeEntry, UnaskedWindow
from fracas.table.seats import out_of_sight

# Why an answer is on the tape with no question put: an entry's `by`.
UNASKED = "unasked"
LATE = "late"  # it was given afterwards, in place of one of those


def setting(fight: Fight, who: Fighter, reaction: str) -> str:
    """Its standing answer, or else the pace's."""
    reaction = TRIGGERED if reaction.startswith(USE) else reaction
    if reaction in who.standing:
        return who.standing[reaction]
    quick, gms = fight.pace == QUICK, _is_the_gms(fight, who)
    usual = who.standing.get("*", AUTO if quick and gms else ASK)
    if reaction == CONVERSION and usual == AUTO:
        return AUTO if gms else AFTER
    if reaction == CONVERSION and quick:
        return AFTER
    return AFTER if quick and usual == ASK and reaction in fight.game.before_the_roll else usual


def _is_the_gms(fight: Fight, who: Fighter) -> bool:
    controlled = who.flagged(CONTROLLED)
    return not (who.hero or (controlled is not None and fight.fighter(controlled.source).hero))


def setting_for(fight: Fight, question: Question, choice: Choice) -> str:
    """Its `setting`, unless the choice is a minor one or would convert an action."""
    who, quick = choice.who, fight.pace == QUICK
    answer = setting(fight, who, choice.option)
    if fight.game.converted(choice):
        conversion = setting(fight, who, CONVERSION)
        if conversion == AFTER:
            return AFTER
        if conversion == ASK and (answer == AUTO or (answer == ALWAYS and quick)):
            return ASK
    minor = quick and question.minor and choice.listener is None
    return AFTER if minor and answer == ASK and choice.option not in who.standing else answer


def best_odds(fight: Fight, question: Question, who: Fighter) -> str:
    """What skilled tactics would answer, of the choices that convert nothing."""
    own = [c for c in question.choices if c.who is who and not fight.game.converted(c)]
    return _answer_of(fight.game.tactics["skilled"], fight, question, own) if own else NO


def _answer_of(tactics: Tactics, fight: Fight, question: Question, choices: list[Choice]) -> str:
    offered, question.choices = question.choices, choices
    answer = tactics.respond_to(fight, choices[0].who, question)
    question.choices = offered
    return answer if any(choice.option == answer for choice in choices) else NO


def _name(question: Question, option: str) -> str:
    """A lone ability is offered as `trigger`, which would not tell it from the next."""
    return USE + question.what if option == TRIGGERED else option


class Pace:
    """Follows one command, and remembers what each creature has answered."""

    def __init__(self, fight: Fight) -> None:
        self.for_the_round: list[Precedent] = []
        self.windows: list[UnaskedWindow] = []  # those of the latest creature to open any
        self.by_player = False  # a wait for an unseen foe would give it away to them
        self._fight = fight
        self._actor = NOBODY  # whose action is under way; what is done inside it is part of it
        self._opener = NOBODY
        self._depth = 0
        self._in_this_action: dict[int, Precedent] = {}

    def action_starts(self, order: Order, depth: int) -> None:
        if self._actor is NOBODY and order.action.played and order.action is not END:
            self._actor, self._depth, self._in_this_action = order.actor, depth, {}

    def action_ends(self, depth: int) -> None:
        if depth <= self._depth:
            self._actor = NOBODY

    def unasked_choice(self, question: Question) -> TapeEntry | None:
        """The answer of the first creature that need not be asked."""
        for who in dict.fromkeys(choice.who for choice in question.choices):
            choices = [choice for choice in question.choices if choice.who is who]
            decide = self._reaction if question.optional else self._forced_choice
            if who is not NOBODY and (answer := decide(question, choices)):
                return {"asked": question.kind, "who": who.id, "answer": answer, "by": UNASKED}
        return None

    def unasked_command(self, question: Question, who: Fighter) -> TapeEntry | None:
        """AUTO, if its tactics give the orders that a reaction grants it."""
        fight, kind = self._fight, question.kind
        if kind in (*fight.game.reactions, TRIGGERED) and setting(fight, who, kind) == AUTO:
            return {"asked": kind, "who": who.id, "answer": AUTO, "by": UNASKED}
        return None

    def _forced_choice(self, question: Question, choices: list[Choice]) -> str:
        """Such as which save to roll. The GM keeps the choices of a foe's own action."""
        fight, who = self._fight, choices[0].who
        if who is self._actor or who.hero or setting(fight, who, question.kind) != AUTO:
            return ""
        return tactics_of(fight, who).respond_to(fight, who, question)

    def _reaction(self, question: Question, choices: list[Choice]) -> str:
        """Nothing, if the creature is to be asked."""
        fight, who = self._fight, choices[0].who
        by_setting: dict[str, list[Choice]] = {}
        for choice in choices:
            by_setting.setdefault(setting_for(fight, question, choice), []).append(choice)
        if ASK in by_setting and self.by_player and out_of_sight(fight, who):
            by_setting.setdefault(AFTER, []).extend(by_setting.pop(ASK))
        if AUTO in by_setting:
            answer = _answer_of(tactics_of(fight, who), fight, question, by_setting[AUTO])
            if answer != NO:
                return answer
        if ASK in by_setting:
            return self._as_before(question, by_setting[ASK])
        if fight.pace == QUICK and ALWAYS in by_setting:  # set while the question waited
            return by_setting[ALWAYS][0].option
        return NO if fight.pace == QUICK or by_setting.keys() <= {AUTO, AFTER} else ""

    def _as_before(self, question: Question, choices: list[Choice]) -> str:
        """What it answered for the round, or earlier in this action, where that still holds."""
        fight, who = self._fight, choices[0].who
        once = fight.pace == QUICK and self._actor not in (who, NOBODY)
        converts = setting(fight, who, CONVERSION) in (ALWAYS, AUTO)
        free = [c for c in choices if converts or not fight.game.converted(c)]
        given = [p for p in self.for_the_round if (p["who"], p["round"]) == (who.id, fight.round)]
        if once and who.id in self._in_this_action:
            given.append(self._in_this_action[who.id])
        for precedent in given:
            answer = precedent["answer"]
            alike = all(_name(question, c.option) in precedent["options"] for c in choices)
            if any(_name(question, choice.option) == answer for choice in free):
                return next(c.option for c in free if _name(question, c.option) == answer)
            if alike and answer in (NO, AUTO):
                return NO if answer == NO else best_odds(fight, question, who)
        return NO if given and once else ""

    def answered(self, question: Question, entry: TapeEntry, line: str, piece: str) -> None:
        """An answer to a reaction, from anyone. `line` and `piece` say where it is filed."""
        fight, who, answer = self._fight, self._fight.fighter(entry["who"]), entry["answer"]
        choices = [choice for choice in question.choices if choice.who is who]
        if entry.get("by") == UNASKED:
            self._leave_open(question, who, choices, answer, line, piece)
        elif "by" not in entry:
            options = [_name(question, choice.option) for choice in choices]
            given: Precedent = {
                "who": who.id,
                "round": fight.round,
                "options": options,
                "answer": _name(question, answer),
            }
            ability = given["answer"].startswith(USE)  # one yes pays for one use
            self._in_this_action[who.id] = {**given, "answer": NO} if ability else given
            if entry.get("for_the_round"):
                current = [each for each in self.for_the_round if each["round"] == fight.round]
                self.for_the_round = [given, *current]

    def _leave_open(
        self,
        question: Question,
        who: Fighter,
        choices: list[Choice],
        answer: str,
        line: str,
        piece: str,
    ) -> None:
        fight = self._fight
        if self._actor is not self._opener:
            self._opener, self.windows = self._actor, []
        self.windows.append(
            {
                "line": line,
                "piece": piece,
                "kind": question.kind,
                "who": who.id,
                "whom": question.whom.id,
                "target": question.target.id,
                "options": {choice.option: fight.game.converted(choice) for choice in choices},
                "answer": answer,
                "by_tactics": all(setting_for(fight, question, c) == AUTO for c in choices),
            }
        )
