"""Runs one command on the saved state, until it ends or a question stops it."""

from dataclasses import dataclass, field, replace

from fracas.core.codec import Codec, Json
from fracas.core.descriptions.refusals import refused
from fracas.core.play.actions import (
    BY_GM,
    Order,
    Refusal,
    aim_refusal,
    carry_out,
    refusal,
    timing_refusal,
)
from fracas.core.rules.turns import advance, open_fight
from fracas.core.state.fight import Fight
from fracas.core.state.fighter import NOBODY
from fracas.dice import Generator
from fracas.errors import RefusedError
from fracas.locales import Words
from fracas.table.commands.legal_lines import legal_alternatives
from fracas.table.commands.playing_foes import line_due, orders_left
from fracas.table.commands.registry import commands
from fracas.table.commands.rulings import SEVERAL
from fracas.table.history.kept_dice_and_answers import PieceKeeper
from fracas.table.history.meetings import in_sight, with_meetings
from fracas.table.history.own_dice import SpareFaces
from fracas.table.history.records import KeptPieces, RecordedEvent, TapeEntry
from fracas.table.history.tape import Driver, WaitingError
from fracas.table.lines.names import Names
from fracas.table.lines.parsing import parse_order
from fracas.table.seats import GM, Seat

OPENING = ""  # the line of the first entry
REPLAYED = "replayed"  # the first event of an action that takes the place of the one before
TAKEN_BACK = "taken_back"  # likewise, of one that goes ahead of it
_SCENERY = {"ruling", "concealed", "placed", "appears", "fog", "unfog", "vision_on", "vision_off"}
# Play has moved on.
SETTLED: Json = {"referrals": [], "last": None, "open_rolls": [], "unasked": [], "due": ""}
IDLE: Json = {"deferred": "", "pending": None, "question": None} | SETTLED


@dataclass(frozen=True)
class Attempt:
    """A command and all that has been said about it. A pending one is saved as it stands."""

    line: str
    forced: bool = False
    earlier: int = 0  # how many entries back it is taken; the action there then comes again
    tape: list[TapeEntry] = field(default_factory=list)
    after: list[str] = field(default_factory=list)  # lines that were taken earlier before it was
    again: int = 0  # how many entries ago it was first given, if it is being played again
    kept: KeptPieces = field(default_factory=dict)  # from the runs that this one replaces
    spare: SpareFaces | None = None
    by_player: bool = False

    @property
    def back(self) -> int:
        """How many entries it starts behind the present."""
        return self.earlier + self.again

    def extended(self, entries: list[TapeEntry]) -> "Attempt":
        return replace(self, tape=self.tape + entries)


def order_in(fight: Fight, line: str, words: Words, seat: Seat = GM) -> Order:
    own = fight.fighter(seat.hero) if not seat.gm else None
    names = Names(fight, seat.known(fight), words)
    return parse_order(line, commands(fight.game).values(), names, own)


def order_refusal(fight: Fight, order: Order, forced: bool) -> Refusal | None:
    """The GM can force anything that can be carried out at all."""
    if order.actor is NOBODY and order.action.timing != BY_GM:
        return aim_refusal(fight, order)
    if not forced:
        return refusal(fight, order)
    ready = order.action.ready
    both = (ready(fight, order.actor) if ready else None, aim_refusal(fight, order))
    return next((each for each in both if each is not None and each.firm), None)


def run(
    codec: Codec, base: Json, now: Json, attempt: Attempt, words: Words
) -> tuple[Json, list[RecordedEvent]]:
    """The next document, and the events. The fight is `base`'s; fresh dice are `now`'s."""
    fight = codec.decode(base["fight"])
    generator = Generator(0)
    generator.state = now["generator"]
    driver = Driver(fight, attempt.tape, generator, now["dice"])
    driver.take_aside = lambda line: _play_line(driver, line, False, words)
    driver.keeper = PieceKeeper(attempt.kept)
    driver.pace.for_the_round = base.get("for_the_round", [])
    driver.pace.by_player = attempt.by_player
    driver.orders = base.get("orders", {})
    if base.get("due"):  # the GM has had no time to read them
        driver.referrals = list(base["referrals"])
    if spare := attempt.spare:
        driver.spare = {**spare, "faces": list(spare["faces"])}
    deferred, question, seen = base["deferred"], None, in_sight(fight)
    try:
        if attempt.line == OPENING:
            open_fight(driver)
        else:
            if attempt.again:
                driver.emit(REPLAYED, "core.dice")
            if attempt.earlier:
                driver.emit(TAKEN_BACK, "core.ruling")
            for line in attempt.after:
                _play_command(driver, line, False, words)
            _play_command(driver, attempt.line, attempt.forced, words)
            deferred = _play_deferred(driver, deferred, words) if deferred else ""
    except WaitingError as waiting:
        question = waiting.question
    events = driver.close(finished=question is None)
    orders, met = orders_left(fight, driver.orders), base.get("met", [])
    if met or not _sets_the_scene(attempt, events):
        met = with_meetings(met, seen, events, fight)
    final = attempt.line == OPENING or driver.hurried  # nobody may go back on its rolls
    document = {
        "fight": codec.encode(fight),
        "generator": generator.state,
        "dice": driver.queue,
        "deferred": deferred,
        "pending": question and vars(replace(attempt, tape=driver.tape, spare=driver.spare)),
        "question": question,
        "referrals": driver.referrals,
        "last": vars(replace(attempt, tape=[], kept=driver.keeper.kept(), spare=None)),
        "open_rolls": [] if final else driver.open_rolls,
        "unasked": [] if final else driver.pace.windows,
        "for_the_round": driver.pace.for_the_round,
        "orders": orders,
        "met": met,
        "due": "" if question else line_due(fight, orders),
    }
    return document, events


def _sets_the_scene(attempt: Attempt, events: list[RecordedEvent]) -> bool:
    """Until play begins, the GM may still hide what the opening showed."""
    return attempt.line == OPENING or all(event["kind"] in _SCENERY for event in events)


def _play_command(driver: Driver, line: str, forced: bool, words: Words) -> None:
    """A line, and the turns that it opens."""
    driver.keeper.line = line
    _play_line(driver, line, forced, words)
    advance(driver)


def _play_line(driver: Driver, line: str, forced: bool, words: Words) -> None:
    fight = driver.fight
    order = order_in(fight, line, words)
    if (why_not := order_refusal(fight, order, forced)) is not None:
        raise refused(fight, why_not, legal_alternatives(fight, order, words, GM))
    if forced:
        driver.emit("forced", "core.ruling", order.actor)
    elif order.action.timing == BY_GM and not (order.action.aside or order.action.quiet):
        about = order.targets[0] if SEVERAL in order.action.params else order.target
        driver.emit("ruling", "core.ruling", about, what=order.action.id)
    if order.action.id == "rest" and "length" in order.words:
        driver.emit("rest_length", order.action.rule, what=order.word("length"))
    carry_out(driver, order)


def _play_deferred(driver: Driver, line: str, words: Words) -> str:
    """Take an action that was put off, once its actor can act again and if it is still legal."""
    fight = driver.fight
    try:
        order = order_in(fight, line, words)
    except RefusedError:
        return ""
    if order.actor.alive and order.actor.id in fight.actors and timing_refusal(fight, order):
        return line
    if order_refusal(fight, order, forced=False) is None:
        _play_command(driver, line, False, words)
    else:
        driver.emit("called_off", "core.ruling", order.actor)
    return ""
