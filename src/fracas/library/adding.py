"""Puts any files where they belong: in the library, among the saves, or with a game's data."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field

from fracas.campaign.transfer import add_save, checked_save
from fracas.core.play.game import Game
from fracas.files.bundled_content import bundled_by_name
from fracas.files.character_sheets.importing import is_archive
from fracas.files.content import content_game
from fracas.files.encounters.editions import EditionChoice
from fracas.files.encounters.encounter import Encounter, title_of
from fracas.files.encounters.file_kinds import FileKind, kind_of
from fracas.files.encounters.uploads import (
    RowChoices,
    encounters_among,
    opened_bundles,
    read_upload,
)
from fracas.files.formats import read_document
from fracas.files.linked_files import bare_name, files_among
from fracas.library import kept_content
from fracas.library.backup import Added, import_backup
from fracas.library.drafts import Draft
from fracas.library.encounters import write_draft
from fracas.library.entries import creatures_in, keep_entry
from fracas.library.from_encounter import draft_of
from fracas.library.maps_and_pictures import Upload, keep_map
from fracas.locales import Message, fold
from fracas.storage import records
from fracas.storage.records import CREATURE, ENCOUNTER, Record, Records


@dataclass
class Delivery:
    """Files that were handed over together. All are read before any is kept."""

    encounters: list[Encounter] = field(default_factory=list)
    rosters: list[Encounter] = field(default_factory=list)  # of creatures with no fight
    uploads: list[Upload] = field(default_factory=list)
    others: dict[str, tuple[FileKind, bytes]] = field(default_factory=dict)

    @property
    def warnings(self) -> list[str]:
        return [warning for each in self.encounters + self.rosters for warning in each.warnings]

    def keep(self, language: str, tags: tuple[str, ...] = ()) -> Added:
        added = Added()
        saves = [checked_save(data, name) for name, data in self._of_kind(FileKind.SAVE)]
        for name, data in self._of_kind(FileKind.BACKUP):
            taken = import_backup(io.BytesIO(data), name)
            added = Added(added.records + taken.records, added.saves + taken.saves, taken.notes)
        added.saves += map(add_save, saves)
        for name, data in self._of_kind(FileKind.CONTENT):
            if game := content_game(data, name):
                added.notes.append(_keep_content(name, data, game))
        drafts = [(_as_a_draft(each, language, added.notes), each) for each in self.encounters]
        creatures = [(each.fight.game, creatures_in(each)) for each in self.rosters]
        with records.writing() as library:
            for draft, encounter in drafts:
                added.records += _keep_encounter(library, draft, encounter, tags)
            for game, bodies in creatures:
                added.records += [keep_entry(library, CREATURE, game, b, tags) for b in bodies]
            added.records += [upload.keep(library, tags=tags) for upload in self.uploads]
        return added

    def _of_kind(self, wanted: FileKind) -> list[tuple[str, bytes]]:
        return [(name, data) for name, (kind, data) in self.others.items() if kind == wanted]


def _keep_content(name: str, data: bytes, game: Game) -> Message:
    kept_content.keep(name, data, game)
    count = len(kept_content.content_of(game).pieces)
    return Message("library.content_kept", file=bare_name(name), count=count)


def _as_a_draft(encounter: Encounter, language: str, notes: list[Message]) -> Draft:
    """The data that it brings never replaces the GM's copy: its entries are then written out."""
    if encounter.content is None:
        return draft_of(encounter, language)
    game, data = encounter.fight.game, kept_content.archive_named_by(encounter)
    if not kept_content.is_kept(game.id):
        notes.append(_keep_content(encounter.content.name, data, game))
    elif not kept_content.holds_the_same(data, game):
        notes.append(Message("library.own_copy_stays", file=kept_content.name_of(game.id)))
        return draft_of(encounter, language, picks=False)
    return draft_of(encounter, language)


def kinds_among(files: Mapping[str, bytes]) -> dict[str, FileKind]:
    """Less the files that an encounter among them names, which are no deliveries of their own."""
    kinds = {name: kind_of(name, data) for name, data in files.items()}
    plain = [n for n, kind in kinds.items() if kind == FileKind.ENCOUNTER and not is_archive(n)]
    if not plain:
        return kinds
    main = encounters_among(plain, files_among(files)) or plain
    said = fold(repr([read_document(files[name], name).tree for name in main]))
    return {n: kind for n, kind in kinds.items() if n in main or fold(bare_name(n)) not in said}


def read_delivery(
    files: Mapping[str, bytes], language: str, game: Game | None, rows: Mapping[str, RowChoices]
) -> Delivery:
    """`game` is for lists of creatures, and `rows` says more of each, by its name."""
    delivery, kinds = Delivery(), kinds_among(files)
    linked = {name: data for name, data in files.items() if name not in kinds}
    choice = EditionChoice(inherited=game)
    for name, kind in kinds.items():
        data = files[name]
        if kind == FileKind.ENCOUNTER:
            together = kept_content.with_kept_copies(opened_bundles({name: data}) | linked)
            delivery.encounters.append(read_upload(together, None, language))
        elif kind == FileKind.CHARACTERS:
            delivery.rosters.append(read_upload({name: data}, None, language, choice))
        elif kind == FileKind.CREATURES:
            pictures = {n: files[n] for n in kinds if kinds[n] == FileKind.PICTURE}
            system = game.id if game else None
            roster = read_upload({name: data} | pictures, system, language, choice, rows[name])
            delivery.rosters.append(roster)
        elif kind in (FileKind.MAP, FileKind.PICTURE):
            delivery.uploads.append(Upload(name, data))
        else:
            delivery.others[name] = kind, data
    return delivery


def _keep_encounter(
    library: Records, draft: Draft, encounter: Encounter, tags: tuple[str, ...]
) -> list[Record]:
    """With its map, and those of its creatures whose names are new. It is not kept twice."""
    record = library.named(ENCOUNTER, draft.system, draft.name)
    if record is None or library.latest(record) != draft.model_dump():
        record = write_draft(library, Record(records.new_id(), ENCOUNTER, "", tags=tags), draft)
    kept, game = [record], draft.game
    for body in creatures_in(encounter):
        name = body["entry"]["name"]
        known = fold(name) in bundled_by_name(game, "en", "creatures")
        if not known and library.named(CREATURE, game.id, name) is None:
            kept.append(keep_entry(library, CREATURE, game, body, tags))
    if draft.map.digest:
        kept.append(keep_map(library, title_of(draft.map.file), draft.map))
    return kept
