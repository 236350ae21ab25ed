"""Writes what is in the library as files that carry all that they need."""

from fracas.files.content import MAX_CONTENT_BYTES
from fracas.files.encounters.bundles import bundled
from fracas.files.formats import write_yaml
from fracas.files.formats.disk import file_name
from fracas.library.drafts import (
    Draft,
    DraftMap,
    kept_file,
    opener_of,
    parsed,
    read_draft,
    tree_of,
    validated,
)
from fracas.library.entries import alone
from fracas.library.form_entries import leans_on_others
from fracas.library.from_encounter import draft_of
from fracas.library.names import ENTRIES
from fracas.storage import records
from fracas.storage.records import ENCOUNTER, Record


def as_a_file(record: Record, language: str) -> tuple[str, bytes]:
    """A name and its content. An entry comes as an encounter with one creature, who bears it."""
    with records.reading() as library:
        body = library.latest(record)
    if record.kind == ENCOUNTER:
        return draft_as_a_file(validated(body), language)
    if record.kind in ENTRIES:
        rules = Draft(
            system=record.system,
            edition=record.edition,
            name=record.name,
            conditions=body["conditions"],
        )
        return draft_as_a_file(alone(record.kind, body["entry"], rules), language)
    map = DraftMap(**body["map"])
    if map.digest:
        return map.file, kept_file(map.digest, map.file)
    return file_name(record.name, record.kind, ".yaml"), write_yaml({"map": map.drawing}).encode()


def draft_as_a_file(draft: Draft, language: str) -> tuple[str, bytes]:
    """YAML, or a ZIP if it needs a map or a game's data beside it.

    It has the party's places, and none of its heroes.
    """
    if any(leans_on_others(parsed(entry), draft.game) for entry in draft.creatures):
        title = draft.name or draft.system
        draft = draft_of(read_draft(draft, title, language), language)
    tree, opener = tree_of(draft), opener_of(draft)
    named = [draft.map.file] * bool(draft.mapped and draft.map.digest) + [tree.get("content")]
    others = {name: opener(name, MAX_CONTENT_BYTES) for name in named if name}
    name = file_name(draft.name, draft.system, ".zip" if others else ".yaml")
    return name, bundled(write_yaml(tree), others) if others else write_yaml(tree).encode()
