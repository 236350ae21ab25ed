import pytest

from fracas import InputError, Party, Table
from fracas.table.seats import GM
from fracas.table.views.view import ViewParts

OMEN = "abilities: [{name: Omen, cost: free, karma: 1, damage: 2}]"


def karma(fight, name="Ada"):
    return fight[name].counters["karma"]


def test_the_gm_gives_up_to_three_points_and_no_rest_gives_any(duel):
    fight = duel("karma: 1").do("rest long", "rest short")
    assert (karma(fight), karma(fight, "Orc")) == (1, 0)
    assert karma(fight.do("award Ada 2 karma")) == 3
    fight.refuses("award Ada 1 karma")
    fight.refuses("set Ada karma 4")
    assert karma(fight.do("set Ada karma 0")) == 0


@pytest.mark.parametrize("keys", ["karma: 4", "karma: -1", "counters: {karma: 4}"])
def test_a_file_gives_no_more_than_three(duel, keys):
    with pytest.raises(InputError, match="from 0 to 3"):
        duel(keys)


def test_a_skill_can_cost_karma(duel):
    fight = duel(f"karma: 1, {OMEN}").do("use Omen on Orc")
    assert (karma(fight), fight["Orc"].hp) == (0, 28)
    fight.refuses("use Omen on Orc")
    (omen,) = fight.table.live.view(GM, 0, ViewParts(abilities="Ada", language="en"))["abilities"]
    assert "1 Karma" in omen["description"]


def test_neither_agonie_nor_a_lower_price_bears_on_karma(duel):
    thrifty = "traits: [{name: Thrifty, modifiers: [{to: price, bonus: -1}]}]"
    fight = duel(f"karma: 1, current_hp: 0, {thrifty}, {OMEN}").do("use Omen on Orc")
    assert (karma(fight), fight["Orc"].hp) == (0, 28)


def test_a_party_keeps_its_karma(duel):
    fight = duel(f"karma: 2, {OMEN}")
    Party.form("Lanterns", fight.do("use Omen on Orc").table).do("award 2 karma")
    party = Party.open("Lanterns")
    party.do("edit Ada hp: 40")
    assert Table(party.enter(fight.encounter)).state["combatants"]["Ada"]["counters"]["karma"] == 3
    assert b"karma: 3" in party.export("yaml")
