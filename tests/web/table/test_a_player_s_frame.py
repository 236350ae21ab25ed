"""A phone gets the ready-made names in its own language, and keeps its buttons with no foe near."""

from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from fracas.files.encounters.encounter import example
from fracas.testing import Skirmish
from fracas.web.server.access import Access
from fracas.web.server.room import Room
from fracas.web.table.api import routes
from fracas.web.table.bundled_names import Translation
from fracas.web.table.frames import FrameBuilder

GAMES = ("aubaine", "cardenveil", "nx", "plaies")


def seated(encounter):
    room = Room(replace(Access.load(), seats={}), seed=1)
    room.start(encounter)
    return room, {hero: room.claim(hero) for hero in room.heroes()}


def frame(room, token, language):
    return FrameBuilder(room, language).frame(room.seat(token))


def names(shown):
    creatures = [(each["name"], each["held"]) for each in shown["creatures"]]
    forms = [(form["key"], form["help"]) for form in shown["menu"]["forms"]]
    return shown["name"], creatures, forms


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("gm", "phone"), [("en", "fr"), ("fr", "en")])
def test_a_phone_reads_the_same_names_whichever_language_the_gm_has(game, gm, phone):
    def read(language):
        room, tokens = seated(example(game, language))
        return [names(frame(room, token, phone)) for token in tokens.values()]

    assert read(gm) == read(phone)


def test_a_translated_name_is_understood_and_a_user_s_own_is_left_alone():
    cast = (
        "name: Ada, side: heroes, hp: 20, initiative: 9, weapons: [Longsword]",
        "base: Toll thief, count: 2, initiative: 2",
        "name: Old Toll thief, side: foes, hp: 9, initiative: 1",
    )
    room, tokens = seated(Skirmish("cardenveil", *cast).encounter)
    shown = [each["name"] for each in frame(room, tokens["Ada"], "fr")["creatures"]]
    assert shown == ["Ada", "Coupe-péage 1", "Coupe-péage 2", "Old Toll thief"]
    assert frame(room, room.access.gm, "fr")["creatures"][1]["name"] == "Toll thief 1"

    room.table.do("announce A Toll thief coughs")
    assert "A Toll thief coughs" in frame(room, tokens["Ada"], "fr")["log"][-1][-1]["text"]
    while "Ada" not in room.table.state["actors"]:
        room.table.do("end")

    client, query = TestClient(routes(room)), {"token": tokens["Ada"], "lang": "fr"}
    assert "Toll thief 1" in client.get("/api/view", params=query).json()["combatants"]
    query["names"], line = "translated", "Ada: attack Coupe-péage 2 with Épée longue"
    preview = client.get("/api/preview", params=query | {"line": line}).json()
    assert preview["odds"][0]["target"] == "Coupe-péage 2"
    reply = client.post("/api/commands", params=query, json={"line": line}).json()
    assert "Coupe-péage 2" in reply["told"][0]


def test_french_elides_before_the_name_that_is_shown():
    french = Translation({"Reaver": "Écumeur", "Imp": "Diablotin"})
    assert french.shown("Tour de Reaver 2, puis d’Imp") == "Tour d’Écumeur 2, puis de Diablotin"


@pytest.mark.parametrize("game", GAMES)
def test_attacks_and_abilities_stay_in_the_dock_with_no_foe_in_sight(game):
    room, tokens = seated(example(game, "en"))

    def forms():
        menus = [frame(room, token, "en")["menu"] for token in tokens.values()]
        return {
            (menu["actor"], form["key"]): form
            for menu in menus
            for form in menu["forms"]
            if form["action"] in ("attack", "use")
        }

    before = forms()
    for foe in set(room.table.state["combatants"]) - set(tokens):
        room.table.do(f"conceal {foe}")
    after = forms()
    assert after.keys() == before.keys()
    for (hero, _), form in after.items():
        if form["action"] == "attack":
            assert form["offers"][0]["refusal"]["text"] == f"{hero} has no target in sight."


def test_an_area_is_aimed_at_a_square_with_no_foe_in_sight():
    blast = "{name: Blast, area: sphere 2 m, range: 10 m, damage: 1d6}"
    cast = (
        f"name: Ada, side: heroes, hp: 20, at: A1, initiative: 9, abilities: [{blast}]",
        "name: Orc, side: foes, hp: 9, at: E1, initiative: 2, hidden: true",
    )
    room, tokens = seated(Skirmish("aubaine", *cast, map="......").encounter)
    forms = {form["key"]: form for form in frame(room, tokens["Ada"], "en")["menu"]["forms"]}
    assert [offer["refusal"] for offer in forms["use/Blast"]["offers"]] == [None]
    assert [f["name"] for f in forms["use/Blast"]["fields"] if f["needed"]] == ["ability", "square"]
