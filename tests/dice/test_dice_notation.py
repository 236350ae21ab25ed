"""What is read, what is refused, and how it is said."""

import re
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fracas.dice import Generator, Pool, Stat, Sum, cautions, describe, metres, parse
from fracas.errors import InputError
from fracas.locales import LANGUAGES, Words, fold

STATS = {
    "for": ("strength", 3),
    "agilite": ("agility", -1),
    "dex": ("dexterity", 2),
    "force d'ame": ("willpower", 4),
}


def stats(name):
    return STATS.get(fold(name))


def refusal(text, stats=None):
    with pytest.raises(InputError) as caught:
        parse(text, stats)
    return caught.value


@pytest.mark.parametrize(
    ("text", "sides", "stat"),
    [
        ("1d8 + FOR", 8, Stat("strength", 3)),
        ("1d8 + Mod. agilité", 8, Stat("agility", -1)),
        ("1d8+mod agilite\N{COMBINING ACUTE ACCENT}", 8, Stat("agility", -1)),
        ("1d8 + Mod. d’agilité", 8, Stat("agility", -1)),
        ("D20 + DEX", 20, Stat("dexterity", 2)),
        ("d4 + Force  d’âme", 4, Stat("willpower", 4)),
    ],
)
def test_a_stat_is_read_where_there_is_a_creature(text, sides, stat):
    assert parse(text, stats) == Sum((Pool(1, sides), stat))
    assert "needs a creature" in refusal(text).say("en")


def test_an_unknown_stat_is_named():
    assert "“luck” is not" in refusal("1d8 + Mod. luck", stats).say("en")


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("4d6k3", ["4d6kh3", "4d6kl3"]),
        ("4d6d1", ["4d6dh1", "4d6dl1"]),
        ("2d6r1", ["2d6ro1", "2d6rr1"]),
        ("2d6ro<2", ["2d6ro<=2", "2d6ro<=1"]),
        ("2d6rr>5kh1", ["2d6rr>=5kh1", "2d6rr>=6kh1"]),
        ("1d8!>6", ["1d8!>=6", "1d8!>=7"]),
        ("4d6k3r1", ["4d6kh3ro1", "4d6kh3rr1", "4d6kl3ro1", "4d6kl3rr1"]),
    ],
)
def test_an_ambiguous_spelling_is_refused_with_the_clear_ones(text, offers):
    for language in LANGUAGES:
        assert ", ".join(offers) in refusal(text).say(language)
    assert len({parse(offer) for offer in offers}) == len(offers)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("100000d100000", "Too many dice: the limit is 1000"),
        ("600d6 + 600d6", "Too many dice: the limit is 1000"),
        ("1d100000", "Too many sides: the limit is 10000"),
        ("(" * 1000 + "1" + ")" * 1000, "the limit is 30 levels"),
        ("-" * 400 + "1", "the limit is 30 levels"),
        ("1*" * 200 + "1", "the limit is 30 levels"),
        ("1+" * 100_000 + "1", "the limit is 500 characters"),
        ("100d1000rr<=999", "the limit is 10000 rolls"),
        ("9" * 400, "the limit is 1000000000"),
        ("1d10000 * 1d10000 * 1d10000", "the limit is 1000000000"),
        ("1d6min" + "9" * 400, "the limit is 1000000000"),
        ("0d0", "from 1 to 1000 dice"),
        ("0d6", "from 1 to 1000 dice"),
        ("1d0", "from 1 to 10000 sides"),
        ("1/0", "Division by zero"),
        ("6 / (1d4 - 1)", "risks a division by zero"),
        ("6 / (1d4! - 9)", "risks a division by zero"),
        ("6 / (1d4 / 2)", "risks a division by zero"),
        ("6 / (1d4 > 1)", "risks a division by zero"),
        ("1d1!", "every roll explodes"),
        ("1d6!rr<=5", "every roll explodes"),
        ("1d6rr<=6", "rerolls every face"),
        ("1d6ro7", "has no 7"),
        ("2d6kh3", "more dice than it rolls"),
        ("2d6dl2", "leaves no die"),
        ("4d6kh3dl1", "“kh3” and “dl1”"),
        ("1d6min5max2", "above its ceiling"),
        ("1d6max0", "from 1 to 1000000000"),
        ("2d6k3", "from 1 to 2"),
        ("2d6dl5", "from 0 to 1"),
        ("1d6!>=7", "from 1 to 6"),
        ("1d6!>=1", "every roll explodes"),
        ("1d6rr<=2!>=3", "every roll explodes"),
        ("2d10000!>=2", "the limit is 10000 rolls"),
        ("1d6!p", "penetrating"),
        ("3#1d6", "from “#1d6” on"),
        ("[fire]", "nothing to roll"),
        ("1d6x2", "“x2” cannot follow dice"),
        ("1d6 + 1.5", "from “.5” on"),
        ("1 < 1d6 < 5", "from “< 5” on"),
        ("(1d6 + 2", "stops too soon"),
        ("1d6 \x1b[2J", "from “?[2J” on"),
        ("  ", "nothing to roll"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_refusal_names_the_limit_or_the_cause(text, cause):
    error = refusal(text)
    assert cause in error.say("en")
    assert error.say("fr") != error.say("en")


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("D%−1", "1d100 - 1"),
        ("(1d6+2)×2", "(1d6 + 2) * 2"),
        ("1-(2+d4)", "1 - (2 + 1d4)"),
        ("12/(d2*2)", "12 / (1d2 * 2)"),
        ("-(d6/2)", "-(1d6 / 2)"),
        ("4d6pl1MI2!ro<=2", "4d6ro<=2!min2kh3"),
        ("2d6!!", "2d6!"),
        ("4d6e6", "4d6!"),
        ("4d6e5", "4d6!5"),
        ("1d6!!>=5", "1d6!>=5"),
        ("1d6! >= 5", "1d6! >= 5"),
        ("4d6!pl1", "4d6!kh3"),
        ("8d6 [fire] + 2[a # b] # (min(1,5", "8d6 + 2"),
    ],
)
def test_a_roll_prints_as_clean_notation(text, clean):
    assert str(parse(text)) == clean


@pytest.mark.parametrize(
    ("text", "english", "french"),
    [
        ("2d12+5", "2 dice with 12 sides, plus 5", "2 dés à 12 faces, plus 5"),
        (
            "4d6dl1 - FOR",
            "4 dice with 6 sides (keeping the 3 highest), minus strength (3)",
            "4 dés à 6 faces (en gardant les 3 plus hauts), moins strength (3)",
        ),
        (
            "(d6-2)/2",
            "[1 die with 6 sides, minus 2] divided by 2, rounded down",
            "[1 dé à 6 faces, moins 2] divisé par 2, arrondi à l’inférieur",
        ),
        (
            "d20ro<=2 <= 7",
            "1 if 1 die with 20 sides (rerolling once on 1 to 2) comes to at most 7, otherwise 0",
            "1 si le résultat de 1 dé à 20 faces (en relançant une fois sur 1 à 2) vaut au plus 7,"
            " sinon 0",
        ),
    ],
)
def test_a_roll_is_said_in_words(text, english, french):
    message = describe(parse(text, lambda name: ("strength", 3)))
    assert (Words("en").say(message), Words("fr").say(message)) == (english, french)


PIECES = [*"dd0112366()+-*/!%<>= .−÷é²٣İ\n", "2d6", "1d2", "kh", "dl", "ro", "rr", "min", "max"]
PIECES += ["k", "r", "<=", "FOR", "Mod.", "999999999", "e", "p", "[", "]", "#"]


@settings(max_examples=1000, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_garbage_is_either_a_roll_or_an_input_error(text):
    try:
        roll = parse(text, stats)
        roll.sample(Generator(1))
        message = describe(roll)
    except InputError as error:
        message = error.message
    assert all(Words(language).say(message).isprintable() for language in LANGUAGES)


SUFFIXES = ["k", "d", "p", "r", "ro", "rr", "!", "!!", "!p", "e", "kh", "dl", "min", "max", "x"]


def test_a_hint_only_offers_what_is_accepted():
    random, offered = Random(14), set()
    for _ in range(3000):
        text = f"{random.choice([1, 2, 4, 300])}d{random.choice([1, 2, 6, 1000])}"
        for _ in range(random.randint(1, 3)):
            number = f"{random.choice(['', '', '<', '>', '=', '>='])}{random.choice('01267')}"
            text += random.choice(SUFFIXES) + random.choice(["", number])
        try:
            parse(text)
        except InputError as error:
            for language in LANGUAGES:
                advice = re.sub("“.*?”|«.*?»", "", error.say(language))
                offered.update(re.findall(r"\d+d\d+[^\s,.]*", advice))
    assert len(offered) > 200
    for offer in offered:
        parse(offer)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5d10>=8", [("dice_totalled", "5d10 >= 8")]),
        ("1 + (2d6 = 6) [hits]", [("dice_totalled", "2d6 = 6")]),
        ("4D6KH3RO1", [("dice_reordered", "4d6ro1kh3")]),
        ("1 + 2d6max4!", [("dice_reordered", "2d6!max4")]),
        *[(text, []) for text in ("1d20 <= 7", "2d20kh1 >= 15", "5d10 >= 11", "5d10 + 0 >= 8")],
        *[(text, []) for text in ("4d6ro1!kh3min2", "2d6!>=5", "1d6 # 4d6kh3ro1")],
    ],
)
def test_what_other_tools_read_otherwise_comes_with_a_warning(text, expected):
    assert [(each.kind, each.what) for each in cautions(text, parse(text))] == expected


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("1.5 m", 1.5),
        ("1,5m", 1.5),
        ("9 mètres", 9),
        (" 9\N{NO-BREAK SPACE}Meters", 9),
        ("6 squares", 12),
        ("6 cases", 12),
        ("1 case", 2),
    ],
)
def test_distances_come_in_metres_or_squares(text, length):
    assert metres(text, 2.0) == length


@pytest.mark.parametrize(
    ("text", "cause"),
    [("6", "needs a unit")]
    + [(text, "not a distance") for text in ("", "30 ft", "-3 m", "1,500 m", "1e9 m", "nan m")],
)
def test_an_unclear_distance_is_refused(text, cause):
    with pytest.raises(InputError) as caught:
        metres(text, 1.5)
    assert cause in caught.value.say("en")


def test_importing_dice_loads_neither_library():
    code = "import sys, fracas.dice; sys.exit('lark' in sys.modules or 'icepool' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    "text", ["3", "STR", "d20", "2d6", "2d6+3", "2d6 + 3", "1d8 + STR", "1d8 + dex"]
)
def test_plain_dice_mean_what_the_grammar_makes_of_them(text):
    def stats(name):
        return name.lower(), 2

    assert parse(text, stats) == parse(f"({text})", stats)
