"""Takes whatever files are dropped on a page, and asks what it cannot tell from them."""

from collections.abc import Mapping
from urllib.parse import quote

from fracas.campaign import FIGHT
from fracas.core.play.game import Game
from fracas.core.state.fighter import FOES, HEROES
from fracas.files.creatures.building import usual_reading
from fracas.files.encounters.editions import EditionChoice
from fracas.files.encounters.encounter import Encounter
from fracas.files.encounters.file_kinds import FileKind
from fracas.files.encounters.uploads import RowChoices, only_character_sheets, read_upload
from fracas.files.linked_files import files_among
from fracas.files.spreadsheets.headings import Headings
from fracas.files.spreadsheets.reading import is_spreadsheet, unknown_columns
from fracas.library.adding import kinds_among, read_delivery
from fracas.library.backup import Added
from fracas.library.kept_content import with_kept_copies
from fracas.storage.records import CREATURE, ENCOUNTER, MAP, PICTURE
from fracas.web.builder.choosing_a_game import ask_game
from fracas.web.builder.keeping import offer_updates
from fracas.web.builder.questions import Options, QuestionField
from fracas.web.builder.remote_calls import RemotePage
from fracas.web.server.import_dialog import offer_parties

_LISTED = 12  # records named one by one


async def take_files(page: RemotePage, files: Mapping[str, bytes]) -> None:
    visit, kinds = page.visit, kinds_among(files)
    if set(kinds.values()) == {FileKind.CHARACTERS}:
        offer_parties(visit, read_upload(files, None, visit.language))
        return
    lists = [name for name, kind in kinds.items() if kind == FileKind.CREATURES]
    game, side = await _game_and_side(page, lists) if lists else (None, FOES)
    if game and side == HEROES and len(lists) == len(kinds) == 1:
        offer_parties(visit, await read_creatures(page, files, game))
        return
    rows = {name: await _row_choices(page, name, files, game, side) for name in lists if game}
    delivery = read_delivery(files, visit.language, game, rows)
    added = delivery.keep(visit.language)
    await offer_updates(page, [each for each in added.records if each.kind == CREATURE])
    await _report(page, added, delivery.warnings, delivery.encounters)


async def read_creatures(
    page: RemotePage, files: Mapping[str, bytes], game: Game, *, any_game: bool = False
) -> Encounter:
    """For a draft or a party. With `any_game`, character sheets may be of another."""
    rows = RowChoices()
    sheets = [name for name, kind in kinds_among(files).items() if kind == FileKind.CREATURES]
    if len(sheets) == 1:
        rows = await _row_choices(page, sheets[0], files, game, HEROES)
    system = None if any_game and only_character_sheets(files) else game.id
    language, choice = page.visit.language, EditionChoice(inherited=game)
    return read_upload(with_kept_copies(files), system, language, choice, rows)


async def _game_and_side(page: RemotePage, names: list[str]) -> tuple[Game, str]:
    words = page.visit.words
    sides = [(side, words(f"library.drop.{side}")) for side in (FOES, HEROES)]
    game, answer = await ask_game(page, ", ".join(names), sides, text=words("library.drop.sheet"))
    return game, HEROES if answer["button"] == HEROES else FOES


async def _row_choices(
    page: RemotePage, name: str, files: Mapping[str, bytes], game: Game, side: str
) -> RowChoices:
    words, reading = page.visit.words, usual_reading(game, page.visit.language)
    unknown = unknown_columns(name, files_among(files), reading) if is_spreadsheet(name) else {}
    if not unknown:
        return RowChoices(side)
    known = [(heading, heading) for heading in Headings(reading).proposed(words.language)]
    options = [("", words("library.drop.ignore")), *known]
    fields: list[QuestionField] = [
        {
            "id": heading,
            "kind": "select",
            "label": heading,
            "hint": first[:60],
            "options": options,
            "value": "",
        }
        for heading, first in unknown.items()
    ]
    text, go_on = words("library.drop.columns"), [("", words("import.go_on"))]
    answer = await page.ask({"title": name, "text": text, "fields": fields, "buttons": go_on})
    return RowChoices(side, answer["values"])


async def _report(
    page: RemotePage, added: Added, warnings: list[str], encounters: list[Encounter]
) -> None:
    """What went where, and the way to what was dropped."""
    visit, words = page.visit, page.visit.words
    lines = [
        words("library.added", kind=words(f"library.kind.{each.kind}"), name=each.name)
        for each in added.records[:_LISTED]
    ]
    if more := added.records[_LISTED:]:
        lines.append(words("library.added_more", count=len(more)))
    lines += [words(f"library.added_{save.kind}", name=save.name) for save in added.saves]
    lines += [*map(words.say, added.notes), *warnings]
    ways: Options = [(way, words(f"library.drop.{key}")) for key, way in _ways(added, encounters)]
    title = words("library.drop.done" if lines else "library.drop.nothing_new")
    way = (await page.ask({"title": title, "lines": lines, "buttons": ways}))["button"]
    if way == "play":
        visit.start(encounters[0])
    elif way == "resume":
        visit.room.resume(added.saves[0].path)
        visit.go()
    elif way in dict(ways):
        visit.go(way)


def _ways(added: Added, encounters: list[Encounter]) -> list[tuple[str, str]]:
    """Each is the key of its label, and a page or an action."""
    first = added.records[0] if added.records else None
    if first and first.kind == ENCOUNTER and len(encounters) == 1:
        playable = [("play", "play")] * any(f.hero for f in encounters[0].fight.fighters)
        return [*playable, ("edit", f"builder?encounter={first.id}")]
    if first and first.kind in (MAP, PICTURE) and len(added.records) == 1:
        return [("on_this_map", f"builder?new&map={first.id}"), ("to_library", "library")]
    if len(added.saves) == 1 and not first:
        save = added.saves[0]
        to_camp = ("to_party", f"campaign?party={quote(save.id)}")
        return [("resume", "resume") if save.kind == FIGHT else to_camp]
    if added.notes and not first and not added.saves:  # a game's data, which no list shows
        return [("to_parties", "campaign"), ("to_home", "home")]
    return [("to_library", "library"), ("to_home", "home")]
