"""Imports the `.rpsheet.json` of Cardenveil's sheet editor. Never compiled.

`hero.py` puts an entry together. For each of its `capacities.py`, `boxes.py` reads the price,
action and save, `values.py` the dice, and `sentences.py` the description, by the grammar of
`phrases.py`. `effects.py` then decides what is sure enough to become an aim and steps.
"""

from fracas.schema_kit import Importer
from fracas.systems.cardenveil.sheets.hero import read_hero

_KEYS = ("schemaVersion", "templateId", "identity", "stats", "capacities")

IMPORTERS = (Importer(".rpsheet.json", _KEYS, read_hero),)
