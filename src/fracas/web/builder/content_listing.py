"""A copy of a game's data as the page shows it: the list to pick from, and one entry in full."""

import asyncio
from typing import Any
from weakref import WeakKeyDictionary

from typing_extensions import TypedDict

from fracas.core.descriptions.explanations import explained
from fracas.core.schema.content_reader import Choice, Piece, Upgrade, in_words
from fracas.core.schema.reading import Tree
from fracas.core.state.fighter import HEROES
from fracas.errors import FracasError
from fracas.files.content import Content, Listed, Resolved
from fracas.files.content.catalogue import CONDITIONS
from fracas.files.creatures.building import creature_model, empty_fight, enlist_entry, read_creature
from fracas.library.picks import on_a_form, piece_of, upgrades_of
from fracas.locales import Words


class ListedEntry(TypedDict):
    id: str
    kind: str  # in words
    title: str
    titles: tuple[str, ...]
    under: str
    trees: tuple[str, ...]
    cost: str
    text: str
    enforced: str
    checked: str  # empty for a tree, which is only what it `brings`
    brings: tuple[str, ...]


class Listing(TypedDict):
    file: str
    entries: list[ListedEntry]
    states: list[str]  # the names of those that the game has no rule for
    warnings: list[str]


class OfferedUpgrade(TypedDict):
    id: str  # its original title
    level: int
    title: str
    text: str
    owned: bool


class ReadPick(TypedDict):
    """An entry with the upgrades that were picked, and none of the GM's keys."""

    entry: Any  # for its form
    description: str
    enforced: str
    left: tuple[str, ...]
    checked: str
    upgrades: list[OfferedUpgrade]


_LISTINGS: WeakKeyDictionary[Content, dict[str, Listing]] = WeakKeyDictionary()


async def listing_of(content: Content, language: str) -> Listing:
    """Reading every text takes seconds, so a fight at the table goes on between two entries."""
    known = _LISTINGS.setdefault(content, {})
    if language not in known:
        entries = []
        for piece in content.pieces:
            entries.append(_shown(content.listed(piece, language)))
            await asyncio.sleep(0)
        known[language] = {
            "file": content.name,
            "entries": entries,
            "states": [state["name"] for state in content.states(language)],
            "warnings": content.warnings(language),
        }
    return known[language]


def _shown(listed: Listed) -> ListedEntry:
    return {
        "id": listed.id,
        "kind": listed.kind_name,
        "title": listed.title,
        "titles": listed.titles,
        "under": listed.under,
        "trees": listed.trees,
        "cost": listed.cost,
        "text": listed.text,
        "enforced": listed.enforced,
        "checked": listed.checked,
        "brings": listed.brings,
    }


def read_pick(
    content: Content, under: str, pick: Tree, bearer: Tree, language: str
) -> ReadPick | None:
    """With the numbers of the creature whose form is open. None if it is not in this copy."""
    piece = piece_of(content, under, pick)
    if piece is None or not piece.keys or under == CONDITIONS:
        return None
    upgrades = upgrades_of(piece, pick)
    read = content.written(piece, Choice(under, language, upgrades, bool(pick.get("handled"))))
    return {
        "entry": on_a_form(read.under, read.entry, content.reading()),
        "description": _description(content, read, bearer, language),
        "enforced": read.enforced,
        "left": read.left,
        "checked": read.checked,
        "upgrades": _offered(piece, upgrades, language),
    }


def _offered(piece: Piece, owned: tuple[Upgrade, ...], language: str) -> list[OfferedUpgrade]:
    return [
        {
            "id": in_words(each.titles, ""),
            "level": each.level,
            "title": in_words(each.titles, language),
            "text": in_words(each.texts, language),
            "owned": each in owned,
        }
        for each in piece.upgrades
    ]


def _description(content: Content, read: Resolved, form: Tree, language: str) -> str:
    """A plain weapon or armour has none: its keys say it all."""
    reading = content.reading()
    fight = empty_fight(reading)
    words = Words(language, content.game.catalogues)
    name = str(form.get("name") or words("builder.pick.anyone"))
    scores = {key: form[key] for key in creature_model(content.game).score_keys if key in form}
    first = next(iter(form.get("weapons", ())), None)
    if read.under == "abilities" and isinstance(first, dict) and "damage" in first:
        scores["weapons"] = [{key: value for key, value in first.items() if key != "effect"}]
    sheet: Tree = scores | {"name": name, "side": HEROES, "hp": "1", "traits": [read.trait]}
    if read.under in ("abilities", "items", "traits", "weapons"):
        sheet[read.under] = [*sheet.get(read.under, []), read.entry]
    try:
        (bearer,) = enlist_entry(fight, reading, read_creature(sheet, reading), [name])
    except FracasError:
        return ""
    return " ".join(each.said(words)["description"] for each in explained(fight, bearer).values())
