import subprocess
import sys

import pytest


def test_a_roll_keeps_its_dropped_dice_and_repeats_with_a_seed(run):
    (rolled,) = run("roll", "4d6dl1", "+", "2", "--seed", "7", "--json").states
    faces = sorted(die["face"] for die in rolled["dice"])
    assert rolled["total"] == sum(faces[1:]) + 2
    assert [die["face"] for die in rolled["dice"] if not die["kept"]] == faces[:1]
    assert run("--json", "--seed", "7", "roll", "4d6dl1+2").states == [rolled]


def test_the_odds_of_dice_are_exact_fractions(run):
    (odds,) = run("odds", "2d6", "--json").states
    assert (odds["outcomes"]["7"], odds["mean"], odds["unresolved"]) == ("1/6", 7, "0")


def test_the_odds_of_an_attack_stop_at_the_target_s_hp(run, duel):
    (odds,) = run("odds", duel, "--attacker", "eloi", "--target", "Orc", "--json").states
    # 89 in 144 to hit; a 5 or a 6 takes all 5 HP.
    assert odds["outcomes"] == {
        "0": "55/144",
        "1": "89/864",
        "2": "89/864",
        "3": "89/864",
        "4": "89/864",
        "5": "89/432",
    }
    assert (odds["hit"], odds["critical"], odds["drop"]) == ("89/144", "1/144", "89/432")
    assert odds["exact"] is True


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--target", "Ork"], "Did you mean “Orc”"),
        (["--target", "Orc", "--reaction", "parry"], "no reaction “parry”"),
        ([], "both --attacker and --target"),
    ],
)
def test_a_bad_call_exits_2(run, duel, arguments, said):
    done = run("odds", duel, "--attacker", "Éloi", *arguments)
    assert (done.code, done.out, said in done.err) == (2, "", True)


def test_a_user_s_text_cannot_drive_the_terminal(run):
    done = run("rules", "\x1b[2Jnx!")
    assert (done.code, "\x1b" in done.err) == (2, False)


def test_rules_lists_all_four_games_with_english_ids_in_any_language(run):
    (listed,) = run("rules", "--json", "--lang", "fr").states
    summaries = {rule["id"]: rule["summary"] for rule in listed["rules"]}
    assert {id.partition(".")[0] for id in summaries} == {"aubaine", "cardenveil", "nx", "plaies"}
    assert "Avantage" in summaries["aubaine.expertise"]
    assert len(run("rules", "cardenveil", "--json").states[0]["conditions"]) == 36


def test_dice_may_start_with_a_minus_but_a_mistyped_option_is_no_dice(run):
    assert run("roll", "-3", "-1d1", "--json").states[0]["total"] == -4
    assert "1/4" in run("odds", "-d4").out
    assert "--sed" in run("roll", "1d4", "--sed", "1").err


def test_output_that_cannot_be_written_is_told_in_words(duel):
    with open(duel) as read_only:
        command = [sys.executable, "-m", "fracas", "roll", "1d4", "--lang", "en"]
        done = subprocess.run(command, stdout=read_only, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith("The output could not be written")
