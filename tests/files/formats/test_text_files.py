import os
import tomllib
import unicodedata
from importlib.resources import files
from string import Formatter

import pytest

from fracas.errors import InputError
from fracas.files.formats import decode, read_bytes

FRENCH = "nom: L’épée de Maëlle\ndégâts: 1d8\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"],
)
def test_every_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(FRENCH.replace("\n", line_end).encode(encoding), "f") == FRENCH


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("word", ["Naïs", "Côme", "Maître", "L’autel", "Élise", "cœur", "Tancrède"])
def test_one_accent_tells_windows_from_mac(word, encoding):
    assert decode(word.encode(encoding), "f") == word


def test_accents_are_composed():
    assert decode(unicodedata.normalize("NFD", FRENCH).encode(), "f") == FRENCH


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ("é\n".encode() + "é".encode("cp1252"), "f, line 2: this line is not in UTF-8"),
        (b"a\nb\x1b[2J", r"f, line 2: .*U\+001B"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "f: this is not a text file"),
        ("abc".encode("utf-16")[:-1], "f: this is not a text file"),
    ],
)
def test_what_is_not_text_is_refused(data, complaint):
    with pytest.raises(InputError, match=complaint):
        decode(data, "f")


def test_a_file_is_read_up_to_its_limit(tmp_path):
    (path := tmp_path / "a.yaml").write_bytes(b"12345")
    assert read_bytes(path, 5) == b"12345"
    with pytest.raises(InputError, match=r"a\.yaml: this file is over the limit"):
        read_bytes(path, 4)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("gone", "no such file"), ("a\0b", "no such file"), ("", "a folder"), ("x" * 999, "read")],
    ids=["missing", "impossible", "folder", "too long"],
)
def test_what_is_not_a_file_is_refused(tmp_path, name, complaint):
    with pytest.raises(InputError, match=complaint):
        read_bytes(tmp_path / name, 100)


def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="a pipe or a device"):
        read_bytes(tmp_path / "pipe", 100)


def test_both_catalogues_have_the_same_keys_and_values():
    def shape(entry):
        if isinstance(entry, dict):
            return {key: shape(value) for key, value in entry.items()}
        return {field for _, field, _, _ in Formatter().parse(entry) if field}

    english, french = (
        tomllib.loads((files("fracas.locales") / language / "formats.toml").read_text("utf-8"))
        for language in ("en", "fr")
    )
    assert shape(english) == shape(french)
