"""A phone keeps its seat: through a lost browser, a domination and a network that goes silent."""

from playwright.sync_api import expect

FIGHT = """
system: cardenveil
combatants:
  - {name: Ada, side: heroes, hp: 20, initiative: 9}
  - {name: Orc, side: foes, hp: 9, initiative: 2}
"""


def test_a_held_seat_is_asked_for_and_outlasts_a_domination(server, visit):
    server.start(FIGHT)
    lost, gm = visit(server.players, "Ada", phone=True), visit(server.gm)
    ada = visit(server.players, phone=True)
    ada.get_by_role("button", name="Ask the GM for this seat").click()
    expect(ada.get_by_role("button", name="Waiting for the GM")).to_be_disabled()
    gm.get_by_role("button", name="Give the seat").click()
    expect(ada.locator(".dock h3")).to_have_text("Ada")
    expect(lost.get_by_role("button", name="Ask the GM for this seat")).to_be_visible()
    expect(gm.locator(".seat-requests")).to_have_count(0)

    server.do("condition Ada dominated")
    ada.reload()
    expect(ada.locator(".dock")).to_contain_text("Ada is under another’s control")
    server.do("clear Ada dominated")
    expect(ada.locator(".dock h3")).to_have_text("Ada")


def test_a_tap_on_a_silent_network_says_so_and_waits(server, visit):
    server.start(FIGHT.replace("cardenveil", "aubaine"))
    ada, held = visit(server.players, "Ada", phone=True), []
    ada.wait_for_function("window.did_handshake && socket.listeners('disconnect').length > 1")
    ada.route("**/api/commands*", lambda route: held.append(route))
    ada.get_by_role("button", name="End turn").click()
    banner = ada.get_by_text("Waiting for the table to answer")
    expect(banner).to_be_visible()
    assert banner.bounding_box()["y"] + banner.bounding_box()["height"] < 60

    ada.evaluate("window.same = true")
    for _ in range(3):  # what the socket reports each time that it gives up on a connection
        ada.evaluate("socket.emitReserved('connect_error', new Error('timeout'))")
    ada.evaluate("socket.io.engine.close()")
    held[0].continue_()
    expect(banner).to_be_hidden()
    expect(ada.locator(".dock")).to_contain_text("Orc to play")
    assert ada.evaluate("window.same")
