"""The builder without a browser: what goes through a draft or a form means what it meant."""

import json
import tomllib
from textwrap import dedent

import pytest

import fracas
from fracas.core.codec import Codec
from fracas.errors import InputError
from fracas.files.bundled_content import bundled_entries, examples
from fracas.files.creatures.building import creature_model, read_creature, usual_reading
from fracas.files.encounters.uploads import read_upload
from fracas.library import drafts, uploaded_maps
from fracas.library.draft_party import encounter_of
from fracas.library.drafts import Draft
from fracas.library.form_entries import form_entry
from fracas.library.from_encounter import draft_of
from fracas.storage import records
from fracas.systems import find_game, game_ids
from fracas.web.builder.checking import check
from fracas.web.builder.forms import forms_of

every_game = pytest.mark.parametrize("system", game_ids())


def meaning(encounter):
    """The fight, less how its sheets were written."""

    def bare(value):
        if isinstance(value, dict):
            return {k: bare(v) for k, v in value.items() if k not in ("source", "aliases")}
        return [bare(each) for each in value] if isinstance(value, list) else value

    return bare(json.loads(json.dumps(Codec(encounter.fight.game).encode(encounter.fight))))


def fought(draft):
    return encounter_of(draft, "Untitled", "en")


def duel(**goblin):
    goblin = {"name": "Goblin", "side": "foes", "hp": "7"} | goblin
    return Draft(system="aubaine", mapped=False, combatants=[{"base": "Bertille"}, goblin])


@every_game
@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_example_is_the_same_fight_once_every_form_was_opened(system, language):
    game = find_game(system)
    model, reading = creature_model(game), usual_reading(game, language)
    for id in examples(game):
        example = fracas.example(f"{system}/{id}", language)
        draft = draft_of(example, language)
        assert meaning(encounter_of(draft, "?", language)) == meaning(example)
        draft.combatants = [form_entry(model, entry, reading) for entry in draft.combatants]
        assert meaning(encounter_of(draft, "?", language)) == meaning(example)


@every_game
def test_every_value_of_the_starter_set_has_a_control_that_can_show_it(system):
    game, forms = find_game(system), forms_of(find_game(system), "fr")
    reading = usual_reading(game, "fr")

    def fits(block, model):
        fields = {field["key"]: field for field in forms["models"][model]}
        for key, value in block.items():
            field = fields[key]
            if field["kind"] in ("block", "blocks"):
                for each in value if field["kind"] == "blocks" else [value]:
                    fits(each, field["model"])
            elif field["kind"] == "choice" and not field.get("open"):
                assert value in [id for id, _ in field["options"]], key
            elif field["kind"] == "tiers":
                for each in value.values():
                    fits(each, field["model"])
            elif field["kind"] == "answers":
                known = {id for id, _ in field["options"] + field["reactions"]}
                assert known.issuperset([value] if isinstance(value, str) else value)
            else:
                kinds = {"scores": dict, "words": list, "flag": bool}
                assert isinstance(value, kinds.get(field["kind"], str)), key

    for entry in bundled_entries(game, "creatures", "fr"):
        form = form_entry(creature_model(game), {"base": entry["name"]}, reading)
        fits(form, forms["creature"])
        assert read_creature(drafts.parsed(form), reading).name == entry["name"]


def test_each_fault_comes_with_the_path_of_its_field():
    steps = [{"heal": "1d4"}, {"damage": "2x"}]
    draft = duel(
        hp="many",
        weapons=[{"name": "Club", "bonus": "1"}],
        abilities=[{"name": "Hex", "steps": steps}],
    )
    draft.house_rules = {"diagonals": "sideways"}
    found = check(draft, "en")
    assert sorted(map(str, (problem["path"] for problem in found["problems"]))) == [
        "['combatants', 1, 'abilities', 0, 'steps', 1, 'damage']",
        "['combatants', 1, 'hp']",
        "['combatants', 1, 'weapons', 0, 'damage']",
        "['house_rules', 'diagonals']",
    ]
    assert found["cast"] == [20 + 2 * 3 + 5 * 2, None]  # Bertille: CON 3, Vitality 2


@every_game
def test_no_field_of_any_form_asks_for_yaml(system):
    forms = forms_of(find_game(system), "en")
    fields = [field for model in forms["models"].values() for field in model]
    assert [each["key"] for each in fields + forms["house_rules"] if each["kind"] == "yaml"] == []


@pytest.mark.parametrize(
    ("typed", "field"),
    [({}, ["hp"]), ({"hp": "5", "weapons": [{"name": "Rame"}]}, ["weapons", 0, "damage"])],
)
def test_what_is_yet_to_be_typed_is_asked_for_in_the_words_of_a_form(typed, field):
    draft = Draft(system="nx", mapped=False, combatants=[{"name": "Ana", "side": "heroes"} | typed])
    (problem,) = check(draft, "fr")["problems"]
    assert problem == {"path": ["combatants", 0, *field], "text": "À remplir."}


@every_game
def test_all_the_help_of_a_game_is_shown_on_some_field(system):
    game = find_game(system)
    shown = {field["help"] for model in forms_of(game, "fr")["models"].values() for field in model}
    own = tomllib.loads((game.catalogues / "fr" / "forms.toml").read_text(encoding="utf-8"))
    assert {text for block in own["form_help"].values() for text in block.values()} <= shown


def test_tiers_answers_summons_and_scars_are_unfolded_for_their_controls():
    file = """
        système: plaies
        house_rules: {scars: [{place: bras, name: Trait blanc, stats: {FOR: -1}}]}
        combattants:
          - nom: Ana
            camp: héros
            pv: 9
            react: {parer: toujours}
            capacités:
              - {nom: Feu, dégâts: 1d4, tiers: {2: {dégâts: 3d4}}}
              - {nom: Appel, summon: {creature: {nom: Follet, pv: 3}}}
          - {nom: Bo, camp: ennemis, pv: 9, react: "parer, interposer"}
    """
    encounter = read_upload({"a.yaml": dedent(file).encode()}, None, "fr")
    game, draft = find_game("plaies"), draft_of(encounter, "fr")
    model, reading = creature_model(game), usual_reading(game, "fr")
    ana, bo = [form_entry(model, each, reading) for each in draft.combatants]
    assert (ana["react"], bo["react"]) == ({"parry": "always"}, ["parry", "interpose"])
    assert ana["abilities"][0]["tiers"] == {"2": {"damage": "3d4"}}
    assert ana["abilities"][1]["summon"]["creature"] == {"name": "Follet", "hp": "3"}
    assert draft.house_rules["scars"][0]["stats"] == {"strength": "-1"}
    draft.combatants = [ana, bo]
    assert meaning(encounter_of(draft, "?", "fr")) == meaning(encounter)


def test_a_field_of_yaml_is_read_or_faulted_in_place():
    ability = {"name": "Hex", "damage": "1d4", "level": "2", "tiers": {"$yaml": "2: {damage: 3d4}"}}
    goblin = fought(duel(abilities=[ability])).fight.fighters[1]
    assert str(goblin.sheet.abilities[0].steps[0].roll) == "3d4"
    ability["tiers"] = {"$yaml": "2: {damage"}
    (problem,) = check(duel(abilities=[ability]), "en")["problems"]
    assert problem["path"] == ["combatants", 1, "abilities", 0, "tiers"]


def test_an_upload_no_longer_needs_its_file_of_creatures():
    files = {
        "den.yaml": b"""
            system: aubaine
            creatures: [beasts.csv]
            house_rules: {diagonals: two, allied_block: yes}
            conditions: [{name: Soaked, modifiers: [{to: attack, bonus: -1}]}]
            combatants:
              - name: Ana
                side: heroes
                conditions: [Soaked]
                abilities: [{name: Call, summon: Imp}]
              - {base: Imp, side: foes, count: 2, surprised: oui}
        """.replace(b"\n            ", b"\n"),
        "beasts.csv": b"Nom;PV\nImp;9\n",
    }
    encounter = read_upload(files, None, "en")
    assert meaning(fought(draft_of(encounter, "en"))) == meaning(encounter)


def test_a_draft_cannot_name_a_file_of_the_server(tmp_path):
    (tmp_path / "secret.csv").write_text("name,hp,side\nSpy,3,foes\n")
    draft = duel()
    draft.combatants.append({"file": str(tmp_path / "secret.csv")})
    with pytest.raises(InputError, match=r"secret\.csv"):
        fought(draft)
    with pytest.raises(InputError):
        drafts.validated({"system": "nx", "map": {"digest": "../secret.csv"}})


@pytest.mark.parametrize("name", ["cave.png", "cave.dd2vtt", "cave.txt"])
def test_what_is_no_map_is_refused_and_not_kept(name):
    with pytest.raises(InputError, match="cave"):
        uploaded_maps.store_map(name, b"not a map")
    assert not records.library_file().path.exists()
