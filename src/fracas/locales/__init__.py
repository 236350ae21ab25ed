"""Messages are ids with values; this package puts them into French or English."""

from fracas.locales.message import Lines, Message, Term
from fracas.locales.spelling import fold, misspelt, suggestion
from fracas.locales.words import LANGUAGES, Vocabulary, Words, default_language

__all__ = [
    "LANGUAGES",
    "Lines",
    "Message",
    "Term",
    "Vocabulary",
    "Words",
    "default_language",
    "fold",
    "misspelt",
    "suggestion",
]
