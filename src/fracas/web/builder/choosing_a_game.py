"""Asks the GM for a game and its edition."""

from collections.abc import Sequence

from fracas.campaign import list_saves
from fracas.core.editions import full_title
from fracas.core.play.game import Game
from fracas.web.builder.questions import Answer, Options, QuestionField
from fracas.web.builder.remote_calls import RemotePage
from fracas.web.server.pages import installed_games


async def ask_game(
    page: RemotePage,
    title: str,
    buttons: Options,
    system: str = "",
    fields: Sequence[QuestionField] = (),
    text: str = "",
) -> tuple[Game, Answer]:
    """It proposes what the GM last played, of that `system` if one is given."""
    words = page.visit.words
    games = [e for game in installed_games().values() for e in game.editions.values() or [game]]
    titles = [(str(n), full_title(game, words.language)) for n, game in enumerate(games)]
    played = [save.game for save in list_saves()] + [game for game in games if game.id == system]
    usual = [games.index(game) for game in played if game in games and system in ("", game.id)]
    field: QuestionField = {
        "id": "game",
        "kind": "select",
        "label": words("builder.game"),
        "options": titles,
    }
    if usual:
        field["value"] = str(usual[0])
    answer = await page.ask(
        {"title": title, "text": text, "fields": [*fields, field], "buttons": buttons}
    )
    return games[int(answer["values"]["game"])], answer
