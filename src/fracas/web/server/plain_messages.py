"""Errors reworded for the browser, with no rule id and no advice on what to type.

A message that only suits the prompt has a twin in the catalogues, under `page.<its key>`.
"""

from functools import cache
from pathlib import Path

from fracas.errors import FracasError
from fracas.locales import Message, Words


@cache
def page_words(language: str, catalogues: Path | None) -> Words:
    words = Words(language, catalogues)
    twins = {key: text for key, text in words.entries.items() if key.startswith("page.")}
    words.entries = words.entries | {key.removeprefix("page."): twins[key] for key in twins}
    return words


def plain_message(error: FracasError, language: str) -> str:
    """Of a refusal, the reason alone: the page shows by itself what else can be done."""
    message = error.message
    if message.key == "table.refused" and isinstance(reason := message.values["reason"], Message):
        message = reason
    return page_words(language, error.catalogues).say(message)
