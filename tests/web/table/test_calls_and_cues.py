"""In a browser: a phone is called, its sheet outlasts a question, and the map shows blows."""

from playwright.sync_api import expect

FIGHT = """
    system: aubaine
    map: [......, ......]
    combatants:
      - {name: Orc, side: foes, at: D1, hp: 30, initiative: 20}
      - {name: Ada, side: heroes, at: B1, hp: 20, initiative: 9, armour: 13}
"""
WITNESS = """
    window.buzzes = [];
    navigator.vibrate = (pattern) => buzzes.push(pattern);
    window.cues = new Set();
    new MutationObserver(() => {
      const shown = document.querySelectorAll(".cue");
      shown.forEach((cue) => cues.add(cue.classList[1] + cue.textContent));
    }).observe(document, { childList: true, subtree: true });
"""


def test_a_phone_follows_the_fight_without_reading_the_story(server, visit):
    server.start(FIGHT)
    ada = visit(server.players, "Ada", phone=True, listener=lambda p: p.add_init_script(WITNESS))
    server.do("place Orc C1", "damage Ada 3")
    ada.wait_for_function("cues.size >= 2 && !document.querySelector('.cue')")
    assert {"cue-move", "cue-damage−3"} <= set(ada.evaluate("[...cues]"))

    server.do("end")
    expect(ada.locator(".call")).to_have_text("You’re up")
    assert not ada.evaluate("performance.getEntries().some((e) => e.name.includes('/api/sheet'))")
    ada.get_by_role("button", name="Sheet").click()
    server.do("Ada: react dice ask", "Ada: roll 1d6 openly")
    expect(ada.locator(".call")).to_contain_text("You are asked")
    expect(ada.locator(".key-numbers")).to_contain_text("AC13")
    expect(ada.locator(".question")).to_be_hidden()
    ada.get_by_role("button", name="You are asked").click()
    expect(ada.locator(".question")).to_be_visible()
    assert ada.evaluate("buzzes.length") == 2
