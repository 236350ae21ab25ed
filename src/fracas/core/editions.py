"""How a game and its edition are named, to programs and to people."""

from fracas.core.play.game import Game
from fracas.locales import Message, Term, Words


def game_keys(game: Game) -> dict[str, str]:
    """`system`, and `edition` if the game has several, even for the default one."""
    return {"system": game.id, "edition": game.edition} if game.edition else {"system": game.id}


def edition_term(game: Game) -> Term:
    return Term(game.edition, "edition")


def full_title(game: Game, language: str | None = None) -> str:
    """As in "Aubaine, d20 edition"."""
    key = "edition.title" if game.edition else "edition.only"
    title = Message(key, game=Term(game.id, "game"), edition=edition_term(game))
    return Words(language, game.catalogues).say(title)


def with_edition(name: str, game: Game, words: Words) -> str:
    """A fight's name, and after it the edition, if its game has several."""
    if not game.edition:
        return name
    return words("edition.under", name=name, game=full_title(game, words.language))


def edition_names(game: Game, language: str | None = None) -> list[tuple[str, str]]:
    """Each edition's id and name, for a list to choose from. The default one comes first."""
    words = Words(language, game.catalogues)
    return [(id, words("edition.named", edition=Term(id, "edition"))) for id in game.editions]
