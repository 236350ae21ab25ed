"""What a Harmonisation changes, and who can pay for one. Ada's Spirit modifier is +3."""

import pytest

pytestmark = pytest.mark.rule("cardenveil.harmonise")

ADEPT = {"stats": "{SPI: 14}", "react": "[accentuate, attenuate]"}
EMBERS = "cost: free, area: circle, zone: {damage: 1d6, type: arcane, turns: 1}"


def spell(keys):
    return {"abilities": f"[{{name: Spell, stat: spirit, {keys}}}]"}


def test_accentuating_strengthens_a_zone(duel):
    fight = duel(ada=spell(EMBERS), at="A1 H1").do("use Spell at H1 accentuated")
    assert fight.do("end", dice="2")["Orc"].hp == 60 - 2 - 3


def test_attenuating_a_zone_lowers_its_dc_but_not_its_damage(duel):
    fight = duel(ada=spell(f"{EMBERS}, resist: acrobatics"), orc=ADEPT, at="A1 H1")
    fight.do("use Spell at H1")
    assert fight.do("end", dice="14 6")["Orc"].hp == 60 - 6 // 2  # 14 meets 16 - 2


def test_a_drain_gains_on_its_damage_alone(duel):
    steps = "steps: [{damage: 4, type: arcane}, {heal: 4, on_self: true}]"
    fight = duel(ada=spell(steps)).do("set Ada hp 10", "use Spell on Orc accentuated")
    assert (fight["Orc"].hp, fight["Ada"].hp) == (60 - 4 - 3, 10 + 4)


def test_the_casters_own_toll_is_not_its_raw_value(duel):
    steps = "steps: [{damage: 2, type: arcane, on_self: true}, {damage: 4, type: arcane}]"
    fight = duel(ada=spell(steps)).do("use Spell on Orc accentuated")
    assert (fight["Orc"].hp, fight["Ada"].hp) == (60 - 4 - 3, 50 - 2)


def test_a_dc_that_is_only_rolled_against_later_can_be_attenuated(duel):
    fight = duel(ada=spell("inflicts: frozen"), orc=ADEPT).do("use Spell on Orc")
    fight.do("end", "end", "attack Orc", dice="4 14")  # 14 meets 16 - 2
    assert "frozen" not in fight["Orc"].conditions


def test_what_has_no_value_and_no_dc_cannot_be_accentuated(duel):
    fight = duel(ada=spell("inflicts: exposed"))
    assert fight.refuses("use Spell on Orc accentuated") == "cardenveil.harmonise"


@pytest.mark.parametrize("cost", ["reaction", "bonus action"])
def test_the_caster_converts_what_the_ability_leaves(duel, cost):
    fight = duel(ada=spell(f"cost: {cost}, damage: 4, type: arcane"))
    fight.do(f"set Ada reaction {int(cost == 'reaction')}", "use Spell on Orc accentuated")
    assert fight["Orc"].hp == 60 - 4 - 3


def test_one_reaction_does_not_both_parry_and_accentuate(duel):
    ada = spell("damage: 4, type: arcane") | {"react": "parry"}
    fight = duel(ada=ada, orc={"react": "opportunity"}, at="A1 B1").do("set Ada bonus_action 0")
    fight.do("use Spell on Orc accentuated", dice="4")
    assert (fight["Ada"].hp, fight["Orc"].hp) == (50 - 4 - 2, 60 - 4 - 3)


def test_foes_cannot_attenuate_a_hidden_caster(duel):
    fight = duel(ada=spell("damage: 4, type: arcane"), orc=ADEPT).do("condition Ada hidden")
    assert fight.do("use Spell on Orc")["Orc"].hp == 60 - 4
