"""Reads a sheet's fields, any of which may be missing, blank, mistyped or full of HTML."""

import html
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from fracas.schema_kit import ImportLog, ProblemError, Tree, fold

MAX_TEXT = 4000
MAX_NAME = 72  # leaves room for the number that tells namesakes apart
MAX_ROWS = 200

_HIDDEN = re.compile(r"(?is)<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)")
_BREAK = re.compile(r"(?i)<(?:br|/?p|/?div|/?li|/h\d|/tr)\b[^<>]*+>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_UNSEEN = re.compile("[\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,6})(?:[.,]0+)?(?: ?(?:m|pvs?|hp|po))?")
_NOTHING = ("", "x", "-", "/", "—", "–")


def plain(value: object) -> str:
    """Text with no markup, no control character and no blank line. A list gives a line an item."""
    if isinstance(value, list):
        value = "\n".join(item for item in value if isinstance(item, str))
    if not isinstance(value, str):
        return ""
    bare = _TAG.sub("", _BREAK.sub("\n", _HIDDEN.sub("", value))).strip()
    lines = html.unescape(bare[:MAX_TEXT]).splitlines()
    spaced = (_UNPRINTABLE.sub(" ", _UNSEEN.sub("", line)).split() for line in lines)
    text = unicodedata.normalize("NFC", "\n".join(" ".join(words) for words in spaced if words))
    return clipped(text + "…" * (len(bare) > MAX_TEXT))


def clipped(text: str, limit: int = MAX_TEXT) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def joined(*texts: str) -> str:
    return clipped("\n".join(dict.fromkeys(filter(None, texts))))


def is_blank(text: str) -> bool:
    return text.lower() in _NOTHING


def whole_number(text: str) -> int | None:
    found = _WHOLE.fullmatch(text.lower().replace("−", "-").replace("–", "-"))
    return int(found[1] + found[2]) if found else None


def as_written(value: Any) -> Any:
    """An entry as a file gives it: numbers and flags as text, and no key that is empty."""
    if isinstance(value, dict):
        written = {key: as_written(item) for key, item in value.items() if item is not None}
        return {key: item for key, item in written.items() if item}
    if isinstance(value, list):
        return [as_written(item) for item in value]
    return value if isinstance(value, str) else str(value).lower()


def named_apart(entries: list[Tree]) -> None:
    """Numbers the second of two entries that have one name."""
    taken: set[str] = set()
    for entry in entries:
        name, number = entry["name"], 1
        while fold(entry["name"]) in taken:
            number += 1
            entry["name"] = f"{name} {number}"
        taken.add(fold(entry["name"]))


@dataclass(frozen=True)
class Fields:
    """One object of the sheet. Of several keys, the first that holds something counts."""

    data: Tree
    intake: ImportLog
    path: tuple[str | int, ...] = ()

    def __getitem__(self, key: str) -> "Fields":
        inner = self.data.get(key)
        return Fields(inner if isinstance(inner, dict) else {}, self.intake, (*self.path, key))

    def rows(self, key: str) -> "list[Fields]":
        """A row that is only a text comes as its `description`."""
        rows = self.data.get(key) or []
        rows = rows if isinstance(rows, list) else [rows]
        if len(rows) > MAX_ROWS:
            raise ProblemError("file.long_list", *self.path, key, limit=MAX_ROWS)
        blocks = (row if isinstance(row, dict) else {"description": row} for row in rows)
        return [Fields(row, self.intake, (*self.path, key, n)) for n, row in enumerate(blocks)]

    def text(self, *keys: str) -> str:
        return next(filter(None, (plain(self.data.get(key)) for key in keys)), "")

    def line(self, *keys: str) -> str:
        return self.text(*keys).replace("\n", " ")

    def name(self, *keys: str) -> str:
        name = clipped(self.line(*keys), MAX_NAME)
        return name if fold(name) else ""

    def flag(self, key: str) -> bool | None:
        value = self.data.get(key)
        if isinstance(value, bool):
            return value
        said = fold(self.line(key))
        return said in ("true", "1", "oui", "yes", "vrai", "x") if said else None

    def number(self, key: str, low: int = 0, high: int = 100) -> int | None:
        """None if it is blank, and with a warning, if it is anything but such a number."""
        typed = self.line(key)
        if is_blank(typed):
            return None
        number = whole_number(typed)
        if number is None or not low <= number <= high:
            self.unread(key)
            return None
        return number

    def unread(self, key: str) -> None:
        where = ".".join(map(str, (*self.path, key)))
        self.intake.warn("rpsheet.unread", where=where, word=clipped(self.line(key), MAX_NAME))
