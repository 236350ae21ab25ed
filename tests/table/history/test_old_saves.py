"""Saves that earlier versions wrote, each stopped at a question. Never make them again."""

import json
import runpy
import shutil
from pathlib import Path

import pytest

from fracas import Table
from fracas.campaign import import_save, log_as_markdown
from fracas.systems import game_ids
from fracas.table.history.store import MIGRATIONS

FOLDER = Path(__file__).parent / "saves"
EACH_SAVE = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.fracas")), ids=lambda p: p.stem)
facts = runpy.run_path(str(FOLDER / "make.py"))["facts"]


def expected(path):
    return json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("system", game_ids())
def test_each_game_has_a_save_of_each_version(system):
    for version in range(1, len(MIGRATIONS) + 1):
        assert expected(FOLDER / f"{system}-v{version}.fracas")["question"]


@EACH_SAVE
def test_it_opens_as_it_was_left_and_plays_on(path, tmp_path):
    table = Table.resume(shutil.copy(path, tmp_path))
    assert facts(table.state) == expected(path)
    revision = table.state["revision"]
    table.do(table.legal()[0])
    assert Table.resume(table.path).state["revision"] == revision + 1


@EACH_SAVE
def test_its_whole_history_is_there(path):
    table = Table.resume(import_save(path.read_bytes(), path.name).path)
    assert b"## Round 1" in log_as_markdown(table)
    while table.state["can_undo"]:
        table.undo()
    assert table.state["round"] == 1
    while table.state["can_redo"]:
        table.redo()
    assert facts(table.state) == expected(path)
