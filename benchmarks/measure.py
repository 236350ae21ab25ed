"""One measurement of whichever Fracas is first on the path. speed.py runs it, and reads its JSON.

To profile twelve slices: seq 12 | python -m cProfile benchmarks/measure.py rates nx simple map 1
"""

import json
import sys
from itertools import count
from pathlib import Path

from gifts import GIFTS
from timing import SLICE, on_demand, slices

import fracas
from fracas.core.board.layout import coordinates, square_name
from fracas.dice import COMPILED
from fracas.files.encounters.encounter import read_encounter
from fracas.files.formats import Document
from fracas.simulator.arguments import scenario_for
from fracas.simulator.parallel.runner import Runner
from fracas.simulator.simulation import DEFAULT_ROUNDS

ENCOUNTERS = Path(__file__).parent / "encounters"
CROWD = 10  # 40 against 40 is the map and its fight, this many times from north to south
SLICE_OF_A_CROWD = 1.0  # seconds: setting a run up would weigh on a shorter one
SLICE_OF_WORKERS = 2.0  # so would waiting for the last batch


def encounter(game: str, tactics: str, ground: str, gifted: bool = False) -> fracas.Encounter:
    """`ground` is `map`, `none` for no positions, or `crowd`."""
    tree = dict(fracas.load(ENCOUNTERS / f"{game}.yaml").tree)
    # Left to answer for themselves, simple tactics would decline every reaction.
    style = {"tactics": tactics, "react": "always" if tactics == "simple" else "ask"}
    tree["combatants"] = entries = [entry | style for entry in tree["combatants"]]
    if gifted:
        for entry, names in zip(entries, GIFTS[game], strict=False):
            entry["abilities"] = names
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


def turns(game: str, party: str, warm_up: str) -> None:
    """As `one_core`, but its `attacks` are turns. The party is `starter` or `gifted`."""
    day = scenario_for(
        encounter(game, "skilled", "map", party == "gifted"), 1, DEFAULT_ROUNDS
    ).day()
    numbers = count()

    def play(fights: int) -> int:
        played = 0
        for _ in range(fights):
            day.play(next(numbers))
            played += day.played[0].turns
        return played

    on_demand(rates | {"compiled": COMPILED} for rates in slices(play, float(warm_up)))


def on_workers(game: str, tactics: str, workers: str, warm_up: str) -> None:
    """The workers stay from one slice to the next, so their start-up is left out."""
    subject, seeds = encounter(game, tactics, "map"), count()
    with Runner(int(workers)) as runner:

        def play(fights: int) -> int:
            scenario = scenario_for(subject, next(seeds), DEFAULT_ROUNDS)
            return runner.run((scenario,), fights).totals[0].attacks

        measured = slices(play, float(warm_up), SLICE_OF_WORKERS, one_core=False)
        on_demand(rates | {"compiled": COMPILED} for rates in measured)


def memory(game: str, tactics: str, fights: str) -> None:
    """The peak of the larger of two workers, in MB."""
    import resource

    fracas.simulate(encounter(game, tactics, "map"), fights=int(fights), seed=1, workers=2)
    unit = 2**20 if sys.platform == "darwin" else 2**10
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / unit
    print(json.dumps({"memory": peak, "compiled": COMPILED}))


if __name__ == "__main__":
    measures = {"rates": one_core, "turns": turns, "workers": on_workers, "memory": memory}
    measures[sys.argv[1]](*sys.argv[2:])
