"""A party's way to a fight and back, with the questions that it puts to the GM."""

from functools import partial
from urllib.parse import quote

from fracas.campaign import PARTY, Party, list_saves
from fracas.campaign.outings import outings
from fracas.campaign.party import go_on_without, homecoming
from fracas.core.state.fighter import HEROES
from fracas.errors import InputError
from fracas.files.encounters.encounter import Encounter
from fracas.library.draft_party import entered, party_of, up_to_date, with_party
from fracas.library.drafts import Draft, read_draft
from fracas.library.encounters import open_draft
from fracas.locales import Message
from fracas.table.table import Table
from fracas.web.builder.questions import QuestionField
from fracas.web.builder.remote_calls import RemotePage
from fracas.web.server.import_dialog import show_edition_notes


async def bring_back(page: RemotePage, id: str, fight: Table) -> Party:
    """Conflicts are asked first. Nothing is done until the GM has seen all that will be."""
    words = page.visit.words
    party = Party.open(id, language=words.language)
    names = {"name": party.name, "fight": fight.live.fight.name}
    title, plan, keep = words("campaign.back.title", **names), homecoming(party, fight), {}
    if plan.again and not plan.changes_anything:
        party.welcome(fight)
        await page.ask(
            {
                "title": title,
                "text": words("homecoming.already", **names),
                "buttons": [("", words("builder.done"))],
            }
        )
        return party
    if plan.conflicts:
        fields: list[QuestionField] = [
            {
                "id": each.id,
                "kind": "radio",
                "label": each.hero,
                "options": [
                    ("fight", words("campaign.back.as_in_the_fight", what=each.in_the_fight)),
                    ("camp", words("campaign.back.as_at_camp", what=each.at_camp)),
                ],
            }
            for each in plan.conflicts
        ]
        text, go_on = words("campaign.back.conflicts"), [("", words("import.go_on"))]
        keep = (await page.ask({"title": title, "text": text, "fields": fields, "buttons": go_on}))[
            "values"
        ]
        plan = homecoming(party, fight, keep)
    told = "unrelated" if plan.unrelated else "told" if plan.own else "by_name"
    await page.ask(
        {
            "title": title,
            "text": words(f"campaign.back.{told}", **names),
            "lines": plan.lines(),
            "buttons": [
                ("", words("campaign.back.anyway" if plan.unrelated else "campaign.back.go"))
            ],
        }
    )
    if fight.live.journal.revision != plan.revision:
        return await bring_back(page, id, fight)
    party.welcome(fight, keep=keep, anyway=True)
    return party


async def back_at_camp(page: RemotePage, id: str) -> Party:
    """The party, once the GM has said what becomes of each fight that it is still out in."""
    words, room = page.visit.words, page.visit.room
    party = Party.open(id, language=words.language)
    for save in reversed(outings(party)):
        fight = room.opened(save.path)
        if not save.actions:
            continue
        names = {"name": party.name, "fight": save.name}
        buttons = [(key, words(f"campaign.out.{key}")) for key in ("bring_back", "go_on")]
        answer = await page.ask(
            {
                "title": words("homecoming.out", **names),
                "text": words("campaign.out.told"),
                "buttons": buttons,
            }
        )
        if answer["button"] == "go_on":
            go_on_without(party, save)
        else:
            party = await bring_back(page, id, fight)
    return party


def start_with(page: RemotePage, party: Party, encounter: Encounter) -> None:
    """The party has just entered it."""
    show_edition_notes(page.visit, party.warnings, partial(page.visit.start, encounter))


async def play(page: RemotePage, draft: Draft, saved_as: str = "") -> None:
    """With its party as it is tonight. One that has no heroes at all asks which party goes."""
    visit, title = page.visit, page.visit.words("builder.untitled")
    draft = up_to_date(draft)
    parties = [(save.id, save.name) for save in list_saves(PARTY) if save.system == draft.system]
    if not draft.party and all(entry.get("side") != HEROES for entry in draft.creatures):
        if parties and (draft.places or saved_as):
            chosen = await page.ask(
                {"title": visit.words("builder.which_party"), "buttons": parties}
            )
            draft = with_party(draft, Party.open(chosen["button"]), beside=False)
        elif draft.places:
            raise InputError(Message("library.error.no_party"))
    if party_of(draft) is None or not draft.places:
        visit.start(read_draft(draft, title, visit.language))
    elif saved_as and draft.mapped and not any(place.get("at") for place in draft.places):
        visit.go(f"builder?encounter={saved_as}&party={quote(draft.party)}")  # to set them down
    else:
        party = await back_at_camp(page, draft.party)
        start_with(page, party, entered(draft, party, title, visit.language))


async def play_saved(page: RemotePage, id: str) -> None:
    if (found := open_draft(id)) is None:
        raise InputError(Message("library.error.encounter_gone"))
    await play(page, found[1], id)
