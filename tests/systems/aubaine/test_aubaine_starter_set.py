import pytest

from fracas.files.encounters.encounter import example
from fracas.table.table import Table


@pytest.mark.parametrize("seed", range(3))
def test_the_first_encounter_opens_on_a_hero_who_can_attack(seed):
    table = Table(example("aubaine", "en"), seed=seed)
    table.do("attack Smuggler 1")
    assert table.state["combatants"]["Bertille"]["counters"]["action"] == 0
