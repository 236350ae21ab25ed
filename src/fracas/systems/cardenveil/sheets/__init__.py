"""Imports the `.rpsheet.json` of Cardenveil's sheet editor. Start at `hero.py`. Never compiled."""

from fracas.schema_kit import Importer
from fracas.systems.cardenveil.sheets.hero import read_hero

_KEYS = ("schemaVersion", "templateId", "identity", "stats", "capacities")

IMPORTERS = (Importer(".rpsheet.json", _KEYS, read_hero, "portrait"),)
