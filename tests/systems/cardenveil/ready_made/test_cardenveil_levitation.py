"""Ready-made abilities that move things by the mind. A Flail's 5 is a base of 8."""

import pytest

ABILITY = "cardenveil.ability-power"
ROUND = ("end", "end", "end")


def test_haunting_blade_strikes_in_full_whatever_the_save(knowing):
    fight = knowing("Haunting blade", at="A4 P4").do("Ada: use Haunting blade on Orc", dice="16 5")
    assert (fight["Orc"].hp, fight["Orc"].marks) == (52, [])


def test_other_abilities_reach_from_a_haunting_blade_for_a_round(knowing):
    fight = knowing("Haunting blade, Headsman’s stroke", imp={}, at="A4 P4 R4")
    assert fight.refuses("Ada: use Headsman’s stroke on Imp") == ABILITY
    fight.do("Ada: use Haunting blade on Orc", dice="15 5")
    assert fight.do("Ada: use Headsman’s stroke on Imp", dice="3")["Imp"].hp == 30 - 21
    assert fight.do(*ROUND).refuses("Ada: use Headsman’s stroke on Imp") == ABILITY


def test_an_area_may_start_from_a_haunting_blade(knowing):
    fight = knowing("Haunting blade, Reaper’s turn", imp={}, at="A4 P4 S4")
    fight.do("Ada: use Haunting blade on Orc", dice="15 5")
    fight.do("Ada: use Reaper’s turn", "yes", dice="1 1 5")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (60 - 8 - 16, 30 - 16)


def test_a_haunting_blade_stays_as_long_as_the_stance(knowing):
    fight = knowing("Haunting blade, Weightless stance", imp={}, at="A4 P4 R4")
    fight.do("Ada: use Weightless stance", "Ada: use Haunting blade on Orc", dice="15 5")
    assert "Haunting blade" in fight.do(*ROUND, *ROUND)["Orc"].marks
    assert fight.do("clear Ada concentrating")["Orc"].marks == []


@pytest.fixture
def blade_at_k4(knowing):
    """It has hit the orc on its way, and fallen short of the imp."""
    fight = knowing("Spinning blade, Gathering of steel", imp={}, at="A4 F4 M4")
    return fight.do("Ada: use Spinning blade", "Ada: use Send the blade toward K4", "yes", dice="5")


def test_a_spinning_blade_hits_on_its_way_where_it_hangs_and_on_its_way_back(blade_at_k4):
    fight = blade_at_k4
    assert (fight["Orc"].hp, fight["Imp"].hp) == (52, 30)
    fight.do("end", "end").do("Imp: move J4 via K4", dice="2")
    assert fight["Imp"].hp == 25
    fight.do("Ada: use Recall the blade", dice="3")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (46, 19)
    assert fight.refuses("Ada: use Recall the blade") == ABILITY


def test_a_blade_that_is_away_cannot_be_sent_and_falls_with_concentration(blade_at_k4):
    assert blade_at_k4.do(*ROUND).refuses("Ada: use Send the blade toward C4") == ABILITY
    assert blade_at_k4.do("clear Ada concentrating").state["zones"] == []


def test_gathering_of_steel_flies_every_weapon_and_brings_them_home(blade_at_k4):
    fight = blade_at_k4.do(*ROUND)
    fight.do("Ada: use Gathering of steel toward G4", "east", dice="1 5  16 3")
    assert (fight["Orc"].hp, fight["Imp"].hp) == (52 - 8, 30 - 3)
    assert (fight.state["zones"], "Blade away" in fight["Ada"].marks) == ([], False)


def test_gathering_of_steel_takes_a_haunting_blade_too(knowing):
    fight = knowing("Haunting blade, Gathering of steel", imp={}, at="A4 P4 X4")
    fight.do("Ada: use Haunting blade on Orc", dice="15 5")
    fight.do("Ada: use Gathering of steel toward A1", "no", "east", dice="1 3")
    assert (fight["Imp"].hp, fight["Orc"].marks) == (24, [])


@pytest.mark.parametrize(("size", "damage"), [("Small", 5), ("Medium", 11), ("Large", 22)])
def test_unseen_hand_hurls_by_size(knowing, size, damage):
    fight = knowing("Unseen hand", at="A4 P4")
    fight.do(f"Ada: use Unseen hand on Orc as {size}", dice="3 4 4")
    assert fight["Orc"].hp == 60 - damage


@pytest.mark.parametrize(
    ("armoured", "save", "square"), [("yes", "13", "M1"), ("yes", "14", "P4"), ("no", "", "P4")]
)
def test_unseen_hand_hauls_the_armoured_where_it_likes(knowing, armoured, save, square):
    fight = knowing("Unseen hand", at="A4 P4")
    fight.do("Ada: use Unseen hand on Orc toward M1 as Haul", armoured, dice=save)
    assert fight["Orc"].at == square
