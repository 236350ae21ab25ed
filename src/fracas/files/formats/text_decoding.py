"""Decodes a file's bytes to text: encoding, line ends, accents and control characters."""

import re
import unicodedata
from typing import Final

from fracas.errors import InputError
from fracas.files.formats.errors import at_line, file_error

_UNICODE: Final = (
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)
_CODE_PAGES: Final = ("cp1252", "mac-roman")
_CTRL_Z: Final = "\x1a"  # DOS programs end a file with it
_LINE_END: Final = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_SIGN_OF_UTF8: Final = re.compile(rb"\A\xef\xbb\xbf|\xc3[\xa0-\xbf]|\xe2\x80[\x80-\xbf]")
_LETTER: Final = "[àáâãäåæçèéêëìíîïñòóôõöøùúûüœß]"
_USUAL_ACCENT: Final = re.compile(
    rf"(?<=[A-Za-z]){_LETTER}|{_LETTER}(?=[a-z])|(?<= )à|[ÀÂÇÈÉÊÎÔŒ’«»–—…°×\xa0]|“|”(?![a-z])"
)
# Terminals obey control characters, and half a surrogate pair cannot be stored.
UNPRINTABLE: Final = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE: Final = re.compile(r"\n*```\w* *\n")
_MAX_ACCENTS: Final = 30
_ACCENT_PILE: Final = re.compile(rf"[^\x00-\u02ff\w\s]{{{_MAX_ACCENTS}}}")


def detect_encoding(data: bytes, code_pages: tuple[str, ...] = _CODE_PAGES) -> str | None:
    """A form of Unicode or one of `code_pages`, or None for what is not text."""
    import chardet

    candidates = _UNICODE + code_pages
    found = chardet.detect(
        data, include_encodings=candidates, max_bytes=len(data) + 1, compat_names=False
    )
    if found["encoding"] not in code_pages:
        return found["encoding"]
    # chardet weighs every language, and takes “Hunter’s” for a Spanish “Hunterís” in Mac Roman.
    return max(code_pages, key=lambda page: _likeness(data.decode(page, "replace")))


def _likeness(text: str) -> int:
    """To French or English."""
    return -1 if "\ufffd" in text else len(_USUAL_ACCENT.findall(text))


def decode(data: bytes, name: str) -> str:
    """The text of a file, normalised."""
    encoding = detect_encoding(data.removesuffix(_CTRL_Z.encode()))
    if encoding is None:
        raise file_error(name, "format.text.binary")
    # A code page would read any bytes, and silently garble the accents that are in UTF-8.
    if encoding in _CODE_PAGES and _SIGN_OF_UTF8.search(data):
        raise _mixed_encodings(data, name)
    try:
        return normalise(data.decode(encoding), name)
    except UnicodeDecodeError:
        if encoding in ("utf-8", "utf-8-sig"):
            raise _mixed_encodings(data, name) from None
        raise file_error(name, "format.text.binary") from None


def _mixed_encodings(data: bytes, name: str) -> InputError:
    """Names the first line that is not in UTF-8."""
    valid = data.decode("utf-8", "replace").partition("\ufffd")[0]
    return file_error(
        name, "format.text.mixed", at_line(len(_LINE_END.sub("\n", valid).split("\n")))
    )


def normalise(text: str, name: str) -> str:
    """The same text in NFC, with `\\n` for line ends. Control characters are refused."""
    if "\0" in text:
        raise file_error(name, "format.text.binary")
    text = _LINE_END.sub("\n", text.replace("\ufeff", "").removesuffix(_CTRL_Z))
    if found := UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise file_error(name, "format.text.control", at_line(line), code=code_point(found[0]))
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
