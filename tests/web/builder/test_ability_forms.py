"""Whatever an ability can say, its form can show, and gives back with the same meaning."""

import json
from textwrap import dedent

import jsonschema
import pytest
from playwright.sync_api import expect

from fracas.core.codec import Codec
from fracas.files.bundled_content import bundled_entries
from fracas.files.creatures.building import creature_model, usual_reading
from fracas.files.encounters.json_schema import json_schema
from fracas.files.encounters.uploads import read_upload
from fracas.files.formats import read_document
from fracas.library import drafts
from fracas.library.drafts import Draft
from fracas.library.form_entries import form_entry
from fracas.library.from_encounter import draft_of
from fracas.systems import find_game, game_ids
from fracas.web.builder.checking import check
from fracas.web.builder.forms import forms_of

RICH = dedent("""
    system: aubaine
    name: The forge
    conditions:
      - {name: Heat, harmful: false, stacks_to: 4}
      - name: Keen
        abilities: {quand: touche, dégâts: 1d4}
        ends_on: [hit, moved]
        resistances: all
    combatants:
      - name: Ada
        side: heroes
        weapons: [{name: Maul, damage: 1d8, effect: {abilities: [{when: hit, push: 1.5 m}]}}]
        traits: [{name: Glow, aura: {within: 3 m, affects: [self, allies]}, flags: sure footed}]
        abilities:
          - {name: Vent, consumes: {Heat: all}, area: cone 6 m, affects: foes, damage: (spent)d6}
          - {name: Stoke, consumes: [Heat, energy], if: hp >= 2, gives: action}
          - name: Blow
            range: 9 m
            modes: [{name: Gaff, pull: 3 m}, {nom: Loin, repousse: 3 m, puis: {dégâts: 1}}]
          - name: Ward
            cost: reaction
            when: {event: [attacked, targeted], who: allies, within: 3 m, tags: ranged}
            redirect: self
          - name: Vault
            steps:
              - {leap: 6 m, to: {marker: Anvil}}
              - {marker: Anvil}
              - optional: true
                consumes: Heat
                if: {any: [{self: {has: Keen}}, {not: {is: foes}}]}
                steps: [{effect: {modifiers: {to: attack, bonus: 1}}, until: end of round}]
      - {name: Orc, side: foes, hp: 9}
""")


def meaning(encounter):
    def bare(value):
        if isinstance(value, dict):
            return {k: bare(v) for k, v in value.items() if k not in ("source", "aliases")}
        return [bare(each) for each in value] if isinstance(value, list) else value

    return bare(json.loads(json.dumps(Codec(encounter.fight.game).encode(encounter.fight))))


def assert_shown(block, model, forms):
    """Each value is of the kind that its control takes."""
    fields = {field["key"]: field for field in forms["models"][model]}
    for key, value in block.items():
        field, kind = fields[key], fields[key]["kind"]
        if kind in ("block", "blocks", "tiers"):
            inner = value if kind == "blocks" else value.values() if kind == "tiers" else [value]
            for each in inner:
                assert_shown(each, field["model"], forms)
        elif kind == "choice" and not field.get("open"):
            assert value in [id for id, _ in field["options"]], key
        elif kind not in ("summoned", "answers"):
            kinds = {"scores": dict, "costs": dict, "words": list, "flag": bool}
            assert isinstance(value, kinds.get(kind, str)), key


def assert_survives(text):
    encounter = read_upload({"a.yaml": text.encode()}, None, "en")
    game, draft = encounter.fight.game, draft_of(encounter, "en")
    model, reading, forms = creature_model(game), usual_reading(game, "en"), forms_of(game, "en")
    draft.combatants = [form_entry(model, entry, reading) for entry in draft.combatants]
    assert meaning(drafts.read_draft(draft, "?", "en")) == meaning(encounter)
    for entry in draft.combatants:
        assert_shown(entry, forms["creature"], forms)
    for condition in draft.conditions:
        assert_shown(condition, forms["condition"], forms)


def test_short_forms_and_abilities_inside_others_survive_the_form():
    assert_survives(RICH)


@pytest.mark.parametrize("system", game_ids())
def test_everything_ready_made_survives_the_form(system):
    entry = {"name": "All", "side": "foes", "hp": 9}
    entry |= {"legendary": 1} if system == "cardenveil" else {}
    for kind in ("abilities", "items", "traits"):
        entry[kind] = [each["name"] for each in bundled_entries(find_game(system), kind, "en")]
    assert_survives(json.dumps({"system": system, "name": "All", "combatants": [entry]}))


def test_editors_accept_the_same_keys_and_complete_those_of_a_mode():
    schema = json_schema([find_game("aubaine")])
    jsonschema.validate(read_document(RICH.encode(), "a.yaml").tree, schema)
    ability = schema["definitions"]["aubaine.Skill"]["anyOf"][0]["properties"]
    assert (
        ability["then"] == ability["modes"]["anyOf"][1] == {"$ref": "#/definitions/aubaine.Skill"}
    )


def test_a_sheet_has_columns_for_a_trigger_and_for_what_follows():
    sheet = "Name,Ability,Ability HP at most,Ability then heal\nAda,Rally,5,3\n"
    (ada,) = read_upload({"a.csv": sheet.encode()}, "aubaine", "en").fight.fighters
    (rally,) = ada.sheet.triggered
    assert (rally.threshold, rally.steps[0].ability.steps[0].kind) == (5, "healing")


def test_a_fault_elsewhere_does_not_silence_an_ability():
    abilities = [{"name": "Bad", "damage": "1x"}, {"name": "Jab", "damage": "2"}]
    entry = {"name": "", "side": "foes", "hp": "many", "abilities": abilities}
    said = check(Draft(system="aubaine", mapped=False, combatants=[entry]), "en", 0)["said"]
    assert {name: each["description"] for name, each in said["creature"].items()} == {
        "Jab": "Action. A foe in contact takes 2 damage."
    }


def test_a_reaction_is_written_and_says_what_it_does_as_it_is_typed(server, visit):
    page = visit(f"{server.start().gm}/builder")
    page.get_by_role("button", name="Add creatures", exact=True).click()
    page.get_by_role("button", name="New creature").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Ada")
    page.get_by_role("button", name="New: Abilities").click()
    page.keyboard.type("Pad")
    ability, sentence = page.get_by_role("group", name="Abilities"), page.locator(".sentence")

    def add(block, label):
        block.get_by_label("Another field").last.select_option(label=label)

    ability.get_by_label("Cost").select_option(label="Reaction")
    add(ability, "Reduce it by")
    ability.get_by_label("Reduce it by").fill("1d6")
    expect(sentence).to_contain_text("changes an event")
    add(ability, "Trigger")
    trigger = ability.get_by_role("group", name="Trigger")
    trigger.get_by_label("Add", exact=True).select_option(label="When it is about to take damage")
    add(trigger, "To whom it happens")
    trigger.get_by_role("button", name="To whom it happens").click()
    whom = trigger.get_by_role("group", name="To whom it happens")
    whom.get_by_label("Add", exact=True).select_option(label="Allies")
    whom.get_by_label("Within").fill("3 m")
    add(ability, "Consumes")
    ability.get_by_role("group", name="Consumes").get_by_role("combobox").fill("Energy")
    page.keyboard.press("Tab")
    ability.get_by_role("group", name="Consumes").get_by_label("Energy", exact=True).fill("2")
    expect(sentence).to_have_text(
        "Reaction, consumes 2 Energy. "
        "When an ally within 3 m is about to take damage, the damage is reduced by 1d6."
    )


def test_an_opened_file_shows_its_modes_and_keeps_them_when_changed(server, visit):
    page = visit(f"{server.start().gm}/builder", locale="fr")
    page.get_by_role("button", name="Ouvrir").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("dialog").get_by_role("button", name="fichier").first.click()
    chooser.value.set_files({"name": "a.yaml", "mimeType": "text/plain", "buffer": RICH.encode()})
    page.locator(".row-button", has_text="Ada").click()
    expect(page.locator(".row-button", has_text="Vent")).to_contain_text("tous les cumuls de Heat")
    page.locator(".row-button", has_text="Blow").click()
    modes = page.get_by_role("group", name="Modes")
    modes.locator(".row-button", has_text="Loin").click()
    modes.get_by_label("Repousse").fill("6 m")
    expect(page.locator(".sentence")).to_contain_text("se fait attirer de 3 m. Mode « Loin »")
    expect(page.locator(".sentence")).to_contain_text("recule de 6 m. Puis la cible subit 1 point")
    page.wait_for_timeout(500)
