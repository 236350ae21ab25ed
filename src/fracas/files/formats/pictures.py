"""PNG, JPEG and WebP pictures, measured and converted by Pillow, which is loaded on first use."""

from __future__ import annotations

from collections.abc import Iterable
from io import BytesIO
from struct import error as struct_error
from typing import TYPE_CHECKING, Final

from fracas.files.formats.errors import file_error

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS: Final = ("PNG", "JPEG", "WEBP")
_DAMAGE: Final = (OSError, SyntaxError, ValueError, struct_error)
_ORIENTATION_TAG: Final = 0x0112
_UPRIGHT: Final = 1
_QUARTER_TURNS: Final = (5, 6, 7, 8)


def picture_type(data: bytes, name: str) -> str:
    """The media type, such as `image/png`, of a picture whose header is sound."""
    image = _header(data, name)
    return f"image/{image.format if image else 'webp'}".lower()


def picture_size(data: bytes, name: str) -> tuple[int, int]:
    """The width and height in pixels, once the picture is upright."""
    image = _header(data, name)
    if image is None:
        raise file_error(name, "format.picture.too_large")
    return (image.height, image.width) if _orientation(image) in _QUARTER_TURNS else image.size


def as_jpeg(
    data: bytes,
    longest_side: int,
    quality: int,
    grid: tuple[int, int] = (1, 1),
    blacked_out: Iterable[int] = (),
) -> bytes | None:
    """An upright, opaque copy with no metadata; None if the picture is damaged or too large.

    `blacked_out` numbers squares, row after row, in a `grid` of columns and rows.
    """
    from PIL import Image, ImageDraw, ImageOps

    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as source:
            if _orientation(source) != _UPRIGHT:
                ImageOps.exif_transpose(source, in_place=True)
            image = source.convert("RGB")
    except (*_DAMAGE, Image.DecompressionBombError):
        return None
    columns, rows = grid
    width, height = image.width / columns, image.height / rows
    draw = ImageDraw.Draw(image)
    # Before shrinking, which would blend what is hidden into the squares beside it.
    for square in blacked_out:
        left, top = square % columns * width, square // columns * height
        draw.rectangle((left, top, left + width, top + height), fill="black")
    image.thumbnail((longest_side, longest_side))
    image.info.clear()
    output = BytesIO()
    image.save(output, "JPEG", quality=quality)
    return output.getvalue()


def as_square_webp(data: bytes, side: int, quality: int) -> bytes | None:
    """An upright copy with no metadata, cropped nearer its top, where a face is. None as above."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as source:
            source.draft(None, (2 * side, 2 * side))
            if _orientation(source) != _UPRIGHT:
                ImageOps.exif_transpose(source, in_place=True)
            side = min(side, *source.size)
            image = ImageOps.fit(source.convert("RGBA"), (side, side), centering=(0.5, 0.2))
    except (*_DAMAGE, Image.DecompressionBombError):
        return None
    image.info.clear()
    output = BytesIO()
    image.save(output, "WEBP", quality=quality)
    return output.getvalue()


def _header(data: bytes, name: str) -> Image | None:
    """Decodes no pixel. None for a huge WebP, which Pillow will not even measure.

    `Image.open` would refuse any huge map, though one plays well without being shown.
    """
    from PIL import Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    for reader in (
        PngImagePlugin.PngImageFile,
        JpegImagePlugin.JpegImageFile,
        WebPImagePlugin.WebPImageFile,
    ):
        _, recognises = Image.OPEN[reader.format]
        if recognises and recognises(data):
            try:
                return reader(BytesIO(data))
            except Image.DecompressionBombError:
                return None
            except _DAMAGE:
                raise file_error(name, "format.picture.damaged") from None
    raise file_error(name, "format.picture.unknown")


def _orientation(image: Image) -> object:
    """How the camera was held, by a photograph's EXIF data."""
    if image.format not in ("JPEG", "MPO"):
        return _UPRIGHT
    try:
        return image.getexif().get(_ORIENTATION_TAG, _UPRIGHT)
    except _DAMAGE:
        return _UPRIGHT
