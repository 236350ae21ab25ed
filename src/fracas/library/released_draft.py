"""Takes the one draft that the builder kept before there was a library, as an encounter."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from fracas.campaign.lasting_ids import member_id
from fracas.core.rules.joining import heroes_of
from fracas.core.schema.reading import Tree
from fracas.errors import InputError
from fracas.files.formats import MAX_MAP_BYTES, read_bytes
from fracas.library.draft_party import party_of, place_for
from fracas.library.drafts import FREE, MEMBER, Draft
from fracas.library.encounters import write_draft
from fracas.locales import Message
from fracas.storage import records
from fracas.storage.data_folder import TRASH, data_folder
from fracas.storage.records import ENCOUNTER, MAX_BODY_BYTES, Record


def adopt_released_draft() -> None:
    """Its folder then goes to `trash/`. One that cannot be read stays where it is."""
    folder = data_folder() / "builder"
    if not (folder / "draft.json").exists():
        return
    data = read_bytes(folder / "draft.json", MAX_BODY_BYTES)
    try:
        draft = _with_places(Draft.model_validate_json(data), json.loads(data).get("party_at", []))
    except ValueError:
        raise InputError(
            Message("library.error.old_draft", file=str(folder / "draft.json"))
        ) from None
    id = hashlib.blake2s(data, digest_size=6).hexdigest()  # so that a second try adds no second
    files = list(folder.glob(f"{draft.map.digest}*")) if draft.map.digest else []
    with records.writing() as library:
        if library.get(id) is None:
            library.put_files((path.name, read_bytes(path, MAX_MAP_BYTES)) for path in files)
            write_draft(library, Record(id, ENCOUNTER, ""), draft)
    _put_away(folder, id)


def _with_places(draft: Draft, squares: list[str]) -> Draft:
    """Members were known by name, and had their sheets. If their party is gone, they keep them."""
    party, members = party_of(draft), {entry.get("name") for entry in draft.places}
    camp = party and party.live.fight
    ids = {hero.name: member_id(camp, hero) for hero in heroes_of(camp)} if camp else {}

    def converted(entry: Tree) -> Tree:
        if MEMBER in entry and party is not None:
            return place_for(ids.get(entry["name"], FREE), None, entry)
        return {key: value for key, value in entry.items() if key != MEMBER}

    free = [] if members else [place_for(FREE, None, {"at": [square]}) for square in squares]
    # A member who was taken out stays out, unless a place is free, as after a renaming.
    left_out = (
        [id for name, id in ids.items() if name not in members] if members <= set(ids) else []
    )
    combatants = [*free, *map(converted, draft.combatants)]
    update = {"combatants": combatants, "absent": left_out, "party": draft.party if members else ""}
    return draft.model_copy(update=update)


def _put_away(folder: Path, id: str) -> None:
    with suppress(OSError):  # it is in the library, and will be recognised next time
        (data_folder() / TRASH).mkdir(exist_ok=True)
        folder.replace(data_folder() / TRASH / f"builder-{id}")
