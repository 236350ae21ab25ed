"""Reads an encounter's `house_rules` block."""

import json
from importlib import import_module

from fracas.core.play.game import Game, HouseRule
from fracas.core.schema.reading import ProblemError, unknown
from fracas.core.schema.values import flag, metres_between, text, whole
from fracas.core.state.fight import Setting
from fracas.files.creatures.building import reading_for
from fracas.files.problems import Problems
from fracas.locales import Vocabulary, fold


def read_house_rules(game: Game, block: object, problems: Problems) -> dict[str, Setting]:
    """Every option of the game, with its default where the block is silent."""
    options, vocabulary = game.house_rules(), Vocabulary(game.catalogues)
    settings = {name: option.default for name, option in options.items()}
    if block is not None and not isinstance(block, dict):
        problems.note(ProblemError("file.needs_block").message, "house_rules")
        return settings
    given: set[str] = set()
    for typed, value in (block or {}).items():
        with problems.noting("house_rules", typed):
            name = next((n for n in options if fold(typed) in vocabulary.forms("option", n)), None)
            if name is None:
                raise unknown(typed, "option", list(options))
            if name in given:
                raise ProblemError("file.twice", word=typed)
            given.add(name)
            if options[name].table:
                read_table = import_module(f"{game.package}.schema").read_table
                rows = read_table(name, value, reading_for(game, settings, "en"))
                settings[name] = json.dumps(rows, ensure_ascii=False)
            else:
                settings[name] = _setting(options[name], text(value), game, vocabulary)
    return settings


def _setting(option: HouseRule, typed: str, game: Game, vocabulary: Vocabulary) -> Setting:
    if isinstance(option.default, bool):
        return flag(typed)
    if isinstance(option.default, float):
        # These rules are all stated in metres.
        length = f"{typed} m" if typed[-1].isdigit() else typed
        return metres_between(length, game.square_metres, 0.1, 200)
    if option.choices:
        for choice in option.choices:
            if fold(typed) in vocabulary.forms("setting", str(choice)):
                return choice
        raise unknown(typed, "setting", [str(choice) for choice in option.choices])
    if option.unlimited and fold(typed) in vocabulary.forms("setting", "unlimited"):
        return 0
    return whole(typed, int(option.unlimited), 1000)
