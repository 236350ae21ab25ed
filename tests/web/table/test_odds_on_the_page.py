"""Odds that take long come sampled, hold nobody up, and are followed by the exact ones."""

import asyncio
import re
from fractions import Fraction

import httpx
import pytest
from playwright.sync_api import expect

from fracas import load
from fracas.web.server.access import Access
from fracas.web.server.room import Room
from fracas.web.table import background_odds
from fracas.web.table.api import routes

# A blow, then a second if it hits: some 10,000 branches, too many for a preview.
TWO_BLOWS = """
system: aubaine
combatants:
  - name: Ada
    side: heroes
    initiative: 20
    weapons: [{name: Club, damage: 1d8}]
    abilities:
      - {name: Again, when: hit, with_weapon: true, uses: 1}
      - {name: Zap, damage: 1d4}
      - {name: Avalanche, damage: 500d100}
  - {name: Orc, side: foes, hp: 40, initiative: 1}
"""
HIT = Fraction(89, 144)


@pytest.fixture
def served(monkeypatch, tmp_path):
    """Runs a scenario against the routes. A preview gets one moment for its exact odds."""
    monkeypatch.setattr(background_odds, "_EXACT_PREVIEW", 0.001)
    room = Room(Access.load(), seed=1)
    (tmp_path / "fight.yaml").write_text(TWO_BLOWS, encoding="utf-8")
    room.start(load(tmp_path / "fight.yaml"))

    async def play(scenario):
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(routes(room)),
            base_url="http://localhost/api",
            headers={"Authorization": f"Bearer {room.access.gm}"},
        ) as client:

            async def odds(line, **more):
                reply = await client.get("preview", params={"line": line, **more})
                return reply.json()["odds"][0]

            await scenario(client, odds)

    return lambda scenario: asyncio.run(play(scenario))


async def under_way():
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_preview_is_sampled_until_the_exact_odds_are_waited_for(served):
    async def scenario(client, odds):
        first = await odds("attack Orc")
        assert (first["exact"], first["samples"] > 0) == (False, True)
        waiting = asyncio.create_task(odds("attack Orc", wait=True))
        await under_way()
        assert (await client.get("view")).is_success
        assert not waiting.done()
        final = await waiting
        assert (final["exact"], final["samples"]) == (True, 0)
        assert final["mean"] == pytest.approx(4.5 * (HIT + HIT**2))
        assert await odds("attack Orc") == final

    served(scenario)


@pytest.mark.parametrize(
    "request_",
    [
        {"method": "GET", "url": "preview", "params": {"line": "use Zap on Orc"}},
        {"method": "POST", "url": "commands", "json": {"line": "damage Orc 1"}},
    ],
)
def test_a_wait_ends_with_the_next_preview_or_command(served, request_):
    async def scenario(client, odds):
        waiting = asyncio.create_task(odds("attack Orc", wait=True))
        await under_way()
        assert (await client.request(**request_)).is_success
        assert not (await waiting)["exact"]

    served(scenario)


def test_the_server_never_lists_a_huge_roll(served):
    async def scenario(client, odds):
        huge = await odds("use Avalanche on Orc")
        assert (huge["exact"], huge["drop"]) == (False, 1)

    served(scenario)


def test_the_page_says_that_odds_are_estimated_and_then_shows_the_exact_ones(server, visit):
    gm = visit(server.start(TWO_BLOWS).gm)
    gm.route(re.compile("wait=true"), lambda route: None)  # held until it is unrouted
    gm.locator('.arena [data-creature="Orc"]').click()
    expect(gm.locator(".odds")).to_contain_text("while the exact odds are worked out")
    gm.unroute_all()
    expect(gm.locator(".odds")).not_to_contain_text("Estimated")
    expect(gm.locator(".odds")).to_contain_text("4.5")  # 4.5 x (0.618 + 0.382)


REVISED = """
system: cardenveil
edition: revised
combatants:
  - {name: Ada, side: heroes, hp: 90, react: never}
  - {name: Orc, side: foes, hp: 90, weapons: [Flail]}
"""


def test_the_odds_follow_the_tick_for_engagement(server, visit):
    gm = visit(server.start(REVISED).gm)
    gm.locator('.arena [data-creature="Ada"]').click()
    expect(gm.locator(".odds")).to_contain_text(re.compile("87.5|88"))  # 7/8
    gm.get_by_label("Engagement").check()
    expect(gm.locator(".odds")).to_contain_text("67")  # (7/8)³


def test_an_area_warns_of_friends_and_of_an_opening_and_a_phone_keeps_its_result(server, visit):
    hail = "{name: Hail, area: circle 2 m, damage: 3, inflicts: [slowed, exposed, deafened]}"
    server.start(f"""
        system: cardenveil
        map: [............]
        combatants:
          - {{name: Ada, side: heroes, hp: 90, at: B1, abilities: [{hail}]}}
          - {{name: Bo, side: heroes, hp: 90, at: G1, react: never}}
          - {{name: Orc, side: foes, hp: 90, count: 2, at: [A1, K1], react: never}}
    """).do("end", "end")
    ada = visit(server.players, "Ada", phone=True)
    ada.get_by_role("button", name="Hail").click()
    ada.get_by_role("textbox", name="Square").fill("G1")
    expect(ada.locator(".outcome")).to_contain_text("Also catches its own side: Bo")
    expect(ada.locator(".outcome")).to_contain_text("opportunity attack from Orc 1")
    ada.get_by_role("button", name="Use", exact=True).click()
    expect(ada.locator(".latest")).to_contain_text("Bo takes 3 damage")
