"""Entries of a game's data as forms hold them: `base`, `checked`, and only the GM's own keys."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeGuard

from fracas.core.schema.content_reader import Choice, Piece, Upgrade, in_words
from fracas.core.schema.reading import ProblemError, Reading, Tree
from fracas.files.content import Content, Picker, Resolved
from fracas.files.content.catalogue import owned
from fracas.files.content.picks import OF_A_PICK, PICKED, TAKEN_OFF, Pick, picks_of
from fracas.files.creatures.building import creature_model
from fracas.files.creatures.key_types import key_types
from fracas.library.form_entries import form_entry
from fracas.locales import fold


def is_pick(block: object) -> TypeGuard[Tree]:
    """A ready-made entry has a `base` too, but no fingerprint."""
    return isinstance(block, dict) and "base" in block and "checked" in block


def is_completed(pick: Tree) -> bool:
    return not {"base", "checked", "upgrades", "name", "count"}.issuperset(pick)


def picks_in(creature: Tree) -> Iterator[tuple[str, Tree]]:
    """Each with the key that holds it."""
    for under, value in creature.items():
        yield from ((under, each) for each in _blocks(value) if is_pick(each))


def without_picks(creature: Tree) -> Tree:
    return {
        key: [each for each in value if not is_pick(each)] if isinstance(value, list) else value
        for key, value in creature.items()
        if not is_pick(value)
    }


def piece_of(content: Content, under: str, pick: Tree) -> Piece | None:
    """By its id, or if that has changed, by its title."""
    piece = content.named(str(pick["base"]), [under])
    return piece or content.once_titled(str(pick["checked"]), [under])


def upgrades_left(piece: Piece, titles: list[str]) -> list[str]:
    """Those that it still has."""
    known = {fold(title) for each in piece.upgrades for title in each.titles.values()}
    return [title for title in titles if fold(title) in known]


def upgrades_of(piece: Piece, pick: Tree) -> tuple[Upgrade, ...]:
    return owned(piece, upgrades_left(piece, pick.get("upgrades", [])))


def on_a_form(under: str, block: object, reading: Reading) -> Any:
    model = key_types(creature_model(reading.game))[under].entry
    assert model is not None
    return form_entry(model, block, reading)


def as_picked(sheet: Tree, content: Content, reading: Reading, language: str) -> Tree:
    """A sheet that was written out, with its entries named again, as of this copy.

    What was edited on the sheet becomes the GM's own keys. An entry that has gone stays written
    out, and so does one whose edits have no key beside `base`.
    """
    if PICKED not in sheet:
        return sheet
    reading = replace(reading, conditions=content.reading().conditions | reading.conditions)
    before = {(pick.under, pick.id): pick for pick in picks_of(sheet)}
    try:
        written = Picker(content, reading, language).written_out(sheet)
    except ProblemError:
        return sheet
    form: Tree = form_entry(creature_model(reading.game), written, reading)
    pieces = [(pick, content.named(pick.id, [pick.under])) for pick in picks_of(written)]
    brought = {id for _, piece in pieces if piece for id in piece.brings}
    for pick, piece in pieces:
        block = _named(form.get(pick.under), pick.name)
        if piece is None or block is None:
            continue
        choice = Choice(pick.under, pick.language, owned(piece, pick.upgrades), pick.handled)
        read = content.written(piece, choice)
        own = _own_keys(block, read, reading)
        trait = _named(form.get("traits"), read.trait["name"]) if read.trait else None
        edited_trait = read.trait and trait != on_a_form("traits", read.trait, reading)
        if edited_trait or own.keys() & OF_A_PICK:
            continue
        if trait is not None:
            _swap(form, "traits", trait, None)
        untouched = not (own.keys() - {"if"} if pick.weapon else own) and not pick.upgrades
        if pick.id in brought and untouched and not pick.completed:
            _swap(form, pick.under, block, None)
            continue
        if pick.name != in_words(piece.titles, language):
            own["name"] = pick.name
        _swap(form, pick.under, block, _pick(pick, before.get((pick.under, pick.id))) | own)
    return {key: value for key, value in form.items() if key != PICKED and value != []}


def _pick(pick: Pick, before: Pick | None) -> Tree:
    """A completion keeps the fingerprint of the text that the GM last read."""
    last = before if before and before.completed else pick
    chosen = {"upgrades": pick.upgrades, "handled": last.handled}
    return {"base": pick.id, "checked": last.checked} | {k: v for k, v in chosen.items() if v}


def _own_keys(block: Tree, read: Resolved, reading: Reading) -> Tree:
    plain: Tree = on_a_form(read.under, read.entry, reading)
    own = {key: value for key, value in block.items() if value != plain.get(key)}
    if own.get("count") == "1" and "count" not in plain:
        del own["count"]
    return own | dict.fromkeys(plain.keys() - block.keys(), TAKEN_OFF)


def _blocks(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _named(value: object, name: str) -> Tree | None:
    blocks = (each for each in _blocks(value) if isinstance(each, dict) and not is_pick(each))
    return next((each for each in blocks if fold(str(each.get("name"))) == fold(name)), None)


def _swap(form: Tree, under: str, old: Tree, new: Tree | None) -> None:
    blocks = [new if each is old else each for each in _blocks(form[under])]
    left = [each for each in blocks if each is not None]
    form[under] = left if isinstance(form[under], list) or not left else left[0]
