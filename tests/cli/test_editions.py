"""`--edition`, and what each command says of the edition in force."""

import pytest


@pytest.mark.parametrize(
    "command",
    [
        "check FILE",
        "play FILE",
        "odds FILE --attacker Éloi --target Orc",
        "simulate FILE FILE -n 60 --workers 2 --tactics simple",
        "rules aubaine",
    ],
)
def test_a_command_takes_an_edition_and_reports_it(run, duel, command):
    words = [duel if word == "FILE" else word for word in command.split()]
    assert run(*words, "--edition", "D20", "--json").states[0]["edition"] == "d20"


def test_the_screen_and_the_list_of_saves_say_it_in_french(run):
    played = run("play", "--example", "cardenveil", "--edition", "révisée", "--lang", "fr")
    assert "Cardenveil, édition révisée" in played.out
    assert "Cardenveil, édition révisée" in run("saves", "list", "--lang", "fr").out


def test_a_new_file_is_for_the_edition_asked(run, tmp_path):
    path = str(tmp_path / "nouveau.yaml")
    run("new", "aubaine", "--edition", "d20", "--lang", "fr", "-o", path)
    assert "(Aubaine, d20 edition)" in run("check", path).out


def test_a_party_lends_its_edition_and_says_when_it_is_not_played(run, duel):
    run("party", "new", "Lanterns", duel, "--edition", "d20")
    assert run("play", duel, "--party", "Lanterns", "--json").states[0]["edition"] == "d20"
    played = run("play", duel, "--party", "Lanterns", "--edition", "2d12")
    assert "plays the d20 edition, and this fight the 2d12 one" in played.err
    assert run("party", "edition", "Lanterns", "2d12", "--json").states[0]["edition"] == "2d12"
    camp = run("party", "camp", "Lanterns", "--json", lines=["undo"])
    assert [state["edition"] for state in camp.states] == ["2d12", "d20"]


def test_two_days_are_compared_under_an_edition_each(run, duel):
    options = ("--rest", "short", "--edition", "2d12,d20", "-n", "2", "--json")
    (result,) = run("compare", duel, duel, duel, "--against", duel, duel, *options).states
    sides = [result["first"], result["second"]]
    assert [(s["edition"], len(s["encounters"])) for s in sides] == [("2d12", 3), ("d20", 2)]


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("compare FILE FILE FILE", "--against"),
        ("play --resume --edition d20", "keeps its own"),
        ("check FILE --edition d21", "Write one of: 2d12, d20"),
    ],
)
def test_a_bad_call_says_what_to_give(run, duel, command, told):
    done = run(*(duel if word == "FILE" else word for word in command.split()))
    assert (done.code, told in done.err) == (2, True)
