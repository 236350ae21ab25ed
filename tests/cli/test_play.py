import json
import subprocess
import sys
from io import BytesIO
from types import SimpleNamespace

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from fracas import Table
from fracas.cli.completion import LineCompleter
from fracas.cli.prompt import Prompt


def test_a_fight_is_played_to_a_winner_through_a_pipe(run, duel):
    lines = ["dice 6 6 5", "", "# the blow", "attack Orc", "why"]
    played = run("play", duel, "--dice", "4 1", "--json", lines=lines)
    assert (played.code, [state["winner"] for state in played.states]) == (
        0,
        [None, None, "heroes", "heroes"],
    )
    assert played.states[0]["active"] == "Éloi"
    assert played.states[-1]["combatants"]["Orc"]["status"] == "dead"
    assert "aubaine.armour-class" in played.err


def test_the_first_refused_line_changes_nothing_and_ends_the_run(run, duel):
    played = run(
        "play", duel, "--dice", "4 1", "--json", lines=["damage Orc 1", "Orc: end", "damage Orc 1"]
    )
    assert (played.code, len(played.states)) == (1, 2)
    assert "aubaine.turn" in played.err
    resumed = run("play", "--resume", "--json", lines=["undo"])
    assert [state["combatants"]["Orc"]["hp"] for state in resumed.states] == [4, 5]


def test_the_prompt_shows_the_map_the_order_and_what_is_left_in_french(run, duel):
    played = run(
        "--lang", "fr", "play", duel, "--dice", "4 1", lines=["aide", "chances Orc", "voir Orc"]
    )
    assert "  1 E  o  .  .  .  ." in played.out
    assert "▶ Éloi — Action 1 · Action Bonus 1 · Réaction 1 · 6 cases" in played.out
    assert "attaquer CRÉATURE [avec ARME]" in played.out
    # 89 of the 144 rolls of 2d12 reach 12.
    assert "Touche : 61,8\N{NO-BREAK SPACE}%" in played.out


def test_the_odds_against_a_misspelt_creature_suggest_its_name(run, duel):
    assert "Did you mean “Orc”?" in run("play", duel, "--dice", "4 1", lines=["odds Ork"]).err


def test_a_sheet_leaves_out_the_game_s_working_numbers(run):
    seen = run(
        "play",
        "--example",
        "aubaine",
        lines=["add {name: Hulk, hp: 9, ac: 20, stats: {strength: 2}}", "look Hulk"],
    ).out
    assert "Strength" in seen
    assert "natural_armour" not in seen


def test_nothing_to_resume_and_nothing_to_play_are_bad_calls(run):
    assert (run("play", "--resume").code, run("play").code) == (2, 2)


def completions(table, typed):
    found = LineCompleter(table).get_completions(Document(typed), CompleteEvent())
    return [typed[: len(typed) + each.start_position] + each.text for each in found]


def test_tab_completes_verbs_and_names(duel):
    table = Table(duel, dice=[4, 1])
    assert completions(table, "atta") == ["attack"]
    assert completions(table, "heal elo") == ["heal Éloi"]
    assert completions(table, "attack Orc with cl") == ["attack Orc with Club"]
    assert completions(table, "check sleight of") == ["check Sleight of Hand"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "cp850"])
def test_piped_accents_are_read_as_windows_writes_them(duel, encoding):
    command = [sys.executable, "-m", "fracas", "play", duel, "--json"]
    done = subprocess.run(command, input="dégâts Éloi 4\r\n".encode(encoding), capture_output=True)
    assert json.loads(done.stdout.splitlines()[-1])["combatants"]["Éloi"]["hp"] == 6


def test_a_person_can_play_with_no_console_to_edit_lines_on(duel, monkeypatch):
    def no_console(stream):
        raise RuntimeError

    keyboard = SimpleNamespace(isatty=lambda: True, buffer=BytesIO(b"oops\ndamage Orc 2\n"))
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr("prompt_toolkit.output.create_output", no_console)
    table = Table(duel)
    Prompt(table, as_json=False).run()
    assert table.state["combatants"]["Orc"]["hp"] == 3
