"""Engagement, beyond its worked examples. Ada's flail adds 3, and 6 when she engages."""

from fractions import Fraction

import pytest

from fracas import attack_odds
from fracas.errors import InputError

rule = pytest.mark.rule
pytestmark = rule("cardenveil.engagement")


@pytest.mark.parametrize("dice", ["5 6 7", "1 6 7"])
def test_hit_or_miss_the_attacker_is_exposed_until_its_next_turn_ends(revised, dice):
    fight = revised().do("attack Orc engaged", dice=dice)
    assert fight.do("end")["Ada"].conditions == ["exposed"]
    assert fight.do("end")["Ada"].conditions == ["exposed"]
    assert fight.do("end")["Ada"].conditions == []


def test_the_foe_then_has_advantage(revised):
    fight = revised().do("attack Orc engaged", "end", "attack Ada", dice="5 6 7 2 6 3")
    assert (fight["Orc"].hp, fight["Ada"].hp) == (60 - 11, 50 - 8)


@rule("cardenveil.engagement-finesse", "cardenveil.amplitude")
@pytest.mark.parametrize(
    ("weapon", "at", "conditions"),
    [("Rapier", "A1 B1", []), ("Spear", "A1 D1", []), ("Spear", "A1 C1", ["exposed"])],
)
def test_finesse_does_not_expose(revised, weapon, at, conditions):
    fight = revised(ada={"weapons": f"[{weapon}]"}, at=at).do("attack Orc engaged", dice="5 6 7")
    assert fight["Ada"].conditions == conditions


def test_a_second_attack_gains_the_modifier_once(revised):
    fight = revised().do("attack Orc", "attack Orc engaged", dice="5 4 6 7")
    assert fight["Orc"].hp == 60 - 8 - 7


@pytest.mark.parametrize(("weapon", "how"), [("Longbow", ""), ("Staff", ""), ("Dagger", "thrown")])
def test_it_is_for_melee_alone(revised, weapon, how):
    fight = revised(ada={"weapons": f"[{weapon}]"})
    assert fight.refuses(f"attack Orc engaged {how}") == "cardenveil.engagement"


@pytest.mark.parametrize("line", ["attack Orc engaged", "engage"])
def test_the_classic_edition_has_none(duel, line):
    assert duel().refuses(line) == ""


@pytest.mark.parametrize(
    "lines",
    [["attaquer Orc en s’engageant"], ["attaquer Orc engagé"], ["s'engager", "attaquer Orc"]],
)
def test_in_french(revised, lines):
    assert revised().do(*lines, dice="5 6 7")["Orc"].hp == 60 - 11


@pytest.mark.parametrize("keys", ["with_weapon: true", "damage: weapon"])
def test_it_can_be_declared_for_an_abilitys_attack(revised, keys):
    fight = revised(ada={"abilities": f"[{{name: Hew, {keys}}}]"}).do("engage")
    assert fight.refuses("engage") == "cardenveil.engagement"
    fight.do("use Hew on Orc", dice="5 6 7")
    assert (fight["Orc"].hp, fight["Ada"].marks) == (60 - 11, ["exposed"])


def test_it_can_be_declared_as_an_opportunity_attack_is_offered(revised):
    fight = revised(ada={"react": "{opportunity: ask}"}, at="A1 B1", gm=True).do("move F1")
    fight.do("Ada: engage").do("Ada: opportunity", dice="5 6 7")
    assert (fight["Orc"].hp, fight["Ada"].conditions) == (60 - 11, ["exposed"])


def test_among_several_heroes_it_needs_a_name(revised):
    fight = revised(bo={})
    assert fight.refuses("engage") == "cardenveil.engagement"
    assert fight.do("Bo: engage")["Bo"].marks == ["engaging"]


def test_it_counts_once_and_for_one_attack(revised):
    fight = revised().do("engage", "attack Orc engaged doubled", dice="5 6 7 4")
    assert fight["Orc"].hp == 60 - 11 - 7


def test_a_shot_leaves_it_waiting_until_the_round_ends(revised):
    fight = revised(ada={"weapons": "[Longbow]"}).do("engage", "attack Orc", dice="5")
    assert (fight["Orc"].hp, fight["Ada"].marks) == (60 - 7, ["engaging"])
    assert fight.do("end")["Ada"].marks == []


def test_its_odds_can_be_asked_for(revised, duel):
    odds = attack_odds(revised().encounter, "Ada", "Orc", how="engaged")
    assert odds.outcomes[0] == 1 - Fraction(7, 8) ** 3
    assert odds.outcomes[7 + 6] == Fraction(2**3 - 1, 8**3)
    with pytest.raises(InputError, match="dancing"):
        attack_odds(duel().encounter, "Ada", "Orc", how="engaged")
