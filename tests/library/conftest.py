import io

import pytest
from PIL import Image

from fracas import Library


@pytest.fixture
def library():
    return Library()


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.fixture
def picture():
    output = io.BytesIO()
    Image.new("RGB", (240, 120), "olive").save(output, "PNG")
    return output.getvalue()


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    """Moves to an empty data folder, and gives its library."""

    def move():
        monkeypatch.setenv("FRACAS_DATA", str(tmp_path / "elsewhere"))
        return Library()

    return move
