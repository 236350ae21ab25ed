"""Counts the questions that a table asks, at each pace.

    python benchmarks/questions.py [--seeds N] [SCRUM.yaml]

A question is one creature's answer, so a window that is open to three counts as three.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from fracas import RefusedError, Table, load
from fracas.files.encounters.encounter import Encounter, read_encounter
from fracas.files.formats import read_document

PACES = ("full", "quick")
SCRUM = """
system: cardenveil
combatants:
  - {name: Guard, side: heroes, count: 3, at: [B2, C2, D2], hp: 200, weapons: [Espadon]}
  - {name: Raider, side: foes, count: 3, at: [B3, C3, D3], hp: 200, weapons: [Espadon]}
"""
# A hero who can defend itself, and the foe that comes twelve times.
HORDES = {
    "aubaine": (
        "abilities: [{name: Brace, cost: reaction, when: taking damage, reduce: 1}]",
        "weapons: [{name: Club, damage: 1d6}]",
    ),
    "cardenveil": ("weapons: [Espadon]", "weapons: [Espadon]"),
    "nx": ("weapons: [{name: Sword, damage: 1d8}]", "weapons: [{name: Club, damage: 1d6}]"),
    "plaies": ("armour: {stat: CON, shield: 2}", "weapons: [{name: Club, damage: 1d6}]"),
}


def encounter_in(text: str) -> Encounter:
    return read_encounter(read_document(text, "questions.yaml"), language="en")


def table_at(pace: str, encounter: Encounter, seed: int) -> Table:
    table = Table(encounter, seed=seed, language="en")
    table.do(f"pace {pace}")
    return table


def questions(table: Table, takes: bool, suffix: str = "") -> Iterator[str]:
    """Answers each with its first reaction or with no, and yields the side that was asked."""
    while (question := table.state["question"]) and question["form"] != "referral":
        who = table.state["combatants"].get(question["who"])
        yield "heroes" if who and who["side"] == "heroes" else "gm"
        line = question["options"][0] if takes or not question["optional"] else "no"
        table.do(line + suffix if "for_the_round" in question else line)


def scrum(encounter: Encounter, pace: str, seed: int, takes: bool) -> Counter[str]:
    """Each creature attacks the one that faces it, once."""
    table, asked = table_at(pace, encounter, seed), Counter[str]()
    heroes = [each.name for each in encounter.fight.fighters if each.hero]
    foes = [each.name for each in encounter.fight.fighters if not each.hero]
    facing = dict(zip(foes + heroes, heroes + foes, strict=True))
    for name in table.state["order"]:
        try:
            table.do(f"{name}: attack {facing[name]}")
        except RefusedError:  # its reactions have taken its Action
            asked["lost attacks"] += 1
        asked.update(questions(table, takes))
        table.do(f"{name}: end")
    return asked


def horde(game: str, pace: str, seed: int, takes: bool, suffix: str) -> Counter[str]:
    """Twelve foes attack one hero, once each."""
    hero, foe = HORDES[game]
    encounter = encounter_in(f"""
system: {game}
combatants:
  - {{name: Hero, side: heroes, hp: 900, initiative: 1, {hero}}}
  - {{name: Foe, side: foes, count: 12, hp: 900, initiative: 20, {foe}}}
""")
    table, asked = table_at(pace, encounter, seed), Counter[str]()
    if "Hero" in table.state["actors"]:  # in Plaies, the heroes can play first
        table.do("Hero: end")
    for foe in [name for name in table.state["order"] if name != "Hero"]:
        try:
            table.do(f"{foe}: attack Hero")
        except RefusedError:
            asked["lost attacks"] += 1
        asked.update(questions(table, takes, suffix))
        table.do(f"{foe}: end")
    return asked


def report(label: str, counts: list[Counter[str]]) -> None:
    parts = [
        f"{key} {mean(each[key] for each in counts):5.1f} (most {max(c[key] for c in counts):3})"
        for key in ("heroes", "gm", "lost attacks")
    ]
    print(f"{label:44}", *parts, sep="   ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scrum", nargs="?", type=Path, help="a melee of your own, sides even")
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    melee = load(arguments.scrum) if arguments.scrum else encounter_in(SCRUM)
    seeds, ways = range(arguments.seeds), {"declining": False, "reacting": True}
    for pace in PACES:
        for way, takes in ways.items():
            report(f"scrum, {pace}, {way}", [scrum(melee, pace, seed, takes) for seed in seeds])
    for game in () if arguments.scrum else HORDES:
        counts = [horde(game, "full", seed, False, "") for seed in seeds]
        report(f"{game}, full, declining", counts)
        for way, takes in ways.items():
            counts = [horde(game, "quick", seed, takes, " for the round") for seed in seeds]
            report(f"{game}, quick, {way} for the round", counts)


if __name__ == "__main__":
    main()
