"""`Library`, the public way to what a GM has prepared."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from fracas.campaign import MAX_SAVE_BYTES
from fracas.core.state.fighter import FOES
from fracas.errors import FracasError, InputError
from fracas.files.content import content_game_at
from fracas.files.encounters.editions import EditionChoice
from fracas.files.encounters.encounter import Encounter, load_under
from fracas.files.encounters.file_kinds import FileKind, kind_of, outward_kind_at
from fracas.files.encounters.uploads import RowChoices, load_any
from fracas.files.formats import read_bytes
from fracas.files.formats.disk import writing_to
from fracas.library import kept_content
from fracas.library.adding import Delivery, read_delivery
from fracas.library.backup import Added, import_backup, write_backup
from fracas.library.drafts import Draft, read_draft, validated
from fracas.library.exporting import as_a_file
from fracas.library.names import ENTRIES, checked_name, checked_tags, free_name, must_be_free, named
from fracas.library.released_draft import adopt_released_draft
from fracas.library.updating_encounters import encounters_behind, update_encounters
from fracas.locales import Message, Words, fold, suggestion
from fracas.storage import records
from fracas.storage.records import CREATURE, ENCOUNTER, KINDS, Record, Records, Version
from fracas.systems import find_game


class Library:
    """Encounters, creatures, abilities, items, conditions, maps and pictures, in the data folder.

    >>> _ = Path("wolves.csv").write_text("name,hp\\nDire wolf,30\\n")
    >>> library = Library()
    >>> [record.name for record in library.add("wolves.csv", system="nx")]
    ['Dire wolf']
    >>> library.tag("dire wolf", ["forest"]).tags
    ('forest',)

    Wherever one thing is wanted, its name or its id will do.
    """

    def __init__(self, language: str | None = None) -> None:
        self._words = Words(language)
        self.warnings: tuple[str, ...] = ()  # about what it last took in or wrote out
        try:
            adopt_released_draft()
        except FracasError as error:
            self.warnings = (error.say(language),)

    def __repr__(self) -> str:
        return f"<Library at {str(records.library_file().path)!r}>"

    def search(
        self, text: str = "", *, kind: str = "", system: str = "", trash: bool = False
    ) -> list[Record]:
        """What has every word in its name, its tags or its notes, the latest first."""
        if kind and kind not in KINDS:
            raise InputError(Message("library.error.kind", word=kind[:40], kinds=list(KINDS)))
        with records.reading() as library:
            return library.search(text, kind, system and find_game(system).id, trash)

    def add(
        self,
        path: str | PathLike[str],
        *,
        system: str | None = None,
        edition: str = "",
        side: str = FOES,
        columns: Mapping[str, str] | None = None,
        tags: Iterable[str] = (),
    ) -> list[Record]:
        """Take any file in. A save goes among the saves, and `warnings` says so.

        A spreadsheet needs its `system`. Its rows are on `side` unless they name one, and
        `columns` says what a heading of yours stands for, or with "", that it is to be ignored.
        """
        file, language, labels = Path(path), self._words.language, checked_tags(tags)
        delivery, choice = Delivery(), EditionChoice(edition)
        if outward_kind_at(file) == FileKind.BACKUP:
            return self._told(import_backup(file, str(file)), [])
        if file.is_dir() and (game := content_game_at(file)):
            delivery.others[file.name] = FileKind.CONTENT, kept_content.zipped_folder(file, game)
        else:
            data = read_bytes(file, MAX_SAVE_BYTES)
            kind, rows = kind_of(str(file), data), RowChoices(side, columns or {})
            if kind == FileKind.ENCOUNTER:
                delivery.encounters.append(load_under(choice, file, language))
            elif kind in (FileKind.CREATURES, FileKind.CHARACTERS):
                delivery.rosters.append(load_any(file, system, language, choice, rows))
            else:
                delivery = read_delivery({str(file): data}, language, None, {})
        return self._told(delivery.keep(language, labels), delivery.warnings)

    def _told(self, added: Added, warnings: list[str]) -> list[Record]:
        saves = [Message(f"library.added_{save.kind}", name=save.name) for save in added.saves]
        self.warnings = (*warnings, *map(self._words.say, added.notes + saves))
        return added.records

    def encounter(self, wanted: str) -> Encounter:
        """Without the party's heroes, which `Party.enter` brings."""
        title = self._words("builder.untitled")
        return read_draft(draft_named(wanted), title, self._words.language)

    def export(self, wanted: str) -> tuple[str, bytes]:
        """The name and the content of a file that carries all that it needs."""
        with records.reading() as library:
            record = find(library, wanted)
        return as_a_file(record, self._words.language)

    def rename(self, wanted: str, name: str) -> Record:
        with records.writing() as library:
            record = replace(find(library, wanted), name=checked_name(name))
            return _saved_from(library, record, record.revision)

    def tag(self, wanted: str, tags: Iterable[str]) -> Record:
        """These take the place of its tags."""
        with records.writing() as library:
            return library.label(replace(find(library, wanted), tags=checked_tags(tags)))

    def duplicate(self, wanted: str) -> Record:
        with records.writing() as library:
            original = find(library, wanted)
            name = free_name(library, original.kind, original.system, original.name)
            body, file = library.latest(original), library.versions(original.id)[0].file
            twin = replace(original, id=records.new_id(), name=name, revision=0)
            return library.save(twin, named(body, name), file)

    def delete(self, wanted: str) -> Record:
        """It goes to the trash. Encounters keep their own copies of it."""
        with records.writing() as library:
            return library.label(replace(find(library, wanted), trashed=True))

    def restore(self, wanted: str) -> Record:
        """From the trash. If its name has been taken since, it gets a number."""
        with records.writing() as library:
            record = find(library, wanted, trashed=True)
            name = free_name(library, record.kind, record.system, record.name)
            if name == record.name or record.kind not in ENTRIES:
                return library.label(replace(record, trashed=False))
            return _saved_from(library, replace(record, name=name), record.revision)

    def empty_trash(self) -> None:
        with records.writing() as library:
            library.empty_trash()

    def versions(self, wanted: str) -> list[Version]:
        """The latest first."""
        with records.reading() as library:
            return library.versions(find(library, wanted).id)

    def revert(self, wanted: str, revision: int) -> Record:
        """That version is saved again as the latest, so none is lost."""
        with records.writing() as library:
            record = find(library, wanted)
            versions = {each.revision: each for each in library.versions(record.id)}
            if revision not in versions:
                raise InputError(Message("library.error.version", known=sorted(versions)))
            return _saved_from(library, replace(record, name=versions[revision].name), revision)

    def update_encounters(self, creature: str) -> list[Record]:
        """Bring those that hold an earlier version of it up to date. Their own changes stay."""
        with records.reading() as library:
            record = find(library, creature, CREATURE)
        ids = [each.id for each in encounters_behind([record])]
        return update_encounters([record], ids, self._words.language)

    def back_up(self, path: str | PathLike[str]) -> None:
        """Write it all, with the parties and the fights, as one ZIP that `add` takes in."""
        with writing_to(Path(path)) as stream:
            problems = write_backup(stream)
        self.warnings = tuple(problem.say(self._words.language) for problem in problems)


def draft_named(wanted: str) -> Draft:
    with records.reading() as library:
        return validated(library.latest(find(library, wanted, ENCOUNTER)))


def find(library: Records, wanted: str, kind: str = "", *, trashed: bool = False) -> Record:
    by_id = library.get(wanted)
    if by_id is not None and by_id.trashed == trashed and kind in ("", by_id.kind):
        return by_id
    listed = library.search(kind=kind, trashed=trashed)
    found = [record for record in listed if fold(record.name) == fold(wanted)]
    if len(found) > 1:
        ids = [f"{each.id} ({each.kind}, {each.system or '—'})" for each in found[:10]]
        raise InputError(Message("library.error.several", word=wanted, ids=ids))
    if not found:
        hint = suggestion(wanted, [record.name for record in listed])
        key = "library.error.not_in_trash" if trashed else "library.error.unknown"
        raise InputError(Message(key, word=wanted[:80], hint=hint))
    return found[0]


def _saved_from(library: Records, record: Record, revision: int) -> Record:
    """That version again, under the record's name."""
    body = library.body(record.id, revision) or {}
    record = replace(record, **{key: body[key] for key in ("system", "edition") if key in body})
    must_be_free(library, record)
    (file,) = (each.file for each in library.versions(record.id) if each.revision == revision)
    return library.save(record, named(body, record.name), file)
