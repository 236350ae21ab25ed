"""Readers and writers of raw files. They know no game and no key, and raise only InputError."""

from fracas.files.formats.cells import Cell, Row
from fracas.files.formats.disk import read_bytes
from fracas.files.formats.pictures import picture_size, picture_type
from fracas.files.formats.spreadsheet import MAX_SHEET_BYTES, read_rows, write_rows
from fracas.files.formats.text_decoding import decode
from fracas.files.formats.uvtt import MAX_MAP_BYTES, VttMap, read_uvtt
from fracas.files.formats.yaml_or_json import MAX_DOCUMENT_BYTES, Document, read_document
from fracas.files.formats.yaml_writer import write_yaml

__all__ = [
    "MAX_DOCUMENT_BYTES",
    "MAX_MAP_BYTES",
    "MAX_SHEET_BYTES",
    "Cell",
    "Document",
    "Row",
    "VttMap",
    "decode",
    "picture_size",
    "picture_type",
    "read_bytes",
    "read_document",
    "read_rows",
    "read_uvtt",
    "write_rows",
    "write_yaml",
]
