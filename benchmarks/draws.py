"""How many skilled fights are draws, on random maps where all can reach each other.

Each random cast of the fuzz tests, with its random abilities, fights once on each of ten maps.

    python benchmarks/draws.py [CASTS FOR EACH GAME]
"""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random

import fracas
from fracas.core.board.regions import walk_from
from fracas.files.encounters.encounter import Encounter, read_encounter
from fracas.files.formats import read_document

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from fuzz.random_encounters import Author
from fuzz.vocabulary import GAMES

MAPS = 10


def on_a_random_map(document: dict, random: Random) -> Encounter:
    while True:
        columns, rows = random.randint(6, 16), random.randint(6, 12)
        ground = random.choices(".#~+12", [70, 15, 8, 2, 3, 2], k=columns * rows)
        floor = [square for square, sign in enumerate(ground) if sign not in "#+"]
        starts = random.sample(floor, len(document["combatants"]))
        for creature, square in zip(document["combatants"], starts, strict=True):
            creature["at"] = f"{chr(ord('A') + square % columns)}{square // columns + 1}"
        document["map"] = [
            "".join(ground[at : at + columns]) for at in range(0, len(ground), columns)
        ]
        encounter = read_encounter(read_document(json.dumps(document).encode(), "random.json"))
        if set(starts) <= set(walk_from(encounter.fight.grid.thrown_open(), starts[:1])):
            return encounter


def main(casts: int) -> None:
    for game in GAMES:
        reasons: Counter[str] = Counter()
        for seed in range(casts):
            document, _ = Author(game, seed).encounter()
            for number in range(MAPS):
                encounter = on_a_random_map(document, Random(seed * MAPS + number))
                result = fracas.simulate(encounter, fights=1, seed=number)
                reasons.update(each["kind"] for each in result.stalled)
        print(f"{game}: {reasons.total()} draws in {casts * MAPS}", dict(reasons), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 25)
