"""Items read from their rows and properties, and the prices that are not Energy."""

import pytest

import fracas
from fracas.errors import InputError
from fracas.files.encounters.check_summary import summary

MAUL = {
    "Dégâts": "1d6 + Force",
    "Jet": "Force + Mêlée",
    "Portée": "Allonge (3m)",
    "Type de dégâts": "Contondants",
    "Mains": "1 main",
}


def ada(path):
    return summary(fracas.load(path))["combatants"]["Ada"]


def test_a_weapon_counts_its_characteristic_once(copy):
    fight = copy.item("Battant", "Arme de mêlée", MAUL).fight("weapons: [battant]")
    assert fight.do("attack Orc", dice="4 5 6")["Orc"].hp == 22


def test_a_weapon_is_thrown_as_far_as_its_property_says(copy):
    copy.item("Battant", "Arme de mêlée", MAUL, {"Lancé (4,5m).": "", "Polyvalente.": ""})
    (weapon,) = ada(copy.encounter("weapons: [Battant]"))["weapons"]
    assert (weapon["range_metres"], weapon["properties"]) == (4.5, ["reach", "thrown", "versatile"])


def test_a_weapon_grants_its_skill_while_it_is_in_hand(copy):
    copy.skill("Elle récupère 2 PdV.").item("Battant", "Arme", MAUL, grants=["CLOCHE-001"])
    assert copy.fight("weapons: [Battant]").do("use Cloche on Bo")["Ada"].counters["action"] == 0
    assert copy.fight("weapons: [Longsword, Battant]").refuses("use Cloche on Bo")


def test_a_weapon_with_a_damage_of_its_own_takes_nothing_from_its_namesake(copy):
    copy.item("Battant", "Arme de mêlée", MAUL)
    (weapon,) = ada(copy.encounter("weapons: [{name: Battant, damage: 1d4}]"))["weapons"]
    assert (weapon["damage"], weapon["range_metres"]) == ("1d4", 0)


@pytest.mark.parametrize(
    ("formula", "ac"),
    [
        ("16", 16),
        ("11 + Force", 13),
        ("14 + la plus faible entre Force et Intelligence", 15),
        ("11 + Intelligence OU Charisme", 14),
    ],
)
def test_an_armours_formula(copy, formula, ac):
    copy.item("Chape", "Armure", {"CA": formula})
    assert ada(copy.encounter("armour: Chape"))["stats"]["ac"] == ac


def test_an_armour_may_need_strength(copy):
    with pytest.raises(InputError, match="Strength"):
        copy.item("Chape", "Armure", {"CA": "16"}, prerequisite="Force +3").fight("armour: Chape")


@pytest.mark.parametrize(("more", "enforced"), [({}, "full"), ({"Bénie.": "Le MJ juge."}, "part")])
def test_an_armours_properties(copy, more, enforced):
    heavy = {"Encombrante.": "Vos Jets de Force subissent 1 Désavantage."}
    fight = copy.item("Chape", "Armure", {"CA": "16"}, heavy | more).fight("armour: Chape")
    fight.do("check strength + athletics", dice="1 2 3")
    assert (
        summary(fight.encounter)["combatants"]["Ada"]["explained"]["Chape"]["enforced"] == enforced
    )


def test_a_shield_and_a_helmet_add_to_ready_made_armour(copy):
    copy.item("Couvercle", "Bouclier", {"CA": "+2", "Encaissement": "5"})
    copy.item("Bonnet", "Tête", {"CA": "+1"})
    fight = copy.fight("armour: Leather, shield: Couvercle, items: [Bonnet]").do("end")
    assert fight.do("attack Ada", dice="7 8")["Ada"].hp == 30  # 15 against 13 + 2 + 1


def test_a_consumable_is_used_up_and_its_flavour_means_nothing(copy):
    rows = {"Activation": "Gratuit", "Portée": "6m", "Zone": "Rayon 1,5m"}
    text = "Chaque créature dans un rayon de ***1,5 mètre*** subit ***1d4*** dégâts de Feu."
    copy.item("Cierge", "Consommable", rows, text=text, description="Il brûle 3d6 heures.")
    fight = copy.fight("items: {Cierge: 1}").do("use Cierge at E1", dice="3")
    assert (fight["Imp"].hp, bool(fight.refuses("use Cierge at E1"))) == (27, True)


def test_a_row_that_is_not_understood_is_left_to_the_gm(copy):
    copy.item("Battant", "Arme de mêlée", MAUL | {"Poids": "9 livres"})
    assert (copy.read("battant").enforced, copy.read("battant").left) == (
        "part",
        ("Poids : 9 livres.",),
    )


def test_hp_karma_and_movement_are_paid(copy):
    copy.skill("Elle récupère 2 PdV.", life="1d4", karma=1, movement="half")
    fight = copy.fight("abilities: [Cloche], karma: 2").do("remove Orc")
    fight.do("use Cloche on Bo", dice="3")
    assert (fight["Ada"].hp, fight["Ada"].counters["karma"]) == (27, 1)
    assert fight.refuses("move A5")
