"""Builds a frame, which is all that one screen shows, and the patch from one frame to the next."""

from collections.abc import Callable
from hashlib import blake2s
from typing import Generic, TypeVar

from fracas.core.editions import full_title
from fracas.core.state.fighter import HEROES
from fracas.locales import Words
from fracas.table.seats import ONLOOKER, Seat
from fracas.table.view_types import CombatantView, StateView
from fracas.table.views.menu import newcomers
from fracas.table.views.view import View, ViewParts
from fracas.web.server.room import Room
from fracas.web.table import menu_wording, view_wording
from fracas.web.table.bundled_names import translation
from fracas.web.table.frame_types import (
    Frame,
    FramePatch,
    GmControls,
    WordedCreature,
)
from fracas.web.table.phrases import capitalised
from fracas.web.table.way_back import way_back

LOG_PAGE = 30  # actions

Seen = TypeVar("Seen")
InWords = TypeVar("InWords")


class _Rewording(Generic[Seen, InWords]):
    """Puts a list into words, but for the items that were in the last one."""

    def __init__(self, word: Callable[[Seen, Words], InWords]) -> None:
        self._word = word
        self._words: Words | None = None
        self._items: list[Seen] = []
        self._worded: list[InWords] = []

    def __call__(self, items: list[Seen], words: Words) -> list[InWords]:
        before = self._items if words is self._words else []
        self._worded = [
            self._word(item, words) if (at := _place(before, item)) is None else self._worded[at]
            for item in items
        ]
        self._words, self._items = words, items
        return self._worded


class FrameBuilder:
    """Words a seat's view. Most of it is as it was a command ago, and is not worded again."""

    def __init__(self, room: Room, language: str) -> None:
        self.room = room
        self.language = language
        self.focus = ""  # the creature whose actions are listed
        self.entries = LOG_PAGE
        self.eyes = False  # the GM's map is the players'
        self._creatures = _Rewording(_creature)
        self._forms = _Rewording(menu_wording.form)
        self._rulings = _Rewording(menu_wording.form)
        self._log = _Rewording(view_wording.action)

    def frame(self, seat: Seat) -> Frame:
        room, words = self.room, self.room.words(self.language)
        names = translation(room, seat.gm, self.language)
        focus = names.meant(self.focus) or (self._without_a_player() if seat.gm else "")
        parts = ViewParts(scene=True, menu=focus, language=self.language)
        seen = room.view(seat, self.entries, parts)
        menu, question, aliases = seen["menu"], seen["question"], seen["aliases"]
        creatures = [(name, aliases.get(name), data) for name, data in seen["combatants"].items()]
        frame: Frame = {
            "name": seen["name"],
            "round": seen["round"],
            "active": seen["active"],
            "actors": seen["actors"],
            "order": seen["order"],
            "map": seen["map"],
            "zones": seen["zones"],
            "waiting_for": seen["waiting_for"],
            "stamp": room.stamp(seat),
            "fight": blake2s(room.access.fight.encode(), digest_size=4).hexdigest(),
            "gm": seat.gm,
            "game": full_title(room.playing().live.fight.game, self.language),
            "phase": seen["phase"] and capitalised(words.term(seen["phase"], "phase")),
            "winner": seen["winner"] and _victory(seen["winner"], words),
            "whose_move": _whose_move(seen, words),
            "question": view_wording.question(question, words) if question else None,
            "open_rolls": [
                *view_wording.late_reactions(seen.get("late_reactions", []), words),
                *view_wording.open_rolls(seen.get("open_rolls", []), words),
            ],
            "creatures": self._creatures(creatures, words),
            "menu": {**menu, "forms": self._forms(menu["forms"], words)} if menu else None,
            "log": self._log(seen["log"], words),
            "camp_resources": list(room.playing().live.fight.game.camp_resources),
            "more_log": len(seen["log"]) == self.entries,
        }
        if not seat.gm:
            return names.shown(frame)
        frame = {**frame, **self._gm_controls(seen, words)}
        if self.eyes:
            theirs = room.view(ONLOOKER, parts=ViewParts(scene=True, language=self.language))
            frame["map"], frame["zones"] = theirs["map"], theirs["zones"]
            frame["eyes"] = [
                name for name, alias, _ in creatures if (alias or name) in theirs["combatants"]
            ]
        return frame

    def _without_a_player(self) -> str:
        """Where heroes act in any order, the GM's dock is first for one whom no phone plays."""
        live = self.room.playing().live
        acting = [live.fight.fighters[id].name for id in live.fight.game.acting(live.fight)]
        free = [name for name in acting if name not in self.room.access.seats]
        return free[0] if 0 < len(free) < len(acting) and live.question is None else ""

    def _gm_controls(self, seen: View, words: Words) -> GmControls:
        room = self.room
        return {
            "can_undo": seen["can_undo"],
            "can_redo": seen["can_redo"],
            "pace": seen["pace"],
            "dice": seen["dice"],
            "rulings": self._rulings(seen["rulings"], words),
            "orders": seen["orders"],
            "waves": seen.get("waves", []),
            "way_back": way_back(room.playing(), self.language) if seen["winner"] else None,
            "newcomers": newcomers(room.playing().live.fight, self.language),
            "seated": [hero for hero in room.heroes() if hero in room.access.seats],
            "seats_asked": list(room.asked),
            "alarm": room.save_error.say(self.language) if room.save_error else None,
            "withheld": seen.get("withheld", False),
            "eyes": None,
        }


def _creature(named: tuple[str, str | None, CombatantView], words: Words) -> WordedCreature:
    return view_wording.creature(*named, words)


def _whose_move(seen: StateView, words: Words) -> str:
    awaited, actors = seen["waiting_for"], seen["actors"]
    if awaited is not None:
        key = "waiting" if awaited else "waiting_gm"
    elif seen["winner"]:
        key = "over"
    else:
        key = "turn_of" if actors else "gm_plays"
    return words(f"web.dock.{key}", names=words.listed(awaited or actors))


def _victory(side: str, words: Words) -> str:
    if side in ("draw", HEROES, "foes"):
        return words(f"web.winner.{side}")
    return words("web.winner.side", side=words.term(side, "side"))


def _place(items: list[Seen], item: Seen) -> int | None:
    try:
        return items.index(item)
    except ValueError:
        return None


def _places(old: list[object], new: list[object]) -> list[int | None]:
    """A map's walls are thousands of tuples, which are looked up, not searched for."""
    if isinstance(new[0], tuple):
        places = {item: place for place, item in enumerate(old)}
        return [places.get(item) for item in new]
    return [_place(old, item) for item in new]


def frame_patch(old: object, new: object) -> FramePatch:
    """What `patched` in `store.js` needs to turn one into the other."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {
            "keys": {key: frame_patch(old[key], new[key]) for key in new if old[key] != new[key]}
        }
    if isinstance(old, list) and isinstance(new, list) and new and not isinstance(new[0], str):
        places = _places(old, new)
        return {"items": [[new[n]] if place is None else place for n, place in enumerate(places)]}
    return {"value": new}
