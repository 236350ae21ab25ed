import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from fracas.errors import InputError
from fracas.files.formats import picture_size, picture_type
from fracas.files.formats.pictures import as_jpeg


def saved(kind, mode="RGB", **options):
    """60 by 40, and white."""
    file = BytesIO()
    Image.new("RGB", (60, 40), "white").convert(mode).save(file, kind, **options)
    return file.getvalue()


def photograph(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved("JPEG", exif=exif)


def shown(data, longest_side=100, **options):
    return Image.open(BytesIO(as_jpeg(data, longest_side, 90, **options)))


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("png", "RGBA"), ("png", "P"), ("jpeg", "CMYK"), ("webp", "RGB"), ("webp", "RGBA")],
)
def test_every_kind_is_measured_and_shown(kind, mode):
    data = saved(kind, mode)
    assert (picture_type(data, "p"), picture_size(data, "p")) == (f"image/{kind}", (60, 40))
    assert (shown(data, 30).size, shown(data).mode) == ((30, 20), "RGB")


@pytest.mark.parametrize(("orientation", "size"), [(3, (60, 40)), (6, (40, 60)), (8, (40, 60))])
def test_a_photograph_is_measured_and_shown_upright(orientation, size):
    data = photograph(orientation)
    assert picture_size(data, "p") == shown(data).size == size
    assert not shown(data).getexif()


def test_unreadable_exif_data_is_ignored():
    data = saved("JPEG", exif=b"Exif\0\0garbage!", dpi=(72, 72))
    assert picture_size(data, "p") == shown(data).size == (60, 40)


def test_squares_are_blacked_out_row_after_row():
    image = shown(saved("PNG"), grid=(3, 2), blacked_out=[3]).convert("L")
    dark = [image.getpixel((x, y)) < 128 for y in (10, 30) for x in (10, 30, 50)]
    assert dark == [False, False, False, True, False, False]


def test_a_huge_picture_is_measured_but_never_decoded():
    small = saved("PNG")
    header = b"IHDR" + struct.pack(">II", 30_000, 20_000) + small[24:29]
    data = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    assert picture_size(data, "p") == (30_000, 20_000)
    assert as_jpeg(data, 100, 90) is None


def test_a_huge_webp_is_recognised_but_not_measured():
    small = saved("WEBP")
    data = small[:26] + struct.pack("<HH", 16_383, 16_383) + small[30:]
    assert picture_type(data, "p") == "image/webp"
    with pytest.raises(InputError, match="too many pixels"):
        picture_size(data, "p")


def test_a_picture_cut_after_its_header_is_measured_but_not_shown():
    data = saved("PNG")[:50]
    assert picture_size(data, "p") == (60, 40)
    assert as_jpeg(data, 100, 90) is None


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_cut_in_its_header_is_damaged(kind):
    with pytest.raises(InputError, match="p: the picture is damaged"):
        picture_size(saved(kind)[:20], "p")


def test_other_formats_are_refused():
    with pytest.raises(InputError, match="not a PNG, a JPEG or a WebP"):
        picture_size(saved("GIF"), "p")
