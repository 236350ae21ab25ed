import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from fracas.errors import InputError
from fracas.files.formats import picture_size, picture_type
from fracas.files.formats.pictures import flattened, jpeg_of


def saved(kind, mode="RGB", **options):
    """60 by 40, and white."""
    file = BytesIO()
    Image.new("RGB", (60, 40), "white").convert(mode).save(file, kind, **options)
    return file.getvalue()


def photograph(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved("JPEG", exif=exif)


def shown(data):
    return Image.open(BytesIO(jpeg_of(flattened(data, 100), 90)))


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("png", "RGBA"), ("png", "P"), ("jpeg", "CMYK"), ("webp", "RGB"), ("webp", "RGBA")],
)
def test_every_kind_is_measured_and_shown(kind, mode):
    data = saved(kind, mode)
    assert (picture_type(data, "p"), picture_size(data, "p")) == (f"image/{kind}", (60, 40))
    assert (shown(data).size, shown(data).mode) == ((60, 40), "RGB")


@pytest.mark.parametrize(("orientation", "size"), [(3, (60, 40)), (6, (40, 60)), (8, (40, 60))])
def test_a_photograph_is_measured_and_shown_upright(orientation, size):
    data = photograph(orientation)
    assert picture_size(data, "p") == shown(data).size == size
    assert not shown(data).getexif()


def test_unreadable_exif_data_is_ignored():
    data = saved("JPEG", exif=b"Exif\0\0garbage!", dpi=(72, 72))
    assert picture_size(data, "p") == shown(data).size == (60, 40)


def test_black_ink_on_nothing_lies_on_white():
    drawing, file = Image.new("RGBA", (60, 40), (0, 0, 0, 0)), BytesIO()
    drawing.paste((0, 0, 0, 255), (0, 0, 30, 40))
    drawing.save(file, "PNG")
    image = shown(file.getvalue()).convert("L")
    assert [image.getpixel((x, 20)) for x in (5, 55)] == [0, 255]


def test_sixteen_bits_of_grey_stay_grey():
    file = BytesIO()
    Image.new("I;16", (60, 40), 0x4000).save(file, "PNG")
    assert shown(file.getvalue()).getpixel((5, 5)) == (64, 64, 64)


def test_a_huge_picture_is_measured_but_never_decoded():
    small = saved("PNG")
    header = b"IHDR" + struct.pack(">II", 30_000, 20_000) + small[24:29]
    data = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    assert picture_size(data, "p") == (30_000, 20_000)
    assert flattened(data, 100) is None


def test_a_huge_webp_is_recognised_but_not_measured():
    small = saved("WEBP")
    data = small[:26] + struct.pack("<HH", 16_383, 16_383) + small[30:]
    assert picture_type(data, "p") == "image/webp"
    with pytest.raises(InputError, match="too many pixels"):
        picture_size(data, "p")


def test_a_picture_cut_after_its_header_is_measured_but_not_shown():
    data = saved("PNG")[:50]
    assert picture_size(data, "p") == (60, 40)
    assert flattened(data, 100) is None


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_cut_in_its_header_is_damaged(kind):
    with pytest.raises(InputError, match="p: the picture is damaged"):
        picture_size(saved(kind)[:20], "p")


def test_other_formats_are_refused():
    with pytest.raises(InputError, match="not a PNG, a JPEG or a WebP"):
        picture_size(saved("GIF"), "p")
