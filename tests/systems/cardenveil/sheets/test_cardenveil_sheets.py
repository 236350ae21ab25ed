"""What a `.rpsheet.json` becomes: its numbers, weapons and gear, however untidy it is."""

import json

import pytest

from fracas.files.encounters.check_summary import summary
from fracas.files.encounters.uploads import read_upload

SCORES = {"force": 14, "agilite": "13", "esprit": 16, "social": 7}


class Imported:
    def __init__(self, **keys):
        data = {"identity": {"nom": "Noé"}, "stats": SCORES, "derived": {"pvMax": 50}}
        data |= {"weapons": [{"nom": "Serpe"}]} | keys
        encounter = read_upload({"noe.rpsheet.json": json.dumps(data).encode()})
        self.warnings = "\n".join(encounter.warnings)
        self.entry = encounter.tree["combatants"][0]
        self.fighter = encounter.fight.fighters[0]
        self.shown = summary(encounter)["combatants"][self.fighter.name]
        self.weapons = {weapon["name"]: weapon for weapon in self.shown["weapons"]}


def test_a_tidy_sheet_has_no_warning():
    # Speed 5 + 7, initiative 13 - 10, parry 4 / 2 + 1.
    derived = {"pvMax": 50, "mouvement": 12, "initiative": "3", "seuilMiss": 1}
    tokens = {"force": 3, "agilite": 2, "esprit": 4, "social": 0}
    hero = Imported(derived=derived, defense={"parade": "3"}, resources={"tokens": tokens})
    assert hero.warnings == ""


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"derived": {"pvMax": 50, "mouvement": 9}}, "speed of 9. The rules give 12"),
        ({"derived": {"pvMax": 50, "initiative": 0}}, "initiative of 0. The rules give 3"),
        ({"derived": {"pvMax": 50, "seuilMiss": "2"}}, "threshold of 2. The rules give 1"),
        ({"defense": {"parade": 8}}, "parry of 8. The rules give 3"),
        ({"resources": {"tokens": {"social": 2}}}, "The rules give 3, 2, 4, 0"),
        ({"derived": {"pvMax": "beaucoup"}}, "“beaucoup” (derived.pvMax) was not understood"),
        ({"stats": {"force": 12}}, "stats.esprit is blank"),
        ({"identity": {"nom": "Noé", "race": "Asimar"}}, "close to a race"),
        ({"schemaVersion": 2}, "format 2"),
        ({"weapons": []}, "lists no weapon"),
        ({"weapons": [{"nom": "Poêle"}]}, "Poêle has no die"),
        ({"weapons": [{"nom": "Serpe", "proprietes": "Maudite"}]}, "“Maudite” is no property"),
        ({"weapons": [{"nom": "Focus", "de": "1d4 Elementaire"}]}, "names no damage type"),
        ({"totem": {"description": "a"}, "inventory": {"totem": "b"}}, "two totem texts"),
    ],
)
def test_a_doubt_is_a_warning(keys, said):
    assert said in Imported(**keys).warnings


@pytest.mark.parametrize(
    ("derived", "hp"),
    [
        ({}, (130, 130)),  # 60 + 5 x 14
        ({"pvMax": 0, "bonusPv": "4", "pvActuels": "20"}, (20, 134)),
        ({"pvMax": "63", "pvActuels": 200}, (63, 63)),
        ({"pvMax": 63, "bonusPv": 9, "overrides": {"pvMax": "40"}}, (40, 40)),
    ],
)
def test_hit_points(derived, hp):
    shown = Imported(derived=derived).shown
    assert (shown["current_hp"], shown["hp"]) == hp


@pytest.mark.parametrize(
    ("typed", "level"), [("", 0), (3, 3), ("-2 val.cartes", 2), ("-6 card value", 4)]
)
def test_fatigue_is_a_level_or_its_penalty(typed, level):
    assert Imported(derived={"fatigue": typed}).fighter.count("fatigue") == level


def test_a_hero_can_arrive_with_temporary_hp():
    assert Imported(derived={"pvTemporaires": "6"}).shown["counters"]["temporary_hp"] == 6


def test_death_by_fatigue():
    assert Imported(derived={"fatigue": "Mort"}).shown["status"] == "dead"


def test_worn_gear_adds_up_and_a_copied_bonus_counts_once():
    worn = {"casque": {"deflexion": "1", "volonte": 2}, "plastron": {"deflexion": 2, "armure": "3"}}
    hero = Imported(
        equipment=worn | {"bottes": {"vitesse": "2"}},
        derived={"mouvementBonus": 2},
        defense={"armure": 9},
        inventoryItems=[{"type": "Armure", "name": "Heaume", "deflexion": "4"}],
    )
    assert [hero.shown["stats"][key] for key in ("deflection", "armour", "will")] == [3, 3, 2]
    assert hero.shown["speed_metres"] == 14
    assert hero.entry["notes"] == "Heaume"


def test_the_weak_keep_their_sheet_without_their_shield():
    hero = Imported(stats={"force": 8}, defense={"armure": "2"}, weapons=[{"nom": "Bouclier"}])
    assert (hero.weapons, hero.shown["stats"]["armour"]) == ({}, 2)
    assert "gives no Armour" in hero.warnings
    assert "Bouclier is left out" in hero.warnings


@pytest.mark.parametrize(
    ("ends", "drawn"),
    [(("3", "9"), {"lowest": "3", "highest": "9"}), ((1, 13), None), (("", ""), None)],
)
def test_card_range(ends, drawn):
    controls = dict(zip(("cardMin", "cardMax"), ends, strict=True))
    assert Imported(abilityControls=controls).entry.get("card_range") == drawn


def test_skills_race_and_masteries_forgive_their_spelling():
    hero = Imported(
        identity={"nom": "<p>Noé&nbsp;</p>", "race": "tiffelin "},
        skills={"discretion": {"trained": True, "bonus": 9}, "survie": {"trained": False}},
        weaponMasteries=[{"family": "Epes courbe", "perfection": "2"}, {"family": ""}],
        elementalMasteries=[{"element": "Foudre", "level": 1}, {"element": "", "level": 1}],
    )
    assert (hero.fighter.name, hero.shown["resistances"]) == ("Noé", ["fire"])
    assert (hero.shown["mastered"], hero.shown["stats"]["stealth"]) == (["stealth"], 2)
    assert hero.entry["perfection"] == {"curved_swords": "2"}
    assert hero.entry["elemental_mastery"] == {"lightning": "1"}


def test_a_weapon_is_completed_by_its_item_and_by_the_standard_one():
    item = {"type": "Arme", "name": "Brindille", "weaponName": "Focus", "catalystColor": "heart"}
    spare = {"type": "Arme", "name": "Fouet", "degats": "1d6", "parade": 9, "catalystColor": "club"}
    rows = [{"nom": "", "notes": "Famille: "}, {"nom": "<b>Brindille</b>", "de": "D6 Eau"}]
    hero = Imported(weapons=rows, inventoryItems=[spare, item])
    twig = hero.weapons["Brindille"]
    assert list(hero.weapons) == ["Brindille", "Fouet"]
    assert (twig["damage"], twig["type"], twig["stat"]) == ("1d6", "water", "spirit")
    assert [weapon.get("suit") for weapon in hero.entry["weapons"]] == ["hearts", None]


def test_the_long_weapons_of_a_sheet_have_amplitude_in_either_edition():
    weapons = Imported(weapons=[{"nom": "Faux"}, {"nom": "Hallebarde"}]).weapons
    assert ["amplitude" in weapon["properties"] for weapon in weapons.values()] == [True, False]


def test_the_weapons_that_the_sheet_equips_are_in_hand():
    rows = [
        {"nom": "Arc long", "equipped": False},
        {"nom": "Dague", "equipped": True, "hand": "off"},
        {"nom": "Croc", "de": "1d6-1", "tags": ["legere"], "equipped": True, "hand": "main"},
    ]
    assert [weapon.name for weapon in Imported(weapons=rows).fighter.held] == ["Croc", "Dague"]


def test_a_totem_can_be_the_only_weapon():
    totem = {"nom": "Plume", "description": "(1d8 Psy, Focus pique)\nDéfaussez une carte."}
    hero = Imported(weapons=[], totem=totem)
    assert (hero.weapons["Plume"]["damage"], hero.weapons["Plume"]["type"]) == ("1d8", "psychic")


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("En réaction, bloquez une carte pour luire. Défaussez-la.", ("reaction", "block")),
        ("Discard a card: a foe loses its reaction.", (None, "discard")),
        ("Il tinte.", (None, "none")),
    ],
)
def test_a_totems_price(text, price):
    totem = Imported(inventory={"totem": text}).entry["totem"]
    assert (totem.get("cost"), totem["card"], totem["text"]) == (*price, text)


def test_text_is_kept_as_plain_text():
    said = "<p>Un<script>alert(1)</script> &lt;b&gt;</p><p></p>deux\x1b[2J\ud800 < trois"
    hero = Imported(
        feats=[{"nom": "Don", "description": said}], narrative={"traitsSpeciaux": "Nage"}
    )
    texts = {trait.id: trait.text for trait in hero.fighter.sheet.traits}
    assert texts == {"Don": "Un <b>\ndeux [2J < trois", "Traits spéciaux": "Nage"}


def test_only_a_consumable_that_says_so_heals():
    salve = {"type": "Consommable", "name": "Onguent", "quantite": "2", "attributs": "1d8 Soin"}
    vague = {"type": "Consommable", "name": "Potion de soin"}
    hero = Imported(inventoryItems=[salve, vague, salve])
    assert hero.shown["items"] == {"Onguent": 4, "Potion de soin": 1}
    assert [len(item.steps) for item in hero.fighter.sheet.abilities] == [1, 0]
