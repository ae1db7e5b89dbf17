"""From a file's bytes to its text. The content decides what a file is, never its name."""

import codecs
import re

from bot.errors import Refusal

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = MEGABYTE

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|II\*\0|MM\0\*|....ftyp(hei|avi|mif)", re.S
)
_DOCUMENTS = (b"%PDF-", b"\xd0\xcf\x11\xe0", b"{\\rtf")
# UTF-32 comes first, because its mark starts like that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CODE_PAGES = ("cp1250", "iso8859-2")
_NATIVE_LETTER = re.compile("[ąćęłńóśźżáčďéěíňřšťúůýž]", re.I)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1b-\x1f]")


def check_size(source: bytes | str) -> None:
    if len(source) > MAX_FILE_BYTES:
        raise Refusal("sheet-too-big", megabytes=MAX_FILE_BYTES // MEGABYTE)


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def decode(data: bytes) -> str:
    if _PICTURE.match(data):
        raise Refusal("sheet-picture")
    if data.startswith(_DOCUMENTS):
        raise Refusal("sheet-file-type")
    try:
        text = _COLOUR_CODE.sub("", _decode(data))
    except UnicodeDecodeError:
        raise Refusal("sheet-encoding") from None
    if _CONTROL.search(text):
        raise Refusal("sheet-file-type")
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    if data.count(0) * 4 > len(data):
        return data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")
    try:
        return data.decode()
    except UnicodeDecodeError:
        readings = (data.decode(page, errors="replace") for page in _CODE_PAGES)
        return max(readings, key=lambda text: len(_NATIVE_LETTER.findall(text)))
