"""What a command drew and was told, filed by what it was for, so that it can be played again.

A tape is a sequence, and is of no use once a late change has added a die or a question in its
middle. A take cuts it into one piece for each roll and each question, which the next run finds
by name, wherever they now come.
"""

from collections import Counter
from dataclasses import dataclass, field

from fracas.table.history.records import Takes, TapeEntry


@dataclass
class Piece:
    """One roll's or question's entries: those `left` from the last run, and this run's."""

    name: str
    left: list[TapeEntry] = field(default_factory=list)
    played: list[TapeEntry] = field(default_factory=list)

    def next_like(self, expected: TapeEntry) -> TapeEntry | None:
        """An aside comes back in its turn, whatever is expected."""
        return next((e for e in self.left if "aside" in e or expected.items() <= e.items()), None)

    def play(self, entry: TapeEntry) -> None:
        self.played.append(entry)
        if entry in self.left:
            self.left.remove(entry)


class Retake:
    """Hands out the pieces that were `kept`, and files this run's under the `line` in play."""

    def __init__(self, kept: Takes) -> None:
        self.line = ""
        self._kept = kept
        self._pieces: list[tuple[str, Piece]] = []
        self._seen: Counter[tuple[object, ...]] = Counter()

    def piece(self, *purpose: object) -> Piece:
        """Pieces for the same purpose are told apart by their order."""
        self._seen[self.line, *purpose] += 1
        name = " ".join(map(str, (*purpose, self._seen[self.line, *purpose])))
        piece = Piece(name, list(self._kept.get(self.line, {}).get(name, ())))
        self._pieces.append((self.line, piece))
        return piece

    def takes(self) -> Takes:
        """A piece that was not needed stays: a hit turned into a miss may be a hit again."""
        takes = {line: dict(pieces) for line, pieces in self._kept.items()}
        for line, piece in self._pieces:
            if piece.played:
                takes.setdefault(line, {})[piece.name] = piece.played
        return takes


def without_answers(takes: Takes) -> Takes:
    return {
        line: {name: [e for e in piece if "asked" not in e] for name, piece in pieces.items()}
        for line, pieces in takes.items()
    }


def without_answers_by(takes: Takes, by: str) -> Takes:
    return {
        line: {name: [e for e in piece if e.get("by") != by] for name, piece in pieces.items()}
        for line, pieces in takes.items()
    }


def with_entry(takes: Takes, line: str, name: str, entry: TapeEntry) -> Takes:
    pieces = takes.get(line, {})
    return takes | {line: pieces | {name: [*pieces.get(name, ()), entry]}}
