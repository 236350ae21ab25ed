"""Picks the language of a request."""

from starlette.requests import Request

from fracas.locales import LANGUAGES, default_language

COOKIE = "fracas_language"


def other_language(language: str) -> str:
    return next(each for each in LANGUAGES if each != language)


def language_of(request: Request) -> str:
    """The one asked for, else the one chosen before, else the browser's, else the server's."""
    accepted = request.headers.get("accept-language", "").lower().split(",")
    wishes = [
        request.query_params.get("lang", ""),
        request.cookies.get(COOKIE, ""),
        *(each.strip()[:2] for each in accepted),
    ]
    return next((wish for wish in wishes if wish in LANGUAGES), default_language())
