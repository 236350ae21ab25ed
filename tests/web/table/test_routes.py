"""The JSON routes, their tokens and the guard, in this process."""

import base64
import io
import json
import sqlite3
import stat
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from PIL import Image
from starlette.websockets import WebSocketDisconnect

from fracas.errors import InputError, StorageError
from fracas.files.encounters.uploads import read_upload
from fracas.locales import Words
from fracas.storage.data_folder import data_folder
from fracas.systems import find_game, game_ids
from fracas.table.commands.registry import commands
from fracas.table.seats import GM
from fracas.table.table import Table
from fracas.testing import Skirmish
from fracas.web.server.access import Access
from fracas.web.server.addresses import LOOPBACK
from fracas.web.server.request_guard import RequestGuard
from fracas.web.server.room import Room
from fracas.web.table import view_wording
from fracas.web.table.api import routes
from fracas.web.table.frames import FrameBuilder

CAST = (
    "name: Ada, side: heroes, hp: 20, at: A1, initiative: 9",
    "name: Bo, side: heroes, hp: 20, at: A2, initiative: 8",
    "name: Orc, side: foes, hp: 9, at: B1, initiative: 2",
    "name: Lurker, side: foes, hp: 9, at: D2, initiative: 1, hidden: true",
)


@pytest.fixture
def site():
    room = Room(Access.load(), seed=1)
    room.start(Skirmish("aubaine", *CAST, map=".... ....").encounter)
    client = TestClient(RequestGuard(routes(room), LOOPBACK), base_url="http://localhost")

    def call(token, route, body=None, **query):
        method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {token}"}
        return client.request(method, f"/api/{route}", json=body, params=query, headers=headers)

    def do(token, line, **more):
        return call(token, "commands", {"line": line, **more})

    ada = call(room.access.players, "seats", {"hero": "Ada"}).json()["token"]
    return SimpleNamespace(room=room, client=client, call=call, do=do, gm=room.access.gm, ada=ada)


def test_every_route_needs_a_token(site):
    paths = site.client.get("/api/openapi.json").json()["paths"]
    assert {"/api/view", "/api/legal", "/api/commands"} <= set(paths)
    for path, methods in paths.items():
        for query in ({}, {"token": site.gm[:-1]}, {"token": "é"}):
            assert site.client.request(*methods, path, params=query).status_code == 403


def test_a_legal_line_can_be_sent_as_it_is(site):
    legal = site.call(site.ada, "legal").json()
    assert "Ada: end" in legal["lines"]
    assert site.do(site.ada, "Ada: end").json()["told"] == ["Bo’s turn."]
    attack = next(f for f in site.call(site.ada, "legal").json()["forms"] if f["attacks"])
    assert attack["offers"][0]["refusal"]["text"] == "It is not Ada’s turn."


@pytest.mark.parametrize(
    "line",
    ["Bo: react all never", "Orc: end", "damage Orc 5", "undo", "force end", "dice 12", "unfog"],
)
def test_a_player_acts_for_their_hero_alone(site, line):
    before = site.room.table.state
    assert site.do(site.ada, line).status_code == 403
    assert site.room.table.state == before


def test_the_players_link_only_looks_on(site):
    players = site.room.access.players
    assert site.call(players, "view").json()["order"] == ["Ada", "Bo", "Orc"]
    for line in ("end", "roll 1d6", "Ada: end"):
        assert site.do(players, line).status_code == 403
    assert site.call(players, "prospects", {}).status_code == 403


def test_a_seat_is_taken_once_until_it_is_freed(site):
    players = site.room.access.players
    for hero in ("Ada", "Orc"):
        assert site.call(players, "seats", {"hero": hero}).status_code == 422
    assert site.call(players, "seats/free", {"hero": "Ada"}).status_code == 403
    assert site.call(site.gm, "seats/free", {"hero": "Ada"}).status_code == 200
    assert site.call(site.ada, "view").status_code == 403
    assert site.call(players, "seats", {"hero": "Ada"}).status_code == 200


def test_the_tokens_outlive_the_server_and_are_private(site):
    assert Access.load() == site.room.access
    assert stat.S_IMODE((data_folder() / "web.json").stat().st_mode) == 0o600


def test_damaged_keys_are_reported_rather_than_trusted():
    (data_folder() / "web.json").write_text('{"gm": ""}')
    with pytest.raises(StorageError, match="Delete this file"):
        Access.load()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(site, headers):
    address = f"/api/view?token={site.gm}"
    assert site.client.get(address, headers={"Origin": "http://localhost"}).status_code == 200
    assert site.client.get(address, headers=headers).status_code == 403
    with (
        pytest.raises(WebSocketDisconnect) as closed,
        site.client.websocket_connect("ws://localhost/", headers=headers),
    ):
        pass
    assert closed.value.code == 1008


def test_a_huge_command_is_refused_unread(site):
    assert site.do(site.gm, "x" * 2_000_000).status_code == 413


def test_a_command_sent_twice_acts_once(site):
    stamp = site.call(site.gm, "view").json()["stamp"]
    assert [site.do(site.gm, "end", stamp=stamp).status_code for _ in range(2)] == [200, 409]
    assert site.room.table.state["active"] == "Bo"


def test_a_secret_command_does_not_make_a_player_s_screen_stale(site):
    stamp = site.call(site.ada, "view").json()["stamp"]
    site.do(site.gm, "damage Lurker 3")
    assert site.do(site.ada, "end", stamp=stamp).status_code == 200


def test_a_command_is_on_disk_before_any_screen_hears_of_it(site):
    on_disk = []
    site.room.watchers.append(lambda: on_disk.append(Table.resume().state["active"]))
    site.do(site.ada, "end")
    assert on_disk == ["Bo"]


def test_the_gm_is_told_at_once_that_the_disk_is_full(site, monkeypatch):
    def full(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    alarms = []
    site.room.watchers.append(
        lambda: alarms.append(FrameBuilder(site.room, "en").frame(GM)["alarm"])
    )
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", full)
        reply = site.do(site.ada, "end")
    assert reply.status_code == 507
    assert str(data_folder()) not in reply.text
    assert "disk is full" in alarms[0]
    assert site.room.table.state["active"] == "Ada"
    site.do(site.ada, "end")
    assert alarms[1] is None


def test_the_gm_can_overrule_and_everyone_s_log_says_so(site):
    preview = site.call(site.gm, "preview", line="Orc: attack Ada").json()
    assert (preview["refusal"]["key"], preview["can_force"]) == ("not_your_turn", True)
    site.do(site.gm, "force Orc: attack Ada")
    assert site.call(site.ada, "view", log=1).json()["log"][0][0]["text"].startswith("GM’s ruling")


def test_the_odds_from_here_come_with_their_assumptions(site):
    site.do(site.gm, "kill Orc")
    site.do(site.gm, "kill Lurker")
    result = site.call(site.gm, "prospects", {}).json()
    assert (result["chances"][0]["label"], result["chances"][0]["rate"]) == ("The heroes win", 1)
    assert any("Tactics" in line for line in result["assumptions"])


def test_words_come_in_the_browser_s_language(site):
    told = site.client.post(
        f"/api/commands?token={site.gm}",
        json={"line": "kill Orc"},
        headers={"Accept-Language": "fr"},
    )
    assert "Orc meurt." in told.json()["told"]


def pictured():
    """Four squares by two, all white, with a wall along the top."""
    picture = io.BytesIO()
    Image.new("RGB", (256, 128), "white").save(picture, "PNG")
    plan = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": 4, "y": 2},
            "pixels_per_grid": 64,
        },
        "line_of_sight": [[{"x": 0, "y": 0}, {"x": 4, "y": 0}]],
        "portals": [],
        "image": base64.b64encode(picture.getvalue()).decode(),
    }
    entries = ", ".join(f"{{{each}}}" for each in CAST)
    encounter = f"{{system: aubaine, map: maps/hall.dd2vtt, combatants: [{entries}]}}"
    return {"hall.dd2vtt": json.dumps(plan).encode(), "hall.yaml": encounter.encode()}


def test_the_picture_and_the_walls_stop_at_the_fog(site):
    site.room.start(read_upload(pictured()))
    site.do(site.gm, "fog C1 D2")

    def shades(token):
        picture = Image.open(io.BytesIO(site.call(token, "picture").content)).convert("L")
        return [picture.getpixel((x, 64)) for x in (64, 192)]

    assert (shades(site.ada), shades(site.gm)) == ([255, 0], [255, 255])
    assert site.call(site.ada, "view").json()["map"]["walls"] == [[0, 0, 200, 0]]


def test_an_upload_opens_no_file_but_those_that_were_sent(tmp_path, monkeypatch):
    files = pictured()
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "hall.dd2vtt").write_bytes(files.pop("hall.dd2vtt"))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="cannot be opened from here"):
        read_upload(files)


def test_the_story_shows_cards_by_their_suits_and_french_ranks():
    words = Words("fr", find_game("cardenveil").catalogues)
    event = {"kind": "draws", "who": "Ada", "whom": "", "amount": 0, "rule": "", "working": []}
    (told,) = view_wording.action([event | {"what": "QH 10D KS"}], words)
    assert told["text"] == "Ada pioche D♥ 10♦ R♠."


@pytest.mark.parametrize("system", game_ids())
def test_every_field_of_a_command_has_a_french_label(system):
    game = find_game(system)
    words = Words("fr", game.catalogues)
    bare = [
        (action.id, param.name)
        for action in commands(game).values()
        for param in action.params
        if not param.marker and words.term(param.name, "kind") == param.name
        if not {f"web.param.{param.name}", f"terms.kind.{param.name}"} & words.entries.keys()
    ]
    assert bare == []


@pytest.mark.parametrize("log", [-1, 1001, "all"])
def test_a_number_is_refused_with_its_range(site, log):
    reply = site.call(site.ada, "view", log=log)
    assert (reply.status_code, "from 0 to 1000" in reply.text) == (422, True)
