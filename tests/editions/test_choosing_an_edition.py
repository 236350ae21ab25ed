"""A file's edition, through the table, saves, the odds and the simulator."""

import json

import pytest

import fracas
from fracas.campaign import export_save, import_save, list_saves, log_as_markdown
from fracas.files.encounters.json_schema import json_schema
from fracas.library import drafts
from fracas.library.from_encounter import draft_of
from fracas.library.library import draft_named
from fracas.locales import Words
from fracas.storage.data_folder import data_folder
from fracas.systems import find_game
from fracas.web.builder.checking import check
from fracas.web.builder.forms import forms_of


def after_a_blow(table):
    table.do("attack Thug")
    return table.state["edition"], table.state["combatants"]["Thug"]["hp"]


@pytest.mark.parametrize(
    ("named", "expected"),
    [
        ("", ("gentle", 6)),
        ("Douce", ("gentle", 6)),
        ("gritty", ("gritty", 3)),
        ("APRE", ("gritty", 3)),
    ],
)
def test_a_file_names_its_edition_in_either_language(file, named, expected):
    assert after_a_blow(fracas.Table(file(named))) == expected


def test_the_key_is_french_too(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text(
        "système: cardenveil\nédition: Révisée\ncombattants: [{nom: A, camp: héros, pv: 9}]",
        "utf-8",
    )
    assert fracas.load(path).fight.game.edition == "revised"


def test_the_edition_asked_for_wins_over_the_files(file):
    assert after_a_blow(fracas.Table(fracas.load(file("gritty"), edition="gentle"))) == (
        "gentle",
        6,
    )


def test_a_wrong_edition_is_placed_and_the_right_ones_are_listed(file):
    with pytest.raises(fracas.InputError, match=r"fight.yaml, line 2.*“grim”.*gentle, gritty"):
        fracas.load(file("grim"))


def test_a_game_with_one_edition_takes_none_and_reports_none():
    with pytest.raises(fracas.InputError, match=r"nx has only one edition. Remove “d20”"):
        fracas.example("nx", edition="d20")
    assert "edition" not in fracas.Table(fracas.example("nx")).state


def test_an_editions_data_lies_over_the_games_key_by_key(file):
    ada, ogre = fracas.load(file("gritty", foe="base: Ogre")).fight.fighters
    assert (ada.hp, ada.sheet.tags, ogre.hp) == (12, {"brave"}, 40)
    assert fracas.load(file()).fight.fighters[0].hp == 30
    with pytest.raises(fracas.InputError, match="Ogre"):
        fracas.load(file(foe="base: Ogre"))


def test_an_editions_words_lie_over_the_games():
    gentle, gritty = (Words("fr", find_game("brawl", id).catalogues) for id in ("gentle", "gritty"))
    assert gentle("rule.brawl.blow") == "Un coup inflige 2."
    assert gritty("rule.brawl.blow") == "Un coup inflige 5."
    assert gritty.term("brawl", "game") == "Bagarre"


def test_a_save_keeps_its_edition_through_export_and_import(file):
    fracas.Table(file("gritty"), save=True)
    copy = import_save(export_save(list_saves()[0]), "copy.fracas")
    table = fracas.Table.resume(copy.path)
    assert (copy.edition, after_a_blow(table)) == ("gritty", ("gritty", 3))
    assert b"Brawl, gritty edition" in log_as_markdown(table)


def test_reinforcements_are_the_editions(file):
    table = fracas.Table(file("gritty"))
    table.do("add Ogre")
    assert table.state["combatants"]["Ogre"]["hp"] == 40


def test_the_odds_the_simulator_and_its_replay_follow_it(file):
    assert fracas.attack_odds(file("gritty"), "Ada", "Thug").outcomes == {5: 1}
    result = fracas.simulate(file("gritty"), fights=2)
    assert (result.as_dict()["edition"], result.mean_rounds) == ("gritty", 2)  # 8 HP, 5 a blow
    assert str(result).startswith("fight (Brawl, gritty edition)")
    assert "<h1>fight (Brawl, gritty edition)</h1>" in result.html()
    assert fracas.replay(result).state["edition"] == "gritty"


def test_a_balanced_file_names_the_edition_that_it_was_balanced_for(file, tmp_path):
    encounter = fracas.load(file(), edition="gritty")
    fracas.balance(encounter, target=1, tolerance=0.5, fights=2).save(tmp_path / "new.yaml")
    assert fracas.load(tmp_path / "new.yaml").fight.game.edition == "gritty"


def test_a_day_is_played_by_the_edition_of_its_first_fight(file):
    day = [file("gritty"), file(name="later"), fracas.load(file(name="last"))]
    assert fracas.simulate(day, fights=1, rest="long").mean_rounds == 3 * 2
    with pytest.raises(fracas.InputError, match="“later” is for the gentle edition"):
        fracas.simulate([file("gritty"), file("gentle", name="later")])


def test_two_days_are_compared_with_their_rests(file):
    """A Thug lands three blows of 2 on Ada's 30 HP, or one of 5 on her 12: the third is fatal."""
    gentle, gritty = ([fracas.load(file(), edition=id)] * 3 for id in ("gentle", "gritty"))
    result = fracas.compare(gentle, gritty, fights=2)
    assert result.difference == -1
    assert [row["edition"] for row in result.rows()] == ["gentle", "gritty"]
    assert ["Edition", "gentle", "gritty"] in map(str.split, str(result).splitlines())
    assert fracas.compare(gentle, gritty, fights=2, rest="long").difference == 0


def test_the_schema_offers_the_editions_and_what_any_of_them_has():
    schema = json_schema([find_game("brawl")])
    keys = schema["allOf"][0]["then"]["properties"]
    assert keys["édition"]["examples"] == ["gentle", "gritty", "douce", "âpre"]
    assert "scars" in keys["house_rules"]["properties"]
    assert "Ogre" in json.dumps(schema)


def test_a_draft_keeps_its_edition_from_upload_to_download(file):
    draft = draft_of(fracas.load(file("gritty", more="house_rules: {scars: yes}")), "en")
    assert (drafts.tree_of(draft)["edition"], check(draft, "en")["cast"]) == ("gritty", [12, 8])
    assert "Ogre" in [each["name"] for each in forms_of(draft.game, "en")["starters"]]
    gentle = drafts.with_edition(draft, "gentle")
    assert (gentle.house_rules, check(gentle, "en")["cast"]) == ({}, [30, 8])


def test_a_draft_from_before_editions_opens_in_the_default_one():
    (data_folder() / "builder").mkdir(parents=True)
    draft = '{"system": "brawl", "combatants": [{"base": "Ada"}]}'
    (data_folder() / "builder/draft.json").write_text(draft)
    [kept] = fracas.Library().search()
    assert draft_named(kept.id).game.edition == "gentle"
