"""The conditions that a game writes as data, in `data/conditions.yaml`, as its users would."""

from dataclasses import replace
from functools import cache
from typing import NoReturn

from ruamel.yaml import YAML

from fracas.core.play.game import Game
from fracas.core.schema.conditions import declared, reference_to
from fracas.core.schema.reading import ProblemError, Reading, Tree, laid_over
from fracas.core.state.conditions import MARK, MODIFIER, QUIET


def _no_summons(reading: Reading, tree: object) -> NoReturn:
    raise ProblemError("file.summon_depth", limit=0)


@cache
def load_states(game: Game) -> None:
    """Each `name` is an id, which the game's catalogues put into words. It cites its `rule`."""
    trees: list[Tree] = []
    for folder in game.data_folders:
        if (file := folder / "conditions.yaml").is_file():
            trees = laid_over(trees, YAML(typ="base").load(file))
    options = {name: option.default for name, option in game.house_rules().items()}
    reading = Reading(game, options, game.square_metres, lambda kind: {}, _no_summons)
    rules = [tree.pop("rule", MODIFIER) for tree in trees]
    references = [reference_to(tree, reading) for tree in trees]
    game.conditions |= {each.id: each for each in references}
    for tree, rule in zip(trees, rules, strict=True):
        state = declared(tree, reading)
        kind = MARK if QUIET in state.flags else state.kind
        game.conditions[state.id] = replace(state, rule=rule, kind=kind)
