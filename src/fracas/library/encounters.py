"""Saves drafts in the library as they are typed."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from fracas.errors import InputError
from fracas.files.formats import MAX_DOCUMENT_BYTES
from fracas.files.formats.errors import MEGABYTE
from fracas.library.drafts import Draft, validated
from fracas.library.names import free_name
from fracas.locales import Message
from fracas.storage import records
from fracas.storage.records import ENCOUNTER, Record, Records

_SITTING = timedelta(minutes=5)  # saves that follow each other within it make one version


def open_draft(id: str) -> tuple[Record, Draft] | None:
    with records.reading() as library:
        record = library.get(id)
        if record is None or record.kind != ENCOUNTER:
            return None
        body = library.latest(record)
    return record, validated(body)


def save_draft(id: str, revision: int, draft: Draft, *, typing_on: bool = False) -> Record:
    """`revision` is the one that the draft was made from. If another has been saved since, that
    one stays, and the draft becomes a new encounter: its record then has another id.

    `typing_on` says that the last save came from the same page.
    """
    body = draft.model_dump()
    if len(json.dumps(body, ensure_ascii=False).encode(errors="replace")) > MAX_DOCUMENT_BYTES:
        raise InputError(Message("library.error.too_large", size=MAX_DOCUMENT_BYTES // MEGABYTE))
    with records.writing() as library:
        record = library.get(id)
        if record is None:
            return write_draft(library, Record(id, ENCOUNTER, ""), draft)
        if library.latest(record) == body:
            return record
        if record.revision != revision or record.kind != ENCOUNTER:
            name = free_name(library, ENCOUNTER, draft.system, draft.name)
            fork = Record(records.new_id(), ENCOUNTER, "", tags=record.tags)
            return write_draft(library, fork, draft.model_copy(update={"name": name}))
        recent = datetime.now(UTC) - library.versions(id)[0].begun < _SITTING
        amending = typing_on and recent and not _loses(library.latest(record), body)
        return write_draft(library, record, draft, amending)


def write_draft(library: Records, record: Record, draft: Draft, amending: bool = False) -> Record:
    record = replace(record, name=draft.name.strip(), system=draft.system, edition=draft.edition)
    return library.save(record, draft.model_dump(), draft.map.digest, amending=amending)


def _loses(before: object, after: object) -> bool:
    """Was a creature, an ability or the map taken out? The last version with it is then kept."""
    if isinstance(before, dict) and isinstance(after, dict):
        replaced = before.get("digest") and before["digest"] != after.get("digest")
        return bool(replaced) or any(_loses(each, after.get(key)) for key, each in before.items())
    if isinstance(before, list) and isinstance(after, list):
        return len(after) < len(before) or any(map(_loses, before, after))
    return isinstance(before, dict | list) and bool(before)
