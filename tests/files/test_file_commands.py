"""`fracas check`, `new` and `schema`, as a script uses them."""

import json

import jsonschema
import pytest

from fracas.files.bundled_content import examples, in_language, read_bundled
from fracas.files.encounters.json_schema import json_schema
from fracas.files.encounters.templates import template_encounter
from fracas.files.formats import read_document
from fracas.locales import LANGUAGES
from fracas.systems import find_game, game_ids


def test_check_says_what_was_understood_in_english_ids(command, tmp_path):
    (tmp_path / "h.csv").write_bytes("Nom;PV;Dextérité\nMaëlle;34;2".encode("cp1252"))
    done = command("check", "h.csv", "--system", "aubaine", "--json", "--lang", "fr")
    maelle = json.loads(done.stdout)["combatants"]["Maëlle"]
    assert (done.returncode, maelle["hp"], maelle["stats"]["dexterity"]) == (0, 34, 2)
    said = command("check", "h.csv", "--system", "aubaine", "--lang", "fr").stdout
    assert "Maëlle (héros)  34/34 PV" in said


def test_a_bad_file_exits_2_with_its_name_the_line_and_a_suggestion(command, tmp_path):
    (tmp_path / "e.yaml").write_text(
        "system: nx\ncombatants:\n- name: A\n  side: x\n  hp: 3\n  wepons: []\n"
    )
    done = command("check", "e.yaml", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "e.yaml, line 6: unknown key “wepons”. Did you mean “weapons”?\n"


def test_new_writes_a_file_but_not_over_another(command, tmp_path):
    assert command("new", "nx", "-o", "e.yaml").returncode == 0
    assert (tmp_path / "e.yaml").read_text("utf-8") == template_encounter(find_game("nx"), "en")
    (tmp_path / "h.xlsx").write_text("mine")
    assert command("new", "nx", "-o", "h.xlsx").returncode == 2
    assert (tmp_path / "h.xlsx").read_text() == "mine"
    assert command("new", "nx", "-o", "h.xlsx", "--overwrite").returncode == 0
    assert command("check", "h.xlsx", "--system", "nx").returncode == 0


@pytest.mark.parametrize("output", [".", "x" * 400], ids=["folder", "long name"])
def test_an_output_that_cannot_be_a_file_is_a_bad_call(command, tmp_path, output):
    done = command("new", "nx", "-o", output, "--overwrite")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("system", game_ids())
def test_both_templates_are_the_same_fight(understood, system):
    english, french = (
        understood({"e.yaml": template_encounter(find_game(system), language)})["combatants"]
        for language in LANGUAGES
    )
    assert len(english) > 1
    for one, other in zip(english.values(), french.values(), strict=True):
        assert all(one[key] == other[key] for key in ("hp", "at", "stats"))
        assert len(one["abilities"]) == len(other["abilities"])
        assert (one["side"] == "heroes") == (other["side"] == "heroes")
    assert [len({each["side"] for each in fight.values()}) for fight in (english, french)] == [2, 2]


def test_foes_in_french_keep_their_name_and_are_joined_by_ready_made_ones(understood):
    text = "jeu: nx\ncombattants:\n- {nom: Loup, camp: ennemis, pv: 9}\n- {base: Rançonneur}"
    fighters = understood({"e.yaml": text})["combatants"]
    assert [each["side"] for each in fighters.values()] == ["ennemis", "ennemis"]


@pytest.fixture(scope="module")
def validator():
    schema = json_schema(map(find_game, game_ids()))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


@pytest.mark.parametrize("system", game_ids())
def test_the_schema_accepts_every_bundled_file(validator, system):
    game = find_game(system)
    for language in LANGUAGES:
        validator.validate(read_document(template_encounter(game, language).encode(), "t").tree)
        for path in examples(game).values():
            validator.validate(in_language(read_bundled(path), language))


def test_the_schema_knows_the_shape_of_each_key(validator):
    assert validator.is_valid({"système": "nx", "combattants": [{"nom": "A", "pv": 3}]})
    assert not validator.is_valid({"système": "nx", "combattants": [{"nom": "A", "pv": [3]}]})


def test_the_schema_offers_a_games_keys_and_words_in_both_languages(command):
    definitions = json.loads(command("schema", "aubaine").stdout)["definitions"]
    creature = definitions["aubaine.Creature"]["anyOf"][0]["properties"]
    assert {"hp", "pv", "aptitudes"} <= set(creature)
    assert {"strength", "Force"} <= set(creature["stats"]["properties"])
    weapon = definitions["aubaine.AubaineWeapon"]["anyOf"][0]["properties"]
    assert {"slashing", "tranchant"} <= set(weapon["type"]["examples"])
