"""Ada, ready-made, has 30 HP and 8 grit in the gentle edition, and 12 and 3 in the gritty one."""

import pytest

import fracas
from fracas import Party, Table, load
from fracas.campaign import export_save, import_save, list_saves
from fracas.library import draft_party, drafts


def ada(table):
    seen = table.state["combatants"]["Ada"]
    return seen["hp"], seen["max_hp"], seen["counters"]["grit"]


def goods(party):
    hero = party.summary()["combatants"]["Ada"]
    return hero["items"], hero["counters"]["money"], hero["conditions"]


@pytest.fixture
def party(file):
    """Ada lacks 4 HP and 1 grit."""
    sheet = "current_hp: 26, counters: {grit: 7}, money: 9, items: [Rope x2], conditions: [Cursed]"
    declared = "conditions: [{name: Cursed, lasting: true}]"
    return Party.form("Lanterns", load(file(ada=sheet, more=declared)))


def test_an_encounter_that_names_no_edition_takes_the_partys(file):
    party = Party.form("Lanterns", load(file()), edition="gritty")
    table = Table(party.enter(load(file())))
    assert (table.state["edition"], ada(table), party.warnings) == ("gritty", (12, 12, 3), ())


def test_one_that_names_another_reads_the_sheets_anew_and_says_so(party, file):
    table = Table(party.enter(load(file("gritty"))))
    assert (table.state["edition"], ada(table)) == ("gritty", (8, 12, 2))
    assert "plays the gentle edition, and this fight the gritty one" in party.warnings[0]
    assert party.warnings[1] == "Ada goes from 26/30 HP to 8/12."
    assert (party.state["edition"], ada(party)) == ("gentle", (26, 30, 7))


def test_the_heroes_are_read_back_with_their_wounds_and_goods(party, file):
    table = Table(party.enter(load(file("gritty"))))
    table.do("damage Ada 3")
    table.do("award Ada -1 Rope")
    party.welcome(table)
    assert (ada(party), goods(party)) == ((23, 30, 7), ({"Rope": 1}, 9, ["Cursed"]))
    assert party.warnings[1] == "Ada goes from 5/12 HP to 23/30."
    assert party.log()[-1] == "The sheets are read anew, for the gentle edition."


def test_a_smaller_maximum_does_not_heal_what_it_had_no_room_for(party, file):
    party.do("set Ada hp 10")
    party.do("set Ada grit 1")
    table = Table(party.enter(load(file("gritty"))))
    assert ada(table) == (1, 12, 0)
    party.welcome(table)
    assert ada(party) == (10, 30, 1)


def test_a_hero_who_dies_under_the_other_edition_comes_back_dead(party, file):
    table = Table(party.enter(load(file("gritty"))))
    table.do("kill Ada")
    party.welcome(table)
    assert (ada(party)[:2], party.state["combatants"]["Ada"]["status"]) == ((0, 30), "dead")


def test_a_number_that_the_gm_wrote_stays_in_every_edition(party):
    party.do("edit Ada {hp: 33}")
    party.change_edition("gritty")
    assert ada(party) == (29, 33, 2)


def test_a_number_that_happens_to_be_the_other_editions_comes_back_as_it_was(party, file):
    party.do("edit Ada {hp: 12}")
    party.welcome(Table(party.enter(load(file("gritty")))))
    assert ada(party) == (8, 12, 7)


def test_a_party_changes_its_edition_and_undoes_that(party):
    party.change_edition("âpre")
    reopened = Party.open("Lanterns")
    assert (reopened.summary()["edition"], ada(reopened)) == ("gritty", (8, 12, 2))
    assert goods(reopened) == ({"Rope": 2}, 9, ["Cursed"])
    assert import_save(export_save(list_saves()[0]), "copy.fracas").edition == "gritty"
    with pytest.raises(fracas.RefusedError, match="The edition has changed"):
        reopened.do("earlier heal Ada 1")
    reopened.undo()
    assert (reopened.state["edition"], ada(reopened)) == ("gentle", (26, 30, 7))
    assert {save.name: save.edition for save in list_saves()}["Lanterns"] == ""
    reopened.redo()
    assert reopened.state["edition"] == "gritty"


def test_a_sheet_that_the_other_edition_refuses_changes_nothing(file):
    party = Party.form("Lanterns", load(file("gritty", ada="traits: [{base: Scarred}]")))
    fault = "Lanterns, the sheet of Ada in the gentle edition, at “traits”.*Scarred"
    with pytest.raises(fracas.InputError, match=fault):
        party.change_edition("gentle")
    with pytest.raises(fracas.InputError, match=fault):
        party.enter(load(file("gentle")))
    assert (party.state["edition"], party.state["can_undo"]) == ("gritty", False)


def test_a_recruit_from_another_edition_is_read_under_the_partys(party, file):
    party.recruit(load(file("gritty", ada="name: Bea")))
    assert party.state["combatants"]["Bea"]["max_hp"] == 30
    assert "come from the gritty one" in party.warnings[0]


def test_exported_heroes_name_their_edition(party):
    assert party.export(".yaml").startswith(b"system: brawl\nedition: gentle\n")


def test_the_builder_shows_and_plays_members_in_the_drafts_edition(party):
    draft = drafts.Draft(system="brawl", edition="gritty", mapped=False)
    assert draft_party.with_party(draft, party, beside=False).edition == "gentle"
    draft.combatants = [{"base": "Ogre"}]
    draft = draft_party.with_party(draft, party, beside=False)
    assert ada(Table(draft_party.encounter_of(draft, "Fight", "en"))) == (8, 12, 2)


def test_a_shields_wear_outlasts_an_edition_in_which_shields_do_not_wear():
    party = Party.form("Lanterns", fracas.example("aubaine", edition="d20"))
    party.do("set Bertille durability 3")
    party.welcome(Table(party.enter(fracas.example("aubaine", edition="2d12"))))
    party.change_edition("2d12")
    party.change_edition("d20")
    assert party.state["combatants"]["Bertille"]["counters"]["durability"] == 3
