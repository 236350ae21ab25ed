"""A campaign from the command line: the library, a night's fight, and the way back."""

import fracas

DEN = "system: aubaine\nname: Den\nparty_at: [A1]\ncombatants: [{base: Wolf, at: D4, wave: Pack}]\n"


def test_an_encounter_is_kept_played_by_a_party_and_left(run, duel, tmp_path):
    (tmp_path / "beasts.csv").write_text("Nom;Classe;PV\nWolf;bête;11\n", encoding="utf-8")
    (tmp_path / "den.yaml").write_text(DEN)
    sheet = ("library", "add", str(tmp_path / "beasts.csv"), "--system", "aubaine")
    assert run(*sheet).code == 2
    assert run(*sheet, "--column", "Classe=").code == 0
    assert run("library", "add", str(tmp_path / "den.yaml")).code == 0
    (listed,) = run("library", "list", "--json").states
    kept = [(each["name"], each["system"]) for each in listed["creatures"] + listed["encounters"]]
    assert kept == [("Wolf", "aubaine"), ("Den", "aubaine")]

    party = fracas.Party.form("P", fracas.load(duel))
    night = run("library", "play", "den", "--party", "P", lines=["wave", "damage Éloi 4"])
    assert night.code == 0, night.err
    assert "“wave Pack” brings Wolf." in night.out
    party.do("damage Éloi 1")
    assert "has not come back from “Den”" in run("play", duel, "--party", "P").err
    back = ("party", "update", "P", "--fight", "Den", "--json")
    (plan,) = run(*back, "--dry-run").states
    assert plan["conflicts"] == [{"hero": "Éloi", "fight": "HP 6/10", "camp": "HP 9/10"}]
    assert run(*back, "--keep", "camp").states[0]["combatants"]["Éloi"]["current_hp"] == 9
