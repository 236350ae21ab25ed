"""What Skills, items and states share as they are written out."""

from collections.abc import Sequence

from fracas.schema_kit import Choice, Tree

_LONGEST_TEXT = 4000  # that an entry takes


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"


def described(text: str) -> Tree:
    return {"text": shortened(text)} if text.strip() else {}


def for_the_gm(left: Sequence[str], choice: Choice) -> Tree:
    return {"gm": shortened(" ".join(left))} if left and not choice.handled else {}
