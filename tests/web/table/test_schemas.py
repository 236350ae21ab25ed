"""Real replies and frames against the schemas that the OpenAPI document publishes."""

import json
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator, ValidationError

import fracas
from fracas.errors import RefusedError
from fracas.testing import Skirmish
from fracas.testing.random_play import random_line
from fracas.web.server.access import Access
from fracas.web.server.room import Room
from fracas.web.table.api import routes
from fracas.web.table.frames import FrameBuilder, frame_patch

GAMES = ("aubaine", "cardenveil", "nx", "plaies")


@cache
def document():
    """As published, but closed to unknown keys."""
    published = TestClient(routes(Room(Access()))).get("/api/openapi.json").json()
    for schema in published["components"]["schemas"].values():
        schema["additionalProperties"] = False
    return published


def validate(data, schema):
    Draft202012Validator(schema | {"components": document()["components"]}).validate(data)


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


class Browser:
    """Whatever it is sent must fit its schema."""

    def __init__(self, room, token):
        self.room, self.token = room, token
        self.client, self.frames = TestClient(routes(room)), FrameBuilder(room, "en")
        self.last_frame = None

    def call(self, route, body=None, **query):
        method, path = "get" if body is None else "post", f"/api/{route}"
        reply = self.client.request(method, path, json=body, params={"token": self.token, **query})
        response = document()["paths"][path][method]["responses"][str(reply.status_code)]
        validate(reply.json(), response["content"]["application/json"]["schema"])
        return reply.json()

    def frame(self):
        frame = json.loads(json.dumps(self.frames.frame(self.room.seat(self.token))))
        validate(frame, named("Frame"))
        validate(frame_patch(self.last_frame, frame), named("FramePatch"))
        self.last_frame = frame
        return frame

    def look(self):
        self.call("legal")
        self.call("question/odds")
        return self.call("view", log=3), self.frame()


def gm_and_player(table):
    room = Room(Access())
    room.show(table)
    gm = Browser(room, room.access.gm)
    return gm, Browser(room, gm.call("seats", {"hero": next(iter(room.heroes()))})["token"])


def duel(system, mapped):
    ada, orc = ("at: A1", "at: B1") if mapped else ("", "")
    return Skirmish(
        system,
        f"name: Ada, side: heroes, hp: 50, initiative: 30, {ada}",
        f"name: Orc, side: foes, hp: 50, initiative: 1, {orc}",
        map="..+. ..#." if mapped else "",
    ).table


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize("system", GAMES)
def test_a_duel_fits_the_schemas_before_and_during_a_question(system, mapped):
    table = duel(system, mapped)
    browsers = gm, player = gm_and_player(table)
    for browser, secret in ((gm, False), (player, True)):
        view, frame = browser.look()
        assert (view["map"] is not None) == (frame["map"] is not None) == mapped
        assert browser.call("preview", line="Ada: attack Orc")["odds"][0]["secret"] == secret
    for line in ("Ada: react dice ask", "Ada: roll 2d6 openly"):
        gm.call("commands", {"line": line})
    for browser in browsers:
        view, frame = browser.look()
        assert view["question"]["form"] == frame["question"]["form"] == "dice"


@pytest.mark.parametrize("system", GAMES)
def test_a_bundled_fight_fits_the_schemas(system):
    table, random = fracas.Table(fracas.example(system), seed=1), Random(1)
    browsers = gm, _ = gm_and_player(table)
    assert gm.call("rules")["explained"]["abilities"]
    assert all(gm.call("sheet", name=name)["numbers"] for name in table.state["order"])
    assert any(gm.call("explained", name=name)["explained"] for name in table.state["order"])
    for _ in range(2):
        for _ in range(12):
            with suppress(RefusedError):
                table.do(random_line(table, random)[0])
        for browser in browsers:
            browser.look()


def test_the_odds_of_a_reaction_fit_their_schema():
    table = duel("cardenveil", mapped=False)
    table.do("force Orc: attack Ada")
    _, player = gm_and_player(table)
    assert player.look()[0]["question"]["form"] == "choice"
    assert "no" in [each["line"] for each in player.call("question/odds")["odds"]]


def test_the_other_routes_and_the_errors_fit_their_schemas():
    gm, player = gm_and_player(duel("aubaine", mapped=True))
    assert gm.call("preview", line="Ada: move A2")["path"] == ["A1", "A2"]
    assert gm.call("prospects", {})["chances"]
    assert player.call("commands", {"line": "undo"})["key"] == "table.not_your_seat"
    assert gm.call("commands", {"line": "end", "stamp": "old"})["key"] == "web.error.stale"
    assert gm.call("commands", {"line": "undo"})["key"] == "table.nothing_to_undo"
    assert gm.call("commands", {})["detail"]
    assert player.call("seats/free", {"hero": "Ada"}) == {}


def test_an_unknown_key_deep_in_a_view_would_be_noticed():
    view = gm_and_player(duel("aubaine", mapped=True))[0].call("view")
    view["map"]["doors"][0]["locked"] = True
    with pytest.raises(ValidationError, match="locked"):
        validate(view, named("ViewReply"))


def test_every_json_request_and_reply_has_a_named_schema():
    pictures = {"/api/picture": "image/jpeg", "/api/portraits/{id}": "image/webp"}
    for path, methods in document()["paths"].items():
        for route in methods.values():
            for message in filter(None, (route.get("requestBody"), route["responses"]["200"])):
                if path in pictures:
                    assert list(message["content"]) == [pictures[path]]
                else:
                    assert list(message["content"]["application/json"]["schema"]) == ["$ref"]
