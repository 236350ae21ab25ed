from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from fracas import systems


@pytest.fixture(autouse=True)
def _brawl_is_installed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    points = systems._installed() | {"brawl": EntryPoint("brawl", "brawl:GAME", "fracas.systems")}
    monkeypatch.setattr(systems, "_installed", lambda: points)


@pytest.fixture
def file(tmp_path):
    """Writes a fight in which Ada, ready-made, acts before her foe."""

    def write(edition="", ada="", foe="base: Thug", name="fight", more=""):
        path = tmp_path / f"{name}.yaml"
        path.write_text(
            f"system: brawl\nedition: {edition}\n{more}\ncombatants:\n"
            f"- {{base: Ada, initiative: 9, {ada}}}\n- {{initiative: 1, {foe}}}\n",
            encoding="utf-8",
        )
        return path

    return write
