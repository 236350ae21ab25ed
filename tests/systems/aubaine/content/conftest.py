"""A data folder written by each test. Every entry here is invented."""

import json

import pytest

import fracas
from fracas.files.content import load_content
from fracas.systems import find_game
from fracas.testing import Skirmish

ADA = (
    "name: Ada, side: heroes, hp: 30, energy: 9, initiative: 20, at: A1, "
    "stats: {strength: 2, intelligence: 1, charisma: 3}, aptitudes: {aim: 1, arcana: 2, melee: 1}"
)


class Fight(Skirmish):
    def __init__(self, path):
        self.encounter = fracas.load(path, "en")
        self.table = fracas.Table(self.encounter, seed=0, language="en")


class Copy:
    def __init__(self, home):
        self.home, self.folder = home, home / "data"

    def put(self, path, **fields):
        file = self.folder / f"{path}.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(fields, ensure_ascii=False), "utf-8")
        return self

    def skill(self, description, id="CLOCHE-001", **fields):
        usual = {"title": "Cloche", "activation": "1 Action", "range": "9 m"}
        return self.put(f"skills/{id}", id=id, description=description, **usual | fields)

    def item(self, name, kind, rows=(), properties=(), **fields):
        return self.put(
            f"equipment/items/{name.lower()}",
            name=name,
            kind=kind,
            stats=[{"label": label, "value": value} for label, value in dict(rows).items()],
            properties=[{"name": title, "text": text} for title, text in dict(properties).items()],
            **fields,
        )

    def load(self):
        return load_content(self.folder, find_game("aubaine"))

    def read(self, name="CLOCHE-001", *upgrades, language="fr"):
        return self.load().resolve(name, language, upgrades)

    def encounter(self, ada="abilities: [Cloche]", more="", content="data"):
        """Ada on A1, Bo behind her, and two foes ahead. Those three have 30 HP and AC 12."""
        others = [("Orc", "foes", "B1"), ("Imp", "foes", "D1"), ("Bo", "heroes", "A2")]
        lines = [
            f"  - {{name: {name}, side: {side}, hp: 30, ac: 12, at: {at}, initiative: {9 - n}}}"
            for n, (name, side, at) in enumerate(others)
        ]
        path = self.home / "fight.yaml"
        head = f"system: aubaine\ncontent: {content}\n{more}\ncombatants:\n  - {{{ADA}, {ada}}}\n"
        path.write_text(head + "\n".join(lines), "utf-8")
        return path

    def fight(self, *keys, **more):
        return Fight(self.encounter(*keys, **more))


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


@pytest.fixture
def bell(copy):
    """An attack of +4 for 1d6 + 3, with three upgrades, and a state that it gives."""
    copy.put(
        "states/fele",
        key="fele",
        name="Fêlé",
        kind="debuff",
        description="{{fele}} s'accumule jusqu'à 3. Sa {{ca}} diminue de 1 par {{fele}} qu'elle "
        "porte.\n\nAu début de chacun de ses tours, elle perd 1 {{fele}}.",
    )
    copy.put(
        "skills/CLOCHE-001.en",
        title="Bell",
        description="A {{jet}} for {{1d6 degats-tonnerre}}.",
        upgrades={"2": {"title": "Bronze Bell"}},
    )
    upgrades = [
        (2, "Airain", "{{CLOCHE-001}} inflige 2d6 dégâts au lieu de 1d6."),
        (3, "Bourdon", "La cible touchée gagne 3 {{fele}} au lieu de 1."),
        (3, "Écho", "Le MJ vous dit qui l'a entendue."),
    ]
    return copy.skill(
        "Le battant s'ébranle. Choisissez sa {{caracteristique}} entre {{intelligence}} et "
        "{{charisme}}.\n\nEffectuez un {{jet}} de la {{caracteristique}} choisie + {{visee}} "
        "contre sa {{ca}}. En cas de réussite, elle subit {{1d6 degats-tonnerre}} et gagne 1 "
        "{{fele}}.",
        energy=2,
        upgrades=[{"level": n, "title": title, "description": text} for n, title, text in upgrades],
    )
