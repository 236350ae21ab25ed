"""Addresses, rates, cookies and locks, without a browser."""

import asyncio
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import ifaddr
import pytest
from fastapi.testclient import TestClient
from nicegui import Client
from starlette.requests import Request

from fracas.errors import InputError, RefusedError, StorageError
from fracas.storage.database import Database
from fracas.table.seats import GM
from fracas.testing import Skirmish
from fracas.web.server import addresses
from fracas.web.server.access import Access, only_server
from fracas.web.server.addresses import LOOPBACK, Addresses, public_origin
from fracas.web.server.cookies import cookies_to_set, remember
from fracas.web.server.rate_limits import RateLimits
from fracas.web.server.request_guard import RequestGuard
from fracas.web.server.room import Room
from fracas.web.table.api import routes

PUBLIC = "https://table.example"
CAST = (
    "name: Ada, side: heroes, hp: 20, initiative: 9",
    "name: Bo, side: heroes, hp: 20, initiative: 8",
    "name: Orc, side: foes, hp: 9, initiative: 2",
)


@pytest.fixture
def site():
    room, clock = Room(Access.load(), seed=1), SimpleNamespace(now=0.0)
    room.start(Skirmish("aubaine", *CAST).encounter)
    app = RequestGuard(RateLimits(routes(room), room, lambda: clock.now), LOOPBACK, PUBLIC)
    client = TestClient(app, base_url=PUBLIC)

    def post(token, route, **request):
        return client.post(f"/api/{route}?token={token}", **request)

    return SimpleNamespace(
        room=room, clock=clock, client=client, post=post, gm=room.access.gm, ada=room.claim("Ada")
    )


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("HTTPS://Table.Example:443/", PUBLIC),
        ("https://table.example:8443", "https://table.example:8443"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("https://[::1]:8443", "https://[::1]:8443"),
    ],
)
def test_a_public_url_is_spelled_as_a_browser_would(url, origin):
    assert public_origin(url) == origin


@pytest.mark.parametrize(
    ("reason", "urls"),
    [
        ("begin with https", ["http://table.example", "table.example", ""]),
        ("cannot open", ["https://", "https://a b", "https://a:99999", "https://[", "https://a:0"]),
        ("at the root", [f"{PUBLIC}/fracas", f"{PUBLIC}?a=1", "https://me:pw@table.example"]),
    ],
)
def test_a_public_url_that_cannot_work_is_refused(reason, urls):
    for url in urls:
        with pytest.raises(InputError, match=reason):
            public_origin(url)


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("table.example", PUBLIC, 200),
        ("127.0.0.1:8420", PUBLIC, 200),  # a tunnel that rewrites the host
        ("table.example", "http://table.example", 403),
        ("table.example", "https://table.example:8443", 403),
        ("other.example", PUBLIC, 403),
    ],
)
def test_only_the_public_origin_calls_the_public_host(site, host, origin, status):
    reply = site.client.get(f"/api/view?token={site.ada}", headers={"Host": host, "Origin": origin})
    assert reply.status_code == status


def test_the_default_route_s_address_comes_before_a_virtual_adapter_s(monkeypatch):
    own = [SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "192.168.56.1", "10.0.0.7")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=own)])
    monkeypatch.setattr(socket.socket, "connect_ex", lambda *_: 0)
    monkeypatch.setattr(socket.socket, "getsockname", lambda _: ("10.0.0.7", 1))
    found = Addresses(80, addresses.lan_addresses(), PUBLIC)
    assert found.shared == [PUBLIC, "http://10.0.0.7:80", "http://192.168.56.1:80"]


@pytest.mark.parametrize(
    ("public", "host", "secure"),
    [(PUBLIC, b"127.0.0.1", True), (PUBLIC, b"10.0.0.7", False), ("", b"127.0.0.1", False)],
)
def test_a_cookie_is_secure_unless_its_browser_came_in_the_clear(public, host, secure):
    scope = {"type": "http", "path": "/", "headers": [(b"host", host)]}
    remember(Request(scope), Addresses(80, ("10.0.0.7",), public), "a", "b")
    assert cookies_to_set(scope)[0].endswith("; Secure") == secure


def test_a_seat_has_thirty_commands_at_once_then_four_a_second(site):
    def taken(token, tries):
        return sum(site.post(token, "commands", json={}).status_code != 429 for _ in range(tries))

    assert taken(site.ada, 32) == 30
    reply = site.post(site.ada, "commands", json={"line": "end"})
    assert (reply.json()["key"], reply.headers["Retry-After"]) == ("web.error.too_fast", "1")
    assert site.room.table.state["active"] == "Ada"
    assert site.client.get(f"/api/view?token={site.ada}").status_code == 200
    assert (taken(site.room.claim("Bo"), 1), taken(site.gm, 32), taken("guess", 32)) == (1, 32, 30)
    site.clock.now += 1
    assert taken(site.ada, 6) == 4


def test_a_seat_s_sockets_share_sixty_messages_at_once_then_ten_a_second(site, monkeypatch):
    async def sleep(seconds):
        site.clock.now += seconds + 1e-9

    async def receive():
        return {"type": "websocket.receive", "text": "3"}

    async def read_forty_nine(_, receive, __):
        for _ in range(49):
            await receive()

    page = SimpleNamespace(request=SimpleNamespace(scope={"path": f"/play/x/seat/{site.ada}"}))
    monkeypatch.setitem(Client.instances, "page", page)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    limits = RateLimits(read_forty_nine, site.room, lambda: site.clock.now)
    scope = {"type": "websocket", "path": "/_nicegui_ws/", "query_string": b"client_id=page"}
    for address in ("10.0.0.1", "10.0.0.2"):
        with pytest.raises(StopIteration):  # it runs to its end, as nothing here really waits
            limits(scope | {"headers": [], "client": (address, 1)}, receive, None).send(None)
    assert site.clock.now == pytest.approx(4)  # 2 openings and 98 messages: 40 past the burst


@pytest.mark.parametrize(
    "value",
    [b"NaN", b"1e999", b"-Infinity", rb'"\ud800"', rb'{"\udfff": [NaN]}', b"[" * 600 + b"]" * 600],
    ids=lambda value: value[:12].decode(),
)
def test_a_value_that_json_cannot_give_back_is_refused(site, value):
    for route, key in (("commands", b"line"), ("seats", b"hero"), ("seats/free", b"other")):
        body, kind = b'{"%s": %s}' % (key, value), {"Content-Type": "application/json"}
        reply = site.post(site.gm, route, content=body, headers=kind)
        assert (reply.status_code, list(reply.json())) == (422, ["detail"])


def test_a_body_that_is_not_text_is_refused(site):
    assert site.post(site.gm, "commands", content=b"\xff\xfe").status_code == 422


def test_a_data_folder_has_one_server_at_a_time():
    with only_server(), pytest.raises(StorageError, match="already serving"), only_server():
        pass
    with only_server():
        assert Access.load().fight == ""


def test_a_command_outlasts_a_short_lock_on_the_save_but_not_a_long_one(site, monkeypatch):
    async def no_pause(_):
        pass

    monkeypatch.setattr(Database, "patience", 0)
    monkeypatch.setattr("fracas.web.table.api.asyncio", SimpleNamespace(sleep=no_pause))
    with closing(sqlite3.connect(site.room.table.path, check_same_thread=False)) as backup:
        backup.execute("BEGIN EXCLUSIVE")
        assert site.post(site.ada, "commands", json={"line": "end"}).status_code == 507
        site.room.watchers.append(backup.rollback)  # it lets go after the next failure
        assert site.post(site.ada, "commands", json={"line": "end"}).status_code == 200
    assert (site.room.table.state["active"], site.room.save_error) == ("Bo", None)


def test_the_foes_play_on_once_a_lock_on_the_save_is_gone(site, monkeypatch):
    later = []
    loop = SimpleNamespace(call_later=lambda _, turn: later.append(turn))
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    monkeypatch.setattr(Database, "patience", 0)
    foes = [f"name: {name}, side: foes, hp: 9, initiative: 12" for name in ("Imp", "Elk", "Ox")]
    table = site.room.start(Skirmish("aubaine", CAST[0], *foes).encounter)
    site.room.watchers.append(lambda: None)
    site.room.do("Ada: react all never", GM, "en")
    site.room.do("auto foes all round", GM, "en")
    up = table.state["active"]
    with closing(sqlite3.connect(table.path)) as backup:
        backup.execute("BEGIN EXCLUSIVE")
        later.pop()()
    assert table.state["active"] == up
    later.pop()()
    assert table.state["active"] != up


@pytest.mark.parametrize("granted", [True, False])
def test_only_the_gm_gives_a_held_seat_to_whoever_asks(site, granted):
    asking, answer = site.room.ask_for("Ada"), {"hero": "Ada", "granted": granted}
    with pytest.raises(RefusedError):
        site.room.ask_for("Ada")
    assert site.post(site.ada, "seats/answer", json=answer).status_code == 403
    assert site.room.seat(asking) is None
    assert site.post(site.gm, "seats/answer", json=answer).status_code == 200
    assert [bool(site.room.seat(token)) for token in (asking, site.ada)] == [granted, not granted]
    assert site.post(site.gm, "seats/answer", json=answer).status_code == 422
