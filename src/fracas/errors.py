"""The only errors that Fracas raises on purpose."""

from pathlib import Path

from fracas.locales import Message, Words


class FracasError(Exception):
    """Something that the user can put right. `str()` says it in the environment's language."""

    def __init__(self, message: Message, catalogues: Path | None = None) -> None:
        super().__init__(message, catalogues)
        self.message = message
        self.catalogues = catalogues

    def say(self, language: str | None = None) -> str:
        return Words(language, self.catalogues).say(self.message)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.message!r})"


class InputError(FracasError):
    """A file, an expression or a call that cannot be understood."""


class RefusedError(FracasError):
    """A line that the table does not accept. Nothing has changed."""

    @property
    def rule(self) -> str:
        """The id of the rule that refuses, if one does."""
        return str(self.message.values.get("rule", ""))


class StorageError(FracasError):
    """Saved data that cannot be read or written."""
