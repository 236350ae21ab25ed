"""An action's dice and answers, kept by what each was for, so that a late change can reuse them.

A tape is a sequence, and is of no use once a late change has added a die or a question in its
middle. So it is also cut into one piece for each roll and each question, which the next run finds
by name, wherever they now come.
"""

from collections import Counter
from dataclasses import dataclass, field

from fracas.table.history.records import KeptPieces, TapeEntry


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


class PieceKeeper:
    """Hands out the pieces that were `kept`, and files this run's under the `line` in play."""

    def __init__(self, kept: KeptPieces) -> None:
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

    def kept(self) -> KeptPieces:
        """A piece that was not needed stays: a hit turned into a miss may be a hit again."""
        kept = {line: dict(pieces) for line, pieces in self._kept.items()}
        for line, piece in self._pieces:
            if piece.played:
                kept.setdefault(line, {})[piece.name] = piece.played
        return kept


def without_answers(kept: KeptPieces) -> KeptPieces:
    return {
        line: {name: [e for e in piece if "asked" not in e] for name, piece in pieces.items()}
        for line, pieces in kept.items()
    }


def without_answers_by(kept: KeptPieces, by: str) -> KeptPieces:
    return {
        line: {name: [e for e in piece if e.get("by") != by] for name, piece in pieces.items()}
        for line, pieces in kept.items()
    }


def with_entry(kept: KeptPieces, line: str, name: str, entry: TapeEntry) -> KeptPieces:
    pieces = kept.get(line, {})
    return kept | {line: pieces | {name: [*pieces.get(name, ()), entry]}}
