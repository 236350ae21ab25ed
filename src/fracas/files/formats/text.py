"""From bytes to text, whichever editor or spreadsheet saved them."""

import codecs
import re
import unicodedata
from typing import Final

from fracas.files.formats.faults import at_line, fault

# UTF-32 comes first, as its little-endian mark starts with that of UTF-16.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_END: Final = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_UTF8_ACCENT: Final = re.compile(rb"\xc3[\xa0-\xbf]|\xe2\x80[\x80-\xbf]")
_ACCENTED: Final = "[àáâãäåæçèéêëìíîïñòóôõöøùúûüœß]"
_NATURAL: Final = re.compile(
    rf"(?<=[A-Za-z]){_ACCENTED}|{_ACCENTED}(?=[a-z])|(?<= )à|[ÀÂÇÈÉÊÎÔŒ’«»–—…°×\xa0]|“|”(?![a-z])"
)
# Terminals obey control characters, and half a surrogate pair cannot be stored.
UNPRINTABLE: Final = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE: Final = re.compile(r"\n*```\w* *\n")
_MAX_ACCENTS: Final = 30
_ACCENT_PILE: Final = re.compile(rf"[^\x00-\u02ff\w\s]{{{_MAX_ACCENTS}}}")


def decode(data: bytes, name: str) -> str:
    """The text of a file, in NFC and with `\\n` for line ends."""
    encoding = unicode_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding in (None, "utf-8") and b"\0" not in data:
            if encoding or _UTF8_ACCENT.search(data):
                line = len(data[: error.start + 1].splitlines())
                raise fault(name, "format.text.mixed", at_line(line)) from None
            text = _decode_legacy(data)
        else:
            raise fault(name, "format.text.binary") from None
    if "\0" in text:
        raise fault(name, "format.text.binary")
    # DOS programs end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text.replace("\ufeff", "").removesuffix("\x1a"))
    if found := UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise fault(name, "format.text.control", at_line(line), code=code_point(found[0]))
    return compose(_unfenced(text))


def _unfenced(text: str) -> str:
    """Text copied from a chat or a forum, less the ``` around it. Its lines keep their numbers."""
    opening = _FENCE.match(text)
    body = text.rstrip()
    if opening and body.endswith("\n```"):
        return "\n" * opening[0].count("\n") + body[opening.end() : -3]
    return text


def compose(text: str) -> str:
    """NFC, taken in pieces because sorting one huge pile of accents takes quadratic time."""
    ends = [pile.end() for pile in _ACCENT_PILE.finditer(text)]
    pieces = (text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"


def unicode_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark, or the zeros of UTF-16, give away."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin text is zero.
    even, odd = data[0:2000:2], data[1:2000:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    if even.count(0) > len(even) / 2 > odd.count(0):
        return "utf-16-be"
    return None


def _decode_legacy(data: bytes) -> str:
    """Windows-1252, unless Mac Roman makes more natural words of the same bytes."""
    mac = data.decode("mac-roman")
    try:
        windows = data.decode("cp1252")
    except UnicodeDecodeError:
        return mac
    return max(windows, mac, key=lambda text: len(_NATURAL.findall(text)))
