"""The GM's screen while others play, and under a quick hand."""

from playwright.sync_api import expect

FORD = """
    system: aubaine
    combatants:
      - {name: Ada, side: heroes, hp: 60, initiative: 30, react: {dice: ask},
         abilities: [{name: Gust, area: cone 6 m, damage: 2}]}
      - {name: Bo, side: heroes, hp: 60, initiative: 25}
      - {name: Orc, side: foes, hp: 30, initiative: 20}
      - {name: Imp, side: foes, hp: 30, initiative: 10}
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def pick(page, name):
    page.locator(f'.arena [data-creature="{name}"]').click()


def click_in_a_row(page, control, times, apart):
    """As a mouse does, counting its clicks. They are dated, so the machine's pace is no matter."""
    control.hover()
    box, mouse = control.bounding_box(), page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000 - times * apart
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    for n in range(times):
        for type in ("mousePressed", "mouseReleased"):
            click = {"type": type, "clickCount": n + 1, "timestamp": start + n * apart}
            mouse.send("Input.dispatchMouseEvent", at | click)


def test_what_the_gm_types_stays_put_while_players_act(server, visit):
    gm = visit(server.start(FORD).gm)
    ada = visit(server.players, hero="Ada", phone=True)
    pick(gm, "Orc")
    gm.locator(".wound input").click()
    gm.keyboard.type("1")
    server.do("attack Imp")
    expect(gm.locator(".question")).to_be_visible()
    server.do("dice 1 2")
    button(ada, "End turn").tap()
    expect(gm.locator(".dock h3")).to_have_text("Bo")
    gm.keyboard.type("2\n")
    expect(gm.locator(".story")).to_contain_text("Orc takes 12 damage")

    button(gm, "GM’s hand").click()
    gm.locator('[data-ruling="add"]').click()
    gm.get_by_label("Creature", exact=True).first.click()
    gm.keyboard.type("Im")
    server.do("end", "Ada: roll 1d6")
    expect(gm.locator(".draft")).to_contain_text("A question is waiting")
    server.do("dice 3")
    expect(button(gm, "Apply")).to_be_enabled()
    gm.keyboard.type("p\n")
    expect(gm.locator(".story")).to_contain_text("Imp 2 joins the fight")


def test_repeated_clicks_count_and_ctrl_z_leaves_a_dice_question(server, visit):
    gm = visit(server.start(FORD).gm)
    click_in_a_row(gm, button(gm, "End turn"), 3, apart=0.4)
    expect(gm.locator(".dock h3")).to_have_text("Imp")
    click_in_a_row(gm, button(gm, "Undo"), 3, apart=0.1)
    expect(gm.locator(".dock h3")).to_have_text("Ada")

    server.do("Ada: roll 3d6")
    expect(gm.locator(".question input")).to_be_focused()
    gm.keyboard.press("Control+z")
    expect(gm.locator(".question")).to_have_count(0)
    server.do("Ada: roll 3d6")
    click_in_a_row(gm, gm.locator('[data-face="4"]'), 3, apart=0.4)
    expect(gm.locator(".story")).to_contain_text("Ada rolls 3d6: 12")

    gm.locator(".deed", has_text="Gust").click()
    pick(gm, "Orc")
    expect(gm.locator(".several .chip")).to_contain_text("Orc")
    button(gm, "Cancel").click()

    server.do("dice 7 9")
    expect(gm.locator(".queued-dice")).to_contain_text("7 9")
    button(gm, "GM’s hand").click()
    gm.locator('[data-ruling="rest"]').click()
    gm.get_by_label("Length").select_option("short")
    expect(gm.locator(".draft .warning")).to_contain_text("Still standing: Orc, Imp")


def test_the_gm_intervenes_for_a_hero_while_a_question_waits(server, visit):
    server.start("""
        system: cardenveil
        combatants:
          - {name: Ada, side: heroes, hp: 60}
          - {name: Orc, side: foes, hp: 30, initiative: 25, react: {dice: ask}}
    """)
    server.do("Ada: react all never", "Orc: attack Ada")
    gm = visit(server.gm)
    expect(gm.locator(".question")).to_be_visible()
    gm.locator('.order [data-creature="Ada"]').click()
    button(gm, "Act as Ada").click()
    gm.locator('[data-action="intervene"]').click()
    button(gm, "Before the last action").click()
    expect(gm.locator(".story .struck-out")).to_contain_text("Orc attacks Ada")
