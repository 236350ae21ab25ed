import pytest

from fracas.testing import Skirmish

CAST = {
    "Ada": """side: heroes, hp: 20, initiative: 20, hit_die: d10, key_stat: FOR,
        stats: {FOR: 3, DEX: 1, CON: 2}, armour: {stat: CON, shield: 2},
        weapons: [{name: Axe, damage: 1d8}, {name: Maul, damage: 2d6}]""",
    "Bo": """side: heroes, hp: 14, initiative: 10, mana: 6, hit_die: d6, key_stat: SAG,
        stats: {DEX: 2, SAG: 3}, abilities: [{name: Mend, mana: 2, heal: 1d6 + SAG}]""",
    "Orc": "side: foes, hp: 50, stats: {FOR: 2}, weapons: [{name: Club, damage: 1d8}]",
}


def _keys(entry):
    """The entry's top-level `key: value` pairs, as text."""
    pairs, depth, start = [], 0, 0
    for index, sign in enumerate(entry + ","):
        depth += (sign in "[{") - (sign in "]}")
        if sign == "," and not depth:
            pairs.append(entry[start:index].strip())
            start = index + 1
    return {pair.split(":")[0]: pair for pair in pairs if pair}


@pytest.fixture
def fight():
    """Ada, Bo and an Orc, in that order. A keyword changes one's keys; None leaves it out."""

    def build(ada="", bo="", orc="", **encounter):
        creatures = [
            ", ".join((_keys(f"name: {name}, {CAST[name]}") | _keys(changes)).values())
            for name, changes in zip(CAST, (ada, bo, orc), strict=True)
            if changes is not None
        ]
        return Skirmish("plaies", *creatures, **encounter)

    return build
