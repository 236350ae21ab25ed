"""The quick pace: who is asked, and what can be pressed or taken back just after."""

import runpy
from pathlib import Path

import pytest

from fracas import InputError, RefusedError, Table
from fracas.cli.text_screen import TextScreen
from fracas.files.encounters.encounter import from_the_page
from fracas.locales import Words
from fracas.table.player_commands import do_as_seat
from fracas.table.seats import Seat
from fracas.table.wording import question_text
from fracas.testing import Skirmish

COUNTS = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "questions.py"))
# An Espadon's d12 is both the attack and its damage, and it parries 12 / 2 = 6.
ARMED = "hp: 100, weapons: [Espadon]"


def melee(pace="quick", ada="", orc="count: 2"):
    return Skirmish(
        "cardenveil",
        f"name: Ada, side: heroes, initiative: 2, {ARMED}, {ada}",
        f"name: Bo, side: heroes, initiative: 1, {ARMED}",
        f"name: Orc, side: foes, initiative: 20, {ARMED}, {orc}",
        more=f"pace: {pace}",
    )


def under_attack(pace="quick", ada=""):
    """By two orcs that take no reaction."""
    return melee(pace, ada, orc="count: 2, react: never")


def late(fight):
    return [each["line"] for each in fight.state.get("late_reactions", ())]


def budget(fight, name):
    return [fight[name].counters.get(id, 0) for id in ("reaction", "bonus_action", "action")]


@pytest.mark.parametrize("takes", [False, True])
def test_a_scrum_asks_each_hero_about_its_parry_and_the_gm_nothing(takes):
    scrum = COUNTS["encounter_in"](COUNTS["SCRUM"])
    asked = COUNTS["scrum"](scrum, "quick", 0, takes)
    assert 0 < asked["heroes"] <= 3
    assert asked["gm"] == asked["lost attacks"] == 0


@pytest.mark.parametrize("takes", [False, True])
@pytest.mark.parametrize("game", COUNTS["HORDES"])
def test_twelve_foes_ask_a_hero_who_answers_for_the_round_once(game, takes):
    assert COUNTS["horde"](game, "quick", 0, takes, " for the round") == {"heroes": 1}


def test_the_full_pace_asks_about_every_legal_reaction():
    fight, asked = melee("full").do("attack Ada", dice="8"), []
    while fight.question:
        asked.append((fight.question["who"], fight.question["kind"]))
        fight.do("no")
    assert asked == [
        ("Ada", "attacked"),
        ("Bo", "attacked"),
        ("Ada", "parry"),
        ("Orc 2", "opportunity"),
    ]
    assert late(fight) == []


@pytest.mark.parametrize(("key", "pace"), [("", "quick"), ("pace: full", "full")])
def test_the_page_starts_a_fight_quick_unless_its_file_says(key, pace):
    cast = ("name: Ada, side: heroes", "name: Orc, side: foes")
    fight = Skirmish("aubaine", *(f"{each}, hp: 5" for each in cast), more=key)
    assert fight.state["pace"] == "full"
    assert Table(from_the_page(fight.encounter), seed=0).state["pace"] == pace


def test_an_unknown_pace_is_refused_with_those_that_there_are():
    with pytest.raises(InputError, match=r"full.*quick"):
        melee("slow")
    with pytest.raises(RefusedError, match="full, quick"):
        melee().table.do("pace slow")


def test_a_foe_reacts_by_its_tactics_and_the_gm_can_take_that_back():
    fight = melee(orc="").do("end", "Ada: attack Orc", dice="8")
    assert (fight.question, fight["Orc"].hp) == (None, 98)
    assert "parries" in fight.happened
    assert (fight.do("Orc: no")["Orc"].hp, budget(fight, "Orc")[0]) == (92, 1)
    assert fight.do("undo")["Orc"].hp == 98


def test_the_gm_can_be_asked_for_a_boss():
    fight = melee(orc="react: ask").do("end", "Ada: attack Orc", dice="8")
    assert (fight.question["who"], fight.question["kind"]) == ("Orc", "parry")


def test_one_switch_sets_a_side_and_leaves_real_dice_alone():
    fight = melee().do("end", "end", "Orc 1: react dice ask", "Orc 1: react parry always")
    fight.do("réactions ennemis jamais")
    assert fight["Orc 1"].react["dice"] == "ask"
    assert fight.do("Ada: attack Orc 1", dice="8")["Orc 1"].hp == 92


def test_a_hero_is_asked_once_in_an_action_of_several_blows():
    fight = melee(orc="count: 2, react: [opportunity]").do("attack Ada", dice="8 7")
    assert fight.question["options"] == ["parry", "no"]
    assert (fight.do("no").question, fight["Ada"].hp) == (None, 85)
    assert fight.do("Ada: parry")["Ada"].hp == 91  # the second blow, just after


def test_a_parry_that_would_stop_nothing_is_no_question():
    fight = Skirmish(
        "cardenveil",
        """name: Ada, side: heroes, hp: 99, initiative: 1, weapons: [Battleaxe],
           overrides: {parry: 0}""",
        f"name: Orc, side: foes, initiative: 20, {ARMED}",
        more="pace: quick",
    ).do("attack Ada", dice="8")
    assert (fight.question, fight["Ada"].hp) == (None, 91)


@pytest.mark.parametrize("answer", ["no for the round", "non pour ce round"])
def test_an_answer_for_the_round_ends_with_it(answer):
    fight = under_attack().do("attack Ada", answer, "end", dice="8")
    assert fight.do("attack Ada", dice="8").question is None
    fight.do("end", "Ada: end", "Bo: end")
    assert fight.do("attack Ada", dice="8").question["who"] == "Ada"


def test_undo_takes_back_an_answer_for_the_round():
    fight = under_attack().do("attack Ada", "no for the round", dice="8")
    fight.table.do("undo")
    assert fight.do("attack Ada").question["who"] == "Ada"


def test_bastion_is_pressed_just_after_by_its_own_player_and_keeps_the_dice():
    fight = under_attack(ada="react: never").do("attack Ada", dice="8")
    assert (fight["Ada"].hp, late(fight)) == (92, ["Bo: bastion", "Bo: deter"])
    live = fight.table.live
    with pytest.raises(RefusedError):
        do_as_seat(live, "Bo: bastion", Seat(hero=0), live.words)
    assert "late_reactions" not in live.view(Seat(hero=0))
    do_as_seat(live, "Bo: bastion", Seat(hero=1), live.words)
    assert "rushes" in fight.happened
    assert [e["amount"] for e in fight.events if e["kind"] == "hit"] == [8]


def test_bastion_can_be_armed_in_advance():
    fight = under_attack().do("Bo: react bastion always", "Bo: react parry never")
    fight.do("attack Ada", dice="20 8")
    assert (fight.question, fight["Ada"].hp, fight["Bo"].hp) == (None, 100, 92)


def test_it_is_too_late_once_play_has_moved_on():
    fight = under_attack(ada="react: never").do("attack Ada", "end", dice="8")
    assert late(fight) == []
    fight.refuses("Bo: bastion")


@pytest.mark.parametrize(
    ("ada", "answers"), [("", ["parry for the round"]), ("react: {parry: always}", [])]
)
def test_an_action_is_converted_only_when_the_player_presses_for_it(ada, answers):
    fight = under_attack(ada=ada).do("attack Ada", *answers, "end", dice="8")
    fight.do("attack Ada", dice="8")
    assert (fight.question, fight["Ada"].hp, budget(fight, "Ada")) == (None, 90, [0, 1, 1])
    assert "Ada: parry (spends: Bonus Action)" in TextScreen(fight.table).status(fight.state)
    assert (fight.do("Ada: parry")["Ada"].hp, budget(fight, "Ada")) == (96, [0, 0, 1])


def test_a_player_can_choose_ahead_to_convert():
    fight = under_attack(ada="react: {parry: always, conversion: always}")
    fight.do("attack Ada", "end", "attack Ada", dice="8 8")
    assert (fight["Ada"].hp, budget(fight, "Ada")) == (96, [0, 0, 1])


def test_at_the_full_pace_a_question_says_what_it_would_convert():
    fight = under_attack("full", "react: {deter: never}").do("Bo: react all never")
    fight.do("attack Ada", "parry", "end", "attack Ada", dice="8 8")
    assert fight.question["choices"][0]["spends"] == {"bonus_action": 1}
    assert "[parry (spends: Bonus Action) | no]" in TextScreen(fight.table).status(fight.state)


@pytest.mark.parametrize("defence", ["dodge", "parry"])
def test_nx_can_leave_the_defence_to_the_best_odds(defence):
    fight = Skirmish(
        "nx",
        f"""name: Ada, side: heroes, hp: 99, initiative: 1, weapons: [{{name: Axe, damage: 1d4}}],
            traits: [{{name: Gift, modifiers: [{{to: reaction, when: {defence}, bonus: 12}}]}}]""",
        "name: Orc, side: foes, hp: 99, initiative: 9, weapons: [{name: Club, damage: 2d12}]",
        more="pace: quick",
    ).do("attack Ada")
    assert "| best odds]" in TextScreen(fight.table).status(fight.state)
    assert any(f"Ada’s {defence} roll" in line for line in fight.table.do("best odds"))


def test_a_plaies_ally_is_asked_to_step_in_and_not_to_parry():
    fight = Skirmish(
        "plaies",
        "name: Ada, side: heroes, hp: 20, initiative: 3, react: never",
        "name: Bo, side: heroes, hp: 20, initiative: 2",
        "name: Orc, side: foes, hp: 20, initiative: 1, weapons: [{name: Club, damage: 1d6}]",
    ).do("Ada: end", "Bo: end", "attack Ada", dice=None)
    words = fight.table.live.words
    french = Words("fr", fight.table.live.fight.game.catalogues)
    assert "Bo step in" in question_text(fight.question, words)
    assert "s’interposer" in question_text(fight.question, french)
