"""What `fracas new` writes: a commented encounter, or a sheet of heroes, to start from."""

import re

from fracas.core.play.game import Game
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.bundled_content import bundled_entries
from fracas.files.creatures.building import read_creature, usual_reading
from fracas.files.creatures.exporting import item_shorthand, listed_items
from fracas.files.spreadsheets.writing import write_spreadsheet
from fracas.locales import Message, Words

_LEFT_OUT = ("also", "notes", "side")


def template_encounter(game: Game, language: str, named: bool = False) -> str:
    """An edition's own, or else the game's. `named` writes the edition in, if it does not say."""
    for folder in reversed(game.data_folders):
        for name in (f"template.{language}.yaml", "template.yaml"):
            if (path := folder / name).is_file():
                text = path.read_text(encoding="utf-8")
                return _with_edition(text, game, language) if named else text
    raise InputError(Message("file.no_template", game=game.id))


def _with_edition(text: str, game: Game, language: str) -> str:
    if re.search(r"(?m)^[eé]dition *:", text):
        return text
    words = Words(language, game.catalogues)
    line = f"{words.term('edition', 'key')}: {words.term(game.edition, 'edition')}"
    return re.sub(r"(?m)^syst[eè]me? *:.*$", lambda found: f"{found[0]}\n{line}", text, count=1)


def template_spreadsheet(game: Game, suffix: str, language: str) -> bytes:
    """The game's ready-made heroes, one a row."""
    reading = usual_reading(game, language)
    entries = [
        read_creature({"base": each["name"]}, reading)
        for each in bundled_entries(game, "creatures", language)
    ]
    heroes = [
        {key: value for key, value in entry.source.items() if key not in _LEFT_OUT}
        for entry in entries
        if entry.side == HEROES
    ]
    for hero in heroes:
        if "items" in hero:
            hero["items"] = [item_shorthand(item) for item in listed_items(hero["items"], reading)]
    if not heroes:
        raise InputError(Message("file.no_template", game=game.id))
    return write_spreadsheet(heroes, reading, suffix, language)
