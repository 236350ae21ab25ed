"""Adds a save of each game, stopped at a question, for the current version of the format.

Run it when a migration is added: python tests/table/history/saves/make.py. It replaces no
file, as the old ones are what later versions must go on opening.
"""

import json
from pathlib import Path

import fracas
from fracas.systems import game_ids
from fracas.table.history.store import MIGRATIONS

FOLDER = Path(__file__).parent
TURNS = 6  # played before a question is kept, so that there is some history


def waiting_table(system, seed, save):
    """Tactics play the foes and the heroes, but a person is asked for each reaction."""
    table = fracas.Table(fracas.example(system, "en"), seed=seed, save=save, language="en")
    for step in range(200):
        question = table.state["question"]
        if question and step >= TURNS and table.live.journal.document["pending"]:
            return table
        table.do(question["options"][0] if question else "auto")
    return None


def facts(state):
    """What every later version must find in the save, whatever else it shows."""
    kept = ("hp", "status", "at", "conditions")
    return {
        "round": state["round"],
        "question": state["question"] and {key: state["question"][key] for key in ("who", "kind")},
        "combatants": {
            name: {key: creature[key] for key in kept}
            for name, creature in state["combatants"].items()
        },
    }


if __name__ == "__main__":
    for system in game_ids():
        path = FOLDER / f"{system}-v{len(MIGRATIONS)}.fracas"
        if not path.exists():
            seed = next(seed for seed in range(100) if waiting_table(system, seed, False))
            expected = facts(waiting_table(system, seed, path).state)
            text = json.dumps(expected, indent=1, ensure_ascii=False)
            path.with_suffix(".json").write_text(text + "\n", encoding="utf-8")
