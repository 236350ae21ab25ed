"""What a sheet's abilities become. Whatever is not sure must reach the GM, and not the dice."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fracas.files.encounters.uploads import read_upload
from fracas.testing import Skirmish

BOXES = ("name", "cost", "suit", "card_cost", "stat", "text")


def imported(description="", value="X", save="", usage="Action", second="", **keys):
    ability = {"name": "Tour", "description": description, "save": save, "usage": usage}
    ability |= {"value": {"main": value, "bonus": second}, "incantation": "Esprit"}
    ability |= {"cost": {"color": "diamond", "base": 12}} | keys
    data = {
        "identity": {"nom": "Noé"},
        "stats": {"force": 14, "agilite": 10, "esprit": 16, "social": 12},
        "derived": {"pvMax": 50},
        "weapons": [{"nom": "Rapière"}],
        "abilityControls": {"colorReductions": {"club": 2}},
        "capacities": [ability],
    }
    return read_upload({"noe.rpsheet.json": json.dumps(data).encode()})


def entry(*given, **keys):
    return imported(*given, **keys).tree["combatants"][0]["abilities"][0]


def effect(*given, **keys):
    return {key: value for key, value in entry(*given, **keys).items() if key not in BOXES}


def fight(*given, **keys):
    """Noé at B2, with an ally behind him and two foes in front."""
    hero = imported(*given, cost={}, **keys).tree["combatants"][0]
    hero |= {"at": "B2", "react": {"all": "never", "trigger": "ask"}}
    arms = """weapons: [{name: Pike, damage: 1d8, range: 3 m}], react: never,
        abilities: [{name: Quake, area: around 2 m, damage: 8, type: force}]"""
    return Skirmish(
        "cardenveil",
        json.dumps(hero)[1:-1],
        "name: Ally, side: heroes, hp: 40, current_hp: 10, at: A2, react: never",
        f"name: Near, side: foes, hp: 60, at: C2, initiative: 2, {arms}",
        "name: Far, side: foes, hp: 60, at: F2, initiative: 1, react: never",
        map="............ ............ ............",
    )


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("3,5 × Mod. Esprit d6 foudre", {"damage": "3.5 * raw", "type": "lightning"}),
        ("mod esp * 1D6 Poison", {"damage": "raw", "type": "toxic"}),
        ("1/3 Mod Esprit\nx D6 Nécrotiques", {"damage": "raw / 3", "type": "necrotic"}),
        ("2 Mod Social D6 Force", {"damage": "2 * (social)d6", "type": "force"}),
        ("5 Mod Esprit Soin", {"heal": "5 * spirit"}),
        ("2x Dégâts de Base", {"damage": "2 * weapon", "range": "2 m"}),
        ("Dégâts de base/3", {"damage": "weapon / 3", "range": "2 m"}),
        ("5d8 Contendants", {"damage": "5d8", "type": "bludgeoning"}),
        ("12PVs Temporaires", {"temporary_hp": "12"}),
        ("2 Raw Spirit Power (Spirit Mod d6) healing", {"heal": "2 * raw"}),
    ],
)
def test_a_value(typed, keys):
    assert effect("", typed) == keys


@pytest.mark.parametrize(
    "typed",
    ["X Dégâts de base", "1 à 3 Mod Esprit d6", "1-3 Mod Esprit d6", "+ Mod Esprit", "4 Mod Esprit",
     "2d6 par charge", "2d6 feu glace", "60% dégâts subis", "30 PV", "2 / 3 Dégâts de base", "7m"],
)  # fmt: skip
def test_a_value_that_is_not_sure_is_kept_as_text(typed):
    ability = entry("", typed)
    assert (set(ability), ability["text"]) == (set(BOXES), typed)


@pytest.mark.parametrize(
    ("said", "keys"),
    [
        ("Frappez une créature à 12 mètres.", {"range": "12 m"}),
        ("Un cone de 7,5m.", {"area": "cone 7.5 m"}),
        ("Hurl a blast in a 14 m line.", {"area": "line 14 m"}),
        ("Une explosion à 15m, dans un rayon de 2m.", {"range": "15 m", "area": "circle 4 m"}),
        ("Frappez les ennemis à 4m.", {"area": "around 4 m", "affects": ["foes"]}),
        ("Frappez toutes les créatures dans votre zone de contrôle.", {"area": "around 2 m"}),
        ("Une cible dans un rayon de 8m.", {"range": "8 m"}),
        ("Dégâts radiants.", {"type": "radiant"}),
        ("La cible est repoussée de 3m.", {"push": "3 m"}),
        ("It is stunned for 2 turns.", {"inflicts": [{"condition": "stunned", "turns": "2"}]}),
        ("Elle est mise à terre.", {"inflicts": [{"condition": "prone"}]}),
        (
            "Une pluie de 6m de diamètre pendant 2 tours.",
            {"area": "circle 6 m", "zone": {"damage": "2d6", "turns": "2"}},
        ),
    ],
)
def test_a_sentence_that_is_wholly_understood_leaves_nothing(said, keys):
    assert effect(said, "2d6") == {"damage": "2d6"} | keys


@pytest.mark.parametrize(
    "left",
    [
        "Elle oublie son nom.",
        "Si elle saigne, elle est étourdie pendant 1 tour.",
        "Elle est aveuglée.",
        "Vous êtes ralenti pendant 1 tour.",
        "Elle est envoyée à 6m.",
        "Elle n'est pas repoussée de 3m.",
        "Vous tombez à terre.",
        "Cela vous immobilise 1 tour.",
        "Infligez-vous 2d6 dégâts.",
        "Elle tombe au sol.",
        "Une boule de feu.",
        "+ choc",
    ],
)
def test_any_other_sentence_goes_to_the_gm(left):
    said = f"Frappez une cible à 9m. {left}"
    assert effect(said, "2d6") == {"range": "9 m", "damage": "2d6", "steps": [{"gm": left}]}
    assert entry(said, "2d6")["text"] == said


@pytest.mark.parametrize(
    "said",
    [
        "Vos attaques brûlent pendant 2 tours.",
        "Votre marteau rougeoie pendant 2 tours.",
        "Invoquez un loup à 5m qui frappe.",
        "Bousculez une cible. Si elle heurte un mur, elle subit des dégâts.",
        "Infligez 3d6 dégâts à une cible.",
        "Frappez deux fois une cible.",
        "Frappez dans une zone de 5m.",
        "Frappez les ennemis proches.",
        "Bondissez de 6m et frappez dans un cercle de 4m.",
        "Frappez une cible. Le recul vous repousse de 2m.",
        "Un cône de 5m, puis une ligne de 9m.",
    ],
)
def test_dice_that_may_be_for_something_else_are_not_rolled(said):
    ability = entry(said, "2d6 feu")
    assert {"damage", "steps", "modes"}.isdisjoint(ability)
    assert ability["text"] == f"{said}\n2d6 feu"


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("Acrobatie moitié dégâts", {"resist": ["acrobatics"]}),
        ("Athlérisme — Aucun effet", {"resist": ["athletics"], "on_resist": "none"}),
        ("Arcane / Resilience (Moitié dégâts / Aucun effet)", {"resist": ["arcana", "resilience"]}),
        ("Arcanes (Pas lié)", {"resist": ["arcana"], "steps": [{"gm": "Arcanes (Pas lié)"}]}),
        ("X", {}),
    ],
)
def test_a_save(typed, keys):
    assert effect("", "2d6", typed) == {"damage": "2d6"} | keys


@pytest.mark.parametrize(
    ("typed", "cost", "concentration"),
    [
        ("Actio", "action", None),
        ("bonus action — Concentration", "bonus_action", "true"),
        ("Action Bonus action", "bonus_action", None),
        ("Action | Reaction", "reaction", None),
        ("Action + Bonus action", "both_actions", None),
        ("Action + Concentration", "action", "true"),
    ],
)
def test_an_action(typed, cost, concentration):
    ability = entry("", "2d6", usage=typed)
    assert (ability["cost"], ability.get("concentration")) == (cost, concentration)


@pytest.mark.parametrize(
    ("cost", "keys", "said"),
    [
        ({"color": "♣", "base": "15", "total": 7}, {"suit": "clubs"}, ""),  # 15 - 6 - 2
        ({"color": "trefles", "base": 15, "colorReduction": 3}, {"suit_mastery": "3"}, ""),
        ({"color": "heart", "base": 15, "total": 15}, {"card_cost": "15"}, "reductions gives 9"),
        ({"color": "heart", "base": 9, "incantationReduction": 2}, {"stat_reduction": "2"}, "kept"),
        ({"color": "rouge", "base": 9}, {"suit": "spades"}, "no suit"),
    ],
)
def test_a_price(cost, keys, said):
    encounter = imported("", "2d6 feu", cost=cost)
    assert keys.items() <= encounter.tree["combatants"][0]["abilities"][0].items()
    assert [said in warning for warning in encounter.warnings] == [True] * bool(said)


@pytest.mark.parametrize(
    ("said", "inflicted"),
    [
        ("Un gong assourdissant qui ralentit la cible 1 tour.", "slowed"),
        ("Un gong, assourdissant la cible 1 tour.", "deafened"),
        ("A blinding gong, stunning it for 1 turn.", "stunned"),
    ],
)
def test_an_adjective_is_no_condition(said, inflicted):
    assert entry(said, save="Résilience")["inflicts"] == [{"condition": inflicted, "turns": "1"}]


def test_a_save_against_healing_is_the_gms():
    assert effect("", "2d6 soin", "Arcanes") == {"heal": "2d6", "steps": [{"gm": "Arcanes"}]}


def test_the_older_keys_are_read():
    older = {"nom": "Tour", "effet": "Un cône de 3m.", "cout": "9", "color": "piques"}
    older |= {"declencheur": "Force/Social", "portee": "Acrobaties", "type": "Réaction"}
    ability = entry(usage="", value="1d6 feu", name="", incantation="", cost=None, **older)
    read = [ability[key] for key in ("area", "card_cost", "suit", "stat", "resist", "cost")]
    assert read == ["cone 3 m", "9", "spades", "strength", ["acrobatics"], "reaction"]


# At the table


def players_phase(*given, **keys):
    return fight(*given, **keys).do("end", "end", dice=None)


@pytest.mark.parametrize(("save", "at"), [(20, "C2"), (1, "E2")])
def test_a_save_that_stops_only_the_push_leaves_the_damage_whole(save, at):
    said = "La cible est projetée de 2m."
    done = players_phase(said, "2 Dégâts de base", "Athlétisme (Pas de projection)")
    done.do("Noé: use Tour on Near", dice=f"{save} 5")
    assert (done["Near"].hp, done["Near"].at) == (60 - 2 * (5 + 2), at)


def test_x_is_the_number_of_those_caught():
    said = "Soignez les alliés à 4m. X = leur nombre (max 2)."
    assert players_phase(said, "X Mod Social D6").do("Noé: use Tour", dice="5")["Ally"].hp == 15


def test_two_values_and_a_choice_are_modes():
    said = "Une ligne de 8m infligeant 1d6, ou une cible à 6m infligeant 3d6."
    done = players_phase(said, "3d6 / 1d6").do("Noé: use Tour on Far as Cible", dice="1 2 3")
    assert (done["Near"].hp, done["Far"].hp) == (60, 54)


def test_a_reaction_saves_an_ally():
    done = fight("Annulez une attaque sur un allié à 3m. AOE : moitié dégâts.", usage="Réaction")
    done.do("attack Ally", "Noé: use Tour")
    assert (done["Ally"].hp, done["Noé"].counters["reaction"]) == (10, 0)


def test_the_same_reaction_halves_an_area():
    done = fight("Annulez une attaque sur un allié à 3m. AOE : moitié dégâts.", usage="Réaction")
    done.do("use Quake", "Noé: use Tour")
    assert (done["Ally"].hp, done["Noé"].hp) == (10 - 4, 50 - 8)


PHRASES = (
    "à 5m|cône de 9m|rayon de 99m|4m de diamètre|un allié|les ennemis|une cible|ou|.|si|soignez"
    "|étourdie|à terre|pendant 2 tours|max 3 tours|repoussée de 2m|bondissez de 4m|sur|gagnez"
    "|téléportez-vous à 9m|esquivez une attaque|AOE : moitié dégâts|faites 2 attaques|2d6|PV"
    "|dans votre zone de contrôle|dégâts de feu|X = leur nombre|(3m)|pour la grosse valeur"
)
DICE = (
    "X||2d6|2d6 soin|X Mod Force D6|1 / 2 Dégâts de base|9 PV temporaires|4m|1d6 soin / 1d6 psy"
    "|0 Mod Esprit d6|0.5 Mod Agilité feu|99d99"
)
WORDS, VALUES = (st.sampled_from(each.split("|")) for each in (PHRASES, DICE))
SAVES = st.sampled_from(["", "Acrobaties", "Athlétisme (Pas de projection)", "?"])
USAGES = st.sampled_from(["Action", "Réaction", "Action / Concentration", "", "1 minute"])


@settings(max_examples=150)
@given(st.lists(WORDS, max_size=5).map(" ".join), VALUES, SAVES, USAGES)
def test_no_description_keeps_a_sheet_from_loading(said, value, save, usage):
    assert said.strip() in entry(said, value, save, usage).get("text", "")
