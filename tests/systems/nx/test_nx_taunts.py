"""The attack that a taunt forces, and every way round it."""

import pytest

pytestmark = pytest.mark.rule("nx.named-abilities")
TAUNT = "nx.named-abilities"


@pytest.fixture
def taunted(duel):
    """The orc's turn, after Ada has taunted it."""

    def start(at, *others, **orc):
        fight = duel(*others, ada={"abilities": "[Taunt]"}, orc=orc, at=at)
        return fight.do("use Taunt on Orc", "end")

    return start


def test_it_neither_leaves_nor_ends_its_turn_before_it_has_attacked(taunted):
    fight = taunted("C3 D3", abilities="[Teleportation]")
    for line in ("end", "move N3", "manoeuvre DEX to H3", "use Teleportation to H3", "disengage"):
        assert fight.refuses(line) == TAUNT
    fight.do("attack Ada", dice="2").do("move N3", "end")
    assert fight.state["active"] == "Ada"


def test_it_may_circle_its_foe_and_the_gm_may_let_it_off(taunted):
    fight = taunted("C3 D3").do("move C2")
    assert fight.refuses("end") == TAUNT
    assert fight.do("force end").state["active"] == "Ada"


def test_it_closes_in_if_one_m_is_enough(taunted):
    fight = taunted("A3 L3")
    assert {fight.refuses(line) for line in ("end", "move M3", "manoeuvre STR")} == {TAUNT}
    assert fight.do("move G3").refuses("end") == TAUNT
    assert fight.do("move B3").do("attack Ada", dice="12 4")["Ada"].hp == 26


def test_nothing_is_owed_one_square_further_off_or_by_the_helpless(taunted):
    assert taunted("A3 M3").do("end").state["active"] == "Ada"
    assert taunted("A3 B3").do("condition Orc paralysed", "end").state["active"] == "Ada"
    assert taunted("A3 C3").do("condition Orc slowed", "end").state["active"] == "Ada"


def test_a_second_weapon_or_a_spell_that_reaches_is_owed(taunted):
    bow = "[{name: Axe, damage: 1d6}, {name: Bow, damage: 1d6, range: 30 m}]"
    assert taunted("A3 Z3", weapons=bow).refuses("end") == TAUNT
    assert taunted("A3 Z3", abilities="[Magic Missile]").refuses("end") == TAUNT


def test_every_way_of_aiming_is_bound(taunted):
    abilities = """[{name: Spit, cost: F, target: anyone, range: 9 m, damage: 1},
        {name: Fume, cost: F, target: anyone, range: 9 m, area: circle 1 m, damage: 1},
        {name: Balm, cost: F, range: 9 m, heal: 1}]"""
    others = ("name: Bo, side: heroes, hp: 9, at: H3", "name: Imp, side: foes, hp: 9, at: D5")
    fight = taunted("C3 D3", *(f"{each}, initiative: 1" for each in others), abilities=abilities)
    for line in ("use Spit on Bo", "use Fume toward H3", "use Balm on Imp"):
        assert fight.refuses(line) == TAUNT
    assert fight.do("use Spit on Ada")["Ada"].hp == 29


def test_an_invisible_taunter_holds_nobody(taunted):
    assert taunted("C3 D3").do("condition Ada invisible", "stance", "end").state["active"] == "Ada"


@pytest.mark.parametrize("tactics", ["simple", "skilled"])
@pytest.mark.parametrize("at", ["A3 B3", "A3 K3", "A3 Z3"])
def test_tactics_make_the_attack(taunted, tactics, at):
    bow = "[{name: Axe, damage: 1d6}, {name: Bow, damage: 1, range: 15 m}]"
    bait = "name: Bo, side: heroes, hp: 1, initiative: 1, at: J3, react: never"
    fight = taunted(at, bait, weapons=bow, tactics=tactics).do("auto", dice=None)
    assert {event["whom"] for event in fight.events if event["kind"] == "attack"} == {"Ada"}
