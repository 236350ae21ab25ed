"""Whatever a reader is fed, it answers or raises InputError, in words of both languages."""

import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from fracas.errors import InputError
from fracas.files.formats import picture_size, read_document, read_rows, read_uvtt, write_rows


def picture(kind, **options):
    file = io.BytesIO()
    Image.new("L", (3, 2)).save(file, kind, **options)
    return file.getvalue()


YAML = b"%YAML 1.2\n---\na: &a {b: [1, \"x\\n\"]}\nc:\n  - <<: *a\n    ? d\n    : |2-\n      'e'\n"
POINT = {"x": 1, "y": 2.5}
MAP = {
    "resolution": {"map_size": POINT, "map_origin": POINT},
    "line_of_sight": [[POINT, POINT]],
    "portals": [{"bounds": [POINT, POINT], "closed": True}],
    "image": "",
}
WORKBOOK = write_rows([["Nom", "PV"], ["Pip", 3]], ".xlsx")
SAMPLES = {
    "f.yaml": (read_document, YAML),
    "f.json": (read_document, json.dumps(MAP).encode()),
    "f.csv": (read_rows, 'sep=;\nNom;PV\n"Naïs";3,0\n'.encode()),
    "f.xlsx": (read_rows, WORKBOOK),
    "f.uvtt": (read_uvtt, json.dumps(MAP).encode()),
    "f.png": (picture_size, picture("PNG")),
    "f.jpg": (picture_size, picture("JPEG", exif=b"Exif\0\0II*\0\x08" + bytes(9))),
    "f.webp": (picture_size, picture("WEBP")),
}
SCRAPS = st.binary(max_size=4) | st.text("\n\t -:?,[]{}&*!|>'\"\\%#<09e", max_size=4).map(
    str.encode
)
EDITS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 4), SCRAPS), max_size=4)


def spoiled(data, edits):
    for position, length, scrap in edits:
        start = position % (len(data) + 1)
        data = data[:start] + scrap + data[start + length :]
    return data


def answers_or_refuses(reader, data, name):
    try:
        return reader(data, name) is not None
    except InputError as error:
        return all(error.say(language).startswith(name) for language in ("en", "fr"))


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=150)
@given(EDITS, st.binary())
def test_spoiled_files_and_noise(name, edits, noise):
    reader, data = SAMPLES[name]
    assert answers_or_refuses(reader, spoiled(data, edits), name)
    assert answers_or_refuses(reader, noise, name)


@given(st.sampled_from(["worksheets/sheet1", "sharedStrings", "workbook", "styles"]), EDITS)
def test_a_sound_archive_with_a_spoiled_part(part, edits):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as old, zipfile.ZipFile(file, "w") as new:
        for path in old.namelist():
            new.writestr(path, spoiled(old.read(path), edits if path == f"xl/{part}.xml" else []))
    assert answers_or_refuses(read_rows, file.getvalue(), "f.xlsx")


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=4) | st.just(POINT),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["x", "y", "bounds", "map_size"]), inner)
    ),
    max_leaves=8,
)


@given(st.sampled_from(list(MAP)), VALUES)
def test_a_map_with_a_value_of_the_wrong_shape(key, value):
    assert answers_or_refuses(read_uvtt, json.dumps(MAP | {key: value}).encode(), "f.uvtt")
