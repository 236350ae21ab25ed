"""The server's shared state: the open fight, its seats, and the pages to tell when it changes.

All of it runs on the event loop, since the grid's caches are for one thread at a time.
"""

import asyncio
import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fracas.campaign.outings import AtCamp, at_camp
from fracas.core.branching import OddsCount
from fracas.errors import FracasError, RefusedError, StorageError
from fracas.files.encounters.encounter import Encounter
from fracas.locales import Message, Words
from fracas.table.commands.answers import read_answer, window_put_to
from fracas.table.commands.late_reactions import late_reactions
from fracas.table.commands.playing_foes import STOP
from fracas.table.commands.portraits import pictured
from fracas.table.player_commands import do_as_seat
from fracas.table.seats import GM, ONLOOKER, Seat
from fracas.table.table import Table
from fracas.table.views.known_fight import as_known
from fracas.table.views.numbering import Numbering
from fracas.table.views.previews import preview_count
from fracas.table.views.reaction_odds import answer_counts
from fracas.table.views.view import View, ViewParts
from fracas.web.server.access import Access, new_token, same_token
from fracas.web.server.addresses import Addresses
from fracas.web.server.plain_messages import page_words

_ACTIONS_STAMPED = 8
_TURN_SECONDS = 1.0  # for which the screens show each turn that the table plays by itself
_PRESS_SECONDS = 3.0  # the same, when a player could still press a reaction to it
_HURRIED_SECONDS = 0.3  # the same, in a fight that is played to its end


class StaleError(FracasError):
    """A command given from a screen that no longer shows the fight as it is."""


class SaveLockedError(StorageError):
    """Another program holds the save, so the same command may be taken in a moment."""


class Room:
    def __init__(self, access: Access, seed: int | None = None) -> None:
        self.access = access
        self.table: Table | None = None
        self.camp: AtCamp | None = None  # what the players are shown between fights
        self.addresses = Addresses()
        self.asked: dict[str, str] = {}  # by hero, the token that its seat gets if the GM agrees
        self.save_error: StorageError | None = None  # for the GM, until a command is stored again
        self.watchers: list[Callable[[], object]] = []
        self.previewed: dict[str, list[OddsCount]] = {}  # by token, the odds that it last previewed
        self.pings: list[Callable[[str, Seat], object]] = []  # given a square, and who points
        self._seed = seed
        self._next_turn: asyncio.TimerHandle | None = None

    def __repr__(self) -> str:
        seated = ", ".join(self.access.seats) or "nobody"
        return f"<Room with {self.table or 'no fight'}, {seated} seated>"

    def start(self, encounter: Encounter) -> Table:
        """Begin a fight, saved in the data folder, and put it on every screen."""
        return self.show(Table(encounter, seed=self._seed, save=True))

    def resume(self, path: Path) -> Table:
        return self.show(Table.resume(path))

    def opened(self, path: Path) -> Table:
        """The fight that is on the table, if it is that one."""
        return self.table if self.table and self.table.path == path else Table.resume(path)

    def show(self, table: Table) -> Table:
        self.access = replace(self.access, fight=str(table.path or "")).saved()
        self.table, self.camp, self.save_error = table, at_camp(table), None
        self.announce()
        self._play_on_shortly()
        return table

    def clear(self) -> None:
        """No fight is on the screens any more."""
        self.access = replace(self.access, fight="").saved()
        self.table, self.camp, self.save_error = None, None, None
        self.announce()

    def follow_party(self) -> None:
        """A party has changed, which its players' screens show between fights."""
        before, self.camp = self.camp, at_camp(self.table) if self.table else None
        if before or self.camp:
            self.announce()

    def watch(self, watcher: Callable[[], object]) -> None:
        """Turns that a restart left due go on once there is a screen to show them."""
        self.watchers.append(watcher)
        if self._next_turn is None:
            self._play_on_shortly()

    def announce(self) -> None:
        for watcher in self.watchers.copy():
            watcher()

    # Seats

    def seat(self, token: str) -> Seat | None:
        """A player whose hero is not in this fight looks on."""
        if same_token(token, self.access.gm):
            return GM
        if (hero := self.access.hero_of(token)) is not None:
            return Seat(hero=self.heroes().get(hero, -1))
        return ONLOOKER if same_token(token, self.access.players) else None

    def heroes(self) -> dict[str, int]:
        """The ids of those that a player can pick, by name."""
        known = ONLOOKER.known(self.table.live.fight) if self.table else []
        return {f.name: f.id for f in known if Seat(hero=f.id).owns(f)}

    def claim(self, hero: str) -> str:
        """The token of the hero's seat, which is then nobody else's."""
        if hero not in self.heroes() or hero in self.access.seats:
            raise RefusedError(Message("web.error.seat_taken", who=hero[:80]))
        self._reseat(self.access.seats | {hero: new_token()})
        return self.access.seats[hero]

    def free(self, hero: str) -> None:
        self._reseat({name: token for name, token in self.access.seats.items() if name != hero})

    def ask_for(self, hero: str) -> str:
        """The token of a seat that another browser holds. It opens nothing until the GM agrees."""
        if hero not in self.access.seats or hero in self.asked:
            raise RefusedError(Message("web.error.seat_taken", who=hero[:80]))
        token = self.asked[hero] = new_token()
        self.announce()
        return token

    def answer(self, hero: str, granted: bool) -> None:
        if hero not in self.asked:
            raise RefusedError(Message("web.error.seat_not_asked", who=hero[:80]))
        if granted:
            self._reseat(self.access.seats | {hero: self.asked[hero]})
        else:
            del self.asked[hero]
            self.announce()

    def _reseat(self, seats: dict[str, str]) -> None:
        before, self.access = self.access.seats, replace(self.access, seats=seats).saved()
        self.asked = {hero: t for hero, t in self.asked.items() if seats.get(hero) == before[hero]}
        self.announce()

    # Looking and acting

    def playing(self) -> Table:
        if self.table is None:
            raise RefusedError(Message("web.error.no_fight"))
        return self.table

    def shows_fight_to(self, seat: Seat) -> bool:
        return self.table is not None and (seat.gm or not self.table.live.fight.withheld)

    def ping(self, square: str, seat: Seat) -> None:
        """It is shown on every screen for a moment, and is not saved."""
        grid = self.playing().live.fight.grid
        if grid is None or grid.square(square) < 0:
            raise RefusedError(Message("map.no_such_square", word=square[:80]))
        for show in self.pings.copy():
            show(grid.name(grid.square(square)), seat)

    def words(self, language: str) -> Words:
        return page_words(language, self.table.live.fight.game.catalogues if self.table else None)

    def view(self, seat: Seat, entries: int = 0, parts: ViewParts | None = None) -> View:
        return self.playing().live.view(seat, entries, parts)

    def counts(self, seat: Seat, line: str = "") -> list[OddsCount]:
        """What a view needs for the odds of a line, or else for those of the seat's answers."""
        live = self.playing().live
        if not line:
            return list(answer_counts(live.fight, live.journal, seat).values())
        numbering = Numbering(live.fight, live.journal, seat)
        with numbering.in_errors():
            known = as_known(live.fight, seat)
            count = preview_count(known, seat, numbering.meant(line), live.question)
        return [] if count is None else [count]

    def stamp(self, seat: Seat) -> str:
        """A digest of what the seat sees. A count of commands would betray the hidden ones."""
        seen = json.dumps([self.access.fight, self.view(seat, _ACTIONS_STAMPED)])
        return hashlib.blake2s(seen.encode(), digest_size=8).hexdigest() + self._window(seat)

    def _window(self, seat: Seat) -> str:
        """The end of a stamp, which stays the same while others answer the seat's own window."""
        live = self.playing().live
        put = window_put_to(live.fight, live.journal, seat)
        salted = json.dumps([self.access.gm, self.access.fight, put])
        return f"-{hashlib.blake2s(salted.encode(), digest_size=6).hexdigest()}" if put else ""

    def _in_time(self, line: str, seat: Seat, stamp: str) -> bool:
        """Is it an answer to the window that the stamp was given in, and is that still open?"""
        live, window = self.playing().live, self._window(seat)
        if live.question is None or not (window and stamp.endswith(window)):
            return False
        return read_answer(live.fight, live.question, line, seat) is not None

    def set_picture(self, name: str, data_url: str) -> None:
        """It is saved, and undone, as a command is."""
        live = self.playing().live
        if live.question or live.journal.document["referrals"]:
            raise RefusedError(Message("table.question_first"))
        live.record(f"picture {name}", [], pictured(live.fight, name, data_url))
        self.announce()

    def do(self, line: str, seat: Seat, language: str, stamp: str | None = None) -> list[str]:
        """With a stamp, the line is taken only if the seat's view has not changed since.

        `stop` is taken anyway, as it is meant for a view that keeps changing.
        """
        table = self.playing()
        fresh = stamp is None or line == STOP.id or stamp == self.stamp(seat)
        if not (fresh or self._in_time(line, seat, stamp or "")):
            raise StaleError(Message("web.error.stale"))
        try:
            told = do_as_seat(table.live, line, seat, self.words(language))
        except StorageError as error:
            self.save_error = error
            self.announce()
            failure = SaveLockedError if error.message.key == "store.busy" else StorageError
            raise failure(error.message if seat.gm else Message("web.error.not_saved")) from None
        self.save_error = None
        if not table.live.fight.withheld:
            self.camp = None
        while not self.watchers and (due := table.live.journal.due):
            lines = table.live.do(due, GM, self.words(language))
            told += lines if seat.gm else []
        self.announce()
        self._play_on_shortly()
        return told

    def _play_on_shortly(self) -> None:
        if self._next_turn is not None:
            self._next_turn.cancel()
        self._next_turn = None
        if self.watchers and self.table is not None and self.table.live.journal.due:
            self._next_turn = asyncio.get_running_loop().call_later(self.pause(), self._play_on)

    def pause(self) -> float:
        """In seconds, before the next turn that the table plays by itself."""
        live = self.playing().live
        if "all_until" in live.journal.document.get("orders", {}):
            return _HURRIED_SECONDS
        late = late_reactions(live.fight, live.journal, GM)
        pressable = any(each.who.hero and not each.window["by_tactics"] for each in late)
        return _PRESS_SECONDS if pressable else _TURN_SECONDS

    def _play_on(self) -> None:
        """If the turn is refused, as for a queued die that cannot be, it goes back to the GM."""
        if self.table is not None and (due := self.table.live.journal.due):
            with suppress(StorageError):  # the GM's screen says so
                try:
                    self.do(due, GM, "en")
                except SaveLockedError:
                    self._play_on_shortly()
                except RefusedError:
                    self.do(STOP.id, GM, "en")
