"""Ready-made abilities that call creatures, and use them."""

import pytest

BIRDS = ("Paper bird", "Paper bird 2")


@pytest.fixture
def flock(knowing):
    """Two birds have come to M4 and beside it, near the orc. Ada has her actions back."""

    def start(ability, **more):
        fight = knowing(f"Paper birds, {ability}", **{"at": "A4 N4"} | more)
        fight.do("Ada: use Paper birds toward M4", "set Ada action 1")
        return fight.do(*(f"{bird}: react all never" for bird in BIRDS))

    return start


def test_set_them_on_has_each_summons_strike(flock):
    fight = flock("Set them on").do("Ada: use Set them on on Orc", dice="2 3")
    assert fight["Orc"].hp == 55


def test_last_service_spends_them_for_a_die_each(flock):
    fight = flock("Last service", ada={"current_hp": 10})
    assert fight.do("Ada: use Last service", dice="3 8")["Ada"].hp == 21
    assert fight.refuses("Ada: use Last service") == "cardenveil.ability-power"


def test_mournful_choir_spreads_from_summons_and_raises_agility(flock):
    fight = flock("Mournful choir", bo={}, imp={}, at="A4 Q4 A1 E4")
    fight.do("Ada: use Mournful choir", dice="15 16 15")
    assert [fight[name].counters["reaction"] for name in ("Bo", "Imp", "Orc")] == [0, 1, 0]
    # Two failures and two birds bring 14 to 18: a modifier of +4, and a speed of 14.
    assert fight.do("Ada: check Acrobatics", dice="10").events[-1]["amount"] == 14
    assert fight.do("Ada: move O7", dice=None)["Ada"].at == "O7"
    fight.do(*["end"] * 9)
    assert fight.do("Ada: check Acrobatics", dice="10").events[-1]["amount"] == 12


def test_mirror_flock_copies_each_summons_for_the_round(flock):
    fight = flock("Mirror flock, Set them on").do("Ada: use Mirror flock")
    fight.do("Paper bird 4: react all never")
    assert fight.do("Paper bird 3: attack Orc", dice="3")["Orc"].hp == 57
    assert "Paper bird 4" in fight.state["combatants"]
    standing = {
        name for name, each in fight.do("end").state["combatants"].items() if each["status"] == "up"
    }
    assert standing == {"Ada", "Orc", *BIRDS}


def test_the_other_one_needs_three_fury_and_merging_makes_hits_critical(knowing):
    fury = "{name: Seethe, cost: free, target: self, effect: {name: Fury, stacks_to: 5}}"
    fight = knowing(f"The other one, {fury}").do("Ada: use Seethe", "Ada: use Seethe")
    assert fight.refuses("Ada: use The other one") == "cardenveil.ability-power"
    fight.do("Ada: use Seethe", "Ada: use The other one")
    assert fight.do("Ada 2: attack Orc", dice="2")["Orc"].hp == 55
    assert fight.refuses("Ada 2: attack Orc")
    fight.do("Ada: use Merge on Ada 2")
    assert fight.do("Ada: attack Orc", dice="2")["Orc"].hp == 55 - (8 + 2 + 3)


def test_a_rider_of_gliding_discs_has_advantage_and_cannot_dodge(knowing):
    fight = knowing("Gliding discs", bo={}, at="A4 H4 F4").do("Ada: use Gliding discs toward F5")
    assert len(fight.state["combatants"]) == 3 + 3
    fight.do("Ada: use Board a disc on Bo")
    assert fight.do("Bo: attack Orc", dice="2 6 3")["Orc"].hp == 54
    assert "cannot_succeed" in fight.do("Bo: check Acrobatics save").happened
    assert "Riding" not in fight.do("Bo: move F1")["Bo"].marks
