"""Random encounters that `check` accepts."""

import json

from fracas import InputError
from fracas.files.encounters.encounter import read_encounter
from fracas.files.formats import read_document

from .random_abilities import Writer
from .vocabulary import (
    CAST,
    CONDITIONS,
    MAP,
)


class Author(Writer):
    """Whatever `check` refuses is written again."""

    def encounter(self, **everyone):
        """The document, and the encounter that it reads as."""
        conditions = [
            self.valid(lambda n=name: self.condition(n), "conditions") for name in CONDITIONS
        ]
        placed = self.maybe(0.8)
        creatures = [self.creature(*each, placed) | everyone for each in CAST]
        document = {"system": self.game, "conditions": conditions, "combatants": creatures}
        document |= {"map": MAP} if placed else {}
        try:
            return document, _read(document)
        except InputError:  # parts that are each valid may not go together
            return self.encounter(**everyone)

    def valid(self, write, kind):
        while True:
            entry = write()
            creatures = [{"name": name, "side": side, "hp": 9} for name, side, _ in CAST[::2]]
            document = {"system": self.game, "combatants": creatures}
            document["conditions"] = [{"name": n} for n in CONDITIONS if n != entry["name"]]
            (document if kind == "conditions" else creatures[0]).setdefault(kind, []).append(entry)
            try:
                _read(document)
            except InputError:
                continue
            return entry

    def creature(self, name, side, at, placed):
        abilities = [self.valid(self.ability, "abilities") for _ in range(2)]
        abilities += [self.valid(self.triggered, "abilities") for _ in range(self.one(0, 1, 1, 2))]
        creature = {"name": name, "side": side, "hp": self.one(3, 8, 20), "abilities": abilities}
        creature["weapons"] = [{"name": "Stick", "damage": "1d4"}]
        if self.maybe(0.4):
            creature["traits"] = [self.valid(lambda: self.condition(self.name()), "traits")]
        if self.maybe(0.4):
            creature["conditions"] = [self.one(*CONDITIONS)]
        return creature | ({"at": at} if placed else {})


def _read(document):
    return read_encounter(
        read_document(json.dumps(document).encode(), "random.json"), language="en"
    )
