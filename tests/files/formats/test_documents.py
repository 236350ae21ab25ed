import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fracas.errors import InputError
from fracas.files.formats import MAX_DOCUMENT_BYTES, read_document, write_yaml
from fracas.locales import Message


def read(text, name="f.yaml"):
    return read_document(text.encode(), name)


def test_scalars_stay_as_typed():
    tree = read("a: [No, Null, null, 007, 1.50, 1e8, 2025-01-08, '~', '']\n1: ~\nc:").tree
    typed = ["No", "Null", "null", "007", "1.50", "1e8", "2025-01-08", "~", ""]
    assert tree == {"a": typed, "1": None, "c": None}


def test_json_scalars_stay_as_typed():
    tree = read(r'{"a":[1.50,1e8,true,null,"null","\ud83d\udc09 e\u0301\/"]}', "f.json").tree
    assert tree == {"a": ["1.50", "1e8", "true", None, "null", "🐉 é/"]}


@pytest.mark.parametrize(
    "text",
    [
        "---\nfoes:\n  - name: Pip\n    hp: 3\n",
        "foes:\n  - name: Pip\n    hp: 3\n---\n",
        "foes:\n\xa0\xa0-\xa0name\xa0:\xa0Pip\n\xa0 \xa0\u202fhp : 3\n",
        "foes:\t\n\t\n  - name:\tPip\t# a goblin\n    hp: 3\t\n",
        '{\n\t"foes": [\n\t\t{"name": "Pip", "hp": 3}\n\t]\n}',
        "{foes: [{name: Pip, hp: 3}]}",
    ],
)
def test_untidy_files_read_like_the_clean_one(text):
    assert read(text).tree == {"foes": [{"name": "Pip", "hp": "3"}]}


@pytest.mark.parametrize(
    "text",
    [
        "# fight\nfoes:\n  - Pip\n  - name: Rat\n    tags:\n      - small\n",
        '{\n"foes": [\n"Pip",\n{"name": "Rat",\n"tags": [\n"small"]}]}',
    ],
)
@pytest.mark.parametrize(
    ("path", "line"),
    [
        (("foes",), 2),
        (("foes", 0), 3),
        (("foes", 1, "tags"), 5),
        (("foes", 1, "tags", 0), 6),
        (("foes", 1, "absent", 0), 4),
        (("foes", 9), 2),
    ],
)
def test_a_path_gives_its_line_or_its_ancestors(text, path, line):
    assert read(text).place(path) == Message("place.line", line=line)


def test_own_keys_beat_merged_ones_and_the_first_merge_beats_the_next():
    document = read("a: &a {hp: 1, ac: 1}\nb: &b {ac: 2, xp: 2}\nc:\n  hp: 3\n  <<: [*a, *b]")
    assert document.tree["c"] == {"hp": "3", "ac": "1", "xp": "2"}
    assert document.place(("c", "xp")) == Message("place.line", line=2)


def test_an_alias_is_a_copy():
    tree = read("a: &a [x]\nb: *a").tree
    tree["a"].clear()
    assert tree["b"] == ["x"]


@pytest.mark.parametrize(
    "text", ["a: 1\na: 2\nb:\n  c: 1\n  c: 2", '{"a":1,\n"a":2,\n"b":{\n"c":1,\n"c":2}}']
)
def test_all_duplicate_keys_are_reported_at_once(text):
    with pytest.raises(InputError, match=r"“a” \(line 1 and line 2\), “c” \(line 4 and line 5\)"):
        read(text)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("# nothing\n", "this file is empty"),
        ("a:\n\tb: 1", "line 2: this line is indented with a tab"),
        ("map: |\n\t..#\n", "line 2: this line is indented with a tab"),
        ("a:\n    b: 1\n  c: 2", "line 3: this line does not fit"),
        ("a: 1\nname: Act 1: the bridge", "line 2: a colon is out of place"),
        ("a: 1\nhp:3\nb: 2", "line 2: a colon and a space"),
        ("a: 1\nb: 'Pip\nc: 2\n", "line 2: a quote opens here"),
        ("a: 1\nb: [x, y\nc: 2\n", "line 2: the list or block in brackets"),
        ('map: "C:\\Users\\x"', "line 1: a backslash"),
        ("a: @home", "line 1: text cannot start"),
        ("a: 1\nb: !!python/name:os.getcwd ''", "line 2: tags"),
        ("a: &a [*a]", "line 1: “.a” refers to nothing"),
        ("a: {<<: 3}", "line 1: “<<” takes a block"),
        ("[a]: 1", "line 1: a key must be a word"),
        ("a: 1\n---\nb: 2", "line 3: a second document"),
        ('a: "\\e[2J"', r"line 1: .*U\+001B"),
        ('a: "\\ud800"', r"line 1: .*U\+D800"),
        ('a: "\\UFFFFFFFF"', "line 1: this is not valid YAML"),
        ("%YAML 1.9\n---\na: 1", "line 1: this is not valid YAML"),
    ],
)
def test_bad_yaml_gets_its_line_and_a_fix(text, complaint):
    with pytest.raises(InputError, match=f"^f.yaml.*{complaint}"):
        read(text)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"a": 1,\n"b": 2,\n}', "line 2: JSON allows no comma"),
        ('{"a": 1\n"b": 2}', "line 2: this is not valid JSON, at column 1"),
        ('{"a": [1', "line 1: the file ends too early"),
        ("// foes\n{}", "line 1: .*comments are not allowed"),
        ("[" * 100_000, "nested more than 32"),
    ],
    ids=["comma too many", "comma too few", "cut short", "comment", "deep"],
)
def test_bad_json_gets_its_line_and_a_fix(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read(text, "f.json")


def aliases(first, item):
    return f"a0: &a0 {first}\n" + "".join(
        f"a{n + 1}: &a{n + 1} [{item.format(n)}]\n" for n in range(40)
    )


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (aliases("x", "*a{0}, *a{0}, *a{0}"), "aliases repeat more than"),
        (f"a: &a {'x' * 50_000}\nb: [{'*a, ' * 600}]", "aliases repeat more than"),
        (aliases("x", "*a{0}"), "nested more than"),
        ("- " * 5000 + "x", "nested more than"),
        (json.dumps([0] * 200_000), "keys and values"),
        ("#" * (MAX_DOCUMENT_BYTES + 1), "limit of 2 MB"),
    ],
    ids=["wide aliases", "long aliases", "deep aliases", "deep lists", "many values", "big"],
)
def test_limits(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read(text)


def test_five_hundred_creatures_on_a_large_map_are_within_the_limits():
    creature = {f"key{n}": str(n) for n in range(20)}
    tree = {"map": ("." * 200 + "\n") * 200, "combatants": [creature] * 500}
    assert read(write_yaml(tree)).tree == tree


def test_yaml_is_written_as_a_person_would():
    foe = {"name": "No", "hp": 7, "hidden": True, "at": ["A1", "B2"], "stats": {"dex": -1}}
    assert write_yaml({"map": "#.#\n...\n", "foes": [foe]}) == (
        "map: |\n  #.#\n  ...\n"
        "foes:\n  - name: No\n    hp: 7\n    hidden: true\n    at: [A1, B2]\n    stats: {dex: -1}\n"
    )


TEXTS = st.text("aé1 \n\t\xa0\u2028🐉:-#~<'\"\\[]{},&*!|>%@?.=", max_size=8).map(
    lambda text: unicodedata.normalize("NFC", text)
)
TREES = st.recursive(
    st.none() | TEXTS,
    lambda inner: st.lists(inner) | st.dictionaries(TEXTS.map(str.strip), inner),
    max_leaves=10,
)


@settings(max_examples=300)
@given(TREES)
def test_what_is_written_reads_back_the_same(value):
    tree = {"top": value}
    assert read(write_yaml(tree)).tree == tree
    assert read(json.dumps(tree, indent="\t"), "f.json").tree == tree
