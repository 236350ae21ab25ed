"""Keeps maps and pictures. A picture serves as a portrait or as a map."""

from dataclasses import replace

from fracas.files.creatures.portraits import MAX_PORTRAIT_BYTES, shrunk
from fracas.files.encounters.encounter import title_of
from fracas.files.encounters.maps import is_picture
from fracas.library.drafts import DraftMap
from fracas.library.names import free_name, named
from fracas.library.uploaded_maps import read_map_file
from fracas.locales import fold
from fracas.storage import records
from fracas.storage.records import MAP, PICTURE, Body, Record, Records


class Upload:
    """A file that was read, and is yet to be kept. A thread may read it."""

    def __init__(self, name: str, data: bytes) -> None:
        upload = read_map_file(name, data)
        self.map, self._files = upload.map, upload.files
        fits = is_picture(name) and len(data) <= MAX_PORTRAIT_BYTES
        self.portrait = shrunk(data, name) if fits else ""

    def __repr__(self) -> str:
        return f"<Upload {self.map.file!r}>"

    def keep(self, library: Records, kind: str = "", tags: tuple[str, ...] = ()) -> Record:
        library.put_files(self._files)
        kind = kind or (PICTURE if self.portrait else MAP)
        body: Body = {"map": self.map.model_dump(), "portrait": self.portrait}
        return _keep(library, Record("", kind, title_of(self.map.file), tags=tags), body)


def keep_map(library: Records, name: str, map: DraftMap) -> Record:
    """With what was drawn on it."""
    return _keep(library, Record("", MAP, name), {"map": map.model_dump(), "portrait": ""})


def _keep(library: Records, record: Record, body: Body) -> Record:
    """The same one is not kept twice. Another of that name gets a number."""
    for other in library.search(record.name, record.kind):
        if (
            fold(other.name).startswith(fold(record.name))
            and library.latest(other)["map"] == body["map"]
        ):
            return other
    name = free_name(library, record.kind, "", record.name)
    record = replace(record, id=records.new_id(), name=name)
    return library.save(record, named(body, name), body["map"]["digest"])
