"""Builds a frame, which is all that one screen shows, and the patch from one frame to the next."""

from collections.abc import Callable
from hashlib import blake2s
from typing import Any

from fracas.core.codec import Json
from fracas.core.state.fighter import HEROES
from fracas.locales import Words
from fracas.table.seats import Seat
from fracas.table.views.menu import newcomers
from fracas.table.views.view import ViewParts
from fracas.web.server.room import Room
from fracas.web.table import menu_wording, view_wording
from fracas.web.table.phrases import capitalised

LOG_PAGE = 30  # actions
_AS_THEY_ARE = ("name", "round", "active", "actors", "order", "map", "zones", "waiting_for")


class FrameBuilder:
    """Words a seat's view. Most of it is as it was a command ago, and is not worded again."""

    def __init__(self, room: Room, language: str) -> None:
        self.room = room
        self.language = language
        self.focus = ""  # the creature whose actions are listed
        self.entries = LOG_PAGE
        self._words = room.words(language)
        self._worded: dict[str, tuple[list[Any], list[Any]]] = {}

    def frame(self, seat: Seat) -> Json:
        room = self.room
        seen = room.view(
            seat, self.entries, ViewParts(scene=True, menu=self.focus, language=self.language)
        )
        words = room.words(self.language)
        if words.entries is not self._words.entries:
            self._words, self._worded = words, {}
        creatures = [
            data | {"name": name, "alias": seen["aliases"].get(name)}
            for name, data in seen["combatants"].items()
        ]
        menu = seen["menu"]
        frame = {key: seen[key] for key in _AS_THEY_ARE} | {
            "stamp": room.stamp(seat),
            "fight": blake2s(room.access.fight.encode(), digest_size=4).hexdigest(),
            "gm": seat.gm,
            "game": words.term(seen["system"], "game"),
            "phase": seen["phase"] and capitalised(words.term(seen["phase"], "phase")),
            "winner": seen["winner"] and _victory(seen["winner"], words),
            "whose_move": _whose_move(seen, words),
            "question": seen["question"] and view_wording.question(seen["question"], words),
            "creatures": self._each("creatures", creatures, view_wording.creature),
            "menu": menu
            and menu | {"forms": self._each("forms", menu["forms"], menu_wording.form)},
            "log": self._each("log", seen["log"], view_wording.action),
            "more_log": len(seen["log"]) == self.entries,
        }
        return frame | self._backstage(seen) if seat.gm else frame

    def _backstage(self, seen: Json) -> Json:
        room = self.room
        return {key: seen[key] for key in ("can_undo", "can_redo", "dice")} | {
            "rulings": self._each("rulings", seen["rulings"], menu_wording.form),
            "newcomers": newcomers(room.playing().live.fight, self.language),
            "seated": [hero for hero in room.heroes() if hero in room.access.seats],
            "alarm": room.save_error and room.save_error.say(self.language),
        }

    def _each(self, part: str, items: list[Any], word: Callable[[Any, Words], Any]) -> list[Any]:
        before, said = self._worded.get(part, ([], []))
        worded = [
            word(item, self._words) if (place := _place(before, item)) is None else said[place]
            for item in items
        ]
        self._worded[part] = (items, worded)
        return worded


def _whose_move(seen: Json, words: Words) -> str:
    awaited, actors = seen["waiting_for"], seen["actors"]
    if awaited is not None:
        key = "waiting" if awaited else "waiting_gm"
    else:
        key = "turn_of" if actors else "gm_plays"
    return words(f"web.dock.{key}", names=", ".join(awaited or actors))


def _victory(side: str, words: Words) -> str:
    if side in ("draw", HEROES, "foes"):
        return words(f"web.winner.{side}")
    return words("web.winner.side", side=words.term(side, "side"))


def _place(items: list[Any], item: Any) -> int | None:
    try:
        return items.index(item)
    except ValueError:
        return None


def frame_patch(old: Any, new: Any) -> Json:
    """What `patched` in `store.js` needs to turn one into the other.

    `keys` changes some of an object's; `items` is a list of old indexes, and new items in boxes.
    """
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {
            "keys": {key: frame_patch(old[key], new[key]) for key in new if old[key] != new[key]}
        }
    if isinstance(old, list) and isinstance(new, list) and new and not isinstance(new[0], str):
        places = [_place(old, item) for item in new]
        return {"items": [[new[n]] if place is None else place for n, place in enumerate(places)]}
    return {"value": new}
