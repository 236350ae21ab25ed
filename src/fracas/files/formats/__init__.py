"""Readers and writers of raw files. They know no game and no key, and raise only InputError."""

from fracas.files.formats.disk import read_bytes
from fracas.files.formats.document import MAX_DOCUMENT_BYTES, Document, read_document
from fracas.files.formats.text import decode
from fracas.files.formats.yaml_writer import write_yaml

__all__ = [
    "MAX_DOCUMENT_BYTES",
    "Document",
    "decode",
    "read_bytes",
    "read_document",
    "write_yaml",
]
