"""Labels such as `[fire]` and a closing `# note`, which are for the reader and change no result."""

import re
from typing import Final

LABEL_PATTERN: Final = r"\[[^\[\]]*\]|#.*"
_LABEL: Final = re.compile(LABEL_PATTERN, re.DOTALL)
# Other tools read `3#1d6` as three rolls, so it must not pass for a 3 with a note.
_REPEATED: Final = re.compile(r"\s*[0-9]+\s*#\s*[0-9]*d[0-9%]", re.IGNORECASE)


def unlabelled(text: str) -> str:
    return text if _REPEATED.match(text) else _LABEL.sub(" ", text).strip()


def labels_in(text: str) -> list[str]:
    """What is between square brackets."""
    return [found[1:-1].strip() for found in _LABEL.findall(text) if found.startswith("[")]


def echo(text: str, notation: str) -> str:
    """How to repeat what was typed: in clean `notation`, unless that would lose its labels."""
    if _LABEL.search(text) is None:
        return notation
    return "".join([c if c.isprintable() else "?" for c in " ".join(text.split())])
