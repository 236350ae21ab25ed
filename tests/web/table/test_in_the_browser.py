"""The table through its pages, with the GM and each player in a browser of their own."""

import re
import socket

import pytest
from playwright.sync_api import expect

# Each game's heroes' weapon and foes' weapon, and whether the fight has a map.
ARMS = {
    "aubaine": ("{name: Axe, roll: strength + melee, damage: 1d6 + 5}", "{name: Pin, damage: 1}"),
    "cardenveil": ("Épée longue", "Dague"),
    "nx": ("{name: Axe, stat: STR, damage: 1d6 + 5}", "{name: Pin, stat: STR, damage: 1d2}"),
    "plaies": ("{name: Axe, damage: 1d8 + 5}", "{name: Pin, damage: 1d4}"),
}


def encounter(game="aubaine", placed=True, foe="Orc", foe_hp=14, more=""):
    axe, pin = ARMS[game]
    at = [f"at: {square}," if placed else "" for square in ("B2", "B3", "C2")]
    return f"""
        system: {game}
        name: The ford
        map: [........, ........, ........, ......#+]
        combatants:
          - {{name: Ada, side: heroes, {at[0]} hp: 60, initiative: 30, weapons: [{axe}]}}
          - {{name: Bo, side: heroes, {at[1]} hp: 60, initiative: 20, weapons: [{axe}]}}
          - {{name: '{foe}', side: foes, {at[2]} hp: {foe_hp}, initiative: 25, weapons: [{pin}],
              dies_at_zero: true}}
          {more}
    """


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, control):
    """Click, and wait for the screen to show what came of it."""
    before = page.locator(".table").get_attribute("data-stamp")
    control.click()
    expect(page.locator(f'.table:not([data-stamp="{before}"])[aria-busy="false"]')).to_be_visible()


def pick(page, name):
    page.locator(f'[data-token="{name}"], .arena [data-creature="{name}"]').click()


def click_square(page, column, row):
    floor = page.locator(".floor").bounding_box()
    side = floor["width"] / 8
    page.mouse.click(floor["x"] + (column - 0.5) * side, floor["y"] + (row - 0.5) * side)


def story(page):
    return page.locator(".story")


@pytest.mark.parametrize("game", ARMS)
def test_a_gm_and_two_players_play_to_a_winner(server, visit, game):
    server.start(encounter(game, placed=game != "plaies"))
    gm = visit(server.gm)
    seats = {name: visit(server.players, name, phone=name == "Ada") for name in ("Ada", "Bo")}
    attacked = set()
    for _ in range(60):
        state = server.state
        if state["winner"]:
            break
        name = state["question"]["who"] if state["question"] else state["actors"][0]
        page = seats.get(name, gm)
        token = re.search(r"[^/]+$", page.url)[0]
        view = page.request.get(f"http://127.0.0.1:{server.port}/api/view?token={token}").json()
        expect(page.locator(".table")).to_have_attribute("data-stamp", view["stamp"])
        if state["question"]:
            press(page, page.locator(".question [data-answer]").last)  # the first declines
        elif (name, state["round"]) in attacked:
            press(page, button(page, "End turn"))
        else:
            attacked.add((name, state["round"]))
            pick(page, "Orc" if name in seats else "Ada")
            expect(page.locator(".odds")).to_be_visible()
            press(page, page.locator(".go .primary"))
    assert "Ada" in {name for name, _ in attacked}
    for page in (gm, *seats.values()):
        expect(page.locator(".victory")).to_contain_text("The heroes win")


def test_each_game_s_first_attack_takes_five_clicks_at_most(server, visit):
    page = visit(server.start().gm)
    for game in ARMS:
        page.goto(f"{server.gm}/home")
        page.locator(f'[data-game="{game}"] button').first.click()
        page.locator(".table").wait_for()
        creatures = server.state["combatants"]
        heroic = creatures[server.state["active"]]["side"] == "heroes"
        foe = next(name for name, each in creatures.items() if (each["side"] == "heroes") != heroic)
        pick(page, foe)
        expect(page.locator(".odds")).to_contain_text("to hit")
        # If the foe is out of reach, the GM's word allows it.
        press(page, page.locator(".go button:enabled").last)
        expect(story(page)).to_contain_text(f"attacks {foe}")
        marks = page.locator(".token > text").all_text_contents()
        assert len(set(marks)) == len(creatures)


@pytest.mark.parametrize("game", ["cardenveil", "nx"])
def test_the_fullest_docks_fit_a_phone(server, visit, game):
    gm = visit(server.start().gm)
    gm.locator(f'[data-game="{game}"] button').first.click()
    button(gm, "Show the players").click()
    expect(button(gm, "Show the players")).to_have_count(0)
    creatures = server.state["combatants"]
    hero = next(name for name, each in creatures.items() if each["side"] == "heroes")
    while hero not in server.state["actors"]:
        server.do("end")
    page = visit(server.players, hero, phone=True, locale="fr")

    def fits():
        """It neither scrolls nor rises over the map."""
        stage, dock = (page.locator(each).bounding_box() for each in (".stage", ".dock"))
        scrolls = "e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth"
        inside = page.locator(".deeds, .draft").evaluate(scrolls)
        return dock["y"] >= stage["y"] + stage["height"] - 1 and not inside

    drawers = page.locator(".drawers button").all()
    assert len(drawers) > 1
    for drawer in reversed(drawers):
        drawer.click()
        assert fits(), drawer.text_content()
    page.locator('[data-action="attack"]').first.click()
    page.locator(".odds, .refusal").first.wait_for()
    assert fits()
    expect(page.locator(".field")).to_have_count(1)
    page.set_viewport_size({"width": 844, "height": 340})
    stage, dock = (page.locator(each).bounding_box() for each in (".stage", ".dock"))
    assert stage["height"] > 200
    assert dock["x"] >= stage["x"] + stage["width"] - 1


def test_two_fingers_zoom_the_map_and_move_no_token(server, visit):
    page = visit(server.start(encounter()).gm, phone=True)
    page.wait_for_function("window.did_handshake")
    screen = page.context.new_cdp_session(page)

    def touch(kind, *fingers):
        points = [{"id": id, "x": x, "y": y} for id, x, y in fingers]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    before = page.locator(".floor").bounding_box()
    side = before["width"] / 8
    x, y = before["x"] + 1.5 * side, before["y"] + 1.5 * side
    # One finger on Ada and one on the Orc, which the GM could drag. The first is lifted first.
    touch("Start", (0, x, y))
    touch("Start", (0, x, y), (1, x + side, y))
    for spread in (1.5, 2):
        touch("Move", (0, x, y), (1, x + spread * side, y))
    touch("End", (0, x, y))
    touch("Move", (1, x + 3 * side, y))
    touch("End")
    page.wait_for_function(
        "w => Math.abs(document.querySelector('.floor').getBoundingClientRect().width - w) < 2",
        arg=2 * before["width"],
    )
    press(page, button(page, "End turn"))
    assert [each["at"] for each in server.state["combatants"].values()] == ["B2", "B3", "C2"]
    # The first row has left the screen, but the column letters have not, and nothing covers them.
    letter = page.locator(".rulers text", has_text="C")
    expect(letter).to_be_in_viewport(ratio=1)
    stage, zoom = page.locator(".stage").bounding_box(), page.locator(".zoom").bounding_box()
    assert stage["y"] <= letter.bounding_box()["y"] < zoom["y"] - 20


def test_a_phone_gives_each_real_die_with_one_tap(server, visit):
    server.start(encounter()).do("Ada: react dice ask", "advantage Ada -1")
    page = visit(server.players, "Ada", phone=True, locale="fr")
    pick(page, "Orc")
    press(page, button(page, "Attaquer"))
    asked = page.locator(".question")
    expect(asked).to_contain_text("3d12 (en gardant les 2 plus bas)")
    expect(asked.locator("input")).not_to_be_focused()
    for face in (12, 9):
        press(page, asked.locator(f'[data-face="{face}"]'))
    expect(asked).to_contain_text("Déjà : 12, 9. Vient un d12")
    press(page, asked.locator('[data-face="11"]'))
    expect(asked).to_contain_text("Avec 20, l’attaque touche")
    expect(asked.locator("[data-face]")).to_have_count(6)
    press(page, asked.locator('[data-face="2"]'))
    assert server.state["combatants"]["Orc"]["hp"] == 14 - (2 + 5)


def test_a_pending_reaction_survives_the_death_of_the_server(server, visit):
    server.start(encounter())
    gm, ada, bo = visit(server.gm), visit(server.players, "Ada"), visit(server.players, "Bo")
    server.do("Bo: react opportunity never", "end")
    expect(gm.locator(".dock h3")).to_have_text("Orc")
    click_square(gm, 6, 2)
    expect(gm.locator(".outcome")).to_contain_text("Provokes an opportunity attack from Ada")
    press(gm, gm.locator(".go .primary"))
    expect(ada.locator(".question")).to_contain_text("≈ 8.5 damage")
    expect(bo.locator(".dock")).to_contain_text("Waiting for Ada")
    expect(bo.locator(".question")).to_have_count(0)

    button(gm, "GM’s hand").click()
    gm.locator('[data-ruling="add"]').click()
    expect(gm.locator(".draft")).to_contain_text("A question is waiting")

    addresses = (server.gm, server.players)
    for page in (gm, ada, bo):
        page.evaluate("window.beforeTheCrash = true")
    server.kill()
    server.start(port=server.port)
    assert (server.gm, server.players) == addresses
    for page in (gm, ada, bo):
        page.wait_for_function("!window.beforeTheCrash && window.did_handshake")
    press(ada, ada.locator('[data-answer="opportunity"]'))
    expect(story(bo)).to_contain_text("Ada takes an opportunity attack on Orc.")
    assert server.state["combatants"]["Orc"]["at"] == "F2"


def test_a_phone_that_drops_off_comes_back_to_its_seat_and_the_present(server, visit):
    server.start(encounter())
    ada = visit(server.players, "Ada", phone=True)
    ada.wait_for_function("window.did_handshake")
    ada.context.set_offline(True)
    ada.evaluate("socket.io.engine.close()")
    server.do("damage Ada 7")
    ada.context.set_offline(False)
    expect(ada.locator('[data-creature="Ada"]')).to_contain_text("53/60")
    expect(visit(server.players).get_by_role("button", name="Ada")).to_contain_text("Taken")
    ada.goto(server.players)
    ada.get_by_role("button", name="Back to your seat").click()
    expect(ada.locator(".dock h3")).to_have_text("Ada")


def test_a_browser_that_leaves_before_a_file_is_sent_logs_no_error(server):
    server.start(encounter())
    for _ in range(10):
        with socket.create_connection(("127.0.0.1", server.port)) as browser:
            browser.sendall(b"GET /static/board.js HTTP/1.1\r\nHost: localhost\r\n\r\n")
    server.do("end", "end")
    assert "Traceback" not in server.errors()


def test_a_player_s_browser_is_sent_no_secret(server, visit):
    lurker = "- {name: Lurker, side: foes, at: F1, hp: 5, hidden: true, initiative: 2}"
    sleeper = "- {name: Sleeper, side: foes, at: H1, hp: 5, initiative: 1}"
    server.start(encounter(foe_hp=98765, more=f"{lurker}\n          {sleeper}"))
    server.do("fog G1 H4")
    sent, pushes = [], []

    def record(page):
        def keep(request):
            if not re.search(r"/static/|/components/|favicon", request.url):
                sent.append(request.response().text())

        page.on("requestfinished", keep)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: pushes.append(f)))

    ada = visit(server.players, "Ada", listener=record)
    pick(ada, "Orc")
    expect(ada.locator(".odds")).to_contain_text("average roll")
    press(ada, ada.locator(".go .primary"))
    click_square(ada, 6, 1)
    expect(ada.locator(".outcome")).to_contain_text("squares")
    before = len(pushes)
    server.do("damage Lurker 1", "place Sleeper H2", "add Lurker hidden", "announce Thunder")
    expect(story(ada)).to_contain_text("Thunder")
    assert sum("receive" in push for push in pushes[before:]) == 1
    ada.reload()
    expect(story(ada)).to_contain_text("Thunder")
    everything = "\n".join(sent + pushes)
    assert sum("The ford" in each for each in sent) == 2  # the first load, and the reload
    for secret in ("Lurker", "Sleeper", "98765", "#+", server.gm.rpartition("/")[2]):
        assert secret not in everything


def test_the_gm_s_hand(server, visit):
    name = "<img src=x onerror=alert(1)> {{7*7}}"
    page = visit(server.start(encounter(foe=name)).gm)

    def foe():
        return server.state["combatants"][name]

    page.locator(".order .creature", has_text=name).click()
    page.get_by_label("Amount").fill("5")
    press(page, button(page, "Damage"))
    assert foe()["hp"] == 9
    expect(story(page)).to_contain_text(f"GM’s ruling (damage).{name} takes 5 damage.")
    expect(page.locator(".table img")).to_have_count(0)
    press(page, button(page, "Undo"))
    assert foe()["hp"] == 14

    page.get_by_text("More rulings").click()
    button(page, "Add a condition").click()
    page.locator(".draft").get_by_label("Condition").select_option("prone")
    press(page, button(page, "Apply"))
    assert foe()["conditions"] == ["prone"]
    press(page, button(page, "Clear Prone"))

    page.locator('[data-token="Bo"]').drag_to(
        page.locator(".floor"), target_position={"x": 9, "y": 9}
    )
    expect(story(page)).to_contain_text("Bo is now at A1.")
    click_square(page, 8, 4)
    press(page, button(page, "Open or shut a door"))
    expect(page.locator(".door.open")).to_have_count(1)

    button(page, "GM’s hand").click()
    page.locator('[data-ruling="fog"]').click()
    click_square(page, 7, 1)
    click_square(page, 8, 2)
    press(page, button(page, "Apply"))
    assert server.state["map"]["fog"] == "00000011" * 2 + "0" * 16

    button(page, "GM’s hand").click()
    page.locator('[data-ruling="add"]').click()
    page.locator(".draft").get_by_label("Creature").fill("Smuggler")
    page.locator(".draft").get_by_label("Initiative").fill("1")
    expect(page.locator(".draft").get_by_label("Hidden")).to_be_in_viewport(ratio=1)
    press(page, button(page, "Apply"))
    assert server.state["combatants"]["Smuggler"]["side"] == "foes"

    button(page, "End turn").dblclick()
    expect(page.locator(".dock h3")).to_have_text(name)
    assert server.state["active"] == name


def test_real_dice_the_working_and_the_rules_by_keyboard_in_french(server, visit):
    server.start(encounter())
    page = visit(server.players, "Ada", locale="fr")
    press(page, page.get_by_label("Lance de vrais dés"))
    page.get_by_role("application").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".odds")).to_contain_text("jet moyen")
    button(page, "Attaquer").press("Enter")
    expect(page.locator(".question input")).to_be_focused()
    page.keyboard.type("11\n")
    expect(page.locator(".question")).to_contain_text("Déjà : 11")
    expect(page.locator(".question input")).to_have_value("")
    page.keyboard.type("9 2\n")
    expect(story(page)).to_contain_text("Orc subit 7 dégâts")
    page.locator(".event.is-hit").press("Enter")
    expect(page.locator(".working .die")).to_have_text(["11", "9"])
    expect(page.locator(".working")).to_contain_text("Attaque Le Jet de l’arme")
    button(page, "Règles").press("Enter")
    page.keyboard.type("agonie")
    expect(page.locator(".book p:not(.soft)").first).to_contain_text("Agonie")


def test_a_die_given_before_the_last_reply_has_come_is_not_lost(server, visit):
    server.start(encounter())
    page = visit(server.players, "Ada")
    press(page, page.get_by_label("I roll real dice"))
    page.get_by_role("application").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    held = []
    page.route("**/api/commands*", lambda route: held.append((route, route.fetch())), times=1)
    button(page, "Attack").last.press("Enter")
    page.locator('[data-face="11"]').click()
    while not held:
        page.wait_for_timeout(10)
    route, reply = held[0]
    route.fulfill(response=reply)
    expect(page.locator(".question")).to_contain_text("So far: 11")


def test_a_file_is_uploaded_or_refused_with_its_line(server, visit):
    page = visit(server.start().gm)
    tv = visit(f"{server.players}/tv")

    def upload(text):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Upload a file").click()
        chooser.value.set_files(
            {"name": "a.yaml", "mimeType": "text/yaml", "buffer": text.encode()}
        )

    upload(encounter().replace("hp: 14", "hp: many"))
    expect(page.get_by_role("alert")).to_contain_text("a.yaml, line 8")
    button(page, "Close").click()
    upload(encounter())
    button(page, "Play now").click()
    expect(page.get_by_role("heading", name="The ford")).to_be_visible()
    button(page, "Show the players").click()
    expect(tv.locator('[data-creature="Orc"]')).to_contain_text("unhurt")
    expect(tv.locator(".dock")).to_have_count(0)
    page.goto(f"http://127.0.0.1:{server.port}/api/docs")
    route = page.locator(".route", has_text="POST /api/commands")
    expect(route).to_contain_text("body: CommandRequest")
    route.get_by_role("link", name="CommandReply").click()
    expect(page.locator(".route:target")).to_contain_text("told: string[]")


def test_a_player_intervenes_and_pays_for_an_ability_with_cards(server, visit):
    server.start(
        """
        system: cardenveil
        combatants:
          - {name: Orc, side: foes, hp: 30, initiative: 1, react: never}
          - name: Ada
            side: heroes
            hp: 30
            react: never
            abilities: [{name: Dart, suit: clubs, card_cost: 9, stat: Esprit, damage: 4}]
        """
    )
    ada = visit(server.players, "Ada", phone=True)
    server.do("hand Ada 10C 2H QC", "dice 20")
    expect(ada.locator(".dock")).to_contain_text("10♣")
    ada.get_by_role("button", name="Intervene").click()
    press(ada, ada.locator(".go .primary"))
    assert server.state["actors"] == ["Ada"]
    ada.get_by_role("button", name="Dart").click()
    pick(ada, "Orc")
    expect(ada.locator('.card[aria-pressed="true"]')).to_have_text("10♣")
    button(ada, "Q of clubs").click()
    press(ada, ada.locator(".go .primary"))
    creatures = server.state["combatants"]
    assert (creatures["Orc"]["hp"], creatures["Ada"]["hand"]) == (26, ["10C", "2H"])


def test_a_wall_is_drawn_with_a_click_at_its_start_and_one_toward_its_end(server, visit):
    wall = "{name: Wall, range: 12 m, from: chosen, area: line 4.5 m, terrain: {wall: true}}"
    mason = f"- {{name: Cy, side: heroes, at: A1, hp: 9, initiative: 40, abilities: [{wall}]}}"
    gm = visit(server.start(encounter(more=mason)).gm)
    gm.locator(".dock").get_by_role("button", name="Wall").click()
    click_square(gm, 5, 1)
    click_square(gm, 5, 4)
    press(gm, button(gm, "Use"))
    expect(gm.locator(".zone.solid text")).to_have_text("Wall")
    assert server.state["zones"][0]["squares"] == ["E1", "E2", "E3"]
