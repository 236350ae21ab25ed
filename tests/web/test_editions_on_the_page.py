"""A French GM meets both of Aubaine's editions: at home, at camp, in the builder, at the table."""

from playwright.sync_api import expect


def test_a_party_of_one_edition_fights_under_the_other(server, visit):
    page = visit(server.start().gm, locale="fr")
    shelf = page.locator('[data-game="aubaine"]')
    shelf.get_by_role("button", name="édition d20").click()
    expect(shelf.get_by_role("button", name="édition d20")).to_have_attribute(
        "aria-pressed", "true"
    )
    shelf.locator(".row-button").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Aubaine, édition d20")
    page.get_by_role("button", name="Règles").click()
    expect(page.locator(".book")).to_contain_text("Aubaine, édition d20")
    server.do("unveil")
    player = visit(server.players, hero="Bertille", phone=True)
    player.get_by_title("Rules").click()
    expect(player.locator(".book")).to_contain_text("Aubaine, d20 edition")

    page.goto(f"{server.gm}/campaign")
    expect(page.locator(".fights")).to_contain_text("Aubaine, édition d20")
    page.get_by_role("button", name="Nouveau groupe").click()
    page.get_by_label("Nom", exact=True).fill("Lanternes")
    page.locator("[value=starters]").check()
    expect(page.get_by_label("Édition")).to_have_value("d20")  # as chosen at home
    page.locator("dialog .primary").click()
    edition = page.locator(".heading").get_by_label("Édition")
    expect(edition).to_have_value("d20")
    edition.select_option("2d12")
    expect(page.get_by_text("joue désormais à l’édition 2d12")).to_be_visible()
    page.get_by_role("button", name="Continuer").click()
    page.get_by_role("button", name="Défaire").click()
    expect(edition).to_have_value("d20")

    page.locator(".heading .primary").click()
    page.locator("dialog .tile").first.click()
    edition = page.locator(".top").get_by_label("Édition")
    expect(page.locator("[data-creature=Bertille]")).to_be_visible()
    expect(edition).to_have_value("d20")
    edition.select_option("2d12")
    expect(page.locator(".top [role=status]")).to_contain_text("« Lanternes » joue à l’édition d20")
    expect(page.locator(".builder")).to_have_attribute("data-saved", "true")
    page.reload()
    expect(edition).to_have_value("2d12")
    expect(page.locator(".builder")).to_have_attribute("data-saved", "true")
    page.get_by_role("button", name="Ajouter des créatures").click()
    page.locator(".starters button").first.click()
    page.get_by_role("button", name="Terminé").click()
    page.locator(".go").last.click()
    page.get_by_role("button", name="Continuer").click()
    expect(page.locator(".table h1")).to_contain_text("Aubaine, édition 2d12")
