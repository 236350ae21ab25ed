import pytest


@pytest.mark.parametrize("call", ["--help", "simulate --help", "party", "party show --help"])
def test_help_is_wholly_in_french(run, call):
    done = run("--lang", "fr", *call.split())
    said = done.out + done.err
    assert said.startswith("Utilisation")
    assert "Afficher cette aide." in said
    assert not [word for word in ("Show", "Install ", "Commands", "default") if word in said]


def test_a_bad_call_is_explained_in_the_user_s_language(run):
    french, english = run("--lang", "fr", "simul"), run("simul")
    assert (french.code, english.code) == (2, 2)
    assert "commande inconnue 'simul'" in french.err
    assert "No such command 'simul'" in english.err


def test_the_shell_completes_a_game_s_name(run, monkeypatch):
    monkeypatch.setenv("_FRACAS_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "fracas new a")
    monkeypatch.setenv("COMP_CWORD", "2")
    assert run().out.split() == ["aubaine"]
