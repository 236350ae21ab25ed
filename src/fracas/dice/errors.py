"""The errors for dice and distances that cannot be read, rolled or worked out."""

from fracas.errors import InputError
from fracas.locales import Message


def dice_error(cause: str, **values: object) -> InputError:
    return InputError(Message(f"dice.error.{cause}", **values))


def excerpt(text: str) -> str:
    """Enough of a user's text to recognise it, with nothing that a terminal would obey."""
    shown = "".join([c if c.isprintable() else " " if c.isspace() else "?" for c in text[:60]])
    return shown + "…" if len(text) > 60 else shown
