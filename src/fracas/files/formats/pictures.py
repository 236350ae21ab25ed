"""PNG, JPEG and WebP pictures, measured and converted by Pillow, which is loaded on first use."""

from __future__ import annotations

from io import BytesIO
from struct import error as struct_error
from typing import TYPE_CHECKING, Final

from fracas.errors import InputError
from fracas.files.formats.errors import file_error

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS: Final = ("PNG", "JPEG", "WEBP")
_DAMAGE: Final = (OSError, SyntaxError, ValueError, struct_error)
_MAX_PIXELS: Final = 270_000_000  # 64 by 64 squares of 256 pixels, which take a gigabyte to read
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


def can_be_shown(data: bytes, name: str) -> bool:
    image = _header(data, name)
    return image is not None and image.width * image.height <= _MAX_PIXELS


def flattened(data: bytes, longest_side: int) -> Image | None:
    """Upright and opaque; None if it is damaged or too large. It may be read at a smaller scale."""
    from PIL import Image, ImageOps

    try:
        image = _header(data, "")
        if image is None or image.width * image.height > _MAX_PIXELS:
            return None
        image.draft(None, (longest_side, longest_side))
        if _orientation(image) != _UPRIGHT:
            ImageOps.exif_transpose(image, in_place=True)
        image.load()
    except (*_DAMAGE, InputError, Image.DecompressionBombError):
        return None
    if image.mode.startswith("I"):  # 16 bits of grey, which a conversion would clip
        image = image.convert("I").point(lambda value: value / 256)
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    ink = image if image.mode == "RGBA" else image.convert("RGBA")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(ink, mask=ink)
    return paper


def jpeg_of(image: Image, quality: int) -> bytes:
    """With no metadata."""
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

    `Image.open` would refuse maps of a size that their makers' tools export.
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
