"""Each ability and condition says what it does, with its owner's numbers."""

import pytest

import fracas
from fracas.cli.text_screen import TextScreen
from fracas.core.abilities.step_kind import StepKind
from fracas.core.abilities.steps import STEP_CLASSES
from fracas.core.descriptions.explanations import explained
from fracas.core.play import amounts
from fracas.core.schema.clauses import FactEntry
from fracas.core.state import event_kinds
from fracas.files.bundled_descriptions import ready_made
from fracas.locales import LANGUAGES, Vocabulary, Words
from fracas.systems import find_game
from fracas.testing import Skirmish


def told(keys, language="en", system="aubaine", ada="", key="abilities", **encounter):
    """What Ada's `Trick` says of itself."""
    entry = f"name: Ada, side: heroes, hp: 20, {key}: [{{name: Trick, {keys}}}], {ada}"
    fight = Skirmish(system, entry, "name: Orc, side: foes, hp: 9", **encounter).encounter.fight
    words = Words(language, fight.game.catalogues)
    return explained(fight, fight.fighters[0])["Trick"].said(words)


# One of each kind of step, under the key that makes it.
STEPS = {
    "check": "check: {stat: arcana, dc: 12}",
    "passes_on": "when: gained condition, passes_on: {turns: 1}",
    "copies": "copies: {until: end of round, effect: {flags: [no action]}}",
    "damage": "damage: 1d6 + 2 * spent, type: acid",
    "heal": "heal: 'max(1d6, hp / 2)'",
    "temporary_hp": "temporary_hp: (level)d4, fades_in: 2",
    "restores": "restores: {resource: energy, amount: 1d4}",
    "gives": "gives: {resource: action, amount: -1}",
    "clears": "clears: [dazed, prone]",
    "removes": "removes: {condition: dazed, level: spent}",
    "dispels": "dispels: helpful",
    "inflicts": "inflicts: {condition: dazed, until: my next turn, dc: 12, holds: 3}",
    "modifiers": "modifiers: [{to: speed, times: 0.5}, {to: save, bonus: -1d4, if: {has: prone}}]",
    "effect": "effect: {aura: {within: 3 m, difficult: true}, abilities: [{heal: 1}]}",
    "push": "push: 3 m",
    "pull": "pull: 3 m",
    "slide": "slide: 3 m, to: self",
    "teleport": "teleport: 6 m, to: target",
    "leap": "leap: 6 m",
    "dash": "dash: 6 m",
    "swap": "swap: true",
    "strikes": "strikes: 2, by: summons",
    "zone": "area: line 9 m x 3 m, from: chosen, zone: {damage: 1}",
    "terrain": "area: square 6 m, terrain: {wall: true, effect: {flags: [invisible]}}",
    "marker": "marker: {name: Beacon, turns: 2}",
    "summon": "summon: {creature: Granary rat, count: 2, acts: false}",
    "dismiss": "dismiss: true, who: summons",
    "then": "then: {area: around 3 m, damage: 1}",
    "gm": "gm: The rope frays.",
    "extra": "when: healing, extra: 1d6",
    "reduce": "when: taking damage, reduce: 1",
    "multiply": "when: targeted, multiply: 0.5",
    "advantage": "when: attacked, advantage: -1",
    "bonus": "when: saving, bonus: 1d4",
    "raise_dc": "when: using, raise_dc: 2",
    "reroll": "when: missing, reroll: true",
    "redirect": "when: attacked, redirect: allies",
    "cancel": "when: saved, cancel: true",
}
FACTS = {
    "all": "[{has: prone}, {tag: undead}]",
    "any": "[{has: prone}, {tag: undead}]",
    **dict.fromkeys(("not", "self", "target", "subject", "other", "giver"), "{has: prone}"),
    "is": "{who: foes, has: prone, mine: true, tag: undead}",
    "hp_at_most": "1/3",
    "has": "prone",
    "tag": "undead",
    "size_at_most": "2",
    "wields": "melee",
    "near_square": "1.5 m",
    "farther_than": "6 m",
    "near": "{who: allies, within: 3 m}",
    "event": "fire",
    "suit": None,  # only a game with cards has suits
    "compare": "spent >= 3",
    "ask": "Is it raining?",
}


def assert_worded(keys, **more):
    english, french = (told(keys, language, **more)["description"] for language in LANGUAGES)
    assert english != french
    assert not set("{}_") & set(english + french)


@pytest.mark.parametrize("kind", STEP_CLASSES, ids=lambda kind: kind.__name__)
def test_every_kind_of_step_has_words(kind):
    assert kind.words is not StepKind.words
    for key in kind.keys():  # noqa: SIM118
        assert_worded(STEPS[key.name], system="cardenveil" if key.name == "check" else "aubaine")


@pytest.mark.parametrize("key", FactEntry.model_fields)
def test_every_fact_has_words_and_so_has_its_opposite(key):
    fact = f"{{{key}: {FACTS[key] or 'hearts'}}}"
    system = "aubaine" if FACTS[key] else "cardenveil"
    assert_worded(
        f"steps: [{{heal: 1, if: {fact}}}, {{heal: 1, if: {{not: {fact}}}}}]", system=system
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_amount_and_other_word_of_an_ability_has_words(language):
    ids = Vocabulary().ids
    names = (*amounts.OF_THE_BEARER, *amounts.OF_THE_USE, *ids("function"), *ids("amount"))
    creatures = set(ids("who")) - {"self", "source", "subject", "other", "target"}
    needed = {
        *(f"when.{event}" for event in event_kinds.BY_NAME),
        *(f"amount.{name}" for name in names),
        *(f"{number}.{who}" for who in creatures for number in ("each", "one", "many")),
        *(f"place.{place}" for place in ids("place_word")),
        *(f"until.{moment}" for moment in ids("until")),
        *(f"area.{shape}" for shape in ids("shape")),
        *(f"flag.{flag}" for flag in ids("flag") if flag != "quiet"),
    }
    assert [key for key in needed if f"explain.{key}" not in Words(language).entries] == []


@pytest.mark.parametrize("system", ["aubaine", "cardenveil", "nx", "plaies"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_ready_made_says_what_it_does(system, language):
    shelves = ready_made(find_game(system), language)
    assert len(shelves["abilities"]) > 15
    for entry in (entry for entries in shelves.values() for entry in entries):
        assert len(entry["description"].split()) > 2, entry["name"]


def test_an_area_with_a_save_in_both_languages():
    keys = """area: cone 4.5 m, dc: 15, resist: dexterity + reflexes, energy: 2, uses: 1,
        damage: 2d6 + spirit, type: acid, inflicts: {condition: prone, turns: 1}"""
    assert told(keys, ada="stats: {spirit: 3}")["description"] == (
        "Action, 2 Energy, once per long rest. Each creature in a 4.5 m cone makes a save with "
        "Dexterity + Reflexes (DC 15). On a failure, the target takes 2d6 + 3 acid damage and "
        "gains the prone condition for 1 turn. A success leaves only half the damage."
    )
    assert (
        "la cible subit 2d6 + 3 dégâts d’acide"
        in told(keys, "fr", ada="stats: {spirit: 3}")["description"]
    )


def test_french_contracts_its_articles():
    said = told("effect: {abilities: [{when: turn start, heal: dealt / 2}]}", "fr")["description"]
    assert "au début du tour du porteur" in said
    assert "la moitié du total infligé" in said


def test_the_price_is_the_one_after_reductions():
    thrift = "traits: [{name: Thrift, modifiers: [{to: price, bonus: -1}]}]"
    assert told("energy: 3, heal: 1", ada=thrift)["description"].startswith("Action, 2 Energy.")


def test_cardenveil_fills_in_raw_the_dc_and_the_cards():
    """Spirit 16: a modifier of 3, and 6 off the price."""
    keys = "suit: clubs, card_cost: 15, damage: raw, type: fire, resist: acrobatics"
    said = told(keys, system="cardenveil", ada="stats: {spirit: 16}")["description"]
    assert "9 in clubs" in said
    assert "(DC 16)" in said
    assert "3d6 fire damage" in said


def test_the_weapon_is_shown_by_its_dice():
    ada = "stats: {strength: 2}, weapons: [{name: Axe, damage: 1d10, type: slashing}]"
    assert (
        "1d10 + 1d6 + 2 slashing" in told("with_weapon: true, damage: 1d6", ada=ada)["description"]
    )
    assert (
        "1.5 × the weapon’s damage (1d10 + 2)"
        in told("damage: 1.5 * weapon", ada=ada)["description"]
    )


@pytest.mark.parametrize(
    ("keys", "enforced"),
    [
        ("damage: 1, text: A jab.", "full"),
        ("damage: 1, if: {ask: Is it raining?}", "full"),
        ("damage: 1, gm: It rusts.", "part"),
        ("effect: {modifiers: [{to: attack, bonus: 1}], gm: It glows.}", "part"),
        ("effect: {abilities: [{when: hit, then: {gm: It glows.}}]}", "part"),
        ("inflicts: Cursed", "part"),
        ("text: Anything.", "text"),
        ("steps: [{gm: Anything., optional: true}]", "text"),
    ],
)
def test_what_is_left_to_the_gm_is_found_at_any_depth(keys, enforced):
    cursed = "conditions: [{name: Cursed, gm: Milk sours., abilities: [{inflicts: Cursed}]}]"
    assert told(keys, more=cursed)["enforced"] == enforced


def test_a_text_is_shown_beside_the_sentence_or_else_in_it():
    assert told("damage: 1, text: A jab.")["text"] == "A jab."
    assert told("text: Sees far.", key="traits") == {
        "description": "For the GM: Sees far.",
        "enforced": "text",
        "text": "",
    }


def test_a_declared_condition_is_defined_after_the_ability_that_gives_it():
    more = """conditions: [{name: Rust, stacks_to: 3,
        modifiers: [{to: defence, bonus: -1, per_level: true}]}]"""
    assert told("range: 6 m, inflicts: Rust", more=more)["description"] == (
        "Action. A foe within 6 m gains 1 stack of Rust. "
        "Rust: the bearer gets −1 to AC (for each stack); stacks up to 3."
    )


def test_a_simulation_names_what_it_leaves_out():
    ada = """name: Ada, side: heroes, traits: [{name: Luck, text: Now and then.}],
        abilities: [{name: Rust, damage: 1, gm: It crumbles.}, {name: Jab, damage: 1}]"""
    encounter = Skirmish("aubaine", ada, "name: Orc, side: foes, hp: 1").encounter
    assumed = fracas.simulate(encounter, fights=2, seed=1, language="en").assumptions
    assert "Played without the part that is left to the GM: Rust (Ada)." in assumed
    assert "No effect here, since the GM alone says what they do: Luck (Ada)." in assumed


def test_look_says_what_abilities_and_conditions_do():
    ada = "name: Ada, side: heroes, conditions: [Dim], abilities: [{name: Jab, damage: 1, uses: 3}]"
    dim = "conditions: [{name: Dim, flags: [no reaction], gm: Squints.}]"
    table = Skirmish("aubaine", ada, "name: Orc, side: foes, hp: 1", more=dim).table
    assert TextScreen(table).sheet("Ada").splitlines()[-2:] == [
        "  Jab ×3 — Action, 3 times per long rest. A foe in contact takes 1 damage.",
        "  Dim [partly up to the GM] — The bearer cannot react. For the GM: Squints.",
    ]


def test_a_step_for_those_who_saved_says_so_plainly():
    keys = "dc: 12, resist: dexterity, steps: [{if: {is: saved}, despite_save: true, push: 3 m}]"
    assert "passed the save" in told(keys)["description"]


@pytest.mark.parametrize(
    ("keys", "phrase"),
    [
        ("damage: 4d6 / 2", "takes half of 4d6 damage"),
        ("modifiers: [{to: roll, when: stealth, advantage: 1}]", "on Stealth rolls"),
        ("damage: 1, if: {near: {who: self, within: 3 m}}", "is within 3 m of Ada"),
    ],
)
def test_a_formula_is_said_as_a_person_would(keys, phrase):
    assert phrase in told(keys)["description"]
