"""What a screen is given to show, read without a browser."""

import re
from contextlib import suppress
from random import Random

import pytest

import fracas
from fracas.errors import RefusedError
from fracas.locales import LANGUAGES, Words
from fracas.systems import find_game
from fracas.table.seats import GM, Seat
from fracas.table.views.view import ViewParts
from fracas.table.wording import dice_in_words
from fracas.testing import Skirmish
from fracas.testing.random_play import random_line
from fracas.web.server.access import Access
from fracas.web.server.plain_messages import plain_message
from fracas.web.server.room import Room
from fracas.web.table import view_wording
from fracas.web.table.frames import FrameBuilder

GAMES = ("aubaine", "cardenveil", "nx", "plaies")
ADA = Seat(hero=1)


def frame(table, seat=GM, language="en"):
    room = Room(Access.load())
    room.show(table)
    return FrameBuilder(room, language).frame(seat)


def duel(weapons="Épée longue", more=""):
    return Skirmish(
        "cardenveil",
        "name: Orc, side: foes, hp: 50, initiative: 9, react: never, weapons: Gourdin",
        f"name: Ada, side: heroes, hp: 50, weapons: [{weapons}]",
        more=more,
    )


def form(shown, key):
    return next(each for each in shown["menu"]["forms"] if each["key"] == key)


@pytest.mark.parametrize(
    ("used_up", "spends"),
    [
        ([], ""),
        (["reaction"], "costs: Bonus Action"),
        (["reaction", "bonus_action"], "costs: Action"),
    ],
)
def test_a_reaction_says_what_it_will_convert(used_up, spends):
    fight = duel().do(*(f"set Ada {counter} 0" for counter in used_up))
    assert form(frame(fight.table, ADA), "focus")["converts"] == spends
    for line, dice, reaction in (("attack Ada", "", "deter"), ("no", "3", "parry")):
        choices = frame(fight.do(line, dice=dice).table, ADA)["question"]["choices"]
        assert {each["line"]: each["spends"] for each in choices} == {reaction: spends, "no": ""}


def test_an_attack_s_form_has_only_the_ways_that_its_weapon_allows():
    shown = frame(duel("Épée longue, Gourdin").do("end").table, ADA, "fr")
    sword, club = (
        {field["name"] for field in each["fields"]}
        for each in shown["menu"]["forms"]
        if each["action"] == "attack"
    )
    assert sword - club == {"piercing"}
    assert not {"dancing", "double", "thrown", "engaged"} & sword


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_revised_attack_s_form_offers_engagement_in_melee(language):
    fight = duel("Épée longue, Arc long", "edition: revised").do("end")
    sword, bow = (
        {field["name"]: field["label"] for field in each["fields"]}
        for each in frame(fight.table, ADA, language)["menu"]["forms"]
        if each["action"] == "attack"
    )
    assert sword["engaged"].startswith("Engagement (")
    assert "engaged" not in bow
    assert "holding" not in sword


def on_a_map(system, edition, ada, orc):
    return Skirmish(
        system,
        f"name: Ada, side: heroes, at: B2, hp: 30, {ada}",
        "name: Bo, side: heroes, at: H4, hp: 30, initiative: 1",
        f"name: Orc, side: foes, at: C2, hp: 30, {orc}",
        more=f"edition: {edition}\nmap: [........, ........, ........, ........]",
    )


def test_an_opportunity_attack_can_be_engaged_from_its_question():
    fight = on_a_map("cardenveil", "revised", "initiative: 1, weapons: [Flail]", "initiative: 30")
    fight.do("Orc: move F1")
    (engage,) = frame(fight.table, GM, "fr")["question"]["ahead"]
    assert (engage["label"], engage["line"]) == ("S’engager d’abord", "Ada: engage")
    question = frame(fight.do(engage["line"]).table)["question"]
    assert (question["ahead"], question["choices"][0]["answer"]) == ([], "opportunity")


@pytest.fixture
def gunner():
    ada = "initiative: 30, stats: {strength: 2}, weapons: [revolver, dagger]"
    return on_a_map("aubaine", "d20", ada, "initiative: 5")


def forms_of(fight, action):
    return [each for each in frame(fight.table)["menu"]["forms"] if each["action"] == action]


def test_a_jump_warns_of_the_opportunity_attack_that_it_provokes(gunner):
    room = Room(Access.load())
    room.show(gunner.table)
    for square, provoked in (("A2", ["Orc"]), ("D2", [])):
        parts = ViewParts(preview=f"Ada: jump {square}")
        assert room.view(GM, parts=parts)["preview"]["provokes"] == provoked


def test_only_a_weapon_that_has_fired_is_offered_for_reloading(gunner):
    gunner.do("attack Orc with revolver", dice="2")
    assert [form["thing"] for form in forms_of(gunner, "reload")] == ["Revolver"]


def test_help_that_is_refused_speaks_of_the_ally_and_not_of_oneself(gunner):
    (assist,) = forms_of(gunner, "assist")
    assert "Bo" in assist["offers"][0]["refusal"]["text"]


@pytest.mark.parametrize(
    ("notation", "said"),
    [
        ("2d12 + 3", "2d12 + 3"),
        ("3d12kl2 + strength", "3d12 (en gardant les 2 plus bas) + Force"),
        ("3d8kh1!", "3d8 (en relançant et en ajoutant à chaque 8, en gardant le plus haut)"),
        ("2d6ro<=2", "2d6 (en relançant une fois sur 1 à 2)"),
        ("max(2 × 3d6)", "3d6, 2 fois, en gardant le meilleur"),
        ("2d6zz", "2d6zz"),
    ],
)
def test_dice_are_said_in_words(notation, said):
    assert dice_in_words(notation, Words("fr", find_game("aubaine").catalogues)) == said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", GAMES)
def test_every_rule_has_a_title(system, language):
    fight = Skirmish(system, "name: Ada, side: heroes, hp: 9, initiative: 1").table.live.fight
    rules = view_wording.rulebook(fight, Words(language, fight.game.catalogues))["rules"]
    assert [rule["id"] for rule in rules if not rule["title"]] == []


def test_a_refusal_on_the_page_has_no_rule_id_and_nothing_to_type():
    with pytest.raises(RefusedError) as caught:
        duel().table.do("Ada: attack Orc")
    assert "[cardenveil." in caught.value.say("fr")
    assert plain_message(caught.value, "fr") == "Ce n’est pas le tour d’Ada."


@pytest.mark.parametrize(("typed", "shown"), [("Stun", "Étourdi"), ("Downed", "Inconscient")])
def test_cardenveil_s_english_condition_names_are_read_and_shown_in_french(typed, shown):
    _, ada = frame(duel().do(f"condition Ada {typed}").table, language="fr")["creatures"]
    assert shown in [effect["label"] for effect in ada["effects"]]


def test_a_sheet_lists_a_boss_s_reactions_and_counters_for_a_boss_alone():
    fight = Skirmish(
        "cardenveil",
        "name: Lich, side: foes, hp: 9, initiative: 9, legendary: 2",
        "name: Ada, side: heroes, hp: 9",
    )
    lich, ada = frame(fight.table)["creatures"]
    for shown, boss in ((lich, True), (ada, False)):
        for part in ("standing", "resources"):
            assert ("legendary_action" in [each["id"] for each in shown[part]]) == boss


def test_a_condition_of_the_user_s_own_says_what_it_does():
    fight = Skirmish(
        "aubaine",
        """name: Ada, side: heroes, hp: 9, initiative: 1, abilities: [{name: Aim, target: self,
        turns: 1, modifiers: [{to: attack, bonus: 2, when: ranged}]}]""",
    )
    (ada,) = frame(fight.do("use Aim").table)["creatures"]
    assert [each["summary"] for each in ada["effects"]] == [
        "The bearer gets +2 to attacks (ranged)."
    ]


# The keys under which a frame holds words for people, as opposed to ids and lines.
SAID = {"text", "label", "verb", "cost", "converts", "facts", "brief", "help", "head", "roll"}
SAID |= {"spends", "summary", "side", "health_words", "facing_words", "phase", "whose_move"}
SAID |= {"stats", "lists", "winner"}


def said(data, key=""):
    if isinstance(data, str) and key in SAID:
        yield data
    elif isinstance(data, list) and key in ("options", "terms", "weapons"):
        yield from (each[1] for each in data)
    elif isinstance(data, list):
        for each in data:
            yield from said(each, key)
    elif isinstance(data, dict):
        # The answers that are commands are picked in the dock, and their labels are not shown.
        unshown = ("values", "choices" if data.get("form") == "command" else "")
        for name in data.keys() - unshown:
            yield from said(data[name], name)


def words_in(texts):
    return set(re.findall(r"[^\W\d]{3,}", " ".join(texts).lower()))


@pytest.mark.parametrize("system", GAMES)
def test_a_french_screen_shows_no_english_id(system):
    table, random = fracas.Table(fracas.example(system, "fr"), seed=1, language="fr"), Random(1)
    french = Words("fr", table.live.fight.game.catalogues).entries
    shown = [each[0] if isinstance(each, list) else str(each) for each in french.values()]
    english = words_in(french) - words_in(re.sub(r"{\w+}", "", text) for text in shown)
    assert {"attack", "strength"} <= english
    room = Room(Access.load())
    room.show(table)
    frames = FrameBuilder(room, "fr")
    for _ in range(25):
        with suppress(RefusedError):
            table.do(random_line(table, random)[0])
        assert words_in(said(frames.frame(GM))) & english == set()


def test_the_gm_s_dock_is_first_for_the_hero_whom_no_phone_plays():
    heroes = [f"name: {name}, side: heroes, hp: 9" for name in ("Ada", "Bo")]
    room = Room(Access.load())
    room.show(Skirmish("cardenveil", "name: Orc, side: foes, hp: 9", *heroes).do("end").table)
    assert FrameBuilder(room, "en").frame(GM)["menu"]["actor"] == "Ada"
    room.access.seats["Ada"] = "a token"
    shown = FrameBuilder(room, "en").frame(GM)
    assert (shown["menu"]["actor"], shown["whose_move"]) == ("Bo", "Ada and Bo to play")


def test_one_token_is_spent_in_the_singular():
    ada = "name: Ada, side: heroes, hp: 9, stats: {strength: 14}"
    fight = Skirmish("cardenveil", "name: Orc, side: foes, hp: 9", ada).do("end", "Ada: token draw")
    told = [event["text"] for event in frame(fight.table, language="fr")["log"][-1]]
    assert "Ada dépense 1 jeton de Force." in told


def test_a_friend_s_reaction_says_whose_it_is():
    ward = "{name: Ward, cost: reaction, when: {event: taking damage, who: allies}, reduce: 1}"
    fight = Skirmish(
        "aubaine",
        "name: Orc, side: foes, initiative: 9, abilities: [{name: Bolt, damage: 5}]",
        "name: Ada, side: heroes, initiative: 2",
        f"name: Bo, side: heroes, initiative: 1, abilities: [{ward}]",
    ).do("use Bolt on Ada")
    assert {choice["who"] for choice in frame(fight.table)["question"]["choices"]} == {"Bo"}


def test_a_button_shows_a_cost_in_hp():
    tear = "abilities: [{name: Tear, hp_cost: 1d4, heal: 2d6}]"
    fight = Skirmish("aubaine", f"name: Ada, side: heroes, {tear}")
    assert "1d4 HP" in [form["brief"] for form in frame(fight.table)["menu"]["forms"]]
