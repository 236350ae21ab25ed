"""Taking a newer copy of a game's data, and saying what it changes under a draft's creatures."""

from collections.abc import Iterator
from copy import deepcopy

from fracas.core.play.game import Game
from fracas.core.schema.content_reader import Choice, Piece, in_words
from fracas.core.schema.reading import Tree
from fracas.errors import FracasError
from fracas.files.content import Content
from fracas.files.content.catalogue import fingerprint
from fracas.library import kept_content
from fracas.library.drafts import Draft
from fracas.library.picks import is_completed, picks_in, piece_of, upgrades_left, upgrades_of
from fracas.locales import Message, Words
from fracas.web.builder.forms import label

_WORDING = {"name", "text", "gm"}


def replace_copy(
    name: str, data: bytes, game: Game, creatures: list[Tree], language: str
) -> tuple[list[Tree], list[str]]:
    """The creatures as they are under the new copy, and what has changed."""
    try:
        old = kept_content.content_of(game)
    except FracasError:
        old = None
    kept_content.keep(name, data, game)
    new, creatures = kept_content.content_of(game), deepcopy(creatures)
    words = Words(language, game.catalogues)
    notes = [_totals(old, new)] if old and old is not new else []
    for creature in creatures:
        who = creature.get("name") or creature.get("base") or "?"
        for under, pick in picks_in(creature):
            changes = _follow(pick, under, old, new, words)
            notes += [Message("import.warning", who=who, what=each) for each in changes]
    return creatures, [*map(words.say, notes)]


def with_copy(draft: Draft, name: str, data: bytes, language: str) -> tuple[Draft, list[str]]:
    combatants, notes = replace_copy(name, data, draft.game, draft.combatants, language)
    return draft.model_copy(update={"combatants": combatants, "content": True}), notes


def _totals(old: Content, new: Content) -> Message:
    before, after = (
        {(piece.kind, piece.id): fingerprint(piece, piece.upgrades) for piece in content.pieces}
        for content in (old, new)
    )
    return Message(
        "builder.content.replaced",
        file=old.name,
        added=len(after.keys() - before.keys()),
        changed=sum(before[id] != after[id] for id in before.keys() & after.keys()),
        gone=len(before.keys() - after.keys()),
    )


def _follow(
    pick: Tree, under: str, old: Content | None, new: Content, words: Words
) -> Iterator[Message]:
    """Brings a pick up to date. One that has gone stays, with its keys, for a later copy."""
    was, piece = old and piece_of(old, under, pick), piece_of(new, under, pick)
    if piece is None:
        title = in_words(was.titles, words.language) if was else pick["base"]
        yield Message("content.gone", what=title)
        return
    title, wanted = in_words(piece.titles, words.language), pick.get("upgrades", [])
    before = _read(old, was, under, pick, words.language) if old and was else None
    if piece.id != pick["base"]:
        yield Message("content.new_id", old=pick["base"], id=piece.id)
        pick["base"] = piece.id
    if (left := upgrades_left(piece, wanted)) != wanted:
        yield from (Message("content.gone", what=each) for each in wanted if each not in left)
        pick["upgrades"] = left
    now = fingerprint(piece, upgrades_of(piece, pick))
    if now != pick["checked"]:
        after = _read(new, piece, under, pick, words.language)
        yield _changed(title, before or after, after, words)
        if is_completed(pick):
            yield Message("builder.content.completion_kept", what=title)
        else:
            pick["checked"] = now
    for id in piece.brings if old else ():
        then, brought = old and old.named(id), new.named(id)
        if then and brought and fingerprint(then, ()) != fingerprint(brought, ()):
            yield _changed(in_words(brought.titles, words.language), {}, {}, words)


def _read(content: Content, piece: Piece, under: str, pick: Tree, language: str) -> Tree:
    return content.written(piece, Choice(under, language, upgrades_of(piece, pick))).entry


def _changed(title: str, before: Tree, after: Tree, words: Words) -> Message:
    changes = []
    for key in before | after:
        old, new = before.get(key, "—"), after.get(key, "—")
        if old != new and key not in _WORDING:
            plain = isinstance(old, str) and isinstance(new, str)
            changes.append(label(words, key, "key") + (f" {old} → {new}" if plain else ""))
    key = "builder.content.changed" if changes else "builder.content.reworded"
    return Message(key, what=title, changes=", ".join(changes))
