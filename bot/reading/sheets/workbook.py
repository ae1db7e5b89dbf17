"""The cells of an XLSX file."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.errors import Refusal
from bot.reading.sheets.columns import MAX_COLUMNS, Row, has_labels, read_rows
from bot.reading.sheets.files import MAX_FILE_BYTES, MEGABYTE
from bot.reading.sheets.lines import MAX_LINES, Line

MAX_UNPACKED_BYTES = 10 * MEGABYTE
MAX_ROW_NUMBER = 10_000
MAX_TABS = 20


def read_workbook(data: bytes) -> list[Line]:
    """The lines of every visible tab. A tab with no word of a sheet in it is left unread."""
    lines: list[Line] = []
    for rows in _read_tabs(data):
        lines += read_rows(rows) if has_labels(rows) else [row.unread() for row in rows]
    return lines


def _read_tabs(data: bytes) -> list[list[Row]]:
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            return _load(data)
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise on a damaged file.
        raise Refusal("sheet-damaged") from error


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise Refusal("sheet-unpacks-too-big", megabytes=MAX_UNPACKED_BYTES // MEGABYTE)
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise Refusal("sheet-file-type")
        for member in archive.infolist():
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("a compression that no spreadsheet uses")
            # A bounded read fails its checksum if the member is larger than it claims.
            with archive.open(member) as file:
                content = file.read(member.file_size + 1)
            # XML entities would multiply a file's size after it is unpacked.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise BadZipFile("XML entities")


def _load(data: bytes) -> list[list[Row]]:
    from openpyxl import load_workbook

    with closing(load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book:
        tabs = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
        if len(tabs) > MAX_TABS:
            raise Refusal("sheet-too-many-tabs", limit=MAX_TABS)
        loaded: list[list[Row]] = [[] for _ in tabs]
        size = 0
        filled = ((place, row) for place, tab in enumerate(tabs) for row in _rows(tab))
        for count, (place, row) in enumerate(filled, 1):
            # Many cells can show one stored text, so the file's size is no bound on theirs.
            size += sum(map(len, row.cells.values()))
            if count > MAX_LINES or size > MAX_FILE_BYTES:
                raise Refusal("sheet-too-long", limit=MAX_LINES)
            loaded[place].append(row)
        return loaded


def _rows(tab: Any) -> Iterator[Row]:
    # The size that a tab declares may be wrong, and would then hide cells.
    tab.reset_dimensions()
    for number, values in enumerate(tab.iter_rows(values_only=True), 1):
        if number > MAX_ROW_NUMBER:
            raise Refusal("sheet-too-long", limit=MAX_LINES)
        if len(values) > MAX_COLUMNS:
            raise Refusal("sheet-too-wide", limit=MAX_COLUMNS)
        row = Row.of(number, values)
        if row.cells:
            yield row
