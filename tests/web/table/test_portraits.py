"""Creatures' pictures: where they come from, where they last, and who is served them."""

import base64
import io
import json
import zipfile

import pytest
from fastapi.testclient import TestClient
from PIL import Image

import fracas
from fracas.campaign import Party
from fracas.errors import InputError
from fracas.files.creatures.portraits import portrait_of
from fracas.files.encounters.uploads import read_upload
from fracas.table.replay import replay
from fracas.web.server.access import Access
from fracas.web.server.room import Room
from fracas.web.table.api import routes

FIGHT = """
system: aubaine
combatants:
  - {name: Ada, side: heroes, hp: 20, initiative: 9, picture: art/ada.png}
  - {name: Orc, side: foes, hp: 9d100, count: 2, initiative: 2}
  - {name: Lurker, side: foes, hp: 9, initiative: 1, hidden: true, image: lurker.png}
"""


def png(colour, size=(600, 900)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()


def sizes(fight):
    pictures = {fighter.name: portrait_of(fighter.sheet) for fighter in fight.fighters}
    return {name: Image.open(io.BytesIO(data)).size for name, data in pictures.items() if data}


@pytest.fixture
def encounter(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "ada.png").write_bytes(png("red"))
    (tmp_path / "lurker.png").write_bytes(png("blue", (40, 50)))
    (tmp_path / "fight.yaml").write_text(FIGHT)
    return fracas.load(tmp_path / "fight.yaml")


@pytest.fixture
def room(encounter):
    room = Room(Access.load(), seed=1)
    room.start(encounter)
    return room


def call(room, token, route, picture=None, **query):
    return TestClient(routes(room)).request(
        "GET" if picture is None else "POST",
        f"/api/{route}",
        params={"token": token, **query},
        content=picture,
    )


def test_a_picture_is_shrunk_and_lasts_in_saves_and_copies(room):
    room.table.do("add Lurker")
    saved = fracas.Table.resume(room.table.path).live.fight
    assert sizes(saved) == {"Ada": (192, 192), "Lurker": (40, 40), "Lurker 2": (40, 40)}


def test_a_party_keeps_it(encounter):
    assert sizes(Party.form("Band", encounter).live.fight) == {"Ada": (192, 192)}


def test_the_simulator_plays_without_it_and_a_replay_has_it(encounter):
    simulation = fracas.simulate(encounter, fights=1, seed=1, max_rounds=1)
    assert "base64" not in simulation.scenario.encoded[0]
    assert set(sizes(replay(simulation, 1).live.fight)) == {"Ada", "Lurker"}


@pytest.mark.parametrize("data", [b"a letter", png("red")[:200]], ids=["text", "cut"])
def test_a_bad_one_is_reported_with_its_line(data):
    with pytest.raises(InputError) as caught:
        read_upload({"fight.yaml": FIGHT.encode(), "ada.png": data, "lurker.png": png("blue")})
    assert "line 4" in caught.value.say("en")
    assert "art/ada.png" in caught.value.say("fr")


def test_a_character_sheet_brings_its_portrait_from_itself_or_its_archive():
    def sheet(name, portrait):
        return json.dumps({"identity": {"nom": name}, "portrait": portrait}).encode()

    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("bo.rpsheet.json", sheet("Bo", "/assets/bo/face.png"))
        archive.writestr("assets/bo/face.png", png("red", (30, 30)))
    inline = "data:image/png;base64," + base64.b64encode(png("red")).decode()
    files = {"bo.zip": zipped.getvalue(), "ava.rpsheet.json": sheet("Ava", inline)}
    read = read_upload(files | {"cy.rpsheet.json": sheet("Cy", inline[:102])}, language="en")
    assert sizes(read.fight) == {"Bo": (30, 30), "Ava": (192, 192)}
    assert any("Cy" in each and "portrait is left out" in each for each in read.warnings)


def test_players_are_served_only_those_of_creatures_in_sight(room):
    gm, players = room.access.gm, room.access.players
    route = "portraits/" + call(room, gm, "view").json()["combatants"]["Lurker"]["picture"]
    assert call(room, gm, route).headers["content-type"] == "image/webp"
    assert call(room, players, route).json() == call(room, players, "portraits/none").json()
    room.table.do("reveal Lurker")
    assert call(room, players, route).content == call(room, gm, route).content


def test_the_gm_alone_changes_one_for_all_copies_and_can_undo_it(room):
    gm, green = room.access.gm, png("green")
    assert call(room, room.claim("Ada"), "portraits", green, name="Ada").status_code == 403
    assert call(room, gm, "portraits", b"a letter", name="Orc 1").status_code == 422
    assert call(room, gm, "portraits", green, name="Troll").status_code == 422
    call(room, gm, "portraits", green, name="Orc 1")
    call(room, gm, "portraits", b"", name="Ada")
    assert set(sizes(room.table.live.fight)) == {"Orc 1", "Orc 2", "Lurker"}
    room.table.do("undo")
    assert "Ada" in sizes(room.table.live.fight)
