import ast
from pathlib import Path

import pytest

from fracas.core.rulebook import rules_of
from fracas.locales import Words
from fracas.systems import find_game

RULE_COUNTS = {"aubaine": 87, "cardenveil": 112, "nx": 41, "plaies": 22}


def marked_rules(system):
    """The ids in every `pytest.mark.rule(...)` of the game's tests."""
    files = (Path(__file__).parents[1] / "systems" / system).rglob("test_*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    marks = (call for call in calls if ast.unparse(call.func).split(".")[-1] == "rule")
    return {id.value for mark in marks for id in mark.args if isinstance(id, ast.Constant)}


@pytest.mark.parametrize("system", RULE_COUNTS)
def test_the_tests_name_every_rule_and_no_other(system):
    game = find_game(system)
    editions = game.editions.values() or [game]
    ids = {rule["id"] for each in editions for rule in rules_of(each, Words("en", each.catalogues))}
    assert len(ids) == RULE_COUNTS[system]
    assert {id for id in marked_rules(system) if not id.startswith("core.")} == ids
