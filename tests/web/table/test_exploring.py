"""A dungeon of three rooms in a row, each of its own colour, explored from a phone."""

import base64
import json
import re
from io import BytesIO

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
FIGHT = """
system: aubaine
name: Crypt
map: {picture: crypt.uvtt, doors: {2: secret}}
vision: true
combatants:
  - {name: Ada, side: heroes, hp: 30, initiative: 20, speed: 30 m, at: C2}
  - {name: Ghoul, side: foes, hp: 9, initiative: 2, at: D1, unaware: true}
  - {name: Lich, side: foes, hp: 9, initiative: 1, at: I2, unaware: true}
"""


@pytest.fixture
def crypt(tmp_path):
    def line(*ends):
        return [{"x": x, "y": y} for x, y in zip(ends[::2], ends[1::2], strict=True)]

    picture, file = Image.new("RGB", (9 * 32, 3 * 32)), BytesIO()
    for room, colour in enumerate((RED, GREEN, BLUE)):
        picture.paste(colour, (room * 96, 0, room * 96 + 96, 96))
    picture.save(file, "PNG")
    walls = [line(3, 0, 3, 3), line(6, 0, 6, 3), line(7.77, 0, 7.77, 1)]
    vtt = {
        "resolution": {"map_size": {"x": 9, "y": 3}},
        "line_of_sight": walls,
        "portals": [{"bounds": line(x, 1, x, 2)} for x in (3, 6)],
        "image": base64.b64encode(file.getvalue()).decode(),
    }
    (tmp_path / "crypt.uvtt").write_text(json.dumps(vtt))
    return tmp_path / "crypt.uvtt"


class Recording:
    """Every reply and socket message that a page gets, but for its scripts and styles."""

    def __init__(self):
        self.messages, self.replies, self.texts, self.pictures = [], [], [], []

    def __call__(self, page):
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))
        page.on("requestfinished", self._finish)

    def _receive(self, message):
        self.messages.append(str(message))

    def _finish(self, request):
        self.replies.append(request)

    def so_far(self):
        """The text, and which of red, green and blue any pixel has."""
        while self.replies:
            request = self.replies.pop()
            if "/api/picture" in request.url:
                self.pictures.append(Image.open(BytesIO(request.response().body())))
            elif "/api/" in request.url or "/seat/" in request.url:
                self.texts.append(request.response().text())
        brightest = [max(each.getextrema()[n][1] for each in self.pictures) for n in range(3)]
        return " ".join(self.messages + self.texts), [level > 100 for level in brightest]


def on_screen(page, x, y):
    script = "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()"
    point = page.locator(".board svg").evaluate(script, [x, y])
    return point["x"], point["y"]


def tap(page, square):
    page.touchscreen.tap(*on_screen(page, "ABCDEFGHI".index(square[0]) + 0.5, int(square[1]) - 0.5))


def test_a_players_browser_is_sent_nothing_unseen(server, visit, crypt):
    server.start(FIGHT)
    recording = Recording()
    ada = visit(server.players, "Ada", phone=True, listener=recording)

    def after(act, colours):
        with ada.expect_request_finished(lambda request: "/api/picture" in request.url):
            act()
        text, found = recording.so_far()
        assert found == colours
        return text

    ada.wait_for_load_state("networkidle")
    text, colours = recording.so_far()
    assert (colours, "Ada" in text) == ([True, False, False], True)
    assert not any(secret in text for secret in ("Ghoul", "Lich", "[600,", "[777,"))

    after(lambda: _open(ada), [True, True, False])
    expect(ada.locator(".token")).to_have_count(2)
    server.do("damage Lich 1", "place Lich H3", "note The Lich stirs")
    tap(ada, "H3")
    ada.wait_for_load_state("networkidle")
    text, _ = recording.so_far()
    assert "Ghoul" in text
    assert not any(secret in text for secret in ("Lich", "[777,", "[600,100,600,200]", '"G2"'))

    server.do("place Ada F2")
    after(lambda: server.do("door G2"), [True, True, True])
    expect(ada.locator(".token")).to_have_count(3)


def _open(page):
    """By a tap on the square behind it, which a thumb is likelier to hit than the door."""
    page.touchscreen.tap(*on_screen(page, 3.6, 1.5))
    page.get_by_role("button", name="Open the door", exact=True).click()


def test_a_fight_from_the_page_waits_for_the_gm_who_can_see_as_the_players(server, visit):
    server.start()
    tv, gm = visit(f"{server.players}/tv"), visit(server.gm)
    gm.get_by_role("button", name=re.compile("lock.house", re.I)).click()
    gm.wait_for_selector(".token")
    everyone = len(server.state["combatants"])
    expect(tv.get_by_text("The GM is preparing the fight.")).to_be_visible()
    token = server.players.rpartition("/")[2]
    reply = httpx.get(f"http://127.0.0.1:{server.port}/api/view?token={token}", trust_env=False)
    assert reply.json()["key"] == "web.error.withheld"

    gm.get_by_role("button", name="Show the players").click()
    tv.wait_for_selector(".token")
    gm.get_by_role("button", name="See as the players do").click()
    expect(gm.locator(".token")).to_have_count(tv.locator(".token").count())
    assert tv.locator(".token").count() < everyone


def test_anyone_pings_and_measures(server, visit, crypt):
    server.start(FIGHT)
    ada, gm = visit(server.players, "Ada", phone=True), visit(server.gm)
    gm.wait_for_function("window.did_handshake")
    ada.get_by_role("button", name="Point at a square").click()
    tap(ada, "A1")
    expect(gm.get_by_text("Ada points at A1.")).to_be_visible()
    ada.get_by_role("button", name="Measure a distance").click()
    tap(ada, "A1")
    tap(ada, "C3")
    expect(ada.get_by_text("A1 to C3: 3 m")).to_be_visible()
    assert server.state["combatants"]["Ada"]["at"] == "C2"
