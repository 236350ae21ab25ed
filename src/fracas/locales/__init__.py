"""Messages are ids with values; this package puts them into French or English."""

from fracas.locales.catalogues import LANGUAGES
from fracas.locales.message import Message, MessageLines, Prose, Term
from fracas.locales.spelling import fold, misspelt, suggestion
from fracas.locales.vocabulary import Vocabulary
from fracas.locales.words import Words, default_language, language_for

__all__ = [
    "LANGUAGES",
    "Message",
    "MessageLines",
    "Prose",
    "Term",
    "Vocabulary",
    "Words",
    "default_language",
    "fold",
    "language_for",
    "misspelt",
    "suggestion",
]
