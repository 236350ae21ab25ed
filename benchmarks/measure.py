"""One measurement of whichever Fracas is first on the path. speed.py runs it, and reads its JSON.

To profile twelve slices: seq 12 | python -m cProfile benchmarks/measure.py rates nx simple map 1
"""

import json
import sys
from itertools import count
from pathlib import Path

from timing import SLICE, on_demand, slices

import fracas
from fracas.core.board.layout import coordinates, square_name
from fracas.dice import COMPILED
from fracas.files.encounter import read_encounter
from fracas.files.formats import Document

ENCOUNTERS = Path(__file__).parent / "encounters"
CROWD = 10  # 40 against 40 is the map and its fight, this many times from north to south
SLICE_OF_A_CROWD = 1.0  # seconds: setting a run up would weigh on a shorter one


def encounter(game: str, tactics: str, ground: str) -> fracas.Encounter:
    """`ground` is `map`, `none` for no positions, or `crowd`."""
    tree = dict(fracas.load(ENCOUNTERS / f"{game}.yaml").tree)
    # Left to answer for themselves, simple tactics would decline every reaction.
    style = {"tactics": tactics, "react": "always" if tactics == "simple" else "ask"}
    tree["combatants"] = entries = [entry | style for entry in tree["combatants"]]
    rows = tree["map"].split()
    for entry in entries:
        squares = entry.pop("at")
        places = [coordinates(at) for at in ([squares] if isinstance(squares, str) else squares)]
        copies = {"none": 0, "map": 1, "crowd": CROWD}[ground]
        entry["at"] = [square_name(x, y + n * len(rows)) for n in range(copies) for x, y in places]
        entry["count"] = str(len(places) * max(1, copies))
    tree["map"] = rows * (CROWD if ground == "crowd" else 1)
    return read_encounter(Document(f"{game}.yaml", tree), language="en")


def one_core(game: str, tactics: str, ground: str, warm_up: str) -> None:
    subject, seeds = encounter(game, tactics, ground), count()

    def play(fights: int) -> int:
        return fracas.simulate(subject, fights=fights, seed=next(seeds), workers=1).attacks

    measured = slices(play, float(warm_up), SLICE_OF_A_CROWD if ground == "crowd" else SLICE)
    on_demand(rates | {"compiled": COMPILED} for rates in measured)


def on_workers(game: str, tactics: str, workers: str, fights: str) -> None:
    """Fights a second by the clock, and the peak memory of the largest process, in MB."""
    import resource

    subject = encounter(game, tactics, "map")
    result = fracas.simulate(subject, fights=int(fights), seed=1, workers=int(workers))
    whose = resource.RUSAGE_SELF if workers == "1" else resource.RUSAGE_CHILDREN
    unit = 2**20 if sys.platform == "darwin" else 2**10
    memory = resource.getrusage(whose).ru_maxrss / unit
    pace = result.fights / result.seconds
    print(json.dumps({"fights": pace, "memory": memory, "compiled": COMPILED}))


if __name__ == "__main__":
    {"rates": one_core, "workers": on_workers}[sys.argv[1]](*sys.argv[2:])
