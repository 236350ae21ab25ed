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
    [
        *("utf-8", "utf-8-sig", "cp1252", "mac-roman"),
        *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    ],
)
def test_every_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(FRENCH.replace("\n", line_end).encode(encoding), "f") == FRENCH


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize(
    "word", ["Naïs", "Côme", "Maître", "L’autel", "Élise", "cœur", "Hunter’s Mark"]
)
def test_one_accent_tells_windows_from_mac(word, encoding):
    assert decode(word.encode(encoding), "f") == word


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_is_left_out(encoding):
    assert decode(f"\ufeff{FRENCH}".encode(encoding), "f") == FRENCH


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_large_file(encoding):
    text = "Goblin,12,1d6\n" * 30_000 + "Zoé,9,1d4\n"
    assert decode(text.encode(encoding), "f") == text


@pytest.mark.parametrize("start", ["MZ", "ID3", "OTTO", "# coding: cp1252"])
def test_text_may_start_like_another_kind_of_file(start):
    assert decode(f"{start}\nZoé\n".encode(), "f") == f"{start}\nZoé\n"


def test_the_end_mark_of_dos_is_left_out():
    assert decode(b"hp: 3\r\n\x1a", "f") == "hp: 3\n"


def test_accents_are_composed():
    assert decode(unicodedata.normalize("NFD", FRENCH).encode(), "f") == FRENCH


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ("é\n".encode() + "é".encode("cp1252"), "f, line 2: this line is not in UTF-8"),
        (b"\xef\xbb\xbfa\r\nb\r\n\xe9.", "f, line 3: this line is not in UTF-8"),
        (b"a" * 100 + b"\nb\x1b[2J", r"f, line 2: .*U\+001B"),
        (bytes(range(256)) * 8, "f: this is not a text file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "f: this is not a text file"),
        ("abc".encode("utf-16")[:-1], "f: this is not a text file"),
    ],
    ids=["mixed", "mixed after a mark", "escape", "noise", "picture", "cut short"],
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
