"""Whatever dice, commands and files are fed, only a `FracasError` comes out, in both languages."""

import json
from contextlib import contextmanager
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fracas
from fracas import FracasError, Party, Table
from fracas.campaign import export_save, find_save, import_save
from fracas.files.bundled_content import bundled_entries, examples, in_language, read_bundled
from fracas.files.encounters.templates import template_encounter, template_spreadsheet
from fracas.files.encounters.uploads import read_upload
from fracas.files.formats import read_document, read_rows, write_rows
from fracas.locales import LANGUAGES, Vocabulary
from fracas.systems import find_game, game_ids
from fracas.table.commands.registry import commands

ODD = [
    "",
    "0",
    "-1",
    "1e9",
    "9" * 30,
    "1d0",
    "1d6",
    "50%",
    "3 m",
    "A1",
    "ZZ99",
    "{",
    "[]",
    "é",
    "²",
]
SCALARS = st.sampled_from(ODD) | st.text(max_size=6) | st.none()
EACH_GAME = pytest.mark.parametrize("system", game_ids())


@contextmanager
def only_our_errors():
    try:
        yield
    except FracasError as error:
        for language in LANGUAGES:
            error.say(language)


def places(node):
    """Every block or list of a tree, with each of its keys or indexes."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@cache
def samples(system):
    game = find_game(system)
    creatures = [{"side": "foes"} | each for each in bundled_entries(game, "creatures", "en")]
    trees = [
        read_document(template_encounter(game, "en").encode(), "t").tree,
        *(in_language(read_bundled(path), "en") for path in examples(game).values()),
        *({"system": system, "combatants": [each]} for each in creatures),
        *(
            {"system": system, "combatants": [{"base": creatures[0]["name"], kind: [each]}]}
            for kind in ("abilities", "traits", "items")
            for each in bundled_entries(game, kind, "en")
        ),
    ]
    return [json.dumps(tree) for tree in trees]


def spoil(data, tree, keys):
    values = st.recursive(
        SCALARS | keys,
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2),
        max_leaves=3,
    )
    for _ in range(data.draw(st.integers(1, 3))):
        node, key = data.draw(st.sampled_from(list(places(tree))))
        if isinstance(node, dict) and data.draw(st.booleans()):
            key = data.draw(keys)
        node[key] = data.draw(values)


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*ODD, *"d+-*/()!<>=khlr%", "2", "20", "kh", "min"]), max_size=8))
def test_dice(parts):
    with only_our_errors():
        fracas.roll("".join(parts), seed=1)


@EACH_GAME
@settings(max_examples=150)
@given(data=st.data())
def test_encounters(system, data):
    tree = json.loads(data.draw(st.sampled_from(samples(system))))
    spoil(data, tree, st.sampled_from(Vocabulary(find_game(system).catalogues).ids("key")))
    with only_our_errors():
        Table(read_upload({"e.json": json.dumps(tree).encode()}), seed=1).legal()


@cache
def sheet(system):
    rows = read_rows(template_spreadsheet(find_game(system), ".csv", "fr"), "s")
    return json.dumps([[cell.text for cell in row.cells] for row in rows[:2]])


@EACH_GAME
@settings(max_examples=80)
@given(data=st.data())
def test_sheets(system, data):
    rows, vocabulary = json.loads(sheet(system)), Vocabulary(find_game(system).catalogues)
    words = st.sampled_from(
        [*vocabulary.names("key"), *vocabulary.names("stat"), "2", "arme", "nom"]
    )
    texts = st.lists(words, min_size=1, max_size=3).map(" ".join) | st.sampled_from(ODD)
    for _ in range(data.draw(st.integers(1, 3))):
        row = data.draw(st.sampled_from(rows))
        row[data.draw(st.integers(0, len(row) - 1))] = data.draw(texts)
    with only_our_errors():
        read_upload({"s.csv": write_rows(rows, "csv")}, system)


@cache
def example(system):
    return fracas.example(system)


@EACH_GAME
@pytest.mark.parametrize("where", ["fight", "camp"])
@settings(max_examples=25)
@given(data=st.data())
def test_commands(system, where, data):
    game, table = find_game(system), Table(example(system), seed=1)
    if where == "camp":
        table = Party.form(f"Party {len(fracas.campaign.list_saves())}", example(system))
    vocabulary = Vocabulary(game.catalogues)
    terms = [term for group in ("marker", "counter", "rest") for term in vocabulary.ids(group)]
    verbs = st.sampled_from([*commands(game), "undo", "redo", "dice", "force", "earlier", "no"])
    names = st.sampled_from(list(table.state["combatants"]))
    words = names | st.sampled_from(["1", "2", "{hp: 1}"]) | st.sampled_from(terms + ODD)
    for _ in range(10):
        actor = data.draw(st.just("") | names.map("{}:".format))
        rest = data.draw(st.lists(words | st.text(max_size=3), max_size=3))
        before = table.state
        with only_our_errors():
            table.do(" ".join([actor, data.draw(verbs), *rest]))
            continue
        assert table.state == before


@cache
def exported():
    table = Table(example("aubaine"), seed=1, save=True)
    table.do("auto")
    return export_save(find_save(table.path.stem)), table.state


@settings(max_examples=100)
@given(st.lists(st.tuples(st.integers(0, 4200) | st.integers(0), st.integers(0, 255)), max_size=3))
def test_a_save_is_imported_as_it_was_or_not_at_all(changes):
    whole, state = exported()
    data = bytearray(whole)
    for place, byte in changes:
        data[place % len(data)] = byte
    with only_our_errors():
        found = Table.resume(import_save(bytes(data), "s.fracas").path).state
        assert found["combatants"] == state["combatants"]
