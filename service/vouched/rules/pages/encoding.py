"""A file's bytes as text, and back to exactly those bytes."""

import codecs

_MARKS = {
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-8": codecs.BOM_UTF8,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
}
_MARKED = "+bom"
# As Windows itself reads it: the five unassigned bytes are the control characters of the same number.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))


class Unreadable(ValueError):
    pass


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    marked = next((name for name, mark in _MARKS.items() if data.startswith(mark)), None)
    name = marked or _guess(data)
    try:
        text = data.removeprefix(_MARKS[name] if marked else b"").decode(name)
    except UnicodeDecodeError as error:
        if marked or name != "utf-8":
            raise Unreadable(f"is not valid {name} at byte {error.start}; save it again as UTF-8") from None
        text, name = codecs.charmap_decode(data, "strict", _WINDOWS)[0], "windows-1252"
    if "\x00" in text:
        raise Unreadable("holds NUL characters, so it is not a text file")
    return text, name + _MARKED if marked else name


def encode(text: str, encoding: str) -> bytes:
    name = encoding.removesuffix(_MARKED)
    if name != "windows-1252":
        return (_MARKS[name] if encoding != name else b"") + text.encode(name)
    try:
        return codecs.charmap_encode(text, "strict", codecs.charmap_build(_WINDOWS))[0]
    except UnicodeEncodeError:
        return text.encode()  # An edit brought characters that the old encoding lacks.


def charset(data: bytes) -> str:
    """What to declare for these bytes in a Content-Type."""
    name = decode(data)[1]
    return name[:6].rstrip("+") if name.endswith(_MARKED) else name.replace("-le", "le").replace("-be", "be")


def _guess(data: bytes) -> str:
    """UTF-16 with no mark shows as zeros in every other byte."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > len(data) / 8 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
