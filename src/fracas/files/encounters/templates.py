"""What `fracas new` writes: a commented encounter, or a sheet of heroes, to start from."""

from fracas.core.play.game import Game
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.bundled_content import bundled_entries
from fracas.files.creatures.building import read_creature, usual_reading
from fracas.files.creatures.exporting import item_shorthand, listed_items
from fracas.files.spreadsheets.writing import write_spreadsheet
from fracas.locales import Message

_LEFT_OUT = ("also", "notes", "side")


def template_encounter(game: Game, language: str) -> str:
    for name in (f"template.{language}.yaml", "template.yaml"):
        if (path := game.folder / "data" / name).is_file():
            return path.read_text(encoding="utf-8")
    raise InputError(Message("file.no_template", game=game.id))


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
